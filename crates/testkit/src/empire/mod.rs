//! Situations and scenarios of the empire ruleset.
//!
//! Those named `unchecked` take any value that their types can hold, and are often invalid.
//! The others have no fault, though the rules may still refuse them.

mod scenarios;

use mitraille_core::{Distance, Extras, Set, Vocabulary};
use mitraille_empire::{Ability, Fighter, Fire, Formation, ManoeuvreTest, Morale, Order, Shock, Troop};
use proptest::prelude::{Just, Strategy, any};
use proptest::{array, bool, option, prop_oneof};

pub use self::scenarios::scenarios;
use crate::{extras, word, words};

/// A valid unit, with the usual figures for cohesion.
pub fn fighter() -> impl Strategy<Value = Fighter> {
    // Most of the finer rules are about infantry.
    let troop = prop_oneof![1 => Just(Troop::Infantry), 3 => word()];
    fighter_from(troop, (1..=9u8, 0..=2u8, 0..8u8, 0..=3u8), -3..=3i8).prop_map(mended)
}

/// A valid shot.
pub fn fire() -> impl Strategy<Value = Fire> {
    // Half units land on the edges of bands, and a volley carries only 2.
    let distance = prop_oneof![3 => 0..=4, 2 => 0..=8, 1 => 0..=30].prop_map(|halves| halves * 500);
    let target = fighter().prop_map(|target| target.extra(Extras::default()));
    fire_from(fighter(), target, 0..=3u8, distance)
}

/// A valid shock.
pub fn shock() -> impl Strategy<Value = Shock> {
    shock_from(fighter(), fighter())
}

/// A valid morale test.
pub fn morale() -> impl Strategy<Value = Morale> {
    morale_from(fighter())
}

/// A valid manoeuvre test.
pub fn manoeuvre() -> impl Strategy<Value = ManoeuvreTest> {
    manoeuvre_from(fighter())
}

/// Any unit. Most have valid figures, or no extreme modifier would reach the dice.
pub fn unchecked_fighter() -> impl Strategy<Value = Fighter> {
    let wild = || fighter_from(word(), (any_count(), any_count(), any_count(), any_count()), any::<i8>());
    prop_oneof![3 => wild().prop_map(mended), 1 => wild()]
}

/// Any shot.
pub fn unchecked_fire() -> impl Strategy<Value = Fire> {
    let target = (unchecked_fighter(), bool::weighted(0.9))
        .prop_map(|(target, is_bare)| if is_bare { target.extra(Extras::default()) } else { target });
    fire_from(unchecked_fighter(), target, any_count(), prop_oneof![3 => 0..=4000, 1 => 0..=i32::MAX])
}

/// Any shock.
pub fn unchecked_shock() -> impl Strategy<Value = Shock> {
    shock_from(unchecked_fighter(), unchecked_fighter())
}

/// Any morale test.
pub fn unchecked_morale() -> impl Strategy<Value = Morale> {
    morale_from(unchecked_fighter())
}

/// Any manoeuvre test.
pub fn unchecked_manoeuvre() -> impl Strategy<Value = ManoeuvreTest> {
    manoeuvre_from(unchecked_fighter())
}

fn any_count() -> impl Strategy<Value = u8> {
    prop_oneof![8 => 0..=3u8, 1 => any::<u8>(), 1 => Just(u8::MAX)]
}

/// The `figures` are its morale, its skirmish factor, its attritions and its supports.
fn fighter_from(
    troop: impl Strategy<Value = Troop>,
    figures: impl Strategy<Value = (u8, u8, u8, u8)>,
    extra: impl Strategy<Value = i8>,
) -> impl Strategy<Value = Fighter> {
    let profile = (troop, word(), word(), words(Ability::ALL.len()));
    // The first three formations are infantry's, and most units can take only their usual one.
    let formation = prop_oneof![
        16 => Just(None), 3 => Just(Some(Formation::Column)), 3 => Just(Some(Formation::Square)), 2 => option::of(word()),
    ];
    let position = (formation, word(), word(), word(), array::uniform4(bool::weighted(0.2)));
    (profile, figures, position, extras(2, extra)).prop_map(|(profile, figures, position, extra)| {
        let ((troop, status, class, abilities), (morale, skirmishers, attritions, supports)) =
            (profile, figures);
        let (formation, cover, defences, command, [disordered, in_building, in_rough, uphill]) = position;
        let mut fighter = Fighter::new(troop).status(status).class(class).abilities(abilities).extra(extra);
        fighter.formation = formation;
        fighter
            .morale(morale)
            .skirmishers(skirmishers)
            .attritions(attritions)
            .supports(supports)
            .cover(cover)
            .defences(defences)
            .uphill(uphill)
            .command(command)
            .disordered(disordered)
            .in_building(in_building)
            .in_rough(in_rough)
    })
}

/// `unit`, with each figure brought within what its troop type can have.
fn mended(mut unit: Fighter) -> Fighter {
    let is_foot = matches!(unit.troop, Troop::Infantry | Troop::Skirmishers);
    let usual_cohesion = match unit.troop {
        Troop::Infantry => 4,
        Troop::Cavalry | Troop::Cossacks => 3,
        _ => 2,
    };
    let is_allowed = |&own: &Ability| own != Ability::BattalionGuns || unit.troop == Troop::Infantry;
    unit.abilities = unit.abilities.iter().filter(is_allowed).collect::<Set<_>>();
    unit.attritions %= 2 * (usual_cohesion - u8::from(unit.abilities.has(Ability::Small)));
    unit.morale = unit.morale.clamp(1, 9);
    unit.skirmishers = if is_foot { unit.skirmishers.min(2) } else { 0 };
    unit.supports = unit.supports.min(3);
    unit.in_building &= is_foot;
    unit
}

fn fire_from(
    firer: impl Strategy<Value = Fighter>,
    target: impl Strategy<Value = Fighter>,
    supports: impl Strategy<Value = u8>,
    thousandths: impl Strategy<Value = i32>,
) -> impl Strategy<Value = Fire> {
    (firer, target, option::of(supports), bool::weighted(0.2), thousandths).prop_map(
        |(firer, target, supports, battalion_guns, thousandths)| {
            let fire = Fire::new(firer, target, Distance::from_thousandths(thousandths));
            fire.supports(supports.unwrap_or(0)).battalion_guns(battalion_guns)
        },
    )
}

fn shock_from(
    attacker: impl Strategy<Value = Fighter>,
    defender: impl Strategy<Value = Fighter>,
) -> impl Strategy<Value = Shock> {
    let order = prop_oneof![1 => Just(Order::Attack), 1 => Just(Order::Engage), 1 => word()];
    (attacker, defender, order, any::<bool>()).prop_map(|(attacker, defender, order, flank)| {
        Shock::new(attacker, defender).order(order).flank(flank)
    })
}

fn morale_from(unit: impl Strategy<Value = Fighter>) -> impl Strategy<Value = Morale> {
    (unit, any::<bool>()).prop_map(|(unit, attacking)| Morale::new(unit).attacking(attacking))
}

fn manoeuvre_from(unit: impl Strategy<Value = Fighter>) -> impl Strategy<Value = ManoeuvreTest> {
    (unit, word()).prop_map(|(unit, change)| ManoeuvreTest::new(unit, change))
}
