"""A rules engine for black-powder miniature wargames: what is legal, the exact odds, and why.

>>> import mitraille
>>> mitraille.odds("hussars").chance(lambda outcome: outcome.defender.routed)
Fraction(1, 12)
"""

from ._errors import DiceError, Error, InputError, Refusal
from ._files import File
from ._game import Action, Game, Seat, Viewer
from ._native import VERSION, Option
from ._records import Record
from ._reference import army, rules, rulesets, sample, schema, schemas, settings
from ._series import Comparison, Player, Totals, Variant, compare, simulate
from ._situations import Chance, Odds, odds, roll

__version__ = VERSION

__all__ = [
    "Action",
    "Chance",
    "Comparison",
    "DiceError",
    "Error",
    "File",
    "Game",
    "InputError",
    "Odds",
    "Option",
    "Player",
    "Record",
    "Refusal",
    "Seat",
    "Totals",
    "Variant",
    "Viewer",
    "army",
    "compare",
    "odds",
    "roll",
    "rules",
    "rulesets",
    "sample",
    "schema",
    "schemas",
    "settings",
    "simulate",
]
