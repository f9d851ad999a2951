//! The battle on its table. Positions give the same situations that files do.

mod action;
mod appeal;
mod arrival;
mod charge;
mod combat;
mod command;
mod event;
mod intent;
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

use alloc::sync::Arc;
use alloc::vec::Vec;

use mitraille_core::{
    Battle, Decision, Dice, Faults, Log, Names, NoLog, Pointed, RandomDice, Refusal, Rule, Scene, Shape,
    Side, Sink, Status, Step, UnitId, UnitReport, Viewer, Vocabulary, term,
};
use mitraille_table::ud::{Disc, Layout, Length, Point};

pub use action::Action;
pub use event::Event;
pub use options::Attack;
pub use scenario::{Scenario, Start, TableRules, Terrain};
pub use setup::Profile;
pub use state::{Activation, CorpsState, Presence, Stage, State, Unit, Work};
pub use view::View;

use crate::{Melee, Settings, Shooting, ThirtyYears, rule};
use setup::Setup;

/// A battle of the Thirty Years' War. Most of its methods are those of [`Battle`].
#[derive(Clone, Debug)]
pub struct ThirtyYearsBattle {
    setup: Arc<Setup>,
    state: State,
    layout: Layout,
}

impl ThirtyYearsBattle {
    /// The melee that `unit` rolls in, as things stand, whatever the stage.
    pub fn melee(&self, unit: UnitId) -> Result<Melee, Refusal> {
        self.engagement(unit).map(|(melee, _)| melee)
    }

    /// The shot of `unit` at `target`, with its supports, as things stand, whatever the stage.
    pub fn shot(&self, unit: UnitId, target: UnitId) -> Result<Shooting, Refusal> {
        self.volley(unit, target).map(|volley| volley.shooting)
    }

    /// Whether `units` are one group, as things stand.
    pub fn check_group(&self, units: &[UnitId]) -> Result<(), Refusal> {
        let first = units.first().and_then(|unit| self.setup.profiles.get(unit.index()));
        self.is_legal_group(&self.body_of(first.map_or(Side::First, |profile| profile.side), units)?)
    }
}

impl Battle for ThirtyYearsBattle {
    type Ruleset = ThirtyYears;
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

    fn warnings(&self) -> Vec<Step> {
        self.setup.warnings.clone()
    }

    fn status(&self) -> Status {
        let stage = if self.state.evaders.is_empty() {
            self.state.stage.term()
        } else {
            term!("evasion", "evade or stand", "esquiver ou faire face")
        };
        self.state.report.map_or_else(
            || Status::Deciding(Decision::new(self.decider(), self.state.turn, stage)),
            Status::Over,
        )
    }

    fn units(&self) -> Vec<UnitReport> {
        let report = |id: UnitId| {
            let (unit, profile) = (self.unit(id), self.profile(id));
            let fate = if unit.presence == Presence::OnTable {
                self.cohesion(id).condition.term()
            } else {
                unit.presence.term()
            };
            UnitReport::new(
                self.setup.names.unit(id).unwrap_or_default(),
                profile.side,
                fate,
                profile.troop.cohesion().into(),
                unit.cohesion_lost.into(),
            )
        };
        UnitId::all(self.state.units.len()).map(report).collect()
    }

    fn options(&self, out: &mut Vec<Action>) {
        out.clear();
        self.list(out);
    }

    /// Meeting no ambush tells a player something too.
    fn may_reveal(&self, _: Side, _: &Action) -> bool {
        self.state.units.iter().any(|unit| unit.presence == Presence::Hidden)
    }

    fn plan(&self, _: Side, action: &Action, log: &mut impl Log) -> Result<Self::Plan, Refusal> {
        self.rule_on(action, log)
    }

    fn carry_out(&mut self, plan: Self::Plan, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        self.execute(plan, dice, events);
    }

    fn preview(&self, action: &Action) -> Option<Attack> {
        self.plan(self.status().side()?, action, &mut NoLog).ok()?;
        self.attack(action)
    }

    /// The zone that a unit may be placed in; or the circle of its allowance, and the lane that it can advance along.
    fn reach(&self, unit: UnitId) -> Vec<Shape> {
        if self.status().side() != Some(self.state.side)
            || !self.setup.units_of[self.state.side].contains(&unit.0)
        {
            return Vec::new();
        }
        if self.may_be_placed(unit) {
            let [from, to] = self.zone(unit);
            return [Shape::Polygon {
                points: [from, Point::new(to.x, from.y), to, Point::new(from.x, to.y)]
                    .map(Point::spot)
                    .into(),
            }]
            .into();
        }
        let Ok(body) = self.group(&[unit]) else { return Vec::new() };
        let base = body.bases()[0].1;
        [
            Disc::new(base.front().at, self.allowance(&body, Length::ZERO).0).shape(),
            base.stretched(self.room_ahead(&body, Length::ZERO)).shape(),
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
        if self.state.report.is_none() && self.rule_on(action, &mut NoLog).is_ok() {
            self.weigh(action)
        } else {
            i32::MIN
        }
    }
}
