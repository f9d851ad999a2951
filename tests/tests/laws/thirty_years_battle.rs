use mitraille_battle::{Battle, Chronicle, PieceId};
use mitraille_bots::{Bot, Greedy, Random, Seat};
use mitraille_core::{RandomDice, Seeded, Side, Viewer};
use mitraille_testkit::{Laws, thirty_years};
use mitraille_thirty_years::{Action, Stage, ThirtyYearsBattle};
use serde_json::json;

use crate::common;

const LEAGUE: Side = Side::First;
/// In the wood and in the village, and none where the scenario lays its ambush.
const HIDING_PLACES: [[i32; 2]; 4] = [[27, 6], [25, 5], [3, 4], [2, 3]];

#[test]
fn samples_keep_the_laws() {
    common::samples_keep_the_laws::<ThirtyYearsBattle>(12);
}

#[test]
fn generated_scenarios_keep_the_laws() {
    common::generated_scenarios_keep_the_laws(&thirty_years::scenarios(), 15);
}

#[test]
fn generated_scenarios_with_squadrons_keep_the_laws() {
    common::generated_scenarios_keep_the_laws(&thirty_years::scenarios_with_squadrons(), 8);
}

#[test]
fn samples_are_played_by_gestures() {
    common::samples_are_played_by_gestures::<ThirtyYearsBattle>();
}

#[test]
fn greedy_beats_random() {
    common::greedy_beats_random::<ThirtyYearsBattle>();
}

#[test]
fn bots_use_half_the_catalogue() {
    common::bots_use_half_the_catalogue::<ThirtyYearsBattle>();
}

#[test]
fn a_log_changes_no_game() {
    common::a_log_changes_no_game::<ThirtyYearsBattle>();
}

/// The idle side ends its orders as soon as it may, so it never moves.
#[test]
fn a_side_that_neglects_its_task_loses() {
    common::a_side_that_neglects_its_task_loses::<ThirtyYearsBattle>(
        3,
        |_, _| {},
        |battle, seat, bot| {
            let waits =
                battle.play.stage == Stage::Orders && battle.check(seat.side(), &Action::Done).is_ok();
            if waits { Action::Done } else { common::choice(seat, bot) }
        },
    );
}

fn hidden(battle: &ThirtyYearsBattle) -> Vec<PieceId> {
    Side::BOTH.into_iter().flat_map(|side| battle.hidden(side)).map(|(unit, _)| unit).collect()
}

/// The same battle, with its ambush somewhere else.
fn with_ambush_moved(battle: &ThirtyYearsBattle, luck: &mut Seeded) -> ThirtyYearsBattle {
    let mut state = serde_json::to_value(battle.state()).unwrap();
    let [x, y] = HIDING_PLACES[luck.pick(HIDING_PLACES.len()).unwrap()];
    for (place, unit) in (0..).zip(hidden(battle)) {
        state["pieces"][unit.index()]["place"]["at"] = json!([x + place, y]);
    }
    battle.with_state(serde_json::from_value(state).unwrap()).unwrap()
}

fn picture(battle: &ThirtyYearsBattle, viewer: Viewer) -> String {
    battle.view(viewer).scene().to_svg(battle.names())
}

/// The twin follows the game, action for action, until the ambush of either comes to light.
#[test]
fn the_league_cannot_tell_where_the_ambush_lies() {
    let samples = common::samples::<ThirtyYearsBattle>();
    let wagons = samples.iter().find(|sample| sample.name == "wagon-line").unwrap();
    let mut compared = 0;
    for game in 0..common::a_few_games().into() {
        let (mut dice, mut luck, mut options) = (Seeded::new(game), Seeded::new(!game), Vec::new());
        let mut battle = ThirtyYearsBattle::start(&wagons.scenario, &wagons.settings).unwrap();
        let mut twin = with_ambush_moved(&battle, &mut luck);
        assert_ne!(picture(&battle, Viewer::Umpire), picture(&twin, Viewer::Umpire));
        let mut bots = [0, 1].map(|side| -> Box<dyn Bot<ThirtyYearsBattle>> {
            if game >> side & 1 == 1 { Box::new(Greedy::new(game)) } else { Box::new(Random::new(game)) }
        });
        while let Some(seat) = Seat::new(&battle, &mut options) {
            let side = seat.side();
            let action = seat.options()[bots[side.index()].choose(&seat).unwrap()].clone();
            Laws::new().seed(compared).look_alike(LEAGUE, &battle, &twin).unwrap();
            assert_eq!(picture(&battle, LEAGUE.into()), picture(&twin, LEAGUE.into()));
            compared += 1;

            let (mut told, mut retold) = (Chronicle::default(), Chronicle::default());
            twin.apply(side, &action, &mut dice.clone(), &mut retold).unwrap();
            battle.apply(side, &action, &mut dice, &mut told).unwrap();
            if hidden(&battle).is_empty() || hidden(&twin).is_empty() {
                break;
            }
            assert_eq!(told.events(), retold.events(), "{action:?}");
        }
    }
    println!("{compared} pairs compared");
    assert!(compared > 75);
}
