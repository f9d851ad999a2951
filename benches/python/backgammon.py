"""Random games of backgammon, in OpenSpiel."""

import random
import time

import pyspiel

import peer

GAMES = 40


def playout() -> peer.Report:
    """The time of one action inside its C++. A roll of the dice counts as one."""
    game = pyspiel.load_game("backgammon")
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(2)]
    states = [game.new_initial_state() for _ in range(GAMES)]
    start = time.perf_counter_ns()
    for seed, state in enumerate(states):
        pyspiel.evaluate_bots(state, bots, seed)
    ns = time.perf_counter_ns() - start
    actions = sum(len(state.history()) for state in states)
    return peer.Report(ns / actions, all(state.is_terminal() for state in states))


def step() -> peer.Report:
    """The same from Python: the time to list the actions, and apply one at random."""
    game, choose = pyspiel.load_game("backgammon"), random.Random(1).choice
    states = [game.new_initial_state() for _ in range(GAMES)]
    start = time.perf_counter_ns()
    for state in states:
        while not state.is_terminal():
            state.apply_action(choose(state.legal_actions()))
    ns = time.perf_counter_ns() - start
    return peer.Report(ns / sum(len(state.history()) for state in states), True)


if __name__ == "__main__":
    peer.main({"playout": playout, "step": step})
