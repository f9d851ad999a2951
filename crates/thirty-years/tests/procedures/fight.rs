//! A melee fought to the end.

use mitraille_core::{Probability, Procedure};
use mitraille_thirty_years::Ability::Impact;
use mitraille_thirty_years::Attacked::{Flank, FrontAndFlank};
use mitraille_thirty_years::Fight;
use mitraille_thirty_years::Troop::*;
use mitraille_thirty_years::rule::*;

use super::play::*;

#[test]
fn fight_goes_on_through_draws_and_disorder_until_a_rout() {
    // A draw; 3 to 4; in disorder, 7 to 3; both in disorder, 5 to 2.
    let fight = Fight::new(charge(Pikemen, Pikemen)).roll(&[3, 3, 1, 2, 6, 1, 4, 1]);
    assert_eq!(losses(&fight), [1, 4]);
    assert_eq!([fight.0.attacker.routed, fight.0.defender.routed], [false, true]);
}

#[test]
fn fight_counts_only_the_losses_that_it_inflicts() {
    // +2 against +1, twice.
    let fight = Fight::new(charge(Pikemen, unit(Pikemen).cohesion_lost(2))).roll(&[1, 1, 1, 1]);
    assert_eq!((losses(&fight), fight.0.defender.routed), ([0, 2], true));
}

#[test]
fn impact_counts_only_in_a_fight_that_opens_with_a_charge() {
    let hussars = || unit(HeavyCavalry).with(Impact);
    // 4 to 4 with impact; 3 to 4 without; then 2 to 8.
    assert_eq!(losses(&Fight::new(charge(hussars(), HeavyCavalry)).roll(&[1, 2, 1, 2, 1, 6])), [3, 0]);
    assert_eq!(losses(&Fight::new(later(hussars(), HeavyCavalry)).roll(&[1, 2, 1, 6])), [3, 0]);
}

#[test]
fn overlaps_and_height_last_the_whole_fight() {
    // 5 to 3; then 5 to 2 against disorder, twice.
    let fight = Fight::new(charge(unit(Pikemen).overlaps(1).higher(true), Pikemen));
    assert_eq!(losses(&fight.roll(&[1; 6])), [0, 4]);
}

#[test]
fn dead_general_stops_counting() {
    let fight = Fight::new(charge(Pikemen, unit(Pikemen).general(true)));
    // Beaten by 1, and he dies; then beaten by 5, with no die for him.
    let (outcome, _) = fight.roll(&[3, 1, 1, 5, 1]);
    assert!(outcome.defender.routed && outcome.defender.general_killed);
    // He lives, so the same dice win by 4, and he is at risk in each round.
    let (outcome, _) = fight.roll(&[3, 1, 2, 5, 1, 2, 2, 1, 4]);
    assert!(outcome.defender.routed && !outcome.defender.general_killed);
}

#[test]
fn unit_fought_only_in_the_flank_turns_to_face() {
    // 4 to 4 in the flank; then, at +2 each, 3 to 8 and 2 to 3.
    let fight = Fight::new(charge(Pikemen, unit(Pikemen).attacked(Flank))).roll(&[1, 4, 1, 6, 1, 1]);
    assert_eq!(losses(&fight), [4, 0]);
    assert!(fight.1.cites("defender", TURN_TO_FACE) && !fight.1.cites("attacker", TURN_TO_FACE));
}

#[test]
fn unit_does_not_turn_if_routed_or_also_fought_in_front() {
    // +3 against 0 in every round.
    for (attacked, dice) in [(Flank, &[5, 1][..]), (FrontAndFlank, &[1, 4, 1, 4, 5, 1])] {
        let fight = Fight::new(charge(Pikemen, unit(Pikemen).attacked(attacked))).roll(dice);
        assert_eq!((losses(&fight), fight.1.cites("defender", TURN_TO_FACE)), ([0, 4], false));
    }
}

#[test]
fn caught_skirmishers_end_a_fight_without_dice() {
    assert_eq!(losses(&Fight::new(charge(Cuirassiers, LightInfantry)).roll(&[])), [0, 2]);
}

#[test]
fn draws_divide_out_of_the_odds_of_a_fight() {
    // One loss ends it: a lead of 1 wins 21 rolls, and loses 10.
    let spent = |troop| unit(troop).cohesion_lost(3);
    let odds = Fight::new(charge(spent(Pikemen), spent(HeavySwordsmen))).checked().odds().unwrap();
    assert_eq!(Some(odds.chance(|end| end.defender.routed)), Probability::new(21, 31));

    let even = Fight::new(charge(Pikemen, Pikemen)).checked().odds().unwrap();
    assert_eq!(Some(even.chance(|end| end.defender.routed)), Probability::new(1, 2));
    assert_eq!(even.chance(|end| end.attacker.routed != end.defender.routed), Probability::ONE);
}

#[test]
fn unit_that_routs_the_enemy_on_its_flank_has_nobody_to_face() {
    // +2 against 0: 3 to 6.
    let fight =
        Fight::new(charge(unit(Pikemen).cohesion_lost(3), unit(Pikemen).attacked(Flank))).roll(&[1, 6]);
    assert_eq!((losses(&fight), fight.1.cites("defender", TURN_TO_FACE)), ([1, 0], false));
}

#[test]
fn wagon_never_turns_to_face() {
    // +2 against 0: 4 to 1; then, in disorder, 4 to 0.
    let fight = Fight::new(charge(Pikemen, unit(WarWagon).attacked(Flank))).roll(&[2, 1, 2, 1]);
    assert_eq!((losses(&fight), fight.1.cites("defender", TURN_TO_FACE)), ([0, 4], false));
}
