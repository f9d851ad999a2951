//! Which action belongs in which stage, and what each then does.

use alloc::boxed::Box;
use alloc::vec::Vec;

use mitraille_battle::{
    Attrition, CommandId, Field, Happening, Member, Options, PieceId, PieceKind, Presence, Rolling, Rules,
    out_of_sequence,
};
use mitraille_core::{Log, NoLog, Refusal, Rule, Side, Term, UnitId, Vocabulary, term};
use mitraille_table::ud::{Board, Body, Length, Pose, Rect};
use mitraille_table::{Flank, Tabletop};
use smallvec::SmallVec;

use super::charge::Onset;
use super::event::Telling;
use super::movement::March;
use super::sight::Shot;
use super::state::{Charter, Reaction, Setup};
use super::units::base_at;
use super::volleys::Volley;
use super::{
    Action, Approach, Attack, Division, EmpireBattle, Event, Flag, Harm, Play, Profile, Scenario, Stage,
    Terrain, Unit,
};
use crate::{CheckedShock, Empire, Order, rule};

/// A legal action, ready to be carried out. What is large is boxed, since every plan is copied several times.
#[derive(Debug)]
pub enum Plan {
    Deploy(Body),
    Order(CommandId, Order),
    FlankMarch(CommandId, Flank),
    Activate(CommandId, Option<CommandId>),
    /// With its new route, if it has had to shift.
    Enter(CommandId, Body, Option<Approach>),
    Divert(CommandId, Approach),
    Gift(u8),
    March(March),
    Charge(Box<Onset>, u8),
    Fire(Box<Volley>),
    Rally(PieceId, Harm, u8),
    Reopen(PieceId, u8),
    Transfer(PieceId, u8),
    Hold(SmallVec<[PieceId; 4]>),
    FallBack(Box<Onset>, Rect, Length),
    Receive(Box<Onset>),
    Forbear(PieceId),
    Fight(PieceId, CheckedShock),
    Done,
}

impl Rules for EmpireBattle {
    type Ruleset = Empire;
    type Scenario = Scenario;
    type Board = Board<Terrain>;
    type Setup = Setup;
    type Profile = Profile;
    type Charter = Charter;
    type Flag = Flag;
    type Piece = Unit;
    type Command = Division;
    type Play = Play;
    type Action = Action;
    type Plan = Plan;
    type Event = Event;
    type Telling = Telling;
    type Attack = Attack;

    const SEQUENCE: Rule = rule::TURN_SEQUENCE;
    const TASKS: Rule = rule::TASKS;
    const DEFEAT: Rule = rule::ARMY_DEFEAT;
    const UMPIRE: Rule = rule::UMPIRE;
    const TOKENS: &[(&str, PieceKind)] = &[("general", PieceKind::Leader)];

    fn footprint_at(field: &Field<Self>, unit: PieceId, front: Pose) -> Rect {
        base_at(front, field.piece(unit).formation)
    }

    fn breaking_point(&self) -> u8 {
        self.rules().breaking_point
    }

    fn pieces_in(event: &Event) -> Vec<UnitId> {
        event.pieces()
    }

    fn decision(&self) -> (Side, Term) {
        let stage = match self.play.reaction {
            Some(Reaction::GiveGround { .. }) => {
                term!("give-ground", "fall back or stand", "se replier ou faire face")
            }
            Some(Reaction::Reply { .. }) => term!("reply", "return fire", "riposter"),
            None => self.play.stage.term(),
        };
        (self.decider(), stage)
    }

    fn choices(&self, options: &mut Options<'_, Self>) {
        self.list(options);
    }

    /// It never succeeds out of turn, but is then refused under its own rule.
    fn may_interrupt(action: &Action) -> bool {
        matches!(action, Action::Order { .. })
    }

    fn plan(&self, side: Side, action: &Action, log: &mut impl Log) -> Result<Plan, Refusal> {
        use Stage::{Activation, Deployment, Entry, Moves, Opportunity, Shock};
        Ok(match (self.play.stage, action) {
            (_, &Action::Order { command, order }) => {
                self.instructing(side, command, log)?;
                Plan::Order(command, order)
            }
            (_, &Action::FlankMarch { command, flank }) => {
                self.marching_round(command, log)?;
                Plan::FlankMarch(command, flank)
            }
            _ if self.play.reaction.is_some() => self.reacting(action, log)?,
            (Deployment, &Action::Deploy { ref units, at, facing }) => {
                Plan::Deploy(self.deploying(units, at, facing)?)
            }
            (Activation, &Action::Activate { command, guns }) => self.activating(command, guns, log)?,
            (Entry, &Action::Enter { at }) => self.entering(at.into(), log)?,
            (Moves, Action::Gift) => Plan::Gift(self.gifting(log)?),
            (Moves, &Action::Move { ref units, ref parts, operational }) => {
                Plan::March(self.marching(self.group(units)?, parts, operational, log)?)
            }
            (Moves, &Action::Charge { unit, target }) => self.charging(unit, target, log)?,
            (Moves | Opportunity, &Action::Fire { unit, target, ref supports, battalion_guns }) => {
                Plan::Fire(self.firing(Shot { unit, target, battalion_guns }, supports, log)?.into())
            }
            (Moves, &Action::Rally { unit, harm }) => self.rallying(unit, harm, log)?,
            (Moves, &Action::Reopen { unit }) => self.reopening(unit, log)?,
            (Moves, &Action::Transfer { unit }) => self.transferring(unit, log)?,
            (Moves, Action::Hold { units }) if !units.is_empty() => {
                for &unit in units {
                    self.awaiting(unit)?;
                    self.may_rest(unit, log)?;
                }
                Plan::Hold(SmallVec::from_slice(units))
            }
            (Shock, &Action::Fight { unit }) => {
                Plan::Fight(unit, self.engagement(unit, log)?.prepare(self.settings(), log))
            }
            (_, Action::Done) => self.may_end_stage().map(|()| Plan::Done)?,
            _ => return Err(out_of_sequence(self)),
        })
    }

    fn carry_out(&mut self, plan: Plan, events: &mut impl Rolling<Self>) {
        if let Plan::Charge(_, cost)
        | Plan::Rally(.., cost)
        | Plan::Reopen(_, cost)
        | Plan::Transfer(_, cost) = plan
        {
            self.pay(cost);
        }
        match plan {
            Plan::Deploy(body) => self.put_down(&body, events),
            Plan::Order(division, order) => self.give_order(division, order, events),
            Plan::FlankMarch(division, flank) => self.send_round(division, flank, events),
            Plan::Activate(division, guns) => self.roll_for(division, guns, events),
            Plan::Enter(division, body, shifted) => self.enter(division, &body, shifted, events),
            Plan::Divert(division, route) => {
                self.reroute(division, route, rule::RESERVE_ENTRY, events);
                self.end_activation();
            }
            Plan::Gift(cost) => self.gift(cost, events),
            Plan::March(march) => self.march(march, events),
            Plan::Charge(onset, _) => self.declare(*onset, events),
            Plan::Fire(volley) => self.shoot(*volley, events),
            Plan::Rally(unit, harm, _) => self.rally(unit, harm, events),
            Plan::Reopen(unit, _) => self.flag(unit, Flag::Silenced, false, rule::OTTOMAN_REOPEN, events),
            Plan::Transfer(unit, _) => self.transfer(unit, events),
            Plan::Hold(units) => {
                units.iter().for_each(|&unit| self.set(unit, Flag::Done, true));
                self.announce(rule::TURN_SEQUENCE, events, || Happening::Held { units: units.into_vec() });
                // Nothing has changed for anyone else.
                return self.go_on(events);
            }
            Plan::FallBack(onset, to, distance) => self.fall_back(*onset, to, distance, events),
            Plan::Receive(onset) => self.strike(*onset, events),
            Plan::Forbear(unit) => {
                self.play.reaction = None;
                self.announce(rule::FIRE_REPLY, events, || Happening::Held { units: [unit].into() });
            }
            Plan::Fight(unit, shock) => self.fight(unit, &shock, events),
            Plan::Done => self.end_stage(events),
        }
        self.take_stock(events);
        self.go_on(events);
    }

    fn attack(&self, plan: &Plan) -> Option<Attack> {
        match plan {
            Plan::Fire(volley) => Some(Attack::Fire(volley.fire.clone())),
            Plan::Fight(unit, _) => self.engagement(*unit, &mut NoLog).ok().map(Attack::Shock),
            Plan::Charge(onset, _) | Plan::Receive(onset) => self.shock_after(onset).ok().map(Attack::Shock),
            Plan::March(march) => self.test_for(&march.walk).map(Attack::ManoeuvreTest),
            _ => None,
        }
    }

    fn may_stand(&self, unit: PieceId, base: &Rect) -> Result<(), Refusal> {
        self.may_rest_at(unit, base.centre())
    }

    /// A general takes no room, and finds his way round.
    fn lets_through(&self, mover: Member, _: [&Rect; 2], _: PieceId) -> Option<Rule> {
        matches!(mover, Member::Command(_)).then_some(rule::COMMAND_GENERAL)
    }

    /// While orders are being changed, they are the commander-in-chief's.
    fn points_left(&self) -> Option<u8> {
        let chief = (self.play.stage == Stage::Orders).then(|| self.play.chief_points[self.side]);
        self.activation.map(|acting| acting.points).or(chief)
    }

    fn is_fit(&self, unit: PieceId) -> bool {
        !self.is(unit, Flag::Disordered)
    }

    fn sees(&self, unit: PieceId, other: PieceId) -> Option<bool> {
        self.has_line_to(unit, other)
    }

    /// Two attritions make a loss.
    fn losses(&self, unit: PieceId) -> Attrition {
        let (cohesion, is_gone) = (self.profile(unit).cohesion, self.presence(unit) == Presence::Removed);
        Attrition {
            lost: if is_gone { cohesion } else { self.lost(unit) / 2 }.into(),
            strength: cohesion.into(),
        }
    }
}

impl EmpireBattle {
    fn reacting(&self, action: &Action, log: &mut impl Log) -> Result<Plan, Refusal> {
        use Reaction::{GiveGround, Reply};
        let reaction = self.play.reaction.as_ref().ok_or_else(|| out_of_sequence(self))?;
        let (GiveGround { unit: asked, .. } | Reply { unit: asked, .. }) = *reaction;
        match (reaction, action) {
            (&GiveGround { charger, .. }, &Action::FallBack { unit, distance }) if unit == asked => {
                let onset = self.onset(charger, unit, &mut NoLog)?;
                Ok(Plan::FallBack(onset.into(), self.falling_back(&onset, distance.into())?, distance.into()))
            }
            (&GiveGround { charger, .. }, &Action::Stand { unit }) if unit == asked => {
                let onset = self.onset(charger, unit, &mut NoLog)?;
                self.standing(&onset, log).map(|()| Plan::Receive(onset.into()))
            }
            (Reply { .. }, &Action::Fire { unit, target, ref supports, battalion_guns }) if unit == asked => {
                self.firing(Shot { unit, target, battalion_guns }, supports, log)
                    .map(|volley| Plan::Fire(volley.into()))
            }
            (Reply { .. }, &Action::Stand { unit }) if unit == asked => self.forbearing(unit, log),
            _ => Err(out_of_sequence(self)),
        }
    }

    fn may_end_stage(&self) -> Result<(), Refusal> {
        let has_work = match self.play.stage {
            Stage::Moves => {
                return self.acting_units().try_for_each(|unit| self.may_rest(unit, &mut NoLog));
            }
            Stage::Deployment => return self.has_deployed_all(),
            Stage::Orders | Stage::Opportunity => false,
            Stage::Activation => self.idle_divisions(self.side).next().is_some(),
            Stage::Shock => self.chargers().next().is_some(),
            Stage::Entry => self.likely_points().any(|at| self.entering(at, &mut NoLog).is_ok()),
        };
        if has_work { Err(out_of_sequence(self)) } else { Ok(()) }
    }
}
