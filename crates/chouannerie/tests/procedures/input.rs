//! The troops' profiles, and figures that make no sense.

use mitraille_chouannerie::Formation::{Close, Skirmish};
use mitraille_chouannerie::Mount::{FarmHorse, Horse, Mule};
use mitraille_chouannerie::Troop::*;
use mitraille_chouannerie::{
    Chouannerie, Fighter, Fire, Firearm, Firers, Going, Group, Melee, Morale, Mount, Perception, Settings,
    Slowness, rule,
};
use mitraille_core::{Extras, NoLog, Objection, RulesetSettings};
use serde_json::{from_value, json};

use super::{Case, shot};

fn faulty_field(situation: impl Case) -> String {
    match situation.check(&Settings::default(), &mut NoLog) {
        Err(Objection::Invalid(fault)) => fault.field,
        _ => panic!("no fault in {situation:?}"),
    }
}

fn against_a_soldier(attacker: Fighter) -> Melee {
    Melee::new(attacker, Fighter::new(LineInfantry))
}

#[test]
#[rustfmt::skip]
fn each_troop_has_its_class_morale_and_mounts() {
    for (troop, class, morale, mounts) in [
        (Chouans,               2, 3, &[FarmHorse][..]),
        (Officer,               3, 4, &[Horse, FarmHorse]),
        (Priest,                2, 5, &[Mule]),
        (EliteLineInfantry,     4, 4, &[]),
        (EliteLightInfantry,    4, 4, &[]),
        (LineInfantry,          3, 3, &[]),
        (LightInfantry,         3, 3, &[]),
        (LowMotivationInfantry, 2, 2, &[]),
        (Recruits,              2, 2, &[]),
        (LightCavalry,          3, 3, &[Horse]),
    ] {
        assert_eq!((troop.class(), troop.morale()), (class, morale), "{troop}");
        for mount in [Horse, FarmHorse, Mule] {
            let refusal = against_a_soldier(Fighter::new(troop).mount(mount)).refusal();
            assert_eq!(refusal, (!mounts.contains(&mount)).then_some(rule::TROOPS_TABLE), "{troop} {mount}");
        }
    }
}

#[test]
fn formations_take_training() {
    for (troop, mount, known) in [
        (Chouans, Mount::None, [false, false]),
        (Priest, Mount::None, [false, false]),
        (Recruits, Mount::None, [true, true]),
        (Officer, Mount::None, [true, true]),
        (Officer, Horse, [false, false]),
        (LightCavalry, Mount::None, [true, true]),
        (LightCavalry, Horse, [false, true]),
    ] {
        let refusal =
            |formation| against_a_soldier(Fighter::new(troop).mount(mount).formation(formation)).refusal();
        assert_eq!(
            [Close, Skirmish].map(refusal),
            known.map(|is_known| (!is_known).then_some(rule::TROOPS_TRAINING))
        );
    }
}

#[test]
fn fire_rolls_from_1_to_200_dice() {
    let doubles =
        |figures| Firers::new(Chouans, figures).weapon(Firearm::DoubleFowlingPiece).both_barrels(true);
    for firers in [Firers::new(Chouans, 0), Firers::new(Chouans, 201), doubles(101)] {
        assert_eq!(faulty_field(shot(firers, 5)), "firers.figures");
    }
    assert_eq!(shot(doubles(100), 5).with(&[6; 200]).hits, 200);
}

#[test]
fn a_fault_names_its_field() {
    let (firers, soldier) = (|| Firers::new(Chouans, 1), || Fighter::new(LineInfantry));
    assert_eq!(faulty_field(shot(firers().class(0), 5)), "firers.class");
    assert_eq!(faulty_field(shot(firers().extra(Extras::default().with("fog", -21)), 5)), "firers.extra");
    assert_eq!(faulty_field(against_a_soldier(soldier().class(6))), "attacker.class");
    assert_eq!(faulty_field(against_a_soldier(soldier().rank(4))), "attacker.rank");
    assert_eq!(faulty_field(against_a_soldier(soldier().busy(true))), "attacker.busy");
    assert_eq!(faulty_field(Melee::new(soldier(), soldier().rank(2))), "defender.rank");
    assert_eq!(faulty_field(Morale::new(Group::new(Officer))), "group.troop");
    assert_eq!(faulty_field(Morale::new(Group::new(Chouans).morale(7))), "group.morale");
    assert_eq!(faulty_field(Slowness::new(Priest, Going::Difficult).class(0)), "class");
    assert_eq!(faulty_field(Perception::new(6)), "perception");
}

#[test]
fn house_figures_have_bounds() {
    let mut settings = Settings::default();
    assert_eq!(settings.validate(), Ok(()));
    (settings.cover, settings.cuirass) = (1, 7);
    let faults = settings.validate().unwrap_err();
    assert!(faults.iter().map(|fault| fault.field.as_str()).eq(["cover", "cuirass"]));
}

#[test]
fn fire_from_a_file_is_led_and_in_anger_unless_it_says_otherwise() {
    let fire: Fire =
        from_value(json!({ "distance": 5, "firers": { "troop": "chouans", "figures": 3 } })).unwrap();
    assert!(fire.firers.leader && fire.danger);
    assert_eq!(fire, shot(Firers::new(Chouans, 3), 5));
}

#[test]
fn ruleset_offers_five_procedures_and_a_battle() {
    assert_eq!(
        crate::parts::parts_of::<Chouannerie>(),
        ["fire", "melee", "morale", "slowness", "perception", "battle"]
    );
}
