//! Moves that go through other bases: passages of lines, retreats and flights.

use alloc::vec::Vec;

use mitraille_battle::PieceId;
use mitraille_core::LengthUnit;

use crate::{Angle, Layout, Length, Point, Pose, Rect};

impl<U: LengthUnit> Rect<U> {
    /// How far it must go on `heading` to be wholly past `other`.
    pub fn clearance(&self, other: &Self, heading: Angle) -> Length<U> {
        let along =
            |base: &Self| base.corners().map(|corner| Pose::new(self.centre(), heading).local(corner).y);
        along(other).into_iter().fold(Length::MIN, Length::max)
            - along(self).into_iter().fold(Length::MAX, Length::min)
    }
}

/// The least of these distances, with each piece that is at it, within the tolerance: several are a tie for a die.
pub fn nearest_of_all<U: LengthUnit>(
    distances: impl Iterator<Item = (Length<U>, PieceId)>,
) -> (Option<Length<U>>, Vec<PieceId>) {
    let distances = Vec::from_iter(distances);
    let least = distances.iter().map(|&(distance, _)| distance).min();
    let tied = distances.into_iter().filter(|&(distance, _)| Some(distance - Length::TOLERANCE) <= least);
    let mut tied = Vec::from_iter(tied.map(|(_, piece)| piece));
    tied.sort_unstable();
    (least, tied)
}

impl<U: LengthUnit> Layout<Rect<U>> {
    /// How far `unit` goes from `base` along `by` before it runs into another, if it does, and all that it meets there.
    pub fn first_met(
        &self,
        unit: PieceId,
        base: &Rect<U>,
        by: Point<U>,
    ) -> (Option<Length<U>>, Vec<PieceId>) {
        nearest_of_all(self.in_the_way(unit, base, by))
    }

    fn in_the_way(
        &self,
        unit: PieceId,
        base: &Rect<U>,
        by: Point<U>,
    ) -> impl Iterator<Item = (Length<U>, PieceId)> {
        let middle = base.centre().midpoint(base.centre() + by);
        let near = self.near(middle, (by.length() + base.width() + base.depth()) / 2);
        let others = near.filter(move |&(other, _)| other != unit);
        others.filter_map(move |(other, theirs)| Some((base.sweep(by, theirs)?, other)))
    }

    /// The units but `unit` that `base` runs into on the step `by`, nearest first.
    pub fn crossed(&self, unit: PieceId, base: &Rect<U>, by: Point<U>) -> Vec<PieceId> {
        let mut met = Vec::from_iter(self.in_the_way(unit, base, by));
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
