"""What one side knows of a game, as an array of a fixed size."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ._game import Game
from ._native import Option
from ._records import Record
from ._reference import schema

Floats = NDArray[np.float32]

GAME = ("turn", "deciding", "points", "own_losses", "enemy_losses")
ARMS = ("foot", "horse", "guns", "wagons", "leader")
PIECE = ("own", "placed", "x", "y", "sin", "cos", "strength", "shaken", "hidden", "can_act", *ARMS)
OPTION = (
    "actor",
    "actor_strength",
    "attacks",
    "target",
    "target_strength",
    "moves",
    "x",
    "y",
    "gap",
    "approach",
)

# More points than any command has.
_MOST_POINTS = 20


class Parts(NamedTuple):
    """An observation, taken apart: a row for each piece, and one for each action."""

    game: Floats
    pieces: Floats
    options: Floats


class Observer:
    """Every number is from -1 to 1, and 0 where nothing is known. Places are shares of the table's size."""

    def __init__(self, game: Game, actions: int) -> None:
        self.verbs = _verbs(schema(f"{game.about.ruleset}.action"))
        self.columns = {"game": GAME, "pieces": PIECE, "options": (*OPTION, *self.verbs)}
        self._table: list[int] = game.scene()["size"]
        self._pieces, self._actions = len(game.about.names.units), actions
        self.size = len(GAME) + self._pieces * len(PIECE) + actions * len(self.columns["options"])

    def parts(self, observation: Floats) -> Parts:
        game, pieces, options = np.split(observation, [len(GAME), len(GAME) + self._pieces * len(PIECE)])
        return Parts(game, pieces.reshape(self._pieces, -1), options.reshape(self._actions, -1))

    def observe(self, game: Game, side: int, options: list[Option]) -> Floats:
        observation = np.zeros(self.size, np.float32)
        parts, score = self.parts(observation), game.score(side)
        losses = [score.sides[it]["count"] / max(1, score.sides[it]["limit"]) for it in (side, 1 - side)]
        parts.game[:] = (
            score.turn / score.turn_limit,
            game.side == side,
            (score.points or 0) / _MOST_POINTS,
            *losses,
        )

        pieces = {piece["id"]: piece for piece in game.pieces(side)}
        for number, piece in pieces.items():
            parts.pieces[number] = self._piece(piece, side)
        enemies = [it["pose"]["at"] for it in pieces.values() if it["side"] != side and it["pose"]]
        for index, option in enumerate(options):
            parts.options[index, : len(OPTION)] = self._option(option, pieces, enemies, side)
            parts.options[index, len(OPTION) + self.verbs.index(option.verb)] = 1
        return observation.clip(-1, 1)

    def _place(self, at: list[int]) -> tuple[float, float]:
        return at[0] / self._table[0], at[1] / self._table[1]

    def _piece(self, piece: Record, side: int) -> tuple[float, ...]:
        pose: tuple[float, ...] = (0,) * 5
        if piece["pose"]:
            facing = math.radians(piece["pose"]["facing"])
            pose = 1, *self._place(piece["pose"]["at"]), math.sin(facing), math.cos(facing)
        flags = [bool(piece[flag]) for flag in ("shaken", "hidden", "can_act")]
        return (
            1 if piece["side"] == side else -1,
            *pose,
            _strength(piece),
            *flags,
            *(piece["arm"] == it for it in ARMS),
        )

    def _option(
        self, option: Option, pieces: dict[int, Record], enemies: list[list[int]], side: int
    ) -> tuple[float, ...]:
        def gap(at: list[int] | None) -> float:
            return min((math.dist(at, enemy) for enemy in enemies if at), default=0) / math.hypot(
                *self._table
            )

        def named(piece: Record | None) -> tuple[float, float]:
            return ((piece["id"] + 1) / self._pieces, _strength(piece)) if piece else (0, 0)

        concerned = [pieces[number] for number in option.pieces if number in pieces]
        actor = next((piece for piece in concerned if piece["side"] == side), None)
        target = next((piece for piece in concerned if piece["side"] != side), None)
        tracks = option.tracks
        here = actor["pose"]["at"] if actor and actor["pose"] else None
        start, end = (tracks[0]["path"][0]["at"], tracks[0]["path"][-1]["at"]) if tracks else (here, here)
        # The share of the way to the nearest enemy that it covers.
        approach = 1 - gap(end) / gap(start) if gap(start) else 0
        place = self._place(end) if end else (0, 0)
        return *named(actor), target is not None, *named(target), bool(tracks), *place, gap(end), approach


def _strength(piece: Record) -> float:
    return float((piece["strength"] or 0) / (piece["full"] or 1))


def _verbs(actions: Any) -> list[str]:
    return [action["properties"]["action"]["const"] for action in actions["oneOf"]]
