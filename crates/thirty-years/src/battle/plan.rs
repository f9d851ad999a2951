//! Which action belongs in which stage, and what each then does.

use alloc::vec::Vec;

use mitraille_core::{Dice, Log, NoLog, Refusal, Sink, UnitId, Vocabulary, say};
use mitraille_table::ud::{Body, Pose};

use super::charge::Charge;
use super::movement::March;
use super::volleys::Volley;
use super::{Action, Event, Presence, Stage, ThirtyYearsBattle};
use crate::{CheckedMelee, CheckedShooting, rule};

/// A legal action, ready to be carried out.
#[derive(Debug)]
pub struct Plan(Deed);

#[derive(Debug)]
enum Deed {
    Deploy(Body, bool),
    Activate(UnitId),
    March(March),
    Charge(Charge),
    Rally(UnitId, u8, u8),
    Transfer(UnitId),
    Reveal(UnitId),
    Hold(Vec<UnitId>, u8),
    Evade(Option<Body>),
    Shoot(Volley, CheckedShooting),
    Fight([UnitId; 2], CheckedMelee),
    Pursue(UnitId, Option<Body>),
    Done,
}

impl ThirtyYearsBattle {
    pub(super) fn rule_on(&self, action: &Action, log: &mut impl Log) -> Result<Plan, Refusal> {
        use Stage::{Command, Deployment, Melee, Orders, Pursuit, Shooting};
        if let Some(&pair) = self.state.evaders.first() {
            return match *action {
                Action::Evade { unit } if unit == pair[0] => Ok(Plan(Deed::Evade(Some(self.evading(pair)?)))),
                Action::Stand { unit } if unit == pair[0] => Ok(Plan(Deed::Evade(None))),
                _ => Err(rule::EVADING.refuses(say!(
                    "{unit} must first evade or stand",
                    "{unit} doit d'abord esquiver ou faire face",
                    unit = pair[0]
                ))),
            };
        }
        if !matches!(action, Action::Deploy { .. }) {
            self.has_placed_all()?;
        }
        Ok(Plan(match (self.state.stage, action) {
            (Deployment | Orders, &Action::Deploy { ref units, at, facing, files, hidden }) => {
                Deed::Deploy(self.deploying(units, Pose::new(at, facing), files, hidden)?, hidden)
            }
            (Command, &Action::Activate { corps }) if self.idle_corps().any(|idle| idle == corps) => {
                Deed::Activate(corps)
            }
            (Orders, Action::Move { units, parts }) => {
                Deed::March(self.marching(self.group(units)?, parts, log)?)
            }
            (Orders, &Action::Extend { ref units, bases, left }) => {
                Deed::March(self.reforming(self.group(units)?, bases, left, log)?)
            }
            (Orders, &Action::Charge { ref units, wheel }) => {
                Deed::Charge(self.charging(self.group(units)?, wheel, log)?)
            }
            (Orders, &Action::Rally { unit }) => {
                self.rallying(unit, log).map(|(needed, cost)| Deed::Rally(unit, needed, cost))?
            }
            (Orders, &Action::Transfer { unit }) => self.transferring(unit).map(|()| Deed::Transfer(unit))?,
            (Orders, &Action::Reveal { unit }) => {
                let is_hidden = self.members(self.acting().corps).any(|own| own == unit)
                    && self.unit(unit).presence == Presence::Hidden;
                rule::AMBUSH.requires(is_hidden, || {
                    say!(
                        "{unit} is not an ambush of this corps",
                        "{unit} n'est pas une embuscade de ce corps",
                        unit
                    )
                })?;
                Deed::Reveal(unit)
            }
            (Orders, Action::Hold { units }) => Deed::Hold(units.clone(), self.holding(units, log)?),
            (Shooting, &Action::Shoot { unit, target }) => {
                let volley = self.own(self.state.side, unit).and_then(|_| self.volley(unit, target))?;
                let shot = self.prepare_volley(&volley, log)?;
                Deed::Shoot(volley, shot)
            }
            (Melee, &Action::Fight { unit }) => self
                .engagement(unit)
                .map(|(melee, pair)| Deed::Fight(pair, self.prepare_melee(&melee, log)))?,
            (Pursuit, &Action::Pursue { unit }) if self.next_unit() == Some(unit) => {
                Deed::Pursue(unit, self.pursuing(unit))
            }
            (Pursuit, &Action::Stand { unit }) if self.next_unit() == Some(unit) => {
                rule::PURSUIT.requires(!self.profile(unit).is_impetuous(), || {
                    say!(
                        "{unit} is impetuous, and must pursue",
                        "{unit} est impétueux, et doit poursuivre",
                        unit
                    )
                })?;
                Deed::Pursue(unit, None)
            }
            (_, Action::Done) => self.may_end_stage().map(|()| Deed::Done)?,
            _ => return Err(self.out_of_sequence()),
        }))
    }

    fn out_of_sequence(&self) -> Refusal {
        let stage = self.state.stage.term();
        rule::TURN_SEQUENCE.refuses(say!(
            "that is not what this stage asks for: {stage}",
            "ce n'est pas ce que cette étape demande : {stage}",
            stage
        ))
    }

    fn may_end_stage(&self) -> Result<(), Refusal> {
        match self.state.stage {
            Stage::Orders => self.uncontrolled().map_or(Ok(()), |unit| {
                Err(rule::UNCONTROLLED.refuses(say!(
                    "{unit} must charge, or be restrained",
                    "{unit} doit charger, ou être retenu",
                    unit
                )))
            }),
            Stage::Command if self.idle_corps().next().is_some() => Err(self.out_of_sequence()),
            Stage::Melee | Stage::Pursuit if self.next_unit().is_some() => Err(self.out_of_sequence()),
            _ => Ok(()),
        }
    }

    /// What it costs to give `units` no order: a point if one of them would otherwise charge.
    fn holding(&self, units: &[UnitId], log: &mut impl Log) -> Result<u8, Refusal> {
        let is_waiting = |&unit: &UnitId| {
            self.state
                .units
                .get(unit.index())
                .is_some_and(|state| !state.done && self.profile(unit).corps == self.acting().corps)
        };
        rule::TURN_SEQUENCE.requires(!units.is_empty() && units.iter().all(is_waiting), || {
            say!(
                "only units that await orders can hold",
                "seules des unités qui attendent un ordre peuvent rester sur place"
            )
        })?;
        let is_eager = |&unit: &UnitId| {
            self.profile(unit).is_impetuous()
                && self.group(&[unit]).and_then(|body| self.charging(body, 0, &mut NoLog)).is_ok()
        };
        if units.iter().any(is_eager) {
            self.price(&self.group(units)?, rule::UNCONTROLLED, None, log)
        } else {
            Ok(0)
        }
    }

    pub(super) fn execute(&mut self, Plan(deed): Plan, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        match deed {
            Deed::Deploy(body, hidden) => self.deploy(&body, hidden, events),
            Deed::Activate(corps) => self.activate(corps, dice, events),
            Deed::March(march) => self.march(march, events),
            Deed::Charge(charge) => self.charge(charge, events),
            Deed::Rally(unit, needed, cost) => {
                self.pay(cost);
                self.rally(unit, needed, dice, events);
            }
            Deed::Transfer(unit) => {
                let corps = self.acting().corps;
                self.state.corps[self.setup.slot(corps)].general_moved = true;
                self.post_general(corps, Some(unit), rule::GENERAL_POST, events);
            }
            Deed::Reveal(unit) => self.reveal(unit, events),
            Deed::Hold(units, cost) => {
                self.pay(cost);
                units.into_iter().for_each(|unit| self.unit_mut(unit).done = true);
            }
            Deed::Evade(flight) => {
                self.state.evaders.remove(0);
                flight.inspect(|body| self.place(body, rule::EVADING, events));
            }
            Deed::Shoot(volley, shot) => self.shoot(volley, shot, dice, events),
            Deed::Fight(pair, melee) => self.fight(pair, melee, dice, events),
            Deed::Pursue(unit, advance) => {
                self.unit_mut(unit).victor = false;
                advance.inspect(|body| self.place(body, rule::PURSUIT, events));
                // A pursuit that runs squarely into a fresh enemy counts as a charge.
                self.unit_mut(unit).charged = self.opponent(unit).is_some();
            }
            Deed::Done => self.end_stage(events),
        }
        self.go_on(events);
    }
}
