//! The turn: what a side may do, and what comes of it.

use mitraille::author::{
    AsUsual, Field, Options, Rolling, Rules, actions, attacks, events, phrases, say, sentences, term,
    vocabulary,
};
use mitraille::table::cm::{Board, Manoeuvre, Pose, Rect, Route};
use mitraille::table::{Face, Tabletop, Walking};
use mitraille::{Battle, Describe, Log, PieceId, Presence, Refusal, Roll, Rule, Side, Term, UnitId, Voice};

use super::scenario::Profile;
use super::table::{DEPTH, FRONT};
use super::{Scenario, Skirmish};
use crate::combat::{CheckedVolley, RANGE};
use crate::{Charge, Losses, Picket, Settings, Terrain, Volley, rule};

vocabulary! {
    /// What is true of a unit for a time.
    pub enum Flag {
        Acted = "acted", "done for the turn", "au repos pour ce tour";
    }
}

attacks! {
    /// What an action would roll for.
    pub enum Attack for Settings { Volley, Charge }
}

/// One decision.
#[actions]
pub enum Action {
    Move { unit: PieceId, parts: Vec<Manoeuvre> },
    Fire { unit: PieceId, target: PieceId },
    Charge { unit: PieceId, target: PieceId },
    Reveal { unit: PieceId },
    Done,
}

phrases! {
    Action;
    Move { unit, parts } => "{unit}: {parts}", "{unit} : {parts}";
    Fire { unit, target } => "{unit}: fire at? {target}", "{unit} : tirer sur? {target}";
    Charge { unit, target } => "{unit}: charge {target}", "{unit} : charger {target}";
    Reveal { unit } => "{unit}: come out", "{unit} : se montrer";
    Done {} => "done", "terminer";
}

/// What happens in this game alone. Moves, losses and the rest are the engine's.
#[events]
pub enum Event {
    Attacked { unit: PieceId, target: PieceId, outcome: Losses },
    Steady { unit: PieceId },
}

impl Describe for Event {
    fn describe(&self, voice: Voice<'_>) -> String {
        match *self {
            Self::Attacked { unit, target, outcome } => sentences::fought([unit, target], &outcome, voice),
            Self::Steady { unit } => say!("{unit} holds", "{unit} tient bon").text(voice),
        }
    }
}

/// A legal action, with what was worked out on the way.
pub enum Plan {
    Move(PieceId, Route),
    Fire([PieceId; 2], Volley, CheckedVolley),
    Charge([PieceId; 2], Charge, Route),
    Reveal(PieceId),
    Done,
}

impl Rules for Skirmish {
    type Ruleset = Picket;
    type Scenario = Scenario;
    type Board = Board<Terrain>;
    type Setup = ();
    type Profile = Profile;
    type Charter = ();
    type Flag = Flag;
    type Piece = ();
    type Command = ();
    type Play = ();
    type Action = Action;
    type Plan = Plan;
    type Event = Event;
    type Telling = AsUsual;
    type Attack = Attack;

    const SEQUENCE: Rule = rule::SEQUENCE;
    const DEFEAT: Rule = rule::VICTORY;

    fn footprint_at(_: &Field<Self>, _: PieceId, front: Pose) -> Rect {
        Rect::new(front, FRONT, DEPTH)
    }

    fn pieces_in(event: &Event) -> Vec<UnitId> {
        event.pieces()
    }

    fn decision(&self) -> (Side, Term) {
        (self.side, term!("orders", "move, fire or charge", "bouger, tirer ou charger"))
    }

    fn choices(&self, options: &mut Options<'_, Self>) {
        options.offer_all(self.hidden(self.side).map(|(unit, _)| Action::Reveal { unit }));
        for (unit, base) in self.in_sight(self.units_of(self.side)) {
            let ahead = Manoeuvre::Advance(self.room_ahead(&self.set_out(unit, *base)).into());
            let parts = [ahead, Manoeuvre::Wheel(-30), Manoeuvre::Wheel(30), Manoeuvre::Turn(Face::Rear)];
            options.offer_all(parts.map(|part| Action::Move { unit, parts: vec![part] }));
            for (target, _) in self.enemies_within(self.side, base, RANGE) {
                options.offer_all([Action::Fire { unit, target }, Action::Charge { unit, target }]);
            }
        }
        options.push(Action::Done);
    }

    fn plan(&self, side: Side, action: &Action, log: &mut impl Log) -> Result<Plan, Refusal> {
        match *action {
            Action::Move { unit, ref parts } => {
                let mut walk = self.set_out(unit, self.ready(unit)?);
                Self::count_parts(parts.len(), rule::PACE)?;
                self.walk(&mut walk, parts, log).map(|()| Plan::Move(unit, walk.route))
            }
            Action::Fire { unit, target } => {
                let volley = self.ready(unit).and_then(|_| self.volley(unit, target))?;
                Ok(Plan::Fire([unit, target], volley, volley.prepare(self.settings(), log)?))
            }
            Action::Charge { unit, target } => {
                let theirs = self.own(!side, target)?;
                let route = self.charging(self.set_out(unit, self.ready(unit)?), theirs, log)?;
                Ok(Plan::Charge([unit, target], self.clash(unit, target, theirs), route))
            }
            Action::Reveal { unit } => {
                let is_hidden = self.has_unit(side, unit) && self.presence(unit) == Presence::Hidden;
                rule::AMBUSH.requires(is_hidden, || say!("it is not in hiding", "elle n'est pas cachée"))?;
                Ok(Plan::Reveal(unit))
            }
            Action::Done => Ok(Plan::Done),
        }
    }

    fn carry_out(&mut self, plan: Plan, events: &mut impl Rolling<Self>) {
        match plan {
            Plan::Move(unit, route) => {
                self.set(unit, Flag::Acted, true);
                self.travel(&route.stops(), rule::PACE, events);
            }
            Plan::Fire(pair, _, checked) => self.suffer(pair, events.resolve(&checked), rule::HIT, events),
            Plan::Charge(pair @ [unit, _], charge, route) => {
                self.set(unit, Flag::Acted, true);
                // An ambush on the way stops it short.
                if self.travel(&route.stops(), rule::CHARGE, events) {
                    let checked = charge.prepare(events);
                    self.suffer(pair, events.resolve(&checked), rule::CHARGE, events);
                }
            }
            Plan::Reveal(unit) => self.reveal(unit, rule::AMBUSH, events),
            Plan::Done => self.end_turn(events),
        }
    }

    fn attack(&self, plan: &Plan) -> Option<Attack> {
        match *plan {
            Plan::Fire(_, volley, _) => Some(Attack::Volley(volley)),
            Plan::Charge(_, charge, _) => Some(Attack::Charge(charge)),
            _ => None,
        }
    }

    fn sees(&self, unit: PieceId, other: PieceId) -> Option<bool> {
        self.has_line_to(unit, other)
    }
}

impl Skirmish {
    /// The base of `unit`, if it may still act in this turn.
    pub(super) fn ready(&self, unit: PieceId) -> Result<Rect, Refusal> {
        let base = *self.own(self.side, unit)?;
        rule::SEQUENCE
            .requires(!self.is(unit, Flag::Acted), || say!("{unit} has acted", "{unit} a déjà agi"))?;
        Ok(base)
    }

    pub(super) fn volley(&self, unit: PieceId, target: PieceId) -> Result<Volley, Refusal> {
        let (base, theirs) = (self.own(self.side(unit), unit)?, self.own(!self.side(unit), target)?);
        rule::SIGHT.requires(self.is_foot(unit), || say!("only foot fires", "seuls les piétons tirent"))?;
        self.line_of_fire(unit, target)?;
        Ok(Volley {
            muskets: self.strength(unit),
            range: base.gap(theirs).into(),
            cover: self.is_in_cover(theirs),
        })
    }

    pub(super) fn clash(&self, unit: PieceId, target: PieceId, theirs: &Rect) -> Charge {
        let (mounted, cover) =
            (!self.is_foot(unit), self.ground().kinds_at(theirs.centre()).any(|kind| kind.melee));
        Charge { attacker: self.strength(unit), defender: self.strength(target), mounted, cover }
    }

    fn suffer(&mut self, pair: [PieceId; 2], outcome: Losses, rule: Rule, events: &mut impl Rolling<Self>) {
        let [unit, target] = pair;
        self.set(unit, Flag::Acted, true);
        events.announce(rule, || Event::Attacked { unit, target, outcome });
        for (unit, lost) in [(unit, outcome.attacker), (target, outcome.defender)] {
            match self.wear(unit, lost, rule, events) {
                _ if lost == 0 => {}
                0 => self.remove(unit, rule, events),
                left if events.roll(Roll::d6(rule::MORALE, term!("unit", "unit", "unité"))) <= left + 2 => {
                    events.announce(rule::MORALE, || Event::Steady { unit });
                }
                _ => self.remove(unit, rule::MORALE, events),
            }
        }
    }

    fn end_turn(&mut self, events: &mut impl Rolling<Self>) {
        let is_last = self.side == Side::Second;
        if let Some(report) = if is_last { self.verdict() } else { self.collapse() } {
            return self.end(report, rule::VICTORY, events);
        }
        self.clear(&[Flag::Acted]);
        (self.turn, self.side) = (self.turn + u16::from(is_last), !self.side);
        self.open_turn(Some(self.side), events);
    }
}
