//! An owner's modifiers, switches and troop types.

use mitraille_battle::Ruleset;
use mitraille_core::{Detail, NoLog, Procedure, RulesetSettings, Situation};
use mitraille_empire::{
    Change, Command, Cover, Defences, Empire, Fighter, Fire, ManoeuvreTest, Morale, Shock, Troop,
};
use serde_json::{Value, json};

use super::odds::odds_under;
use super::settings::{faults, read};
use super::*;

fn foot() -> Fighter {
    Fighter::new(Infantry)
}

fn volley() -> Fire {
    Fire::new(foot(), foot(), ud(2))
}

/// The total of each tally, in order.
fn totals(file: &Value, situation: &impl Situation<Settings = Settings>) -> Vec<i32> {
    let (settings, mut steps) = (read(file.clone()), Vec::new());
    assert_eq!(settings.validate(), Ok(()));
    situation.check(&settings, &mut steps).unwrap().odds().unwrap();
    cited::steps(&steps);
    let totals = steps.iter().filter_map(|step| match step.detail {
        Detail::Total { total, .. } => Some(total),
        _ => None,
    });
    totals.collect()
}

fn modifier([procedure, who, quantity]: [&str; 3], value: i8, when: Value) -> Value {
    json!({ "label": "ours", "procedure": procedure, "who": who, "quantity": quantity, "value": value, "when": when })
}

#[test]
fn each_tally_takes_a_modifier() {
    let plus_2 = |tally| json!({ "modifiers": [modifier(tally, 2, json!({}))] });
    assert_eq!(totals(&plus_2(["fire", "firer", "fire-factor"]), &volley()), [4]);
    // Each side's morale, and then each side's factor, which counts a lead in morale.
    for (who, quantity, expected) in [
        ("attacker", "shock-factor", [3, 3, 4, 2]),
        ("defender", "shock-factor", [3, 3, 2, 4]),
        ("attacker", "morale", [5, 3, 4, 2]),
        ("defender", "morale", [3, 5, 2, 4]),
    ] {
        assert_eq!(totals(&plus_2(["shock", who, quantity]), &Shock::new(foot(), foot())), expected);
    }
    assert_eq!(totals(&plus_2(["morale", "unit", "bonus"]), &Morale::new(foot())), [3, 5]);
    assert_eq!(totals(&plus_2(["morale", "unit", "morale"]), &Morale::new(foot())), [5, 5]);
    assert_eq!(
        totals(&plus_2(["manoeuvre", "unit", "bonus"]), &ManoeuvreTest::new(foot(), Change::Facing)),
        [2]
    );
}

#[test]
fn a_condition_tells_cases_apart_and_sees_a_formation_that_was_left_out() {
    let when = json!({ "firer": { "tags": "veteran" }, "target": { "formation": "line" } });
    let book = json!({ "modifiers": [modifier(["fire", "firer", "fire-factor"], 3, when)] });
    let veterans = || foot().tags(["veteran"].into());
    let shots = [
        Fire::new(veterans(), foot(), ud(2)),
        volley(),
        Fire::new(veterans(), foot().formation(Square), ud(2)),
    ];
    assert_eq!(shots.map(|fire| totals(&book, &fire)[0]), [5, 2, 3]);
}

#[test]
fn the_largest_modifiers_do_not_wrap() {
    for value in [i8::MIN, i8::MAX] {
        let (book, sum) = (
            |tally| json!({ "modifiers": vec![modifier(tally, value, json!({})); 500] }),
            500 * i32::from(value),
        );
        assert_eq!(totals(&book(["fire", "firer", "fire-factor"]), &volley()), [2 + sum]);
        let shock = totals(&book(["shock", "attacker", "morale"]), &Shock::new(foot(), foot()));
        assert_eq!(shock[2] - shock[3], sum);
        assert_eq!(totals(&book(["morale", "unit", "bonus"]), &Morale::new(foot())), [3, 3 + sum]);
        assert_eq!(
            totals(&book(["manoeuvre", "unit", "bonus"]), &ManoeuvreTest::new(foot(), Change::Facing)),
            [sum]
        );
    }
}

#[test]
fn each_house_modifier_can_be_switched_off() {
    let marksmen =
        foot().abilities([Ability::GoodShot, Ability::Large].into_iter().collect()).cover(Cover::Deep);
    let target = foot().formation(Square).cover(Cover::Deep).defences(Defences::Works);
    let fire = Fire::new(marksmen, target, ud(2)).supports(2);
    let horse = Fighter::new(Cavalry).status(Standing::Guard).morale(4).uphill(true);
    let shock = Shock::new(horse, foot().in_rough(true).defences(Defences::Obstacle)).flank(true);
    let shaken = foot().attritions(4).disordered(true).command(Command::OutOfRange);
    let (morale, turn) = (Morale::new(shaken.clone()), ManoeuvreTest::new(shaken, Change::Facing));
    let figures = |off: &[&str]| {
        let book = json!({ "off": off });
        let shock = totals(&book, &shock);
        [totals(&book, &fire)[0], shock[2], shock[3], totals(&book, &morale)[1], totals(&book, &turn)[0]]
    };
    assert_eq!(figures(&[]), [4, 6, 3, -1, -1]);
    let expected = [
        (FIRE_SKILL, [3, 6, 3, -1, -1]),
        (FIRE_SIZE, [3, 6, 3, -1, -1]),
        (FIRE_SUPPORTS, [2, 6, 3, -1, -1]),
        (FIRE_DENSE_TARGET, [3, 6, 3, -1, -1]),
        (FIRE_COVER, [5, 6, 3, -1, -1]),
        (FIRE_HINDERED, [5, 6, 3, -1, -1]),
        (SHOCK_FORMATION, [4, 5, 2, -1, -1]),
        (SHOCK_FLANK, [4, 4, 3, -1, -1]),
        (SHOCK_ROUGH, [4, 8, 3, -1, -1]),
        (GROUND_HIGHER, [4, 5, 3, -1, -1]),
        (GROUND_OBSTACLE, [4, 6, 2, -1, -1]),
        (GROUND_WORKS, [5, 6, 3, -1, -1]),
        // The lead of 1 in morale counts in place of that of 2 in status.
        (MORALE_STATUS, [4, 5, 3, -1, -1]),
        (UNITS_COHESION, [4, 6, 3, 1, -1]),
        (COMMAND_RANGE, [4, 6, 3, 0, -1]),
        (MORALE_TEST, [4, 6, 3, 0, -1]),
        (MOVE_TEST, [4, 6, 3, -1, 0]),
    ];
    assert_eq!(Vec::from_iter(Empire::SWITCHES.iter().map(|&rule| (rule, figures(&[rule.id()])))), expected);
}

fn types() -> Value {
    json!({ "troops": {
        "rifles": { "like": "infantry", "range": 3, "skirmish_range": 6, "fire_factors": [3, 0, 0] },
        "jaegers": { "like": "skirmishers", "range": 5 },
        "heavy guns": { "like": "artillery", "gun_ranges": [{ "up_to": 5, "value": "short" }], "fire_factors": [5, 2, 1] },
        "lancers": { "like": "cavalry", "charge": 2, "shock_factor": 1 },
        "old guard": { "like": "infantry", "cohesion": 6 },
    } })
}

fn own(like: Troop, name: &str) -> Fighter {
    Fighter::new(like).own_troop(name.into())
}

#[test]
fn an_own_troop_type_fires_with_its_own_range_and_factor() {
    for (firer, range, factor) in [
        (own(Infantry, "rifles"), 3, 3),
        (own(Infantry, "rifles").disordered(true), 3, 0),
        (own(Infantry, "rifles").skirmishers(1), 6, 1),
        (own(Troop::Skirmishers, "jaegers"), 5, 1),
        (own(Artillery, "heavy guns"), 5, 5),
    ] {
        assert_eq!(totals(&types(), &Fire::new(firer.clone(), foot(), ud(range))), [factor]);
        let too_far = Fire::new(firer, foot(), ud(range + 1)).check(&read(types()), &mut NoLog);
        assert_eq!(too_far.unwrap_err().rule(), Some(FIRE_RANGE));
    }
}

#[test]
fn lancers_have_their_charge_only_when_they_charge() {
    // Each has 1 of its own, and 1 for a line.
    let lancers = || own(Cavalry, "lancers");
    assert_eq!(totals(&types(), &Shock::new(lancers(), lancers())), [3, 3, 4, 2]);
}

#[test]
fn the_old_guard_bears_twelve_attritions() {
    let fire = Fire::new(foot(), own(Infantry, "old guard").attritions(9), ud(2));
    assert_eq!(odds_under(&read(types()), fire, |outcome| outcome.destroyed), "false: 5/6, true: 1/6");
}

#[test]
fn an_own_troop_type_must_exist_and_be_like_its_unit() {
    for unit in [own(Infantry, "pandours"), own(Infantry, "lancers")] {
        let objection = Morale::new(unit).check(&read(types()), &mut NoLog).unwrap_err();
        assert!(objection.to_string().starts_with("unit.own_troop"), "{objection}");
    }
}

#[test]
fn a_figure_that_is_out_of_range_or_of_no_use_is_a_fault() {
    let file = json!({ "troops": { "x": { "like": "cavalry", "morale": 10, "cohesion": 0, "range": 3, "line_move": 101 } } });
    assert_eq!(
        faults(file),
        ["troops.x.morale", "troops.x.cohesion", "troops.x.range", "troops.x.line_move"]
    );
}

#[test]
fn a_kind_of_ground_implies_what_a_battle_would_work_out() {
    let implied = |kind| Settings::default().implied_by(kind);
    assert_eq!(implied("village"), [("cover", "deep"), ("defences", "obstacle"), ("in_rough", "true")]);
    assert_eq!(implied("works"), [("cover", "edge"), ("defences", "works")]);
    assert_eq!([implied("building"), implied("hill")], [[("in_building", "true")], [("uphill", "true")]]);
    assert!(implied("road").is_empty());
}
