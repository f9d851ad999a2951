//! Straight lines with two ends.

use mitraille_core::LengthUnit;

use crate::bounds::Bounds;
use crate::{Length, Point};

/// A straight line between two places, which may be the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Segment<U: LengthUnit> {
    /// Where it starts.
    pub from: Point<U>,
    /// Where it ends.
    pub to: Point<U>,
}

impl<U: LengthUnit> Segment<U> {
    /// The line between two places.
    #[inline]
    pub const fn new(from: Point<U>, to: Point<U>) -> Self {
        Self { from, to }
    }

    /// How far `point` is from the nearest part of it, rounded up.
    #[inline]
    pub fn distance_to(self, point: Point<U>) -> Length<U> {
        let (square, divisor) = self.square_distance(point);
        Length::root(square.div_ceil(divisor) as i64)
    }

    /// The place on it that is nearest to `point`, to the nearest thousandth.
    #[inline]
    pub fn nearest(self, point: Point<U>) -> Point<U> {
        self.nearest_end(point).unwrap_or_else(|| {
            let step = self.step();
            let (along, whole) = (i128::from(step.dot(point - self.from)), i128::from(step.dot(step)));
            let part =
                |part: Length<U>| (2 * i128::from(part.0) * along + whole).div_euclid(2 * whole) as i32;
            self.from + Point::thousandths(part(step.x), part(step.y))
        })
    }

    /// Whether the two have a point in common. Touching counts.
    #[inline]
    pub fn crosses(self, other: Self) -> bool {
        let parts = |line: Self, ends: Self| line.side(ends.from).signum() * line.side(ends.to).signum() <= 0;
        self.bounds().meets(other.bounds()) && parts(self, other) && parts(other, self)
    }

    /// Where it meets `other`, unless it starts in line with it.
    pub(crate) fn crossing(self, other: Self) -> Option<Point<U>> {
        (self.crosses(other) && other.side(self.from) != 0).then(|| {
            let [before, after] = [self.from, self.to].map(|end| i128::from(other.side(end)));
            let part = |part: Length<U>| (i128::from(part.0) * before / (before - after)) as i32;
            self.from + Point::thousandths(part(self.step().x), part(self.step().y))
        })
    }

    /// Whether [`distance_to`](Self::distance_to) is at most `distance`, without its division or its root.
    #[inline]
    pub fn is_near(self, point: Point<U>, distance: Length<U>) -> bool {
        distance >= Length::ZERO && self.bounds().is_near(Bounds::at(point), distance) && {
            let (own, divisor) = self.square_distance(point);
            own <= distance.square() as u128 * divisor
        }
    }

    /// A quick test that every point within `distance` of it passes, and few that are well to one side.
    #[inline]
    pub(crate) fn corridor(self, distance: Length<U>) -> impl Fn(Point<U>) -> bool {
        // It is no longer than its two legs.
        let most = distance.wide() * (self.step().x.wide().abs() + self.step().y.wide().abs());
        move |point| self.side(point).abs() <= most
    }

    /// The square of the distance to `point`, as an exact fraction.
    #[inline]
    pub(crate) fn square_distance(self, point: Point<U>) -> (u128, u128) {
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
    pub(crate) fn side(self, point: Point<U>) -> i64 {
        self.step().cross(point - self.from)
    }

    #[inline]
    pub(crate) fn step(self) -> Point<U> {
        self.to - self.from
    }

    #[inline]
    pub(crate) fn bounds(self) -> Bounds<U> {
        Bounds::at(self.from).with(self.to)
    }

    /// The end that is nearest to `point`, unless some place between them is nearer.
    #[inline]
    fn nearest_end(self, point: Point<U>) -> Option<Point<U>> {
        let step = self.step();
        match step.dot(point - self.from) {
            ..=0 => Some(self.from),
            along => (along >= step.dot(step)).then_some(self.to),
        }
    }
}
