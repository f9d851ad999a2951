//! Retreats and flights, and the friends in their way.

use super::*;

#[test]
fn a_retreat_is_2_ud_and_a_flight_4_and_both_disorder() {
    let [retreat, flight] = [6, 1].map(|test| duel(Infantry, Infantry).fought(&[4, 3, test]));
    assert_eq!([retreat.y("red"), flight.y("red")], [11.0, 9.0]);
    assert!([retreat, flight].iter().all(|play| play.is_disordered("red") && play.cites(RETREAT_DISTANCES)));
}

#[test]
fn a_beaten_unit_goes_straight_away_from_the_charge() {
    let play = flanking(Infantry, Infantry).fought(&[2, 3, 6]);
    assert_eq!(play.front("red").at, point(12, 13));
}

#[test]
fn a_unit_that_meets_the_edge_or_an_enemy_is_removed() {
    for (test, clear) in [(6, 3.0), (1, 5.0)] {
        let at = |y: f64| {
            position(unit("blue", Infantry, 10, y + 2.0), unit("red", Infantry, 10, y)).fought(&[4, 3, test])
        };
        assert_eq!([at(clear).is_removed("red"), at(clear - 0.5).is_removed("red")], [false, true]);
        let trapped =
            duel(Infantry, Infantry).and(BLUE, unit("behind", Infantry, 10, 10)).fought(&[4, 3, test]);
        assert!(trapped.is_removed("red") && trapped.cites(RETREAT_CUT_OFF));
    }
}

/// Red has retreated, with `friends` in column right behind it, and one that is clear of its way.
fn retreat_into(friends: &[(&str, Troop)]) -> Play {
    let add = |position: Position, (y, &(id, troop)): (i32, &(&str, Troop))| {
        position.and(RED, unit(id, troop, 10, y))
    };
    let position = (0..=12).rev().zip(friends).fold(duel(Infantry, Infantry), add);
    position.and(RED, unit("aside", Infantry, 12, 8)).fought(&[5, 3, 6])
}

#[test]
fn a_retreat_disorders_the_friend_that_it_goes_through() {
    let play = retreat_into(&[("second", Infantry)]);
    assert_eq!([play.y("red"), play.y("second")], [11.0, 12.0]);
    assert_eq!([play.is_disordered("second"), play.is_disordered("aside")], [true, false]);
    assert!(play.cites(RETREAT_DISORDERS) && !play.cites(RETREAT_THROUGH_FRIENDS));
}

#[test]
fn a_retreat_goes_through_one_friend_and_pushes_the_rest_back() {
    let play = retreat_into(&[("second", Infantry), ("third", Infantry), ("fourth", Infantry)]);
    let found =
        ["second", "red", "third", "fourth", "aside"].map(|name| (play.y(name), play.is_disordered(name)));
    assert_eq!(found, [(12.0, true), (11.0, true), (10.0, false), (9.0, false), (8.0, false)]);
    assert!(play.cites(RETREAT_THROUGH_FRIENDS));
}

#[test]
fn ottoman_guns_make_no_room() {
    let play = retreat_into(&[("second", Infantry), ("third", OttomanArtillery)]);
    assert_eq!((play.is_removed("red"), play.y("third")), (true, 11.0));
}

#[test]
fn a_flight_goes_through_every_friend_until_it_has_room() {
    let play = duel(Infantry, Infantry)
        .and(RED, unit("second", Infantry, 10, 11))
        .and(RED, unit("third", Infantry, 10, 9))
        .fired(&[4, 1]);
    let found = ["second", "third", "red"].map(|name| (play.y(name), play.is_disordered(name)));
    assert_eq!(found, [(11.0, true), (9.0, true), (8.0, true)]);
}

#[test]
fn beaten_guns_trouble_nobody_and_fleeing_guns_do() {
    let position = duel(Infantry, Artillery).and(RED, unit("friend", Infantry, 10, 12));
    let (beaten, fled) = (position.clone().fought(&[]), position.fired(&[4, 1]));
    assert!(beaten.is_removed("red") && beaten.cites(RETREAT_GUNS) && !beaten.is_disordered("friend"));
    assert_eq!((fled.y("red"), fled.is_disordered("friend"), fled.cites(RETREAT_GUNS)), (9.0, true, false));
}

#[test]
fn fleeing_skirmishers_disorder_nobody() {
    for (red, is_loose) in [(Skirmishers, true), (Infantry, false)] {
        let play = duel(Infantry, red).and(RED, unit("friend", Infantry, 10, 11)).fired(&[4, 1]);
        assert_eq!(
            (play.y("red"), play.is_disordered("friend"), play.cites(RETREAT_SKIRMISHERS)),
            (9.0, !is_loose, is_loose)
        );
    }
}

#[test]
fn retreating_skirmishers_go_through_any_number_of_friends() {
    let mut play = duel(Cavalry, Skirmishers)
        .across("rough", 12, 13)
        .and(RED, unit("second", Infantry, 10, 12))
        .and(RED, unit("third", Infantry, 10, 11))
        .charged();
    play.act(play.stand("red"), &[]);
    play.go_to_shocks();
    play.act(play.fight("blue"), &[4, 3, 6]);
    assert_eq!(["second", "third", "red"].map(|name| play.y(name)), [12.0, 11.0, 10.0]);
    assert!(play.cites(RETREAT_SKIRMISHERS) && !play.is_disordered("second") && !play.is_disordered("third"));
}

#[test]
fn skirmishers_move_through_friends_in_good_order() {
    for (blue, is_loose) in [(Skirmishers, true), (Infantry, false)] {
        let mut play = apart(blue, Infantry, 12).and(BLUE, unit("friend", Infantry, 10, 13)).play();
        play.act(play.advance(&["blue"], 4), &[]);
        assert_eq!((play.is_disordered("friend"), play.cites(RETREAT_SKIRMISHERS)), (!is_loose, is_loose));
    }
}

#[test]
fn a_unit_in_disorder_flees_through_a_building() {
    let fled = |red| duel(Infantry, red).across("building", 9, 11).fired(&[4, 1]);
    assert_eq!((fled(Infantry).y("red"), fled(Infantry).cites(RETREAT_BUILDINGS)), (9.0, true));
    assert_eq!(fled(Cossacks).y("red"), 12.0, "Cossacks keep their order, and so are stopped");
}

#[test]
fn a_unit_in_disorder_moves_through_a_building() {
    let village = |blue| apart(blue, Infantry, 12).across("building", 13, 14).play();
    let (mut shaken, steady) = (village(Infantry.shaken()), village(Infantry.kit()));
    assert_eq!(steady.refusal(steady.advance(&["blue"], 4)), Some(RETREAT_BUILDINGS));
    shaken.act(shaken.advance(&["blue"], 4), &[]);
    assert_eq!((shaken.y("blue"), shaken.cites(RETREAT_BUILDINGS)), (11.0, true));
}
