//! Charges, the answers to them, and the melees that follow.

use mitraille_principles::Troop;

use super::*;

fn red() -> UnitEntry {
    unit("red", Infantry, 60, 50)
}

#[track_caller]
fn cost(position: Position) -> Result<u8, Rule> {
    let play = position.play();
    play.cost(play.charge("blue", "red", Face::Front))
}

/// Blue's `troop` has charged this `face` of `red` from a place, and red's bound has begun.
#[track_caller]
fn charged(position: Position, face: Face) -> Play {
    let mut play = position.play();
    play.act(play.charge("blue", "red", face), &[]);
    play.end_bound();
    play
}

fn head_on(troop: Troop, red: UnitEntry) -> Position {
    position([unit("blue", troop, 60, 58)], [red])
}

/// Red has answered so, passed its test, and held its fire.
#[track_caller]
fn answered(mut play: Play, reaction: Reaction) -> Play {
    play.act(play.react("red", reaction), &[2]);
    if play.refusal(play.fight("red")).is_some() {
        play.act(Action::Done, &[]);
    }
    play
}

#[test]
fn a_charge_needs_its_target_in_reach_and_ahead() {
    let from = |y, facing| cost(position([unit("blue", Infantry, 60, y).facing(facing)], [red()]));
    assert_eq!(
        [from(60.0, UP), from(60.1, UP), from(58.0, DOWN)],
        [Ok(1), Err(CHARGE_REACH), Err(CHARGE_REACH)]
    );
}

#[test]
fn only_a_formed_unit_in_order_charges() {
    let blue = || unit("blue", Infantry, 60, 54);
    let costs = [Line, Column, MarchColumn, Square]
        .map(|formation| cost(position([blue().formation(formation)], [red()])));
    assert_eq!(costs, [Ok(1), Ok(1), Err(CHARGE_FORMED), Err(CHARGE_FORMED)]);
    assert_eq!(cost(position([blue().shaken(true)], [red()])), Err(CHARGE_FORMED));
    assert_eq!(cost(position([unit("blue", Artillery, 60, 52)], [red()])), Err(CHARGE_FORMED));
}

#[test]
fn a_square_may_change_formation_and_then_charge() {
    let mut play = position([unit("blue", Infantry, 60, 58).formation(Square)], [red()]).play();
    play.act(play.form("blue", Line), &[]);
    assert!(play.reasons(play.charge("blue", "red", Face::Front)).cites(CHARGE_FORMED));
}

#[test]
fn orders_and_the_turn_still_limit_a_formed_unit() {
    let red_at = |y| position([unit("blue", Cavalry, 60, 45)], [unit("red", Infantry, 60, y)]);
    assert_eq!([29.5, 29.4].map(|y| cost(red_at(y))), [Ok(1), Err(ORDERS_ARROW_END)]);
    let play = head_on(Cavalry, red()).at(Stage::Fire);
    assert_eq!(play.refusal(play.charge("blue", "red", Face::Front)), Some(TURN_SEQUENCE));
}

#[test]
fn a_charge_shifts_a_column_and_another_under_attack() {
    // Horse is worth 20, the sixth column, and a line 10, the third.
    let play = answered(charged(head_on(Cavalry, red()), Face::Front), Reaction::Stand);
    assert_eq!(play.columns("red"), [7, 3]);
    assert_eq!(play.reasons(play.fight("red")).changes(MELEE_CHARGE), [1]);
    let mut play = head_on(Cavalry, red()).order(BLUE, Order::Attack).with_points(1);
    play.act(play.charge("blue", "red", Face::Front), &[]);
    play.end_bound();
    assert_eq!(answered(play, Reaction::Stand).columns("red"), [8, 3]);
}

#[test]
fn a_counter_charge_gains_the_same_column() {
    let play = answered(charged(head_on(Cavalry, red()), Face::Front), Reaction::CounterCharge);
    assert_eq!(play.columns("red"), [7, 4]);
}

#[test]
fn infantry_forms_square_against_cavalry_if_its_morale_holds() {
    let play = charged(head_on(Cavalry, red()), Face::Front);
    let form = || play.react("red", Reaction::FormSquare);
    assert_eq!([10, 11].map(|roll| play.after(form(), &[roll]).unit("red").formation), [Square, Line]);
    let square = answered(play.clone(), Reaction::FormSquare);
    assert_eq!(square.columns("red"), [3, 3]);
    assert_eq!(square.reasons(play.fight("red")).changes(MELEE_SQUARE), [-4]);
    assert_eq!(charged(head_on(Infantry, red()), Face::Front).refusal(form()), Some(CHARGE_REACTION));
}

#[test]
fn a_shaken_unit_only_stands_and_tests_at_minus_2() {
    let play = charged(head_on(Cavalry, red().shaken(true)), Face::Front);
    assert_eq!(play.refusal(play.react("red", Reaction::CounterCharge)), Some(UNIT_SHAKEN));
    assert_eq!(play.after(play.react("red", Reaction::Stand), &[2]).working().changes(UNIT_SHAKEN), [-2]);
}

#[test]
fn a_unit_taken_in_flank_or_rear_only_stands_and_fights_at_a_loss() {
    for (blue, face) in [
        (unit("blue", Infantry, 70, 48.5).facing(LEFT), Face::Left),
        (unit("blue", Infantry, 60, 40).facing(DOWN), Face::Rear),
    ] {
        let play = charged(position([blue], [red()]), face);
        assert_eq!(play.refusal(play.react("red", Reaction::CounterCharge)), Some(CHARGE_REACTION));
        let play = answered(play, Reaction::Stand);
        assert_eq!(play.reasons(play.fight("red")).changes(MELEE_FLANK), [2, -2]);
        assert_eq!(play.columns("red"), [6, 1]);
    }
}

#[test]
fn the_loser_of_a_melee_tests_less_the_difference() {
    // In the third column a 6 takes 2 and a 1 nothing. Red is left with 8, and so tests on 6.
    let play = position([unit("blue", Infantry, 60, 50)], [red()]).at(Stage::Melee);
    let after = |faces: &[u8]| play.after(play.fight("blue"), faces);
    assert_eq!([6, 7].map(|roll| after(&[6, 1, roll]).is("red", Flag::Shaken)), [false, true]);
    assert_eq!(after(&[6, 1, 6]).working().changes(MORALE_BEATEN), [-2]);
    let drawn = after(&[3, 4]);
    assert_eq!(["blue", "red"].map(|name| drawn.strength(name)), [9, 9]);
}

#[test]
fn corner_to_corner_is_no_melee() {
    let refusal = |x| {
        let play = position([unit("blue", Infantry, x, 50)], [red()]).at(Stage::Melee);
        play.refusal(play.fight("blue"))
    };
    assert_eq!([68.5, 69.0].map(refusal), [None, Some(MELEE_CHART)]);
}
