//! What the greedy bot makes of each option. Holding is worth 0.

use mitraille_core::{NoLog, Procedure, Side, UnitId};
use mitraille_table::{Body, Point};

use super::setup::UD;
use super::{Action, Presence, ThirtyYearsBattle};
use crate::{Category, Fate};

/// What a point of the enemy's cohesion is worth.
const COHESION: f64 = 1000.0;
/// How far a group may get ahead of its army while the enemy is far off.
const LEAD: i32 = UD * 5 / 2;

impl ThirtyYearsBattle {
    pub(super) fn weigh(&self, action: &Action) -> i32 {
        match *action {
            Action::Deploy { at, hidden, .. } => {
                i32::from(hidden) - at.distance(self.goal(self.state.side, at)) / UD
            }
            Action::Move { ref units, ref parts } => {
                let march = self.group(units).and_then(|body| self.marching(body, parts, &mut NoLog));
                march.map_or(-1, |march| self.weigh_move(&march.start, &march.end))
            }
            Action::Charge { ref units, wheel } => self.weigh_charge(units, wheel),
            Action::Rally { .. } => 220,
            Action::Extend { .. } => {
                if self.state.turn > 6 {
                    30
                } else {
                    -1
                }
            }
            Action::Reveal { unit } => {
                let at = self.unit(unit).front.map(|front| front.at).unwrap_or_default();
                if self.state.turn > 3 || at.is_within(self.goal(self.state.side, at), 4 * UD) {
                    100
                } else {
                    -1
                }
            }
            Action::Hold { .. } | Action::Stand { .. } | Action::Done => 0,
            Action::Pursue { unit } => {
                if self.profile(unit).category().is_mounted() {
                    1
                } else {
                    -1
                }
            }
            _ => 1,
        }
    }

    /// The cohesion that the melees should cost the enemy, less the chargers' own. Patience wears thin with the turns.
    fn weigh_charge(&self, units: &[UnitId], wheel: i16) -> i32 {
        let harm = |fate: Fate| f64::from(fate.loss + u8::from(fate.routed));
        let melees = self.melees_after(units, wheel);
        let gain = |melee: &crate::Melee| {
            Some(
                melee
                    .prepare(&self.setup.settings, &mut NoLog)
                    .odds()
                    .ok()?
                    .mean(|end| harm(end.defender) - harm(end.attacker)),
            )
        };
        let gain: f64 = melees.iter().filter_map(gain).sum();
        let boldness = 300 + 40 * i32::from(self.state.turn);
        if melees.is_empty() { 2000 } else { (gain * COHESION) as i32 + boldness }
    }

    fn weigh_move(&self, start: &Body, end: &Body) -> i32 {
        let (side, [from, to]) = (self.state.side, [start, end].map(|body| body.front().0));
        let goal = self.goal(side, from.at);
        let would_rather_shoot = |unit: UnitId| {
            matches!(
                self.profile(unit).category(),
                Category::Art | Category::Lmi | Category::Li | Category::Lh | Category::Wwg
            )
        };
        let holds_a_work = start.bases().iter().any(|(_, base)| self.obstacle(base) != crate::Obstacle::None)
            && self.state.turn < 10;
        if holds_a_work
            || (start.units().all(would_rather_shoot)
                && start.units().any(|unit| self.priority(unit).is_some()))
        {
            return -1;
        }
        let squint = |front: mitraille_table::Pose| {
            // A goal that is anywhere ahead of the front needs no wheel.
            let Point { x, y } = front.local(goal);
            if y > 0 && x.abs() < start.front().1 / 2 + y / 2 {
                0
            } else {
                front.facing.to(front.at.bearing_to(goal)).abs()
            }
        };
        let progress = (from.at.distance(goal) - to.at.distance(goal)) / 10;
        let is_far_off = !from.at.is_within(goal, 5 * UD) && self.state.turn < 6;
        let outrun =
            if is_far_off { (self.depth(side, to.at) - self.line(side) - LEAD).max(0) / 3 } else { 0 };
        let swerve = if is_far_off && from.facing != to.facing && squint(from) < 60 { 300 } else { 0 };
        progress + 3 * (squint(from) - squint(to)) - outrun - swerve
    }

    /// How far from its own edge a side has come `at` a point.
    fn depth(&self, side: Side, at: Point) -> i32 {
        if side == Side::First { self.setup.ground.size().y - at.y } else { at.y }
    }

    /// How far a side's line has come, guns aside.
    fn line(&self, side: Side) -> i32 {
        let marching = self.setup.units(side).filter(|&unit| {
            self.unit(unit).presence == Presence::OnTable && !self.profile(unit).is_wagon_or_gun()
        });
        let (count, sum) = marching
            .filter_map(|unit| self.unit(unit).front)
            .fold((0, 0), |(count, sum), front| (count + 1, sum + i64::from(self.depth(side, front.at))));
        (sum / count.max(1)) as i32
    }
}
