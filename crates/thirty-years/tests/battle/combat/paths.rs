//! Whatever moves is walked: it passes through no enemy, and stops at an ambush.

use mitraille_battle::{Game, Member, UndoError};
use mitraille_table::ud::{Manoeuvre, UD};
use mitraille_thirty_years::Troop::{HeavyCavalry, LightHorse};
use mitraille_thirty_years::rule;

use super::*;

/// Adds the unit `ambush`, in a copse so small that it is only round its centre.
fn ambushed(position: Position, side: Side, x: f64, y: f64) -> Position {
    let copse = [x - 0.1, y + 0.4, x + 0.1, y + 0.6];
    position.and(side, turned("ambush", Pikemen, x, y, UP).ambush(true)).area("wood", copse)
}

fn is_sprung(play: &Play) -> bool {
    play.battle.presence(play.id("ambush")) == Presence::OnTable && play.cites(rule::AMBUSH)
}

#[test]
fn a_charge_stops_1_ud_from_an_ambush_and_strikes_nobody() {
    let mut play = ambushed(apart(HeavyCavalry, Pikemen, 4), RED, 11.5, 6.5).orders();
    play.charge("blue");
    // It is 0.5 to the side, so within 1 UD from 0.866 short of its rear.
    assert!(is_sprung(&play) && play.battle.melee(play.id("blue")).is_err());
    assert_eq!(play.front("blue"), pose(10, 8.3, UP));
}

#[test]
fn a_charge_that_finds_an_ambush_as_it_strikes_goes_home() {
    let mut play = ambushed(apart(HeavyCavalry, Pikemen, 2), RED, 10.0, 6.0).orders();
    play.charge("blue");
    assert!(is_sprung(&play) && play.battle.melee(play.id("blue")).is_ok());
}

#[test]
fn lining_up_finds_an_ambush() {
    let position = position([unit("blue", HeavyCavalry, 10.8, 12)], [unit("red", Pikemen, 10, 10)]);
    let mut play = ambushed(position, RED, 8.5, 10.0).orders();
    play.charge("blue");
    assert!(is_sprung(&play));
    // At 10.5 it would be in melee, which a charge that is stopped never is.
    assert_eq!(play.front("blue"), pose(10.6, 10, UP));
}

#[test]
fn a_wheel_stops_as_it_comes_near_an_ambush() {
    let line = [9, 10, 11].map(|x| unit(&format!("horse {x}"), LightHorse, x, 10));
    let mut play = ambushed(position(line, []), RED, 10.0, 7.0).orders();
    let units = ["horse 9", "horse 10", "horse 11"].map(|name| play.id(name)).into();
    play.act(Action::Move { units, parts: vec![Manoeuvre::Wheel(38)] }, &[]);
    assert!(is_sprung(&play) && play.front("horse 10").facing.to_degrees() < 38);
    assert_eq!(play.front("ambush"), pose(10, 7, UP));
}

#[test]
fn an_evasion_stops_1_ud_from_an_ambush() {
    let mut play = ambushed(apart(HeavyCavalry, LightHorse, 2), BLUE, 10.0, 3.0).orders();
    play.charge("blue");
    play.act(Action::Evade { unit: play.id("red") }, &[]);
    assert!(is_sprung(&play));
    assert_eq!(play.front("red"), pose(10, 5, UP));
}

fn pursued(ambusher: Side, y: f64) -> Play {
    let mut play = ambushed(duel(HeavyCavalry, Musketeers.worn(2)), ambusher, 10.0, y).melees();
    play.fight("blue", &[6, 1]);
    play.act(Action::Pursue { unit: play.id("blue") }, &[]);
    play
}

#[test]
fn a_pursuit_stops_1_ud_from_an_ambush() {
    let play = pursued(RED, 7.5);
    assert!(is_sprung(&play));
    assert_eq!(play.front("blue"), pose(10, 9.5, UP));
}

#[test]
fn an_ambush_stands_aside_for_a_friends_pursuit() {
    let play = pursued(BLUE, 9.0);
    assert!(is_sprung(&play) && play.front("blue") == pose(10, 9, UP));
    assert!(play.front("ambush").at.distance(point(10, 9)) >= UD);
}

#[test]
fn the_wheel_of_a_charge_passes_through_no_enemy() {
    let refusal = |x| {
        let line = [9, 10, 11].map(|x| unit(&format!("horse {x}"), LightHorse, x, 10));
        let red = [unit("red", LightHorse, 12.5, 7), turned("picket", Pikemen, x, 8.9, UP)];
        let play = position(line, red).orders();
        play.refusal(play.charge_by(&["horse 9", "horse 10", "horse 11"], 45))
    };
    assert_eq!([refusal(8.3), refusal(7.0)], [Some(rule::ROOM), None]);
}

#[test]
fn a_base_that_comes_up_from_the_rear_passes_through_no_enemy() {
    let refusal = |x| {
        let column = [10, 11, 12].map(|y| unit(&format!("rank {y}"), Musketeers, 10, y));
        let play = position(column, [turned("red", Pikemen, x, 11.5, UP)]).orders();
        let units = ["rank 10", "rank 11", "rank 12"].map(|name| play.id(name)).into();
        play.refusal(Action::Extend { units, bases: 1, left: false })
    };
    assert_eq!([refusal(11.1), refusal(13.0)], [Some(rule::ROOM), None]);
}

fn errand() -> Position {
    position([unit("from", Pikemen, 10, 12), unit("to", Pikemen, 10, 7)], []).general(BLUE, "from")
}

#[test]
fn a_general_rides_through_no_enemy_nor_between_two_that_touch() {
    let refusal = |xs: &[f64]| {
        let line = xs.iter().fold(errand(), |all, &x| all.and(RED, unit(&format!("red {x}"), Levy, x, 10)));
        let play = line.orders();
        play.refusal(Action::Transfer { unit: play.id("to") })
    };
    assert_eq!([refusal(&[10.0]), refusal(&[9.5, 10.5])], [Some(rule::GENERAL_POST); 2]);
    assert_eq!(refusal(&[9.4, 10.6]), None);
}

#[test]
fn a_generals_ride_is_a_track_unless_an_ambush_turns_him_back() {
    for (x, with) in [(10.0, "from"), (13.0, "to")] {
        let mut play = ambushed(errand(), RED, x, 9.5).orders();
        let corps = play.battle.command_of(play.id("to"));
        play.act(Action::Transfer { unit: play.id("to") }, &[]);
        assert_eq!(
            (play.battle.command(corps).general, is_sprung(&play)),
            (Some(play.id(with)), with == "from")
        );
        let Happening::Moved { tracks } = &play.told.events()[0].what else { panic!("nothing moved") };
        assert_eq!(tracks[0].mover == Member::Command(corps), with == "to");
    }
}

#[test]
fn only_the_enemys_ambush_stops_an_undo() {
    for (side, undone) in [(BLUE, Ok(())), (RED, Err(UndoError::Final))] {
        let start = Start::default().turn(2).stage(Stage::Orders).command_points(9);
        let scenario = ambushed(apart(Pikemen, Pikemen, 6), side, 3.0, 10.0).0.start(start);
        let mut game = Game::<ThirtyYearsBattle>::new(scenario, &Settings::default(), 0).unwrap();
        let units = vec![game.battle().find_piece("blue").unwrap()];
        game.apply(BLUE, &Action::Move { units, parts: vec![Manoeuvre::Advance(UD.into())] }).unwrap();
        assert_eq!(game.undo(BLUE), undone);
    }
}
