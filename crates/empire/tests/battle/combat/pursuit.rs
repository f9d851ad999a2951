//! Pursuits.

use super::*;

#[test]
fn winning_cavalry_rides_on_3_ud_and_is_then_in_disorder() {
    let (cavalry, infantry) =
        (duel(Cavalry, Infantry).fought(&[5, 3]), duel(Infantry, Infantry).fought(&[6, 3]));
    assert_eq!((cavalry.y("blue"), cavalry.is_disordered("blue")), (10.0, true));
    assert_eq!((infantry.y("blue"), infantry.is_disordered("blue")), (13.0, false));
    assert!([PURSUIT_DISTANCE, PURSUIT_DISORDER, DISORDER_CAUSES].iter().all(|&rule| cavalry.cites(rule)));
}

#[test]
fn a_pursuit_stops_at_the_beaten_unit_and_does_not_fight_it_again() {
    let play = duel(Cavalry, Infantry).fought(&[3, 3, 6]);
    assert_eq!((play.y("blue"), play.y("red"), play.unit("blue").charging), (11.0, 11.0, None));
}

#[test]
fn cavalry_that_wins_in_defence_stays_where_it_is() {
    let play = duel(Infantry, Cavalry).fought(&[1, 3]);
    assert_eq!((play.y("red"), play.is_disordered("red")), (13.0, false));
}

#[test]
fn cavalry_that_beats_guns_pursues() {
    let [cavalry, infantry] = [Cavalry, Infantry].map(|troop| duel(troop, Artillery).fought(&[]));
    assert_eq!([cavalry.y("blue"), infantry.y("blue")], [10.0, 13.0]);
    assert!(cavalry.cites(PURSUIT_GUNS) && !infantry.cites(PURSUIT_GUNS));
}

/// Cavalry overruns guns, and meets a battalion 2 UD on.
fn second_line() -> Position {
    duel(Cavalry, Artillery).and(RED, unit("second", Infantry, 10, 11))
}

#[test]
fn a_pursuer_fights_a_fresh_enemy_in_good_order_and_is_disordered_after() {
    let mut play = second_line().fought(&[]);
    assert!(play.cites(PURSUIT_DISORDER) && !play.is_disordered("blue"));
    assert_eq!(play.reasons(play.fight("blue")).factors(), [3, 2], "it still counts its line");
    play.act(play.fight("blue"), &[5, 3]);
    assert_eq!((play.y("blue"), play.y("second"), play.is_disordered("blue")), (11.0, 7.0, true));
}

#[test]
fn a_pursuers_supports_follow_and_take_a_marker() {
    let position = |blue| {
        duel(blue, Artillery).and(BLUE, unit("near", Cavalry, 12, 14)).and(BLUE, unit("far", Cavalry, 16, 14))
    };
    let (play, no_pursuit) = (position(Cavalry).fought(&[]), position(Infantry).fought(&[]));
    assert_eq!(
        ["near", "far"].map(|name| (play.y(name), play.is(name, Flag::Marker))),
        [(11.0, true), (14.0, false)]
    );
    assert!(play.cites(PURSUIT_SUPPORTS) && !play.is_disordered("near"));
    assert_eq!((no_pursuit.y("near"), no_pursuit.is("near", Flag::Marker)), (14.0, false));
}

#[test]
fn the_marker_waits_for_the_end_of_the_pursuit() {
    let mut play = second_line().and(BLUE, unit("near", Cavalry, 12.5, 14)).fought(&[]);
    assert_eq!((play.y("near"), play.is("near", Flag::Marker)), (12.0, false));
    play.act(play.fight("blue"), &[4, 3]);
    assert!(play.is("near", Flag::Marker));
}

#[test]
fn guns_squares_and_garrisons_do_not_follow() {
    let beside = |friend: UnitEntry| duel(Cavalry, Artillery).and(BLUE, unit("near", friend, 12, 14));
    let mut garrison = beside(Infantry.kit());
    let corners = [point(11.2, 14), point(14, 14), point(14, 16), point(11.2, 16)];
    garrison.scenario.table.terrain.push(mitraille_table::Feature::area("building", corners));
    for position in [beside(Artillery.formed(Formation::Limbered)), beside(Infantry.formed(Square)), garrison]
    {
        let play = position.fought(&[]);
        assert_eq!((play.y("near"), play.is("near", Flag::Marker)), (14.0, false));
    }
    assert_eq!(beside(Infantry.kit()).fought(&[]).y("near"), 11.0);
}
