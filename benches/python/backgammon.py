"""Random games of backgammon, played wholly inside OpenSpiel's C++."""

import time

import pyspiel

import peer

GAMES = 40


def playout() -> peer.Report:
    """The time of one action, counting each roll of the dice as an action too."""
    game = pyspiel.load_game("backgammon")
    bots = [pyspiel.make_uniform_random_bot(player, player) for player in range(2)]
    states = [game.new_initial_state() for _ in range(GAMES)]
    start = time.perf_counter_ns()
    for seed, state in enumerate(states):
        pyspiel.evaluate_bots(state, bots, seed)
    ns = time.perf_counter_ns() - start
    actions = sum(len(state.history()) for state in states)
    return peer.Report(ns / actions, all(state.is_terminal() for state in states))


if __name__ == "__main__":
    peer.main({"playout": playout})
