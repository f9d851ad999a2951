//! What a victor does.

use mitraille_thirty_years::Troop::{HeavyCavalry, LightHorse, WarWagon};
use mitraille_thirty_years::{Ability, Round, rule};

use super::*;

fn about_to_win(blue: impl Kit) -> Position {
    duel(blue, Musketeers.worn(2))
}

fn won(position: Position) -> Play {
    let mut play = position.melees();
    play.fight("blue", &[6, 1]);
    play
}

fn pursue(play: &Play) -> Action {
    Action::Pursue { unit: play.id("blue") }
}

fn pursued(mut play: Play) -> Play {
    play.act(pursue(&play), &[]);
    play
}

#[test]
fn a_victor_may_advance_1_ud_or_stand() {
    let mut play = won(about_to_win(HeavyCavalry));
    let after = pursued(play.clone());
    assert!(after.front("blue") == pose(10, 9, UP) && after.cites(rule::PURSUIT));
    play.act(Action::Stand { unit: play.id("blue") }, &[]);
    assert_eq!(play.front("blue"), pose(10, 10, UP));
}

#[test]
fn an_impetuous_victor_must_pursue() {
    let play = won(about_to_win(HeavyCavalry.base().with(Ability::Impetuous)));
    assert_eq!(play.refusal(Action::Stand { unit: play.id("blue") }), Some(rule::PURSUIT));
    assert_eq!(play.refusal(pursue(&play)), None);
}

#[test]
fn a_wagon_a_unit_still_in_melee_or_one_whose_opponent_holds_does_not_pursue() {
    let still_held = about_to_win(Pikemen).and(RED, turned("flanker", Levy, 10.5, 10.5, LEFT));
    for position in [about_to_win(WarWagon), still_held, duel(Musketeers, Pikemen)] {
        let play = won(position);
        assert_eq!(play.refusal(pursue(&play)), Some(rule::TURN_SEQUENCE));
    }
}

#[test]
fn a_victor_pursues_in_the_enemys_turn_too() {
    let mut play = about_to_win(Pikemen).at(Stage::Melee, RED);
    play.fight("blue", &[1, 6]);
    assert_eq!((play.side(), play.refusal(pursue(&play))), (BLUE, None));
}

#[test]
fn a_pursuit_that_meets_an_enemy_squarely_is_a_charge() {
    let play = pursued(won(about_to_win(HeavyCavalry).and(RED, unit("next", Pikemen, 10, 9))));
    let melee = play.melee("next");
    assert_eq!((melee.attacker.troop, melee.round), (HeavyCavalry, Round::First));
}

#[test]
fn a_pursuit_stops_short_of_an_enemy_that_it_may_not_charge() {
    // The rout leaves a unit behind it in disorder, which light horse may charge and musketeers may not.
    for (blue, y) in [(LightHorse, 9.0), (Musketeers, 9.1)] {
        let play = pursued(won(about_to_win(blue).and(RED, unit("next", HeavyCavalry, 10, 9))));
        assert_eq!(play.front("blue"), pose(10, y, UP));
    }
}

#[test]
fn a_pursuit_stops_short_of_an_enemy_in_melee() {
    let position = about_to_win(HeavyCavalry).and(RED, turned("next", Pikemen, 10.5, 8.5, RIGHT));
    let mut play = won(position.and(BLUE, turned("friend", Pikemen, 10.5, 8.5, LEFT)));
    play.fight("friend", &[3, 3]);
    assert_eq!(pursued(play).front("blue"), pose(10, 9.1, UP));
}
