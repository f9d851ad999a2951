"""The jobs of mitraille's own Python package."""

import random
import time
import timeit
from pathlib import Path

import mitraille

import peer

GAMES = 20
CROSSROADS = Path(__file__).parents[2] / "tests/files/0.1.0/samples/crossroads.toml"
FIGHT = {
    "ruleset": "thirty-years",
    "procedure": "fight",
    "attacker": {"troop": "pikemen"},
    "defender": {"troop": "heavy-swordsmen"},
}


def step() -> peer.Report:
    """The time to list every option, and apply one at random."""
    games = [mitraille.Game(CROSSROADS, seed=seed) for seed in range(GAMES)]
    choose = random.Random(1).choice
    start = time.perf_counter_ns()
    for game in games:
        while not game.is_over:
            game.apply(choose(game.options()))
    ns = time.perf_counter_ns() - start
    return peer.Report(ns / sum(game.actions for game in games), True)


def fight() -> peer.Report:
    """The package keeps no cache, so it may be timed more than once."""
    batches = timeit.repeat(lambda: mitraille.odds(FIGHT), number=10, repeat=10)
    seconds = min(batches) / 10
    odds = mitraille.odds(FIGHT).by(lambda end: (end.attacker.loss, end.defender.loss))
    return peer.Report(seconds * 1e9, [(end, str(odds[end])) for end in sorted(odds)])


if __name__ == "__main__":
    peer.main({"step": step, "fight": fight})
