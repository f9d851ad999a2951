//! Round bases.

use crate::bounds::Bounds;
use crate::point::square;
use crate::{Point, Segment, TOLERANCE};

/// A round base.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Disc {
    /// Its centre.
    pub centre: Point,
    /// Its radius.
    pub radius: i32,
}

impl Disc {
    /// The base of that radius round `centre`.
    #[inline]
    pub const fn new(centre: Point, radius: i32) -> Self {
        Self { centre, radius }
    }

    /// The distance from edge to edge, rounded up; 0 if they touch or overlap.
    #[inline]
    pub fn gap(self, other: Self) -> i32 {
        let gap = self.centre.distance(other.centre).saturating_sub(self.radii(other));
        if gap <= TOLERANCE { 0 } else { gap }
    }

    /// Whether the [`gap`](Self::gap) is at most `distance`, exactly.
    #[inline]
    pub fn is_within(self, other: Self, distance: i32) -> bool {
        let reach = self.radii(other).saturating_add(distance.max(TOLERANCE));
        distance >= 0 && self.centre.is_within(other.centre, reach)
    }

    /// Whether they are at most [`TOLERANCE`] apart. Bases that overlap also touch.
    #[inline]
    pub fn touches(self, other: Self) -> bool {
        self.is_within(other, TOLERANCE)
    }

    /// Whether they penetrate deeper than [`TOLERANCE`].
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.centre.square_distance(other.centre) < square(self.clearance(other))
    }

    /// How far it goes toward `to` before it meets `other`: 0 if they already touch.
    ///
    /// None if it gets there without ever overlapping `other`, or if it moves away or along.
    /// The stop, found with [`Point::toward`], touches `other` and does not overlap it.
    #[inline]
    pub fn sweep(self, to: Point, other: Self) -> Option<i32> {
        let path = Segment::new(self.centre, to);
        if path.bounds().is_near(Bounds::at(other.centre), self.radii(other)) {
            self.run_into(path, other)
        } else {
            None
        }
    }

    fn run_into(self, path: Segment, other: Self) -> Option<i32> {
        let step = path.step();
        let along = step.dot(other.centre - self.centre);
        let (closest, divisor) = path.square_distance(other.centre);
        if along <= 0 || closest >= square(self.clearance(other)) as u128 * divisor {
            return None;
        }
        if self.touches(other) {
            return Some(0);
        }
        // Like `along`, the half chord is multiplied by the length of the step.
        let side = i128::from(path.side(other.centre));
        let half_chord =
            (i128::from(square(self.radii(other))) * i128::from(step.dot(step)) - side * side).isqrt();
        Some(((along - half_chord as i64) / i64::from(step.length())) as i32)
    }

    #[inline]
    fn radii(self, other: Self) -> i32 {
        self.radius.saturating_add(other.radius).max(0)
    }

    /// How near the centres may come without an overlap.
    #[inline]
    fn clearance(self, other: Self) -> i32 {
        (self.radii(other) - TOLERANCE).max(0)
    }
}
