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
    /// The crossing that it takes, from the near side to the far one.
    pub crossing: Option<Segment<U>>,
}

impl<K: TerrainKind, U: LengthUnit> Ground<K, U> {
    /// Whether any of it is barred to some arm.
    #[inline]
    pub fn has_barriers(&self) -> bool {
        self.written.has_barriers
    }

    /// A line over each bridge, ford or road, from open ground to open ground, that leaves most room to either side.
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
        let straight = Course { next: to, beyond: Length::ZERO, crossing: None };
        if self.crossings().is_empty() || is_open(from, to) {
            return straight;
        }
        let both_ways = self.crossings().iter().flat_map(|line| [[line.from, line.to], [line.to, line.from]]);
        let mut ways = Vec::from_iter(both_ways);
        ways.sort_by_cached_key(|&[near, far]| {
            (from.distance(near) + far.distance(to), self.centrality(near))
        });
        let mut ways = ways.into_iter().filter(|&[near, far]| is_open(near, far)).take(MOST_TRIED);
        // The first that is open at both ends is the best; or else the first with an open way to it, or on from it.
        let mut tried = Vec::new();
        let open = ways.find(|&[near, far]| {
            let barred = (!is_open(from, near), !is_open(far, to));
            tried.push((barred, [near, far]));
            barred == (false, false)
        });
        let best = open.or_else(|| tried.iter().min_by_key(|&&(barred, _)| barred).map(|&(_, way)| way));
        best.map_or(straight, |[near, far]| {
            let is_in_lane = Pose::new(near, near.bearing_to(far)).local(from).x.abs() <= lane;
            let next = [far, near.midpoint(far)].into_iter().find(|&next| is_in_lane || is_open(from, next));
            let next = next.unwrap_or(near);
            Course {
                next,
                beyond: next.distance(far) + far.distance(to),
                crossing: Some(Segment::new(near, far)),
            }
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
        carriers.flat_map(|(_, outline)| self.lines_over(outline, wide)).chain(self.causeways(wide)).collect()
    }

    /// A line along each road, wherever it crosses a barred line with no bridge or ford there.
    fn causeways(&self, wide: Length<U>) -> impl Iterator<Item = Segment<U>> {
        let roads = self.written().filter(|(_, kind, _)| kind.common().carries && kind.common().line);
        let legs = roads.flat_map(|(.., road)| road.parts().iter().flat_map(|part| part.edges()));
        legs.flat_map(move |leg| {
            let rivers = self.along(leg).filter(|&(kind, river)| is_barred_line(kind, river));
            let is_bare =
                move |&at: &Point<U>| !self.kinds_at(at).any(|it| it.common().carries && !it.common().line);
            let along = (leg.to - leg.from).resized(wide);
            let places = rivers.flat_map(move |(_, river)| river.crossings(leg)).filter(is_bare);
            places.map(move |at| Segment::new(at - along, at + along))
        })
    }

    /// Several that are as good are all kept, so that a mirrored table has the mirrored lines.
    fn lines_over(&self, bridge: &Outline<U>, wide: Length<U>) -> Vec<Segment<U>> {
        let pace =
            |kind: K| if is_barrier(kind) && !kind.common().carries { Pace::Barred } else { Pace::Usual };
        // A line that keeps to one bank may have as much room, and crosses nothing.
        let is_open = |line| {
            self.along(line).any(|(kind, _)| pace(kind) == Pace::Barred)
                && self.bar_along(line, pace).is_none()
        };
        let rated = |degrees| {
            let axis = Pose::new(bridge.middle(), Angle::degrees(degrees));
            let lane =
                |right, reach: Length<U>| Segment::new(axis.offset(right, -reach), axis.offset(right, reach));
            let is_past = |&reach: &Length<U>| {
                let Segment { from, to } = lane(Length::ZERO, reach);
                !bridge.contains(from) && !bridge.contains(to)
            };
            let reach = wide.steps_to(10 * wide, wide / 2).find(is_past)? + wide;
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

fn is_barred_line<U: LengthUnit>(kind: impl TerrainKind, outline: &Outline<U>) -> bool {
    is_barrier(kind) && outline.is_line()
}
