//! Searches that start near a place, and widen until they find something.

use core::iter::from_fn;

use mitraille_battle::PieceId;
use mitraille_core::Side;
use smallvec::SmallVec;

use super::{Layout, boxed};
use crate::atlas::{SHEET, take_lowest};
use crate::bounds::Bounds;
use crate::{Base, Gather, Length, Point};

/// Where there are so few pieces, all are looked at.
const FEW: usize = 128;

impl<B: Base> Layout<B> {
    /// The piece of `side` that is nearest to `base`, of those that are `wanted`, with the gap. A tie goes to the first.
    pub fn nearest_of(
        &self,
        side: Side,
        base: &B,
        wanted: impl Fn(PieceId) -> bool,
    ) -> Option<(Length<B::Unit>, PieceId)> {
        let is_wanted = |&(piece, _): &(PieceId, &B)| wanted(piece);
        if self.has_few() {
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
        if self.has_few() {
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
        if self.has_few() {
            return point.nearest(self.all_of(side).filter_map(middle));
        }
        let within = |distance| {
            let near = self.search(Some(side), Bounds::at(point).grown(distance));
            point
                .nearest(near.filter(|(_, base)| base.middle().is_within(point, distance)).filter_map(middle))
        };
        self.widening(side, point).map(within).find(|it| !it.is_empty()).unwrap_or_default()
    }

    fn has_few(&self) -> bool {
        self.bases.len() <= FEW
    }

    /// Every base of `side`.
    #[inline]
    fn all_of(&self, side: Side) -> impl Iterator<Item = (PieceId, &B)> + Clone {
        let sheets = self.sides.iter().enumerate().map(move |(sheet, sides)| (sheet * SHEET, sides[side]));
        let numbers =
            sheets.flat_map(|(first, mut bits)| from_fn(move || Some(first + take_lowest(&mut bits)?)));
        numbers.map(|number| PieceId(number as u16)).filter_map(|piece| Some((piece, self.get(piece)?)))
    }
}

/// The first of the `others` that are nearest to `base`, after the gap.
fn nearest_among<'a, B: Base>(
    base: &B,
    others: impl Iterator<Item = (PieceId, &'a B)> + Clone,
) -> Option<(Length<B::Unit>, PieceId)> {
    // The gap between boxes is quicker to find. It mostly points to the nearest, and then rules out the rest.
    let rough = others.map(|(piece, other)| (boxed(base).square_gap(boxed(other)), piece, other));
    let (mut likeliest, mut runner_up) = (rough.clone().next()?, i64::MAX);
    rough.clone().skip(1).for_each(|other| {
        runner_up = runner_up.min(other.0.max(likeliest.0));
        likeliest = if other.0 < likeliest.0 { other } else { likeliest };
    });
    let (gap, likeliest) = (base.gap_to(likeliest.2), likeliest.1);
    let most = (gap + 2 * Length::TOLERANCE).square();
    if runner_up > most {
        return Some((gap, likeliest));
    }
    let rivals = rough.filter(|&(square, piece, _)| square <= most && piece != likeliest);
    Some(rivals.map(|(_, piece, other)| (base.gap_to(other), piece)).fold((gap, likeliest), Ord::min))
}
