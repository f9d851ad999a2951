//! Follow me, which the commander-in-chief gives in person.

use super::*;

/// The chief is with `a`, and has given it Follow me. The general of the `van` is with `b`.
fn following(troop: Troop, prepare: impl FnOnce(Position) -> Position) -> Play {
    let position = position([unit("b", Infantry, 105, 80), lone(troop)]);
    let mut play = prepare(position.chief(BLUE, |chief| chief.with = Some("a".into()))).acting("chief", 5);
    play.act(Action::FollowMe);
    play
}

fn is_following(play: &Play) -> bool {
    play.is("a", Flag::Following)
}

#[test]
fn only_the_chief_gives_it_and_only_to_the_unit_that_he_is_with() {
    let position = position([lone(Infantry)]);
    assert_eq!(position.clone().acting("van", 5).cost(&Action::FollowMe), Err(rule::ORDERS_FOLLOW_ME));
    let mut play = position.acting("chief", 5);
    assert_eq!(play.cost(&Action::FollowMe), Err(rule::ORDERS_FOLLOW_ME));
    play.act(Action::Ride { to: Post::Attached(play.id("a")) });
    assert_eq!(play.try_move("a", advance(5)), Err(rule::INITIATIVE_ONE_GENERAL));
    assert_eq!(play.cost(&Action::FollowMe), Ok(1));
    play.act(Action::FollowMe);
    assert_eq!(play.try_move("a", advance(5)), Ok(1));
    assert_eq!(play.cost(&Action::FollowMe), Err(rule::ORDERS_FOLLOW_ME));
}

#[test]
fn it_lifts_the_limits_of_any_other_order() {
    let attacking = following(Infantry, |position| position.against([foe(8)]).marching(Order::Attack));
    assert!(attacking.explains(&attacking.march("a", retire(5)), rule::ORDERS_FOLLOW_ME));
    assert_eq!(attacking.cost(&Action::Done), Ok(0));
    let holding = following(Cavalry, |position| position.under(Order::Hold, &[(90, 110)]));
    assert_eq!(holding.try_move("a", advance(25)), Ok(1));
}

#[test]
fn it_forfeits_the_bonus_of_an_attack_order() {
    let mut play = following(Infantry, |position| position.against([foe(8)]).marching(Order::Attack));
    play.act(play.charge("a", "foe"));
    assert!(!play.cites(rule::ORDERS_ATTACK));
    assert!(!play.is("a", Flag::UnderAttackOrder));
}

#[test]
fn it_is_not_written_and_takes_the_unit_from_its_own_general() {
    let mut play = following(Infantry, |position| position.marching(Order::Engage));
    assert_eq!(play.division("van").order, Some(Order::Engage));
    play.done();
    play.activate("van", 3);
    assert_eq!(play.try_move("a", advance(5)), Err(rule::ORDERS_FOLLOW_ME));
    assert_eq!(play.try_move("b", advance(10)), Ok(1));
}

#[test]
fn it_lasts_while_the_chief_goes_along_with_the_unit() {
    let mut play = following(Cavalry, |position| position);
    play.go("a", advance(25));
    play.done();
    play.pass(&["van"]);
    play.pass(&["host"]);
    assert!(is_following(&play));
    assert_eq!(play.division("chief").general, Post::Attached(play.id("a")));
}

#[test]
fn left_within_its_command_radius_the_unit_is_under_its_divisions_order_again() {
    let mut play = following(Infantry, |position| position.under(Order::Attack, &[(90, 58), (90, 10)]));
    play.act(ride(90, 100));
    let event = Event::Holding { unit: play.id("a"), place: None };
    assert_eq!(play.told(event), Some((rule::ORDERS_FOLLOW_ME_ENDS, Audience::Everyone)));
    play.done();
    play.activate("van", 3);
    assert_eq!(play.cost(&play.hold("a")), Err(rule::ORDERS_OBJECTIVE));
}

#[test]
fn left_outside_it_the_unit_holds_until_its_division_has_a_new_order() {
    let mut play = following(Infantry, |position| position.under(Order::Attack, &[(90, 57), (90, 10)]));
    play.act(ride(90, 100));
    let event = Event::Holding { unit: play.id("a"), place: Some(point(90, 81.5)) };
    assert_eq!(play.told(event), Some((rule::ORDERS_FOLLOW_ME_ENDS, Audience::Everyone)));
    let mut reordered = play.clone();
    reordered.act(reordered.order("van", Order::Engage, &[(90, 10)]));
    for (mut play, expected) in [(play, Ok(0)), (reordered, Err(rule::ORDERS_OBJECTIVE))] {
        play.done();
        play.activate("van", 3);
        assert_eq!(play.cost(&play.hold("a")), expected);
    }
}

/// Red fires at `a`, whose division holds at this `marker`.
fn fired_on(marker: (i32, i32), faces: &[u8]) -> Play {
    let mut play = following(Cavalry, |position| position.against([foe(5)]).under(Order::Hold, &[marker]));
    play.done();
    play.pass(&["van"]);
    play.roll(play.fire("foe", "a"), faces);
    play
}

#[test]
fn the_chief_is_at_risk_only_when_the_unit_that_he_leads_loses_strength() {
    // A line of 10 fires at 20: a 1 is no loss, and a 6 is one. Then come his die and the unit's morale.
    for faces in [&[1][..], &[6, 2, 2]] {
        assert!(is_following(&fired_on((90, 80), faces)));
    }
}

#[test]
fn his_fall_ends_it_as_his_leaving_does() {
    for (marker, place) in [((90, 80), None), ((90, 110), Some(point(90, 81.5)))] {
        let play = fired_on(marker, &[6, 1, 2]);
        let fall = Event::General { division: play.command("chief"), post: Post::Killed };
        assert_eq!(play.told(fall), Some((rule::GENERAL_RIDE, Audience::Everyone)));
        assert!(play.cites(rule::ORDERS_FOLLOW_ME_ENDS));
        assert_eq!((is_following(&play), play.unit("a").holding), (false, place));
    }
}
