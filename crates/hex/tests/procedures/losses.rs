//! What losses do to a unit, and to its leader.

use mitraille_hex::{Assault, rule};

use crate::*;

#[test]
fn losses_alternate_between_an_element_and_a_retreat() {
    let tolls = [0, 1, 2, 3, 4, 5].map(|hits| toll(hit(hits, Target::new(4)).0));
    assert_eq!(tolls, [(0, 0), (1, 0), (1, 1), (2, 1), (2, 2), (3, 2)]);
}

#[test]
fn even_loss_costs_an_element_when_there_is_no_room() {
    assert_eq!(
        [0, 1, 2].map(|room| toll(hit(4, Target::new(5).retreat_room(room)).0)),
        [(4, 0), (3, 1), (2, 2)]
    );
}

#[test]
fn losses_stop_at_the_last_element() {
    let (fate, used) = hit(5, Target::new(2));
    assert_eq!((toll(fate), fate.destroyed, used.count(rule::ALTERNATE)), ((2, 0), true, 3));
}

#[test]
fn battery_takes_even_losses_only_from_guns_and_unless_stoic() {
    let battery = Target::new(3).battery(true);
    for (weapon, target, expected, rule) in [
        (Weapon::Musket, battery.clone(), (1, 0), rule::BATTERY_LOSSES),
        (Weapon::Smoothbore, battery.clone(), (1, 1), rule::COUNTER_BATTERY),
        (Weapon::Smoothbore, battery.stoic(true), (1, 0), rule::STOIC),
    ] {
        let (outcome, used) = resolve(&shot(Firer::new(2, weapon), target, 1), &[1, 1]);
        assert_eq!((toll(outcome.target), used.count(rule)), (expected, 1), "{rule}");
    }
}

#[test]
fn leader_risks_a_die_for_each_element_lost_in_an_assault() {
    let assault = Assault::new(Fighter::new(3, 3), Fighter::new(3, 3).leader(true));
    let killed =
        |risk: &[u8]| resolve(&assault, &[&[1, 1, 1, 6, 6, 6], risk].concat()).0.defender.leader_killed;
    assert_eq!([killed(&[5, 5]), killed(&[1, 6])], [false, true]);
    assert_eq!(resolve(&assault, &[6, 6, 6, 1, 6, 6]).1.count(rule::LEADER_RISK), 0);
}

#[test]
fn fire_kills_a_leader_only_with_his_unit() {
    assert_eq!(
        [3, 2].map(|elements| hit(3, Target::new(elements).leader(true)).0.leader_killed),
        [false, true]
    );
}

#[test]
fn guns_drive_back_other_troops_with_no_special_rule() {
    let (outcome, used) = resolve(&shot(Firer::new(2, Weapon::Smoothbore), Target::new(3), 1), &[1, 1]);
    assert_eq!((toll(outcome.target), used.count(rule::COUNTER_BATTERY)), ((1, 1), 0));
}

#[test]
fn losses_that_overshoot_the_last_element_still_destroy_the_unit() {
    // Five hits from the rear are ten losses, and it takes nine at most.
    for elements in 1..=5 {
        let fire = shot(Firer::new(5, Weapon::Musket), Target::new(elements).leader(true), 1).from_rear(true);
        let fate = resolve(&fire, &[1; 5]).0.target;
        assert_eq!((toll(fate), fate.destroyed, fate.leader_killed), ((elements, 0), true, true));
    }
}

#[test]
fn leader_of_a_unit_destroyed_in_an_assault_dies_with_no_roll() {
    let (outcome, used) = resolve(&Assault::new(pair(), Fighter::new(1, 3).leader(true)), &[1, 6, 6]);
    assert!(outcome.defender.leader_killed);
    assert_eq!([rule::SHARED_FATE, rule::LEADER_RISK].map(|rule| used.count(rule)), [1, 0]);
}
