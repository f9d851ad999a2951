//! The battle on its table. Positions give the same situations that files do.

mod action;
mod appeal;
mod arrival;
mod charge;
mod combat;
mod command;
mod duty;
mod event;
mod intent;
mod morale;
mod movement;
mod obedience;
mod options;
mod plan;
mod scenario;
mod setup;
mod sight;
mod start;
mod state;
mod turn;
mod units;
mod view;
mod volleys;
mod walk;

use alloc::sync::Arc;
use alloc::vec::Vec;

use mitraille_core::{
    Battle, Decision, Dice, Faults, Log, Names, NoLog, Pointed, RandomDice, Refusal, Rule, Scene, Shape,
    Side, Sink, Status, Step, UnitId, UnitReport, Viewer, Vocabulary,
};
use mitraille_table::ud::{Disc, Layout};

pub use action::{Action, Harm, Part};
pub use event::Event;
pub use options::Attack;
pub use scenario::{Scenario, Start, TableRules, Terrain};
pub use setup::Profile;
pub use state::{Activation, DivisionState, Flag, Presence, Route, Stage, State, Unit};
pub use view::View;

use crate::{Condition, Empire, Settings, rule};
use plan::{Deed, Plan};
use setup::Setup;

/// A Napoleonic battle of divisions under orders. Its methods are those of [`Battle`].
#[derive(Clone, Debug)]
pub struct EmpireBattle {
    setup: Arc<Setup>,
    state: State,
    layout: Layout,
}

impl EmpireBattle {
    /// What `action` would do, if the side that must decide may take it.
    fn deed(&self, action: &Action) -> Option<Deed> {
        self.rule_on(self.status().side()?, action, &mut NoLog).ok()
    }
}

impl Battle for EmpireBattle {
    type Ruleset = Empire;
    type Scenario = Scenario;
    type State = State;
    type Action = Action;
    type Plan = Plan;
    type Event = Event;
    type View = View;
    type Attack = Attack;

    const VERSION: u32 = 1;
    const SEQUENCE: Rule = rule::TURN_SEQUENCE;

    fn start(scenario: &Scenario, settings: &Settings) -> Result<Self, Faults> {
        Self::set_up(scenario, settings)
    }

    fn with_state(&self, state: State) -> Result<Self, Faults> {
        self.resume(state)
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
        self.setup.warnings.clone()
    }

    fn status(&self) -> Status {
        self.state.report.map_or_else(
            || Status::Deciding(Decision::new(self.decider(), self.state.turn, self.stage())),
            Status::Over,
        )
    }

    fn units(&self) -> Vec<UnitReport> {
        let report = |id: UnitId| {
            let (presence, profile) = (self.unit(id).presence, self.profile(id));
            let fate = if presence == Presence::OnTable {
                Condition::of(self.is(id, Flag::Disordered)).term()
            } else {
                presence.term()
            };
            let name = self.setup.names.unit(id).unwrap_or_default();
            UnitReport::new(name, profile.side, fate, profile.cohesion.into(), self.cohesion_lost(id).into())
        };
        UnitId::all(self.state.units.len()).map(report).collect()
    }

    fn options(&self, out: &mut Vec<Action>) {
        out.clear();
        self.list(out);
    }

    /// It never succeeds out of turn, but is then refused under its own rule.
    fn may_interrupt(action: &Action) -> bool {
        matches!(action, Action::Order { .. })
    }

    fn plan(&self, side: Side, action: &Action, log: &mut impl Log) -> Result<Plan, Refusal> {
        self.rule_on(side, action, log).map(Plan)
    }

    fn carry_out(&mut self, Plan(deed): Plan, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        self.execute(deed, dice, events);
    }

    fn preview(&self, action: &Action) -> Option<Attack> {
        self.attack(&self.deed(action)?)
    }

    /// The circle of a unit's move, and the lane that it can advance along.
    fn reach(&self, unit: UnitId) -> Vec<Shape> {
        let is_moving = self.state.stage == Stage::Moves && self.status().side() == Some(self.state.side);
        let Some(body) = self.group(&[unit]).and_then(|body| self.mobile(body)).ok().filter(|_| is_moving)
        else {
            return Vec::new();
        };
        let (base, walk) = (body.bases()[0].1, self.set_out(body, false, &mut NoLog));
        [
            Disc::new(base.front().at, walk.left / self.toil()).shape(),
            base.stretched(self.room_ahead(&walk)).shape(),
        ]
        .into()
    }

    fn intend(&self, unit: UnitId, at: Pointed) -> Vec<Action> {
        if self.state.report.is_none() { self.meanings(unit, at) } else { Vec::new() }
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer)
    }

    fn imagine(view: &View, dice: &mut impl RandomDice) -> Self {
        view.imagine(dice)
    }

    fn scene(view: &View) -> Scene {
        view.scene()
    }

    fn appeal(&self, action: &Action) -> i32 {
        self.deed(action).map_or(i32::MIN, |deed| self.weigh(&deed))
    }
}
