//! The examples that the optional rules give of themselves.

use mitraille_hex::{Activation, Assault, Fighter, rule};

use crate::*;

#[test]
fn reactivity_four_takes_three_others_along() {
    assert_eq!(forbidden(&Activation::new(4).extra_units(3)), None);
    assert_eq!(forbidden(&Activation::new(4).extra_units(4)), Some(rule::GROUP_LIMIT));
    assert_eq!(forbidden(&Activation::new(4).extra_units(4).command_points(3)), Some(rule::GROUP_LIMIT));
}

#[test]
fn reactivity_three_always_obeys_an_exceptional_leader() {
    assert!(resolve(&Activation::new(3).leader(3), &[6]).0.activated);
    assert!(!resolve(&Activation::new(3).leader(2), &[6]).0.activated);
}

#[test]
fn reactivity_two_takes_four_others_along_with_an_exceptional_leader() {
    assert_eq!(forbidden(&Activation::new(2).leader(3).extra_units(4)), None);
    assert_eq!(forbidden(&Activation::new(2).leader(3).extra_units(5)), Some(rule::GROUP_LIMIT));
}

#[test]
fn three_elements_roll_four_dice_with_a_tactical_bonus() {
    let assault = Assault::new(Fighter::new(3, 3), Fighter::new(4, 3)).tactical_bonus(true);
    assert_eq!(toll(resolve(&assault, &[1, 1, 1, 1, 6, 6, 6, 6]).0.defender), (2, 2));
}

/// What a margin costs a defender of 3 elements.
fn beaten_by(margin: usize, defender: &Fighter) -> Fate {
    let mut faces = [6; 8];
    faces[..margin].fill(1);
    resolve(&Assault::new(Fighter::new(5, 3), defender.clone()), &faces).0.defender
}

#[test]
fn battery_needs_a_margin_of_three_to_lose_two_elements() {
    let battery = Fighter::new(3, 1).battery(true).retreat_room(0);
    assert_eq!([2, 3].map(|margin| toll(beaten_by(margin, &battery))), [(1, 0), (2, 0)]);
}

#[test]
fn stoic_unit_of_three_elements_needs_a_margin_of_five() {
    let stoic = Fighter::new(3, 3).stoic(true).retreat_room(0);
    assert_eq!(toll(beaten_by(4, &stoic)), (2, 0));
    assert!(beaten_by(5, &stoic).destroyed);
}
