//! Battles: a turn sequence of small decisions, with refusals, secrets, saves and bots.

mod attrition;
mod bot;
mod event;
mod game;
mod mismatch;
mod preview;
mod report;
mod save;
mod scene;
mod side;
mod svg;

use alloc::vec::Vec;
use core::fmt::Debug;
use core::hash::Hash;
use core::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::Serialize;

pub use attrition::Attrition;
pub use bot::{Bot, Greedy, Random, Seat, play_out};
pub use event::{Audience, Chronicle, Event, Sink};
pub use game::{Deed, Entry, Game, PlayError, UndoError};
pub use mismatch::{Mismatch, ReplayError};
pub use preview::{Preview, SituationVisitor};
pub use report::{Cost, Decision, Ending, Report, Status, UnitReport};
pub use save::Save;
pub use scene::{Mark, Pointed, Scene, Shape, Spot, Style};
pub use side::{BySide, Names, Side, UnitId, Viewer};

use crate::{
    Data, Describe, Dice, Faults, Log, NoLog, RandomDice, Refusal, Rule, Ruleset, Seeded, Step, say,
};

/// The most units or figures in one battle.
pub const MOST_UNITS: usize = 2000;
/// The turns that a battle may last.
pub const TURNS: RangeInclusive<u16> = 1..=1000;

/// The optional rules and house tables that the battle `B` is played under.
pub type SettingsOf<B> = <<B as Battle>::Ruleset as Ruleset>::Settings;

/// A game in progress, seen by the umpire. It holds no dice and no history: a [`Game`] adds those.
///
/// A ruleset writes [`plan`](Self::plan) and [`carry_out`](Self::carry_out). Callers use
/// [`check`](Self::check) and [`apply`](Self::apply), which are built on them and so cannot disagree.
pub trait Battle: Clone + Debug + Send + Sync + 'static {
    /// The rules that it is played by.
    type Ruleset: Ruleset;
    /// The table, the forces, and the point at which play starts.
    type Scenario: Data;
    /// All that changes during play, as a save holds it.
    type State: Data + PartialEq;
    /// One small decision.
    type Action: Data + Eq + Hash + Describe;
    /// An action that has been found legal, with what was worked out on the way.
    type Plan;
    /// Something that happened.
    type Event: Clone + Debug + PartialEq + Serialize + JsonSchema + Describe + Send + Sync;
    /// What one viewer knows.
    type View: Clone + Debug + PartialEq + Serialize + JsonSchema;
    /// The situation that an action would resolve.
    type Attack: Preview<Settings = SettingsOf<Self>>;

    /// The version of [`State`](Self::State) and [`Action`](Self::Action) in saves.
    const VERSION: u32;
    /// The rule that says who acts when.
    const SEQUENCE: Rule;

    /// Sets the scenario up, or lists everything that is wrong with it.
    fn start(scenario: &Self::Scenario, settings: &SettingsOf<Self>) -> Result<Self, Faults>;

    /// The same battle in another state, if play could go on from there. No two units may overlap.
    fn with_state(&self, state: Self::State) -> Result<Self, Faults>;

    /// Its state, secrets included.
    fn state(&self) -> &Self::State;

    /// The settings that it is played under.
    fn settings(&self) -> &SettingsOf<Self>;

    /// The scenario's names for its sides and units.
    fn names(&self) -> &Names;

    /// Advice on the scenario that does not stop it from being played.
    fn warnings(&self) -> Vec<Step> {
        Vec::new()
    }

    /// Who must decide what, or how the battle ended.
    fn status(&self) -> Status;

    /// How each unit has fared so far, in the scenario's order, secrets included.
    fn units(&self) -> Vec<UnitReport>;

    /// Replaces `out` with legal actions for the side that must decide, in a fixed order.
    ///
    /// Where distances or angles are free, it lists a useful few, and [`check`](Self::check) accepts the rest.
    fn options(&self, out: &mut Vec<Self::Action>);

    /// Whether `action` may also be taken while the other side is deciding.
    fn may_interrupt(_action: &Self::Action) -> bool {
        false
    }

    /// Whether taking `action` could tell `side` a secret, so that it cannot be undone.
    ///
    /// The answer must follow from what `side` already knows.
    fn may_reveal(&self, _side: Side, _action: &Self::Action) -> bool {
        false
    }

    /// Rules on an action of a side that is entitled to act, and logs what it costs.
    fn plan(&self, side: Side, action: &Self::Action, log: &mut impl Log) -> Result<Self::Plan, Refusal>;

    /// Does what [`plan`](Self::plan) has just allowed in this same state, and goes on to the next decision.
    fn carry_out(&mut self, plan: Self::Plan, dice: &mut impl Dice, events: &mut impl Sink<Self::Event>);

    /// The situation that `action` would resolve, as far as the deciding side knows; none if it is refused.
    fn preview(&self, action: &Self::Action) -> Option<Self::Attack>;

    /// Where a unit of the deciding side may go now, as regions to shade.
    fn reach(&self, _unit: UnitId) -> Vec<Shape> {
        Vec::new()
    }

    /// What the deciding side may mean by taking `unit` and pointing `at` something, the likeliest first.
    ///
    /// The actions need not be legal: [`check`](Self::check) then says why not. With it, an app needs no rules of its own.
    fn intend(&self, _unit: UnitId, _at: Pointed) -> Vec<Self::Action> {
        Vec::new()
    }

    /// What `viewer` knows.
    fn view(&self, viewer: Viewer) -> Self::View;

    /// Some battle that would give this view, with the secrets made up.
    fn imagine(view: &Self::View, dice: &mut impl RandomDice) -> Self;

    /// How the units have fared, as far as the view shows.
    ///
    /// A ruleset with secrets writes its own, to leave out what [`imagine`](Self::imagine) makes up.
    fn known_units(view: &Self::View) -> Vec<UnitReport> {
        Self::imagine(view, &mut Seeded::new(0)).units()
    }

    /// The view as shapes and labels.
    fn scene(view: &Self::View) -> Scene;

    /// How good an option looks to the deciding side, from its odds and the objective. [`Greedy`] takes the best.
    fn appeal(&self, action: &Self::Action) -> i32;

    /// Whether `side` may take `action`, and at what cost.
    fn check(&self, side: Side, action: &Self::Action) -> Result<Cost, Refusal> {
        // The log that a game applies with, so that `plan` is not compiled once more.
        let mut log = Chronicle::<Self::Event>::default();
        entitled(self, side, action)?;
        self.plan(side, action, &mut log).map(|_| Cost::of(log.steps))
    }

    /// Takes an action. If it is refused, nothing changes: not the battle, the dice or the events.
    #[inline]
    fn apply<S: Sink<Self::Event>>(
        &mut self,
        side: Side,
        action: &Self::Action,
        dice: &mut impl Dice,
        events: &mut S,
    ) -> Result<(), Refusal> {
        entitled(self, side, action)?;
        if S::KEEPS_STEPS {
            self.plan(side, action, &mut NoLog)?;
        }
        let plan = self.plan(side, action, events)?;
        self.carry_out(plan, dice, events);
        events.end_action();
        Ok(())
    }
}

#[inline]
fn entitled<B: Battle>(battle: &B, side: Side, action: &B::Action) -> Result<(), Refusal> {
    match battle.status() {
        Status::Over(_) => Err(is_over::<B>()),
        Status::Deciding(decision) => B::SEQUENCE
            .requires(decision.side == side || B::may_interrupt(action), || {
                say!("it is for {side} to decide", "c'est à {side} de décider", side = decision.side)
            }),
    }
}

fn is_over<B: Battle>() -> Refusal {
    B::SEQUENCE.refuses(say!("the battle is over", "la bataille est terminée"))
}
