"""Learns to beat a random player in a small battle, by REINFORCE on a linear score for each option.

Usage: python learn.py [GAMES]
"""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mitraille.pettingzoo import Battle

Array = NDArray[Any]


def army(name: str, row: int) -> dict[str, Any]:
    troops = enumerate(["cavalry", "infantry", "infantry", "battery"])
    return {
        "name": name,
        "units": [{"id": f"{name} {n}", "troop": it, "at": [n + 1, row]} for n, it in troops],
    }


SKIRMISH = {
    "ruleset": "hex",
    "turn_limit": 8,
    "map": {"rows": [". . . . . ."] * 6},
    "sides": [army("Blue", 5), army("Red", 0)],
}
RATE = 0.3


def play(battle: Battle, weights: Array, game: int, luck: np.random.Generator) -> tuple[float, Array]:
    """What the learner gets from a game on either side, and the gradient of the log of its choices' chance."""
    learner, gradient = battle.possible_agents[game % 2], np.zeros_like(weights)
    battle.reset(seed=game)
    while not battle.game.is_over:
        count = len(battle.options)
        if battle.agent_selection != learner or count == 1:
            battle.step(int(luck.integers(count)))
            continue
        options = battle.observer.parts(battle.observe(learner)["observation"]).options[:count]
        scores = options @ weights
        chances = np.exp(scores - scores.max())
        chances /= chances.sum()
        choice = luck.choice(count, p=chances)
        gradient += options[choice] - chances @ options
        battle.step(int(choice))
    return battle.rewards[learner], gradient


def report(name: str, battle: Battle, weights: Array, games: int, luck: np.random.Generator) -> None:
    rewards = [play(battle, weights, 10**6 + game, luck)[0] for game in range(games)]
    print(f"{name}: won {rewards.count(1)} and lost {rewards.count(-1)} of {games} against random")


def main(games: int) -> None:
    battle, luck = Battle(SKIRMISH), np.random.default_rng(1)
    weights, usual = np.zeros(len(battle.observer.columns["options"])), 0.0
    report("before", battle, weights, games // 10, luck)
    for game in range(games):
        reward, gradient = play(battle, weights, game, luck)
        weights += RATE * (reward - usual) * gradient / max(1.0, float(np.linalg.norm(gradient)))
        usual += (reward - usual) / 50
    report("after", battle, weights, games // 10, luck)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 3000)
