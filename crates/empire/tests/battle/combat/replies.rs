//! Return fire, and opportunity fire.

use super::*;

#[test]
fn fire_from_2_ud_must_be_returned_and_from_further_need_not() {
    let mut close = apart(Artillery, Infantry.screened(1), 2).fired(&[1]);
    assert_eq!(close.refusal(close.stand("red")), Some(FIRE_REPLY_DUTY));
    close.act(close.fire("red", "blue"), &[2]);
    assert_eq!((close.worn("blue"), close.cites(FIRE_REPLY_DUTY), close.side()), (1, true, BLUE));

    let mut further = apart(Artillery, Infantry.screened(1), 2.1).fired(&[1]);
    assert!(further.reasons(further.fire("red", "blue")).cites(FIRE_REPLY));
    further.act(further.stand("red"), &[]);
    assert_eq!((further.worn("blue"), further.side()), (0, BLUE));
}

#[test]
fn skirmishers_and_fire_from_or_into_a_building_need_no_answer() {
    for position in [
        duel(Skirmishers, Infantry),
        duel(Infantry, Infantry).across("building", 15, 17),
        duel(Infantry, Infantry).across("building", 11, 13),
    ] {
        let mut play = position.fired(&[1]);
        assert_eq!(play.refusal(play.fire("red", "blue")), None);
        play.act(play.stand("red"), &[]);
        assert!(play.cites(FIRE_REPLY_OPTIONAL));
    }
    let volley = duel(Infantry, Infantry).fired(&[1]);
    assert_eq!(volley.refusal(volley.stand("red")), Some(FIRE_REPLY_DUTY));
}

#[test]
fn only_a_unit_that_stands_its_ground_answers_and_only_once() {
    assert_eq!([4, 3].map(|face| duel(Infantry, Infantry).fired(&[4, face]).side()), [RED, BLUE]);
    let mut play = duel(Infantry, Infantry).and(BLUE, unit("second", Infantry, 12, 15)).fired(&[1]);
    play.act(play.fire("red", "blue"), &[1]);
    play.act(play.fire("second", "red"), &[1]);
    assert_eq!(play.side(), BLUE);
}

/// Blue has fired at red, to no effect, with these `supports`.
fn supported(position: Position, supports: &[&str]) -> Play {
    let mut play = position.play();
    play.act(play.fire_with("blue", "red", supports), &[1]);
    play
}

#[test]
fn a_reply_goes_at_the_main_firer_though_a_support_is_nearer() {
    let mut play = supported(duel(Infantry, Infantry).and(BLUE, unit("near", Infantry, 12, 14)), &["near"]);
    assert_eq!(play.refusal(play.fire("red", "near")), Some(FIRE_REPLY_TARGET));
    play.act(play.fire("red", "blue"), &[2]);
    assert_eq!((play.worn("blue"), play.cites(FIRE_REPLY_TARGET)), (1, true));
}

#[test]
fn a_reply_that_cannot_reach_the_main_firer_goes_at_the_nearest_support() {
    let position = position(unit("blue", Artillery, 10, 21), unit("red", Infantry.screened(1), 10, 13))
        .and(BLUE, unit("near", Infantry.screened(1), 12, 16))
        .and(BLUE, unit("far", Infantry.screened(1), 8, 17))
        .and(BLUE, unit("idle", Cavalry, 7.5, 14));
    let play = supported(position, &["far", "near"]);
    let refusals = ["blue", "far", "idle", "near"].map(|target| play.refusal(play.fire("red", target)));
    assert_eq!(refusals, [Some(FIRE_RANGE), Some(FIRE_REPLY_TARGET), Some(FIRE_REPLY_TARGET), None]);
}

#[test]
fn a_reply_is_no_free_volley_at_a_bystander() {
    let play = apart(Infantry.screened(1), Infantry.with(Ability::BattalionGuns), 4)
        .and(BLUE, unit("idle", Cavalry, 12, 12.5))
        .fired(&[1]);
    assert_eq!(play.refusal(play.fire("red", "idle")), Some(FIRE_REPLY_TARGET));
    assert_eq!(play.refusal(play.battalion_guns("red", "blue", &[])), None);
}

#[test]
fn friends_support_a_reply_unless_they_have_a_nearer_target() {
    let position = duel(Infantry, Infantry).and(RED, unit("friend", Infantry, 12, 13));
    let free = position.clone().fired(&[1]);
    assert_eq!(free.reasons(free.fire_with("red", "blue", &["friend"])).factor(), 3);
    let busy = position.and(BLUE, unit("near", Cavalry, 13, 14)).fired(&[1]);
    assert_eq!(busy.refusal(busy.fire_with("red", "blue", &["friend"])), Some(FIRE_REPLY_TARGET));
}

/// Blue is at (10, 16): an advance of 1 UD brings it 2 UD from `red` and from its `friend`.
fn approach(blue: impl Kit, red: impl Kit, friend: impl Kit) -> Position {
    position(unit("blue", blue, 10, 16), unit("red", red, 10, 13)).and(RED, unit("friend", friend, 12, 13))
}

fn advanced(position: Position) -> Play {
    let mut play = position.play();
    play.act(play.advance(&["blue"], 1), &[]);
    play.done();
    play
}

#[test]
fn the_opportunity_fire_of_an_activation_is_one_shot() {
    for (supports, attritions) in [(&["friend"][..], 1), (&[], 0)] {
        let mut play = advanced(approach(Infantry, Infantry, Infantry));
        assert_eq!(play.refusal(play.fire("friend", "blue")), None);
        play.act(play.fire_with("red", "blue", supports), &[1]);
        assert_eq!((play.worn("blue"), play.cites(FIRE_OPPORTUNITY)), (attritions, true));
        assert_eq!(play.refusal(play.fire("friend", "blue")), Some(TURN_SEQUENCE));
    }
}

#[test]
fn opportunity_fire_is_only_at_a_unit_that_has_moved() {
    let play = advanced(approach(Infantry, Infantry, Infantry).and(BLUE, unit("still", Infantry, 13, 15)));
    assert_eq!(play.refusal(play.fire("friend", "still")), Some(FIRE_OPPORTUNITY));
}

#[test]
fn a_unit_under_fire_has_no_opportunity_fire() {
    let mut play = approach(Skirmishers, Infantry, Infantry).play();
    play.act(play.advance(&["blue"], 1), &[]);
    play.act(play.fire("blue", "red"), &[1]);
    play.act(play.stand("red"), &[]);
    play.done();
    assert_eq!(play.refusal(play.fire("red", "blue")), Some(FIRE_OPPORTUNITY));
    assert_eq!(play.refusal(play.fire_with("friend", "blue", &["red"])), Some(FIRE_OPPORTUNITY));
    assert_eq!(play.refusal(play.fire("friend", "blue")), None);
}

#[test]
fn a_charged_unit_has_none_and_its_neighbour_can_break_the_charge() {
    let mut play = duel(Infantry, Infantry).and(RED, unit("friend", Infantry, 13, 12)).charged();
    play.done();
    assert_eq!(play.refusal(play.fire("red", "blue")), Some(FIRE_OPPORTUNITY));
    let mut held = play.clone();
    held.act(held.fire("friend", "blue"), &[4, 4]);
    assert_eq!(held.refusal(held.fight("blue")), None);
    play.act(play.fire("friend", "blue"), &[4, 3]);
    assert_eq!((play.unit("blue").charging, play.is_disordered("blue")), (None, true));
}

#[test]
fn artillery_under_manoeuvre_has_no_opportunity_fire() {
    for (order, expected) in [(Order::Manoeuvre, Some(ORDERS_MANOEUVRE_GUNS)), (Order::Hold, None)] {
        let play = advanced(approach(Infantry, Artillery, Infantry).order(RED, order));
        assert_eq!(play.refusal(play.fire("red", "blue")), expected);
        assert_eq!(play.refusal(play.fire_with("friend", "blue", &["red"])), expected);
        assert_eq!(play.refusal(play.fire("friend", "blue")), None);
    }
}

#[test]
fn artillery_under_manoeuvre_still_returns_fire() {
    let play = duel(Infantry, Artillery).order(RED, Order::Manoeuvre).fired(&[1]);
    assert_eq!(play.refusal(play.fire("red", "blue")), None);
}
