//! Kinds of unit and of weapon.

use mitraille_core::Vocabulary;
use mitraille_hex::{Assault, Troop, rule};

use crate::*;

#[test]
#[rustfmt::skip]
fn each_troop_has_its_arm_and_its_elements() {
    for (troop, is_infantry, is_battery, elements) in [
        (Troop::Infantry,      true,  false, 4),
        (Troop::ShockInfantry, true,  false, 4),
        (Troop::Cavalry,       false, false, 3),
        (Troop::Battery,       false, true,  3),
        (Troop::HorseBattery,  false, true,  3),
    ] {
        assert_eq!((troop.is_infantry(), troop.is_battery(), troop.elements()), (is_infantry, is_battery, elements), "{troop}");
    }
}

#[test]
fn four_weapons_are_guns() {
    use Weapon::{QuickFiring, RifledBreechLoader, RifledMuzzleLoader, Smoothbore};
    let guns: Vec<_> = Weapon::ALL.iter().copied().filter(|weapon| weapon.is_gun()).collect();
    assert_eq!(guns, [Smoothbore, RifledMuzzleLoader, RifledBreechLoader, QuickFiring]);
}

#[test]
fn battery_has_three_elements_at_most_and_assault_one() {
    let battery = |elements, rating| Assault::new(pair(), Fighter::new(elements, rating).battery(true));
    assert_eq!(forbidden(&battery(3, 1)), None);
    assert_eq!([battery(4, 1), battery(3, 2)].each_ref().map(forbidden), [Some(rule::BATTERY_PROFILE); 2]);
    assert_eq!(
        forbidden(&shot(Firer::new(4, Weapon::Smoothbore), Target::new(4), 1)),
        Some(rule::BATTERY_PROFILE)
    );
}
