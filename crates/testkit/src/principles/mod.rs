//! Situations and scenarios of the principles ruleset.
//!
//! Those named `unchecked` take any value that their types can hold, and are often invalid.
//! The others have no fault, though the rules may still refuse them.

mod scenarios;

use mitraille_core::{Distance, Extras};
use mitraille_principles::{Fighter, Fire, Formation, Initiative, Melee, Morale, Troop};
use proptest::prelude::{Just, Strategy, any};
use proptest::{array, bool, collection, option, prop_oneof};

pub use self::scenarios::scenarios;
use crate::{extras, word};

/// A valid unit.
pub fn fighter() -> impl Strategy<Value = Fighter> {
    fighter_from(1..=30u8, -3..=3i8).prop_map(mended)
}

/// A valid roll for initiative.
pub fn initiative() -> impl Strategy<Value = Initiative> {
    initiative_from(-3..=3i8)
}

/// A valid shot.
pub fn fire() -> impl Strategy<Value = Fire> {
    // Steps of 2.5 cm land on the edges of the ranges.
    let distance = prop_oneof![3 => 0..=3, 3 => 3..=7, 1 => 0..=20].prop_map(|steps| steps * 2500);
    let firers = prop_oneof![4 => collection::vec(fighter(), 1), 1 => collection::vec(fighter(), 2..=3)];
    fire_from(firers, fighter().prop_map(|target| target.extra(Extras::default())), distance)
}

/// A valid round of melee.
pub fn melee() -> impl Strategy<Value = Melee> {
    melee_from(fighter(), fighter())
}

/// A valid morale test.
pub fn morale() -> impl Strategy<Value = Morale> {
    morale_from(fighter(), 0..=6u8)
}

/// Any unit. Most have valid figures, or no extreme modifier would reach the dice.
pub fn unchecked_fighter() -> impl Strategy<Value = Fighter> {
    let wild = || fighter_from(prop_oneof![0..=31u8, any::<u8>()], any::<i8>());
    prop_oneof![3 => wild().prop_map(mended), 1 => wild()]
}

/// Any roll for initiative.
pub fn unchecked_initiative() -> impl Strategy<Value = Initiative> {
    initiative_from(any::<i8>())
}

/// Any shot.
pub fn unchecked_fire() -> impl Strategy<Value = Fire> {
    let firers = prop_oneof![
        6 => collection::vec(unchecked_fighter(), 0..=2),
        1 => (unchecked_fighter(), 11..=13usize).prop_map(|(firer, count)| vec![firer; count]),
    ];
    let target = (unchecked_fighter(), bool::weighted(0.9))
        .prop_map(|(target, is_bare)| if is_bare { target.extra(Extras::default()) } else { target });
    fire_from(firers, target, prop_oneof![3 => 0..=16_000, 1 => 0..=i32::MAX])
}

/// Any round of melee.
pub fn unchecked_melee() -> impl Strategy<Value = Melee> {
    melee_from(unchecked_fighter(), unchecked_fighter())
}

/// Any morale test.
pub fn unchecked_morale() -> impl Strategy<Value = Morale> {
    morale_from(unchecked_fighter(), any::<u8>())
}

fn fighter_from(
    strength: impl Strategy<Value = u8>,
    extra: impl Strategy<Value = i8>,
) -> impl Strategy<Value = Fighter> {
    // The finer rules are about infantry, and most other units can take only their usual formation.
    let infantry = [Formation::Column, Formation::MarchColumn, Formation::Square].map(Some).to_vec();
    let kind = prop_oneof![
        3 => (Just(Troop::Infantry), proptest::sample::select(infantry)),
        6 => (word(), Just(None)),
        1 => (word(), option::of(word())),
    ];
    (
        kind,
        strength,
        (word(), option::weighted(0.3, word())),
        array::uniform7(bool::weighted(0.3)),
        extras(2, extra),
    )
        .prop_map(|((troop, formation), strength, (footing, cover), facts, extra)| {
            let [skirmishers, shaken, divisional_square, general, charging, attack_order, uphill] = facts;
            let mut fighter = Fighter::new(troop, strength).terrain(footing).extra(extra);
            fighter.formation = formation;
            fighter
                .skirmishers(skirmishers)
                .shaken(shaken)
                .divisional_square(divisional_square)
                .general(general)
                .charging(charging)
                .attack_order(attack_order)
                .cover(cover.unwrap_or_default())
                .uphill(uphill)
        })
}

/// `unit`, with only what its troop type can have.
fn mended(mut unit: Fighter) -> Fighter {
    unit.strength = unit.strength.clamp(1, 30);
    unit.skirmishers &= !matches!(unit.troop, Troop::Cavalry | Troop::Artillery);
    unit.divisional_square &=
        unit.formation.is_none() && matches!(unit.troop, Troop::Infantry | Troop::Artillery);
    unit
}

fn initiative_from(extra: impl Strategy<Value = i8>) -> impl Strategy<Value = Initiative> {
    (word(), extras(2, extra)).prop_map(|(quality, extra)| Initiative::new(quality).extra(extra))
}

fn fire_from(
    firers: impl Strategy<Value = Vec<Fighter>>,
    target: impl Strategy<Value = Fighter>,
    thousandths: impl Strategy<Value = i32>,
) -> impl Strategy<Value = Fire> {
    (firers, target, thousandths).prop_map(|(firers, target, thousandths)| {
        Fire::new(firers, target, Distance::from_thousandths(thousandths))
    })
}

fn melee_from(
    attacker: impl Strategy<Value = Fighter>,
    defender: impl Strategy<Value = Fighter>,
) -> impl Strategy<Value = Melee> {
    (attacker, defender, any::<bool>())
        .prop_map(|(attacker, defender, flank)| Melee::new(attacker, defender).flank(flank))
}

fn morale_from(
    unit: impl Strategy<Value = Fighter>,
    beaten_by: impl Strategy<Value = u8>,
) -> impl Strategy<Value = Morale> {
    (unit, any::<[bool; 2]>(), option::of(beaten_by)).prop_map(|(unit, [charged, in_contact], beaten_by)| {
        Morale::new(unit).charged(charged).in_contact(in_contact).beaten_by(beaten_by.unwrap_or(0))
    })
}
