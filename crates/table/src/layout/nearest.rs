//! Searches that start near a place, and widen until they find something.

use core::iter::from_fn;

use mitraille_battle::PieceId;
use mitraille_core::Side;
use smallvec::SmallVec;

use super::{Layout, boxed};
use crate::atlas::{SHEET, take_lowest};
use crate::bounds::Bounds;
use crate::{Base, Gather, Length, Point};

/// So few bases of a side are all looked at.
const FEW: usize = 64;

impl<B: Base> Layout<B> {
    /// The piece of `side` that is nearest to `base`, of those that are `wanted`, with the gap. A tie goes to the first.
    pub fn nearest_of(
        &self,
        side: Side,
        base: &B,
        wanted: impl Fn(PieceId) -> bool,
    ) -> Option<(Length<B::Unit>, PieceId)> {
        let is_wanted = |&(piece, _): &(PieceId, &B)| wanted(piece);
        if self.is_few(side) {
            return nearest_among(base, self.all_of(side).filter(is_wanted));
        }
        self.widening(side, base.middle()).find_map(|distance| {
            let near = self.near_base_of(side, base, distance);
            let near: SmallVec<[_; 16]> = near.filter(is_wanted).gather();
            nearest_among(base, near.iter().copied()).filter(|&(gap, _)| gap <= distance)
        })
    }

    /// Whether any piece of `side` is `wanted`. In a large army it looks near `base` first.
    #[inline]
    pub fn any_of(&self, side: Side, base: &B, wanted: impl Fn(PieceId, &B) -> bool) -> bool {
        let is_wanted = |(piece, other)| wanted(piece, other);
        if self.is_few(side) {
            return self.all_of(side).any(is_wanted);
        }
        self.widening(side, base.middle())
            .any(|distance| self.near_of(side, base.middle(), distance).any(is_wanted))
    }

    /// The distances from `point` within which to look for a piece of `side`, one after the other. The last takes in the whole table.
    #[inline]
    fn widening(&self, side: Side, point: Point<B::Unit>) -> impl Iterator<Item = Length<B::Unit>> + use<B> {
        let haunts = self.haunts[side];
        let (span, least) =
            (self.span, haunts.map(|haunts| Length::root(haunts.square_gap(Bounds::at(point)))));
        let more = core::iter::successors(Some(self.radius), |&more| Some(more * 3));
        more.map_while(move |more| Some(least? + more).filter(|&distance| distance < span))
            .chain([Length::LONGEST])
    }

    /// Of the pieces of `side` that are `wanted`, all whose middles are equally the nearest to `point`.
    pub fn all_nearest(
        &self,
        side: Side,
        point: Point<B::Unit>,
        wanted: impl Fn(PieceId) -> bool,
    ) -> SmallVec<[PieceId; 4]> {
        let middle = |(piece, base): (PieceId, &B)| wanted(piece).then(|| (piece, base.middle()));
        if self.is_few(side) {
            return point.nearest(self.all_of(side).filter_map(middle));
        }
        let within = |distance| {
            let near = self.search(Some(side), Bounds::at(point).grown(distance));
            point
                .nearest(near.filter(|(_, base)| base.middle().is_within(point, distance)).filter_map(middle))
        };
        self.widening(side, point).map(within).find(|it| !it.is_empty()).unwrap_or_default()
    }

    fn is_few(&self, side: Side) -> bool {
        self.counts[side] <= FEW
    }

    /// Every base of `side`.
    #[inline]
    fn all_of(&self, side: Side) -> impl Iterator<Item = (PieceId, &B)> {
        let sheets = self.sides.iter().enumerate().map(move |(sheet, sides)| (sheet * SHEET, sides[side]));
        let numbers =
            sheets.flat_map(|(first, mut bits)| from_fn(move || Some(first + take_lowest(&mut bits)?)));
        numbers.map(|number| PieceId(number as u16)).filter_map(|piece| Some((piece, self.get(piece)?)))
    }
}

/// The first of the `others` that are nearest to `base`, after the gap.
fn nearest_among<'a, B: Base>(
    base: &B,
    others: impl Iterator<Item = (PieceId, &'a B)>,
) -> Option<(Length<B::Unit>, PieceId)> {
    // The gap between boxes is quicker to find. It mostly points to the nearest, and then rules out the rest.
    let rough: SmallVec<[_; 32]> =
        others.map(|(piece, other)| (boxed(base).square_gap(boxed(other)), piece, other)).gather();
    let &(_, likeliest, theirs) = rough.iter().min_by_key(|&&(square, ..)| square)?;
    let gap = base.gap_to(theirs);
    let most = (gap + 2 * Length::TOLERANCE).square();
    let rivals = rough.iter().filter(|&&(square, piece, _)| square <= most && piece != likeliest);
    Some(rivals.map(|&(_, piece, other)| (base.gap_to(other), piece)).fold((gap, likeliest), Ord::min))
}
