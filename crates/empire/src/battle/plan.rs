//! Which action belongs in which stage, and what each then does.

use alloc::vec::Vec;

use mitraille_core::{Dice, Log, NoLog, Refusal, Side, Sink, UnitId, Vocabulary, say};
use mitraille_table::Flank;
use mitraille_table::ud::{Body, Length};

use super::arrival::Entry;
use super::charge::Onset;
use super::movement::March;
use super::state::Reaction;
use super::volleys::Volley;
use super::{Action, EmpireBattle, Event, Flag, Harm, Route, Stage};
use crate::{CheckedShock, Order, rule};

/// A legal action, ready to be carried out.
#[derive(Debug)]
pub struct Plan(pub(super) Deed);

#[derive(Debug)]
pub(super) enum Deed {
    Order(UnitId, Order),
    FlankMarch(UnitId, Flank),
    Activate(UnitId, Option<UnitId>),
    Enter(Entry),
    Gift(u8),
    March(March),
    Charge(Onset, u8),
    Fire(Volley),
    Rally(UnitId, Harm, u8),
    Reopen(UnitId, u8),
    Transfer(UnitId, u8),
    Hold(Vec<UnitId>),
    FallBack(Onset, Body, Length),
    Receive(Onset),
    Forbear(UnitId),
    Fight([UnitId; 2], CheckedShock),
    Done,
}

impl EmpireBattle {
    pub(super) fn rule_on(&self, side: Side, action: &Action, log: &mut impl Log) -> Result<Deed, Refusal> {
        use Stage::{Activation, Entry, Moves, Opportunity, Shock};
        Ok(match (self.state.stage, action) {
            (_, &Action::Order { division, order }) => {
                self.instructing(side, division, log).map(|()| Deed::Order(division, order))?
            }
            (_, &Action::FlankMarch { division, flank }) => {
                self.marching_round(side, division, log).map(|()| Deed::FlankMarch(division, flank))?
            }
            _ if self.state.reaction.is_some() => self.reacting(action, log)?,
            (Activation, &Action::Activate { division, guns }) => {
                self.activating(division, guns, log).map(|()| Deed::Activate(division, guns))?
            }
            (Entry, &Action::Enter { at }) => Deed::Enter(self.entering(at.into(), log)?),
            (Moves, Action::Gift) => Deed::Gift(self.gifting(log)?),
            (Moves, &Action::Move { ref units, ref parts, operational }) => {
                Deed::March(self.marching(self.group(units)?, parts, operational, log)?)
            }
            (Moves, &Action::Charge { unit, target }) => {
                self.charging(unit, target, log).map(|(onset, cost)| Deed::Charge(onset, cost))?
            }
            (Moves | Opportunity, &Action::Fire { unit, target, ref supports, battalion_guns }) => {
                let volley = self.firing(unit, target, supports, battalion_guns, log)?;
                if battalion_guns {
                    supports.iter().chain([&unit]).try_for_each(|&unit| self.may_fire_guns_alone(unit))?;
                }
                Deed::Fire(volley)
            }
            (Moves, &Action::Rally { unit, harm }) => {
                Deed::Rally(unit, harm, self.rallying(unit, harm, log)?)
            }
            (Moves, &Action::Reopen { unit }) => Deed::Reopen(unit, self.reopening(unit, log)?),
            (Moves, &Action::Transfer { unit }) => Deed::Transfer(unit, self.transferring(unit, log)?),
            (Moves, Action::Hold { units }) if !units.is_empty() => {
                units
                    .iter()
                    .try_for_each(|&unit| self.awaiting(unit).and_then(|_| self.may_rest(unit, log)))?;
                Deed::Hold(units.clone())
            }
            (Shock, &Action::Fight { unit }) => {
                let (target, shock) = self.engagement(unit, log)?;
                Deed::Fight([unit, target], shock.prepare(&self.setup.settings, log))
            }
            (_, Action::Done) => self.may_end_stage().map(|()| Deed::Done)?,
            _ => return Err(self.out_of_sequence()),
        })
    }

    fn reacting(&self, action: &Action, log: &mut impl Log) -> Result<Deed, Refusal> {
        match (&self.state.reaction, action) {
            (&Some(Reaction::GiveGround { unit: own, charger }), &Action::FallBack { unit, distance })
                if unit == own =>
            {
                let (onset, distance) = (self.onset(charger, unit, &mut NoLog)?, distance);
                Ok(Deed::FallBack(onset, self.falling_back(&onset, distance.into())?, distance.into()))
            }
            (&Some(Reaction::GiveGround { unit: own, charger }), &Action::Stand { unit }) if unit == own => {
                let onset = self.onset(charger, unit, &mut NoLog)?;
                self.standing(&onset, log).map(|()| Deed::Receive(onset))
            }
            (
                &Some(Reaction::Reply { unit: own, .. }),
                &Action::Fire { unit, target, ref supports, battalion_guns },
            ) if unit == own => self.firing(unit, target, supports, battalion_guns, log).map(Deed::Fire),
            (&Some(Reaction::Reply { unit: own, is_skirmish, .. }), &Action::Stand { unit })
                if unit == own =>
            {
                self.forbearing(unit, is_skirmish, log).map(|()| Deed::Forbear(unit))
            }
            _ => Err(self.out_of_sequence()),
        }
    }

    fn out_of_sequence(&self) -> Refusal {
        let stage = self.stage();
        rule::TURN_SEQUENCE.refuses(say!(
            "that is not what this stage asks for: {stage}",
            "ce n'est pas ce que cette étape demande : {stage}",
            stage
        ))
    }

    pub(super) fn stage(&self) -> mitraille_core::Term {
        match self.state.reaction {
            Some(Reaction::GiveGround { .. }) => {
                mitraille_core::term!("give-ground", "fall back or stand", "se replier ou faire face")
            }
            Some(Reaction::Reply { .. }) => mitraille_core::term!("reply", "return fire", "riposter"),
            None => self.state.stage.term(),
        }
    }

    fn may_end_stage(&self) -> Result<(), Refusal> {
        let has_work = match self.state.stage {
            Stage::Moves => {
                return self
                    .setup
                    .members(self.acting().division)
                    .try_for_each(|unit| self.may_rest(unit, &mut NoLog));
            }
            Stage::Orders | Stage::Opportunity => false,
            Stage::Activation => self.idle_divisions(self.state.side).next().is_some(),
            Stage::Entry => self.likely_points().any(|at| self.entering(at, &mut NoLog).is_ok()),
            Stage::Shock => self.chargers().next().is_some(),
        };
        if has_work { Err(self.out_of_sequence()) } else { Ok(()) }
    }

    pub(super) fn execute(&mut self, deed: Deed, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        if let Deed::Charge(_, cost)
        | Deed::Rally(.., cost)
        | Deed::Reopen(_, cost)
        | Deed::Transfer(_, cost) = deed
        {
            self.pay(cost);
        }
        match deed {
            Deed::Order(division, order) => self.give_order(division, order, events),
            Deed::FlankMarch(division, flank) => {
                self.instruct(division);
                self.reroute(division, Route::Flank { flank, turn: None }, rule::RESERVE_FLANK_MARCH, events);
            }
            Deed::Activate(division, guns) => self.activate(division, guns, dice, events),
            Deed::Enter(entry) => self.enter(entry, events),
            Deed::Gift(cost) => self.gift(cost, events),
            Deed::March(march) => self.march(march, dice, events),
            Deed::Charge(onset, _) => self.declare(onset, events),
            Deed::Fire(volley) => self.shoot(volley, dice, events),
            Deed::Rally(unit, harm, _) => self.rally(unit, harm, events),
            Deed::Reopen(unit, _) => self.flag(unit, Flag::Silenced, false, rule::OTTOMAN_REOPEN, events),
            Deed::Transfer(unit, _) => self.post_general(self.acting().division, Some(unit), events),
            Deed::Hold(units) => {
                units.iter().for_each(|&unit| self.set(unit, Flag::Done, true));
                events.announce(rule::TURN_SEQUENCE, || Event::Held { units });
            }
            Deed::FallBack(onset, body, distance) => self.fall_back(onset, &body, distance, events),
            Deed::Receive(onset) => self.strike(onset, events),
            Deed::Forbear(unit) => {
                self.state.reaction = None;
                events.announce(rule::FIRE_REPLY, || Event::Held { units: [unit].into() });
            }
            Deed::Fight(pair, shock) => self.fight(pair, &shock, dice, events),
            Deed::Done => self.end_stage(events),
        }
        self.go_on(dice, events);
    }
}
