"""Any scenario as a PettingZoo AEC environment. It needs the extra `mitraille[pettingzoo]`."""

import random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers.order_enforcing import OrderEnforcingWrapper

from ._files import File
from ._game import Game
from ._native import Option
from ._observing import Observer

__all__ = ["Battle", "env"]

Observation = dict[str, Any]


class Battle(AECEnv[str, Observation, Any]):
    """Action `i` is `options[i]`, which row `i` of the observation's options describes. A win is worth 1, and a loss -1.

    The options are the game's shortlist. Where that is longer than `actions`, they are picked evenly from it.
    """

    def __init__(
        self,
        scenario: File,
        settings: File | None = None,
        *,
        actions: int = 64,
        render_mode: str | None = None,
    ) -> None:
        self.metadata = {"name": "mitraille_v0", "render_modes": ["ansi", "svg"], "is_parallelizable": False}
        if actions < 2:
            raise ValueError(f"expected 2 actions or more, found {actions}")
        if render_mode not in [None, *self.metadata["render_modes"]]:
            raise ValueError(f"expected the render mode ansi or svg, found {render_mode}")
        self.game = self._start = Game(scenario, settings, seed=0)
        self.observer = Observer(self.game, actions)
        self.options: list[Option] = []
        self.render_mode = render_mode
        self.possible_agents = ["player_0", "player_1"]
        self._actions, self._seeds = actions, random.Random()
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-1, 1, (self.observer.size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds.seed(int(seed))
        self.game = self._start.copy()
        self.game.reseed(self._seeds.getrandbits(64))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[0]
        self._ask()

    def observe(self, agent: str) -> Observation:
        side = self.possible_agents.index(agent)
        options = self.options if side == self.game.side else []
        mask = (np.arange(self._actions) < len(options)).astype(np.int8)
        return {"observation": self.observer.observe(self.game, side, options), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.game.is_over:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= action < len(self.options):
            raise ValueError(f"the mask allows actions 0 to {len(self.options) - 1}, and not {action}")
        self.game.apply(self.options[action])
        self._ask()

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "options": []}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.options = self._listed()

    def _listed(self) -> list[Option]:
        listed, last = self.game.shortlist(), self._actions - 1
        if len(listed) <= self._actions:
            return listed
        return [listed[it * (len(listed) - 1) // last] for it in range(last + 1)]

    def _ask(self) -> None:
        self.options = self._listed()
        if (side := self.game.side) is not None:
            self.agent_selection = self.possible_agents[side]
            return
        self.terminations = dict.fromkeys(self.agents, True)
        if (winner := self.game.winner) is not None:
            self.rewards = {agent: 1.0 if side == winner else -1.0 for side, agent in enumerate(self.agents)}
        self._accumulate_rewards()

    def render(self) -> str | None:
        """What a spectator sees."""
        if self.render_mode is None:
            return None
        return self.game.svg() if self.render_mode == "svg" else str(self.game.status().text)

    def close(self) -> None:
        pass


def env(
    scenario: File, settings: File | None = None, *, actions: int = 64, render_mode: str | None = None
) -> AECEnv[str, Observation, Any]:
    """A `Battle`, in PettingZoo's wrapper that checks the order of calls."""
    return OrderEnforcingWrapper(Battle(scenario, settings, actions=actions, render_mode=render_mode))
