//! Searches that start near a place, and widen until they find something.

use mitraille_battle::PieceId;
use mitraille_core::Side;
use smallvec::SmallVec;

use super::{Layout, Link, boxed};
use crate::bounds::Bounds;
use crate::{Base, Gather, Length, Point};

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
            let near = self.near_of(side, base.middle(), base.extent().saturating_add(distance));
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
            let is_near = |link: Link<B::Unit>| link.side == side && link.centre.is_within(point, distance);
            point.nearest(
                self.search(Some(side), Bounds::at(point).grown(distance), is_near).filter_map(middle),
            )
        };
        let mut nearest =
            self.widening(side, point).map(within).find(|it| !it.is_empty()).unwrap_or_default();
        nearest.sort_unstable();
        nearest
    }
}

/// The first of the `others` that are nearest to `base`, after the gap.
fn nearest_among<'a, B: Base>(
    base: &B,
    others: impl Iterator<Item = (PieceId, &'a B)> + Clone,
) -> Option<(Length<B::Unit>, PieceId)> {
    // The gap between boxes is quicker to find. It mostly points to the nearest, and then rules out the rest.
    let rough = others.map(|(piece, other)| (boxed(base).square_gap(boxed(other)), piece, other));
    let (_, likeliest, theirs) = rough.clone().min_by_key(|&(square, ..)| square)?;
    let gap = base.gap_to(theirs);
    let most = (gap + 2 * Length::TOLERANCE).square();
    let rivals = rough.filter(|&(square, piece, _)| square <= most && piece != likeliest);
    Some(rivals.map(|(_, piece, other)| (base.gap_to(other), piece)).fold((gap, likeliest), Ord::min))
}
