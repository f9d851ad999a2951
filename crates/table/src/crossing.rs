//! Bridges and fords, and the way over them.

use alloc::vec::Vec;

use mitraille_battle::{Looks, Mobility, Pace};
use mitraille_core::{LengthUnit, Vocabulary};

use crate::{Angle, Ground, Length, Outline, Point, Pose, Segment, TerrainKind};

/// The crossings that are tried for one course, the nearest to the straight way first.
const MOST_TRIED: usize = 6;

/// The way to a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Course<U: LengthUnit> {
    /// Where it first leads: the place itself, or else part of a crossing.
    pub next: Point<U>,
    /// How much of it lies beyond that.
    pub beyond: Length<U>,
}

impl<K: TerrainKind, U: LengthUnit> Ground<K, U> {
    /// Whether any of it is barred to some arm.
    #[inline]
    pub fn has_barriers(&self) -> bool {
        self.written.has_barriers
    }

    /// A line over each bridge or ford, from open ground to open ground, that leaves most room to either side.
    #[inline]
    pub fn crossings(&self) -> &[Segment<U>] {
        &self.written.crossings
    }

    /// The way `from` one point `to` another: straight, or by the best crossing if a line there is not `open`.
    ///
    /// A mover that is no further than `lane` from the line of a crossing goes along it.
    pub fn course(
        &self,
        [from, to]: [Point<U>; 2],
        lane: Length<U>,
        is_open: impl Fn(Point<U>, Point<U>) -> bool,
    ) -> Course<U> {
        let straight = Course { next: to, beyond: Length::ZERO };
        if self.crossings().is_empty() || is_open(from, to) {
            return straight;
        }
        let both_ways = self.crossings().iter().flat_map(|line| [[line.from, line.to], [line.to, line.from]]);
        let mut ways = Vec::from_iter(both_ways);
        ways.sort_by_key(|&[near, far]| (from.distance(near) + far.distance(to), self.centrality(near)));
        let ways = ways.into_iter().filter(|&[near, far]| is_open(near, far)).take(MOST_TRIED);
        let best = ways.min_by_key(|&[near, far]| (!is_open(from, near), !is_open(far, to)));
        best.map_or(straight, |[near, far]| {
            let is_in_lane = Pose::new(near, near.bearing_to(far)).local(from).x.abs() <= lane;
            let next = [far, near.midpoint(far)].into_iter().find(|&next| is_in_lane || is_open(from, next));
            let next = next.unwrap_or(near);
            Course { next, beyond: next.distance(far) + far.distance(to) }
        })
    }

    /// The ground that bars any part of `line`, its start included, to troops with this `pace`.
    pub fn bar_along(&self, line: Segment<U>, pace: impl Fn(K) -> Pace) -> Option<Looks> {
        let bar = |(pace, looks)| (pace == Pace::Barred).then_some(looks);
        bar(self.pace_at(line.from, &pace)).or_else(|| bar(self.going_at(line, &pace).worst))
    }

    /// Finds the crossings, for bases that are so `wide`.
    pub(crate) fn find_crossings(&self, wide: Length<U>) -> Vec<Segment<U>> {
        let is_at_a_barrier =
            |it: &Outline<U>| self.features().any(|(kind, other)| is_barrier(kind) && it.touches(other));
        let carriers = self
            .features()
            .filter(|(kind, it)| kind.common().carries && self.holds(it.middle()) && is_at_a_barrier(it));
        carriers.flat_map(|(_, outline)| self.lines_over(outline, wide)).collect()
    }

    /// Several that are as good are all kept, so that a mirrored table has the mirrored lines.
    fn lines_over(&self, bridge: &Outline<U>, wide: Length<U>) -> Vec<Segment<U>> {
        let pace =
            |kind: K| if is_barrier(kind) && !kind.common().carries { Pace::Barred } else { Pace::Usual };
        let is_open = |line| self.bar_along(line, pace).is_none();
        let rated = |degrees| {
            let axis = Pose::new(bridge.middle(), Angle::degrees(degrees));
            let lane =
                |right, reach: Length<U>| Segment::new(axis.offset(right, -reach), axis.offset(right, reach));
            let is_past = |&reach: &Length<U>| {
                let Segment { from, to } = lane(Length::ZERO, reach);
                !bridge.contains(from) && !bridge.contains(to)
            };
            let reach = wide.steps_to(10 * wide, wide / 2).find(is_past)? + wide;
            // A line that keeps to one bank may have as much room, and crosses nothing.
            self.along(lane(Length::ZERO, reach)).find(|&(kind, _)| pace(kind) == Pace::Barred)?;
            let aside = Length::ZERO.steps_to(2 * wide, wide / 8);
            let room = aside
                .take_while(|&right| is_open(lane(right, reach)) && is_open(lane(-right, reach)))
                .last()?;
            Some(((room, -reach), lane(Length::ZERO, reach)))
        };
        let lines = Vec::from_iter((0..180).step_by(15).filter_map(rated));
        let best = lines.iter().map(|&(merit, _)| merit).max();
        lines.into_iter().filter(|&(merit, _)| Some(merit) == best).map(|(_, line)| line).collect()
    }
}

pub(crate) fn is_barrier(kind: impl TerrainKind) -> bool {
    Mobility::ALL.iter().any(|&arm| kind.common().pace(arm) == Pace::Barred)
}
