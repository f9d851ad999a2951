//! Round bases among others.

use mitraille_battle::PieceId;
use mitraille_core::Side;
use mitraille_table::Layout;
use mitraille_table::cm::{CM, Disc, Point};

/// Bases 2 cm across, numbered in this order, along the line y = 10.
fn row(xs: &[i32]) -> Layout<Disc> {
    let mut layout = Layout::new(Point::whole(100, 100), xs.len(), 2 * CM);
    for (number, &x) in (0..).zip(xs) {
        layout.set(PieceId(number), Side::First, Some(Disc::new(at(x), CM)));
    }
    layout
}

fn at(x: i32) -> Point {
    Point::whole(x, 10)
}

#[test]
fn a_base_stops_against_the_first_that_blocks_it_however_wide_it_is() {
    let layout = row(&[30, 20, 15]);
    let blocks = |piece| piece != PieceId(2);
    assert_eq!(layout.advance(Disc::new(at(10), CM), at(40), Side::First, blocks), at(18));
    assert_eq!(layout.advance(Disc::new(at(10), 8 * CM), at(12), Side::First, blocks), at(11));
    assert_eq!(layout.advance(Disc::new(at(10), CM), at(17), Side::First, blocks), at(17));
}

#[test]
fn a_base_takes_a_place_that_another_leaves_and_stops_short_of_one_that_is_kept() {
    let strides =
        row(&[10, 20, 30, 50]).settle([(0, 20), (1, 25), (2, 50)].map(|(id, x)| (PieceId(id), at(x))));
    let ends = Vec::from_iter(strides.iter().map(|(piece, [end])| (piece.0, end.centre)));
    assert_eq!(ends, [(1, at(25)), (0, at(20)), (2, at(48))]);
}

#[test]
fn all_that_are_equally_near_are_found() {
    let nearest = row(&[10, 19, 30, 50]).all_nearest(Side::First, at(20), |piece| piece != PieceId(1));
    assert_eq!(nearest[..], [PieceId(0), PieceId(2)]);
}
