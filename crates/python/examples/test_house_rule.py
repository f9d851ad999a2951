"""Hypothesis tries a club's house rule on melees that nobody thought of. Run it with pytest."""

from fractions import Fraction
from typing import Any

from hypothesis import given, settings
from hypothesis import strategies as st

import mitraille

# At this club, elite troops add 1 to every face of their die, and not only to the low ones.
CLUB = {"quality": {"elite": [1, 1, 1, 1, 1, 1]}}

fighters = st.fixed_dictionaries(
    {
        "troop": st.sampled_from(
            ["pikemen", "musketeers", "heavy-swordsmen", "cuirassiers", "heavy-cavalry"]
        ),
        "cohesion_lost": st.integers(0, 2),
        "overlaps": st.integers(0, 2),
        "higher": st.booleans(),
    }
)


def chance_to_win(
    attacker: dict[str, Any], defender: dict[str, Any], tables: mitraille.File | None
) -> Fraction:
    melee = {"ruleset": "thirty-years", "procedure": "melee", "attacker": attacker, "defender": defender}
    return mitraille.odds(melee, tables).chance(lambda outcome: outcome.defender.loss > 0)


@settings(derandomize=True, deadline=None)
@given(fighters, fighters)
def test_the_club_s_elite_are_no_worse_off(attacker: dict[str, Any], defender: dict[str, Any]) -> None:
    elite = {**attacker, "quality": "elite"}
    assert chance_to_win(elite, defender, CLUB) >= chance_to_win(elite, defender, None)


@settings(derandomize=True, deadline=None)
@given(fighters, fighters)
def test_it_changes_nothing_for_others(attacker: dict[str, Any], defender: dict[str, Any]) -> None:
    assert chance_to_win(attacker, defender, CLUB) == chance_to_win(attacker, defender, None)
