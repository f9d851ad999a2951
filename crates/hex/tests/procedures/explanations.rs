//! What a player is told: the rulings on the way, and the outcome.

use mitraille_core::Describe;
use mitraille_core::Language::{English, French};
use mitraille_hex::{Activation, Assault, rule};

use crate::*;

/// The outcome of these faces, in English and in French.
fn told(situation: &impl Situation<Settings = Settings>, faces: &[u8]) -> [String; 2] {
    let (outcome, _) = resolve(situation, faces);
    [English, French].map(|language| outcome.text(language))
}

#[test]
fn activation_is_told_as_passed_or_failed() {
    assert_eq!(told(&Activation::new(3), &[3]), ["activates", "s'active"]);
    assert_eq!(told(&Activation::new(3), &[4]), ["fails to activate", "manque son activation"]);
}

#[test]
fn fire_is_told_in_hits_and_in_what_they_cost() {
    let fire = shot(Firer::new(3, Weapon::Musket), Target::new(2).leader(true), 1);
    assert_eq!(told(&fire, &[6, 6, 6]), ["0 hits", "0 touche"]);
    assert_eq!(told(&fire, &[1, 6, 6]), ["1 hit, target loses 1 element", "1 touche, cible perd 1 élément"]);
    assert_eq!(told(&fire, &[1, 1, 6])[0], "2 hits, target loses 1 element, retreats 1 UD");
    assert_eq!(told(&fire, &[1, 1, 1])[0], "3 hits, target is wiped out, leader killed");
}

#[test]
fn assault_is_told_for_each_side_that_suffers() {
    let assault = Assault::new(pair(), pair());
    assert_eq!(told(&assault, &[1, 6, 6, 6])[0], "defender loses 1 element");
    assert_eq!(
        told(&assault, &[6; 4]),
        [
            "attacker loses 1 element; defender loses 1 element",
            "attaquant perd 1 élément ; défenseur perd 1 élément"
        ]
    );
}

#[test]
fn leader_at_risk_is_told_his_fate() {
    let assault = Assault::new(pair(), pair().leader(true)).check(&Settings::default(), &mut NoLog).unwrap();
    for (face, expected) in [(5, "defender: its leader lives"), (6, "defender: its leader is killed")] {
        let mut steps = Vec::new();
        assault.resolve(&mut Given::new(&[1, 6, 6, 6, face]), &mut steps);
        let last = steps.last().unwrap();
        assert_eq!((last.rule, last.text(English).as_str()), (rule::LEADER_RISK, expected));
    }
}

#[test]
fn counter_battery_fire_is_cited_only_where_it_matters() {
    let battery = || Target::new(3).battery(true);
    for (weapon, target, expected) in [
        (Weapon::Smoothbore, battery(), 1),
        (Weapon::Smoothbore, battery().stoic(true), 0),
        (Weapon::Musket, battery(), 0),
    ] {
        let (_, used) = resolve(&shot(Firer::new(1, weapon), target, 1), &[6]);
        assert_eq!(used.count(rule::COUNTER_BATTERY), expected, "{weapon}");
    }
}
