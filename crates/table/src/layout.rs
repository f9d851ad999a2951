//! Where every base is, indexed by place, so that a query costs much the same on a table of any size.

mod nearest;

use alloc::vec::Vec;
use core::iter::from_fn;
use core::ops::Range;

use mitraille_battle::PieceId;
use mitraille_core::{BySide, LengthUnit, Side};

use crate::atlas::{Atlas, SHEET, take_lowest};
use crate::bounds::Bounds;
use crate::{Base, Length, Point, Segment};

/// The bases on a table. What a search yields depends only on where they are, and comes in the order of their numbers.
#[derive(Clone, Debug)]
pub struct Layout<B: Base> {
    bases: Vec<Option<B>>,
    atlas: Atlas,
    /// For each sheet of the atlas, a bit for each piece that a side has on the table.
    sides: Vec<BySide<u64>>,
    /// A box round every place that each side's centres have had, so that a search for the nearest starts wide enough.
    haunts: BySide<Option<Bounds<B::Unit>>>,
    /// No corner of a usual base is further than this from its centre.
    radius: Length<B::Unit>,
    /// The longer side of the table.
    span: Length<B::Unit>,
}

impl<B: Base> Layout<B> {
    /// An empty table of this `size`, for so many `pieces`, which mostly have no side longer than `longest`.
    pub fn new(size: Point<B::Unit>, pieces: usize, longest: impl Into<Length<B::Unit>>) -> Self {
        Self {
            bases: alloc::vec![None; pieces],
            atlas: Atlas::new(size, pieces),
            sides: alloc::vec![BySide::default(); pieces.div_ceil(SHEET)],
            haunts: BySide::default(),
            radius: longest.into() / 4 * 3 + Length::TOLERANCE,
            span: size.x.max(size.y),
        }
    }

    /// The base of `piece`, if it is on the table.
    #[inline]
    pub fn get(&self, piece: PieceId) -> Option<&B> {
        self.bases.get(piece.index())?.as_ref()
    }

    /// The pieces with these `numbers` that are on the table. It is quicker than asking after each.
    #[inline(always)]
    pub fn present(&self, numbers: Range<u16>) -> impl Iterator<Item = PieceId> + Clone {
        let (mut next, end) = (usize::from(numbers.start), usize::from(numbers.end));
        let (mut first, mut bits) = (0, 0);
        from_fn(move || {
            while bits == 0 {
                let BySide([one, other]) = self.sides.get(next / SHEET).filter(|_| next < end)?;
                let count = (SHEET - next % SHEET).min(end - next);
                (first, bits) = (next, ((one | other) >> (next % SHEET)) & (u64::MAX >> (SHEET - count)));
                next += count;
            }
            Some(PieceId((first + take_lowest(&mut bits)?) as u16))
        })
    }

    /// Puts a piece of `side` on `base`, or with none takes it off the table. A piece beyond its count is ignored.
    pub fn set(&mut self, piece: PieceId, side: Side, base: Option<B>) {
        let Some(own) = self.bases.get_mut(piece.index()) else { return };
        self.atlas.carry(piece.index(), own.as_ref().map(boxed), base.as_ref().map(boxed));
        *own = base;
        let (sides, bit) = (&mut self.sides[piece.index() / SHEET], 1 << (piece.index() % SHEET));
        sides[!side] &= !bit;
        sides[side] = if base.is_some() { sides[side] | bit } else { sides[side] & !bit };
        if let Some(centre) = base.map(|base| base.middle()) {
            self.haunts[side] =
                Some(self.haunts[side].map_or(Bounds::at(centre), |haunts| haunts.with(centre)));
        }
    }

    /// The bases, of `side` if one is given, whose boxes meet `bounds`, and perhaps some that come near.
    #[inline(always)]
    pub(crate) fn search(
        &self,
        side: Option<Side>,
        bounds: Bounds<B::Unit>,
    ) -> impl Iterator<Item = (PieceId, &B)> {
        let among = move |sheet: usize| side.map_or(u64::MAX, |side| self.sides[sheet][side]);
        Found { bases: &self.bases, numbers: self.atlas.meeting_among(bounds, among) }
    }

    /// The bases whose bounds meet these.
    #[inline]
    pub(crate) fn meeting(&self, bounds: Bounds<B::Unit>) -> impl Iterator<Item = (PieceId, &B)> {
        self.search(None, bounds).filter(move |(_, base)| boxed(*base).meets(bounds))
    }

    /// Every base within `distance` of `point`, and perhaps some a little further.
    #[inline]
    pub fn near(
        &self,
        point: Point<B::Unit>,
        distance: impl Into<Length<B::Unit>>,
    ) -> impl Iterator<Item = (PieceId, &B)> {
        self.round(None, point, distance.into())
    }

    /// The same, of `side` alone.
    #[inline]
    pub fn near_of(
        &self,
        side: Side,
        point: Point<B::Unit>,
        distance: impl Into<Length<B::Unit>>,
    ) -> impl Iterator<Item = (PieceId, &B)> {
        self.round(Some(side), point, distance.into())
    }

    #[inline(always)]
    fn round(
        &self,
        side: Option<Side>,
        point: Point<B::Unit>,
        distance: Length<B::Unit>,
    ) -> impl Iterator<Item = (PieceId, &B)> {
        let reach = distance.saturating_add(self.radius).min(Length::LONGEST);
        self.search(side, widened(Bounds::at(point), reach)).filter(move |(_, base)| {
            let is_large = || base.radius() + Length::TOLERANCE > self.radius;
            base.middle().is_within(point, reach)
                || (is_large() && base.reaches(point, distance.min(reach) + Length::TOLERANCE))
        })
    }

    /// The same, near any of these `points`. It is one search, of the box round them.
    #[inline]
    pub fn near_any_of(
        &self,
        side: Side,
        points: impl Iterator<Item = Point<B::Unit>>,
        distance: Length<B::Unit>,
    ) -> impl Iterator<Item = (PieceId, &B)> {
        let bounds = points.map(Bounds::at).reduce(Bounds::joined).unwrap_or(Bounds::at(Point::default()));
        self.search(Some(side), widened(bounds, distance))
    }

    /// The same, near any part of `line`.
    #[inline]
    pub fn near_line_of(
        &self,
        side: Side,
        line: Segment<B::Unit>,
        distance: Length<B::Unit>,
    ) -> impl Iterator<Item = (PieceId, &B)> {
        let margin = distance.clamp(Length::ZERO, Length::LONGEST) + Length::TOLERANCE;
        self.search(Some(side), widened(line.bounds(), distance))
            .filter(move |(_, base)| line.corridor(margin + base.radius())(base.middle()))
    }

    /// The same, near any part of `base`.
    #[inline]
    pub fn near_base_of<'a>(
        &'a self,
        side: Side,
        base: &B,
        distance: Length<B::Unit>,
    ) -> impl Iterator<Item = (PieceId, &'a B)> + use<'a, B> {
        self.search(Some(side), widened(boxed(base), distance))
    }

    /// The bases whose gap to `base` is at most `distance`: with 0, those that touch it.
    #[inline]
    pub fn within<'a>(
        &'a self,
        base: &'a B,
        distance: impl Into<Length<B::Unit>>,
    ) -> impl Iterator<Item = (PieceId, &'a B)> {
        let distance = distance.into();
        self.search(None, widened(boxed(base), distance))
            .filter(move |(_, other)| other.is_near(base, distance))
    }

    /// The same, of `side` alone.
    #[inline]
    pub fn within_of<'a>(
        &'a self,
        side: Side,
        base: &'a B,
        distance: impl Into<Length<B::Unit>>,
    ) -> impl Iterator<Item = (PieceId, &'a B)> {
        let distance = distance.into();
        self.near_base_of(side, base, distance).filter(move |(_, other)| other.is_near(base, distance))
    }

    /// The pieces that `base` would overlap.
    #[inline]
    pub fn under<'a>(&'a self, base: &'a B) -> impl Iterator<Item = PieceId> {
        self.search(None, boxed(base)).filter(|(_, other)| other.overlaps(base)).map(|(piece, _)| piece)
    }
}

/// The pieces of these `numbers`, each with its base. Written out, it is quicker than an adapter.
struct Found<'a, B, I> {
    bases: &'a [Option<B>],
    numbers: I,
}

impl<'a, B, I: Iterator<Item = usize>> Iterator for Found<'a, B, I> {
    type Item = (PieceId, &'a B);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let number = self.numbers.next()?;
        Some((PieceId(number as u16), self.bases.get(number)?.as_ref()?))
    }
}

#[inline]
fn boxed<B: Base>(base: &B) -> Bounds<B::Unit> {
    let [low, high] = base.corners_of_box();
    Bounds { low, high }
}

/// All that is within `distance` of `bounds`, or counts as being so.
#[inline]
fn widened<U: LengthUnit>(bounds: Bounds<U>, distance: Length<U>) -> Bounds<U> {
    bounds.grown(distance.clamp(Length::ZERO, Length::LONGEST) + 2 * Length::TOLERANCE)
}
