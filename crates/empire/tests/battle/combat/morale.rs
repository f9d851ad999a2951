//! Morale, losses, and a second disorder.

use Standing::{Elite, Guard, Militia};

use super::*;

#[test]
fn e3_against_m3_has_2() {
    let unequal = duel(Infantry.ranked(Elite), Infantry.ranked(Militia));
    let (odds, even) = (unequal.clone().odds(), duel(Infantry, Infantry).odds());
    assert_eq!((odds.factors(), odds.worth(MORALE_STATUS), even.factors()), ([4, 2], 2, [2, 2]));
    assert!(odds.cites(MORALE_COMPARE) && !even.cites(MORALE_COMPARE));
    assert_eq!(unequal.fought(&[3, 3, 6]).y("red"), 11.0);
    assert_eq!(duel(Infantry, Infantry).fought(&[3, 3]).y("red"), 13.0);
}

#[test]
fn the_better_of_morale_and_status_counts_and_never_their_sum() {
    for (morale, lead) in [(4, 2), (5, 2), (6, 3)] {
        let odds = duel(Infantry.ranked(Elite).morale(morale), Infantry.ranked(Militia)).odds();
        assert_eq!(odds.factors(), [2 + lead, 2], "E{morale} against M3");
        assert!(odds.cites(MORALE_COMPARE));
    }
}

#[test]
fn each_unit_counts_its_own_better_advantage() {
    assert_eq!(duel(Infantry.ranked(Elite), Infantry.ranked(Militia).morale(4)).odds().factors(), [4, 3]);
}

#[test]
fn a_loss_lowers_morale_in_a_shock_and_an_attrition_does_not() {
    let [one, two] = [1, 2].map(|attritions| duel(Infantry, Infantry.worn(attritions)).odds());
    assert_eq!([one.factors(), two.factors()], [[2, 2], [3, 2]]);
    assert_eq!(two.worth(UNITS_COHESION), -1);
}

#[test]
fn one_attrition_calls_for_no_test_and_a_second_does() {
    let first = duel(Infantry, Infantry).fired(&[2]);
    assert_eq!((first.worn("red"), first.cites(MORALE_TEST_TRIGGER)), (1, false));
    let second = duel(Infantry, Infantry.worn(1)).fired(&[2, 3]);
    assert_eq!((second.worn("red"), second.cites(MORALE_TEST_TRIGGER), second.y("red")), (2, true, 9.0));
}

#[test]
fn each_later_loss_calls_for_another_test() {
    assert!(!duel(Infantry, Infantry.worn(2)).fired(&[2]).cites(MORALE_TEST_TRIGGER));
    let [held, fled] = [5, 4].map(|face| duel(Infantry, Infantry.worn(3)).fired(&[2, face]));
    assert!(held.cites(MORALE_TEST_TRIGGER));
    assert_eq!([held.y("red"), fled.y("red")], [13.0, 9.0]);
}

#[test]
fn the_winner_of_a_shock_tests_too_if_it_completes_a_loss() {
    let play = duel(Infantry.worn(1), Infantry).fought(&[4, 3, 6, 1]);
    assert_eq!((play.worn("blue"), play.y("blue"), play.y("red")), (2, 17.0, 11.0));
}

#[test]
fn two_losses_at_once_call_for_one_test() {
    let play = duel(Infantry.with(Ability::GoodShot).with(Ability::Large), Infantry).fired(&[6, 5]);
    assert_eq!((play.worn("red"), play.y("red")), (4, 13.0));
}

#[test]
fn a_morale_test_goes_by_status_morale_and_disorder() {
    for (red, needs) in [
        (Infantry.ranked(Militia), 5),
        (Infantry.kit(), 4),
        (Infantry.ranked(Elite), 3),
        (Infantry.ranked(Guard), 2),
        (Infantry.kit().morale(5), 2),
        (Infantry.shaken(), 5),
    ] {
        let [held, fled] = [needs, needs - 1].map(|face| duel(Infantry, red.clone()).fired(&[4, face]));
        assert_eq!([held.y("red"), fled.y("red")], [13.0, 9.0], "{red:?}");
        assert!(fled.cites(MORALE_TEST) && fled.cites(MORALE_VALUE) && fled.is_disordered("red"));
    }
}

#[test]
fn a_unit_is_removed_when_its_cohesion_is_gone() {
    for (red, cohesion) in [
        (Infantry.kit(), 4),
        (Infantry.with(Ability::Large), 5),
        (Infantry.with(Ability::Small), 3),
        (Cavalry.kit(), 3),
        (Cossacks.kit(), 3),
        (Skirmishers.kit(), 2),
        (Artillery.kit(), 2),
    ] {
        let [last, last_but_one] =
            [1, 2].map(|left| duel(Infantry, red.clone().worn(2 * cohesion - left)).fired(&[2]));
        assert!(last.is_removed("red") && last.cites(UNITS_COHESION), "{red:?}");
        assert!(!last_but_one.is_removed("red"), "{red:?}");
    }
}

/// Red has fled from (10, 13) to (10, 9), through its `friend` at (10, 11).
fn fled_through(friend: impl Kit) -> Play {
    duel(Infantry, Infantry).and(RED, unit("friend", friend, 10, 11)).fired(&[4, 1])
}

#[test]
fn a_second_disorder_from_a_fleeing_friend_is_a_flight_and_a_loss() {
    let (first, second) = (fled_through(Infantry), fled_through(Infantry.shaken()));
    assert_eq!((first.y("friend"), first.worn("friend"), first.is_disordered("friend")), (11.0, 0, true));
    assert_eq!((second.y("friend"), second.worn("friend"), second.is_disordered("friend")), (7.0, 2, true));
    assert!(second.cites(DISORDER_SECOND) && !first.cites(DISORDER_SECOND) && first.cites(RETREAT_DISORDERS));
}

#[test]
fn two_fleeing_friends_do_not_drive_each_other_on() {
    let play = fled_through(Infantry.shaken());
    assert_eq!((play.y("red"), play.worn("red")), (9.0, 2));
}

#[test]
fn a_panic_spreads_to_the_next_friend_behind() {
    let play = duel(Infantry, Infantry)
        .and(RED, unit("second", Infantry.shaken(), 10, 11))
        .and(RED, unit("third", Infantry.shaken(), 10, 8))
        .fired(&[4, 1]);
    // The second stops at 7, just past the third, which then runs from 8.
    assert_eq!(
        ["red", "second", "third"].map(|name| (play.y(name), play.worn(name))),
        [(9.0, 2), (7.0, 2), (4.0, 2)]
    );
}

#[test]
fn a_second_disorder_removes_only_a_unit_on_its_last_cohesion() {
    assert!(!fled_through(Infantry.shaken().worn(5)).is_removed("friend"));
    assert!(fled_through(Infantry.shaken().worn(6)).is_removed("friend"));
}

#[test]
fn a_retreating_friend_is_no_second_disorder() {
    let play =
        duel(Infantry, Infantry).and(RED, unit("friend", Infantry.shaken(), 10, 12)).fought(&[4, 3, 6]);
    assert_eq!((play.y("red"), play.y("friend"), play.worn("friend")), (11.0, 12.0, 0));
}

#[test]
fn ottoman_guns_that_fail_are_silenced_where_others_flee() {
    let silenced = duel(Infantry, OttomanArtillery).fired(&[4, 3]);
    assert!(
        silenced.is("red", Flag::Silenced) && silenced.cites(OTTOMAN_GUNS) && !silenced.is_disordered("red")
    );
    assert_eq!((silenced.y("red"), silenced.side()), (13.0, BLUE), "they do not answer");
    let steady = duel(Infantry, OttomanArtillery).fired(&[4, 4]);
    assert_eq!((steady.is("red", Flag::Silenced), steady.side()), (false, RED));
    let others = duel(Infantry, Artillery).fired(&[4, 3]);
    assert_eq!((others.y("red"), others.is("red", Flag::Silenced)), (9.0, false));
}
