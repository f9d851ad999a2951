//! Which action belongs in which stage, and what each then does.

use mitraille_core::{Dice, Log, NoLog, Refusal, Side, Sink, UnitId, say};

use super::command::Attempt;
use super::movement::Path;
use super::state::{Charge, March, Stage};
use super::{Action, Bank, Cell, Event, Facing, HexBattle, Post, Readiness, switched_on};
use crate::{CheckedFire, rule};

/// A legal action, ready to be carried out.
#[derive(Debug)]
pub struct Plan(Side, Deed);

#[derive(Debug)]
enum Deed {
    Deploy(UnitId, Cell, Facing),
    Declare(Option<Post>),
    MoveLeader(Post),
    Name(UnitId, Stage),
    Activate(Attempt),
    Act(UnitId),
    Move(UnitId, Path, March),
    Pivot(UnitId, Facing, March),
    Cross(UnitId),
    DigIn(UnitId),
    Fire(UnitId, UnitId, CheckedFire),
    Charge(Charge),
    Fight(Charge, bool),
    Advance(Charge, (Cell, Bank)),
    Rest(UnitId, Readiness),
}

impl HexBattle {
    #[inline]
    pub(super) fn rule_on(&self, side: Side, action: &Action, log: &mut impl Log) -> Result<Plan, Refusal> {
        let deed = match (self.state.stage, action) {
            (_, &Action::MoveLeader { to }) => Deed::MoveLeader(self.leader_move(side, to)?),
            (Stage::Deployment(_), &Action::Deploy { unit, at, facing }) => {
                self.deployment(side, unit, at, log).map(|()| Deed::Deploy(unit, at, facing))?
            }
            (Stage::Leaders(_), &Action::Attach { unit }) => {
                Deed::Declare(Some(self.declaration(side, Some(unit), log)?))
            }
            (Stage::Leaders(_), Action::Detach) => Deed::Declare(Some(self.declaration(side, None, log)?)),
            (Stage::Leaders(_), Action::Done) if self.leader_hex(side).is_none() => Deed::Declare(None),
            (Stage::Token(_), &Action::Select { unit }) => {
                Deed::Name(self.untried(side, unit)?, Stage::Grouping(unit))
            }
            (stage @ Stage::Grouping(main), &Action::Join { unit }) => {
                self.joining(main, unit).map(|()| Deed::Name(unit, stage))?
            }
            (Stage::Grouping(main), &Action::Activate { command_points, tactical_bonus }) => {
                Deed::Activate(self.attempt(main, command_points, tactical_bonus, log)?)
            }
            (Stage::Ordering(_), &Action::Select { unit }) => {
                rule::GROUP_RESULT.requires(
                    self.unit(self.own(side, unit)?).readiness == Readiness::Active,
                    || {
                        say!(
                            "{unit} is not one of those still to act",
                            "{unit} n'est pas de celles qui doivent encore agir",
                            unit
                        )
                    },
                )?;
                Deed::Act(unit)
            }
            (Stage::Acting(unit, march), _) => self.rule_on_unit(unit, march, action, log)?,
            (Stage::Reaction(charge), Action::CounterCharge) => Deed::Fight(charge, true),
            (Stage::Reaction(charge), Action::Done) => Deed::Fight(charge, false),
            (Stage::Advance(charge, to), Action::Advance) => {
                Deed::Advance(charge, (to, self.advance(charge.attacker, to)?))
            }
            (Stage::Breakthrough(unit), Action::Assault { target, supports }) => {
                Deed::Charge(self.charge(unit, self.own(!side, *target)?, supports)?)
            }
            (Stage::Advance(Charge { attacker: unit, .. }, _) | Stage::Breakthrough(unit), Action::Done) => {
                Deed::Rest(unit, Readiness::Spent)
            }
            (_, Action::Pivot { .. }) => {
                return Err(rule::TURNING.refuses(say!(
                    "only an activated unit turns, as it moves",
                    "seule une unité activée pivote, pendant son mouvement"
                )));
            }
            _ => return Err(self.out_of_sequence()),
        };
        Ok(Plan(side, deed))
    }

    #[inline]
    fn rule_on_unit(
        &self,
        unit: UnitId,
        march: March,
        action: &Action,
        log: &mut impl Log,
    ) -> Result<Deed, Refusal> {
        let enemy = |target| self.own(!self.profile(unit).side, target);
        Ok(match *action {
            Action::Move { to } => {
                self.route(unit, march, to, log).map(|(path, march)| Deed::Move(unit, path, march))?
            }
            Action::Pivot { facing } => Deed::Pivot(unit, facing, self.pivot(unit, march, facing, log)?),
            Action::Cross => self.crossing(unit, march, log).map(|()| Deed::Cross(unit))?,
            Action::DigIn => self.digging(unit, march).map(|()| Deed::DigIn(unit))?,
            Action::Fire { target } => {
                self.has_time_to_attack(unit, march, log)?;
                Deed::Fire(
                    unit,
                    target,
                    self.fire_at(unit, enemy(target)?)?.prepare(&self.setup.settings, log)?,
                )
            }
            Action::Assault { target, ref supports } => {
                self.has_time_to_attack(unit, march, log)?;
                Deed::Charge(self.charge(unit, enemy(target)?, supports)?)
            }
            Action::Done if self.has_time_to_attack(unit, march, &mut NoLog).is_ok() => {
                Deed::Rest(unit, Readiness::Ready)
            }
            Action::Done => Deed::Rest(unit, Readiness::Spent),
            _ => return Err(self.out_of_sequence()),
        })
    }

    #[inline]
    pub(super) fn digging(&self, unit: UnitId, march: March) -> Result<(), Refusal> {
        switched_on(self.setup.optional().improvised_defences, rule::DEFENCES)?;
        rule::DEFENCES.requires(march.spent == 0 && !self.unit(unit).defences, || {
            say!("{unit} has acted, or already has defences", "{unit} a agi, ou a déjà des défenses", unit)
        })
    }

    /// `unit`, if it is one of this side's and on the map.
    #[inline]
    pub(super) fn own(&self, side: Side, unit: UnitId) -> Result<UnitId, Refusal> {
        let is_there = self
            .state
            .units
            .get(unit.index())
            .is_some_and(|stance| stance.is_on_map() && self.profile(unit).side == side);
        rule::SEQUENCE.requires(is_there, || {
            say!(
                "{unit} is not on the map for {side}",
                "{unit} n'est pas sur la carte pour {side}",
                unit,
                side
            )
        })?;
        Ok(unit)
    }

    fn out_of_sequence(&self) -> Refusal {
        let stage = self.state.stage.term();
        rule::SEQUENCE.refuses(say!(
            "that does not answer the question: {stage}",
            "cela ne répond pas à la question : {stage}",
            stage
        ))
    }

    #[inline]
    pub(super) fn execute(
        &mut self,
        Plan(side, deed): Plan,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        // Only these can lose an element or an objective without a token being drawn next.
        let may_break_an_army =
            matches!(deed, Deed::Fire(..) | Deed::Charge(_) | Deed::Fight(..) | Deed::Advance(..));
        match deed {
            Deed::Deploy(unit, at, facing) => {
                self.deploy(unit, at, facing, events);
                self.next_deployment(side, dice, events);
            }
            Deed::Declare(post) => {
                if let Some(post) = post {
                    self.post_leader(
                        side,
                        post,
                        if matches!(post, Post::Attached(_)) { rule::JOINING } else { rule::DETACHED },
                        events,
                    );
                }
                self.next_declaration(&Side::BOTH[side.index() + 1..], dice, events);
            }
            Deed::MoveLeader(post) => self.post_leader(side, post, rule::DETACHED, events),
            Deed::Name(unit, stage) => {
                (self.unit_mut(unit).readiness, self.state.stage) = (Readiness::Named, stage);
            }
            Deed::Activate(attempt) => self.activate(attempt, dice, events),
            Deed::Act(unit) => self.state.stage = Stage::Acting(unit, March::default()),
            Deed::Move(unit, path, march) => {
                events
                    .announce(self.move_rule(unit), || Event::Moved { unit, path: self.track(unit, &path) });
                self.walk(unit, &path, events);
                self.state.stage = Stage::Acting(unit, march);
                if path.iter().any(|(hex, _)| self.setup.scenario.objectives.contains(hex)) {
                    self.end_if_broken(events);
                }
            }
            Deed::Pivot(unit, facing, march) => {
                self.turn(unit, facing, rule::TWELVE_FACINGS, events);
                self.state.stage = Stage::Acting(unit, march);
            }
            Deed::Cross(unit) => {
                let stance = self.unit_mut(unit);
                (stance.crossing, stance.defences) = (true, false);
                events.announce(rule::RIVER, || Event::Crossing { unit });
                self.rest(unit, Readiness::Spent, dice, events);
            }
            Deed::DigIn(unit) => {
                self.unit_mut(unit).defences = true;
                events.announce(rule::DEFENCES, || Event::DugIn { unit });
                self.rest(unit, Readiness::Spent, dice, events);
            }
            Deed::Fire(unit, target, fire) => {
                self.fire(unit, target, fire, dice, events);
                self.next_unit(side, dice, events);
            }
            Deed::Charge(charge) => self.declare(charge, dice, events),
            Deed::Fight(charge, counter_charge) => self.fight(charge, counter_charge, dice, events),
            Deed::Advance(charge, step) => self.take_position(charge, step, dice, events),
            Deed::Rest(unit, readiness) => self.rest(unit, readiness, dice, events),
        }
        if may_break_an_army {
            self.end_if_broken(events);
        }
    }

    fn rest(
        &mut self,
        unit: UnitId,
        readiness: Readiness,
        dice: &mut impl Dice,
        events: &mut impl Sink<Event>,
    ) {
        self.unit_mut(unit).readiness = readiness;
        self.next_unit(self.profile(unit).side, dice, events);
    }
}
