//! Tests are built with overflow checks, so running at the limits is the check.

use std::hint::black_box;

use mitraille_table::Angle;
use mitraille_table::ud::{Disc, Feature, Point, Pose, Rect, Segment, Table};

use crate::chance::{Chance, cases};
use crate::{at, read, th, whole};

fn place(chance: &mut Chance, limit: i32) -> Point {
    let mut coordinate = || [-limit, -1, 0, 1, limit - 1, limit][chance.between(0, 5) as usize];
    at(coordinate(), coordinate())
}

fn number(chance: &mut Chance) -> i32 {
    [i32::MIN, -1, 0, 1, 21, 1000, 100_000_000, i32::MAX][chance.between(0, 7) as usize]
}

#[test]
fn the_longest_distances_are_exact() {
    let (from, to) = (Point::whole(-300_000, -400_000), Point::whole(300_000, 400_000));
    assert_eq!(from.distance(to), th(1_000_000_000));
    assert_eq!(Segment::new(from, to).distance_to(Point::whole(400_000, -300_000)), th(500_000_000));
}

#[test]
fn nothing_overflows_at_the_limits() {
    let vast =
        Feature::area("wood", whole(&[(-2000, -2000), (2000, -2000), (0, 0), (2000, 2000), (-2000, 2000)]));
    let (ground, _) = read(&Table::new(at(i32::MAX, i32::MIN)).with(vast));
    let (_, area) = ground.features().next().unwrap();
    for mut chance in cases(50_000) {
        let [a, b, c] = [(); 3].map(|()| place(&mut chance, 500_000_000));
        let [m, n, o] = [(); 3].map(|()| number(&mut chance));
        let (pose, line) =
            (Pose::new(a, Angle::degrees(o).turned(chance.between(0, 359))), Segment::new(a, b));
        black_box((
            a.toward(b, th(m)),
            a.bearing_to(b),
            a.is_within(b, th(m)),
            a.midpoint(b),
            pose.turned(m),
        ));
        black_box((pose.offset(th(m), th(n)), pose.local(b), pose.has_in_arc(b, m), pose.wheeled(b, m)));
        black_box((line.nearest(c), line.distance_to(c), line.crosses(Segment::new(b, c))));
        let (disc, other) = (Disc::new(a, th(m)), Disc::new(c, th(n)));
        black_box((
            disc.gap(other),
            disc.is_within(other, th(o)),
            disc.overlaps(other),
            disc.sweep(b, other),
        ));
        // These are set further in, so that their corners stay within the limit.
        let [one, other] = [m, n].map(|width| {
            let front = Pose::new(place(&mut chance, 380_000_000), Angle::degrees(chance.between(0, 359)));
            Rect::new(front, th(width), th(number(&mut chance)))
        });
        black_box((
            one.gap(&other),
            one.is_within(&other, th(o)),
            one.overlaps(&other),
            one.sweep(b, &other),
        ));
        black_box((one.blocks(line), one.contains(c), one.distance_to(c)));
        black_box((
            area.is_near(c, th(m)),
            area.meets(line),
            area.depth_along(line),
            area.covers_part_of(&one),
        ));
        black_box((ground.holds_base(&disc), ground.holds_base(&one), ground.clamp(c, th(m))));
        black_box((
            ground.near(c, th(m)).count(),
            ground.depth_along(line, |_| true),
            ground.under(&one).count(),
        ));
    }
}
