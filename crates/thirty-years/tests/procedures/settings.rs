//! House tables, replaced.

use mitraille_core::{Distance, NoLog, Procedure, RulesetSettings, Seeded, Situation};
use mitraille_thirty_years::Ability::{Armour, Impact};
use mitraille_thirty_years::Footing::{Brush, Dunes, Fields};
use mitraille_thirty_years::Quality::Elite;
use mitraille_thirty_years::Troop::*;
use mitraille_thirty_years::rule::*;
use mitraille_thirty_years::{Fight, General, Going, Settings, Shooter, Weapon};

use super::play::{Shown::*, *};

fn changed(change: impl FnOnce(&mut Settings)) -> Settings {
    let mut settings = Settings::default();
    change(&mut settings);
    settings
}

#[test]
fn disorder_can_be_made_to_come_later() {
    let settings = changed(|settings| settings.disordered_after = 2);
    for (lost, expected) in [(1, Absent), (2, Counts(-1))] {
        let melee = charge(unit(Pikemen).cohesion_lost(lost), Pikemen).explain_under(&settings);
        let volley =
            shot(Shooter::new(Musketeers).cohesion_lost(lost), Pikemen, 2.0).explain_under(&settings);
        assert_eq!(melee.item("attacker", "factor", MELEE_DISORDER), expected);
        assert_eq!(volley.item("shooter", "modifier", SHOOTING_DISORDER), expected);
    }
}

#[test]
fn bow_range_moves_formed_foot_and_no_stated_range() {
    let settings = changed(|settings| settings.bow_range = Distance::whole(5));
    for (troop, weapon, range) in [
        (Archers, Weapon::Bow, 5.0),
        (HeavySwordsmen, Weapon::Bow, 5.0),
        (LightInfantry, Weapon::Bow, 2.0),
        (WarWagon, Weapon::Bow, 4.0),
        (Musketeers, Weapon::Musket, 4.0),
    ] {
        let volley = |distance| shot(Shooter::new(troop).weapon(weapon), Pikemen, distance);
        let reaches =
            [range, range + 0.001].map(|distance| volley(distance).check(&settings, &mut NoLog).is_ok());
        assert_eq!(reaches, [true, false], "{troop}");
    }
}

#[test]
fn quality_tables_can_be_replaced() {
    let settings = changed(|settings| {
        (settings.quality.elite, settings.quality.mediocre) = ([0, 0, 0, 0, 0, 2], [-2; 6]);
    });
    let melee = charge(unit(Musketeers).quality(Elite), Levy);
    for (face, elite) in [(1, Absent), (6, Counts(2))] {
        let (_, steps) = melee.roll_under(&settings, &[face, 1]);
        assert_eq!(steps.item("attacker", "score", QUALITY), elite);
        assert_eq!(steps.item("defender", "score", QUALITY), Counts(-2));
    }
}

#[test]
fn kinds_of_ground_can_be_reclassed() {
    let settings = changed(|Settings { terrain, .. }| {
        (terrain.brush, terrain.fields, terrain.dunes) = (Going::Difficult, Going::Open, Going::Rough);
    });
    for (troop, ground, expected) in [
        (Cuirassiers, Brush, Counts(-3)),
        (Cuirassiers, Fields, Absent),
        (Cuirassiers, Dunes, Counts(-2)),
        (Elephants, Brush, Absent),
    ] {
        let steps = charge(unit(troop).terrain(ground), Pikemen).explain_under(&settings);
        assert_eq!(steps.item("attacker", "factor", MOUNTED_TERRAIN), expected, "{troop} in {ground}");
    }
    let caught = charge(Pikemen, unit(LightInfantry).terrain(Fields)).roll_under(&settings, &[]);
    assert_eq!(losses(&caught), [0, 2]);
}

#[test]
fn unplayable_settings_list_every_fault() {
    let with = |after, range| {
        changed(|settings| (settings.disordered_after, settings.bow_range) = (after, Distance::whole(range)))
    };
    for settings in [Settings::default(), with(1, 1), with(4, 12)] {
        assert_eq!(settings.validate(), Ok(()));
    }
    for settings in [with(0, 0), with(5, 13)] {
        let faults = settings.validate().unwrap_err();
        assert_eq!(
            faults.iter().map(|fault| &fault.field).collect::<Vec<_>>(),
            ["disordered_after", "bow_range"]
        );
    }
}

#[test]
fn fight_that_nobody_can_win_ends_with_no_rout() {
    // Every elite die counts as 1.
    let settings = changed(|settings| settings.quality.elite = [0, -1, -2, -3, -4, -5]);
    let elite = || unit(Pikemen).quality(Elite);
    for (melee, loss) in [
        (charge(elite(), elite()), 0),
        // A lead of 1, which armour always takes away.
        (charge(elite().higher(true), elite().with(Armour)), 0),
        // Impact wins the first round by 1; both were already in disorder, so they are then level.
        (charge(elite().with(Impact).cohesion_lost(1), elite().cohesion_lost(1)), 1),
    ] {
        let fight = Fight::new(melee).check(&settings, &mut NoLog).unwrap();
        let end = fight.resolve(&mut Seeded::new(1), &mut NoLog);
        assert_eq!((end.attacker.loss, end.defender.loss), (0, loss));
        assert!(!end.attacker.routed && !end.defender.routed);
        assert_eq!(fight.odds().unwrap().certain(), Some(&end));
    }
}

#[test]
fn bow_with_an_empty_range_is_refused() {
    let faults = changed(|settings| settings.bow_range = Distance::ZERO).validate().unwrap_err();
    assert!(faults.iter().map(|fault| fault.field.as_str()).eq(["bow_range"]));
}

#[test]
fn competent_general_costs_four_whatever_the_others_cost() {
    let mut costs = Settings::default().general_costs;
    (costs.ordinary, costs.brilliant, costs.strategist) = (2, 6, 9);
    let generals = [General::Ordinary, General::Competent, General::Brilliant, General::Strategist];
    assert_eq!(generals.map(|general| costs.of(general)), [2, 4, 6, 9]);
}
