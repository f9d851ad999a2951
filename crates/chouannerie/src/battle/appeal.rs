//! What the greedy bot makes of each option. Doing nothing is worth 0.

use mitraille_core::{NoLog, Procedure, UnitId};
use mitraille_table::cm::{CM, Length, Point};

use super::{Action, Attack, ChouannerieBattle, Stage};
use crate::{Fate, Formation, Mount};

/// What an enemy figure is worth.
const FIGURE: f64 = 1000.0;
/// A shot with less chance than this is not worth the turn that it takes to reload.
const POOR_SHOT: f64 = 0.1;
const SHORT_RANGE: Length = Length::whole(20);

impl ChouannerieBattle {
    pub(super) fn weigh(&self, action: &Action) -> i32 {
        match *action {
            Action::Deploy { group, at, hidden, .. } => {
                i32::from(hidden) * 1000 - at.distance(self.goal(group, at)) / CM
            }
            Action::Move { group, by } => self.weigh_move(group, by),
            Action::Charge { group, target } => self.weigh_charge(group, target),
            Action::Form { group, formation: Formation::Close, column: false } => {
                let is_formed = self.group(group).order == Formation::Close;
                if !is_formed && (SHORT_RANGE..3 * SHORT_RANGE).contains(&self.range(group)) {
                    250
                } else {
                    -1
                }
            }
            Action::Pivot { group, pivot } => self.centre(group).map_or(-1, |from| {
                let (facing, wanted) = (self.group(group).facing, from.bearing_to(self.goal(group, from)));
                let gain = facing.to(wanted).abs() - facing.turned(pivot.degrees()).to(wanted).abs();
                if gain > 20 { 300 + gain } else { -1 }
            }),
            Action::Fire { .. } | Action::Strike { .. } => self.expected_gain(action).unwrap_or(-1),
            Action::Reload { group } => 50 * self.reloaders(group).count() as i32,
            Action::Spring { group } => {
                let at = self.springing(group, &mut NoLog).unwrap_or_default();
                let is_alarmed = self.state.first_ambush.is_some();
                let range = if is_alarmed { 2 * SHORT_RANGE } else { SHORT_RANGE - 2 * CM };
                let is_time = self.state.turn > 5 || at.is_within(self.goal(group, at), range);
                if is_time { 1000 - at.distance(self.goal(group, at)) / CM } else { -1 }
            }
            Action::Rally { .. } | Action::Mount { .. } => 500,
            Action::Hold { .. } | Action::Done => 0,
            _ => -1,
        }
    }

    /// How far a group is from what it makes for.
    fn range(&self, group: UnitId) -> Length {
        self.centre(group).map_or(Length::ZERO, |from| from.distance(self.goal(group, from)))
    }

    /// Whether most of a group would rather close than shoot.
    fn prefers_steel(&self, group: UnitId) -> bool {
        let prefers = |&figure: &UnitId| {
            let profile = self.profile(figure);
            profile.firearms[0].is_none()
                || self.mount(figure) == Mount::Horse
                || (profile.is_chouan()
                    && self.figure(figure).loaded == [0; 2]
                    && self.range(group) < SHORT_RANGE)
        };
        2 * self.present(group).filter(prefers).count() > self.present(group).count()
    }

    fn weigh_move(&self, group: UnitId, by: Point) -> i32 {
        let Some(from) = self.centre(group) else { return -1 };
        let goal = self.goal(group, from);
        let is_enemy = self.nearest_enemy(self.state.side, from).is_some();
        let has_a_shot =
            is_enemy && from.is_within(goal, 2 * SHORT_RANGE) && self.setup.obstruction(from, goal).is_none();
        // Leaders and civilians keep behind the fighting.
        let keeps_back =
            self.present(group).all(|figure| self.profile(figure).leads() || !self.profile(figure).fights());
        let wanted = if keeps_back && is_enemy { SHORT_RANGE + 5 * CM } else { Length::ZERO };
        if has_a_shot
            && !keeps_back
            && !self.prefers_steel(group)
            && (from.is_within(goal, SHORT_RANGE + 5 * CM) || self.reloaders(group).next().is_some())
        {
            return -1;
        }
        let error = |at: Point| (at.distance(goal) - wanted).abs();
        (error(from) - error(from + by)) * 10 / CM
    }

    fn weigh_charge(&self, group: UnitId, target: UnitId) -> i32 {
        let [own, theirs] = [group, target]
            .map(|group| self.targets(group).filter(|&figure| self.figure(figure).obeys()).count() as i32);
        let is_ambush = self.state.stage == Stage::Ambush;
        if (self.prefers_steel(group) || is_ambush) && own > 1 && own + 4 >= theirs {
            600 + 20 * (own - theirs)
        } else {
            -1
        }
    }

    /// The figures that the attack should put out of action, less those that it should cost.
    fn expected_gain(&self, action: &Action) -> Option<i32> {
        let settings = &self.setup.settings;
        let gain = match self.attack(action)? {
            Attack::Fire(fire) => {
                let hits =
                    fire.prepare(settings, &mut NoLog).ok()?.odds().ok()?.mean(|outcome| outcome.hits.into());
                hits - POOR_SHOT * f64::from(fire.firers.figures)
            }
            Attack::Melee(melee) => {
                let harm = |fate| f64::from(u8::from(fate > Fate::PushedBack));
                melee
                    .prepare(settings, &mut NoLog)
                    .ok()?
                    .odds()
                    .ok()?
                    .mean(|outcome| harm(outcome.defender) - harm(outcome.attacker))
            }
            _ => return None,
        };
        Some((gain * FIGURE) as i32)
    }
}
