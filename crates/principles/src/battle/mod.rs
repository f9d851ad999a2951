//! The battle on its table. Positions give the same situations that files do.

mod action;
mod appeal;
mod arrival;
mod charge;
mod combat;
mod command;
mod event;
mod hiding;
mod intent;
mod movement;
mod options;
mod orders;
mod plan;
mod scenario;
mod setup;
mod start;
mod state;
mod turn;
mod units;
mod view;
mod volleys;
mod way;

use alloc::sync::Arc;
use alloc::vec::Vec;

use mitraille_core::{
    Battle, Decision, Dice, Faults, Log, Names, NoLog, Pointed, RandomDice, Refusal, Rule, Scene, Shape,
    Side, Sink, Status, Step, UnitId, UnitReport, Viewer, Vocabulary,
};
use mitraille_table::cm::{Disc, Layout};

pub use action::{Action, Reaction};
pub use event::Event;
pub use options::Attack;
pub use scenario::{Scenario, Start, TableRules, Terrain};
pub use setup::Profile;
pub use state::{Activation, Base, DivisionState, Flag, Post, Presence, Stage, State, Unit};
pub use view::View;

use crate::{Condition, Principles, Settings, rule};
use plan::{Deed, Plan};
use setup::Setup;

/// A Napoleonic battle of written orders. Its methods are those of [`Battle`].
#[derive(Clone, Debug)]
pub struct PrinciplesBattle {
    setup: Arc<Setup>,
    state: State,
    layout: Layout,
}

impl PrinciplesBattle {
    /// What `action` would do, if the side that must decide may take it.
    fn deed(&self, action: &Action) -> Option<Deed> {
        self.status().side()?;
        self.rule_on(action, &mut NoLog).ok().map(|plan| plan.0)
    }
}

impl Battle for PrinciplesBattle {
    type Ruleset = Principles;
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
        let State { side, turn, stage, report, .. } = self.state;
        report.map_or_else(|| Status::Deciding(Decision::new(side, turn, stage.term())), Status::Over)
    }

    fn units(&self) -> Vec<UnitReport> {
        let report = |id: UnitId| {
            let (presence, profile) = (self.presence(id), self.profile(id));
            let state = if self.is(id, Flag::Shaken) { Condition::Shaken } else { Condition::InOrder };
            let fate = if presence == Presence::OnTable { state.term() } else { presence.term() };
            UnitReport::new(
                self.setup.names.unit(id).unwrap_or_default(),
                profile.side,
                fate,
                profile.strength.into(),
                self.lost(id).into(),
            )
        };
        UnitId::all(self.state.units.len()).map(report).collect()
    }

    fn options(&self, out: &mut Vec<Action>) {
        out.clear();
        self.list(out);
    }

    /// Meeting nothing hidden, or a flank that is not protected, tells a player something too.
    fn may_reveal(&self, side: Side, action: &Action) -> bool {
        let may_be_hidden = |unit| {
            self.presence(unit) == Presence::Concealed && self.setup.may_hide(!side, self.profile(unit).troop)
        };
        match action {
            Action::Move { .. } | Action::Detach { .. } | Action::Place { .. } => {
                self.setup.units(!side).any(may_be_hidden)
            }
            _ => matches!(action, Action::Charge { .. } | Action::Done),
        }
    }

    fn plan(&self, _: Side, action: &Action, log: &mut impl Log) -> Result<Plan, Refusal> {
        self.rule_on(action, log)
    }

    fn carry_out(&mut self, plan: Plan, dice: &mut impl Dice, events: &mut impl Sink<Event>) {
        self.execute(plan, dice, events);
    }

    fn preview(&self, action: &Action) -> Option<Attack> {
        self.attack(&self.deed(action)?)
    }

    /// The circle of a piece's move, and the lane straight ahead of it; or on the plan, where bases may start.
    fn reach(&self, piece: UnitId) -> Vec<Shape> {
        let mut own = self.setup.pieces(self.state.side).chain(self.setup.divisions(self.state.side));
        if self.state.stage == Stage::Plan && own.any(|own| own == piece) {
            return [self.planning_zone()].into();
        }
        let is_moving = self.state.stage == Stage::Initiative && self.state.report.is_none();
        let Some(base) = self.mobile(piece).ok().filter(|_| is_moving) else { return Vec::new() };
        let rate = self.rate(piece);
        let room = self
            .layout
            .sweep(base, base.front().facing.step(rate), |other| other != piece)
            .map_or(rate, |(room, _)| room);
        [Disc::new(base.front().at, rate).shape(), base.stretched(room).shape()].into()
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
