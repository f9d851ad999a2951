//! Dice, ratings and ties in an assault.

use mitraille_hex::Experience::{Raw, Standard, Veteran};
use mitraille_hex::{Assault, rule};

use crate::*;

/// How many dice `who` rolls, and at what rating.
fn rolls(assault: &Assault, who: &str) -> [i32; 2] {
    ["dice", "rating"].map(|quantity| total(assault, &Settings::default(), who, quantity))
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
fn raw_unit_that_a_tie_destroys_loses_no_more() {
    let assault = Assault::new(pair().experience(Veteran), Fighter::new(1, 3).experience(Raw));
    let fate = resolve(&assault, &[6; 3]).0.defender;
    assert_eq!((toll(fate), fate.destroyed), ((1, 0), true));
}

#[test]
fn each_modifier_counts_once_and_for_one_side() {
    let even = || Assault::new(pair(), pair());
    for (assault, attacker, defender) in [
        (even(), [2, 3], [2, 3]),
        (even().tactical_bonus(true), [3, 3], [2, 3]),
        (even().from_rear(true), [2, 5], [2, 3]),
        (even().breakthrough(true), [2, 2], [2, 3]),
        (even().defences(true), [2, 3], [3, 3]),
        (even().counter_charge(true), [2, 3], [2, 4]),
    ] {
        assert_eq!(
            ["attacker", "defender"].map(|who| rolls(&assault, who)),
            [attacker, defender],
            "{assault:?}"
        );
    }
}

#[test]
fn counter_charge_leaves_the_defences_unless_the_rear_prevents_it() {
    let sally = || Assault::new(pair(), pair()).defences(true).counter_charge(true);
    assert_eq!(rolls(&sally(), "defender"), [2, 4]);
    assert_eq!(rolls(&sally().from_rear(true), "defender"), [3, 3]);
}

#[test]
fn last_elements_destroy_each_other_on_any_tie() {
    // They score in 2 throws of 3 and in 1 of 2: both do in 1 of 3, and neither in 1 of 6.
    let assault = Assault::new(Fighter::new(1, 4), Fighter::new(1, 3));
    let destroyed =
        |who: [bool; 2]| chance(&assault, |end| [end.attacker.destroyed, end.defender.destroyed] == who);
    assert_eq!([[true, true], [false, true], [true, false]].map(destroyed), ["1/2", "1/3", "1/6"]);
}

#[test]
fn every_assault_costs_an_element_so_that_no_fight_lasts_for_ever() {
    // Stoic, and with the most to gain from a tie.
    for (attacker, defender) in [(Standard, Standard), (Veteran, Veteran), (Veteran, Raw), (Raw, Standard)] {
        let [attacker, defender] =
            [attacker, defender].map(|experience| pair().stoic(true).experience(experience));
        let bloodless = chance(&Assault::new(attacker, defender), |end| {
            end.attacker.elements_lost + end.defender.elements_lost == 0
        });
        assert_eq!(bloodless, "0");
    }
}
