//! Which action belongs in which stage, and what each then does.

use alloc::vec::Vec;

use mitraille_battle::{Attrition, Field, Member, Options, PieceId, Rolling, Rules, out_of_sequence};
use mitraille_core::{Log, NoLog, Refusal, Rule, Side, Term, UnitId, say, term};

use super::command::Attempt;
use super::event::Telling;
use super::going::is_open;
use super::movement::{Path, Stride};
use super::setup::Setup;
use super::state::{Charge, March, Stage};
use super::{
    Action, Attack, Cell, Event, Facing, HexBattle, HexBoard, Play, Post, Profile, Readiness, Scenario, Unit,
    switched_on,
};
use crate::activation::UNIT;
use crate::{CheckedFire, Hex, rule};

pub(crate) const ELEMENTS: Term = term!("elements", "elements", "éléments");

/// A legal action, ready to be carried out.
#[derive(Debug)]
pub enum Plan {
    Deploy(PieceId, Cell, Facing),
    Declare(Option<Post>),
    MoveLeader(Side, Cell, Path),
    Name(PieceId, Stage),
    Activate(Attempt),
    Act(PieceId),
    Move(PieceId, Path, March),
    Pivot(PieceId, Facing, March),
    Cross(PieceId),
    DigIn(PieceId),
    Fire(PieceId, PieceId, CheckedFire),
    Charge(Charge),
    Fight(Charge, bool),
    Advance(Charge, Cell),
    Rest(PieceId, Readiness),
}

impl Rules for HexBattle {
    type Ruleset = Hex;
    type Scenario = Scenario;
    type Board = HexBoard;
    type Setup = Setup;
    type Profile = Profile;
    type Charter = ();
    type Flag = ();
    type Piece = Unit;
    type Command = ();
    type Play = Play;
    type Action = Action;
    type Plan = Plan;
    type Event = Event;
    type Telling = Telling;
    type Attack = Attack;

    const SEQUENCE: Rule = rule::SEQUENCE;
    const TASKS: Rule = rule::TASKS;
    const DEFEAT: Rule = rule::VICTORY;
    const UMPIRE: Rule = rule::UMPIRE;
    const STRENGTH: Term = ELEMENTS;

    fn footprint_at(_: &Field<Self>, _: PieceId, at: Cell) -> Cell {
        at
    }

    /// The game's own checks refuse a hex that is off the map, and say how far the map runs.
    fn is_on_table(_: &Field<Self>, _: PieceId, _: &Cell) -> bool {
        true
    }

    fn facing(field: &Field<Self>, member: Member) -> u16 {
        match member {
            Member::Piece(unit) => field.piece(unit).facing.degrees(),
            leader => field.setup().scenario.usual_facing(field.side(leader)).degrees(),
        }
    }

    fn breaking_point(&self) -> u8 {
        self.settings().breaking_point
    }

    #[inline]
    fn pieces_in(event: &Event) -> Vec<UnitId> {
        event.pieces()
    }

    fn decision(&self) -> (Side, Term) {
        let stage = match self.play.stage {
            Stage::Deployment(_) => term!("deployment", "deploy a unit", "déployer une unité"),
            Stage::Leaders(_) => term!("leaders", "open the turn", "ouvrir le tour"),
            Stage::Token(_) => term!("token", "pick a unit to try", "choisir l'unité à essayer"),
            Stage::Grouping(_) => term!("grouping", "roll to activate", "tenter l'activation"),
            Stage::Ordering(_) => {
                term!("ordering", "pick the next unit to act", "choisir la prochaine unité à agir")
            }
            Stage::Acting(..) => term!("acting", "move or attack", "se déplacer ou attaquer"),
            Stage::Reaction(_) => term!("reaction", "counter-charge or stand", "contre-charger ou attendre"),
            Stage::Advance(..) => {
                term!("advance", "take the position or stay", "prendre la position ou rester")
            }
            Stage::Breakthrough(_) => {
                term!("breakthrough", "assault again or halt", "repartir à l'assaut ou s'arrêter")
            }
            Stage::Over(_) => term!("over", "the battle is over", "la bataille est terminée"),
        };
        (self.side, stage)
    }

    #[inline]
    fn choices(&self, options: &mut Options<'_, Self>) {
        self.list(options);
    }

    fn may_interrupt(action: &Action) -> bool {
        matches!(action, Action::MoveLeader { .. })
    }

    #[inline]
    fn plan(&self, side: Side, action: &Action, log: &mut impl Log) -> Result<Plan, Refusal> {
        Ok(match (self.play.stage, action) {
            (_, &Action::MoveLeader { to }) => Plan::MoveLeader(side, to, self.leader_move(side, to)?),
            (Stage::Deployment(_), &Action::Deploy { unit, at, facing }) => {
                self.deployment(unit, at, log).map(|()| Plan::Deploy(unit, at, facing))?
            }
            (Stage::Leaders(_), &Action::Attach { unit }) => {
                Plan::Declare(Some(self.declaration(Some(unit), log)?))
            }
            (Stage::Leaders(_), Action::Detach) => Plan::Declare(Some(self.declaration(None, log)?)),
            (Stage::Leaders(_), Action::Done) if self.leader_hex(side).is_none() => Plan::Declare(None),
            (Stage::Token(_), &Action::Select { unit }) => {
                self.untried(unit).map(|()| Plan::Name(unit, Stage::Grouping(unit)))?
            }
            (stage @ Stage::Grouping(main), &Action::Join { unit }) => {
                self.joining(main, unit).map(|()| Plan::Name(unit, stage))?
            }
            (Stage::Grouping(main), &Action::Activate { command_points, tactical_bonus }) => {
                Plan::Activate(self.attempt(main, command_points, tactical_bonus, log)?)
            }
            (Stage::Ordering(_), &Action::Select { unit }) => {
                rule::GROUP_RESULT.requires(self.readiness_for(side, unit)? == Readiness::Active, || {
                    say!(
                        "{unit} is not one of those still to act",
                        "{unit} n'est pas de celles qui doivent encore agir"
                    )
                })?;
                Plan::Act(unit)
            }
            (Stage::Acting(unit, march), _) => self.rule_on_unit(self.stride(unit, march), action, log)?,
            (Stage::Reaction(charge), Action::CounterCharge) => Plan::Fight(charge, true),
            (Stage::Reaction(charge), Action::Done) => Plan::Fight(charge, false),
            (Stage::Advance(charge, to), Action::Advance) => {
                self.advance(charge.attacker, to).map(|()| Plan::Advance(charge, to))?
            }
            (Stage::Breakthrough(unit), Action::Charge { target, supports }) => {
                Plan::Charge(self.charge(unit, *target, supports)?)
            }
            (Stage::Advance(Charge { attacker: unit, .. }, _) | Stage::Breakthrough(unit), Action::Done) => {
                Plan::Rest(unit, Readiness::Spent)
            }
            (_, Action::Pivot { .. }) => {
                return Err(rule::TURNING.refuses(say!(
                    "only an activated unit turns, as it moves",
                    "seule une unité activée pivote, pendant son mouvement"
                )));
            }
            _ => return Err(out_of_sequence(self)),
        })
    }

    #[inline]
    fn carry_out(&mut self, plan: Plan, events: &mut impl Rolling<Self>) {
        let side = self.side;
        // Only these can lose an element or an objective without a token being drawn next.
        let may_break_an_army =
            matches!(plan, Plan::Fire(..) | Plan::Charge(_) | Plan::Fight(..) | Plan::Advance(..));
        match plan {
            Plan::Deploy(unit, at, facing) => {
                self.deploy(unit, at, facing, events);
                self.next_deployment(side, events);
            }
            Plan::Declare(post) => {
                if let Some(post) = post {
                    let rule = if matches!(post, Post::Attached(_)) { rule::JOINING } else { rule::DETACHED };
                    self.take_post(side, post, rule, events);
                }
                // Setting up rolls no dice, and so has left out those of the first turn whose hex is taken.
                self.reinforce(events);
                self.next_declaration(&Side::BOTH[side.index() + 1..], events);
            }
            Plan::MoveLeader(side, at, path) => {
                self.post_leader(side, Post::Detached { at, moved: true }, &path, rule::DETACHED, events)
            }
            Plan::Name(unit, stage) => {
                self.set_readiness(unit, Readiness::Named);
                self.enter(stage);
            }
            Plan::Activate(attempt) => self.activate(attempt, events),
            Plan::Act(unit) => self.enter(Stage::Acting(unit, March::default())),
            Plan::Move(unit, path, march) => {
                self.walk(unit, &path, self.move_rule(unit), events);
                self.enter(Stage::Acting(unit, march));
                if path.iter().any(|&hex| self.objective_at(hex).is_some()) {
                    self.end_if_broken(events);
                }
            }
            Plan::Pivot(unit, facing, march) => {
                self.piece_mut(unit).defences = false;
                self.face(unit, facing, rule::TWELVE_FACINGS, events);
                self.enter(Stage::Acting(unit, march));
            }
            Plan::Cross(unit) => {
                let stance = self.piece_mut(unit);
                (stance.crossing, stance.defences) = (true, false);
                events.ruling(
                    rule::CROSSING,
                    UNIT,
                    say!("does no more in this turn", "ne fait plus rien de ce tour"),
                );
                events.announce(rule::RIVER, || Event::Crossing { unit });
                self.rest(unit, Readiness::Spent, events);
            }
            Plan::DigIn(unit) => {
                self.piece_mut(unit).defences = true;
                events.announce(rule::DEFENCES, || Event::DugIn { unit });
                self.rest(unit, Readiness::Spent, events);
            }
            Plan::Fire(unit, target, fire) => {
                self.spend(unit);
                let outcome = events.resolve(&fire);
                events.announce(rule::FIRE_ROLL, || Event::Fired { unit, target, outcome });
                self.suffer(target, outcome.target, unit, events);
                self.next_unit(events);
            }
            Plan::Charge(charge) => self.declare(charge, events),
            Plan::Fight(charge, counter_charge) => self.fight(charge, counter_charge, events),
            Plan::Advance(charge, to) => self.take_position(charge, to, events),
            Plan::Rest(unit, readiness) => self.rest(unit, readiness, events),
        }
        if may_break_an_army {
            self.end_if_broken(events);
        }
    }

    fn attack(&self, plan: &Plan) -> Option<Attack> {
        Some(match *plan {
            Plan::Activate(ref roll) => Attack::Activation(self.activation(roll.main, 0, roll.points)),
            Plan::Fire(unit, target, _) => Attack::Fire(self.fire_at(unit, target).ok()?),
            Plan::Charge(charge) => Attack::Assault(self.assault(charge, false)),
            Plan::Fight(charge, counter_charge) => Attack::Assault(self.assault(charge, counter_charge)),
            _ => return None,
        })
    }

    fn may_stand(&self, unit: PieceId, &at: &Cell) -> Result<(), Refusal> {
        let ground = self.grid().ground(at);
        rule::STEP.requires(ground.is_passable, || {
            say!("{at} is off the map, or impassable", "{at} est hors de la carte, ou infranchissable")
        })?;
        is_open(unit, &ground.terrain, ground.pace_from(ground, self.arm(unit)))
    }

    fn is_combatant(&self, unit: PieceId) -> bool {
        self.takes_part(unit)
    }

    fn sees(&self, unit: PieceId, other: PieceId) -> Option<bool> {
        Some(self.obstruction(*self.base(unit)?, *self.base(other)?).is_none())
    }

    /// A battery that is left out has lost nothing.
    fn losses(&self, unit: PieceId) -> Attrition {
        let lost = if self.takes_part(unit) { self.lost(unit) } else { 0 };
        Attrition { lost: lost.into(), strength: self.full_strength(unit).into() }
    }

    /// The elements lost in this battle, and some for each objective that the enemy holds.
    #[inline]
    fn attrition(&self, side: Side) -> Attrition {
        let strength = self.setup().elements[side];
        Attrition { lost: strength - self.elements[side] + self.objectives_toll(side), strength }
    }

    fn tolls(&self, side: Side, mut note: impl FnMut(Rule, Option<UnitId>, u32)) {
        for unit in self.units_of(side) {
            note(Self::DEFEAT, Some(unit.into()), (self.profile(unit).strength - self.strength(unit)).into());
        }
        note(rule::OBJECTIVE, None, self.objectives_toll(side));
    }

    fn points_left(&self) -> Option<u8> {
        (!self.is_over()).then_some(self.play.command_points[self.side])
    }
}

impl HexBattle {
    #[inline]
    fn rule_on_unit(&self, stride: Stride, action: &Action, log: &mut impl Log) -> Result<Plan, Refusal> {
        let unit = stride.unit;
        Ok(match *action {
            Action::Move { to } => self.route(stride, to, log)?,
            Action::Pivot { facing } => Plan::Pivot(unit, facing, self.pivot(stride, facing, log)?),
            Action::Cross => self.crossing(stride, log).map(|()| Plan::Cross(unit))?,
            Action::DigIn => self.digging(stride).map(|()| Plan::DigIn(unit))?,
            Action::Fire { target } => {
                self.has_time_to_attack(stride, log)?;
                self.own(!self.side, target)?;
                Plan::Fire(unit, target, self.fire_at(unit, target)?.prepare(self.settings(), log)?)
            }
            Action::Charge { target, ref supports } => {
                self.has_time_to_attack(stride, log)?;
                Plan::Charge(self.charge(unit, target, supports)?)
            }
            Action::Done => {
                let may_support = self.has_time_to_attack(stride, &mut NoLog).is_ok();
                Plan::Rest(unit, if may_support { Readiness::Ready } else { Readiness::Spent })
            }
            _ => return Err(out_of_sequence(self)),
        })
    }

    #[inline]
    pub(crate) fn digging(&self, Stride { unit, march, .. }: Stride) -> Result<(), Refusal> {
        switched_on(self.optional().improvised_defences, rule::DEFENCES)?;
        rule::DEFENCES.requires(march.spent == 0 && !self.piece(unit).defences, || {
            say!("{unit} has acted, or already has defences", "{unit} a agi, ou a déjà des défenses")
        })
    }

    #[inline]
    fn objectives_toll(&self, side: Side) -> u32 {
        let lost = self.play.objectives.iter().filter(|&&holder| holder == Some(!side)).count() as u32;
        lost * u32::from(self.settings().objective_value)
    }

    fn rest(&mut self, unit: PieceId, readiness: Readiness, events: &mut impl Rolling<Self>) {
        self.set_readiness(unit, readiness);
        self.next_unit(events);
    }
}
