//! Upright boxes, which settle most questions in four comparisons.

use mitraille_core::LengthUnit;

use crate::{Length, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bounds<U: LengthUnit> {
    pub(crate) low: Point<U>,
    pub(crate) high: Point<U>,
}

impl<U: LengthUnit> Bounds<U> {
    #[inline]
    pub(crate) fn at(point: Point<U>) -> Self {
        Self { low: point, high: point }
    }

    #[inline]
    pub(crate) fn around(points: &[Point<U>]) -> Self {
        let first = Self::at(points.first().copied().unwrap_or_default());
        points.iter().copied().fold(first, Self::with)
    }

    #[inline]
    pub(crate) fn with(self, point: Point<U>) -> Self {
        Self {
            low: Point::new(self.low.x.min(point.x), self.low.y.min(point.y)),
            high: Point::new(self.high.x.max(point.x), self.high.y.max(point.y)),
        }
    }

    #[inline]
    pub(crate) fn joined(self, other: Self) -> Self {
        self.with(other.low).with(other.high)
    }

    /// The same, with a `margin` all round.
    #[inline]
    pub(crate) fn grown(self, margin: Length<U>) -> Self {
        Self { low: self.low - Point::new(margin, margin), high: self.high + Point::new(margin, margin) }
    }

    /// All that it covers as it moves `by` a step.
    #[inline]
    pub(crate) fn swept(self, by: Point<U>) -> Self {
        self.with(self.low + by).with(self.high + by)
    }

    #[inline]
    pub(crate) fn meets(self, other: Self) -> bool {
        self.is_near(other, Length::ZERO)
    }

    #[inline]
    pub(crate) fn square_gap(self, other: Self) -> i64 {
        let (before, after) = (other.low - self.high, self.low - other.high);
        let gap =
            Point::new(before.x.max(after.x).max(Length::ZERO), before.y.max(after.y).max(Length::ZERO));
        gap.dot(gap)
    }

    /// Whether they are at most `distance` apart, both across and down.
    #[inline]
    pub(crate) fn is_near(self, other: Self, distance: Length<U>) -> bool {
        let (before, after) = (other.low - self.high, self.low - other.high);
        before.x.max(after.x) <= distance && before.y.max(after.y) <= distance
    }
}
