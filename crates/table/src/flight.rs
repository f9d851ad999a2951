//! Moves that go through other bases: passages of lines, retreats and flights.

use alloc::vec::Vec;

use mitraille_core::{LengthUnit, UnitId};

use crate::{Angle, Layout, Length, Point, Pose, Rect};

impl<U: LengthUnit> Rect<U> {
    /// The same base, moved `by` a step without turning.
    #[inline]
    pub fn moved_by(&self, by: Point<U>) -> Self {
        self.translated(by)
    }

    /// How far it must go on `heading` to be wholly past `other`.
    pub(crate) fn clearance(&self, other: &Self, heading: Angle) -> Length<U> {
        let along =
            |base: &Self| base.corners().map(|corner| Pose::new(self.centre(), heading).local(corner).y);
        along(other).into_iter().fold(Length::MIN, Length::max)
            - along(self).into_iter().fold(Length::MAX, Length::min)
    }
}

impl<U: LengthUnit> Layout<U> {
    /// The units but `unit` that `base` runs into on the step `by`, nearest first.
    pub fn crossed(&self, unit: UnitId, base: &Rect<U>, by: Point<U>) -> Vec<UnitId> {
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
        unit: UnitId,
        base: &Rect<U>,
        heading: Angle,
        distance: impl Into<Length<U>>,
    ) -> (Rect<U>, Vec<UnitId>) {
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

    /// Where `unit` stops if it goes from `base` on `heading`, for `distance` or until it is past the first unit in its way, and which that is.
    pub fn pass_one(
        &self,
        unit: UnitId,
        base: &Rect<U>,
        heading: Angle,
        distance: impl Into<Length<U>>,
    ) -> (Rect<U>, Option<UnitId>) {
        let distance = distance.into();
        let passed = self.sweep(base, heading.step(distance), |other| other != unit).map(|(_, other)| other);
        let past = passed
            .and_then(|other| self.get(other))
            .map_or(Length::ZERO, |other| base.clearance(other, heading));
        (base.moved_by(heading.step(distance.max(past))), passed)
    }

    /// The units that `unit` drives before it on its way to `end`, but for the one `passed`, each with its new base.
    ///
    /// None if one of them cannot be put there. `can_go` must refuse some distant place, such as any off the table.
    pub fn make_room(
        &self,
        unit: UnitId,
        end: &Rect<U>,
        passed: Option<UnitId>,
        heading: Angle,
        can_go: impl Fn(UnitId, &Rect<U>) -> bool,
    ) -> Option<Vec<(UnitId, Rect<U>)>> {
        let (mut after, mut moves) = (self.clone(), Vec::from([(unit, *end)]));
        let mut next = 0;
        while let Some(&(mover, to)) = moves.get(next) {
            let from = *after.get(mover)?;
            let mut in_the_way = after.crossed(mover, &from, to.front().at - from.front().at);
            in_the_way.retain(|&other| other != unit && (Some(other) != passed || mover != unit));
            after.set(mover, Some(to));
            for other in in_the_way {
                let theirs = after.get(other)?;
                let pushed =
                    theirs.moved_by(heading.step(theirs.clearance(&to, heading).max(Length::THOUSANDTH)));
                moves.push((other, can_go(other, &pushed).then_some(pushed)?));
            }
            next += 1;
        }
        let mut pushed: Vec<_> =
            moves[1..].iter().filter_map(|&(other, _)| Some((other, *after.get(other)?))).collect();
        pushed.sort_unstable_by_key(|&(other, _)| other);
        pushed.dedup();
        let has_room = |&(own, ref base): &(UnitId, Rect<U>)| after.under(base).all(|other| other == own);
        pushed.iter().chain(&moves[..1]).all(has_room).then_some(pushed)
    }
}
