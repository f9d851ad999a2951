//! The turn: from one decision to the next, and on to victory.

use mitraille_core::{Attrition, BySide, Dice, Ending, Report, Side, Sink, UnitId};

use super::state::SoFar;
use super::units::{NEAR, Party};
use super::{ChouannerieBattle, Event, Presence, Stage};
use crate::{Surprise, rule};

impl ChouannerieBattle {
    /// The next group of the deciding side that has something to decide.
    pub(super) fn next_group(&self) -> Option<UnitId> {
        let has_a_say = |&group: &UnitId| {
            let state = self.group(group);
            !state.done
                && match self.state.stage {
                    Stage::Deployment => state.undeployed,
                    Stage::Movement => {
                        state.concealment.is_some() || self.members(group).any(|figure| self.is_idle(figure))
                    }
                    Stage::Fire => {
                        self.reloaders(group).next().is_some()
                            || self.may_pivot(group)
                            || self.targets_in_sight(group).next().is_some()
                    }
                    Stage::Rally => self.rallying(group).is_ok(),
                    Stage::Ambush | Stage::Melee => false,
                }
        };
        self.setup.groups_of(self.state.side).find(has_a_say)
    }

    fn is_idle(&self, id: UnitId) -> bool {
        let figure = self.figure(id);
        figure.obeys()
            && !(figure.so_far.moved
                || figure.so_far.acted
                || figure.so_far.kneels
                || figure.so_far.began_in_contact)
    }

    /// Whether the deciding side has anything left to decide. For ambushes this follows only from what the enemy knows.
    fn has_decision(&self) -> bool {
        let side = self.state.side;
        match self.state.stage {
            Stage::Ambush => {
                self.state.ambusher.is_some()
                    || (self.concealed(side).next().is_some()
                        && self.state.first_ambush != Some(self.state.turn))
            }
            Stage::Melee => self.next_striker(side).is_some(),
            _ => self.next_group().is_some(),
        }
    }

    /// Goes on until somebody has something to decide, or the battle is over.
    pub(super) fn go_on(&mut self, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        while self.state.report.is_none() && !self.has_decision() {
            self.hand_over(dice, events);
        }
    }

    /// Ends the deciding side's part in this stage.
    pub(super) fn hand_over(&mut self, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        let (stage, side) = (self.state.stage, self.state.side);
        self.setup.groups_of(side).for_each(|group| self.group_mut(group).done = false);
        (self.state.side, self.state.ambusher) = (!side, None);
        if stage < Stage::Melee {
            self.feel_for_leaders(events);
        }
        let is_deploying = self.state.groups.iter().any(|group| group.undeployed);
        if !is_deploying && (side != self.setup.first || stage == Stage::Deployment) {
            self.state.side = self.setup.first;
            self.next_stage(dice, events);
        }
        if self.state.stage == Stage::Movement && self.state.report.is_none() {
            self.flee(self.state.side, dice, events);
        }
    }

    fn next_stage(&mut self, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        self.state.stage = match self.state.stage {
            Stage::Deployment => return self.begin_turn(events),
            Stage::Movement => Stage::Fire,
            Stage::Fire => Stage::Ambush,
            Stage::Ambush => Stage::Melee,
            Stage::Melee => {
                self.feel_for_leaders(events);
                self.test_morale(dice, events);
                Stage::Rally
            }
            Stage::Rally => return self.end_turn(events),
        };
    }

    fn end_turn(&mut self, events: &mut impl Sink<Event>) {
        self.all_groups().for_each(|group| self.dress_ranks(group, events));
        self.state.report = self.verdict_of_the_turn();
        if let Some(report) = self.state.report {
            return events.announce(rule::SCENARIO_VICTORY, || Event::Ended { report });
        }
        self.state.turn += 1;
        self.state.elite_spent = BySide::default();
        for figure in &mut self.state.figures {
            figure.has_fought |= figure.so_far.struck;
            figure.so_far = SoFar::default();
        }
        for group in &mut self.state.groups {
            (group.pivoted, group.ambushing) = (false, Surprise::None);
            group
                .concealment
                .iter_mut()
                .flat_map(|concealment| concealment.markers.iter_mut().flatten())
                .for_each(|marker| marker.moved = false);
        }
        self.begin_turn(events);
    }

    fn begin_turn(&mut self, events: &mut impl Sink<Event>) {
        self.state.stage = Stage::Movement;
        self.note_contacts();
        events.announce(rule::TURN_SEQUENCE, || Event::TurnBegan { turn: self.state.turn });
    }

    /// Notes who begins the turn in contact. Where a scenario starts in mid-turn, those who moved have just closed.
    pub(super) fn note_contacts(&mut self) {
        let centres = self.centres();
        for (first, centre) in centres.among(self.setup.figures_of(Side::First)) {
            let near = centres.near(centre.front().at, NEAR).map(|(other, _)| other);
            let opponents: Party = near.filter(|&other| self.is_opponent(first, other)).collect();
            for second in opponents {
                let is_new = self.figure(first).so_far.moved || self.figure(second).so_far.moved;
                for figure in [first, second] {
                    let so_far = &mut self.figure_mut(figure).so_far;
                    (so_far.closed, so_far.began_in_contact) =
                        (so_far.moved, so_far.began_in_contact || !is_new);
                }
            }
        }
    }

    fn verdict_of_the_turn(&self) -> Option<Report> {
        let rules = &self.setup.settings.table;
        let fighters = |side| self.setup.figures_of(side).filter(|&figure| self.profile(figure).fights());
        let losses = BySide::from_fn(|side| {
            let lost = fighters(side).filter(|&figure| self.figure(figure).presence >= Presence::OutOfAction);
            Attrition::new(lost.count() as u32, fighters(side).count() as u32)
        });
        let has_arrived = |side| {
            let is_there = |objective, figure| {
                self.figure(figure).obeys()
                    && self.figure(figure).at.is_within(objective, rules.objective_radius)
            };
            self.setup.sides[side].objective.is_some_and(|objective| {
                2 * fighters(side).filter(|&figure| is_there(objective, figure)).count()
                    >= fighters(side).count()
            })
        };
        let turn = self.state.turn;
        let arrived = match Side::BOTH.map(has_arrived) {
            [true, true] => return Some(Report::new(losses.better_off(), Ending::Victory, turn)),
            [true, false] => Some(Side::First),
            [false, true] => Some(Side::Second),
            [false, false] => None,
        };
        losses.verdict(rules.breaking_point, arrived, turn, turn >= self.setup.turn_limit)
    }
}
