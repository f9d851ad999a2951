//! Finding the way over a bridge or a ford.

use alloc::vec::Vec;

use mitraille_battle::{CommandId, PieceId};
use mitraille_core::{Refusal, say};
use mitraille_table::cm::{Length, Point};

use super::ChouannerieBattle;
use super::movement::Journey;
use crate::rule;

/// A figure tries so many lengths of move along its way.
const STEPS: i32 = 5;

impl ChouannerieBattle {
    /// Whether there is a crossing, and some of these `figures` could not go straight `to` a point.
    pub(super) fn needs_a_crossing(&self, figures: &[PieceId], to: Point) -> bool {
        !self.ground().crossings().is_empty()
            && figures.iter().any(|&figure| self.may_go(figure, self.at(figure), to).is_err())
    }

    pub(super) fn may_file(&self, group: CommandId, movers: &[PieceId], to: Point) -> Result<(), Refusal> {
        rule::GROUND_CROSSING.requires(self.ground().holds(to) && self.needs_a_crossing(movers, to), || {
            say!(
                "{group} has no bridge or ford to take on the way to {to}",
                "{group} n'a ni pont ni gué à prendre pour aller en {to}"
            )
        })
    }

    /// Each of `movers` takes the next leg of its way `to` a point.
    pub(super) fn filing(&self, group: CommandId, movers: &[PieceId], to: Point) -> Journey {
        let (mut journey, mut movers) = (Journey::new(group, rule::GROUND_CROSSING), Vec::from(movers));
        self.sort_from(to, &mut movers);
        for figure in movers {
            journey.add(figure, self.next_leg(figure, &journey, to), self.own_pace(figure));
        }
        journey
    }

    /// The free place, short of the next point of its course or past it, that leaves a figure the least way to go.
    fn next_leg(&self, figure: PieceId, journey: &Journey, to: Point) -> Point {
        let (from, pace) = (self.at(figure), self.own_pace(figure));
        let is_open = |from, to| self.may_go(figure, from, to).is_ok();
        let course = |from| self.ground().course([from, to], Length::ZERO, is_open);
        let next = course(from).next;
        if next == to {
            return from.toward(to, pace);
        }
        let way_left = |at: Point| {
            let course = course(at);
            (at.distance(course.next) + course.beyond, self.ground().centrality(at))
        };
        let steps = (1..=STEPS).map(|step| from + (next - from).resized(pace * step / STEPS));
        let is_free = |&at: &Point| !journey.ends_on(at, self.profile(figure).radius()) && is_open(from, at);
        let places = steps.chain([from.toward(next, pace)]).filter(is_free);
        places.min_by_key(|&at| way_left(at)).unwrap_or(next)
    }
}
