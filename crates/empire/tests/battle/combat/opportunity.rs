//! Opportunity fire at several targets, and at one that goes by.

use mitraille_empire::Class;

use super::*;

#[test]
fn each_unit_that_moved_may_be_fired_at_once() {
    let mut play = position(unit("blue", Infantry, 10, 16), unit("red", Infantry, 10, 13))
        .and(RED, unit("friend", Infantry, 12, 13))
        .and(BLUE, unit("second", Infantry, 20, 16))
        .and(RED, unit("other", Infantry, 20, 13))
        .play();
    ["blue", "second"].into_iter().for_each(|unit| play.act(play.advance(&[unit], 1), &[]));
    play.done();
    play.act(play.fire("red", "blue"), &[2]);
    assert_eq!(play.refusal(play.fire("friend", "blue")), Some(FIRE_OPPORTUNITY));
    play.act(play.fire("other", "second"), &[2]);
    assert_eq!([play.worn("blue"), play.worn("second")], [1, 1]);
}

/// A column of horse has ridden from 6 to 14 across the table, with its flank this far from red's front.
fn ridden_past(gap: f64, ground: impl FnOnce(Position) -> Position) -> Play {
    let horse = unit("blue", Cavalry.formed(Column), 6, 13.5 + gap).facing(RIGHT);
    let mut play = ground(position(horse, unit("red", Infantry, 9.5, 13))).play();
    play.act(play.advance(&["blue"], 8), &[]);
    play.done();
    play
}

#[test]
fn a_unit_that_rides_along_a_front_is_fired_at_on_its_way() {
    let mut play = ridden_past(2.0, |open| open);
    // A volley in line, at a column.
    assert_eq!(play.reasons(play.fire("red", "blue")).factor(), 3);
    play.act(play.fire("red", "blue"), &[1]);
    assert_eq!((play.worn("blue"), play.cites(FIRE_ON_THE_WAY)), (1, true));
}

#[test]
fn it_is_taken_in_the_formation_that_it_had_there() {
    // A volley in line is at 2, and 1 more at a column.
    for (before, after, length, factor) in [(Column, Line, 5.5, 3), (Line, Column, 4.0, 2)] {
        let horse = unit("blue", Cavalry.formed(before), 9.5, 15).facing(RIGHT).class(Class::A);
        let mut play = position(horse, unit("red", Infantry, 9.5, 13)).play();
        let advance = |length: f64| Manoeuvre::Advance(ud(length)).into();
        let parts = vec![advance(length), after.into(), advance(0.5)];
        play.act(Action::Move { units: play.ids(&["blue"]), parts, operational: false }, &[6]);
        play.done();
        assert_eq!(play.reasons(play.fire("red", "blue")).factor(), factor);
    }
}

#[test]
fn not_if_all_its_way_is_out_of_range_or_out_of_sight() {
    for play in [ridden_past(2.1, |open| open), ridden_past(2.0, |open| open.across("building", 13.5, 14))] {
        assert_eq!(play.refusal(play.fire("red", "blue")), Some(TURN_SEQUENCE));
    }
}
