//! The turn: from one decision to the next, and on to an army's breaking.

use mitraille_core::{Attrition, BySide, Dice, NoLog, Set, Side, Sink, UnitId};

use super::movement::MOST_MOVES;
use super::{EmpireBattle, Event, Flag, Presence, Stage};
use crate::{Troop, rule};

/// The flags that outlast an activation.
const LASTING: [Flag; 4] = [Flag::Disordered, Flag::Silenced, Flag::Marker, Flag::Fought];

impl EmpireBattle {
    /// The side that must decide: mostly the one that is acting.
    #[inline]
    pub(super) fn decider(&self) -> Side {
        if self.state.reaction.is_some() || self.state.stage == Stage::Opportunity {
            !self.state.side
        } else {
            self.state.side
        }
    }

    /// The first unit of the acting division that can still do something.
    pub(super) fn next_unit(&self) -> Option<UnitId> {
        let has_points = self.acting().points > 0 || self.gifting(&mut NoLog).is_ok();
        self.setup.members(self.acting().division).find(|&unit| {
            let Ok(base) = self.awaiting(unit) else { return false };
            let can_move = || match self.unit(unit).moves {
                _ if self.troop(unit) == Troop::OttomanArtillery => {
                    self.is(unit, Flag::Silenced) || self.is(unit, Flag::Disordered)
                }
                0 => true,
                moves => moves < MOST_MOVES && !self.is_near_enemy(self.state.side, base),
            };
            (has_points && can_move())
                || self.can_answer(unit, false)
                || (self.has_battalion_guns(unit) && self.can_answer(unit, true))
        })
    }

    /// Goes on until somebody has something to decide, or the battle is over.
    pub(super) fn go_on(&mut self, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        if self.state.stage >= Stage::Moves {
            self.settle_charges(dice, events);
        }
        if self.state.stage == Stage::Moves && self.state.reaction.is_none() {
            self.recall_idlers();
        }
        while self.state.report.is_none() && self.state.reaction.is_none() {
            let side = self.state.side;
            let has_decision = match self.state.stage {
                Stage::Orders => {
                    self.state.chief_points[side] > 0 && self.uninstructed(side).next().is_some()
                }
                Stage::Activation => self.idle_divisions(side).next().is_some(),
                Stage::Entry => true,
                Stage::Moves => self.next_unit().is_some(),
                Stage::Opportunity => self.watchers().next().is_some(),
                Stage::Shock => self.chargers().next().is_some(),
            };
            if has_decision {
                break;
            }
            self.end_stage(events);
        }
    }

    pub(super) fn end_stage(&mut self, events: &mut impl Sink<Event>) {
        let (side, first) = (self.state.side, self.setup.initiative);
        match self.state.stage {
            Stage::Orders if side == first => self.state.side = !side,
            Stage::Orders => (self.state.side, self.state.stage) = (first, Stage::Activation),
            Stage::Activation if self.idle_divisions(!side).next().is_some() => self.state.side = !side,
            Stage::Activation => self.end_turn(events),
            Stage::Moves => self.state.stage = Stage::Opportunity,
            Stage::Opportunity => self.state.stage = Stage::Shock,
            Stage::Entry | Stage::Shock => self.end_activation(),
        }
    }

    pub(super) fn end_activation(&mut self) {
        let (acting, lasting) = (self.acting(), LASTING.into_iter().fold(Set::default(), Set::with));
        for (unit, profile) in self.state.units.iter_mut().zip(&self.setup.profiles) {
            let has_acted = profile.division == acting.division || Some(profile.division) == acting.guns;
            (unit.flags, unit.moves) =
                (unit.flags.only(if has_acted { lasting.without(Flag::Fought) } else { lasting }), 0);
        }
        (self.state.activation, self.state.stage, self.state.side) =
            (None, Stage::Activation, !self.state.side);
    }

    fn end_turn(&mut self, events: &mut impl Sink<Event>) {
        let (turn, losses) = (self.state.turn, BySide::from_fn(|side| self.losses(side)));
        if let Some(report) =
            losses.verdict(self.rules().breaking_point, None, turn, turn >= self.setup.turn_limit)
        {
            self.state.report = Some(report);
            return events.announce(rule::ARMY_DEFEAT, || Event::Ended { report });
        }
        self.state.turn += 1;
        self.state.units.iter_mut().for_each(|unit| unit.flags = unit.flags.without(Flag::Marker));
        self.begin_turn(events);
    }

    pub(super) fn begin_turn(&mut self, events: &mut impl Sink<Event>) {
        (self.state.side, self.state.stage) = (self.setup.initiative, Stage::Orders);
        self.state.chief_points = BySide::from_fn(|side| self.setup.chiefs[side] + self.rules().chief_points);
        self.state
            .divisions
            .iter_mut()
            .for_each(|division| (division.activated, division.instructed) = (false, false));
        events.announce(rule::TURN_SEQUENCE, || Event::TurnBegan { turn: self.state.turn });
    }

    /// The whole losses of `unit`; all its cohesion once it has been removed.
    pub(super) fn cohesion_lost(&self, unit: UnitId) -> u8 {
        if self.unit(unit).presence == Presence::Removed {
            self.profile(unit).cohesion
        } else {
            self.unit(unit).attritions / 2
        }
    }

    fn losses(&self, side: Side) -> Attrition {
        let total = |part: &dyn Fn(UnitId) -> u8| self.setup.units(side).map(part).map(u32::from).sum();
        Attrition::new(total(&|unit| self.cohesion_lost(unit)), total(&|unit| self.profile(unit).cohesion))
    }
}
