//! Who supports whom, in morale and by fire.

use super::*;

/// A shock against red, with friends in column at these places.
fn odds_with(red: impl Kit, places: &[(f64, f64)]) -> Reasons {
    let add = |position: Position, &(x, y): &(f64, f64)| {
        position.and(RED, unit(&format!("friend {x} {y}"), Cavalry.formed(Column), x, y))
    };
    places.iter().fold(duel(Infantry, red), add).odds()
}

#[test]
fn a_line_has_one_support_on_each_flank_and_one_behind() {
    let worth = |places| odds_with(Infantry, places).worth(SUPPORT_DEFENCE);
    assert_eq!(worth(&[(8.0, 13.0), (7.0, 13.0)]), 1);
    assert_eq!(worth(&[(8.0, 13.0), (12.0, 13.0), (10.0, 11.0)]), 3);
    assert_eq!(worth(&[(12.0, 14.5)]), 0, "none ahead");
    assert_eq!([worth(&[(10.0, 10.0)]), worth(&[(10.0, 9.9)])], [1, 0]);
    assert!(odds_with(Infantry, &[(8.0, 13.0)]).cites(SUPPORT_MORALE));
}

#[test]
fn skirmishers_and_friends_in_disorder_are_no_support() {
    let factor =
        |friend| duel(Infantry, Infantry).and(RED, unit("friend", friend, 12, 13)).odds().factors()[1];
    assert_eq!([Infantry.kit(), Infantry.shaken(), Skirmishers.kit()].map(factor), [3, 2, 2]);
}

#[test]
fn a_square_counts_up_to_3_friends_within_2_ud_wherever_they_are() {
    let worth = |places| odds_with(Infantry.formed(Square), places).worth(SUPPORT_SQUARE);
    assert_eq!(worth(&[(8.0, 13.0), (7.0, 13.0)]), 2);
    assert_eq!(worth(&[(8.0, 13.0), (6.9, 13.0)]), 1);
    assert_eq!(worth(&[(12.0, 14.5)]), 1);
    assert_eq!(worth(&[(8.0, 13.0), (7.0, 13.0), (12.0, 13.0)]), 3);
    assert_eq!(worth(&[(8.0, 13.0), (7.0, 13.0), (12.0, 13.0), (13.0, 13.0)]), 3);
}

#[test]
fn a_square_has_no_flank() {
    let [square, column] =
        [Square, Column].map(|formation| flanking(Infantry, Infantry.formed(formation)).odds());
    assert_eq!([square.factors()[0], column.factors()[0]], [2, 4]);
    assert!(square.cites(SUPPORT_SQUARE));
}

#[test]
fn in_defence_another_division_supports_morale() {
    let helped = duel(Infantry, Infantry).stranger(RED, unit("friend", Infantry, 12, 13)).fired(&[4, 3]);
    assert_eq!((helped.y("red"), helped.cites(SUPPORT_DEFENCE)), (13.0, true));
    assert_eq!(duel(Infantry, Infantry).fired(&[4, 3]).y("red"), 9.0);
}

#[test]
fn in_defence_another_division_supports_by_fire() {
    let mut play = duel(Infantry, Infantry).stranger(RED, unit("friend", Infantry, 12, 13)).fired(&[1]);
    play.act(play.fire_with("red", "blue", &["friend"]), &[1]);
    assert_eq!((play.worn("blue"), play.cites(SUPPORT_DEFENCE)), (1, true));
}

#[test]
fn in_attack_only_the_same_division_supports_by_fire() {
    let friend = unit("friend", Infantry, 12, 15);
    let other = duel(Infantry, Infantry).stranger(BLUE, friend.clone()).play();
    assert_eq!(other.refusal(other.fire_with("blue", "red", &["friend"])), Some(SUPPORT_ATTACK));
    let mut same = duel(Infantry, Infantry).and(BLUE, friend).play();
    same.act(same.fire_with("blue", "red", &["friend"]), &[1]);
    assert_eq!((same.worn("red"), same.cites(SUPPORT_ATTACK)), (1, true));
}

#[test]
fn in_attack_another_division_supports_morale() {
    let position = duel(Infantry, Infantry).stranger(BLUE, unit("friend", Infantry, 12, 15));
    let odds = position.clone().odds();
    assert_eq!((odds.factors(), odds.worth(SUPPORT_ATTACK)), ([3, 2], 1));
    for (position, y) in [(position, 15.0), (duel(Infantry, Infantry), 19.0)] {
        let mut play = position.fired(&[1]);
        play.act(play.fire("red", "blue"), &[4, 3]);
        assert_eq!(play.y("blue"), y);
    }
}

/// Blue is about to activate, and has a battery in a division of its own.
fn with_battery(is_the_armys: bool) -> Play {
    let guns = DivisionEntry::new("guns", [unit("battery", Artillery, 13, 17)]).army_guns(is_the_armys);
    let mut play = duel(Infantry, Cavalry).division(BLUE, guns).begin();
    play.done();
    play.done();
    play
}

#[test]
fn the_armys_guns_support_the_division_that_they_activate_with() {
    let mut together = with_battery(true);
    let (mut alone, division, guns) =
        (together.clone(), together.command("blues"), Some(together.command("guns")));
    together.act(Action::Activate { command: division, guns }, &[1]);
    together.act(together.fire_with("blue", "red", &["battery"]), &[1]);
    assert_eq!((together.worn("red"), together.cites(SUPPORT_ARMY_GUNS)), (1, true));

    alone.act(Action::Activate { command: division, guns: None }, &[1]);
    assert_eq!(alone.refusal(alone.fire_with("blue", "red", &["battery"])), Some(SUPPORT_ARMY_GUNS));
    assert_eq!(
        with_battery(false).refusal(Action::Activate { command: division, guns }),
        Some(SUPPORT_ARMY_GUNS)
    );
}

#[test]
fn a_friend_from_another_group_may_come_up_to_support_a_charge() {
    // Its order would have it use the whole of its move.
    let position = duel(Infantry, Infantry).and(BLUE, unit("friend", Infantry.kit().fought(false), 13, 17));
    let before = position.clone().play();
    assert!(before.refusal(before.advance(&["friend"], 2)).is_some());
    let mut play = position.charged();
    play.act(play.advance(&["friend"], 2), &[]);
    assert!(play.cites(SHOCK_SUPPORTS));
    play.go_to_shocks();
    assert_eq!(play.reasons(play.fight("blue")).factors(), [3, 2]);
}
