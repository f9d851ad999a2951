//! What the greedy bot makes of each option. Doing nothing is worth 0.

use mitraille_battle::{Battle, CommandId, Errand, PieceId, Rules};
use mitraille_core::Procedure;
use mitraille_table::cm::{CM, Length, Point};

use crate::battle::Plan;
use crate::{Action, Attack, ChouannerieBattle, Fate, Formation, Mount, Stage};
use mitraille_battle::Advice;

/// What an enemy figure is worth.
const FIGURE: f64 = 1000.0;
/// What a centimetre is worth. On an urgent errand, a whole move is worth more than a long shot.
const USUAL: i32 = 10;
const URGENT: i32 = 40;
/// A shot with less chance than this is not worth the turn that it takes to reload.
const POOR_SHOT: f64 = 0.1;
const SHORT_RANGE: Length = Length::whole(20);
/// What a group makes good in a turn, with halts and bad ground.
const HEADWAY: Length = Length::whole(9);

/// What a group makes for, how far `short` of it it would stop, and the `worth` of each centimetre.
struct Destination {
    to: Point,
    short: Length,
    worth: i32,
}

impl Advice for ChouannerieBattle {
    fn appeal(&self, action: &Action, plan: &Plan) -> Option<i32> {
        Some(match *action {
            Action::Deploy { command: group, at, hidden, .. } => {
                i32::from(hidden) * 1000 - at.distance(self.goal(group, at)) / CM
            }
            Action::Move { command: group, by } => self.weigh_move(group, by),
            Action::FileOver { command: group, to } => {
                let wanted = self.destination(group).filter(|wanted| wanted.to.is_within(to, SHORT_RANGE));
                wanted.map_or(-1, |wanted| 45 * wanted.worth)
            }
            Action::Charge { command: group, target } => self.weigh_charge(group, target),
            Action::Form { command: group, formation: Formation::Close, column: false } => {
                let is_formed = self.command(group).order == Formation::Close;
                if !is_formed && (SHORT_RANGE..3 * SHORT_RANGE).contains(&self.distance_to_goal(group)) {
                    250
                } else {
                    -1
                }
            }
            Action::Pivot { command: group, pivot } => self.centre(group).map_or(-1, |from| {
                let goal = self.destination(group).map_or_else(|| self.goal(group, from), |wanted| wanted.to);
                let (facing, wanted) = (self.command(group).facing, from.bearing_to(goal));
                let gain = facing.to(wanted).abs() - facing.turned(pivot.degrees()).to(wanted).abs();
                if gain > 20 { 300 + gain } else { -1 }
            }),
            Action::Fire { .. } | Action::Fight { .. } => self.expected_gain(plan).unwrap_or(-1),
            Action::Reload { command: group } => 50 * self.reloaders(group).count() as i32,
            Action::Spring { command: group, .. } => {
                let at = self.concealment(group)?.place()?.at;
                let is_alarmed = self.play.first_ambush.is_some();
                let short = self.short_range(group);
                let range = if is_alarmed { 2 * short } else { short - 2 * CM };
                let is_impatient = self.turn > 5 && self.terms().victory.time_out != Some(self.side);
                let is_time = is_impatient || at.is_within(self.goal(group, at), range);
                if is_time { 1000 - at.distance(self.goal(group, at)) / CM } else { -1 }
            }
            Action::Rally { .. } | Action::Mount { .. } => 500,
            Action::Hold { .. } | Action::Done => 0,
            _ => -1,
        })
    }
}

impl ChouannerieBattle {
    /// How far a group is from what it makes for.
    fn distance_to_goal(&self, group: CommandId) -> Length {
        self.centre(group).map_or(Length::ZERO, |from| from.distance(self.goal(group, from)))
    }

    /// Whether most of a group would rather close than shoot.
    fn prefers_steel(&self, group: CommandId) -> bool {
        let prefers = |&figure: &PieceId| {
            let profile = self.profile(figure);
            profile.firearms[0].is_none()
                || self.mount(figure) == Mount::Horse
                || (profile.is_chouan()
                    && self.piece(figure).loaded == [0; 2]
                    && self.distance_to_goal(group) < SHORT_RANGE)
        };
        2 * self.present(group).filter(prefers).count() > self.present(group).count()
    }

    /// The range that a group likes to fire from: a third of its own, if its troop type has one.
    fn short_range(&self, group: CommandId) -> Length {
        let own = self.members(group).filter_map(|figure| self.profile(figure).guns().next()?.own_range);
        own.max().map_or(SHORT_RANGE, |range| Length::of(range) / 3)
    }

    /// Whether it is time to see to an errand, for those who would set out `from` a point.
    fn is_timely(&self, errand: &Errand, from: Point) -> bool {
        let arrival = i32::from(self.turn) + from.distance(Point::from_spot(errand.to)) / HEADWAY;
        let mut own = self.tasks().filter(|task| task.side == self.side);
        errand.is_there
            || !errand.is_own
            || own.any(|task| task.from.is_none_or(|turn| i32::from(turn) <= arrival + 1))
    }

    /// None if a group is best where it is.
    fn destination(&self, group: CommandId) -> Option<Destination> {
        let from = self.centre(group)?;
        let (goal, has_enemy) = (self.goal(group, from), self.nearest_enemy(self.side, from).is_some());
        let range = self.short_range(group);
        let has_a_shot =
            has_enemy && from.is_within(goal, 2 * range) && self.obstruction(from, goal).is_none();
        // Leaders and civilians keep behind the fighting.
        let keeps_back =
            self.present(group).all(|figure| self.profile(figure).leads() || !self.profile(figure).fights());
        let is_busy = has_a_shot
            && !keeps_back
            && !self.prefers_steel(group)
            && (from.is_within(goal, range + 5 * CM) || self.reloaders(group).next().is_some());
        if let Some(errand) =
            self.errand_from(from, self.present(group)).filter(|errand| self.is_timely(errand, from))
        {
            let to = Point::from_spot(errand.to);
            let is_late =
                HEADWAY * i32::from(self.turn_limit().saturating_sub(self.turn)) < from.distance(to);
            let is_contested =
                self.nearest_enemy(self.side, to).is_some_and(|enemy| enemy.is_within(to, SHORT_RANGE));
            let is_in_place = match errand.is_own {
                true => self.present(group).all(|figure| self.errand(figure).is_some_and(|own| own.is_there)),
                false => from.is_within(to, 2 * SHORT_RANGE),
            };
            let is_barred = from.is_within(goal, SHORT_RANGE) && goal.distance(to) < from.distance(to);
            let presses_on =
                errand.is_own && (is_late || !is_barred || from.is_within(to, 3 * SHORT_RANGE / 2));
            if !is_in_place && (presses_on || !is_busy) {
                return Some(Destination {
                    to,
                    short: Length::ZERO,
                    worth: if presses_on { URGENT } else { USUAL },
                });
            }
            if !is_contested {
                return None;
            }
        }
        let short = if keeps_back && has_enemy { SHORT_RANGE + 5 * CM } else { Length::ZERO };
        (!is_busy).then_some(Destination { to: goal, short, worth: USUAL })
    }

    fn weigh_move(&self, group: CommandId, by: Point) -> i32 {
        let Some((from, Destination { to, short, worth })) = self.centre(group).zip(self.destination(group))
        else {
            return -1;
        };
        let error = |at: Point| (at.distance(to) - short).abs();
        (error(from) - error(from + by)) * worth / CM
    }

    fn weigh_charge(&self, group: CommandId, target: CommandId) -> i32 {
        let [own, theirs] = [group, target]
            .map(|group| self.soldiers(group).filter(|&figure| self.obeys(figure)).count() as i32);
        let is_ambush = self.play.stage == Stage::Ambush;
        if (self.prefers_steel(group) || is_ambush) && own > 1 && own + 4 >= theirs {
            600 + 20 * (own - theirs)
        } else {
            -1
        }
    }

    /// The figures that the attack should put out of action, less those that it should cost.
    fn expected_gain(&self, plan: &Plan) -> Option<i32> {
        let gain = match (plan, self.attack(plan)?) {
            (Plan::Fire(_, checked), Attack::Fire(fire)) => {
                checked.odds().ok()?.mean(|outcome| outcome.hits.into())
                    - POOR_SHOT * f64::from(fire.firers.figures)
            }
            (Plan::Fight(.., checked), _) => {
                let harm = |fate| f64::from(u8::from(fate > Fate::PushedBack));
                checked.odds().ok()?.mean(|outcome| harm(outcome.defender) - harm(outcome.attacker))
            }
            _ => return None,
        };
        Some((gain * FIGURE) as i32)
    }
}
