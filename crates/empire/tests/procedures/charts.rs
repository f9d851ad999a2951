//! Charts whose results do several things.

use mitraille_core::{Describe, Language};
use mitraille_empire::{Fighter, Fire, Morale, Shock, Troop};
use serde_json::{Value, from_value, json, to_value};

use super::odds::odds_under;
use super::settings::read;
use super::*;

/// Settings in which the chart of this `name` always gives `result`.
fn always(name: &str, result: &str) -> Value {
    json!({ name: { "dice": "d6", "rows": [{ "from": 0, "results": [result] }] } })
}

fn cell(name: &str, result: &str) -> Value {
    to_value(read(always(name, result))).unwrap()[name]["rows"][0]["results"][0].clone()
}

fn foot() -> Fighter {
    Fighter::new(Infantry)
}

fn fire_at(target: Troop, result: &str) -> String {
    let volley = Fire::new(foot(), Fighter::new(target), ud(2));
    odds_under(&read(always("fire", result)), volley, |outcome| outcome.text(Language::English))
}

#[test]
fn a_cell_of_fire_is_written_in_words_or_short_forms_and_a_plain_one_stays_a_number() {
    for typed in ["2 losses and a morale test", "2 pertes et un test de moral", "2L+M", "4*"] {
        assert_eq!(cell("fire", typed), json!({ "attritions": 4, "tests_morale": true }), "{typed}");
    }
    for typed in ["1 attrition and disorder", "une attrition, désordre", "1D"] {
        assert_eq!(cell("fire", typed), json!({ "attritions": 1, "upset": "disorder" }), "{typed}");
    }
    assert_eq!(cell("fire", "1 loss + 1 attrition"), 3);
}

#[test]
fn a_cell_of_shock_says_what_befalls_the_winner_and_the_loser() {
    for typed in [
        "winner 1 attrition and disorder, loser 2 losses and flees",
        "the loser takes 2 losses and routs; the winner takes 1 attrition and disorder",
        "vainqueur : 1 attrition et désordre ; vaincu : 2 pertes et fuite",
        "4F, winner 1D",
    ] {
        let expected = json!({ "winner": 1, "loser": 4, "flees": true, "winner_disordered": true });
        assert_eq!(cell("shock", typed), expected, "{typed}");
    }
    assert_eq!(
        cell("shock", "winner: none, loser retreats"),
        json!({ "winner": 0, "loser": 0, "flees": false })
    );
}

#[test]
fn words_that_could_be_misread_are_refused() {
    for (chart, typed) in [
        ("shock", "winner flees"),
        ("shock", "winner and loser 1 attrition"),
        ("shock", "1 loss for the winner"),
        ("fire", "retreat 3"),
        ("morale", "1 loss"),
    ] {
        assert!(from_value::<Settings>(always(chart, typed)).is_err(), "{typed}");
    }
}

#[test]
fn fire_tells_each_thing_that_it_does() {
    for (result, told) in [
        ("test", "a morale test"),
        ("1 attrition and disorder", "attritions: 1, and disorder"),
        ("1 loss and retreat", "attritions: 2, a retreat, and a morale test"),
        ("1 loss, a morale test and a rout", "attritions: 2, and a flight"),
        ("destroyed", "the target is destroyed"),
    ] {
        assert_eq!(fire_at(Infantry, result), format!("{told:?}: 1"));
    }
}

#[test]
fn no_chart_disorders_cossacks_or_makes_guns_retreat() {
    assert_eq!(fire_at(Cossacks, "disorder"), r#""no effect": 1"#);
    assert_eq!(fire_at(Artillery, "retreat"), r#""disorder": 1"#);
    assert_eq!(fire_at(OttomanArtillery, "flight"), r#""the guns fall silent": 1"#);
    let shock = Shock::new(foot(), Fighter::new(Cossacks));
    let found =
        odds_under(&read(always("shock", "winner disorder")), shock, |outcome| outcome.defender.disordered);
    assert_eq!(found, "false: 1");
}

#[test]
fn a_shock_tells_each_thing_that_it_does() {
    let settings = read(always("shock", "winner disorder and test, loser 1 attrition and test"));
    let [winner, loser] =
        ["wins in disorder and tests its morale", "tests its morale and retreats (attritions: 1)"];
    assert_eq!(
        odds_under(&settings, Shock::new(foot(), foot()), |outcome| outcome.text(Language::English)),
        format!(
            r#""attacker {loser}, defender {winner}": 7/12, "attacker {winner}, defender {loser}": 5/12"#
        )
    );
}

#[test]
fn a_morale_chart_may_give_less_than_a_flight() {
    // Morale 3 scores 4 to 9.
    let settings = read(
        json!({ "morale": { "dice": "d6", "rows": "4 | rout\n5 | retreat\n6-7 | disorder\n8+ | pass" } }),
    );
    let nerve = |troop| odds_under(&settings, Morale::new(Fighter::new(troop)), |outcome| outcome.result);
    assert_eq!(nerve(Infantry), "Holds: 1/3, Disordered: 1/3, Retreats: 1/6, Flees: 1/6");
    assert_eq!(nerve(Artillery), "Holds: 1/3, Disordered: 1/3, Flees: 1/3");
    assert_eq!(
        ["pass", "rout", "retreat"].map(|typed| cell("morale", typed)),
        [json!(true), json!(false), json!("retreat")]
    );
}
