"""Many games, in shares that any executor may play in any order."""

from __future__ import annotations

import os
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from . import _native
from ._files import File, both, seed_of
from ._game import Action, Game, Viewer, plain
from ._records import Record, dumps, loads

Player: TypeAlias = str | Callable[[Game], Action]
"""A bot's name; or a function, which is given a fork of what its side knows, and gives an action."""

# Enough shares to keep many workers busy, and none so long that progress stands still.
_SHARES = 128
_LARGEST_SHARE = 250


@dataclass
class Totals:
    """What some games add up to. `reports` has a line for each game, if they were asked for."""

    seed: int
    games: int = 0
    wins: list[int] = field(default_factory=lambda: [0, 0])
    draws: int = 0
    turns: int = 0
    actions: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    rules_used: Counter[str] = field(default_factory=Counter, repr=False)
    units: list[Record] = field(default_factory=list, repr=False)
    reports: list[Record] = field(default_factory=list, repr=False)

    @property
    def intervals(self) -> list[tuple[float, float]]:
        """The 95% interval of each side's rate of wins."""
        return [_native.wilson(wins, self.games) for wins in self.wins]

    def _add(self, share: str) -> int:
        totals, reports = loads(share)
        self.games += totals.games
        self.wins = [own + more for own, more in zip(self.wins, totals.wins, strict=True)]
        self.draws += totals.draws
        self.turns += totals.turns
        self.actions += totals.actions
        self.endings.update(totals.endings)
        self.rules_used.update(totals.rules_used)
        for own, unit in zip(self.units, totals.units, strict=False):
            own.update(lost=own.lost + unit.lost, removed=own.removed + unit.removed)
        self.units = self.units or totals.units
        self.reports += reports
        return int(totals.games)


class Variant(NamedTuple):
    """`difference` is the 95% interval of the first side's rate of wins, less its rate in the first variant."""

    value: Any
    wins: list[int]
    draws: int
    difference: tuple[float, float]


class Comparison(NamedTuple):
    """What changing one `key` is worth, from so many `games` of each variant."""

    key: str
    games: int
    seed: int
    variants: list[Variant]


@dataclass(frozen=True)
class _Series:
    """All that a worker needs, wherever it is."""

    start: Game
    viewer: Viewer
    players: tuple[Player, ...]
    seed: int

    def opened(self) -> _native.Series:
        players = [player if isinstance(player, str) else self._asking(player) for player in self.players]
        return _native.Series(self.start._table, dumps(self.viewer), players, self.seed)

    def _asking(self, player: Callable[[Game], Action]) -> Callable[[_native.Table, int], str]:
        def ask(table: _native.Table, seed: int) -> str:
            game = Game._of(table, seed, self.start.language)
            action = player(game.copy())
            if action is None:
                raise TypeError(f"{player!r} gave no action")
            # Left to the engine, a player that is refused would quietly concede.
            game.apply(action)
            return dumps(plain(action))

        return ask

    def run(self, start: int, stop: int, each: bool) -> str:
        return self.opened().run(start, stop, each)


def simulate(
    scenario: File | Game,
    settings: File | None = None,
    *,
    games: int = 1000,
    seed: int | None = None,
    players: Sequence[Player] = ("greedy", "greedy"),
    executor: Executor | None = None,
    viewer: Viewer = "umpire",
    first: int = 0,
    reports: bool = False,
    progress: bool | None = None,
) -> Totals:
    """Plays games from a scenario, a save or a game, on every core or on an `executor`: the totals are the same.

    Each guesses afresh what `viewer` does not know. By default, `progress` is shown in a terminal or a notebook.
    """
    if isinstance(scenario, Game) and settings is not None:
        raise ValueError("a game keeps the settings that it began with")
    start = scenario.copy() if isinstance(scenario, Game) else Game(scenario, settings, seed=0)
    series = _Series(start, viewer, _pair(players), seed_of(seed))
    return _play([series], _indices(first, games), reports, executor, progress)[0]


def compare(
    scenario: File,
    key: str,
    values: Iterable[Any],
    settings: File | None = None,
    *,
    games: int = 1000,
    seed: int | None = None,
    players: Sequence[Player] = ("greedy", "greedy"),
    executor: Executor | None = None,
    progress: bool | None = None,
) -> Comparison:
    """Plays the same seeds with each of `values` at `key`, such as `turn_limit` or `settings.command_points`."""
    if isinstance(values, str) or len(values := list(values)) < 2:
        raise ValueError(f"expected two values or more to compare, found {values!r}")
    files, seed = both(scenario, settings), seed_of(seed)
    tables = [_native.Table(files, 0, "en", (key, _toml(loads(dumps(value))))) for value in values]
    series = [_Series(Game._of(table, 0, "en"), "umpire", _pair(players), seed) for table in tables]
    played = _play(series, _indices(0, games), True, executor, progress)

    won = [{report["index"] for report in totals.reports if report.winner == 0} for totals in played]
    changes = [_native.paired_difference(len(now - won[0]), len(won[0] - now), games) for now in won[1:]]
    rows = zip(values, played, [(0.0, 0.0), *changes], strict=True)
    return Comparison(
        key, games, seed, [Variant(value, it.wins, it.draws, change) for value, it, change in rows]
    )


def _toml(value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{dumps(key)} = {_toml(part)}" for key, part in value.items()) + "}"
    return f"[{', '.join(map(_toml, value))}]" if isinstance(value, list) else dumps(value)


def _pair(players: Sequence[Player]) -> tuple[Player, ...]:
    if (
        isinstance(players, str)
        or len(players) != 2
        or not all(isinstance(it, str) or callable(it) for it in players)
    ):
        raise ValueError(f"expected two players, each a bot's name or a function, found {players!r}")
    return tuple(players)


def _indices(first: int, games: int) -> range:
    if games < 1 or first < 0:
        raise ValueError(f"expected 1 game or more, from 0 or later, found {games} from {first}")
    return range(first, first + games)


def _play(
    series: list[_Series], games: range, each: bool, executor: Executor | None, progress: bool | None
) -> list[Totals]:
    # Opened here in any case, so that a bot's name is checked before any work is sent.
    opened = [it.opened() for it in series]
    totals = [Totals(it.seed) for it in series]
    pending: dict[Future[str], Totals] = {}
    with ExitStack() as leaving:
        runs: list[Callable[[int, int, bool], str]] = [it.run for it in series]
        if executor is None:
            executor, runs = ThreadPoolExecutor(os.cpu_count()), [it.run for it in opened]
            leaving.callback(executor.shutdown, wait=False)
        leaving.callback(_stop, opened, pending)
        advance = _progress(len(series) * len(games), progress, leaving)

        shares = (
            (run, own, share) for run, own in zip(runs, totals, strict=True) for share in _shares(games)
        )
        while True:
            for _, (run, own, share) in zip(range(8 * _SHARES - len(pending)), shares, strict=False):
                pending[executor.submit(run, share.start, share.stop, each)] = own
            if not pending:
                break
            # On Windows, a wait with no end does not hear Ctrl-C.
            for future in wait(pending, timeout=0.5, return_when=FIRST_COMPLETED).done:
                advance(pending.pop(future)._add(future.result()))
    for own in totals:
        own.reports.sort(key=lambda report: report["index"])
    return totals


def _shares(games: range) -> Iterator[range]:
    size = max(1, min(_LARGEST_SHARE, len(games) // _SHARES))
    return (games[start : start + size] for start in range(0, len(games), size))


def _stop(opened: list[_native.Series], pending: Iterable[Future[str]]) -> None:
    for series in opened:
        series.halt()
    for future in pending:
        future.cancel()


def _progress(games: int, is_wanted: bool | None, leaving: ExitStack) -> Callable[[int], object]:
    is_watched = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
    if not (is_watched if is_wanted is None else is_wanted):
        return lambda _: None
    # It takes longer to import than all the rest.
    from tqdm.auto import tqdm

    return leaving.enter_context(tqdm(total=games, unit="game", leave=False)).update
