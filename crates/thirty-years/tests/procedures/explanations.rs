//! What a player is told: the rulings on the way, and the outcome.

use mitraille_core::Language::{English, French};
use mitraille_core::{Describe, Detail, Objection, Rule};
use mitraille_thirty_years::Ability::Armour;
use mitraille_thirty_years::Quality::{Elite, Mediocre, Ordinary};
use mitraille_thirty_years::Troop::*;
use mitraille_thirty_years::rule::*;
use mitraille_thirty_years::{Fight, Target};

use super::play::{Shown::*, *};

/// What is ruled under `rule`, as these faces are rolled.
fn rulings(situation: &impl Play, faces: &[u8], rule: Rule) -> Vec<String> {
    let steps = situation.roll(faces).1.0.into_iter();
    let rulings = steps.filter(|step| step.rule == rule && matches!(step.detail, Detail::Ruling { .. }));
    rulings.map(|step| step.text(English)).collect()
}

/// The outcome of these faces, in English and in French.
fn told(situation: &impl Play, faces: &[u8]) -> [String; 2] {
    let (outcome, _) = situation.roll(faces);
    [English, French].map(|language| outcome.text(language))
}

#[test]
fn only_equal_scores_are_called_equal() {
    let melee = charge(Pikemen, Pikemen);
    assert_eq!(rulings(&melee, &[3, 3], MELEE_ROLL), ["attacker: the scores are equal: a draw"]);
    assert_eq!(rulings(&melee, &[4, 3], MELEE_ROLL), [""; 0]);
}

#[test]
fn draw_shows_no_margin_and_a_margin_of_nothing_shows_no_loss() {
    let totals = |faces| {
        let steps = charge(Pikemen, unit(Pikemen).with(Armour)).roll(faces).1.0;
        let totals = steps.into_iter().filter_map(|step| match step.detail {
            Detail::Total { quantity, total, .. } if ["margin", "loss"].contains(&quantity.id()) => {
                Some((quantity.id(), total))
            }
            _ => None,
        });
        totals.collect::<Vec<_>>()
    };
    assert_eq!(totals(&[3, 3]), []);
    assert_eq!(totals(&[4, 3]), [("margin", 0)]);
    assert_eq!(totals(&[5, 3]), [("margin", 1), ("loss", 1)]);
}

#[test]
fn quality_is_announced_unless_it_is_ordinary() {
    let announced =
        |quality| charge(unit(Pikemen).quality(quality), Pikemen).explain().prospect("attacker", QUALITY);
    assert_eq!([Mediocre, Ordinary, Elite].map(announced), [Ready, Absent, Ready]);
}

#[test]
fn levy_that_is_given_as_mediocre_needs_no_ruling() {
    assert!(!charge(unit(Levy).quality(Mediocre), Pikemen).explain().cites("attacker", LEVY));
}

#[test]
fn shot_is_ruled_on_by_its_two_scores() {
    let ruling = |face| rulings(&shot(Musketeers, Pikemen, 3.0), &[face, 3], SHOOTING_ROLL);
    assert_eq!(
        [3, 4, 5].map(ruling),
        [
            ["target: 3 does not beat 4: no effect"],
            ["target: 4 does not beat 4: no effect"],
            ["target: 5 beats 4: it loses 1 cohesion"],
        ]
    );
}

#[test]
fn refusal_says_when_the_range_is_a_house_rule() {
    let refusal = |troop| match shot(troop, Pikemen, 5.0).objection() {
        Some(Objection::Refused(refusal)) => refusal.text(English),
        other => panic!("{other:?} is no refusal"),
    };
    let [musketeers, archers] = [Musketeers, Archers].map(refusal);
    assert!(musketeers.contains("the range is 4 UD") && !musketeers.contains("house"), "{musketeers}");
    assert!(archers.contains("the range is 4 UD by the settings"), "{archers}");
}

#[test]
fn shot_is_told_as_what_it_cost() {
    let at = |lost| shot(Musketeers, Target::new(Pikemen).cohesion_lost(lost), 3.0);
    assert_eq!(told(&at(0), &[1, 1]), ["no effect", "sans effet"]);
    assert_eq!(told(&at(0), &[6, 1]), ["target loses 1", "la cible perd 1"]);
    assert_eq!(told(&at(3), &[6, 1]), ["target loses 1 and routs", "la cible perd 1 et part en déroute"]);
}

#[test]
fn melee_is_told_for_each_side_that_suffers() {
    let melee = charge(Pikemen, Pikemen);
    assert_eq!(told(&melee, &[3, 3]), ["a draw", "nul"]);
    assert_eq!(told(&melee, &[1, 4]), ["attacker loses 2", "attaquant perd 2"]);
    // 8 to 4, and the general rolls a 1.
    assert_eq!(
        told(&charge(Pikemen, unit(Pikemen).general(true)), &[6, 1, 1]),
        ["defender loses 2, general killed", "défenseur perd 2, général tué"]
    );
    // 3 to 4; in disorder, 7 to 3; both in disorder, 5 to 2.
    assert_eq!(
        told(&Fight::new(melee), &[1, 2, 6, 1, 4, 1]),
        [
            "attacker loses 1; defender loses 4 and routs",
            "attaquant perd 1 ; défenseur perd 4 et part en déroute"
        ]
    );
}
