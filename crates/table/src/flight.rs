//! Moves that go through other bases: passages of lines, retreats and flights.

use alloc::vec::Vec;

use mitraille_battle::PieceId;
use mitraille_core::LengthUnit;

use crate::{Angle, Layout, Length, Point, Pose, Rect};

impl<U: LengthUnit> Rect<U> {
    /// The same base, moved `by` a step without turning.
    #[inline]
    pub fn moved_by(&self, by: Point<U>) -> Self {
        self.translated(by)
    }

    /// How far it must go on `heading` to be wholly past `other`.
    pub fn clearance(&self, other: &Self, heading: Angle) -> Length<U> {
        let along =
            |base: &Self| base.corners().map(|corner| Pose::new(self.centre(), heading).local(corner).y);
        along(other).into_iter().fold(Length::MIN, Length::max)
            - along(self).into_iter().fold(Length::MAX, Length::min)
    }
}

impl<U: LengthUnit> Layout<Rect<U>> {
    /// The units but `unit` that `base` runs into on the step `by`, nearest first.
    pub fn crossed(&self, unit: PieceId, base: &Rect<U>, by: Point<U>) -> Vec<PieceId> {
        let middle = base.centre().midpoint(base.centre() + by);
        let near = self.near(middle, (by.length() + base.width() + base.depth()) / 2);
        let others = near.filter(|&(other, _)| other != unit);
        let mut met: Vec<_> =
            others.filter_map(|(other, theirs)| Some((base.sweep(by, theirs)?, other))).collect();
        met.sort_unstable();
        met.into_iter().map(|(_, other)| other).collect()
    }

    /// Where `unit` stops if it runs from `base` on `heading`, for `distance` and then until it has room, and whom it goes through.
    pub fn run(
        &self,
        unit: PieceId,
        base: &Rect<U>,
        heading: Angle,
        distance: impl Into<Length<U>>,
    ) -> (Rect<U>, Vec<PieceId>) {
        let mut distance = distance.into();
        loop {
            let end = base.moved_by(heading.step(distance));
            let under = self.under(&end).filter(|&other| other != unit).filter_map(|other| self.get(other));
            match under.map(|other| end.clearance(other, heading)).max() {
                Some(further) => distance = distance.saturating_add(further.max(Length::THOUSANDTH)),
                None => return (end, self.crossed(unit, base, heading.step(distance))),
            }
        }
    }
}
