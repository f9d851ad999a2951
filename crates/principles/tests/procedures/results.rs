//! Results that do several things.

use mitraille_core::{Describe, Language};
use mitraille_principles::{Melee, Morale};
use serde_json::{json, to_value};

use super::book::read;
use super::modifiers::volley;
use super::odds::{foot, odds};
use super::settings::faults;
use super::*;

#[test]
fn a_fire_chart_is_read_in_words_and_told_in_both_languages() {
    let rows = "1 | -\n2 | M\n3 | 2 losses and a morale test\n4 | 1 perte et repli";
    let book = read(json!({ "fire": { "dice": "d4", "rows": rows }, "fire_columns": [0] }));
    let chances = odds(&book, volley(foot(10), foot(10)), |it| (it.losses, it.test, it.state));
    assert_eq!(
        chances,
        "(0, false, InOrder): 1/4, (0, true, InOrder): 1/4, (1, false, Retires): 1/4, (2, true, InOrder): 1/4"
    );
    let told = |language| odds(&book, volley(foot(10), foot(10)), |it| it.text(language));
    assert!(told(Language::English).contains("the target loses 2 strength (morale test)"));
    assert!(told(Language::French).contains("la cible perd 1 en force (unité en repli)"));
    assert_eq!(read(to_value(&book).unwrap()), book);
}

#[test]
fn each_side_of_a_melee_has_its_own_result() {
    let rows = "1 | 0 | 1, shaken\n2 | test | rout";
    let book = read(json!({ "melee": { "dice": "d2", "rows": rows }, "melee_columns": [0, 12] }));
    let melee = || Melee::new(foot(12), foot(10));
    assert_eq!(
        odds(&book, melee(), |it| (it.defender_loses, it.defender_state)),
        "(0, Routs): 1/2, (1, Shaken): 1/2"
    );
    assert_eq!(
        odds(&book, melee(), |it| (it.attacker_tests, it.defender_tests)),
        "(false, false): 1/2, (true, false): 1/2"
    );
    let told = odds(&book, melee(), |it| it.text(Language::English));
    assert!(told.contains("attacker loses 0 (morale test), defender loses 1 (shaken)"));
}

#[test]
fn a_morale_chart_may_take_strength() {
    let book = read(json!({ "morale": { "dice": "2d6", "rows": "0 | steady\n1 | shaken and 2 losses" } }));
    assert_eq!(
        odds(&book, Morale::new(foot(10)), |it| (it.state, it.losses)),
        "(InOrder, 0): 11/12, (Shaken, 2): 1/12"
    );
}

#[test]
fn plain_results_are_written_as_a_number_or_a_name() {
    let written = to_value(Settings::default()).unwrap();
    assert_eq!(written["melee"]["rows"][0]["results"], json!([0, 0, 0, 1, 1, 1, 2, 2]));
    assert_eq!(written["morale"]["rows"][0]["results"], json!(["in-order"]));
}

#[test]
fn one_slip_in_the_settings_is_one_fault() {
    assert_eq!(faults(&read(json!({ "fire": { "dice": "d6", "rows": [] } }))), ["fire.rows"]);
    let ranges = json!({ "muskets": 750, "skirmishers": 15, "artillery": [15, 45] });
    assert_eq!(faults(&read(json!({ "ranges": ranges }))), ["ranges.muskets"]);
}
