//! What the toy does not show: pools, tokens, costs, interruptions, and what a battle need not write.

use mitraille_core::Side::{First, Second};
use mitraille_core::{
    Audience, Battle, Chronicle, Cost, Decision, Dice, Faces, Faults, Game, Given, Log, Names, NoLog,
    Pointed, RandomDice, Refusal, Rule, RulesUsed, Scene, Seeded, Side, Sink, Status, Tally, UnitId,
    UnitReport, Viewer, term, vocabulary,
};

use crate::fixtures::{COVER, D6, FIRE, FLANK, LIMIT, RED, english};
use crate::toy::rules::Attack;
use crate::toy::{House, Toy};

vocabulary! {
    enum Order {
        Plunder = "plunder", "plunder", "piller";
        Halt = "halt", "halt", "halte";
    }
}

use Order::{Halt, Plunder};

/// The first side plunders for ever: 1 for each 4 or more on three dice, and a token worth 0, 10 or 20.
#[derive(Clone, Debug, Default)]
struct Raid {
    booty: u16,
    house: House,
    names: Names,
}

impl Battle for Raid {
    type Ruleset = Toy;
    type Scenario = ();
    type State = u16;
    type Action = Order;
    type Plan = Order;
    type Event = Order;
    type View = u16;
    type Attack = Attack;

    const VERSION: u32 = 1;
    const SEQUENCE: Rule = LIMIT;

    fn start((): &(), _: &House) -> Result<Self, Faults> {
        Ok(Self::default())
    }

    fn with_state(&self, booty: u16) -> Result<Self, Faults> {
        Ok(Self { booty, ..Self::default() })
    }

    fn state(&self) -> &u16 {
        &self.booty
    }

    fn settings(&self) -> &House {
        &self.house
    }

    fn names(&self) -> &Names {
        &self.names
    }

    fn status(&self) -> Status {
        Status::Deciding(Decision::new(First, 1, term!("raid")))
    }

    fn units(&self) -> Vec<UnitReport> {
        vec![UnitReport::new("village", Second, term!("raided"), 100, self.booty)]
    }

    fn options(&self, out: &mut Vec<Order>) {
        *out = vec![Plunder, Halt];
    }

    fn may_interrupt(order: &Order) -> bool {
        *order == Halt
    }

    /// A halt costs 2 points and then 1 more, and takes 5 hours.
    fn plan(&self, _: Side, &order: &Order, log: &mut impl Log) -> Result<Order, Refusal> {
        if order == Halt {
            for (quantity, figure) in [(Cost::POINTS, 2), (term!("hours"), 5), (Cost::POINTS, 1)] {
                let mut tally = Tally::new(RED, quantity, log);
                tally.add_value(COVER, figure);
                tally.total(COVER);
            }
        }
        Ok(order)
    }

    fn carry_out(&mut self, order: Order, dice: &mut impl Dice, events: &mut impl Sink<Order>) {
        if order == Plunder {
            let [finds] = dice.pool(D6, 3, [Faces::at_least(4)], events);
            self.booty += u16::from(finds) + 10 * dice.draw(FIRE, RED, [1; 3], events).unwrap() as u16;
            events.announce(FLANK, || Plunder);
        }
    }

    fn preview(&self, _: &Order) -> Option<Attack> {
        None
    }

    fn view(&self, _: Viewer) -> u16 {
        self.booty
    }

    fn imagine(&booty: &u16, _: &mut impl RandomDice) -> Self {
        Self { booty, ..Self::default() }
    }

    fn scene(_: &u16) -> Scene {
        Scene::new([1, 1])
    }

    fn appeal(&self, _: &Order) -> i32 {
        0
    }
}

fn game() -> Game<Raid> {
    Game::new((), &House::default(), 1632).unwrap()
}

#[test]
fn game_takes_pools_and_tokens_from_a_real_table() {
    let mut game = game();
    game.apply_with(First, &Plunder, &[4, 1, 6, 3]).unwrap();
    assert_eq!(game.battle().booty, 22);
}

#[test]
fn game_rolls_pools_and_tokens_as_its_seed_does_and_replays_them() {
    let (mut game, mut bare, mut dice) = (game(), Raid::default(), Seeded::new(1632));
    for _ in 0..10 {
        game.apply(First, &Plunder).unwrap();
        bare.apply(First, &Plunder, &mut dice, &mut NoLog).unwrap();
        assert_eq!(game.battle().booty, bare.booty);
    }
    assert_eq!(game.save().replay().unwrap().battle().booty, bare.booty);
}

#[test]
fn cost_adds_up_the_tallies_of_points_and_no_others() {
    assert_eq!([Halt, Plunder].map(|order| game().check(First, &order).unwrap().points), [3, 0]);
}

#[test]
fn only_an_interruption_may_be_made_out_of_turn() {
    assert_eq!(game().apply(Second, &Halt), Ok(()));
    assert_eq!(game().apply(Second, &Plunder).unwrap_err().rule, LIMIT);
}

#[test]
fn event_is_explained_by_the_steps_of_its_own_action_alone() {
    let (mut raid, mut dice, mut chronicle) =
        (Raid::default(), Given::new(&[4, 1, 6, 3]), Chronicle::default());
    for order in [Halt, Plunder] {
        raid.apply(First, &order, &mut dice, &mut chronicle).unwrap();
    }
    let [event] = chronicle.events() else { panic!("{chronicle:?}") };
    assert_eq!((event.what, event.rule, event.audience), (Plunder, FLANK, Audience::Everyone));
    assert_eq!(english(&event.steps), ["Red: rolls 3d6 → 4, 1, 6", "Red: draws → 3"]);
}

#[test]
fn rules_used_count_events_as_well_as_steps() {
    let mut used = RulesUsed::default();
    Raid::default().apply(First, &Plunder, &mut Seeded::new(0), &mut used).unwrap();
    assert_eq!(Vec::from_iter(used.iter()), [(FIRE, 2), (FLANK, 1)]);
}

#[test]
fn battle_has_no_secrets_and_no_advice_unless_it_says_so() {
    let mut game = game();
    game.apply(First, &Halt).unwrap();
    assert_eq!(game.undo(First), Ok(()));
    assert_eq!(Raid::known_units(&7), [UnitReport::new("village", Second, term!("raided"), 100, 7)]);
    let (raid, unit) = (game.battle(), UnitId(0));
    assert_eq!(
        (raid.warnings(), raid.reach(unit), raid.intend(unit, Pointed::Unit(unit))),
        (vec![], vec![], vec![])
    );
}
