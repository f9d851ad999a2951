//! Finding the way over a bridge or a ford.

use alloc::vec::Vec;

use mitraille_battle::{CommandId, Mobility, Pace, PieceId};
use mitraille_core::{Refusal, say};
use mitraille_table::Angle;
use mitraille_table::cm::{CM, Ground, Length, Point};

use super::ChouannerieBattle;
use super::movement::Journey;
use crate::{Terrain, rule};

/// How far from the middle of a crossing its approaches are.
const APPROACH: Length = Length::whole(10);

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
            journey.add(figure, self.next_leg(figure, waypoints, to), pace);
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
                before.into_iter().filter_map(|(at, _)| Some((at, self.best_way(arm, at, &beyond)?.1))),
            );
            waypoints.extend(beyond);
        }
        waypoints
    }

    /// The best of these `waypoints` to go straight to `from` a point, and the length of the whole way by it.
    fn best_way(&self, arm: Mobility, from: Point, waypoints: &[Waypoint]) -> Option<Waypoint> {
        let open = waypoints
            .iter()
            .filter(|&&(at, _)| !at.is_within(from, CM) && self.barrier(arm, from, at).is_none());
        open.map(|&(at, rest)| (at, from.distance(at) + rest))
            .min_by_key(|&(at, way)| (way, self.ground().centrality(at)))
    }

    fn next_leg(&self, figure: PieceId, waypoints: &[Waypoint], to: Point) -> Point {
        let (from, arm) = (self.at(figure), self.mobility(figure));
        let Some((next, _)) = self.barrier(arm, from, to).and_then(|_| self.best_way(arm, from, waypoints))
        else {
            return to;
        };
        // He goes on past it if that gets him over, and so leaves room for those behind.
        let beyond = from + (next - from).resized(self.own_pace(figure));
        let is_over = self.barrier(arm, from, beyond).or_else(|| self.barrier(arm, beyond, to)).is_none();
        if is_over { beyond } else { next }
    }
}
