//! The game on its map, from deployment to victory.

mod action;
mod appeal;
mod combat;
mod command;
mod event;
mod grid;
mod intent;
mod leaders;
mod map;
mod movement;
mod options;
mod plan;
mod scenario;
mod setup;
mod start;
mod state;
mod turn;
mod units;
mod view;
mod volleys;
mod warnings;

use alloc::collections::BTreeSet;
use alloc::sync::Arc;
use alloc::vec::Vec;

use mitraille_core::{
    Battle, Decision, Dice, Faults, Log, Names, NoLog, Pointed, RandomDice, Refusal, Rule, Scene, Shape,
    Side, Sink, Status, Step, Term, UnitId, UnitReport, Viewer, Vocabulary, say, term,
};

pub use action::Action;
pub use event::Event;
pub use grid::{Cell, Facing};
pub use map::{Bank, Map, Terrain};
pub use options::Attack;
pub use scenario::{Army, Leader, Scenario, Start, UnitEntry};
pub use setup::Profile;
pub use state::{Post, Readiness, State, Unit};
pub use view::View;

use crate::{Hex, Settings, rule};
use setup::Setup;
use start::Origin;
use state::{March, Stage};
use units::Board;

/// A battle on hexagons. Its methods are those of [`Battle`].
#[derive(Clone, Debug)]
pub struct HexBattle {
    setup: Arc<Setup>,
    state: State,
    board: Board,
}

impl Battle for HexBattle {
    type Ruleset = Hex;
    type Scenario = Scenario;
    type State = State;
    type Action = Action;
    type Plan = plan::Plan;
    type Event = Event;
    type View = View;
    type Attack = Attack;

    const VERSION: u32 = 1;
    const SEQUENCE: Rule = rule::SEQUENCE;

    fn start(scenario: &Scenario, settings: &Settings) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let setup = Setup::read(scenario, settings, &mut faults);
        let Some(setup) = faults.take(setup) else { return Err(faults) };
        let state = setup.first_state(&mut faults);
        Self::assemble(Arc::new(setup), state, Origin::Scenario, faults)
    }

    fn with_state(&self, state: State) -> Result<Self, Faults> {
        Self::assemble(self.setup.clone(), state, Origin::Save, Faults::default())
    }

    fn state(&self) -> &State {
        &self.state
    }

    fn settings(&self) -> &Settings {
        &self.setup.settings
    }

    fn names(&self) -> &Names {
        &self.setup.names
    }

    fn warnings(&self) -> Vec<Step> {
        self.setup.warnings()
    }

    #[inline]
    fn status(&self) -> Status {
        let side = match self.state.stage {
            Stage::Over(report) => return Status::Over(report),
            Stage::Deployment(side) | Stage::Leaders(side) | Stage::Token(side) | Stage::Ordering(side) => {
                side
            }
            Stage::Grouping(unit) | Stage::Acting(unit, _) | Stage::Breakthrough(unit) => {
                self.profile(unit).side
            }
            Stage::Reaction(charge) => self.profile(charge.defender).side,
            Stage::Advance(charge, _) => self.profile(charge.attacker).side,
        };
        Status::Deciding(Decision::new(side, self.state.turn, self.state.stage.term()))
    }

    fn units(&self) -> Vec<UnitReport> {
        let report = |id: UnitId| {
            let (unit, profile) = (self.unit(id), self.profile(id));
            let fate = if unit.is_on_map() {
                term!("standing", "on the field", "sur le terrain")
            } else {
                unit.readiness.term()
            };
            let lost =
                if unit.readiness == Readiness::Absent { 0 } else { profile.full_strength - unit.elements };
            UnitReport::new(
                self.setup.names.unit(id).unwrap_or_default(),
                profile.side,
                fate,
                profile.full_strength.into(),
                lost.into(),
            )
        };
        UnitId::all(self.state.units.len()).map(report).collect()
    }

    #[inline]
    fn options(&self, out: &mut Vec<Action>) {
        out.clear();
        self.list(out);
    }

    fn may_interrupt(action: &Action) -> bool {
        matches!(action, Action::MoveLeader { .. })
    }

    #[inline]
    fn plan(&self, side: Side, action: &Action, log: &mut impl Log) -> Result<Self::Plan, Refusal> {
        self.rule_on(side, action, log)
    }

    #[inline]
    fn carry_out(&mut self, plan: Self::Plan, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        self.execute(plan, dice, events);
    }

    fn preview(&self, action: &Action) -> Option<Attack> {
        self.plan(self.status().side()?, action, &mut NoLog).ok()?;
        self.attack(action)
    }

    /// For a unit that has yet to act in this turn, where it could go if it activated now.
    fn reach(&self, unit: UnitId) -> Vec<Shape> {
        let Some(side) =
            self.status().side().filter(|&side| self.setup.units_of(side).any(|own| own == unit))
        else {
            return Vec::new();
        };
        let from =
            |march| self.ways(unit, self.stride(unit, march)).into_keys().map(|stride| stride.at).collect();
        let hexes: BTreeSet<Cell> = match (self.state.stage, self.unit(unit).readiness) {
            (Stage::Acting(acting, march), _) if acting == unit => from(march),
            (_, Readiness::Untried | Readiness::Named | Readiness::Active) => from(March::default()),
            (_, Readiness::Undeployed) => self.deployment_hexes(side).collect(),
            _ => BTreeSet::new(),
        };
        hexes.into_iter().map(view::hexagon).collect()
    }

    fn intend(&self, unit: UnitId, at: Pointed) -> Vec<Action> {
        self.status().side().map_or(Vec::new(), |side| self.meanings(side, unit, at))
    }

    fn view(&self, _: Viewer) -> View {
        View(self.clone())
    }

    fn imagine(view: &View, _: &mut impl RandomDice) -> Self {
        view.0.clone()
    }

    fn scene(view: &View) -> Scene {
        view.scene()
    }

    fn appeal(&self, action: &Action) -> i32 {
        let side = self.status().side().filter(|&side| self.plan(side, action, &mut NoLog).is_ok());
        side.map_or(i32::MIN, |side| self.weigh(side, action))
    }
}

impl Stage {
    #[inline]
    fn term(self) -> Term {
        match self {
            Self::Deployment(_) => term!("deployment", "deploy a unit", "déployer une unité"),
            Self::Leaders(_) => term!("leaders", "open the turn", "ouvrir le tour"),
            Self::Token(_) => term!("token", "pick a unit to try", "choisir l'unité à essayer"),
            Self::Grouping(_) => term!("grouping", "roll to activate", "tenter l'activation"),
            Self::Ordering(_) => {
                term!("ordering", "pick the next unit to act", "choisir la prochaine unité à agir")
            }
            Self::Acting(..) => term!("acting", "move or attack", "se déplacer ou attaquer"),
            Self::Reaction(_) => term!("reaction", "counter-charge or stand", "contre-charger ou attendre"),
            Self::Advance(..) => {
                term!("advance", "take the position or stay", "prendre la position ou rester")
            }
            Self::Breakthrough(_) => {
                term!("breakthrough", "assault again or halt", "repartir à l'assaut ou s'arrêter")
            }
            Self::Over(_) => term!("over", "the battle is over", "la bataille est terminée"),
        }
    }
}

/// Refuses under `rule` what only an optional rule allows.
#[inline]
fn switched_on(is_on: bool, rule: Rule) -> Result<(), Refusal> {
    rule.requires(is_on, || {
        say!("this optional rule is switched off", "cette règle optionnelle est désactivée")
    })
}
