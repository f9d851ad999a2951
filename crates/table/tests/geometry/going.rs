use mitraille_battle::Mobility::{Foot, Guns, Horse};
use mitraille_battle::{Kind, Looks, Mobility, Pace};
use mitraille_table::ud::{Feature, Going, Ground, Point, Segment, Table, UD};

use crate::{read, th, whole};

/// An area right across the table, between two heights.
pub(crate) fn band(kind: &str, top: i32, bottom: i32) -> Feature {
    Feature::area(kind, whole(&[(0, top), (30, top), (30, bottom), (0, bottom)]))
}

pub(crate) fn across(kind: &str, y: i32) -> Feature {
    Feature::line(kind, whole(&[(0, y), (10, y), (30, y)]))
}

fn patch(kind: &str, top: i32, bottom: i32) -> Feature {
    Feature::area(kind, whole(&[(9, top), (11, top), (11, bottom), (9, bottom)]))
}

pub(crate) fn ground<const N: usize>(features: [Feature; N]) -> Ground<Kind> {
    let (ground, faults) = read(&features.into_iter().fold(Table::new(Point::whole(30, 20)), Table::with));
    assert_eq!(faults, [""; 0]);
    ground
}

fn down(ground: &Ground<Kind>, x: i32, [from, to]: [i32; 2], arm: Mobility) -> Going {
    ground.going(Segment::new(Point::whole(x, from), Point::whole(x, to)), arm)
}

#[test]
fn slow_ground_counts_double_and_very_slow_triple_by_arm() {
    let ground = ground([band("wood", 2, 5)]);
    assert_eq!([Foot, Horse].map(|arm| down(&ground, 10, [0, 8], arm).extra(UD)), [3 * UD, 6 * UD]);
    assert_eq!(down(&ground, 10, [0, 8], Guns).worst, (Pace::Barred, Looks::Wood));
    assert_eq!(down(&ground, 10, [6, 9], Guns), Going::OPEN);
}

#[test]
fn ground_of_two_kinds_counts_once_as_the_worse() {
    let going = down(&ground([band("wood", 2, 5), band("marsh", 4, 6)]), 10, [8, 0], Foot);
    assert_eq!((going.slow, going.very_slow, going.worst), (4 * UD, 2 * UD, (Pace::VerySlow, Looks::Marsh)));
}

#[test]
fn road_carries_guns_through_a_wood_and_saves_a_third() {
    let ground = ground([band("wood", 2, 5), Feature::line("road", whole(&[(10, 0), (10, 4), (10, 20)]))]);
    let going = down(&ground, 10, [0, 6], Guns);
    assert_eq!((going.worst, going.extra(UD)), ((Pace::Quick, Looks::Road), -2 * UD));
    let beside =
        |x| ground.going(Segment::new(Point::new(th(x), UD), Point::new(th(x), 6 * UD)), Guns).worst.0;
    assert_eq!([10_500, 10_501].map(beside), [Pace::Quick, Pace::Barred]);
}

#[test]
fn river_is_crossed_only_at_a_bridge_or_a_ford() {
    let bridged = ground([across("river", 5), patch("bridge", 4, 6)]);
    assert_eq!([10, 12].map(|x| down(&bridged, x, [0, 8], Guns).worst.0), [Pace::Usual, Pace::Barred]);
    let forded = ground([across("river", 5), patch("ford", 4, 6)]);
    assert_eq!(down(&forded, 10, [0, 8], Foot).extra(UD), 2 * UD);
    assert_eq!(down(&forded, 10, [0, 8], Guns).worst, (Pace::Barred, Looks::Ford));
}

#[test]
fn line_costs_once_however_it_is_drawn_and_however_the_move_is_cut() {
    let ground = ground([across("hedge", 5), across("hedge", 5)]);
    assert_eq!([Foot, Horse].map(|arm| down(&ground, 10, [0, 8], arm).extra(2 * UD)), [2 * UD, 4 * UD]);
    assert_eq!([[0, 5], [5, 8]].map(|leg| down(&ground, 10, leg, Foot).obstacles), [1, 0]);
}

#[test]
fn barred_ground_cannot_be_entered_by_its_edge_but_can_be_left() {
    let ground = ground([band("water", 2, 5)]);
    assert_eq!(down(&ground, 10, [0, 2], Foot).worst.0, Pace::Barred);
    let leaving = down(&ground, 10, [4, 8], Foot);
    assert_eq!((leaving.worst.0, leaving.extra(UD)), (Pace::VerySlow, 2 * UD));
}

#[test]
fn unknown_kind_is_refused_by_name() {
    let (_, faults) =
        read(&Table::new(Point::whole(30, 20)).with(band("wod", 2, 5)).with(band("WOOD", 2, 5)));
    assert_eq!(faults.len(), 1);
    assert!(
        faults[0].starts_with("table.terrain[0].kind: unknown kind of ground `wod`: expected one of bridge,")
    );
}
