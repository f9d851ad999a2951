import pickle
from fractions import Fraction

import pytest

import mitraille

DUEL = (
    'ruleset = "thirty-years"\nprocedure = "melee"\nattacker.troop = "pikemen"\ndefender.troop = "pikemen"\n'
)


def test_odds_are_fractions_that_can_be_queried():
    odds = mitraille.odds("hussars")
    assert (odds.outcomes[0].text, odds.outcomes[0].probability) == ("a draw", Fraction(4, 9))
    assert odds.chance(lambda outcome: outcome.defender.routed) == Fraction(1, 12)
    assert odds.by(lambda outcome: outcome.defender.loss) == {
        0: Fraction(13, 18),
        2: Fraction(7, 36),
        3: Fraction(1, 12),
    }
    assert odds.mean(lambda outcome: outcome["defender"]["loss"]) == Fraction(23, 36)
    row = odds.rows()[2]
    assert (row["defender.routed"], row["probability"], row["exact"]) == (True, 1 / 12, Fraction(1, 12))
    assert pickle.loads(pickle.dumps(odds)) == odds


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_path_a_text_and_a_dict_are_the_same_file(tmp_path, encoding):
    path = tmp_path / "mêlée = 1.toml"
    path.write_text(f"# Mêlée serrée\n{DUEL}", encoding, newline="\r\n")
    pikes = {"troop": "pikemen"}
    expected = mitraille.odds(
        {"ruleset": "thirty-years", "procedure": "melee", "attacker": pikes, "defender": pikes}
    )
    assert [mitraille.odds(file) for file in (path, str(path), DUEL)] == [expected] * 3
    # Equal factors: 6 ways in 36 to draw.
    assert expected.outcomes[0].probability == Fraction(1, 6)


def test_bad_input_names_its_cause(tmp_path):
    path = tmp_path / "duel.toml"
    with pytest.raises(FileNotFoundError, match="duel.toml"):
        mitraille.odds(str(path))
    path.write_text(DUEL.replace('"pikemen"', '"pikmen"', 1))
    with pytest.raises(mitraille.InputError, match="duel.toml") as caught:
        mitraille.odds(path)
    assert (caught.value.problems[0].line, caught.value.problems[0].nearest) == (3, "pikemen")
    with pytest.raises(ValueError, match="hussars"):
        mitraille.odds("husars")
    with pytest.raises(ValueError, match="en or fr"):
        mitraille.odds("hussars", language="de")


def test_a_roll_takes_a_seed_or_real_dice(command):
    assert mitraille.roll("hussars", seed=7).dice == command("roll", "hussars", "--seed", "7")["dice"]
    assert mitraille.roll("hussars", dice=[3, 3], language="fr").text == "nul"
    with pytest.raises(mitraille.DiceError) as caught:
        mitraille.roll("hussars", dice=[6])
    assert caught.value.needed.who == "defender"


def test_a_notebook_is_given_text_as_text():
    melee = mitraille.sample("hussars")
    melee.attacker["extra"] = [{"label": "<script>", "value": 1}]
    drawn = mitraille.odds(melee)._repr_html_()
    assert "&lt;script&gt;" in drawn and "<script>" not in drawn


def test_what_is_built_in():
    assert mitraille.army("swedish-army").points == 200
    assert [ruleset.id for ruleset in mitraille.rulesets()][:2] == ["thirty-years", "hex"]
    assert "melee.roll" in [rule.id for rule in mitraille.rules("thirty-years")]
    assert mitraille.odds("hussars", mitraille.settings("thirty-years")) == mitraille.odds("hussars")
    assert "hex.action" in mitraille.schemas()
