//! Activations, assaults and fire, away from any map.

use mitraille_core::{Distance, Extras};
use mitraille_hex::Experience::{Raw, Standard, Veteran};
use mitraille_hex::{Activation, Assault, Doctrine, Fighter, Fire, Firer, Target, Weapon, rule};

use crate::*;

fn pair() -> Fighter {
    Fighter::new(2, 3)
}

fn shot(firer: Firer, target: Target, distance: u16) -> Fire {
    Fire::new(firer, target, Distance::whole(distance))
}

/// The highest face with which one element hits.
fn rating(weapon: Weapon, target: &Target, distance: u16) -> usize {
    let fire = shot(Firer::new(1, weapon), target.clone(), distance);
    (1..=6).filter(|&face| resolve(&fire, &[face]).0.hits == 1).count()
}

/// What so many hits cost a target, and the rules that say so.
fn hit(hits: usize, target: Target) -> (Fate, RulesUsed) {
    let mut faces = [6; 5];
    faces[..hits].fill(1);
    let (outcome, used) = resolve(&shot(Firer::new(5, Weapon::Musket), target, 1), &faces);
    (outcome.target, used)
}

#[test]
fn unit_acts_at_or_under_its_modified_reactivity() {
    let three = || Activation::new(3);
    for (roll, needed, rule) in [
        (three(), 3, rule::TEST),
        (three().dense_columns(true), 4, rule::DENSE_COLUMNS),
        (three().leader(2), 5, rule::ATTACHED),
        (three().extra_units(2), 1, rule::GROUP),
        (three().extra_units(1).command_points(2), 4, rule::COMMAND_POINTS),
        (three().extra(Extras::default().with("fog", -1)), 2, rule::EXTRA),
    ] {
        let (outcome, used) = resolve(&roll, &[needed]);
        assert!(outcome.activated && used.count(rule) > 0, "{rule}");
        assert!(!resolve(&roll, &[needed + 1]).0.activated, "{rule}");
    }
}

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
fn lower_score_takes_the_difference() {
    let tolls = |faces| {
        let (outcome, _) = resolve(&Assault::new(pair(), pair()), faces);
        [outcome.attacker, outcome.defender].map(toll)
    };
    assert_eq!(tolls(&[3, 3, 3, 4]), [(0, 0), (1, 0)]);
    assert_eq!(tolls(&[4, 4, 3, 3]), [(1, 1), (0, 0)]);
}

#[test]
fn tie_costs_an_element_to_all_but_the_more_experienced() {
    for (attacker, defender, expected, rule) in [
        (Standard, Standard, [(1, 0), (1, 0)], rule::TIE),
        (Veteran, Veteran, [(1, 0), (1, 0)], rule::TIE),
        (Raw, Raw, [(1, 0), (1, 0)], rule::TIE),
        (Veteran, Standard, [(0, 0), (1, 0)], rule::VETERANS),
        (Raw, Standard, [(1, 0), (0, 0)], rule::VETERANS),
        (Veteran, Raw, [(0, 0), (1, 1)], rule::RAW),
        (Raw, Veteran, [(1, 1), (0, 0)], rule::RAW),
    ] {
        for faces in [[6; 4], [1; 4]] {
            let assault = Assault::new(pair().experience(attacker), pair().experience(defender));
            let (outcome, used) = resolve(&assault, &faces);
            assert_eq!([outcome.attacker, outcome.defender].map(toll), expected);
            assert!(used.count(rule) > 0, "{rule}");
        }
    }
}

#[test]
fn raw_unit_gives_way_to_veterans_even_if_stoic_or_pays_for_it() {
    let tie = |raw: Fighter| {
        toll(resolve(&Assault::new(pair().experience(Veteran), raw.experience(Raw)), &[6; 4]).0.defender)
    };
    assert_eq!([tie(pair().stoic(true)), tie(pair().retreat_room(0))], [(1, 1), (2, 0)]);
}

#[test]
fn rear_adds_two_but_a_six_still_fails() {
    let lone = |rating| Assault::new(Fighter::new(1, rating), pair()).from_rear(true);
    let wins = |assault: &Assault, face| resolve(assault, &[face, 6, 6]).0.attacker.elements_lost == 0;
    assert_eq!([4, 5].map(|face| wins(&lone(2), face)), [true, false]);
    assert_eq!([5, 6].map(|face| wins(&lone(4), face)), [true, false]);
    assert_eq!(resolve(&lone(4), &[6; 3]).1.count(rule::SIX_FAILS), 1);
    // 5 + 2 - 1 is still 5 or better: the cap comes last.
    assert!(wins(&lone(5).breakthrough(true), 5));
}

#[test]
fn supports_use_their_own_rating_and_take_no_losses() {
    let assault = Assault::new(pair(), pair()).from_rear(true).supported_by(2, 2).supported_by(1, 4);
    assert_eq!(toll(resolve(&assault, &[6, 6, 2, 3, 4, 6, 6]).0.defender), (1, 1));
    assert_eq!(toll(resolve(&assault, &[6, 6, 3, 3, 5, 1, 1]).0.attacker), (1, 1));
    assert_eq!(forbidden(&assault.supported_by(1, 1)), Some(rule::SUPPORT));
}

#[test]
fn supported_attacker_has_no_tactical_bonus() {
    let assault = Assault::new(pair(), pair()).tactical_bonus(true).supported_by(1, 3);
    assert_eq!(toll(resolve(&assault, &[1, 6, 1, 6, 6]).0.defender), (1, 1));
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
fn battery_has_three_elements_at_most_and_assault_one() {
    let battery = |elements, rating| Assault::new(pair(), Fighter::new(elements, rating).battery(true));
    assert_eq!(forbidden(&battery(3, 1)), None);
    assert_eq!([battery(4, 1), battery(3, 2)].each_ref().map(forbidden), [Some(rule::BATTERY_PROFILE); 2]);
    assert_eq!(
        forbidden(&shot(Firer::new(4, Weapon::Smoothbore), Target::new(4), 1)),
        Some(rule::BATTERY_PROFILE)
    );
}
