//! Shocks, and the pursuits that follow them.

use mitraille_core::{Dice, Log, NoLog, Procedure, Refusal, Sink, UnitId, say};
use mitraille_table::ud::Body;

use super::{EmpireBattle, Event, Flag};
use crate::disorder::Cause;
use crate::fighter::UNIT;
use crate::{CheckedShock, Formation, Order, Recoil, Shock, rule};

impl EmpireBattle {
    /// The shock between `unit` and `target` as they stand.
    pub(super) fn shock_between(
        &self,
        unit: UnitId,
        target: UnitId,
        flank: bool,
        log: &mut impl Log,
    ) -> Shock {
        // A save may have changed the order since the charge; the charge stands.
        let order =
            Some(self.order(unit)).filter(|order| order.allows_a_charge().is_ok()).unwrap_or(Order::Engage);
        Shock::new(self.fighter(unit, log), self.fighter(target, log)).order(order).flank(flank)
    }

    /// The enemy that `unit` has charged, and their shock.
    pub(super) fn engagement(&self, unit: UnitId, log: &mut impl Log) -> Result<(UnitId, Shock), Refusal> {
        self.own(self.state.side, unit)?;
        let target = self.unit(unit).charging.ok_or_else(|| {
            rule::SHOCK_CHARGE.refuses(say!("{unit} is not charging", "{unit} ne charge pas", unit))
        })?;
        Ok((target, self.shock_between(unit, target, self.is(unit, Flag::Outflanking), log)))
    }

    pub(super) fn chargers(&self) -> impl Iterator<Item = UnitId> {
        self.setup.units(self.state.side).filter(|&unit| self.unit(unit).charging.is_some())
    }

    pub(super) fn fight(
        &mut self,
        pair: [UnitId; 2],
        shock: &CheckedShock,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        let ([attacker, defender], outcome) = (pair, shock.resolve(dice, events));
        let is_against_guns = self.troop(defender).is_artillery();
        let rule = if is_against_guns { rule::SHOCK_ARTILLERY } else { rule::SHOCK_CHART };
        events.announce(rule, || Event::Fought { attacker, defender, outcome });
        let Some(stood) = self.unit(attacker).front else { return };
        let supports = self.supports(attacker, &mut NoLog);
        self.unit_mut(attacker).charging = None;

        let fates = [
            (defender, outcome.defender, stood.facing),
            (attacker, outcome.attacker, stood.facing.turned(180)),
        ];
        let new_losses = fates.map(|(unit, fate, _)| {
            let rule = if is_against_guns && unit == defender && fate.result == Recoil::Removed {
                rule::RETREAT_GUNS
            } else {
                rule
            };
            self.wear(unit, fate.attritions, rule, dice, events)
        });
        for ((unit, fate, away), has_new_loss) in fates.into_iter().zip(new_losses) {
            match fate.result {
                Recoil::Flees => self.flee(unit, away, Cause::Defeat, dice, events),
                _ if has_new_loss && !self.test_morale(unit, away, dice, events) => {}
                Recoil::Retreats => self.retreat(unit, away, dice, events),
                Recoil::Wins | Recoil::Removed => {}
            }
        }
        let may_pursue = outcome.attacker.result == Recoil::Wins
            && self.troop(attacker).is_mounted()
            && self.unit(attacker).front == Some(stood);
        if may_pursue && !self.is(attacker, Flag::Pursuing) {
            self.pursue(attacker, defender, &supports, events);
        }
    }

    fn pursue(&mut self, unit: UnitId, beaten: UnitId, supports: &[UnitId], events: &mut impl Sink<Event>) {
        let Some(&start) = self.layout.get(unit) else { return };
        let (end, met) = self.ride_on(unit, &start, self.rules().pursuit.into());
        let rule =
            if self.troop(beaten).is_artillery() { rule::PURSUIT_GUNS } else { rule::PURSUIT_DISTANCE };
        self.place(&Body::new(unit, end), rule, events);
        self.set(unit, Flag::Pursuing, true);
        for &support in supports {
            let fighter = self.bare_fighter(support);
            let is_free =
                !(fighter.troop.is_artillery() || fighter.in_building || fighter.is_in(Formation::Square))
                    && self.unit(support).charging.is_none()
                    && !self.is(support, Flag::Pursuing);
            let Some(base) = self.layout.get(support).filter(|_| is_free) else { continue };
            let body = Body::new(support, self.slide(support, base, end.front().at - start.front().at).0);
            self.place(&body, rule::PURSUIT_SUPPORTS, events);
            self.set(support, Flag::Following, true);
        }
        let fresh = met.filter(|&other| other != beaten && self.side(other) != self.side(unit));
        if let Some((target, theirs)) = fresh.and_then(|target| Some((target, self.layout.get(target)?))) {
            let is_flank = start.is_outflanking(theirs);
            if self.bare_shock(unit, target, is_flank).is_allowed().is_ok() {
                events.ruling(
                    rule::PURSUIT_DISORDER,
                    UNIT,
                    say!(
                        "the pursuit does not disorder {unit} yet",
                        "la poursuite ne met pas encore {unit} en désordre",
                        unit
                    ),
                );
                events.announce(rule::PURSUIT_DISTANCE, || Event::Charged { unit, target });
                self.engage(unit, target, is_flank);
            }
        }
    }

    /// Drops the shocks whose units have parted, and ends the pursuits that have none left.
    pub(super) fn settle_charges(&mut self, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        let units = self.setup.units(self.state.side);
        for unit in units.clone() {
            let Some(target) = self.unit(unit).charging else { continue };
            let is_joined = self
                .layout
                .get(unit)
                .zip(self.layout.get(target))
                .is_some_and(|(base, theirs)| base.touches(theirs));
            if !is_joined
                || self.bare_shock(unit, target, self.is(unit, Flag::Outflanking)).is_allowed().is_err()
            {
                self.unit_mut(unit).charging = None;
            }
        }
        for unit in units.clone() {
            if self.is(unit, Flag::Pursuing) && self.unit(unit).charging.is_none() {
                self.set(unit, Flag::Pursuing, false);
                if self.layout.get(unit).is_some() {
                    events.ruling(
                        rule::PURSUIT_DISORDER,
                        UNIT,
                        say!("the pursuit of {unit} is over", "la poursuite de {unit} est finie", unit),
                    );
                    self.upset(unit, Cause::Pursuit, None, dice, events);
                }
            }
        }
        if units.clone().all(|unit| !self.is(unit, Flag::Pursuing)) {
            for unit in units {
                if self.is(unit, Flag::Following) && self.layout.get(unit).is_some() {
                    self.set(unit, Flag::Following, false);
                    self.flag(unit, Flag::Marker, true, rule::PURSUIT_SUPPORTS, events);
                }
            }
        }
    }
}
