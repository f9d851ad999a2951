//! What a base faces, what is nearest to it, and what it can see.

use mitraille_battle::PieceId;
use mitraille_core::LengthUnit;

use crate::{Base, Layout, Length, Point, Rect, Segment};

impl<U: LengthUnit> Rect<U> {
    /// Its point that is nearest to `point`.
    #[inline]
    pub fn nearest(&self, point: Point<U>) -> Point<U> {
        let (Point { x, y }, half) = (self.front().local(point), self.width() / 2);
        self.front().offset(x.clamp(-half, half), y.clamp(-self.depth(), Length::ZERO))
    }

    /// Whether part of `other` is ahead of it, between lines that leave its front corners at 45°.
    #[inline]
    pub fn faces(&self, other: &Self) -> bool {
        let is_in_arc = |point: Point<U>| {
            let Point { x, y } = self.front().local(point);
            y >= Length::ZERO && x.abs() <= self.width() / 2 + y
        };
        // Its middle mostly settles it, being inside the arc or well outside.
        let (Point { x, y }, margin) =
            (self.front().local(other.centre()), other.radius() + Length::TOLERANCE);
        let spare = self.width() / 2 + y - x.abs();
        y >= -margin
            && 2 * spare >= -3 * margin
            && (y.min(spare) > Length::TOLERANCE
                || other.corners().into_iter().any(is_in_arc)
                || is_in_arc(other.nearest(self.front().at)))
    }

    /// The line from the middle of its front to the nearest point of `other`.
    #[inline]
    pub fn line_to(&self, other: &Self) -> Segment<U> {
        Segment::new(self.front().at, other.nearest(self.front().at))
    }

    /// A line between its nearest part and that of `other`, for a unit that faces all round.
    #[inline]
    pub fn shortest_line_to(&self, other: &Self) -> Segment<U> {
        let from = self.nearest(other.nearest(self.centre()));
        Segment::new(from, other.nearest(from))
    }

    /// Whether all of it is behind the line of the front of `other`.
    #[inline]
    pub fn is_outflanking(&self, other: &Self) -> bool {
        self.corners().into_iter().all(|corner| other.front().local(corner).y <= Length::ZERO)
    }
}

impl<U: LengthUnit> Layout<Rect<U>> {
    /// The units that `line` passes through.
    #[inline]
    pub fn across(&self, line: Segment<U>) -> impl Iterator<Item = PieceId> {
        self.meeting(line.bounds()).filter(move |(_, base)| base.blocks(line)).map(|(unit, _)| unit)
    }

    /// A piece that `blocks`, of those that come within a `margin` of `line`. It may be asked about others too.
    #[inline]
    pub fn screen(
        &self,
        line: Segment<U>,
        margin: Length<U>,
        blocks: impl Fn(PieceId, &Rect<U>) -> bool,
    ) -> Option<PieceId> {
        self.meeting(line.bounds().grown(margin))
            .find(|&(piece, base)| blocks(piece, base))
            .map(|(piece, _)| piece)
    }
}
