//! Straight lines with two ends.

use crate::Point;
use crate::bounds::Bounds;
use crate::point::{root, square};

/// A straight line between two places, which may be the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Segment {
    /// Where it starts.
    pub from: Point,
    /// Where it ends.
    pub to: Point,
}

impl Segment {
    /// The line between two places.
    #[inline]
    pub const fn new(from: Point, to: Point) -> Self {
        Self { from, to }
    }

    /// How far `point` is from the nearest part of it, rounded up.
    #[inline]
    pub fn distance_to(self, point: Point) -> i32 {
        let (square, divisor) = self.square_distance(point);
        root(square.div_ceil(divisor) as i64)
    }

    /// The place on it that is nearest to `point`, to the nearest thousandth.
    #[inline]
    pub fn nearest(self, point: Point) -> Point {
        self.nearest_end(point).unwrap_or_else(|| {
            let step = self.step();
            let (along, whole) = (i128::from(step.dot(point - self.from)), i128::from(step.dot(step)));
            let part = |part: i32| (2 * i128::from(part) * along + whole).div_euclid(2 * whole) as i32;
            self.from + Point::new(part(step.x), part(step.y))
        })
    }

    /// Whether the two have a point in common. Touching counts.
    #[inline]
    pub fn crosses(self, other: Self) -> bool {
        let parts = |line: Self, ends: Self| line.side(ends.from).signum() * line.side(ends.to).signum() <= 0;
        self.bounds().meets(other.bounds()) && parts(self, other) && parts(other, self)
    }

    /// Whether [`distance_to`](Self::distance_to) is at most `distance`, without its division or its root.
    #[inline]
    pub(crate) fn is_near(self, point: Point, distance: i32) -> bool {
        distance >= 0 && self.bounds().is_near(Bounds::at(point), distance) && {
            let (own, divisor) = self.square_distance(point);
            own <= square(distance) as u128 * divisor
        }
    }

    /// The square of the distance to `point`, as an exact fraction.
    #[inline]
    pub(crate) fn square_distance(self, point: Point) -> (u128, u128) {
        match self.nearest_end(point) {
            Some(end) => (end.square_distance(point) as u128, 1),
            None => {
                let side = u128::from(self.side(point).unsigned_abs());
                (side * side, self.from.square_distance(self.to) as u128)
            }
        }
    }

    /// Positive if `point` is to its right, and zero if it is in line.
    #[inline]
    pub(crate) fn side(self, point: Point) -> i64 {
        self.step().cross(point - self.from)
    }

    #[inline]
    pub(crate) fn step(self) -> Point {
        self.to - self.from
    }

    #[inline]
    pub(crate) fn bounds(self) -> Bounds {
        Bounds::at(self.from).with(self.to)
    }

    /// The end that is nearest to `point`, unless some place between them is nearer.
    #[inline]
    fn nearest_end(self, point: Point) -> Option<Point> {
        let step = self.step();
        match step.dot(point - self.from) {
            ..=0 => Some(self.from),
            along => (along >= step.dot(step)).then_some(self.to),
        }
    }
}
