//! The camp, and an army's breaking.

use mitraille_battle::{Ending, Report, Status};
use mitraille_thirty_years::Troop::HeavyCavalry;
use mitraille_thirty_years::rule;

use super::*;

/// Puts so many of a side's eight reserves in disorder.
fn shaken(mut position: Position, side: Side, count: usize) -> Position {
    let troops = position.0.sides[side].corps[0].troops.iter_mut();
    troops
        .filter(|pick| pick.id.contains("reserve"))
        .take(count)
        .for_each(|pick| pick.bases[0].cohesion_lost = 1);
    position
}

fn report(play: &Play) -> Option<Report> {
    match play.battle.status() {
        Status::Over(report) => Some(report),
        _ => None,
    }
}

#[test]
fn an_army_breaks_when_2_a_rout_and_1_a_disorder_reach_its_number_of_units() {
    // Red has 9 units.
    for (disordered, breaks) in [(6, false), (7, true)] {
        let mut play = shaken(duel(Pikemen, Musketeers.worn(2)), RED, disordered).melees();
        play.fight("blue", &[6, 1]);
        assert_eq!(report(&play), None, "the turn is not over");
        play.act(Action::Stand { unit: play.id("blue") }, &[]);
        assert_eq!(report(&play), breaks.then(|| Report::new(Some(BLUE), Ending::Victory, 2)));
        assert_eq!([play.cites(rule::DEFEAT), play.cites(rule::ARMY_MORALE)], [breaks; 2]);
    }
}

#[test]
fn an_army_may_break_in_its_own_turn_and_two_that_break_alike_draw() {
    for (red, winner) in [(0, Some(RED)), (8, None)] {
        let mut play = shaken(shaken(position([], []), BLUE, 8), RED, red).at(Stage::Pursuit, BLUE);
        play.act(Action::Done, &[]);
        assert_eq!(report(&play), Some(Report::new(winner, Ending::Victory, 2)));
    }
}

#[test]
fn at_the_turn_limit_the_smaller_share_wins() {
    for (red, winner) in [(0, Some(RED)), (1, None), (2, Some(BLUE))] {
        let mut position = shaken(shaken(position([], []), BLUE, 1), RED, red);
        position.0.turn_limit = 2;
        let mut play = position.at(Stage::Pursuit, RED);
        play.act(Action::Done, &[]);
        assert_eq!(report(&play), Some(Report::new(winner, Ending::TurnLimit, 2)));
    }
}

fn raid() -> Position {
    let raiders = [unit("blue", HeavyCavalry, 10, 10), turned("second", HeavyCavalry, 13, 7, LEFT)];
    position(raiders, []).camp(RED, point(10, 7))
}

#[test]
fn a_camp_is_sacked_once_by_the_first_enemy_to_charge_it() {
    let mut play = raid().orders();
    assert_eq!(play.charge_refusal("second"), None);
    play.charge("blue");
    assert!(play.cites(rule::CAMP) && play.front("blue") == pose(10, 7.5, UP));
    assert_eq!(play.charge_refusal("second"), Some(rule::CONFORMING));
}

#[test]
fn a_unit_in_front_of_the_camp_shields_it_and_nobody_sacks_his_own() {
    let mut play = raid().and(RED, unit("guard", Levy, 10, 9)).orders();
    play.charge("blue");
    assert!(!play.cites(rule::CAMP) && play.battle.melee(play.id("guard")).is_ok());
    let own = position([unit("blue", HeavyCavalry, 10, 10)], []).camp(BLUE, point(10, 7)).orders();
    assert_eq!(own.charge_refusal("blue"), Some(rule::CONFORMING));
}

#[test]
fn a_sacked_camp_counts_4_points() {
    // Red has 8 units.
    for (disordered, breaks) in [(3, false), (4, true)] {
        let mut play = shaken(raid(), RED, disordered).orders();
        play.charge("blue");
        play.act(Action::Done, &[]);
        assert_eq!(report(&play).is_some(), breaks);
    }
}
