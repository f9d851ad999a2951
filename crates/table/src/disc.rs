//! Round bases.

use mitraille_battle::Shape;
use mitraille_core::LengthUnit;

use crate::bounds::Bounds;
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
        let reach = self.radii(other).saturating_add(distance.max(Length::TOLERANCE));
        distance >= Length::ZERO && self.centre.is_within(other.centre, reach)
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
        if path.bounds().is_near(Bounds::at(other.centre), self.radii(other)) {
            self.run_into(path, other)
        } else {
            None
        }
    }

    /// Its outline, for a scene.
    #[inline]
    pub fn shape(self) -> Shape {
        Shape::Circle { centre: self.centre.spot(), radius: self.radius.0 }
    }

    fn run_into(self, path: Segment<U>, other: Self) -> Option<Length<U>> {
        let step = path.step();
        let along = step.dot(other.centre - self.centre);
        if along <= 0 {
            return None;
        }
        let (closest, divisor) = path.square_distance(other.centre);
        if closest >= self.clearance(other).square() as u128 * divisor {
            return None;
        }
        if self.touches(other) {
            return Some(Length::ZERO);
        }
        // Like `along`, the half chord is multiplied by the length of the step.
        let side = i128::from(path.side(other.centre));
        let half_chord =
            (i128::from(self.radii(other).square()) * i128::from(step.dot(step)) - side * side).isqrt();
        Some(Length::thousandths(((along - half_chord as i64) / step.length().wide()) as i32))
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
