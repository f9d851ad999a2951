//! Round bases.

use mitraille_battle::Shape;
use mitraille_core::LengthUnit;

use crate::{Length, Point, Segment};

/// A round base.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Disc<U: LengthUnit> {
    /// Its centre.
    pub centre: Point<U>,
    /// Its radius.
    pub radius: Length<U>,
}

impl<U: LengthUnit> Disc<U> {
    /// The base of that radius round `centre`.
    #[inline]
    pub fn new(centre: Point<U>, radius: impl Into<Length<U>>) -> Self {
        Self { centre, radius: radius.into() }
    }

    /// The distance from edge to edge, rounded up; 0 if they touch or overlap.
    #[inline]
    pub fn gap(self, other: Self) -> Length<U> {
        let gap = self.centre.distance(other.centre).saturating_sub(self.radii(other));
        if gap <= Length::TOLERANCE { Length::ZERO } else { gap }
    }

    /// Whether the [`gap`](Self::gap) is at most `distance`, exactly.
    #[inline]
    pub fn is_within(self, other: Self, distance: impl Into<Length<U>>) -> bool {
        let distance = distance.into();
        let reach =
            i128::from(self.radius.wide() + other.radius.wide() + distance.max(Length::TOLERANCE).wide());
        distance >= Length::ZERO && i128::from(self.centre.square_distance(other.centre)) <= reach * reach
    }

    /// Whether they are at most [`Length::TOLERANCE`] apart. Bases that overlap also touch.
    #[inline]
    pub fn touches(self, other: Self) -> bool {
        self.is_within(other, Length::TOLERANCE)
    }

    /// Whether they penetrate deeper than [`Length::TOLERANCE`].
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.centre.square_distance(other.centre) < self.clearance(other).square()
    }

    /// How far it goes toward `to` before it meets `other`: 0 if they already touch.
    ///
    /// None if it gets there without ever overlapping `other`, or if it moves away or along.
    /// The stop, found with [`Point::toward`], touches `other` and does not overlap it.
    #[inline]
    pub fn sweep(self, to: Point<U>, other: Self) -> Option<Length<U>> {
        let path = Segment::new(self.centre, to);
        self.would_hit(to, other).then(|| self.run_into(path, other))
    }

    /// Whether there is such a stop, which is quicker to tell than where.
    #[inline]
    pub fn would_hit(self, to: Point<U>, other: Self) -> bool {
        let path = Segment::new(self.centre, to);
        let clearance = self.clearance(other);
        path.step().dot(other.centre - self.centre) > 0 && path.corridor(clearance)(other.centre) && {
            let (closest, divisor) = path.square_distance(other.centre);
            closest < clearance.square() as u128 * divisor
        }
    }

    /// Its outline, for a scene.
    #[inline]
    pub fn shape(self) -> Shape {
        Shape::Circle { centre: self.centre.spot(), radius: self.radius.0 }
    }

    fn run_into(self, path: Segment<U>, other: Self) -> Length<U> {
        if self.touches(other) {
            return Length::ZERO;
        }
        let step = path.step();
        let along = step.dot(other.centre - self.centre);
        // Like `along`, the half chord is multiplied by the length of the step.
        let side = i128::from(path.side(other.centre));
        let half_chord =
            (i128::from(self.radii(other).square()) * i128::from(step.dot(step)) - side * side).isqrt();
        Length::thousandths(((along - half_chord as i64) / step.length().wide()) as i32)
    }

    #[inline]
    fn radii(self, other: Self) -> Length<U> {
        self.radius.saturating_add(other.radius).max(Length::ZERO)
    }

    /// How near the centres may come without an overlap.
    #[inline]
    fn clearance(self, other: Self) -> Length<U> {
        (self.radii(other) - Length::TOLERANCE).max(Length::ZERO)
    }
}
