//! The turn: from one decision to the next, and on to victory.

use mitraille_core::{Attrition, BySide, Dice, Ending, Report, Side, Sink, Term, UnitId, term};

use super::state::{March, Stage};
use super::{Event, HexBattle, Post, Readiness};
use crate::rule;

const UMPIRE: Term = term!("umpire", "umpire", "arbitre");

impl HexBattle {
    #[inline]
    pub(super) fn change_readiness(&mut self, side: Side, from: Readiness, to: Readiness) {
        for unit in self.setup.units_of(side) {
            let readiness = &mut self.unit_mut(unit).readiness;
            *readiness = if *readiness == from { to } else { *readiness };
        }
    }

    /// After a unit is placed: the other side's next, or this side's, or the first turn.
    pub(super) fn next_deployment(
        &mut self,
        side: Side,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        match [!side, side].into_iter().find(|&side| self.those(side, Readiness::Undeployed).next().is_some())
        {
            Some(side) => self.state.stage = Stage::Deployment(side),
            None => self.open_turn(dice, events),
        }
    }

    fn open_turn(&mut self, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        events.announce(rule::SEQUENCE, || Event::TurnBegan { turn: self.state.turn });
        self.next_declaration(&Side::BOTH, dice, events);
    }

    /// Asks the first of `sides` that has a leader to declare him; with none left, draws a token.
    pub(super) fn next_declaration(
        &mut self,
        sides: &[Side],
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        match sides.iter().find(|&&side| self.leader_hex(side).is_some()) {
            Some(&side) => self.state.stage = Stage::Leaders(side),
            None => self.next_token(dice, events),
        }
    }

    /// After a unit has acted: the next of its group, or the next token.
    pub(super) fn next_unit(&mut self, side: Side, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        let mut active = self.those(side, Readiness::Active);
        let next = (active.next(), active.next());
        drop(active);
        match next {
            (Some(only), None) => self.state.stage = Stage::Acting(only, March::default()),
            (Some(_), Some(_)) => self.state.stage = Stage::Ordering(side),
            (None, _) => {
                self.change_readiness(side, Readiness::Ready, Readiness::Spent);
                self.state.tactical_bonus = None;
                self.next_token(dice, events);
            }
        }
    }

    /// The bowl holds a token for each unit not yet tried.
    fn next_token(&mut self, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        if self.end_if_broken(events) {
            return;
        }
        let tokens = Side::BOTH.map(|side| self.those(side, Readiness::Untried).count() as u16);
        let Some(drawn) = dice.draw(rule::BOWL, UMPIRE, tokens, events) else {
            return self.end_turn(dice, events);
        };
        let side = Side::BOTH[drawn];
        self.state.stage = Stage::Token(side);
        events.announce(rule::BOWL, || Event::TokenDrawn { side });
    }

    fn end_turn(&mut self, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        if self.state.turn >= self.setup.scenario.turn_limit {
            return self.end(Ending::TurnLimit, events);
        }
        self.state.turn += 1;
        for side in Side::BOTH {
            self.state.command_points[side] =
                if self.is_demoralised(side) { 0 } else { self.setup.settings.command_points };
            self.change_readiness(side, Readiness::Spent, Readiness::Untried);
            if let Some(Post::Detached { moved, .. }) = &mut self.state.leaders[side] {
                *moved = false;
            }
        }
        for (unit, stance) in UnitId::all(self.state.units.len()).zip(&mut self.state.units) {
            if core::mem::take(&mut stance.crossing) && stance.is_on_map() {
                stance.bank = stance.bank.opposite();
                events.announce(rule::RIVER, || Event::Crossed { unit });
            }
        }
        self.open_turn(dice, events);
    }

    fn attrition(&self, side: Side) -> Attrition {
        let (mut strength, mut left) = (0, 0);
        for unit in self.setup.units_of(side) {
            strength += u32::from(self.profile(unit).strength);
            left += u32::from(self.unit(unit).elements);
        }
        let objectives = self.state.objectives.iter().filter(|&&holder| holder == Some(!side)).count() as u32;
        Attrition::new(
            strength - left + objectives * u32::from(self.setup.settings.objective_value),
            strength,
        )
    }

    /// Ends the battle if an army has broken, and says whether it is over.
    pub(super) fn end_if_broken(&mut self, events: &mut impl Sink<Event>) -> bool {
        let is_broken = |side| self.attrition(side).reaches(self.setup.settings.breaking_point);
        if !matches!(self.state.stage, Stage::Over(_)) && Side::BOTH.into_iter().any(is_broken) {
            self.end(Ending::Victory, events);
        }
        matches!(self.state.stage, Stage::Over(_))
    }

    fn end(&mut self, ending: Ending, events: &mut impl Sink<Event>) {
        let winner = BySide::from_fn(|side| self.attrition(side)).better_off();
        let report = Report::new(winner, ending, self.state.turn);
        self.state.stage = Stage::Over(report);
        events.announce(rule::VICTORY, || Event::Ended { report });
    }
}
