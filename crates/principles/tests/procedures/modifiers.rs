//! Modifiers of the user's own, and ours switched off.

use mitraille_battle::Ruleset;
use mitraille_core::{Situation, Tags};
use mitraille_principles::{Fighter, Fire, Footing, Initiative, Melee, Morale, Principles, Quality};
use serde_json::{Value, json};

use super::book::read;
use super::odds::{foot, odds};
use super::settings::faults;
use super::*;

fn modifier([procedure, who, quantity]: [&str; 3], value: i8, when: Value) -> Value {
    json!({ "label": "ours", "procedure": procedure, "who": who, "quantity": quantity, "value": value, "when": when })
}

fn with(tally: [&str; 3], value: i8, when: Value) -> Settings {
    let book = read(json!({ "modifiers": [modifier(tally, value, when)] }));
    assert_eq!(faults(&book), [""; 0]);
    book
}

pub(super) fn steps(book: &Settings, situation: impl Situation<Settings = Settings>) -> Vec<Step> {
    let mut steps = Vec::new();
    situation.check(book, &mut steps).unwrap();
    cited::steps(&steps);
    steps
}

pub(super) fn volley(firer: Fighter, target: Fighter) -> Fire {
    Fire::new([firer], target, cm(5))
}

#[test]
fn fire_takes_a_modifier_to_its_value_its_column_and_its_roll() {
    let losses = |quantity, value, target| {
        let book = with(["fire", "firer", quantity], value, json!({ "target": { "formation": "line" } }));
        odds(&book, volley(foot(10), target), |outcome| outcome.losses)
    };
    // 20 reads the fifth column, and 19 the fourth.
    assert_eq!(losses("value", -1, foot(10)), "0: 1/4, 1: 1/2, 2: 1/4");
    assert_eq!(losses("column", 1, foot(10)), "1: 1/2, 2: 1/4, 3: 1/5, 4: 1/20");
    assert_eq!(losses("roll", 5, foot(10)), "1: 1/4, 2: 9/20, 3: 3/10");
    assert_eq!(losses("column", 1, Fighter::new(Artillery, 10)), "0: 1/4, 1: 1/4, 2: 9/20, 3: 1/20");
}

#[test]
fn a_modifier_counts_before_the_ends_of_the_chart() {
    // The second column, less 2 for being shaken, is 0: 3 more make it the third, and not the fourth.
    let book = with(["fire", "firer", "column"], 3, json!({}));
    assert_eq!(totals(&steps(&book, volley(foot(3).shaken(true), foot(10))), FIRE_CHART), [3]);
}

#[test]
fn each_side_of_a_melee_takes_its_own_modifiers() {
    let losses = |who: &str, quantity, value, tags: Tags| {
        let book = with(["melee", who, quantity], value, json!({ who: { "tags": "guard" } }));
        let melee = Melee::new(foot(10).tags(tags.clone()), foot(10).tags(tags));
        [odds(&book, melee.clone(), |it| it.defender_loses), odds(&book, melee, |it| it.attacker_loses)]
    };
    let (usual, fourth) = ("0: 1/3, 1: 1/3, 2: 1/3", "1: 2/3, 2: 1/6, 3: 1/6");
    for (quantity, value, better) in
        [("value", 2, fourth), ("column", 1, fourth), ("roll", 2, "1: 1/3, 2: 2/3")]
    {
        assert_eq!(losses("attacker", quantity, value, ["guard"].into()), [better, usual]);
        assert_eq!(losses("defender", quantity, value, ["guard"].into()), [usual, better]);
        assert_eq!(losses("attacker", quantity, value, ["line"].into()), [usual; 2]);
    }
}

#[test]
fn a_condition_sees_what_other_fields_imply() {
    let when = json!({ "in_contact": true, "unit": { "cover": "light", "ground": "wood" } });
    let book = with(["morale", "unit", "morale"], 2, when);
    let morale = |charged| {
        totals(&steps(&book, Morale::new(foot(10).terrain(Footing::Wood)).charged(charged)), MORALE_TEST)
    };
    assert_eq!([true, false].map(morale), [[13], [11]]);
}

#[test]
fn a_generals_tag_can_change_his_roll() {
    let book = with(["initiative", "general", "bonus"], 1, json!({ "tags": "marshal" }));
    let points =
        |tag| odds(&book, Initiative::new(Quality::Poor).tags([tag].into()), |outcome| outcome.points);
    assert_eq!(points("marshal"), "2: 1/4, 3: 1/4, 4: 1/4, 5: 1/4");
    assert_eq!(points("colonel"), "1: 1/4, 2: 1/4, 3: 1/4, 4: 1/4");
}

#[test]
fn the_greatest_modifiers_stop_at_the_ends_of_each_chart() {
    for (value, fire, melee, state, points) in [
        (i8::MIN, ["0: 1", "0: 19/20, 1: 1/20"], "0: 1", "Routs: 1", "0: 1"),
        (i8::MAX, ["3: 1", "2: 1/4, 3: 1/4, 4: 1/4, 5: 1/5, 6: 1/20"], "2: 1", "InOrder: 1", "255: 1"),
    ] {
        let book = |tally| read(json!({ "modifiers": vec![modifier(tally, value, json!({})); 500] }));
        for (quantity, expected) in [("roll", fire[0]), ("column", fire[1]), ("value", fire[1])] {
            assert_eq!(
                odds(&book(["fire", "firer", quantity]), volley(foot(10), foot(10)), |it| it.losses),
                expected
            );
        }
        let fight = Melee::new(foot(10), foot(10));
        assert_eq!(odds(&book(["melee", "attacker", "roll"]), fight, |it| it.defender_loses), melee);
        assert_eq!(odds(&book(["morale", "unit", "morale"]), Morale::new(foot(10)), |it| it.state), state);
        let roll = Initiative::new(Quality::Good);
        assert_eq!(odds(&book(["initiative", "general", "bonus"]), roll, |it| it.points), points);
    }
}

#[test]
fn each_house_modifier_can_be_switched_off() {
    let all = |book: &Settings| {
        let square = || foot(10).formation(Square).terrain(Footing::Wood).shaken(true).general(true);
        let horse = || Fighter::new(Cavalry, 10).charging(true).attack_order(true).uphill(true);
        [
            steps(book, volley(foot(10).shaken(true), square())),
            steps(book, Melee::new(horse(), square())),
            steps(book, Melee::new(horse(), foot(10)).flank(true)),
            steps(book, Morale::new(square()).charged(true).beaten_by(2)),
        ]
        .concat()
    };
    for &rule in Principles::SWITCHES {
        let book = read(json!({ "off": [rule.id()] }));
        assert_eq!(faults(&book), [""; 0]);
        assert!(!changes(&all(&Settings::default()), rule).is_empty(), "{rule}");
        assert_eq!(changes(&all(&book), rule), [0; 0], "{rule}");
    }
}

#[test]
fn a_divisional_square_has_no_bonus_once_a_square_has_none() {
    let test = Morale::new(foot(10).divisional_square(true));
    assert_eq!(totals(&steps(&read(json!({ "off": ["morale.square"] })), test), MORALE_TEST), [10]);
}

#[test]
fn a_kind_of_ground_gives_each_procedure_its_own_cover() {
    use mitraille_core::RulesetSettings;
    let book = read(json!({ "ground": { "vineyard": { "fire": "heavy", "melee": "light" } } }));
    let among_vines = || foot(10).ground(["vineyard"].into());
    assert_eq!(book.implied_by("vineyard"), [("terrain", "feature"), ("cover", "light")]);
    assert_eq!(changes(&steps(&book, volley(foot(10), among_vines())), UNIT_COVER), [-2]);
    assert_eq!(changes(&steps(&book, Melee::new(foot(10), among_vines())), UNIT_COVER), [-1]);
    assert!(Morale::new(among_vines()).check(&Settings::default(), &mut Vec::new()).is_err());
}
