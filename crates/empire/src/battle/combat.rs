//! Shocks, and the pursuits that follow them.

use alloc::vec::Vec;

use mitraille_battle::{PieceId, Presence, Rolling};
use mitraille_core::{Log, NoLog, Refusal, say};
use mitraille_table::Tabletop;
use mitraille_table::ud::{Length, Rect};

use super::charge::Onset;
use super::{EmpireBattle, Event, Flag};
use crate::disorder::Cause;
use crate::fighter::UNIT;
use crate::{CheckedShock, Formation, Order, Recoil, Shock, rule};

impl EmpireBattle {
    /// The shock between `unit` and the enemy that it has charged, as they stand.
    pub(crate) fn engagement(&self, unit: PieceId, log: &mut impl Log) -> Result<Shock, Refusal> {
        self.own(self.side, unit)?;
        let target = self.piece(unit).charging.ok_or_else(|| {
            rule::SHOCK_CHARGE.refuses(say!("{unit} is not charging", "{unit} ne charge pas"))
        })?;
        self.shock(unit, target, self.is(unit, Flag::Outflanking), log)
    }

    /// The shock that `onset` leads to, if nothing changes before it.
    pub(crate) fn shock_after(&self, onset: &Onset) -> Result<Shock, Refusal> {
        let mut struck = self.clone();
        struck.put(onset.unit, Presence::OnTable, Some(onset.end));
        struck.shock(onset.unit, onset.target, onset.is_flank, &mut NoLog)
    }

    /// The shock of `unit` against `target`: as they stand if they touch, and otherwise after a charge.
    pub(crate) fn encounter(&self, unit: PieceId, target: PieceId) -> Result<Shock, Refusal> {
        let (base, theirs) = (self.own(self.side(unit), unit)?, self.own(self.side(target), target)?);
        if !base.touches(theirs) {
            return self.shock_after(&self.onset(unit, target, &mut NoLog)?);
        }
        let has_charged = self.piece(unit).charging == Some(target);
        let is_flank =
            if has_charged { self.is(unit, Flag::Outflanking) } else { base.is_outflanking(theirs) };
        let shock = self.shock(unit, target, is_flank, &mut NoLog)?;
        shock.is_allowed().map(|()| shock)
    }

    fn shock(
        &self,
        unit: PieceId,
        target: PieceId,
        is_flank: bool,
        log: &mut impl Log,
    ) -> Result<Shock, Refusal> {
        let side = self.side(unit);
        // An order that lies face down, or was changed since the charge, counts as Engage.
        let is_known = !self.command(self.command_of(unit)).face_down;
        let order = Some(self.order(unit)).filter(|order| is_known && order.allows_a_charge().is_ok());
        let mut shock = Shock::new(self.fighter(unit, log), self.fighter(target, log));
        self.add_footing(&mut shock, self.own(side, unit)?, self.own(!side, target)?);
        Ok(shock.order(order.unwrap_or(Order::Engage)).flank(is_flank))
    }

    pub(crate) fn chargers(&self) -> impl Iterator<Item = PieceId> {
        self.acting_units().filter(|&unit| self.piece(unit).charging.is_some())
    }

    pub(crate) fn fight(&mut self, attacker: PieceId, shock: &CheckedShock, events: &mut impl Rolling<Self>) {
        let Some(defender) = self.piece_mut(attacker).charging.take() else { return };
        let outcome = events.resolve(shock);
        let is_against_guns = self.troop(defender).is_artillery();
        let rule = if is_against_guns { rule::SHOCK_ARTILLERY } else { rule::SHOCK_CHART };
        events.announce(rule, || Event::Fought { attacker, defender, outcome });
        let Some(stood) = self.base(attacker).map(Rect::front) else { return };
        let would_pursue = outcome.attacker.result == Recoil::Wins
            && self.troop(attacker).is_mounted()
            && !self.is(attacker, Flag::Pursuing);
        let supports = if would_pursue { self.followers(attacker, events) } else { Vec::new() };

        let fates = [
            (defender, outcome.defender, stood.facing),
            (attacker, outcome.attacker, stood.facing.turned(180)),
        ];
        let new_losses = fates.map(|(unit, fate, _)| {
            let is_overrun = is_against_guns && unit == defender && fate.result == Recoil::Removed;
            self.suffer(unit, fate.attritions, if is_overrun { rule::RETREAT_GUNS } else { rule }, events)
        });
        for ((unit, fate, away), has_new_loss) in fates.into_iter().zip(new_losses) {
            // A pursuer is in good order until its pursuit is over, which disorders it anyway.
            if fate.disordered && !(unit == attacker && would_pursue) {
                self.shake(unit, Cause::Victory, events);
            }
            let cause = if has_new_loss { rule::MORALE_TEST_TRIGGER } else { rule };
            match fate.result {
                Recoil::Flees => self.flee(unit, away, Cause::Defeat, events),
                _ if (has_new_loss || fate.tests_morale)
                    && !self.test_morale(unit, (away, cause), events) => {}
                Recoil::Retreats => self.retreat(unit, away, events),
                Recoil::Wins | Recoil::Removed => {}
            }
        }
        if would_pursue && self.base(attacker).map(Rect::front) == Some(stood) {
            self.pursue(attacker, defender, &supports, events);
        }
    }

    fn pursue(
        &mut self,
        unit: PieceId,
        beaten: PieceId,
        supports: &[PieceId],
        events: &mut impl Rolling<Self>,
    ) {
        let Some(&start) = self.base(unit) else { return };
        let (end, mut met) = self.slide(unit, &start, start.front().facing.step(self.rules().pursuit));
        let rule =
            if self.troop(beaten).is_artillery() { rule::PURSUIT_GUNS } else { rule::PURSUIT_DISTANCE };
        self.move_through(unit, [end], rule, events);
        self.set(unit, Flag::Pursuing, true);
        for &support in supports {
            let fighter = self.bare_fighter(support);
            let is_free =
                !(fighter.troop.is_artillery() || fighter.in_building || fighter.is_in(Formation::Square))
                    && self.piece(support).charging.is_none()
                    && !self.is(support, Flag::Pursuing);
            let Some(base) = self.base(support).filter(|_| is_free) else { continue };
            let (to, _) = self.slide(support, base, end.front().at - start.front().at);
            self.move_through(support, [to], rule::PURSUIT_FOLLOWERS, events);
            self.set(support, Flag::Following, true);
        }
        let is_flank = |target| self.base(target).is_some_and(|theirs| start.is_outflanking(theirs));
        met.retain(|&other| {
            other != beaten && self.side(other) != self.side && self.may_strike(unit, other, is_flank(other))
        });
        if let Some(target) = events.by_lot(&met, rule::PURSUIT_DISTANCE, UNIT) {
            let message = say!(
                "the pursuit does not disorder {unit} yet",
                "la poursuite ne met pas encore {unit} en désordre"
            );
            events.ruling(rule::PURSUIT_DISORDER, UNIT, message);
            events.announce(rule::PURSUIT_DISTANCE, || Event::Charged { unit, target });
            self.engage(unit, target, is_flank(target));
        }
    }

    /// Whether `unit` is still against `target`, and may strike it.
    pub(crate) fn is_joined(&self, unit: PieceId, target: PieceId) -> bool {
        self.are_within(unit, target, Length::TOLERANCE)
            && self.may_strike(unit, target, self.is(unit, Flag::Outflanking))
    }

    /// Drops the shocks whose units have parted, and ends the pursuits that have none left.
    pub(crate) fn settle_charges(&mut self, events: &mut impl Rolling<Self>) {
        for unit in self.acting_units() {
            let charging = self.piece(unit).charging.filter(|&target| self.is_joined(unit, target));
            self.piece_mut(unit).charging = charging;
        }
        for unit in self.acting_units() {
            if self.is(unit, Flag::Pursuing) && self.piece(unit).charging.is_none() {
                self.end_pursuit(unit, events);
            }
        }
    }

    /// The supports that followed take their markers when the last pursuit ends.
    fn end_pursuit(&mut self, unit: PieceId, events: &mut impl Rolling<Self>) {
        self.set(unit, Flag::Pursuing, false);
        if self.base(unit).is_some() {
            let message = say!("the pursuit of {unit} is over", "la poursuite de {unit} est finie");
            events.ruling(rule::PURSUIT_DISORDER, UNIT, message);
            self.upset(unit, Cause::Pursuit, events);
        }
        if self.acting_units().any(|other| self.is(other, Flag::Pursuing)) {
            return;
        }
        for support in self.units_of(self.side) {
            if self.is(support, Flag::Following) && self.base(support).is_some() {
                self.set(support, Flag::Following, false);
                self.flag(support, Flag::Marker, true, rule::PURSUIT_SUPPORTS, events);
            }
        }
    }
}
