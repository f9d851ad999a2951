//! The turn: from one decision to the next, and on to an army's breaking.

use mitraille_core::{Attrition, BySide, Side, Sink, UnitId, say, term};

use super::{Event, Presence, Stage, State, ThirtyYearsBattle};
use crate::rule;

impl ThirtyYearsBattle {
    /// The next unit that has something to do in shooting, melee or pursuit.
    pub(super) fn next_unit(&self) -> Option<UnitId> {
        let State { side, stage, cursor, .. } = self.state;
        let units = if stage == Stage::Pursuit {
            0..self.state.units.len() as u16
        } else {
            self.setup.units_of[side].clone()
        };
        (cursor.max(units.start)..units.end).map(UnitId).find(|&unit| match stage {
            Stage::Shooting => !self.unit(unit).done && self.priority(unit).is_some(),
            Stage::Melee => {
                self.pairing(unit).is_some_and(|pair| pair.iter().all(|&unit| !self.unit(unit).done))
            }
            _ => self.pursuing(unit).is_some(),
        })
    }

    /// The side that must decide: mostly the one whose turn it is.
    #[inline]
    pub(super) fn decider(&self) -> Side {
        match self.state.stage {
            _ if !self.state.evaders.is_empty() => !self.state.side,
            Stage::Pursuit => self.next_unit().map_or(self.state.side, |unit| self.side(unit)),
            _ => self.state.side,
        }
    }

    /// Goes on until somebody has something to decide, or the battle is over.
    pub(super) fn go_on(&mut self, events: &mut impl Sink<Event>) {
        while self.state.report.is_none() && self.state.evaders.is_empty() {
            let has_decision = match self.state.stage {
                Stage::Deployment => self.next_to_deploy(self.state.side).is_some(),
                Stage::Command => self.idle_corps().next().is_some(),
                Stage::Orders => self.acting().points > 0 || self.uncontrolled().is_some(),
                _ => self.next_unit().inspect(|unit| self.state.cursor = unit.0).is_some(),
            };
            if has_decision {
                break;
            }
            self.end_stage(events);
        }
    }

    pub(super) fn end_stage(&mut self, events: &mut impl Sink<Event>) {
        let side = self.state.side;
        self.state.stage = match self.state.stage {
            Stage::Orders => {
                self.state.activation = None;
                return self.state.stage = Stage::Command;
            }
            Stage::Deployment if side == Side::First => {
                self.state.side = Side::Second;
                Stage::Deployment
            }
            Stage::Deployment => self.begin_turn(Side::First, events),
            Stage::Command => Stage::Shooting,
            Stage::Shooting => Stage::Melee,
            Stage::Melee => {
                self.end_melees(events);
                Stage::Pursuit
            }
            Stage::Pursuit => self.end_turn(events),
        };
        self.state.cursor = 0;
        self.state.units.iter_mut().for_each(|unit| unit.done = false);
    }

    fn end_turn(&mut self, events: &mut impl Sink<Event>) -> Stage {
        let (side, turn) = (self.state.side, self.state.turn);
        let losses = BySide::from_fn(|side| self.losses(side));
        if let Some(report) =
            losses.verdict(100, None, turn, side == Side::Second && turn >= self.setup.turn_limit)
        {
            events.ruling(
                rule::ARMY_MORALE,
                term!("army", "army", "armée"),
                say!(
                    "its losses are set against its number of units",
                    "ses pertes sont rapportées à son nombre d'unités"
                ),
            );
            events.announce(rule::DEFEAT, || Event::Ended { report });
            self.state.report = Some(report);
            return Stage::Pursuit;
        }
        if side == Side::Second {
            self.end_game_turn(events);
        }
        self.begin_turn(!side, events)
    }

    fn end_game_turn(&mut self, events: &mut impl Sink<Event>) {
        let turn = self.state.turn;
        if turn == 1 && self.setup.squadrons.iter().any(|squadron| squadron.units.len() > 1) {
            events.announce(rule::SQUADRON_RELEASE, || Event::Released);
        }
        for (number, squadron) in (0..).zip(&self.setup.squadrons) {
            if squadron
                .deep
                .is_some_and(|pair| pair[1] == number && self.front_pikes_fell(pair) == Some(turn))
            {
                events.announce(rule::DEEP_LOST, || Event::DeepLost { unit: UnitId(squadron.units.start) });
            }
        }
        self.state.turn += 1;
    }

    fn begin_turn(&mut self, side: Side, events: &mut impl Sink<Event>) -> Stage {
        self.state.side = side;
        self.state.units.iter_mut().for_each(|unit| (unit.moves, unit.victor) = (0, false));
        self.state.corps.iter_mut().for_each(|corps| (corps.activated, corps.general_moved) = (false, false));
        events.announce(rule::TURN_SEQUENCE, || Event::TurnBegan { turn: self.state.turn, side });
        Stage::Command
    }

    fn losses(&self, side: Side) -> Attrition {
        let (rules, disordered_after) = (&self.setup.settings.table, self.setup.settings.disordered_after);
        let points = |unit| match self.unit(unit) {
            unit if unit.presence == Presence::Routed => rules.routed_points,
            unit if unit.cohesion_lost >= disordered_after => rules.disordered_points,
            _ => 0,
        };
        let camp = if self.state.camps_sacked[side] { rules.camp_points } else { 0 };
        Attrition::new(
            self.setup.units(side).map(points).chain([camp]).map(u32::from).sum(),
            self.setup.units_of[side].len() as u32,
        )
    }
}
