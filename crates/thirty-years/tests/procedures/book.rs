//! The owner's book: modifiers, switches and troop types.

use mitraille_core::Language::{English, French};
use mitraille_core::{Describe, Distance, NoLog, Procedure, RulesetSettings, Situation};
use mitraille_thirty_years::Ability::{Armour, Impact};
use mitraille_thirty_years::Quality::Elite;
use mitraille_thirty_years::Troop::*;
use mitraille_thirty_years::rule::*;
use mitraille_thirty_years::{
    Attacked, Fight, Fighter, Melee, Settings, Shooter, Shooting, Target, Troop, Weapon,
};
use serde_json::{Value, json};

use super::play::{Shown::*, *};

fn read(book: Value) -> Settings {
    serde_json::from_value(book).unwrap()
}

fn book(book: Value) -> Settings {
    let settings = read(book);
    assert_eq!(settings.validate(), Ok(()));
    settings
}

fn modifier([procedure, who, quantity]: [&str; 3], value: i8, when: Value) -> Value {
    json!({ "label": "ours", "procedure": procedure, "who": who, "quantity": quantity, "value": value, "when": when })
}

/// Settings with one troop type, called `own`.
fn with_type(own: Value) -> Settings {
    book(json!({ "troops": { "own": own } }))
}

fn own(troop: Troop) -> Fighter {
    unit(troop).own_troop("own".into())
}

fn factors(melee: &Melee, settings: &Settings) -> [i32; 2] {
    melee.check(settings, &mut NoLog).unwrap().factors()
}

fn modifiers(shot: &Shooting, settings: &Settings) -> Option<[i32; 2]> {
    Some(shot.check(settings, &mut NoLog).ok()?.factors())
}

const ATTACK: [&str; 3] = ["melee", "attacker", "factor"];
const DEFENCE: [&str; 3] = ["melee", "defender", "factor"];
const SHOT: [&str; 3] = ["shooting", "shooter", "modifier"];
const SAVE: [&str; 3] = ["shooting", "target", "protection"];

#[test]
fn each_side_of_a_melee_takes_a_modifier_where_its_condition_holds() {
    let settings = book(json!({ "modifiers": [
        modifier(ATTACK, 2, json!({ "round": "first", "attacker": { "tags": "veteran" } })),
        modifier(DEFENCE, -1, json!({ "defender": { "quality": "mediocre" } })),
    ] }));
    let veterans = || unit(Pikemen).tags(["veteran"].into());
    assert_eq!(factors(&charge(veterans(), Pikemen), &settings), [4, 2]);
    assert_eq!(factors(&later(veterans(), Pikemen), &settings), [2, 2]);
    // Levy is mediocre without saying so, and a soft target.
    assert_eq!(factors(&charge(Pikemen, Levy), &settings), [3, -1]);
    let steps = charge(veterans(), Pikemen).explain_under(&settings);
    assert_eq!(steps.item("attacker", "factor", OWN_MODIFIER), Counts(2));
}

#[test]
fn each_round_of_a_fight_takes_the_modifiers_of_a_melee() {
    let settings = book(json!({ "modifiers": [modifier(ATTACK, 7, json!({ "round": "later" }))] }));
    // A draw, and then 10 to 3.
    assert_eq!(losses(&Fight::new(charge(Pikemen, Pikemen)).roll_under(&settings, &[1; 4])), [0, 4]);
}

#[test]
fn each_side_of_a_shot_takes_a_modifier_and_cannon_still_ignore_protection() {
    let settings = book(json!({ "modifiers": [
        modifier(SHOT, 1, json!({ "shooter": { "weapon": "musket" }, "distance": { "up_to": 2 } })),
        modifier(SAVE, 2, json!({ "target": { "troop": "pikemen" } })),
    ] }));
    assert_eq!(modifiers(&shot(Musketeers, Pikemen, 2.0), &settings), Some([1, 3]));
    assert_eq!(modifiers(&shot(Musketeers, Levy, 3.0), &settings), Some([0, 0]));
    assert_eq!(modifiers(&shot(Arquebusiers, Pikemen, 1.0), &settings), Some([0, 2]));
    assert_eq!(modifiers(&shot(LightArtillery, Pikemen, 2.0), &settings), Some([0, 0]));
}

#[test]
fn the_most_extreme_modifiers_settle_everything() {
    for (value, wins) in [(i8::MAX, true), (i8::MIN, false)] {
        let under = |tally| book(json!({ "modifiers": vec![modifier(tally, value, json!({})); 500] }));
        for (tally, defender_routs) in [(ATTACK, wins), (DEFENCE, !wins)] {
            let fight = Fight::new(charge(Pikemen, Pikemen)).check(&under(tally), &mut NoLog).unwrap();
            assert_eq!(fight.odds().unwrap().certain().unwrap().defender.routed, defender_routs);
        }
        for (tally, hits) in [(SHOT, wins), (SAVE, !wins)] {
            let shot = shot(Musketeers, Pikemen, 1.0).check(&under(tally), &mut NoLog).unwrap();
            assert_eq!(shot.odds().unwrap().certain().unwrap().target.loss, u8::from(hits));
        }
    }
}

#[test]
fn quality_can_be_switched_off() {
    let settings = book(json!({ "off": ["troops.quality"] }));
    let melee = charge(unit(Pikemen).quality(Elite), Pikemen);
    let volley = shot(Shooter::new(Musketeers).quality(Elite), Musketeers, 2.0);
    assert_eq!((losses(&melee.roll(&[2, 2])), volley.roll(&[2, 2]).0.target.loss), ([0, 1], 1));
    let (fought, fired) = (melee.roll_under(&settings, &[2, 2]), volley.roll_under(&settings, &[2, 2]));
    assert_eq!((losses(&fought), fired.0.target.loss), ([0, 0], 0));
    assert_eq!(fought.1.prospect("attacker", QUALITY), CancelledBy(SWITCHED_OFF));
}

#[test]
fn own_factor_shows_beside_the_tables_and_is_lost_with_it() {
    let settings = with_type(json!({ "like": "heavy-cavalry", "factor": 1, "against": { "cv": 3 } }));
    let steps = charge(own(HeavyCavalry), MediumCavalry).explain_under(&settings);
    assert_eq!(
        [TROOP_TABLE, OWN_TROOP].map(|rule| steps.item("attacker", "factor", rule)),
        [Counts(2), Counts(1)]
    );
    assert_eq!(factors(&charge(own(HeavyCavalry), Cuirassiers), &settings), [1, 2]);
    assert_eq!(
        factors(&charge(MediumCavalry, own(HeavyCavalry).attacked(Attacked::Flank)), &settings),
        [2, 0]
    );
}

#[test]
fn own_cohesion_takes_longer_to_spend() {
    let settings = with_type(json!({ "like": "pikemen", "cohesion": 6 }));
    // 8 to 2 costs 3.
    let worn = |lost| charge(Pikemen, own(Pikemen).cohesion_lost(lost));
    let routs = |lost| worn(lost).roll_under(&settings, &[6, 1]).0.defender.routed;
    assert_eq!([routs(2), routs(3)], [false, true]);
    let objection = worn(6).check(&settings, &mut NoLog).unwrap_err();
    assert_eq!(objection.to_string(), "defender.cohesion_lost: expected 0 to 5, found 6");
    let steps = worn(0).explain_under(&settings).0;
    assert_eq!(
        [steps[0].text(English), steps[1].text(English)],
        ["defender: own, with the rules of pikemen", "defender: has a cohesion of 6, in place of 4"]
    );
    let target = Target::new(Pikemen).own_troop("own".into()).cohesion_lost(3);
    assert!(!shot(Musketeers, target, 2.0).roll_under(&settings, &[6, 1]).0.target.routed);
}

#[test]
fn own_protection_and_armour_count_against_shot_and_armour_in_melee() {
    let settings = with_type(json!({ "like": "cuirassiers", "protection": 3, "armour": 0 }));
    let target = || Target::new(Cuirassiers).own_troop("own".into());
    assert_eq!(modifiers(&shot(Musketeers, target(), 2.0), &settings), Some([1, 3]));
    assert_eq!(modifiers(&shot(Musketeers, target().with(Armour), 2.0), &settings), Some([1, 4]));
    // A margin of 1, which heavier armour would have taken away.
    let lost = |defender: Fighter| losses(&charge(HeavyCavalry, defender).roll_under(&settings, &[2, 1]));
    assert_eq!([lost(unit(Cuirassiers)), lost(own(Cuirassiers))], [[0, 0], [0, 1]]);
}

#[test]
fn own_range_moves_the_limit_and_not_point_blank() {
    for (like, troop, pierced) in [("musketeers", Musketeers, 0), ("archers", Archers, 1)] {
        let settings = with_type(json!({ "like": like, "range": 6 }));
        let volley = |distance| shot(Shooter::new(troop).own_troop("own".into()), Pikemen, distance);
        let found = [1.0, 1.5, 6.0, 6.001].map(|distance| modifiers(&volley(distance), &settings));
        assert_eq!(found, [Some([0, pierced]), Some([0, 1]), Some([0, 1]), None]);
        assert!(!volley(6.0).explain_under(&settings).cites("shooter", RANGE));
    }
}

#[test]
fn own_type_must_be_known_and_like_the_units_troop() {
    let settings = with_type(json!({ "like": "pikemen" }));
    for fighter in [own(Levy), unit(Pikemen).own_troop("other".into())] {
        let objection = charge(fighter.with(Impact), Pikemen).check(&settings, &mut NoLog).unwrap_err();
        assert!(objection.to_string().starts_with("attacker.own_troop: "), "{objection}");
    }
}

#[test]
fn each_fault_of_a_type_is_listed_in_both_languages() {
    let mut settings = read(json!({ "troops": {
        "a": { "like": "pikemen", "abilities": ["camel"], "cohesion": 0, "protection": 6, "armour": 3, "factor": 6,
               "against": { "el": -6 }, "weapon": "pistol", "allowance": [2, 3, 1] },
        "b": { "like": "elephants", "range": 3, "allowance": [9, 1, 1] },
    } }));
    let far = mitraille_thirty_years::OwnTroop::new(Levy).weapon(Weapon::Bow).range(Distance::whole(13));
    settings.troops = settings.troops.with("c", far);
    let faults = settings.validate().unwrap_err();
    assert_eq!(
        Vec::from_iter(faults.iter().map(|fault| &fault.field["troops.".len()..])).join(" "),
        "a.abilities a.cohesion a.protection a.armour a.factor a.against.el a.weapon a.allowance b.range b.allowance[0] c.range"
    );
    assert!(faults.iter().all(|fault| fault.text(French) != fault.text(English)));
}

#[test]
fn a_kind_of_ground_implies_what_a_unit_has_there() {
    let implied = |kind| Settings::default().implied_by(kind);
    assert_eq!(implied("wood"), [("terrain", "difficult"), ("cover", "true")]);
    assert_eq!(implied("wall"), [("obstacle", "fortification"), ("cover", "true")]);
    assert_eq!(implied("lava"), []);
}
