//! Ratings, ranges and hits.

use mitraille_core::Extras;
use mitraille_hex::{Doctrine, rule};

use crate::*;

/// The highest face with which one element hits.
fn rating(weapon: Weapon, target: &Target, distance: u16) -> usize {
    let fire = shot(Firer::new(1, weapon), target.clone(), distance);
    (1..=6).filter(|&face| resolve(&fire, &[face]).0.hits == 1).count()
}

#[test]
fn each_weapon_has_its_rating_at_each_range() {
    for (weapon, ratings, rule) in [
        (Weapon::Smoothbore, &[5, 3, 2][..], rule::BATTERY_TABLE),
        (Weapon::RifledMuzzleLoader, &[4, 3, 2, 1], rule::BATTERY_TABLE),
        (Weapon::RifledBreechLoader, &[4, 3, 3, 2], rule::BATTERY_TABLE),
        (Weapon::QuickFiring, &[4, 4, 4, 3], rule::BATTERY_TABLE),
        (Weapon::Carbine, &[2, 1], rule::SMALL_ARMS),
        (Weapon::Musket, &[3, 2], rule::SMALL_ARMS),
        (Weapon::Rifle, &[3, 2, 1], rule::SMALL_ARMS),
        (Weapon::BreechLoadingRifle, &[4, 3, 2], rule::SMALL_ARMS),
    ] {
        for (distance, &expected) in (1..).zip(ratings) {
            assert_eq!(rating(weapon, &Target::new(4), distance), expected, "{weapon:?} at {distance}");
        }
        let too_far = shot(Firer::new(1, weapon), Target::new(4), ratings.len() as u16 + 1);
        assert_eq!(forbidden(&too_far), Some(rule));
    }
}

#[test]
fn doctrine_and_cover_change_the_firers_rating() {
    let three = || Target::new(3);
    for (target, expected, rule) in [
        (three().doctrine(Doctrine::DenseColumns), 4, rule::DENSE_COLUMNS),
        (three().doctrine(Doctrine::Dispersed), 2, rule::DISPERSED),
        (three().battery(true), 2, rule::DISPERSED),
        (three().battery(true).doctrine(Doctrine::Line), 3, rule::FIRE_ROLL),
        (three().cover(true), 2, rule::COVER),
    ] {
        assert_eq!(rating(Weapon::Musket, &target, 1), expected, "{rule}");
        assert!(hit(0, target).1.count(rule) > 0, "{rule}");
    }
}

#[test]
fn untrained_unit_fires_with_d8s_and_never_hits_above_five() {
    let target = Target::new(4).doctrine(Doctrine::DenseColumns);
    let (outcome, used) =
        resolve(&shot(Firer::new(3, Weapon::Smoothbore).untrained(true), target, 1), &[5, 6, 8]);
    assert_eq!((outcome.hits, used.count(rule::UNTRAINED)), (1, 1));
}

#[test]
fn battery_that_is_also_called_dispersed_counts_it_once() {
    assert_eq!(rating(Weapon::Musket, &Target::new(3).battery(true).doctrine(Doctrine::Dispersed), 1), 2);
}

#[test]
fn rating_is_brought_down_to_five_only_after_every_modifier() {
    // 5 + 1 - 1: a cap on the way would leave 4.
    let guns = || Firer::new(1, Weapon::Smoothbore);
    let columns = || Target::new(4).doctrine(Doctrine::DenseColumns);
    for fire in [
        shot(guns(), columns().cover(true), 1),
        shot(guns().extra(Extras::default().with("smoke", -1)), columns(), 1),
    ] {
        assert_eq!(chance(&fire, |outcome| outcome.hits == 1), "5/6");
    }
}

#[test]
fn hit_from_the_rear_is_two_losses_and_still_one_hit() {
    let fire = shot(Firer::new(3, Weapon::Musket), Target::new(4), 1).from_rear(true);
    let told = |faces| {
        let (outcome, _) = resolve(&fire, faces);
        (outcome.hits, toll(outcome.target))
    };
    assert_eq!(
        [told(&[6, 6, 6]), told(&[3, 4, 6]), told(&[3, 3, 6])],
        [(0, (0, 0)), (1, (1, 1)), (2, (2, 2))]
    );
}

#[test]
fn each_element_rolls_its_own_die() {
    let volley =
        |untrained: bool| shot(Firer::new(2, Weapon::Musket).untrained(untrained), Target::new(4), 1);
    assert_eq!([0, 1, 2].map(|hits| chance(&volley(false), |end| end.hits == hits)), ["1/4", "1/2", "1/4"]);
    assert_eq!(chance(&volley(true), |end| end.hits == 2), "9/64");
}
