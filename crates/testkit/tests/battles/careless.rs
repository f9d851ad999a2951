//! The toy with an `apply` of its own, for the flaws that core's would rule out.

use mitraille_core::{
    Battle, Dice, Faults, Log, Names, NoLog, RandomDice, Refusal, Roll, Rule, Scene, Shape, Side, Sink,
    Status, UnitId, UnitReport, Viewer,
};

use crate::toy::play::Plan;
use crate::toy::rules::{Attack, FIRE, SCOUT};
use crate::toy::{Action, Flaw, Happening, House, Lane, Scenario, State, Toy, View};

#[derive(Clone, Debug)]
pub(crate) struct Careless(Lane);

macro_rules! as_the_toy {
    ($(fn $name:ident($($argument:ident: $kind:ty),*) -> $answer:ty;)*) => {$(
        fn $name(&self, $($argument: $kind),*) -> $answer {
            self.0.$name($($argument),*)
        }
    )*};
}

impl Battle for Careless {
    type Ruleset = Toy;
    type Scenario = Scenario;
    type State = State;
    type Action = Action;
    type Plan = Plan;
    type Event = Happening;
    type View = View;
    type Attack = Attack;

    const VERSION: u32 = Lane::VERSION;
    const SEQUENCE: Rule = Lane::SEQUENCE;

    fn apply<S: Sink<Happening>>(
        &mut self,
        side: Side,
        action: &Action,
        dice: &mut impl Dice,
        events: &mut S,
    ) -> Result<(), Refusal> {
        let Err(refusal) = self.0.apply(side, action, dice, events) else { return Ok(()) };
        match self.0.settings().flaw {
            Flaw::HidesRefusal => return Ok(()),
            Flaw::RefusalWounds => self.0.state.scouts[side].wounds += 1,
            Flaw::RefusalRolls => _ = dice.roll(Roll::d6(FIRE, SCOUT), &mut NoLog),
            Flaw::RefusalLogs => events.announce(FIRE, || Happening::Wounded { wounds: 0 }),
            _ => {}
        }
        Err(refusal)
    }

    as_the_toy! {
        fn state() -> &State;
        fn settings() -> &House;
        fn names() -> &Names;
        fn status() -> Status;
        fn units() -> Vec<UnitReport>;
        fn options(out: &mut Vec<Action>) -> ();
        fn may_reveal(side: Side, action: &Action) -> bool;
        fn plan(side: Side, action: &Action, log: &mut impl Log) -> Result<Plan, Refusal>;
        fn preview(action: &Action) -> Option<Attack>;
        fn reach(unit: UnitId) -> Vec<Shape>;
        fn view(viewer: Viewer) -> View;
        fn appeal(action: &Action) -> i32;
    }

    fn start(scenario: &Scenario, house: &House) -> Result<Self, Faults> {
        Lane::start(scenario, house).map(Self)
    }

    fn with_state(&self, state: State) -> Result<Self, Faults> {
        self.0.with_state(state).map(Self)
    }

    fn carry_out(&mut self, plan: Plan, dice: &mut impl Dice, events: &mut impl Sink<Happening>) {
        self.0.carry_out(plan, dice, events);
    }

    fn imagine(view: &View, dice: &mut impl RandomDice) -> Self {
        Self(Lane::imagine(view, dice))
    }

    fn scene(view: &View) -> Scene {
        Lane::scene(view)
    }
}
