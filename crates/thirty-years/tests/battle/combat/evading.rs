//! Light troops that are charged.

use mitraille_thirty_years::Troop::{HeavyCavalry, LightHorse, LightInfantry};
use mitraille_thirty_years::rule;

use super::*;

/// Cavalry 2 UD from `red`, whose front is at (10, 8).
fn threatened(red: Troop) -> Position {
    apart(HeavyCavalry, red, 2)
}

fn charged(position: Position) -> Play {
    let mut play = position.orders();
    play.charge("blue");
    play
}

fn evade(play: &Play) -> Action {
    Action::Evade { unit: play.id("red") }
}

fn flight(position: Position) -> Pose {
    let mut play = charged(position);
    play.act(evade(&play), &[]);
    assert!(play.cites(rule::EVADING));
    play.front("red")
}

#[test]
fn only_light_troops_out_of_melee_are_asked_whether_they_evade() {
    let play = charged(threatened(LightHorse));
    assert_eq!((play.side(), play.refusal(Action::Done)), (RED, Some(rule::EVADING)));
    assert_eq!(charged(threatened(Musketeers)).side(), BLUE);
    let held = threatened(LightHorse).and(BLUE, turned("pikes", Pikemen, 10.5, 7.5, LEFT));
    assert_eq!(charged(held).side(), BLUE);
}

#[test]
fn evaders_turn_their_backs_and_run_a_full_move() {
    assert_eq!(flight(threatened(LightHorse)), pose(10, 2, UP));
    assert_eq!(flight(threatened(LightInfantry)), pose(10, 4, UP));
    let from_the_side =
        position([turned("blue", HeavyCavalry, 12, 7.5, LEFT)], [unit("red", LightInfantry, 10, 8)]);
    assert_eq!(flight(from_the_side), pose(6.5, 7.5, LEFT));
}

#[test]
fn the_charger_stops_where_it_reached_them_and_has_no_melee() {
    let mut play = charged(threatened(LightHorse));
    play.act(evade(&play), &[]);
    assert_eq!((play.side(), play.front("blue")), (BLUE, pose(10, 8, UP)));
    assert_eq!(play.battle.melee(play.id("blue")).unwrap_err().rule, rule::ENGAGEMENT);
}

#[test]
fn evaders_are_slowed_only_by_going_that_they_enter() {
    assert_eq!(flight(threatened(LightHorse).across("marsh", 6, 6.5)), pose(10, 5, UP));
    assert_eq!(flight(threatened(LightHorse).across("marsh", 2, 3)), pose(10, 3, UP));
}

#[test]
fn evaders_pass_through_friends_and_stop_short_of_enemies() {
    assert_eq!(flight(threatened(LightHorse).and(RED, unit("friend", Pikemen, 10, 6))), pose(10, 2, UP));
    assert_eq!(flight(threatened(LightHorse).and(BLUE, unit("foe", Pikemen, 10, 3))), pose(10, 4.5, UP));
}

#[test]
fn a_unit_with_no_room_to_run_1_ud_must_stand() {
    let refusal = |y| {
        let play = charged(position([unit("blue", HeavyCavalry, 10, 4)], [unit("red", LightHorse, 10, y)]));
        play.refusal(evade(&play))
    };
    assert_eq!([refusal(2.0), refusal(1.9)], [None, Some(rule::EVADING)]);
}

#[test]
fn light_infantry_that_stands_routs_in_the_open_and_fights_in_bad_going() {
    let stand = |position| {
        let mut play = charged(position);
        play.act(Action::Stand { unit: play.id("red") }, &[]);
        play.act(Action::Done, &[]);
        play
    };
    let mut play = stand(threatened(LightInfantry));
    play.fight("blue", &[]);
    assert!(play.has_routed("red") && play.cites(rule::CAUGHT_SKIRMISHERS));
    let mut play = stand(threatened(LightInfantry).across("brush", 7, 8));
    play.fight("blue", &[3, 3]);
    assert_eq!(play.lost("red"), 0);
}
