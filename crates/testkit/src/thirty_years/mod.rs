//! Situations and scenarios of the Thirty Years' War.
//!
//! Those named `unchecked` take any value that their types can hold, and are often invalid.

mod scenarios;

use mitraille_core::{Distance, Set, Vocabulary};
use mitraille_thirty_years::{Ability, Category, Fight, Fighter, Melee, Shooter, Shooting, Target, Troop};
use proptest::prelude::{Just, Strategy, any};
use proptest::{array, bool, option, prop_oneof};

pub use self::scenarios::{scenarios, scenarios_with_squadrons};
use crate::{extras, word, words};

/// A valid side of a melee.
pub fn fighter() -> impl Strategy<Value = Fighter> {
    fighter_from(unit(), 0..=3u8, -3..=3i8)
}

/// A valid round of melee.
pub fn melee() -> impl Strategy<Value = Melee> {
    melee_from(fighter(), fighter())
}

/// A valid fight.
pub fn fight() -> impl Strategy<Value = Fight> {
    melee().prop_map(Fight::new)
}

/// A valid shot. The rules may still refuse it, for its weapon or its range.
pub fn shooting() -> impl Strategy<Value = Shooting> {
    // Half units land on the edges of bands, and most weapons reach no further than 2.
    let distance = prop_oneof![3 => 0..=4, 1 => 0..=26].prop_map(|halves| halves * 500);
    shooting_from(unit, 0..=4u8, -3..=3i8, distance)
}

/// Any side of a melee.
pub fn unchecked_fighter() -> impl Strategy<Value = Fighter> {
    fighter_from(unchecked_unit(), any_count(), any::<i8>())
}

/// Any round of melee.
pub fn unchecked_melee() -> impl Strategy<Value = Melee> {
    melee_from(unchecked_fighter(), unchecked_fighter())
}

/// Any fight.
pub fn unchecked_fight() -> impl Strategy<Value = Fight> {
    unchecked_melee().prop_map(Fight::new)
}

/// Any shot.
pub fn unchecked_shooting() -> impl Strategy<Value = Shooting> {
    shooting_from(unchecked_unit, any_count(), any::<i8>(), prop_oneof![3 => 0..=4000, 1 => 0..=i32::MAX])
}

/// A troop, its abilities, and the cohesion that it has lost.
type Unit = (Troop, Set<Ability>, u8);

fn unit() -> impl Strategy<Value = Unit> {
    (word::<Troop>(), words(3), 0..4u8).prop_map(|(troop, abilities, lost)| {
        let is_allowed = |&ability: &Ability| ability != Ability::Camel || troop.category() == Category::Cv;
        (troop, abilities.iter().filter(is_allowed).collect(), lost % troop.cohesion())
    })
}

/// Mostly valid, or nearly every case would stop at the first fault, and no extreme would reach the dice.
fn unchecked_unit() -> impl Strategy<Value = Unit> {
    prop_oneof![3 => unit(), 1 => (word(), words(Ability::ALL.len()), any_count())]
}

fn any_count() -> impl Strategy<Value = u8> + Clone {
    prop_oneof![8 => 0..=3u8, 1 => any::<u8>(), 1 => Just(u8::MAX)]
}

fn fighter_from(
    unit: impl Strategy<Value = Unit>,
    overlaps: impl Strategy<Value = u8>,
    extra: impl Strategy<Value = i8>,
) -> impl Strategy<Value = Fighter> {
    let position = (usually_default(), usually_default(), usually_default(), overlaps);
    (unit, word(), position, array::uniform5(bool::weighted(0.25)), extras(2, extra)).prop_map(
        |((troop, abilities, lost), quality, (terrain, obstacle, attacked, overlaps), flags, extra)| {
            let [combined_arms, higher, general, near_camels, near_elephants] = flags;
            Fighter::new(troop)
                .abilities(abilities)
                .quality(quality)
                .cohesion_lost(lost)
                .terrain(terrain)
                .obstacle(obstacle)
                .attacked(attacked)
                .overlaps(overlaps)
                .combined_arms(combined_arms)
                .higher(higher)
                .general(general)
                .near_camels(near_camels)
                .near_elephants(near_elephants)
                .extra(extra)
        },
    )
}

/// The finer rules only show in a plain frontal clash, which an even choice would seldom give.
fn usually_default<W: Vocabulary + Default + std::fmt::Debug>() -> impl Strategy<Value = W> {
    option::of(word()).prop_map(Option::unwrap_or_default)
}

fn melee_from(
    attacker: impl Strategy<Value = Fighter>,
    defender: impl Strategy<Value = Fighter>,
) -> impl Strategy<Value = Melee> {
    (attacker, defender, usually_default())
        .prop_map(|(attacker, defender, round)| Melee::new(attacker, defender).round(round))
}

fn shooting_from<Units: Strategy<Value = Unit>>(
    unit: fn() -> Units,
    supports: impl Strategy<Value = u8> + Clone,
    extra: impl Strategy<Value = i8> + Clone,
    thousandths: impl Strategy<Value = i32>,
) -> impl Strategy<Value = Shooting> {
    let shooter = (unit(), word(), option::of(word()), array::uniform2(supports), extras(2, extra.clone()));
    let shooter =
        shooter.prop_map(|((troop, abilities, lost), quality, weapon, [supports, light], extra)| {
            let mut shooter = Shooter::new(troop).abilities(abilities).quality(quality).cohesion_lost(lost);
            shooter.weapon = weapon;
            shooter.supports(supports).light_supports(light).extra(extra)
        });
    let target = (unit(), word(), any::<bool>(), extras(2, extra));
    let target = target.prop_map(|((troop, abilities, lost), quality, cover, extra)| {
        Target::new(troop).abilities(abilities).quality(quality).cohesion_lost(lost).cover(cover).extra(extra)
    });
    (shooter, target, thousandths.prop_map(Distance::from_thousandths))
        .prop_map(|(shooter, target, distance)| Shooting::new(shooter, target, distance))
}
