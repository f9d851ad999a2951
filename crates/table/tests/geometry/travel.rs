//! Moves that come upon hidden enemies, hiding, and coming into sight.

use mitraille_battle::{Audience, PieceId, Presence};
use mitraille_core::{Distance, NoLog, Side};
use mitraille_table::ud::{Body, Feature, Manoeuvre, Rect, Route};
use mitraille_table::{Face, Tabletop};
use serde_json::{Value, json};

use crate::skirmish::{MOVE, Placing, Skirmish, Told, hidden, seen};
use crate::{at, base, pose, th, whole};

const FIRST: PieceId = PieceId(0);

/// It covers 4,500 to 5,500 across, and 4,500 to 5,000 down.
fn ambush() -> Placing {
    hidden(5000, 5000, 180)
}

fn sprung() -> Placing {
    seen(5000, 5000, 180)
}

fn far(thousandths: i32) -> Distance<mitraille_core::Ud> {
    Distance::from_thousandths(thousandths)
}

fn route(body: Body, parts: &[Manoeuvre]) -> Route {
    let mut route = Route::from(body);
    parts.iter().for_each(|&part| route.push(part));
    route
}

/// Whether the first of `blue` makes the whole of its move past the ambush, and how everyone then stands.
fn after(blue: &[Placing], parts: &[Manoeuvre]) -> (bool, Vec<Placing>) {
    let mut battle = Skirmish::new(blue, &[ambush()]);
    (battle.travel(&route(battle.body(1), parts).stops(), MOVE, &mut NoLog), battle.placings())
}

fn written(told: &Told) -> Value {
    told.events().iter().map(|event| json!(event.told())).collect()
}

#[test]
fn straight_part_stops_a_unit_short_of_a_hidden_enemy() {
    for (part, [x, y], [to_x, to_y]) in [
        (Manoeuvre::Advance as fn(_) -> _, [5000, 10_000], [5000, 6000]),
        (Manoeuvre::Retire, [5000, 1000], [5000, 3000]),
        (Manoeuvre::SlideRight, [1000, 4500], [3000, 4500]),
        (Manoeuvre::SlideLeft, [9000, 4500], [7000, 4500]),
    ] {
        assert_eq!(after(&[seen(x, y, 0)], &[part(far(8000))]), (false, vec![seen(to_x, to_y, 0), sprung()]));
    }
}

#[test]
fn so_does_a_step_or_a_leg_to_a_place() {
    let start = Skirmish::new(&[seen(5000, 10_000, 0)], &[ambush()]);
    let from = || Route::from(start.body(1));
    for route in [from().by(at(0, -8000)), from().to(Body::new(FIRST, base(5000, 2000, 0)))] {
        let mut battle = start.clone();
        assert!(!battle.travel(&route.stops(), MOVE, &mut NoLog));
        assert_eq!(battle.placings(), [seen(5000, 6000, 0), sprung()]);
    }
}

#[test]
fn enemy_is_found_from_exactly_a_unit_away() {
    let advance = |length| after(&[seen(5000, 10_000, 0)], &[Manoeuvre::Advance(far(length))]);
    assert_eq!(advance(3999), (true, vec![seen(5000, 6001, 0), ambush()]));
    assert_eq!(advance(4000), (true, vec![seen(5000, 6000, 0), sprung()]));
}

#[test]
fn enemy_found_between_two_paces_is_shown_where_he_lay() {
    let ended = after(&[seen(5000, 10_050, 0)], &[Manoeuvre::Advance(far(8000))]);
    assert_eq!(ended, (false, vec![seen(5000, 5950, 0), sprung()]));
}

#[test]
fn going_past_finds_only_an_enemy_within_a_unit() {
    let past = |x| after(&[seen(x, 10_000, 0)], &[Manoeuvre::Advance(far(8000))]);
    // With 600 between their flanks, the corners are 1,000 apart at 800.
    assert_eq!(past(6600), (false, vec![seen(6600, 5800, 0), sprung()]));
    assert_eq!(past(7001), (true, vec![seen(7001, 2000, 0), ambush()]));
}

#[test]
fn enemy_near_the_start_does_not_stop_a_move_away_from_him() {
    assert_eq!(
        after(&[seen(5000, 5500, 0)], &[Manoeuvre::Retire(far(3000))]),
        (true, vec![seen(5000, 8500, 0), sprung()])
    );
    assert_eq!(
        after(&[seen(5000, 5500, 0)], &[Manoeuvre::Advance(far(3000))]),
        (false, vec![seen(5000, 5400, 0), sprung()])
    );
}

#[test]
fn wheel_stops_at_an_enemy_that_is_far_from_both_its_ends() {
    // A front of 4 swings about (11, 7.5). Half way round, its left end would be on the enemy.
    let line = [7500, 8500, 9500, 10_500].map(|x| seen(x, 7500, 0));
    let mut battle = Skirmish::new(&line, &[hidden(8500, 5000, 180)]);
    assert!(!battle.travel(&route(battle.body(4), &[Manoeuvre::Wheel(90)]).stops(), MOVE, &mut NoLog));
    // It is tried every 5 or 6 degrees. The enemy's nearest corner is 2.5 cos a - 3 sin a from its line: 1.19 at 22°, and 0.80 at 28°.
    assert!(battle.body(4).bases().iter().all(|(_, base)| base.front().facing.to_degrees() == 28));
    assert_eq!(battle.placings()[4], seen(8500, 5000, 180));
}

#[test]
fn turn_that_would_end_on_an_enemy_is_not_made() {
    // Turned, it would reach 250 further up.
    let ended = after(&[seen(5000, 5100, 0)], &[Manoeuvre::Turn(Face::Right)]);
    assert_eq!(ended, (false, vec![seen(5000, 5100, 0), sprung()]));
}

#[test]
fn nor_is_a_change_of_shape() {
    let mut battle = Skirmish::new(&[seen(7200, 4500, 0)], &[ambush()]);
    let line = Rect::new(pose(7200, 4500, 0), th(4000), th(500));
    assert!(!battle.move_through(FIRST, [line], MOVE, &mut NoLog));
    assert_eq!((battle.base(FIRST), battle.placings()[1]), (Some(&base(7200, 4500, 0)), sprung()));
}

#[test]
fn piece_that_is_stopped_inside_a_friend_ends_behind_him() {
    let ended = after(&[seen(5000, 10_000, 0), seen(5000, 6200, 0)], &[Manoeuvre::Advance(far(8000))]);
    assert_eq!(ended, (false, vec![seen(5000, 6700, 0), seen(5000, 6200, 0), sprung()]));
}

#[test]
fn track_has_the_legs_that_were_made_and_no_more() {
    let (mut battle, mut told) = (Skirmish::new(&[seen(2000, 10_000, 0)], &[ambush()]), Told::default());
    let parts = [Manoeuvre::SlideRight(far(3000)), Manoeuvre::Advance(far(8000)), Manoeuvre::Wheel(90)];
    battle.travel(&route(battle.body(1), &parts).stops(), MOVE, &mut told);
    let track = json!({ "unit": 0, "from": pose(2000, 10_000, 0), "via": [pose(5000, 10_000, 0)], "to": pose(5000, 6000, 0) });
    let expected = json!([
        { "event": "moved", "shifts": [track] },
        { "event": "moved", "shifts": [{ "unit": 1, "from": null, "to": pose(5000, 5000, 180) }] },
        { "event": "revealed", "units": [1] },
    ]);
    assert_eq!(written(&told), expected);
}

/// Asserts that both pieces are in sight, and no nearer to each other than a move may end.
#[track_caller]
fn assert_parted(battle: &Skirmish, gap: i32) {
    let [one, other] = [0, 1].map(|piece| battle.base(PieceId(piece)).unwrap());
    assert!(!one.overlaps(other) && (th(gap)..th(gap + 400)).contains(&one.gap(other)), "{one:?} {other:?}");
}

#[test]
fn hidden_enemy_makes_room_for_a_piece_that_arrives_on_him() {
    let mut battle = Skirmish::new(&[(Presence::Waiting, None)], &[ambush()]);
    battle.arrive(&Body::new(FIRST, base(5000, 4500, 0)), MOVE, &mut NoLog);
    assert_eq!(battle.placings()[0], seen(5000, 4500, 0));
    assert_parted(&battle, 980);
}

#[test]
fn hidden_friend_makes_room_for_a_retreat() {
    let mut battle = Skirmish::new(&[seen(5000, 2000, 0), hidden(5000, 4500, 0)], &[]);
    assert!(battle.move_through(FIRST, [base(5000, 4500, 0)], MOVE, &mut NoLog));
    assert_parted(&battle, 0);
}

#[test]
fn piece_that_lies_low_beside_an_enemy_tells_him_nothing() {
    let (mut battle, mut told) = (Skirmish::new(&[(Presence::Waiting, None)], &[ambush()]), Told::default());
    battle.lie_low(&Body::new(FIRST, base(5000, 5000, 0)), MOVE, &mut told);
    assert_eq!(battle.placings(), [hidden(5000, 5000, 0), ambush()]);
    assert!(told.events().iter().map(|event| event.audience).eq([Audience::Only(Side::First)]));
}

#[test]
fn enemies_that_lie_low_on_one_spot_find_each_other() {
    let mut battle = Skirmish::new(&[(Presence::Waiting, None)], &[ambush()]);
    battle.lie_low(&Body::new(FIRST, base(5000, 4600, 0)), MOVE, &mut NoLog);
    assert_eq!(battle.placings()[1], sprung());
    assert_parted(&battle, 980);
}

#[test]
fn only_a_hidden_piece_is_revealed() {
    let blue = [seen(1000, 1000, 0), (Presence::Waiting, Some(pose(3000, 1000, 0)))];
    let (mut battle, mut told) = (Skirmish::new(&blue, &[ambush()]), Told::default());
    (0..4).for_each(|piece| battle.reveal(PieceId(piece), MOVE, &mut told));
    assert_eq!((battle.placings(), told.events().len()), (vec![blue[0], blue[1], sprung()], 2));
}

#[test]
fn revealed_piece_is_never_in_contact_with_an_enemy() {
    let mut battle = Skirmish::new(&[seen(5000, 5000, 0)], &[ambush()]);
    battle.reveal(PieceId(1), MOVE, &mut NoLog);
    assert_parted(&battle, 980);
}

#[test]
fn piece_with_no_room_anywhere_is_lost() {
    let flood = Feature::area("water", whole(&[(0, 0), (30, 0), (30, 20), (0, 20)]));
    let mut battle = Skirmish::on(&[flood], &[], &[ambush()]);
    battle.reveal(FIRST, MOVE, &mut NoLog);
    assert_eq!(battle.placings(), [(Presence::Removed, None)]);
}
