//! The turn: from one decision to the next, and on to an army's breaking.

use mitraille_battle::{Battle, PieceId, Rolling, Sink};
use mitraille_core::{BySide, NoLog, Side};
use mitraille_table::Tabletop;

use super::{EmpireBattle, Flag, Stage};
use crate::{Troop, rule};

/// The flags that end with an activation.
const PASSING: [Flag; 10] = [
    Flag::Done,
    Flag::Fired,
    Flag::UnderFire,
    Flag::UnderBattalionGuns,
    Flag::Charged,
    Flag::GaveGround,
    Flag::Outflanking,
    Flag::Pursuing,
    Flag::Following,
    Flag::Intercepted,
];

impl EmpireBattle {
    /// The side that must decide: mostly the one that is acting.
    pub(crate) fn decider(&self) -> Side {
        let is_answering = self.play.reaction.is_some() || self.play.stage == Stage::Opportunity;
        if is_answering { !self.side } else { self.side }
    }

    /// The first unit of the acting division that can still do something. After an action, the bookmark is at it.
    pub(crate) fn next_unit(&self) -> Option<PieceId> {
        (self.bookmark > 0).then_some(PieceId(self.bookmark)).or_else(|| self.find_next_unit())
    }

    fn find_next_unit(&self) -> Option<PieceId> {
        let has_points = self.points() > 0 || self.gifting(&mut NoLog).is_ok();
        self.acting_units().filter(|unit| unit.0 >= self.bookmark).find(|&unit| {
            let Ok(base) = self.awaiting(unit) else { return false };
            let can_move = || match self.troop(unit) {
                Troop::OttomanArtillery => self.is(unit, Flag::Silenced) || self.is(unit, Flag::Disordered),
                _ => self.has_a_move_left(unit, base),
            };
            (has_points && can_move()) || self.has_a_target(unit)
        })
    }

    /// Sees what a change has done to the charges, and to the units that were told to hold.
    pub(crate) fn take_stock(&mut self, events: &mut impl Rolling<Self>) {
        self.bookmark = 0;
        if self.play.stage >= Stage::Moves {
            self.settle_charges(events);
        }
        if self.play.stage == Stage::Moves && self.play.reaction.is_none() {
            self.recall_idlers();
        }
    }

    /// Goes on until somebody has something to decide, or the battle is over.
    pub(crate) fn go_on(&mut self, events: &mut impl Rolling<Self>) {
        while !self.is_over() && self.play.reaction.is_none() && !self.finds_a_decision() {
            self.end_stage(events);
        }
    }

    fn finds_a_decision(&mut self) -> bool {
        match self.play.stage {
            Stage::Deployment => self.undeployed(self.side).next().is_some(),
            Stage::Orders => self.uninstructed().next().is_some(),
            Stage::Activation => self.idle_divisions(self.side).next().is_some(),
            Stage::Entry => true,
            Stage::Moves => self.find_next_unit().inspect(|unit| self.bookmark = unit.0).is_some(),
            Stage::Opportunity => self.watchers().next().is_some(),
            Stage::Shock => self.chargers().next().is_some(),
        }
    }

    pub(crate) fn end_stage(&mut self, events: &mut impl Rolling<Self>) {
        let (side, first) = (self.side, self.setup().initiative);
        match self.play.stage {
            Stage::Deployment | Stage::Orders if side == first => self.side = !side,
            Stage::Deployment => self.close_deployment(events),
            Stage::Orders => (self.side, self.play.stage) = (first, Stage::Activation),
            Stage::Activation if self.idle_divisions(!side).next().is_some() => self.side = !side,
            Stage::Activation => self.end_turn(events),
            Stage::Moves => self.play.stage = Stage::Opportunity,
            Stage::Opportunity => self.play.stage = Stage::Shock,
            Stage::Entry | Stage::Shock => self.end_activation(),
        }
    }

    pub(crate) fn end_activation(&mut self) {
        self.clear(&PASSING);
        self.play.sightings.clear();
        for division in self.acting().into_iter().chain(self.play.guns.take()) {
            for unit in self.members(division) {
                self.set(unit, Flag::Fought, false);
                self.piece_mut(unit).moves = 0;
            }
        }
        (self.activation, self.play.stage, self.side) = (None, Stage::Activation, !self.side);
    }

    fn end_turn(&mut self, events: &mut impl Rolling<Self>) {
        self.take_exits(events);
        if let Some(report) = self.verdict() {
            return self.end(report, rule::ARMY_DEFEAT, events);
        }
        self.turn += 1;
        self.clear(&[Flag::Marker, Flag::Scattered]);
        self.begin_turn(events);
    }

    pub(crate) fn begin_turn(&mut self, events: &mut impl Sink<Self>) {
        (self.side, self.play.stage) = (self.setup().initiative, Stage::Orders);
        self.play.chief_points =
            BySide::from_fn(|side| self.setup().chiefs[side].saturating_add(self.rules().chief_points));
        self.refresh_commands();
        self.all_commands().for_each(|division| self.command_mut(division).instructed = false);
        self.open_turn(None, events);
        self.reinforce(rule::REINFORCEMENTS, events);
    }
}
