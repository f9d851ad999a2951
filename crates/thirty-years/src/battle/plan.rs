//! Which action belongs in which stage, and what each then does.

use alloc::vec::Vec;

use mitraille_battle::{
    Attrition, CommandId, Field, Member, Options, PieceId, PieceKind, Presence, Rolling, Rules, attacks,
    out_of_sequence,
};
use mitraille_core::{Log, Refusal, Rule, Side, Term, UnitId, Vocabulary, say, term};
use mitraille_table::Tabletop;
use mitraille_table::ud::{Board, Body, Pose, Rect, Route, Segment};

use super::charge::Charge;
use super::movement::March;
use super::state::{Charter, Setup};
use super::units::base_at;
use super::volleys::Volley;
use super::{Action, Corps, Event, Play, Profile, Scenario, Stage, Terrain, ThirtyYearsBattle, Unit};
use crate::{CheckedMelee, CheckedShooting, Melee, Settings, Shooting, ThirtyYears, rule};

attacks! {
    /// What an action would roll for. For a charge it is the first melee that would follow.
    pub enum Attack for Settings { Melee, Shooting }
}

/// A legal action, ready to be carried out.
#[derive(Debug)]
pub enum Plan {
    Deploy(Body),
    Hide(Body),
    Activate(CommandId),
    March(March),
    Charge(Charge),
    /// With its cost.
    Rally(PieceId, u8),
    Transfer(PieceId, Segment),
    /// With whether he fights.
    General(CommandId, bool),
    Reveal(PieceId),
    /// With its cost.
    Hold(Vec<PieceId>, u8),
    /// With no route, the unit stands.
    Evade(PieceId, Option<Route>),
    Fire(Volley, CheckedShooting),
    Fight([PieceId; 2], CheckedMelee),
    /// With no end to advance to, the unit stands.
    Pursue(PieceId, Option<Rect>),
    Done,
}

impl Rules for ThirtyYearsBattle {
    type Ruleset = ThirtyYears;
    type Scenario = Scenario;
    type Board = Board<Terrain>;
    type Setup = Setup;
    type Profile = Profile;
    type Charter = Charter;
    type Flag = ();
    type Piece = Unit;
    type Command = Corps;
    type Play = Play;
    type Action = Action;
    type Plan = Plan;
    type Event = Event;
    type Telling = Event;
    type Attack = Attack;

    const SEQUENCE: Rule = rule::TURN_SEQUENCE;
    const TASKS: Rule = rule::TASKS;
    const UMPIRE: Rule = rule::UMPIRE;
    const DEFEAT: Rule = rule::DEFEAT;
    const TOKENS: &[(&str, PieceKind)] = &[("general", PieceKind::Leader)];
    const STRENGTH: Term = term!("cohesion", "cohesion", "cohésion");
    const LINGERS: bool = true;

    fn footprint_at(_: &Field<Self>, _: PieceId, front: Pose) -> Rect {
        base_at(front)
    }

    fn breaking_point(&self) -> u8 {
        100
    }

    fn pieces_in(event: &Event) -> Vec<UnitId> {
        event.pieces()
    }

    fn decision(&self) -> (Side, Term) {
        let evasion = term!("evasion", "evade or stand", "esquiver ou faire face");
        let victor = || self.next_unit().map_or(self.side, |unit| self.side(unit));
        match self.play.stage {
            _ if !self.play.evaders.is_empty() => (!self.side, evasion),
            Stage::Pursuit => (victor(), Stage::Pursuit.term()),
            stage => (self.acting_side(), stage.term()),
        }
    }

    fn choices(&self, options: &mut Options<'_, Self>) {
        self.list(options);
    }

    fn may_interrupt(action: &Action) -> bool {
        matches!(action, Action::Fire { .. } | Action::General { .. })
    }

    fn plan(&self, side: Side, action: &Action, log: &mut impl Log) -> Result<Plan, Refusal> {
        use Stage::{Command, Deployment, Melee, Orders, Pursuit, Shooting};
        if let Some(&[first, _]) = self.play.evaders.first() {
            return self.answering(action, first);
        }
        if side == self.side && !matches!(action, Action::Deploy { .. }) {
            self.has_placed_all()?;
        }
        let pursuit = |unit| self.pursuing(unit).ok_or_else(|| out_of_sequence(self));
        Ok(match (self.play.stage, action) {
            (Deployment | Orders, &Action::Deploy { ref units, at, facing, files, hidden }) => {
                let body = self.deploying(units, Pose::new(at, facing), files, hidden)?;
                if hidden { Plan::Hide(body) } else { Plan::Deploy(body) }
            }
            (Command, &Action::Activate { command }) if self.may_activate(command) => Plan::Activate(command),
            (Orders, Action::Move { units, parts }) => {
                let body = self.group(units)?;
                match self.flank_after(&body, parts) {
                    Some(post) => Plan::Charge(self.outflanking(body, post, log)?),
                    None => Plan::March(self.marching(self.set_out(body), parts, log)?),
                }
            }
            (Orders, &Action::Extend { ref units, bases, left }) => {
                Plan::March(self.reforming(self.group(units)?, bases, left, log)?)
            }
            (Orders, &Action::Charge { ref units, wheel }) => {
                Plan::Charge(self.attacking(self.group(units)?, wheel, log)?)
            }
            (Orders, &Action::Rally { unit }) => Plan::Rally(unit, self.rallying(unit, log)?),
            (Orders, &Action::Transfer { unit }) => Plan::Transfer(unit, self.transferring(unit)?),
            (Orders, &Action::Reveal { unit }) => self.revealing(unit).map(|()| Plan::Reveal(unit))?,
            (Orders, Action::Hold { units }) => Plan::Hold(units.clone(), self.holding(units, log)?),
            (stage, &Action::General { command, fights }) if stage != Deployment => {
                self.may_choose(side, command, fights).map(|()| Plan::General(command, fights))?
            }
            (Shooting, &Action::Fire { unit, target }) if side != self.side || !self.play.replying => {
                self.firing(side, unit, target, log)?
            }
            (Melee, &Action::Fight { unit }) => {
                let (melee, pair) = self.engagement(unit)?;
                Plan::Fight(pair, self.prepare_melee(&melee, pair, log))
            }
            (Pursuit, &Action::Pursue { unit }) if self.has_unit(side, unit) => {
                Plan::Pursue(unit, Some(pursuit(unit)?))
            }
            (Pursuit, &Action::Stand { unit }) if self.has_unit(side, unit) => {
                pursuit(unit)?;
                rule::PURSUIT.requires(!self.profile(unit).is_impetuous(), || {
                    say!("{unit} is impetuous, and must pursue", "{unit} est impétueux, et doit poursuivre")
                })?;
                Plan::Pursue(unit, None)
            }
            (_, Action::Done) => self.may_end_stage().map(|()| Plan::Done)?,
            _ => return Err(out_of_sequence(self)),
        })
    }

    fn carry_out(&mut self, plan: Plan, events: &mut impl Rolling<Self>) {
        match plan {
            Plan::Hide(body) => self.lie_low(&body, rule::AMBUSH, events),
            Plan::Deploy(body) => self.place(&body, events),
            Plan::Activate(corps) => self.roll_for(corps, events),
            Plan::March(march) => self.march(&march, events),
            Plan::Charge(charge) => self.charge(&charge, events),
            Plan::Rally(unit, cost) => self.rally(unit, cost, events),
            Plan::Transfer(unit, way) => self.transfer(unit, way, events),
            Plan::General(corps, fights) => self.choose(corps, fights, events),
            Plan::Reveal(unit) => self.reveal(unit, rule::AMBUSH, events),
            Plan::Hold(units, cost) => {
                self.pay(cost);
                units.into_iter().for_each(|unit| self.piece_mut(unit).done = true);
            }
            Plan::Evade(unit, flight) => {
                self.play.evaders.retain(|&[evader, _]| evader != unit);
                flight.inspect(|route| _ = self.travel(&route.stops(), rule::EVADING, events));
            }
            Plan::Fire(volley, shot) => self.shoot(volley, &shot, events),
            Plan::Fight(pair, melee) => self.fight(pair, events.resolve(&melee), events),
            Plan::Pursue(unit, end) => self.pursue(unit, end, events),
            Plan::Done => self.end_stage(events),
        }
        self.go_on(events);
    }

    fn attack(&self, plan: &Plan) -> Option<Attack> {
        self.combats(plan).into_iter().next().map(|fight| fight.situation)
    }

    fn may_stand(&self, unit: PieceId, base: &Rect) -> Result<(), Refusal> {
        self.may_enter(unit, base)
    }

    /// An ambush whose place is taken is put down where there is room, a general whose unit is gone slips away, and a
    /// charger swings round its target to line up.
    fn lets_through(&self, mover: Member, [from, to]: [&Rect; 2], enemy: PieceId) -> Option<Rule> {
        if matches!(mover, Member::Piece(unit) if self.presence(unit) == Presence::Hidden) {
            return Some(rule::AMBUSH);
        }
        if let Member::Command(corps) = mover {
            // He rides of his own will only while his corps has its orders, and loses no unit then.
            return (self.acting() != Some(corps)).then_some(rule::GENERAL_POST);
        }
        let theirs = self.base(enemy)?;
        (from.touches(theirs) && to.is_against(theirs).is_some()).then_some(rule::CONFORMING)
    }

    fn sees(&self, unit: PieceId, other: PieceId) -> Option<bool> {
        self.has_in_arc(self.base(unit)?, self.base(other)?).then(|| self.is_in_view(unit, other))
    }

    /// Its tolls, against its number of units.
    fn attrition(&self, side: Side) -> Attrition {
        let mut lost = 0;
        self.tolls(side, |_, _, points| lost += points);
        Attrition { lost, strength: self.units_of(side).len() as u32 }
    }

    /// Points for routs, disorder and the camp.
    fn tolls(&self, side: Side, mut note: impl FnMut(Rule, Option<UnitId>, u32)) {
        let rules = self.rules();
        for unit in self.units_of(side) {
            let points = match self.presence(unit) {
                Presence::Removed => rules.routed_points,
                Presence::Due | Presence::Exited => 0,
                _ if self.lost(unit) >= self.settings().disordered_after => rules.disordered_points,
                _ => 0,
            };
            note(rule::DEFEAT, Some(unit.into()), points.into());
        }
        if self.play.camps_sacked[side] {
            note(rule::CAMP, None, rules.camp_points.into());
        }
    }
}

impl ThirtyYearsBattle {
    /// Units that have been charged answer before anything else, in any order.
    fn answering(&self, action: &Action, first: PieceId) -> Result<Plan, Refusal> {
        for &[unit, charger] in &self.play.evaders {
            if *action == (Action::Stand { unit }) {
                return Ok(Plan::Evade(unit, None));
            } else if *action == (Action::Evade { unit }) {
                return Ok(Plan::Evade(unit, Some(self.evading(unit, charger)?)));
            }
        }
        let message =
            say!("{first} must first evade or stand", "{first} doit d'abord esquiver ou faire face");
        Err(rule::EVADING.refuses(message))
    }

    fn may_end_stage(&self) -> Result<(), Refusal> {
        match self.play.stage {
            Stage::Orders => self.uncontrolled().map_or(Ok(()), |unit| {
                let message =
                    say!("{unit} must charge, or be restrained", "{unit} doit charger, ou être retenu");
                Err(rule::UNCONTROLLED.refuses(message))
            }),
            Stage::Command if self.idle_corps().next().is_some() => Err(out_of_sequence(self)),
            Stage::Melee | Stage::Pursuit if self.next_unit().is_some() => Err(out_of_sequence(self)),
            _ => Ok(()),
        }
    }
}
