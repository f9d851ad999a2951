//! Where a bot would have a unit go, and how far that is.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use mitraille_battle::{Battle, Pace, PieceId, Site};
use mitraille_core::NoLog;

use crate::battle::movement::Stride;
use crate::{Cell, Cover, HexBattle};

/// How many hexes the turn that a declared crossing takes is worth.
pub(super) const CROSSING: i32 = 2;
/// How near to a place an enemy threatens it.
const THREAT: u32 = 2;
/// With time on its side and no place to keep, a unit goes for an enemy who is this near.
const SALLY: u32 = 4;
/// Or for one over whom it has less than this lead, in thousandths of a hex, in the race to his way out.
const LEAD: i32 = 2000;
/// How many hexes are searched for a way round, before a guess will do.
const PATIENCE: usize = 150;

/// A hex to make for.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    pub(super) at: Cell,
    /// A task of the scenario asks for it.
    pub(super) is_errand: bool,
}

impl HexBattle {
    /// The place of its side's task; or else the nearest enemy, objective still to be taken, or place to deny.
    ///
    /// A defender that is not needed elsewhere keeps its cover.
    pub(super) fn goal(&self, unit: PieceId) -> Goal {
        let (side, from) = (self.side(unit), self.at(unit));
        let errand = self.errand(unit).map(|errand| (self.grid().cell_by(errand.to), errand));
        // With time on its side, it keeps to the place, and leaves alone an enemy who does not threaten that.
        let has_time = self.terms().victory.time_out == Some(side);
        let post = errand.map(|(at, _)| at).filter(|_| has_time);
        // A friend at an edge is about to leave it, and one in a place sees to that.
        let errand = errand.filter(|&(at, errand)| {
            let is_edge = at.centre() != errand.to;
            is_edge || self.occupant(at).is_none_or(|other| other == unit || self.side(other) != side)
        });
        if let Some((at, _)) = errand.filter(|(_, errand)| errand.is_own || errand.is_there) {
            return Goal { at, is_errand: true };
        }
        let is_in_cover = self.grid().ground(from).terrain.fire != Cover::Open;
        let is_needed = errand.is_some() || post.is_some_and(|post| post.distance(from) > THREAT);
        if is_in_cover && !is_needed && has_time {
            return Goal { at: from, is_errand: false };
        }
        let is_a_threat = |&at: &Cell| match post {
            Some(post) => post.distance(at) <= THREAT,
            None if !has_time || from.distance(at) <= SALLY => true,
            None => self.occupant(at).is_some_and(|enemy| self.is_getting_by(enemy, unit, LEAD)),
        };
        let enemy = self.nearest_enemy(side, from).filter(is_a_threat);
        // Next to a place that a friend holds, it is as near as it can be.
        let post = post.map(|post| if post.distance(from) == 1 && !is_needed { from } else { post });
        let objectives = self.scenario().objectives.iter().zip(&self.play.objectives);
        let open = objectives.filter(|(_, holder)| **holder != Some(side)).map(|(&at, _)| at);
        let goals = errand.map(|(at, _)| at).into_iter().chain(open).chain(enemy.or(post));
        let at = goals.min_by_key(|&goal| from.distance(goal)).unwrap_or(from);
        Goal { at, is_errand: errand.is_some_and(|(place, _)| place == at) }
    }

    pub(super) fn is_place_of_a_task(&self, at: Cell) -> bool {
        self.tasks().flat_map(|task| task.sites()).any(|site| *site == Site::At(at))
    }

    /// Whether `unit` stands where it would be.
    pub(super) fn is_at_its_post(&self, unit: PieceId) -> bool {
        self.goal(unit).at == self.at(unit)
    }

    /// Whether the first step that leads nearer to `goal`, taken again and again, gets there.
    fn goes_straight(&self, start: Stride, goal: Cell) -> bool {
        let nearer = |from: Stride, left| {
            let mut onward = from.at.neighbours().into_iter().filter(|at| at.distance(goal) == left);
            onward.find_map(|at| Some(Stride { at, bank: self.going(from, at, &mut NoLog).ok()?.1, ..from }))
        };
        (0..start.at.distance(goal)).rev().try_fold(start, nearer).is_some()
    }

    /// How many hexes it is from `start` to `goal`, round barred ground and over rivers, with no unit in the way.
    pub(super) fn way_to(&self, start: Stride, goal: Cell) -> i32 {
        if self.goes_straight(start, goal) {
            return start.at.distance(goal) as i32;
        }
        let can_wade = self.grid().river.pace(self.arm(start.unit)) != Pace::Barred;
        let entry = |walked: i32, stride: Stride| {
            let left = stride.at.distance(goal) as i32;
            Reverse((walked + left, left, stride))
        };
        let (mut open, mut seen) = (BinaryHeap::with_capacity(64), Vec::with_capacity(32));
        open.push(entry(0, start));
        while let Some(Reverse((length, left, from))) = open.pop() {
            let is_by_a_barred_goal = left == 1 && !self.grid().ground(goal).admits(self.arm(from.unit));
            if left == 0 || is_by_a_barred_goal || seen.len() == PATIENCE {
                return length;
            }
            let is_river = self.grid().ground(from.at).river.is_some();
            let place = (from.at, is_river.then_some(from.bank));
            if seen.contains(&place) {
                continue;
            }
            seen.push(place);
            for at in from.at.neighbours() {
                let step = self.going(from, at, &mut NoLog);
                open.extend(step.map(|(_, bank)| entry(length - left + 1, Stride { at, bank, ..from })));
            }
            if is_river && can_wade {
                open.push(entry(length - left + CROSSING, Stride { bank: from.bank.opposite(), ..from }));
            }
        }
        // With no way there, it can still come within range.
        start.at.distance(goal) as i32
    }
}
