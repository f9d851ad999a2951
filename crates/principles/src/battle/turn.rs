//! The turn: from one decision to the next, and on to victory.

use super::units::LINE_FRONT;
use mitraille_battle::{Battle, CommandId, PieceId, Sink};
use mitraille_core::{NoLog, Refusal, Side, UnitId, say};
use mitraille_table::cm::{Length, Rect};
use mitraille_table::{Gather, Tabletop};
use smallvec::SmallVec;

use super::{Flag, PrinciplesBattle, Stage};
use crate::rule;

impl PrinciplesBattle {
    /// The first unit of the side in play that this stage has something to ask of: an answer, its fire, or a melee.
    pub(crate) fn next_unit(&self) -> Option<PieceId> {
        let passed = self.bookmark.saturating_sub(self.unit_numbers(self.side).start);
        self.units_of(self.side).skip(passed.into()).find(|&unit| match self.play.stage {
            Stage::Reactions => self.is_unanswered(unit),
            Stage::Fire => self.is_loaded(unit) && self.has_a_target(unit),
            _ => !self.next_foes(unit).is_empty(),
        })
    }

    /// The same between actions, when the bookmark has mostly been left at it.
    pub(crate) fn unit_asked(&self) -> Option<PieceId> {
        let marked =
            Some(PieceId(self.bookmark)).filter(|&unit| unit.0 > 0 && self.has_unit(self.side, unit));
        marked.or_else(|| self.next_unit())
    }

    /// Looks again at the units whose fire or melee may change, now that a piece comes to `base` or leaves it.
    pub(crate) fn look_round(&mut self, base: &Rect) {
        if self.bookmark == 0 {
            return;
        }
        // A target that it frees from a melee may lie a whole front beyond it.
        let reach = Length::of(self.settings().longest_range()) + 2 * LINE_FRONT;
        let first = self.enemies_within(!self.side, base, reach).next().map(|(unit, _)| unit);
        self.look_again(first);
    }

    pub(crate) fn unordered(&self) -> impl Iterator<Item = CommandId> {
        let divisions = self.commands_of(self.side).filter(|&division| self.members(division).len() > 0);
        divisions.filter(|&division| self.command(division).order.is_none())
    }

    /// Goes on until somebody has something to decide, or the battle is over. No secret ends a stage early.
    pub(crate) fn go_on(&mut self, events: &mut impl Sink<Self>) {
        while !self.is_over() && (Stage::Reactions..=Stage::Melee).contains(&self.play.stage) {
            match self.next_unit() {
                Some(unit) => return self.bookmark = unit.0,
                None if self.play.stage == Stage::Fire && self.may_spring_an_ambush() => {
                    return self.bookmark = self.unit_numbers(self.side).end;
                }
                None => self.end_stage(events),
            }
        }
    }

    pub(crate) fn may_end_stage(&self) -> Result<(), Refusal> {
        let (side, stage) = (self.side, self.play.stage);
        let (rule, waiting) = match stage {
            Stage::Opening | Stage::Choice => return Err(self.untimely()),
            Stage::Plan => return self.is_plan_complete(),
            Stage::Fire => {
                return self.units_of(side).try_for_each(|unit| self.may_hold_fire(unit, &mut NoLog));
            }
            Stage::Initiative if self.activation.is_some() => {
                return self.his_pieces().try_for_each(|piece| self.may_rest(piece, &mut NoLog));
            }
            Stage::Placement => (rule::SETUP_PITCHED_SEQUENCE, self.unplaced().next().map(UnitId::from)),
            Stage::Orders => (rule::SETUP_PITCHED_SEQUENCE, self.unordered().next().map(UnitId::from)),
            Stage::Reactions | Stage::Melee => (rule::TURN_SEQUENCE, self.next_unit().map(UnitId::from)),
            Stage::Initiative => (rule::TURN_SEQUENCE, self.idle_generals().next().map(UnitId::from)),
        };
        waiting.map_or(Ok(()), |id| {
            Err(rule.refuses(say!("{id} is still to be dealt with", "il reste à s'occuper de {id}")))
        })
    }

    pub(crate) fn end_stage(&mut self, events: &mut impl Sink<Self>) {
        let (side, attacker) = (self.side, self.play.attacker);
        if self.activation.is_some() {
            // What one general leaves idle is no excuse for another, who shares its base or leads it away.
            let done: SmallVec<[_; 16]> =
                self.his_pieces().filter(|&piece| self.is(piece, Flag::Done)).gather();
            done.into_iter().for_each(|piece| self.set(piece, Flag::Done, false));
            self.activation = None;
            return;
        }
        self.clear(&[Flag::Done]);
        self.bookmark = 0;
        match self.play.stage {
            Stage::Opening | Stage::Choice => {}
            Stage::Plan | Stage::Placement | Stage::Orders if side != attacker => self.side = attacker,
            Stage::Plan => (self.play.stage, self.side) = (Stage::Placement, !attacker),
            Stage::Placement => (self.play.stage, self.side) = (Stage::Orders, !attacker),
            Stage::Orders => {
                self.show_deployment(events);
                self.begin_bound(attacker, events);
            }
            Stage::Reactions => {
                self.clear(&[Flag::Charged]);
                self.play.stage = Stage::Fire;
            }
            Stage::Fire => self.play.stage = Stage::Melee,
            Stage::Melee => {
                self.clear(&[Flag::Charging, Flag::UnderAttackOrder]);
                self.play.stage = Stage::Initiative;
            }
            Stage::Initiative => self.end_bound(events),
        }
    }

    fn end_bound(&mut self, events: &mut impl Sink<Self>) {
        let side = self.side;
        self.clear(&[Flag::Fired, Flag::Moved, Flag::Reformed]);
        self.refresh_commands();
        if side != self.play.attacker {
            self.see_off(events);
            if let Some(report) = self.verdict() {
                return self.end(report, rule::ARMY_DEFEAT, events);
            }
            self.turn += 1;
        }
        self.begin_bound(!side, events);
    }

    fn begin_bound(&mut self, side: Side, events: &mut impl Sink<Self>) {
        (self.side, self.play.stage) = (side, Stage::Reactions);
        self.open_turn(Some(side), events);
        if side == self.play.attacker {
            self.reinforce(rule::REINFORCEMENTS, events);
        }
        self.spot(events);
    }

    /// Has the units at their side's edge march off. Their generals stay, for those who are still to come.
    fn see_off(&mut self, events: &mut impl Sink<Self>) {
        let mut leavers = self.leavers();
        leavers.retain(|&unit| !self.is_in_melee(unit));
        for unit in leavers {
            self.part_from_generals(unit, events);
            self.march_off(unit, events);
        }
    }
}
