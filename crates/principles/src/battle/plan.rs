//! Which action belongs in which stage, and what each then does.

use alloc::boxed::Box;
use alloc::vec::Vec;

use mitraille_battle::{
    Audience, CommandId, Field, Happening, Member, Options, PieceId, PieceKind, Presence, Rolling, Rules,
    out_of_sequence,
};
use mitraille_core::{Log, Refusal, Rule, Side, Term, UnitId, Vocabulary, term};
use mitraille_table::Tabletop;
use mitraille_table::cm::{Board, Point, Pose, Rect};

use super::charge::Onset;
use super::event::Telling;
use super::obedience::ARRIVED;
use super::portraits::TOKENS;
use super::state::{Charter, Setup};
use super::units::shape_of;
use super::volleys::Volley;
use super::way::Walk;
use super::{
    Action, Attack, Division, Event, Flag, Piece, Play, Post, PrinciplesBattle, Profile, Reaction, Scenario,
    Stage, Terrain,
};
use crate::{CheckedMelee, Formation, Order, Principles, rule};

/// A legal action, ready to be carried out, with the initiative points that it costs if it is a general's.
#[derive(Debug)]
pub struct Plan(pub(crate) Deed, Option<u8>);

impl Deed {
    pub(crate) fn costing(self, points: u8) -> Plan {
        Plan(self, Some(points))
    }
}

#[derive(Debug)]
pub(crate) enum Deed {
    Open,
    Choose(bool),
    Plan(PieceId, Pose, bool, Vec<CommandId>),
    Hide(PieceId, Pose),
    Host(PieceId),
    Place(PieceId, bool),
    Order(CommandId, Order, Vec<Point>),
    React(PieceId, Reaction),
    Disengage(PieceId, Option<PieceId>),
    Fire(Volley),
    Fight([PieceId; 2], CheckedMelee),
    Activate(CommandId),
    March(Box<Walk>),
    Form(PieceId, Formation, Option<Rect>),
    Charge(Onset),
    Detach(PieceId, [Rect; 2], bool),
    Reveal(PieceId),
    Return(PieceId),
    Rally(PieceId),
    Ride(CommandId, Post, [Rect; 2]),
    FollowMe(PieceId),
    Hold(Vec<PieceId>),
    Done,
}

impl Rules for PrinciplesBattle {
    type Ruleset = Principles;
    type Scenario = Scenario;
    type Board = Board<Terrain>;
    type Setup = Setup;
    type Profile = Profile;
    type Charter = Charter;
    type Flag = Flag;
    type Piece = Piece;
    type Command = Division;
    type Play = Play;
    type Action = Action;
    type Plan = Plan;
    type Event = Event;
    type Telling = Telling;
    type Attack = Attack;

    const SEQUENCE: Rule = rule::TURN_SEQUENCE;
    const TASKS: Rule = rule::TASKS;
    const UMPIRE: Rule = rule::UMPIRE;
    const DEFEAT: Rule = rule::ARMY_DEFEAT;
    const TOKENS: &[(&str, PieceKind)] = TOKENS;
    const POINTS: Term = term!("ip", "IP", "PI");

    fn footprint_at(field: &Field<Self>, piece: PieceId, front: Pose) -> Rect {
        shape_of(field, piece, front, field.piece(piece).formation)
    }

    /// Only a unit in sight has to be wholly on the table.
    fn is_on_table(field: &Field<Self>, piece: PieceId, base: &Rect) -> bool {
        let ground = field.board().ground();
        let is_whole = !field.is_stand_in(piece) && field.presence(piece) == Presence::OnTable;
        if is_whole { ground.holds_base(base) } else { ground.holds(base.front().at) }
    }

    fn breaking_point(&self) -> u8 {
        self.rules().breaking_point
    }

    fn pieces_in(event: &Event) -> Vec<UnitId> {
        event.pieces()
    }

    fn decision(&self) -> (Side, Term) {
        (self.side, self.play.stage.term())
    }

    fn choices(&self, options: &mut Options<'_, Self>) {
        self.list(options);
    }

    fn plan(&self, side: Side, action: &Action, log: &mut impl Log) -> Result<Plan, Refusal> {
        use Stage::{Choice, Fire, Initiative, Melee, Opening, Orders, Placement, Reactions};
        let deed = match (self.play.stage, action) {
            (_, Action::Done) => self.may_end_stage().map(|()| Deed::Done)?,
            (Opening, Action::Open) => Deed::Open,
            (Choice, &Action::Choose { pitched }) => Deed::Choose(pitched),
            (Stage::Plan, &Action::Plan { base, front, formed, ref commands }) => {
                self.planning(base, front, formed, commands)?;
                Deed::Plan(base, front, formed, commands.clone())
            }
            (Stage::Plan, &Action::Hide { unit, front }) => self.hiding(unit, front)?,
            (Stage::Plan, &Action::Host { unit }) => self.hosting(unit).map(|()| Deed::Host(unit))?,
            (Placement, &Action::Place { base, reveal }) if self.unplaced().any(|own| own == base) => {
                Deed::Place(base, reveal)
            }
            (Orders, Action::Order { command, order, arrow }) => self.ordering(*command, *order, arrow)?,
            (Reactions, &Action::React { unit, reaction }) => self.reacting(unit, reaction)?,
            (Reactions, &Action::Disengage { unit }) => self.disengaging(unit)?.0,
            (Fire, Action::Fire { units, targets }) => Deed::Fire(self.firing(units, targets, log)?),
            (Fire, &Action::Reveal { unit }) if self.has_unit(side, unit) && self.is_hidden(unit) => {
                Deed::Reveal(unit)
            }
            (Fire, Action::Hold { units }) if !units.is_empty() => {
                units.iter().try_for_each(|&unit| {
                    self.own_unit(side, unit).and_then(|_| self.may_hold_fire(unit, log))
                })?;
                Deed::Hold(units.clone())
            }
            (Melee, &Action::Fight { unit, target }) => self.engagement(unit, target, log)?,
            (Initiative, &Action::Activate { command }) => {
                self.activating(command).map(|()| Deed::Activate(command))?
            }
            (Initiative, Action::Hold { units }) if !units.is_empty() => {
                let mut there =
                    units.iter().filter(|&&unit| !self.is_acting(unit) || self.base(unit).is_some());
                there.try_for_each(|&piece| self.commanded(piece).and_then(|_| self.may_rest(piece, log)))?;
                Deed::Hold(units.clone())
            }
            (Initiative, _) => return self.spending(action, log),
            _ => return Err(self.untimely()),
        };
        Ok(Plan(deed, None))
    }

    fn carry_out(&mut self, Plan(deed, cost): Plan, events: &mut impl Rolling<Self>) {
        cost.into_iter().for_each(|cost| self.pay_up(cost, events));
        match deed {
            Deed::Open => self.open(events),
            Deed::Choose(pitched) => self.choose(pitched, rule::SETUP_OPENING, events),
            Deed::Plan(base, front, formed, over) => self.draw_base(base, front, formed, &over, events),
            Deed::Hide(unit, front) => self.conceal(unit, front, events),
            Deed::Host(unit) => self.host(unit, events),
            Deed::Place(base, reveal) => self.put_down(base, reveal, events),
            Deed::Order(division, order, arrow) => self.write_order(division, order, &arrow, events),
            Deed::React(unit, reaction) => self.react(unit, reaction, events),
            Deed::Disengage(unit, foe) => {
                self.set(unit, Flag::Moved, true);
                self.run(unit, foe, self.rate(unit), rule::MOVE_DISENGAGE, events);
            }
            Deed::Fire(volley) => self.shoot(volley, events),
            Deed::Fight(pair, melee) => self.fight(pair, &melee, events),
            Deed::Activate(division) => self.roll_for(division, events),
            Deed::March(walk) => {
                walk.body.pieces().for_each(|piece| self.set(piece, Flag::Moved, true));
                self.travel(&walk.route.stops(), rule::MOVE_ROOM, events);
            }
            Deed::Form(piece, formation, place) => self.form(piece, formation, place, events),
            Deed::Charge(onset) => self.charge(onset, events),
            Deed::Detach(unit, end, garrison) => self.detach(unit, end, garrison, events),
            Deed::Reveal(piece) => self.expose(piece, rule::SPOTTING_REVEAL, events),
            Deed::Return(unit) => self.come_back(unit, events),
            Deed::Rally(unit) => {
                self.set(unit, Flag::Moved, true);
                self.flag(unit, Flag::Shaken, false, rule::INITIATIVE_RALLY, events);
            }
            Deed::Ride(division, to, way) => self.ride(division, to, way, events),
            Deed::FollowMe(unit) => self.flag(unit, Flag::Following, true, rule::ORDERS_FOLLOW_ME, events),
            Deed::Hold(units) => {
                units.iter().for_each(|&piece| self.set(piece, Flag::Done, true));
                self.tell(Audience::Only(self.side), Self::SEQUENCE, events, || Happening::Held { units });
            }
            Deed::Done => self.end_stage(events),
        }
        self.go_on(events);
    }

    fn attack(&self, plan: &Plan) -> Option<Attack> {
        self.attack_of(&plan.0)
    }

    fn may_stand(&self, piece: PieceId, base: &Rect) -> Result<(), Refusal> {
        self.bears(base, |kind| self.pace(piece, kind))
    }

    fn nearness(&self) -> i32 {
        ARRIVED.to_thousandths()
    }

    fn lets_through(&self, mover: Member, leg: [&Rect; 2], enemy: PieceId) -> Option<Rule> {
        self.passage(mover, leg, self.footprint(enemy)?)
    }

    fn sees(&self, unit: PieceId, other: PieceId) -> Option<bool> {
        self.has_line_to(unit, other)
    }
}

impl PrinciplesBattle {
    /// Rules on an action that takes initiative points.
    fn spending(&self, action: &Action, log: &mut impl Log) -> Result<Plan, Refusal> {
        match *action {
            Action::Order { command, order, ref arrow } => {
                Ok(self.ordering(command, order, arrow)?.costing(self.price(rule::ORDERS_WRITTEN, 2, log)?))
            }
            Action::Disengage { unit } => {
                let (deed, way) = self.disengaging(unit)?;
                Ok(deed.costing(self.price_for(&[unit], (rule::MOVE_DISENGAGE, 1), way, log)?))
            }
            Action::Move { ref units, ref parts } => self.marching(units, parts, log),
            Action::Charge { unit, target, face } => self.charging(unit, target, face, log),
            Action::Form { unit, formation } => self.forming(unit, formation, log),
            Action::Detach { unit, to, garrison } => self.detaching(unit, to, garrison, log),
            Action::Reveal { unit } => Ok(Deed::Reveal(unit).costing(self.revealing(unit, log)?)),
            Action::Return { unit } => Ok(Deed::Return(unit).costing(self.returning(unit, log)?)),
            Action::Rally { unit } => Ok(Deed::Rally(unit).costing(self.rallying(unit, log)?)),
            Action::Ride { to } => self.riding(to, log),
            Action::FollowMe => self.leading(log),
            _ => Err(self.untimely()),
        }
    }

    pub(crate) fn untimely(&self) -> Refusal {
        let refusal = out_of_sequence(self);
        let is_setting_up = (Stage::Plan..=Stage::Orders).contains(&self.play.stage);
        if is_setting_up { rule::SETUP_PITCHED_SEQUENCE.refuses(refusal.reason) } else { refusal }
    }
}
