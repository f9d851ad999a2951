use mitraille_battle::Happening;
use mitraille_battle::{Battle, Chronicle};
use mitraille_bots::{Bot, Greedy, Random, Seat};
use mitraille_core::{RandomDice, Seeded, Side, Viewer, Vocabulary};
use mitraille_empire::{Action, EmpireBattle, Event, Order};
use mitraille_testkit::{Laws, empire};
use serde_json::json;

use crate::common;

/// How seldom every option, and mutants of each, are tried in both of two twins.
const EXAMINE_ONE_IN: usize = 20;

#[test]
fn samples_keep_the_laws() {
    common::samples_keep_the_laws::<EmpireBattle>(8);
}

#[test]
fn generated_scenarios_keep_the_laws() {
    common::generated_scenarios_keep_the_laws(&empire::scenarios(), 15);
}

#[test]
fn samples_are_played_by_gestures() {
    common::samples_are_played_by_gestures::<EmpireBattle>();
}

#[test]
fn greedy_beats_random() {
    common::greedy_beats_random::<EmpireBattle>();
}

#[test]
fn bots_use_half_the_catalogue() {
    common::bots_use_half_the_catalogue::<EmpireBattle>();
}

#[test]
fn a_log_changes_no_game() {
    common::a_log_changes_no_game::<EmpireBattle>();
}

/// It orders Hold, fires when it can, and leaves every unit where it is.
fn idlest(options: &[Action]) -> Action {
    let reluctance = |action: &&Action| match action {
        Action::Order { order: Order::Hold, .. } | Action::Fire { .. } => 0,
        Action::Done | Action::Hold { .. } | Action::Stand { .. } => 1,
        Action::Move { .. } | Action::Charge { .. } => 3,
        _ => 2,
    };
    options.iter().min_by_key(reluctance).unwrap().clone()
}

#[test]
fn a_side_that_neglects_its_task_loses() {
    common::a_side_that_neglects_its_task_loses::<EmpireBattle>(
        3,
        |_, _| {},
        |_, seat, _| idlest(seat.options()),
    );
}

fn other_than(order: Order, luck: &mut Seeded) -> Order {
    let count = Order::ALL.len();
    Order::ALL[(order.index() + 1 + luck.pick(count - 1).unwrap()) % count]
}

/// The same battle, with another order in place of each that `side` cannot read.
fn with_other_orders(battle: &EmpireBattle, side: Side, luck: &mut Seeded) -> EmpireBattle {
    let mut state = serde_json::to_value(battle.state()).unwrap();
    let known = battle.view(side.into());
    for (index, division) in battle.all_commands().enumerate() {
        if known.command(division).order.is_none() {
            let order = other_than(battle.command(division).order.unwrap(), luck);
            state["commands"][index]["own"]["order"] = json!(order);
        }
    }
    battle.with_state(serde_json::from_value(state).unwrap()).unwrap()
}

fn picture(battle: &EmpireBattle, side: Side) -> String {
    battle.view(side.into()).scene().to_svg(battle.names())
}

fn seen(chronicle: &Chronicle<EmpireBattle>, side: Side) -> Vec<&mitraille_battle::Event<EmpireBattle>> {
    chronicle.events().iter().filter(|event| event.is_seen_by(side.into())).collect()
}

/// The twin follows the game, action for action, but its enemy always gives another order.
#[test]
fn a_side_cannot_read_the_orders_that_lie_face_down() {
    let (mut compared, mut given, mut turned_up) = (0, 0, 0);
    for (sample, game) in
        common::samples::<EmpireBattle>().iter().flat_map(|sample| (0..4).map(move |game| (sample, game)))
    {
        let (mut dice, mut luck, mut options) = (Seeded::new(game), Seeded::new(!game), Vec::new());
        let watcher = Side::BOTH[game as usize % 2];
        let mut battle = EmpireBattle::start(&sample.scenario, &sample.settings).unwrap();
        let mut twin = with_other_orders(&battle, watcher, &mut luck);
        assert_ne!(battle.view(Viewer::Umpire), twin.view(Viewer::Umpire));
        // A greedy side brings on the fight, and a random one changes its orders all the time.
        let mut bots = Side::BOTH.map(|side| -> Box<dyn Bot<EmpireBattle>> {
            if side == watcher || game < 2 {
                Box::new(Greedy::new(game))
            } else {
                Box::new(Random::new(game))
            }
        });
        while let Some(seat) = Seat::new(&battle, &mut options) {
            let side = seat.side();
            let action = seat.options()[bots[side.index()].choose(&seat).unwrap()].clone();
            if battle.state() != twin.state() {
                if luck.pick(EXAMINE_ONE_IN) == Some(0) {
                    Laws::new().seed(compared).look_alike(watcher, &battle, &twin).unwrap();
                    assert_eq!(picture(&battle, watcher), picture(&twin, watcher));
                    compared += 1;
                }
                if side == watcher {
                    assert_eq!(Seat::new(&twin, &mut Vec::new()).unwrap().options(), seat.options());
                    assert_eq!(twin.preview(&action), battle.preview(&action));
                }
            }
            let echo = match action {
                Action::Order { command, order } if side != watcher => {
                    given += 1;
                    Action::Order { command, order: other_than(order, &mut luck) }
                }
                _ => action.clone(),
            };
            let (mut told, mut retold) = (Chronicle::default(), Chronicle::default());
            let followed = twin.apply(side, &echo, &mut dice.clone(), &mut retold);
            battle.apply(side, &action, &mut dice, &mut told).unwrap();
            // Guns that take an opportunity show that they are not under Manoeuvre.
            assert!(
                followed.is_ok() || (side != watcher && matches!(action, Action::Fire { .. })),
                "{followed:?}"
            );
            let is_turned_up = side != watcher
                && told
                    .events()
                    .iter()
                    .any(|event| matches!(event.what, Happening::Own(Event::Activated { .. })));
            if is_turned_up || followed.is_err() {
                twin = with_other_orders(&battle, watcher, &mut luck);
                turned_up += 1;
            } else {
                assert_eq!(seen(&told, watcher), seen(&retold, watcher), "{action:?}");
                assert_eq!(battle.view(watcher.into()), twin.view(watcher.into()), "{action:?}");
            }
        }
    }
    println!("{compared} pairs compared in full; {given} orders given, and {turned_up} turned up");
    assert!(compared > 60 && given > 40 && turned_up > 40);
}
