//! The turn: from one decision to the next, and on to an army's breaking.

use mitraille_battle::{Battle, Ending, PieceId, Rolling, Sink};
use mitraille_core::{Side, say, term};
use mitraille_table::ud::{Rect, UD};

use super::volleys::LONGEST_RANGE;
use super::{Event, Stage, ThirtyYearsBattle};
use crate::rule;

impl ThirtyYearsBattle {
    /// The side in play, or the other while it shoots back.
    pub(crate) fn acting_side(&self) -> Side {
        if self.play.replying { !self.side } else { self.side }
    }

    /// The next unit that has something to do in shooting, melee or pursuit.
    pub(crate) fn next_unit(&self) -> Option<PieceId> {
        match self.play.stage {
            Stage::Pursuit => {
                self.all_units().skip(self.bookmark.into()).find(|&unit| self.pursuing(unit).is_some())
            }
            Stage::Shooting => self.next_shot().map(|[unit, _]| unit),
            _ => self.yet_to_act().find(|&unit| !self.partners(unit).is_empty()),
        }
    }

    /// The next unit to shoot, and its target.
    pub(crate) fn next_shot(&self) -> Option<[PieceId; 2]> {
        self.yet_to_act().find_map(|unit| Some([unit, self.priority(unit)?.1]))
    }

    /// The units of the acting side, from the bookmark on, that have not had their go.
    fn yet_to_act(&self) -> impl Iterator<Item = PieceId> {
        let numbers = self.unit_numbers(self.acting_side());
        (numbers.start.max(self.bookmark)..numbers.end).map(PieceId).filter(|&unit| !self.piece(unit).done)
    }

    /// Goes back for units that had nothing to do, and may have now that things have changed on `base`.
    pub(crate) fn look_again_round(&mut self, base: &Rect) {
        let first = self
            .board()
            .near_of(self.acting_side(), base.centre(), LONGEST_RANGE + UD)
            .next()
            .map(|(unit, _)| unit);
        self.look_again(first);
    }

    /// Goes on until somebody has something to decide, or the battle is over.
    pub(crate) fn go_on(&mut self, events: &mut impl Rolling<Self>) {
        while !self.is_over() && self.play.evaders.is_empty() {
            let has_decision = match self.play.stage {
                Stage::Deployment => self.next_to_deploy(self.side).is_some(),
                Stage::Command => self.idle_corps().next().is_some(),
                Stage::Orders => self.points() > 0 || self.uncontrolled().is_some(),
                _ => self.next_unit().inspect(|unit| self.bookmark = unit.0).is_some(),
            };
            if has_decision {
                break;
            }
            self.end_stage(events);
        }
    }

    pub(crate) fn end_stage(&mut self, events: &mut impl Rolling<Self>) {
        match self.play.stage {
            Stage::Orders => return (self.activation, self.play.stage) = (None, Stage::Command),
            Stage::Deployment if self.side == Side::First => self.side = Side::Second,
            Stage::Deployment => {
                self.lift_the_veil(events);
                self.begin_turn(Side::First, events);
            }
            Stage::Command => self.play.stage = Stage::Shooting,
            Stage::Shooting if !self.play.replying => return (self.play.replying, self.bookmark) = (true, 0),
            Stage::Shooting => (self.play.replying, self.play.stage) = (false, Stage::Melee),
            Stage::Melee => {
                self.end_melees(events);
                self.play.stage = Stage::Pursuit;
            }
            Stage::Pursuit => self.end_turn(events),
        }
        self.bookmark = 0;
        self.pieces_mut().for_each(|unit| (unit.done, unit.hits) = (false, 0));
    }

    fn end_turn(&mut self, events: &mut impl Rolling<Self>) {
        let side = self.side;
        if side == Side::Second {
            self.let_leave(events);
        }
        let report = if side == Side::Second { self.verdict() } else { self.collapse() };
        if let Some(report) = report {
            let message = say!(
                "its losses are set against its number of units",
                "ses pertes sont rapportées à son nombre d'unités"
            );
            if !matches!(report.ending, Ending::Objective) {
                events.ruling(rule::ARMY_MORALE, term!("army", "army", "armée"), message);
            }
            return self.end(report, rule::DEFEAT, events);
        }
        if side == Side::Second {
            self.end_game_turn(events);
        }
        self.begin_turn(!side, events);
    }

    fn end_game_turn(&mut self, events: &mut impl Sink<Self>) {
        let squadrons = &self.setup().squadrons;
        if self.turn == 1 && squadrons.iter().any(|squadron| squadron.numbers.len() > 1) {
            events.announce(rule::SQUADRON_RELEASE, || Event::Released);
        }
        for (number, squadron) in squadrons.iter().enumerate() {
            let Some([front, rear]) = squadron.deep else { continue };
            if rear == number && self.pikes_fell(&squadrons[front]) == Some(self.turn) {
                let unit = PieceId(squadron.numbers.start);
                events.announce(rule::DEEP_LOST, || Event::DeepLost { unit });
            }
        }
        self.turn += 1;
    }

    fn begin_turn(&mut self, side: Side, events: &mut impl Sink<Self>) {
        (self.side, self.play.stage) = (side, Stage::Command);
        self.pieces_mut().for_each(|unit| (unit.moves, unit.victor) = (0, false));
        self.refresh_commands();
        for corps in self.all_commands() {
            (self.command_mut(corps).general_moved, self.command_mut(corps).has_chosen) = (false, false);
        }
        self.open_turn(Some(side), events);
        if side == Side::First {
            self.bring_on_reinforcements(events);
        }
    }
}
