"""Exact odds, and single rolls."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from fractions import Fraction
from html import escape
from typing import Any, NamedTuple, TypeVar

from . import _native
from ._files import File, both, seed_of
from ._records import Record, loads

Part = TypeVar("Part", bound=Hashable)


class Chance(NamedTuple):
    """One outcome, in the ruleset's own terms and in words, and its exact chance."""

    outcome: Any
    text: str
    probability: Fraction


class Odds:
    """The `outcomes` that can happen, the `steps` known before the dice, and the `house_rules` used."""

    def __init__(self, report: Record) -> None:
        self.outcomes = [
            Chance(it["outcome"], it["text"], _fraction(it["probability"])) for it in report["outcomes"]
        ]
        self.steps: list[Record] = report["steps"]
        self.house_rules: list[str] = report["house_rules"]
        self.sources: list[str] = report.get("sources", [])

    def chance(self, test: Callable[[Any], object]) -> Fraction:
        """The chance that the outcome passes `test`."""
        return sum((it.probability for it in self if test(it.outcome)), Fraction(0))

    def mean(self, value: Callable[[Any], int]) -> Fraction:
        """The average of `value` over the outcomes."""
        return sum((it.probability * value(it.outcome) for it in self), Fraction(0))

    def by(self, part: Callable[[Any], Part]) -> dict[Part, Fraction]:
        """The odds of some part of the outcome."""
        chances: dict[Part, Fraction] = {}
        for it in self:
            key = part(it.outcome)
            chances[key] = chances.get(key, 0) + it.probability
        return chances

    def rows(self) -> list[dict[str, Any]]:
        """A flat row for each outcome, for `pandas.DataFrame`. `probability` is a float, and `exact` the fraction."""
        return [
            {
                **_columns("", it.outcome),
                "text": it.text,
                "probability": float(it.probability),
                "exact": it.probability,
            }
            for it in self
        ]

    def __iter__(self) -> Iterator[Chance]:
        return iter(self.outcomes)

    def __len__(self) -> int:
        return len(self.outcomes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Odds) and self.outcomes == other.outcomes

    def __repr__(self) -> str:
        width = max(len(it.text) for it in self)
        lines = (f"{it.text:{width}}  {float(it.probability):6.1%}  {it.probability}" for it in self)
        return "\n".join([*lines, *(f"[{rule}] (house)" for rule in self.house_rules)])

    def _repr_html_(self) -> str:
        most = max(it.probability for it in self)
        rows = (
            f'<tr><td style="text-align:left">{escape(it.text)}</td><td>{float(it.probability):.1%}</td>'
            f'<td><div style="width:{float(10 * it.probability / most):.2f}em;height:1em;background:#3b6fb6"></div></td>'
            f"<td>{it.probability}</td></tr>"
            for it in self
        )
        steps = (
            f"<li>{escape(it.text)} <code>{escape(it.rule)} ({escape(it.basis)})</code></li>"
            for it in self.steps
        )
        return f"<ul>{''.join(steps)}</ul><table>{''.join(rows)}</table>"


def _fraction(text: str) -> Fraction:
    return Fraction(*map(int, text.split("/")))


def _columns(path: str, value: object) -> dict[str, object]:
    if not isinstance(value, dict):
        return {path or "outcome": value}
    parts = (_columns(f"{path}.{key}" if path else key, part) for key, part in value.items())
    return {name: cell for part in parts for name, cell in part.items()}


def odds(file: File, settings: File | None = None, *, language: str = "en") -> Odds:
    """The exact odds of a situation."""
    return Odds(loads(_native.odds(both(file, settings), language)))


def roll(
    file: File,
    settings: File | None = None,
    *,
    seed: int | None = None,
    dice: Sequence[int] | None = None,
    language: str = "en",
) -> Record:
    """Resolves a situation once, from a seed or with real `dice`, and explains each step."""
    if dice is not None and seed is not None:
        raise ValueError("expected either `seed` or `dice`")
    if dice is not None and not all(1 <= face <= 100 for face in dice):
        raise ValueError(f"expected faces from 1 to 100, found {dice}")
    luck = seed_of(seed) if dice is None else list(dice)
    return Record(loads(_native.roll(both(file, settings), luck, language)))
