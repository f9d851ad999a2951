//! Skirmishers who are charged.

use super::*;

/// Red's skirmishers have given this `distance` to infantry, and red, which has a battalion near, may fire.
fn gave(distance: f64) -> Play {
    let mut play = duel(Infantry, Skirmishers).and(RED, unit("friend", Infantry, 13, 12)).charged();
    play.act(play.fall_back("red", distance), &[]);
    assert!(play.cites(SKIRMISHERS_FALL_BACK));
    play.done();
    play
}

#[test]
fn skirmishers_who_give_2_ud_may_fire() {
    let mut play = gave(2.0);
    assert_eq!((play.y("red"), play.y("blue"), play.is("red", Flag::Marker)), (11.0, 13.0, false));
    play.act(play.fire("red", "blue"), &[5]);
    assert_eq!((play.worn("blue"), play.cites(SKIRMISHERS_FALL_BACK)), (1, true));
}

#[test]
fn skirmishers_who_give_more_may_not_and_take_a_marker() {
    let play = gave(2.001);
    assert!(play.is("red", Flag::Marker));
    assert_eq!(play.refusal(play.fire("red", "blue")), Some(SKIRMISHERS_FALL_BACK));
    assert_eq!(play.refusal(play.fire_with("friend", "blue", &["red"])), Some(SKIRMISHERS_FALL_BACK));
}

#[test]
fn nor_do_they_return_fire_or_fire_in_their_own_activation() {
    for (distance, is_scattered) in [(2, false), (3, true)] {
        let mut play =
            duel(Infantry, Skirmishers).and(BLUE, unit("light", Infantry.screened(1), 13, 13)).charged();
        play.act(play.fall_back("red", distance), &[]);
        play.act(play.fire("light", "red"), &[1]);
        assert_eq!(play.side() == BLUE, is_scattered);
        if is_scattered {
            play.done();
            play.act(Action::Activate { command: play.command("reds"), guns: None }, &[1]);
            assert_eq!(play.refusal(play.fire("red", "blue")), Some(SKIRMISHERS_FALL_BACK));
        }
    }
}

#[test]
fn giving_2_ud_twice_is_more_than_2_ud() {
    let mut play =
        duel(Infantry, Skirmishers).and(BLUE, unit("second", Infantry, 6, 10.5).facing(RIGHT)).charged();
    play.act(play.fall_back("red", 2), &[]);
    assert!(!play.is("red", Flag::Marker));
    play.act(play.charge("second", "red"), &[]);
    play.act(play.fall_back("red", 2), &[]);
    assert!(play.is("red", Flag::Marker));
}

#[test]
fn skirmishers_stand_only_against_cavalry_in_rough_going() {
    for (blue, is_rough, expected) in [
        (Cavalry, true, None),
        (Cossacks, true, None),
        (Cavalry, false, Some(SKIRMISHERS_STAND)),
        (Infantry, true, Some(SKIRMISHERS_STAND)),
        (Infantry, false, Some(SKIRMISHERS_STAND)),
    ] {
        let (top, bottom) = if is_rough { (11, 13) } else { (2, 4) };
        let play = duel(blue, Skirmishers).across("rough", top, bottom).charged();
        assert_eq!(play.refusal(play.stand("red")), expected, "{blue}, rough: {is_rough}");
        assert_eq!(play.refusal(play.fall_back("red", 6)), None);
    }
}

#[test]
fn skirmishers_who_stand_meet_cavalry_at_its_penalty() {
    let mut play = duel(Cavalry, Skirmishers).across("rough", 11, 13).charged();
    play.act(play.stand("red"), &[]);
    assert!(play.cites(SKIRMISHERS_STAND));
    play.go_to_shocks();
    assert_eq!(play.reasons(play.fight("blue")).factors(), [1, 0]);
}

#[test]
fn skirmishers_give_from_1_ud_to_their_move() {
    let play = duel(Infantry, Skirmishers).charged();
    let refusals = [0.9, 1.0, 6.0, 6.1].map(|distance| play.refusal(play.fall_back("red", distance)));
    assert_eq!(refusals, [Some(SHOCK_GIVE_GROUND), None, None, Some(SHOCK_GIVE_GROUND)]);
}

#[test]
fn cavalry_rides_on_and_may_catch_them() {
    // It has 4 UD of its 6 left.
    for (distance, stops_at, is_caught) in [(3, 10.0, true), (5, 9.0, false)] {
        let mut play = duel(Cavalry, Skirmishers).charged();
        play.act(play.fall_back("red", distance), &[]);
        assert_eq!((play.y("blue"), play.unit("blue").charging.is_some()), (stops_at, is_caught));
    }
}

#[test]
fn skirmishers_with_no_room_are_caught() {
    let mut play = position(unit("blue", Infantry, 10, 3), unit("red", Skirmishers, 10, 1)).charged();
    assert_eq!(play.refusal(play.fall_back("red", 1)), Some(MOVE_ROOM));
    play.act(play.stand("red"), &[]);
    assert!(play.cites(SHOCK_GIVE_GROUND) && play.unit("blue").charging.is_some());
}
