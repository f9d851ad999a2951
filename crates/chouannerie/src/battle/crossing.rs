//! Finding the way over a bridge or a ford.

use alloc::vec::Vec;

use mitraille_battle::{CommandId, Mobility, Pace, PieceId};
use mitraille_core::{Refusal, say};
use mitraille_table::Angle;
use mitraille_table::cm::{Ground, Length, Point};
use smallvec::SmallVec;

use super::ChouannerieBattle;
use super::movement::Journey;
use crate::{Terrain, rule};

/// How far from the middle of a crossing its approaches are.
const APPROACH: Length = Length::whole(10);

/// A figure tries so many of its best ways, and so many lengths of move along each.
const WAYS: usize = 3;
const STEPS: i32 = 5;

/// A point to make for, and the length of the way on from there.
type Waypoint = (Point, Length);

pub(super) fn is_barrier(kind: Terrain) -> bool {
    kind.foot == Pace::Barred || kind.horse == Pace::Barred
}

/// The middle of each stretch of ground that carries a move, and lies at a barrier.
pub(super) fn crossings(ground: &Ground<Terrain>) -> Vec<Point> {
    let middles = ground.features().filter(|(kind, _)| kind.carries).map(|(_, outline)| outline.middle());
    middles
        .filter(|&at| ground.holds(at) && ground.near(at, APPROACH).any(|(kind, _)| is_barrier(kind)))
        .collect()
}

impl ChouannerieBattle {
    /// Whether there is a crossing, and some of these `figures` could not go straight `to` a point.
    pub(super) fn needs_a_crossing(&self, figures: &[PieceId], to: Point) -> bool {
        !self.setup().crossings.is_empty()
            && figures
                .iter()
                .any(|&figure| self.barrier(self.mobility(figure), self.at(figure), to).is_some())
    }

    /// Each of `movers` takes the next leg of its way `to` a point.
    pub(super) fn filing(&self, group: CommandId, movers: &[PieceId], to: Point) -> Result<Journey, Refusal> {
        rule::GROUND_CROSSING.requires(
            self.ground().holds(to) && self.needs_a_crossing(movers, to),
            || {
                say!(
                    "{group} has no bridge or ford to take on the way to {to}",
                    "{group} n'a ni pont ni gué à prendre pour aller en {to}"
                )
            },
        )?;
        let (mut journey, mut movers) = (Journey::new(group, rule::GROUND_CROSSING), Vec::from(movers));
        let mut waypoints = [None, None];
        self.sort_from(to, &mut movers);
        for figure in movers {
            let (arm, pace) = (self.mobility(figure), self.own_pace(figure));
            let waypoints =
                waypoints[usize::from(arm == Mobility::Horse)].get_or_insert_with(|| self.waypoints(arm, to));
            journey.add(figure, self.next_leg(figure, &journey, waypoints, to), pace);
        }
        Ok(journey)
    }

    /// The middles and approaches of the crossings that lead an `arm` `to` a point, in one leg or two.
    fn waypoints(&self, arm: Mobility, to: Point) -> Vec<Waypoint> {
        let mut waypoints = Vec::new();
        for &middle in &self.setup().crossings {
            let round = (0..8).map(|eighth| middle + Angle::degrees(45 * eighth).step(APPROACH));
            let points = round
                .chain([middle])
                .filter(|&at| self.ground().holds(at) && self.has_footing(arm, at).is_ok());
            let (beyond, before): (Vec<_>, Vec<_>) = points
                .map(|at| (at, at.distance(to)))
                .partition(|&(at, _)| self.barrier(arm, at, to).is_none());
            waypoints.extend(
                before.into_iter().filter_map(|(at, _)| Some((at, self.ways(arm, at, &beyond).next()?.1))),
            );
            waypoints.extend(beyond);
        }
        waypoints
    }

    /// The `waypoints` that are open `from` a point, each with the length of the whole way by it, the shortest first.
    fn ways(
        &self,
        arm: Mobility,
        from: Point,
        waypoints: &[Waypoint],
    ) -> impl Iterator<Item = Waypoint> + use<'_> {
        let mut ways: SmallVec<[_; 18]> =
            waypoints.iter().map(|&(at, rest)| (at, from.distance(at) + rest)).collect();
        ways.sort_unstable_by_key(|&(at, way)| (way, self.ground().centrality(at)));
        ways.into_iter().filter(move |&(at, _)| at != from && self.barrier(arm, from, at).is_none())
    }

    /// The free place, short of a waypoint or past it, that leaves a figure the least way to go.
    fn next_leg(&self, figure: PieceId, journey: &Journey, waypoints: &[Waypoint], to: Point) -> Point {
        let (from, arm, pace) = (self.at(figure), self.mobility(figure), self.own_pace(figure));
        if self.barrier(arm, from, to).is_none() {
            return from.toward(to, pace);
        }
        let steps = |(at, _): Waypoint| {
            let lengths = (1..=STEPS).map(|step| pace * step / STEPS);
            lengths.map(move |length| from + (at - from).resized(length)).chain([from.toward(at, pace)])
        };
        let way_left = |at: Point| match self.barrier(arm, at, to) {
            None => Some(at.distance(to)),
            Some(_) => self.ways(arm, at, waypoints).next().map(|(_, way)| way),
        };
        let is_free = |&at: &Point| {
            !journey.ends_on(at, self.profile(figure).radius()) && self.barrier(arm, from, at).is_none()
        };
        let places = self.ways(arm, from, waypoints).take(WAYS).flat_map(steps).filter(is_free);
        let best = places.filter_map(|at| Some((way_left(at)?, self.ground().centrality(at), at))).min();
        best.map_or(to, |(.., at)| at)
    }
}
