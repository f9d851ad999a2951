//! Situations that make no sense, and what a file may leave out.

use mitraille_core::Objection;
use mitraille_hex::{Activation, Assault, Hex};
use serde_json::{from_value, json};

use crate::*;

/// The field at fault, if one is.
fn fault(situation: impl Situation<Settings = Settings>) -> Option<String> {
    situation.check(&Settings::default(), &mut NoLog).err().map(|objection| match objection {
        Objection::Invalid(fault) => fault.field,
        Objection::Refused(refusal) => panic!("refused, not invalid: {refusal}"),
    })
}

/// Checks that `field` takes the values from `least` to `most`, and none just outside.
#[track_caller]
fn bounded<S: Situation<Settings = Settings>>(
    field: &str,
    [least, most]: [u8; 2],
    situation: impl Fn(u8) -> S,
) {
    let faults = [least.wrapping_sub(1), least, most, most + 1].map(|value| fault(situation(value)));
    assert_eq!(faults.each_ref().map(Option::as_deref), [Some(field), None, None, Some(field)]);
}

#[test]
fn each_figure_has_bounds_and_its_fault_names_it() {
    let muskets = |elements| Firer::new(elements, Weapon::Musket);
    let supported = || Assault::new(pair(), pair()).supported_by(1, 1);
    bounded("reactivity", [1, 6], Activation::new);
    bounded("leader", [0, 3], |rating| Activation::new(3).leader(rating));
    bounded("firer.elements", [1, 5], |count| shot(muskets(count), Target::new(4), 1));
    bounded("target.elements", [1, 5], |count| shot(muskets(4), Target::new(count), 1));
    bounded("attacker.elements", [1, 5], |count| Assault::new(Fighter::new(count, 3), pair()));
    bounded("defender.assault", [1, 5], |rating| Assault::new(pair(), Fighter::new(2, rating)));
    bounded("supports[1].elements", [1, 5], |count| supported().supported_by(count, 3));
    bounded("supports[1].assault", [1, 5], |rating| supported().supported_by(2, rating));
}

#[test]
fn only_a_battery_may_leave_out_its_assault_rating() {
    let against = |battery: bool| {
        Assault::new(pair(), from_value(json!({ "elements": 3, "battery": battery })).unwrap())
    };
    assert_eq!(total(&against(true), &Settings::default(), "defender", "rating"), 1);
    assert_eq!(fault(against(false)).unwrap(), "defender");
}

#[test]
fn ruleset_offers_three_procedures_and_a_battle() {
    assert_eq!(crate::parts::parts_of::<Hex>(), ["activation", "assault", "fire", "battle"]);
}
