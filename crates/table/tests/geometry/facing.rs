//! Arcs, flanks and lines of sight.

use mitraille_battle::PieceId;
use mitraille_core::Side;

use crate::{at, base, layout, line, th};

#[test]
fn the_arc_leaves_the_front_corners_at_45_degrees() {
    // The other's far left corner is 1,000 ahead, where the arc reaches x = 6,500.
    let faces = |x, y| base(5000, 5000, 0).faces(&base(x, y, 0));
    assert_eq!([faces(7000, 4000), faces(7001, 4000), faces(5000, 6000)], [true, false, false]);
}

#[test]
fn to_outflank_is_to_be_wholly_behind_the_front_line() {
    let outflanks = |y| base(8000, y, 0).is_outflanking(&base(5000, 5000, 0));
    assert_eq!([outflanks(5000), outflanks(4999)], [true, false]);
}

#[test]
fn lines_run_to_the_nearest_point() {
    let (own, other) = (base(5000, 5000, 0), base(8000, 2000, 0));
    assert_eq!(own.line_to(&other), line((5000, 5000), (7500, 2500)));
    assert_eq!(own.shortest_line_to(&other), line((5500, 5000), (7500, 2500)));
    assert_eq!(own.nearest(at(5100, 5100)), at(5100, 5100));
}

#[test]
fn the_nearest_of_equals_is_the_first() {
    let layout = layout(&[base(5000, 1000, 0), base(7000, 5000, 0), base(3000, 5000, 0)]);
    assert_eq!(layout.nearest_of(Side::First, &base(5000, 5000, 0), |_| true), Some((th(1000), PieceId(1))));
    assert_eq!(layout.nearest_of(Side::First, &base(5000, 5000, 0), |_| false), None);
}

#[test]
fn a_line_passes_through_a_base_and_not_along_its_edge() {
    let layout = layout(&[base(5000, 5000, 0), base(5500, 3000, 0)]);
    assert_eq!(layout.across(line((5000, 9000), (5000, 1000))).collect::<Vec<_>>(), [PieceId(0)]);
}
