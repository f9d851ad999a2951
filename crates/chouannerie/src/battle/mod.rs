//! The skirmish on its table, figure by figure, with the secrets that would need an umpire.

mod action;
mod ambush;
mod appeal;
mod combat;
mod event;
mod formation;
mod hiding;
mod intent;
mod morale;
mod movement;
mod options;
mod plan;
mod scenario;
mod setup;
mod start;
mod state;
mod terrain;
mod turn;
mod units;
mod view;
mod volleys;

use alloc::sync::Arc;
use alloc::vec::Vec;

use mitraille_core::{
    Battle, Decision, Dice, Faults, Log, Names, NoLog, Pointed, RandomDice, Refusal, Rule, Scene, Shape,
    Side, Sink, Status, UnitId, UnitReport, Viewer, Vocabulary,
};
use mitraille_table::cm::Disc;

pub use action::{Action, Pivot};
pub use event::{Event, Stride};
pub use options::Attack;
pub use scenario::{Army, Cause, FigureEntry, GroupEntry, Role, Scenario, Start};
pub use setup::Profile;
pub use state::{Concealment, Figure, GroupState, Guise, Marker, Presence, Stage, State};
pub use terrain::{TableRules, Terrain};
pub use view::View;

use crate::{Chouannerie, Settings, rule};
use setup::Setup;

/// A skirmish. Its methods are those of [`Battle`].
#[derive(Clone, Debug)]
pub struct ChouannerieBattle {
    setup: Arc<Setup>,
    state: State,
}

impl Battle for ChouannerieBattle {
    type Ruleset = Chouannerie;
    type Scenario = Scenario;
    type State = State;
    type Action = Action;
    type Plan = plan::Plan;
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

    fn status(&self) -> Status {
        let State { side, turn, stage, report, .. } = self.state;
        report.map_or(Status::Deciding(Decision::new(side, turn, stage.term())), Status::Over)
    }

    fn units(&self) -> Vec<UnitReport> {
        let report = |id: UnitId| {
            let figure = self.figure(id);
            let fate = if figure.is_on_table() { figure.condition.term() } else { figure.presence.term() };
            let name = self.setup.names.unit(id).unwrap_or_default();
            UnitReport::new(
                name,
                self.profile(id).side,
                fate,
                1,
                (figure.presence == Presence::OutOfAction).into(),
            )
        };
        UnitId::all(self.state.figures.len()).map(report).collect()
    }

    fn options(&self, out: &mut Vec<Action>) {
        out.clear();
        self.list(out);
    }

    /// Finding nothing tells a player something too.
    fn may_reveal(&self, _: Side, _: &Action) -> bool {
        self.state.groups.iter().any(|group| group.concealment.is_some())
    }

    fn plan(&self, side: Side, action: &Action, log: &mut impl Log) -> Result<Self::Plan, Refusal> {
        self.rule_on(side, action, log)
    }

    fn carry_out(&mut self, plan: Self::Plan, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        self.execute(plan, dice, events);
    }

    fn preview(&self, action: &Action) -> Option<Attack> {
        self.plan(self.status().side()?, action, &mut NoLog).ok()?;
        self.attack(action)
    }

    /// For a figure, a group or a group's markers: how far each could go over good ground, or where it may deploy.
    fn reach(&self, unit: UnitId) -> Vec<Shape> {
        if self.state.stage == Stage::Deployment {
            return self.deployment_zone(unit).into_iter().collect();
        }
        let Some(side) = self
            .status()
            .side()
            .filter(|_| self.state.stage == Stage::Movement || self.state.ambusher.is_some())
        else {
            return Vec::new();
        };
        let figures = self.setup.figures_of(side).filter(|&figure| {
            let group = self.profile(figure).group;
            (figure == unit || group == unit) && self.may_act(group) && self.is_free_to_move(figure)
        });
        let figures = figures.flat_map(|figure| self.range_of(figure));
        let markers = self
            .concealed(side)
            .filter(|&(group, concealment)| {
                group == unit && self.may_act(group) && concealment.guise != Guise::Hidden
            })
            .flat_map(|(_, concealment)| concealment.shown());
        let markers = markers
            .filter(|(_, marker)| !marker.moved)
            .map(|(_, marker)| (marker.at, self.own_pace(self.slowest(unit))));
        figures.chain(markers.map(|(at, radius)| Disc::new(at, radius).shape())).collect()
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
        let is_legal = self.status().side().is_some_and(|side| self.plan(side, action, &mut NoLog).is_ok());
        if is_legal { self.weigh(action) } else { i32::MIN }
    }
}
