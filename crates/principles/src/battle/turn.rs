//! The turn: from one decision to the next, and on to victory.

use mitraille_core::{Attrition, BySide, NoLog, Refusal, Report, Set, Side, Sink, UnitId, say};

use super::{Event, Flag, Presence, PrinciplesBattle, Stage};
use crate::rule;

impl PrinciplesBattle {
    /// The first unit that has yet to fire or to hold its fire.
    pub(super) fn next_firer(&self) -> Option<UnitId> {
        self.setup
            .units(self.state.side)
            .find(|&unit| self.is_loaded(unit) && !self.first_targets(unit).is_empty())
    }

    pub(super) fn next_melee(&self) -> Option<UnitId> {
        self.setup.units(self.state.side).find(|&unit| self.pairing(unit).is_some())
    }

    pub(super) fn unordered(&self) -> impl Iterator<Item = UnitId> {
        self.setup.divisions(self.state.side).filter(|&division| {
            self.division(division).order.is_none() && self.setup.members(division).next().is_some()
        })
    }

    /// Goes on until somebody has something to decide, or the battle is over. No secret ends a stage early.
    pub(super) fn go_on(&mut self, events: &mut impl Sink<Event>) {
        while self.state.report.is_none() {
            let has_decision = match self.state.stage {
                Stage::Reactions => self.unanswered().next().is_some(),
                Stage::Fire => self.next_firer().is_some(),
                Stage::Melee => self.next_melee().is_some(),
                _ => true,
            };
            if has_decision {
                break;
            }
            self.end_stage(events);
        }
    }

    pub(super) fn may_end_stage(&self) -> Result<(), Refusal> {
        let (side, stage) = (self.state.side, self.state.stage);
        let (rule, waiting) = match stage {
            Stage::Opening | Stage::Choice => return Err(self.out_of_sequence()),
            Stage::Plan => return self.is_plan_complete(),
            Stage::Fire => {
                return self.setup.units(side).try_for_each(|unit| self.may_hold_fire(unit, &mut NoLog));
            }
            Stage::Initiative if self.state.activation.is_some() => {
                return self.setup.pieces(side).try_for_each(|piece| self.may_rest(piece, &mut NoLog));
            }
            Stage::Placement => (rule::SETUP_PITCHED_SEQUENCE, self.unplaced().next()),
            Stage::Orders => (rule::SETUP_PITCHED_SEQUENCE, self.unordered().next()),
            Stage::Reactions => (rule::TURN_SEQUENCE, self.unanswered().next()),
            Stage::Melee => (rule::TURN_SEQUENCE, self.next_melee()),
            Stage::Initiative => (rule::TURN_SEQUENCE, self.idle_generals().next()),
        };
        waiting.map_or(Ok(()), |id| {
            Err(rule.refuses(say!("{id} is still to be dealt with", "il reste à s'occuper de {id}", id)))
        })
    }

    pub(super) fn end_stage(&mut self, events: &mut impl Sink<Event>) {
        let (side, attacker) = (self.state.side, self.state.attacker);
        if self.state.activation.is_some() {
            // What one general leaves idle is no excuse for another, who shares its base or leads it away.
            for piece in self.setup.pieces(side) {
                if self.is_his(piece) {
                    self.set(piece, Flag::Done, false);
                }
            }
            self.state.activation = None;
            return;
        }
        self.clear(&[Flag::Done]);
        match self.state.stage {
            Stage::Opening | Stage::Choice => {}
            Stage::Plan | Stage::Placement | Stage::Orders if side != attacker => self.state.side = attacker,
            Stage::Plan => (self.state.stage, self.state.side) = (Stage::Placement, !attacker),
            Stage::Placement => (self.state.stage, self.state.side) = (Stage::Orders, !attacker),
            Stage::Orders => self.begin_bound(attacker, events),
            Stage::Reactions => {
                self.clear(&[Flag::Charged]);
                self.state.stage = Stage::Fire;
            }
            Stage::Fire => self.state.stage = Stage::Melee,
            Stage::Melee => {
                self.clear(&[Flag::Charging, Flag::UnderAttackOrder]);
                self.state.stage = Stage::Initiative;
            }
            Stage::Initiative => self.end_bound(events),
        }
    }

    fn clear(&mut self, flags: &[Flag]) {
        for piece in UnitId::all(self.setup.piece_count()) {
            let own = self.flags_mut(piece);
            *own = flags.iter().copied().fold(*own, Set::without);
        }
    }

    fn end_bound(&mut self, events: &mut impl Sink<Event>) {
        let side = self.state.side;
        self.clear(&[Flag::Fired, Flag::Moved, Flag::Reformed]);
        self.state.divisions.iter_mut().for_each(|division| division.activated = false);
        if side != self.state.attacker {
            if let Some(report) = self.verdict() {
                self.state.report = Some(report);
                return events.announce(rule::ARMY_DEFEAT, || Event::Ended { report });
            }
            self.state.turn += 1;
        }
        self.begin_bound(!side, events);
    }

    fn begin_bound(&mut self, side: Side, events: &mut impl Sink<Event>) {
        (self.state.side, self.state.stage) = (side, Stage::Reactions);
        events.announce(rule::TURN_SEQUENCE, || Event::TurnBegan { turn: self.state.turn, side });
        self.spot(events);
    }

    fn verdict(&self) -> Option<Report> {
        let (turn, losses) = (self.state.turn, BySide::from_fn(|side| self.losses(side)));
        let holds_all = |&side: &Side| {
            self.setup.objectives.iter().all(|&index| self.is_in(side, index) && !self.is_in(!side, index))
        };
        // Hidden irregulars could otherwise win before the enemy had moved.
        let count = !self.setup.objectives.is_empty() && turn >= self.rules().objectives_from;
        let holder = Side::BOTH.into_iter().find(holds_all).filter(|_| count);
        losses.verdict(self.rules().breaking_point, holder, turn, turn >= self.setup.turn_limit)
    }

    /// Whether `side` has a unit in sight in the feature at `index`.
    pub(super) fn is_in(&self, side: Side, index: usize) -> bool {
        let feature = self.setup.ground.features().nth(index);
        feature.is_some_and(|(_, outline)| {
            self.layout.among(self.setup.units(side)).any(|(_, base)| outline.covers_part_of(base))
        })
    }

    /// The strength that `unit` has lost; all of it once it has been removed.
    pub(super) fn lost(&self, unit: UnitId) -> u8 {
        self.profile(unit).strength
            - if self.presence(unit) == Presence::Removed { 0 } else { self.unit(unit).strength }
    }

    fn losses(&self, side: Side) -> Attrition {
        let total = |part: &dyn Fn(UnitId) -> u8| self.setup.units(side).map(part).map(u32::from).sum();
        Attrition::new(total(&|unit| self.lost(unit)), total(&|unit| self.profile(unit).strength))
    }
}
