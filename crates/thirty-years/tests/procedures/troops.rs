//! The troop table, armour, quality and cohesion.

use mitraille_core::Vocabulary;
use mitraille_thirty_years::Ability::{Armour, HeavyArmour};
use mitraille_thirty_years::Category::*;
use mitraille_thirty_years::Quality::{Elite, Mediocre, Ordinary};
use mitraille_thirty_years::Troop::*;
use mitraille_thirty_years::rule::*;
use mitraille_thirty_years::{Category, Footing, Shooter, Target, Troop};

use super::play::{Shown::*, *};

/// One opponent for each column of basic factors.
#[rustfmt::skip]
const FOES: [Troop; 12] = [
    LightInfantry, Musketeers, MediumSwordsmen, Pikemen, Levy, WarWagon,
    MediumArtillery, LightHorse, MediumCavalry, Cuirassiers, Elephants, ScythedChariots,
];

/// Category, protection, cohesion, and basic factor against a foe in rough going.
#[rustfmt::skip]
const TABLE: [(Troop, Category, i32, u8, [i32; 12]); 22] = [
    //                            LI LMI MI HI levy WWg Art LH Cv Cu El SCh
    (LightInfantry,   Li,  1, 2, [0, 0,  0, 0, 0,   0,  0,  0, 0, 0, 0, 0]),
    (Archers,         Lmi, 0, 3, [1, 0,  0, 0, 0,   0,  0,  1, 0, 0, 0, 0]),
    (Crossbowmen,     Lmi, 0, 3, [1, 0,  0, 0, 0,   0,  0,  1, 0, 0, 0, 0]),
    (Arquebusiers,    Lmi, 0, 3, [1, 0,  0, 0, 0,   0,  0,  1, 0, 0, 0, 0]),
    (Musketeers,      Lmi, 0, 3, [1, 0,  0, 0, 0,   0,  0,  1, 0, 0, 0, 0]),
    (MediumSwordsmen, Mi,  1, 3, [1, 1,  1, 1, 1,   1,  1,  1, 0, 0, 0, 0]),
    (MediumSpearmen,  Mi,  1, 3, [1, 1,  1, 1, 1,   1,  1,  1, 0, 0, 0, 0]),
    (HeavySwordsmen,  Hi,  1, 4, [1, 1,  1, 1, 1,   1,  1,  2, 1, 1, 1, 1]),
    (HeavySpearmen,   Hi,  1, 4, [1, 1,  1, 1, 1,   1,  1,  2, 1, 1, 1, 1]),
    (Pikemen,         Hi,  1, 4, [2, 2,  2, 2, 2,   2,  2,  2, 2, 2, 2, 2]),
    (Levy,            Hi,  0, 3, [0, 0,  0, 0, 0,   0,  0,  0, 0, 0, 0, 0]),
    (WarWagon,        Wwg, 2, 4, [1, 0,  0, 0, 0,   0,  0,  2, 1, 1, 0, 1]),
    (LightArtillery,  Art, 0, 2, [0, 0,  0, 0, 0,   0,  0,  0, 0, 0, 0, 0]),
    (MediumArtillery, Art, 0, 2, [0, 0,  0, 0, 0,   0,  0,  0, 0, 0, 0, 0]),
    (HeavyArtillery,  Art, 0, 2, [0, 0,  0, 0, 0,   0,  0,  0, 0, 0, 0, 0]),
    (LightHorse,      Lh,  1, 2, [0, 0,  0, 0, 0,   0,  0,  0, 0, 0, 0, 0]),
    (LightCamelry,    Lh,  1, 2, [0, 0,  0, 0, 0,   0,  0,  0, 0, 0, 0, 0]),
    (MediumCavalry,   Cv,  0, 3, [0, 1,  1, 0, 1,   0,  0,  1, 1, 1, 0, 0]),
    (HeavyCavalry,    Cv,  1, 3, [0, 1,  1, 0, 1,   0,  0,  2, 2, 2, 0, 0]),
    (Cuirassiers,     Cu,  2, 3, [0, 1,  1, 0, 1,   0,  0,  2, 2, 2, 0, 0]),
    (Elephants,       El,  0, 3, [1, 1,  1, 1, 1,   1,  1,  1, 1, 1, 1, 1]),
    (ScythedChariots, Sch, 0, 1, [0, 0,  0, 0, 0,   0,  0,  0, 0, 0, 0, 0]),
];

fn protection(target: impl Unit<Target>) -> i32 {
    shot(Archers, target, 2.0).checked().factors()[1]
}

#[test]
fn every_troop_has_its_category_protection_and_cohesion() {
    assert_eq!(TABLE.map(|row| row.0), Troop::ALL);
    for (troop, category, shielding, cohesion, _) in TABLE {
        let found = (troop.category(), protection(troop), troop.cohesion());
        assert_eq!(found, (category, shielding, cohesion), "{troop}");
    }
}

#[test]
fn categories_are_mounted_or_foot_and_two_are_light() {
    for category in Category::ALL {
        assert_eq!(category.is_mounted(), [Lh, Cv, Cu, El, Sch].contains(category), "{category}");
        assert_eq!(category.is_light(), [Li, Lh].contains(category), "{category}");
    }
}

#[test]
fn basic_factor_depends_on_the_opponent() {
    let rough = |troop| unit(troop).terrain(Footing::Rough);
    for (troop, category, .., factors) in TABLE {
        for (foe, factor) in FOES.into_iter().zip(factors) {
            let expected = match (factor, foe, category) {
                (0, ..) => Absent,
                (_, ScythedChariots, Hi) => CancelledBy(SCYTHES),
                _ => Counts(factor),
            };
            assert_eq!(attack(TROOP_TABLE, rough(troop), rough(foe)), expected, "{troop} against {foe}");
            assert_eq!(defence(TROOP_TABLE, rough(troop), rough(foe)), expected, "{troop} against {foe}");
        }
    }
}

#[test]
fn heavy_foot_and_light_horse_do_better_against_a_foe_in_the_open() {
    for (troop, foe, factor) in [
        (HeavySwordsmen, Archers, 2),
        (HeavySpearmen, Musketeers, 2),
        (HeavySwordsmen, MediumSpearmen, 1),
        (LightHorse, LightInfantry, 1),
        (LightCamelry, LightInfantry, 1),
    ] {
        let from_the_rough = unit(troop).terrain(Footing::Rough);
        assert_eq!(attack(TROOP_TABLE, from_the_rough, foe), Counts(factor), "{troop} against {foe}");
    }
}

#[test]
fn only_the_heaviest_armour_adds_to_protection() {
    for (target, armour, total) in [
        (Target::new(Pikemen), Absent, 1),
        (Target::new(Pikemen).with(Armour), Counts(1), 2),
        (Target::new(Pikemen).with(HeavyArmour), Counts(2), 3),
        (Target::new(Musketeers).with(Armour).with(HeavyArmour), Counts(2), 2),
        (Target::new(HeavyCavalry).with(Armour), Counts(1), 1),
        (Target::new(HeavyCavalry).with(HeavyArmour), Counts(2), 2),
        (Target::new(Cuirassiers).with(Armour), Counts(2), 2),
    ] {
        let steps = shot(Archers, target.clone(), 2.0).explain();
        assert_eq!(steps.item("target", "protection", ARMOUR_WORN), armour, "{target:?}");
        assert_eq!(protection(target), total);
    }
}

#[test]
fn elite_lifts_low_dice_and_mediocre_lowers_high_ones() {
    let (up, down) = (Counts(1), Counts(-1));
    for (quality, changes) in [
        (Elite, [up, up, up, Absent, Absent, Absent]),
        (Ordinary, [Absent; 6]),
        (Mediocre, [Absent, Absent, Absent, down, down, down]),
    ] {
        let melee = charge(unit(Pikemen).quality(quality), unit(Pikemen).quality(quality));
        let volley = shot(Shooter::new(Archers).quality(quality), Target::new(Pikemen).quality(quality), 2.0);
        for (face, change) in (1..=6).zip(changes) {
            let (melee, volley) = (melee.roll(&[face; 2]).1, volley.roll(&[face; 2]).1);
            for (steps, who) in
                [(&melee, "attacker"), (&melee, "defender"), (&volley, "shooter"), (&volley, "target")]
            {
                assert_eq!(steps.item(who, "score", QUALITY), change, "{quality} {who} rolls {face}");
            }
        }
    }
}

#[test]
fn quality_turns_a_draw_into_a_win() {
    assert_eq!(losses(&charge(unit(Pikemen).quality(Elite), Pikemen).roll(&[3, 3])), [0, 1]);
    assert_eq!(losses(&charge(unit(Pikemen).quality(Mediocre), Pikemen).roll(&[4, 4])), [1, 0]);
}

#[test]
fn levy_is_mediocre_whatever_it_is_given() {
    for quality in [Ordinary, Elite] {
        let melee = charge(unit(Levy).quality(quality), Musketeers);
        assert!(melee.explain().cites("attacker", LEVY));
        assert!(!melee.explain().cites("defender", LEVY));
        assert_eq!(melee.roll(&[1, 1]).1.item("attacker", "score", QUALITY), Absent);
        assert_eq!(melee.roll(&[6, 1]).1.item("attacker", "score", QUALITY), Counts(-1));
    }
    assert_eq!(shot(Archers, Levy, 2.0).roll(&[4, 4]).0.target.loss, 1);
}

#[test]
fn first_loss_brings_disorder() {
    let (_, steps) = charge(Pikemen, Pikemen).roll(&[2, 1]);
    assert!(steps.cites("defender", DISORDERED));
    assert!(!steps.cites("attacker", DISORDERED));
}

#[test]
fn unit_routs_with_its_last_cohesion() {
    for (troop, _, _, cohesion, _) in TABLE {
        for lost in 0..cohesion {
            let (outcome, steps) =
                shot(HeavyArtillery, Target::new(troop).cohesion_lost(lost), 5.0).roll(&[6, 1]);
            let routs = lost + 1 == cohesion;
            assert_eq!(
                (outcome.target.routed, steps.cites("target", ROUT)),
                (routs, routs),
                "{troop}, {lost}"
            );
        }
    }
}
