//! The turn: from one decision to the next, and on to victory.

use mitraille_battle::{Battle, Report, Rolling, Sink, Status};
use mitraille_core::{Dice, Side, Term, term};

use super::state::{Charge, March, Stage};
use super::{Event, HexBattle, Post, Readiness};
use crate::rule;

const UMPIRE: Term = term!("umpire", "umpire", "arbitre");

impl HexBattle {
    /// Goes on to `stage`, and so to the side that it asks.
    #[inline]
    pub(crate) fn enter(&mut self, stage: Stage) {
        self.play.stage = stage;
        self.side = match stage {
            Stage::Deployment(side) | Stage::Leaders(side) | Stage::Token(side) | Stage::Ordering(side) => {
                side
            }
            Stage::Grouping(unit)
            | Stage::Acting(unit, _)
            | Stage::Reaction(Charge { defender: unit, .. })
            | Stage::Advance(Charge { attacker: unit, .. }, _)
            | Stage::Breakthrough(unit) => {
                // The stage of a save gets here before it is checked.
                if self.has_unit(Side::First, unit) { Side::First } else { Side::Second }
            }
            Stage::Over(report) => report.winner.unwrap_or(Side::First),
        };
    }

    /// Changes those of the group that are as ready as `from`.
    #[inline]
    pub(crate) fn change_readiness(&mut self, from: Readiness, to: Readiness) {
        // Backwards, since a unit may leave the group.
        for index in (0..self.group.len()).rev() {
            if self.piece(self.group[index]).readiness == from {
                self.set_readiness(self.group[index], to);
            }
        }
    }

    /// After a unit is placed: the other side's next, or this side's, or the first turn.
    pub(crate) fn next_deployment(&mut self, side: Side, events: &mut impl Rolling<Self>) {
        match [!side, side].into_iter().find(|&side| self.undeployed(side).next().is_some()) {
            Some(side) => self.enter(Stage::Deployment(side)),
            None => {
                self.end_deployment(events);
                self.begin_turn(events);
            }
        }
    }

    fn begin_turn(&mut self, events: &mut impl Rolling<Self>) {
        self.open_turn(None, events);
        self.reinforce(events);
        // With nobody on the map the turn still waits for a player, so that one action never runs through many turns.
        if self.bowl.iter().all(|(_, tokens)| tokens.is_empty()) {
            return self.enter(Stage::Leaders(Side::First));
        }
        self.next_declaration(&Side::BOTH, events);
    }

    /// Asks the first of `sides` that has a leader to declare him; with none left, draws a token.
    pub(crate) fn next_declaration(&mut self, sides: &[Side], events: &mut impl Rolling<Self>) {
        match sides.iter().find(|&&side| self.leader_hex(side).is_some()) {
            Some(&side) => self.enter(Stage::Leaders(side)),
            None => self.next_token(events),
        }
    }

    /// The stage at which the group goes on, if any of it has yet to act.
    pub(crate) fn stage_of_group(&self) -> Option<Stage> {
        let mut active = self.those(Readiness::Active);
        Some(match (active.next()?, active.next()) {
            (only, None) => Stage::Acting(only, March::default()),
            (first, Some(_)) => Stage::Ordering(self.side(first)),
        })
    }

    /// After a unit has acted: the next of its group, or the next token.
    pub(crate) fn next_unit(&mut self, events: &mut impl Rolling<Self>) {
        if let Some(stage) = self.stage_of_group() {
            return self.enter(stage);
        }
        self.change_readiness(Readiness::Ready, Readiness::Spent);
        self.play.tactical_bonus = None;
        self.next_token(events);
    }

    /// The bowl holds a token for each unit not yet tried.
    fn next_token(&mut self, events: &mut impl Rolling<Self>) {
        if self.end_if_broken(events) {
            return;
        }
        let tokens = Side::BOTH.map(|side| self.bowl[side].len() as u16);
        let (dice, log) = events.dice();
        let Some(drawn) = dice.draw(rule::BOWL, UMPIRE, tokens, log) else {
            return self.end_turn(events);
        };
        let side = Side::BOTH[drawn];
        self.enter(Stage::Token(side));
        events.announce(rule::BOWL, || Event::TokenDrawn { side });
    }

    fn end_turn(&mut self, events: &mut impl Rolling<Self>) {
        self.let_out(events);
        if let Some(report) = self.verdict() {
            return self.finish(report, events);
        }
        self.turn += 1;
        for side in Side::BOTH {
            self.play.command_points[side] =
                if self.is_demoralised(side) { 0 } else { self.settings().command_points };
            if let Some(Post::Detached { moved, .. }) = &mut self.play.leaders[side] {
                *moved = false;
            }
        }
        for unit in self.all_units() {
            let is_on_map = self.base(unit).is_some();
            let stance = self.piece_mut(unit);
            if core::mem::take(&mut stance.crossing) && is_on_map {
                stance.bank = stance.bank.opposite();
                events.announce(rule::RIVER, || Event::Crossed { unit });
            }
            if is_on_map {
                self.set_readiness(unit, Readiness::Untried);
            }
        }
        self.begin_turn(events);
    }

    /// Ends the battle if an army has broken, and says whether it is over.
    pub(crate) fn end_if_broken(&mut self, events: &mut impl Sink<Self>) -> bool {
        if let Some(report) = self.collapse().filter(|_| !self.is_over()) {
            self.finish(report, events);
        }
        self.is_over()
    }

    fn finish(&mut self, report: Report, events: &mut impl Sink<Self>) {
        self.end(report, rule::VICTORY, events);
        // The engine adds to the report whether the umpire has stepped in.
        if let Status::Over(report) = self.status() {
            self.enter(Stage::Over(report));
        }
    }
}
