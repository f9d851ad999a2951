//! What rectangular and round bases have in common.

use alloc::vec::Vec;

use mitraille_battle::{Footprint, Stance};
use mitraille_core::{LengthUnit, Spot, Value};

use crate::{Angle, Disc, Length, Outline, Point, Pose, Rect, Segment};

/// A [`Rect`] or a [`Disc`].
pub trait Base: Footprint {
    /// The unit that it is measured in.
    type Unit: LengthUnit;

    /// Its middle.
    fn middle(&self) -> Point<Self::Unit>;

    /// No part of it is further than this from its middle.
    fn extent(&self) -> Length<Self::Unit>;

    /// The same, found more closely and at more cost.
    fn radius(&self) -> Length<Self::Unit>;

    /// The top left and bottom right corners of the upright box round it.
    fn corners_of_box(&self) -> [Point<Self::Unit>; 2];

    /// The distance between their nearest points, rounded up; 0 if they touch or overlap.
    fn gap_to(&self, other: &Self) -> Length<Self::Unit>;

    /// Whether that gap is at most `distance`.
    fn is_near(&self, other: &Self, distance: Length<Self::Unit>) -> bool;

    /// Whether any of it is in this `outline`, or on it if that is a line.
    fn is_in(&self, outline: &Outline<Self::Unit>) -> bool;

    /// Whether any of it is at most `distance` from `point`.
    fn reaches(&self, point: Point<Self::Unit>, distance: Length<Self::Unit>) -> bool;
}

impl<U: LengthUnit> Footprint for Rect<U> {
    type Place = Pose<U>;

    #[inline]
    fn place(&self) -> Pose<U> {
        self.front()
    }

    fn whereabouts(&self) -> Value {
        self.front().at.into()
    }

    fn spot(&self) -> Spot {
        self.centre().spot()
    }

    fn stance(&self) -> (Spot, Option<u16>) {
        (self.front().at.spot(), Some(self.front().facing.to_degrees()))
    }

    fn place_at(stance: Stance) -> Option<Pose<U>> {
        Some(stance.into())
    }

    fn outline(&self) -> Vec<Spot> {
        self.corners().map(Point::spot).into()
    }

    #[inline]
    fn overlaps(&self, other: &Self) -> bool {
        Rect::overlaps(self, other)
    }

    /// A base that turns or changes shape sweeps no rectangle: its men file round, so only its middle is followed.
    fn runs_into(&self, to: &Self, other: &Self) -> bool {
        match self.step_to(to) {
            Some(by) => self.sweep(by, other).is_some(),
            None => other.blocks(Segment::new(self.centre(), to.centre())) || to.overlaps(other),
        }
    }
}

impl<U: LengthUnit> Rect<U> {
    /// The step that carries it onto `to`, if that is the same base facing the same way.
    pub(crate) fn step_to(&self, to: &Self) -> Option<Point<U>> {
        let shape = |base: &Self| (base.front().facing, base.width(), base.depth());
        (shape(self) == shape(to)).then(|| to.front().at - self.front().at)
    }
}

impl<U: LengthUnit> Base for Rect<U> {
    type Unit = U;

    #[inline]
    fn middle(&self) -> Point<U> {
        self.centre()
    }

    #[inline]
    fn extent(&self) -> Length<U> {
        (self.width() + self.depth()) / 2
    }

    #[inline]
    fn radius(&self) -> Length<U> {
        self.width().max(self.depth()) / 2 + self.width().min(self.depth()) / 4
    }

    #[inline]
    fn corners_of_box(&self) -> [Point<U>; 2] {
        [self.bounds().low, self.bounds().high]
    }

    #[inline]
    fn gap_to(&self, other: &Self) -> Length<U> {
        self.gap(other)
    }

    #[inline]
    fn is_near(&self, other: &Self, distance: Length<U>) -> bool {
        self.is_within(other, distance)
    }

    fn is_in(&self, outline: &Outline<U>) -> bool {
        outline.covers_part_of(self)
    }

    fn reaches(&self, point: Point<U>, distance: Length<U>) -> bool {
        Rect::reaches(self, point, distance)
    }
}

impl<U: LengthUnit> Footprint for Disc<U> {
    type Place = Point<U>;

    #[inline]
    fn place(&self) -> Point<U> {
        self.centre
    }

    fn whereabouts(&self) -> Value {
        self.centre.into()
    }

    fn spot(&self) -> Spot {
        self.centre.spot()
    }

    fn place_at(stance: Stance) -> Option<Point<U>> {
        Some(Point::from_spot(stance.at))
    }

    fn outline(&self) -> Vec<Spot> {
        (0..12).map(|hour| (self.centre + Angle::degrees(30 * hour).step(self.radius)).spot()).collect()
    }

    #[inline]
    fn overlaps(&self, other: &Self) -> bool {
        Disc::overlaps(*self, *other)
    }

    fn runs_into(&self, to: &Self, other: &Self) -> bool {
        self.would_hit(to.centre, *other)
    }
}

impl<U: LengthUnit> Base for Disc<U> {
    type Unit = U;

    #[inline]
    fn middle(&self) -> Point<U> {
        self.centre
    }

    #[inline]
    fn extent(&self) -> Length<U> {
        self.radius
    }

    #[inline]
    fn radius(&self) -> Length<U> {
        self.radius
    }

    #[inline]
    fn corners_of_box(&self) -> [Point<U>; 2] {
        let corner = Point::new(self.radius.limited(), self.radius.limited());
        [self.centre - corner, self.centre + corner]
    }

    #[inline]
    fn gap_to(&self, other: &Self) -> Length<U> {
        self.gap(*other)
    }

    #[inline]
    fn is_near(&self, other: &Self, distance: Length<U>) -> bool {
        self.is_within(*other, distance)
    }

    fn is_in(&self, outline: &Outline<U>) -> bool {
        outline.is_near(self.centre, self.radius - Length::TOLERANCE)
    }

    fn reaches(&self, point: Point<U>, distance: Length<U>) -> bool {
        self.centre.is_within(point, self.radius + distance)
    }
}
