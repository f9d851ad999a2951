import os
import pickle

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from mitraille.pettingzoo import Battle, env

CYCLES = int(os.environ.get("MITRAILLE_CYCLES", "10"))


@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent)")
def test_pettingzoo_s_own_tests(scenario):
    api_test(env(scenario), num_cycles=CYCLES)
    seed_test(lambda: env(scenario), num_cycles=CYCLES)


def test_an_observation_is_the_same_whatever_the_enemy_s_secrets(scenario):
    battle, luck = Battle(scenario), np.random.default_rng(1)
    battle.reset(seed=1)
    for step in range(40):
        battle.step(int(luck.integers(len(battle.options))))
        side, game = step % 2, battle.game
        if step % 3 == 0:
            guess = game.fork(side, seed=step)
            seen = [
                battle.observer.observe(it, side, it.shortlist()[:9] if it.side == side else [])
                for it in (game, guess)
            ]
            assert np.array_equal(*seen)


def test_the_winner_gets_1_and_a_long_list_is_thinned():
    battle = Battle("river-line", actions=2)
    battle.reset(seed=1)
    assert battle.options == [battle.game.shortlist()[0], battle.game.shortlist()[-1]]
    with pytest.raises(ValueError, match="0 to 1, and not 2"):
        battle.step(2)
    while not battle.game.is_over:
        battle.step(0)
    expected = {0: [1, -1], 1: [-1, 1], None: [0, 0]}[battle.game.winner]
    assert list(battle.rewards.values()) == expected and all(battle.terminations.values())


def test_each_episode_has_its_own_dice_and_can_be_pickled_on_the_way():
    def played(battle):
        for _ in range(60):
            battle.step(0)
        return battle

    battle, digests = Battle("crossroads"), set()
    for seed in range(3):
        battle.reset(seed=seed)
        twin = pickle.loads(pickle.dumps(played(battle)))
        assert played(twin).game.save() == played(battle).game.save()
        digests.add(battle.game.digest())
    assert len(digests) == 3
