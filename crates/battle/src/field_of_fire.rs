//! The ground that a piece's fire covers, traced from the ruleset's own test of a place.

use alloc::vec::Vec;

use mitraille_core::{Spot, UnitId};

use crate::{Battle, Board, Footprint, Member, Shape, View};

/// How many rays go to each half side of a square round the piece.
const RAYS: i32 = 30;
/// How many times each is halved.
const HALVINGS: usize = 14;

impl<R: Battle> View<R> {
    /// The ground that is within the range and the arc of a piece in sight, whatever may block its view. None if it has no fire.
    pub fn field_of_fire(&self, number: impl Into<UnitId>) -> Option<Shape> {
        let Member::Piece(piece) = self.member(number.into())? else { return None };
        let (from, [width, depth]) = (self.base(piece)?.stance().0, self.board().size());
        let furthest = |way: Spot| {
            let end = [0, 1].map(|axis| from[axis] + width.max(depth) / RAYS * way[axis]);
            let halve = |[near, far]: [Spot; 2], _| {
                let middle = [0, 1].map(|axis| near[axis].midpoint(far[axis]));
                let is_on_table = (0..=width).contains(&middle[0]) && (0..=depth).contains(&middle[1]);
                if is_on_table && self.known.covers(piece, middle) { [middle, far] } else { [near, middle] }
            };
            (0..HALVINGS).fold([from, end], halve)[0]
        };
        let sides: [fn(i32) -> Spot; 4] =
            [|step| [step, -RAYS], |step| [RAYS, step], |step| [-step, RAYS], |step| [-RAYS, -step]];
        let mut points =
            Vec::from_iter(sides.into_iter().flat_map(|side| (-RAYS..RAYS).map(side)).map(furthest));
        points.dedup();
        (points.len() > 2).then_some(Shape::Polygon { points })
    }
}
