//! Positions that a release stored, and that a later law forbids. They open as they stand, and play on.

use mitraille::{AnyGame, BotKind, Document, Registry, Side, Viewer};
use serde_json::{Value, json};

fn open(text: &str) -> AnyGame {
    let file = Document::parse("stored", text).unwrap();
    Registry::standard().game(&file, None, 0).unwrap_or_else(|error| panic!("{error}"))
}

fn saved(game: &AnyGame) -> Value {
    game.save().unwrap().to().unwrap()
}

/// A retreat has pushed the battery, which is unit 3, into the granary.
const GUNS_IN_A_BUILDING: &str = include_str!("../../saves/format-1-outlawed/empire-guns-in-a-building.json");

fn battery(game: &AnyGame) -> Value {
    game.view(Viewer::Umpire).to::<Value>().unwrap()["units"][3]["front"]["at"].take()
}

#[test]
fn guns_in_a_building_stay_there_and_keep_their_history() {
    let (game, stored) = (open(GUNS_IN_A_BUILDING), GUNS_IN_A_BUILDING.parse::<Value>().unwrap());
    assert!(game.mismatch().is_some(), "today that retreat would push them beyond it");
    assert_eq!((battery(&game), &saved(&game)["history"]), (json!([15, 8]), &stored["history"]));
    assert_eq!(saved(&open(&saved(&game).to_string())), saved(&game));
}

#[test]
fn guns_in_a_building_may_move_and_the_game_is_played_to_its_end() {
    let mut game = open(GUNS_IN_A_BUILDING);
    // The grenadiers' activation is over, and the Austrians are next.
    let activate = r#"{"action": "activate", "division": 5}"#;
    game.apply_with(Side::Second, &activate.parse().unwrap(), &[6]).unwrap();
    let slide = r#"{"action": "move", "units": [3], "parts": [{"slide-left": 0.5}]}"#;
    game.apply(Side::Second, &slide.parse().unwrap()).unwrap();
    assert_eq!(battery(&game), json!([15.5, 8]));
    while game.status().side().is_some() {
        game.let_bot_act(BotKind::Random, 1);
    }
    assert_eq!(open(&saved(&game).to_string()).digest(), game.digest());
}

/// The militia and the dragoons, which are units 0 and 1, were deployed in ambush on one spot.
const TWO_AMBUSHES: &str = include_str!("../../saves/format-1-outlawed/thirty-years-two-ambushes.json");

fn ambushes(game: &AnyGame) -> [Value; 2] {
    let view = game.view(Viewer::Umpire).to::<Value>().unwrap();
    [0, 1].map(|unit| json!([view["units"][unit]["presence"], view["units"][unit]["front"]["at"]]))
}

#[test]
fn two_ambushes_stay_on_one_spot_and_keep_their_history() {
    let (game, stored) = (open(TWO_AMBUSHES), TWO_AMBUSHES.parse::<Value>().unwrap());
    assert_eq!(game.mismatch().and_then(|mismatch| mismatch.entry), Some(1), "today the second is refused");
    assert_eq!(ambushes(&game), [json!(["hidden", [9, 10]]), json!(["hidden", [9, 10]])]);
    assert_eq!(saved(&game)["history"], stored["history"]);
    assert_eq!(saved(&open(&saved(&game).to_string())), saved(&game));
}

#[test]
fn two_ambushes_on_one_spot_both_come_out_and_the_game_is_played_to_its_end() {
    let mut game = open(TWO_AMBUSHES);
    for reveal in [r#"{"action": "reveal", "unit": 0}"#, r#"{"action": "reveal", "unit": 1}"#] {
        game.apply(Side::First, &reveal.parse().unwrap()).unwrap();
    }
    let [militia, dragoons] = ambushes(&game);
    assert!(
        militia[0] == "on-table" && militia[1] != dragoons[1] && dragoons == json!(["on-table", [9, 10]])
    );
    while game.status().side().is_some() {
        game.let_bot_act(BotKind::Random, 1);
    }
    assert_eq!(open(&saved(&game).to_string()).digest(), game.digest());
}

/// The foot, which is unit 0, has formed column over the hidden band, which is unit 2.
const ON_A_HIDDEN_ENEMY: &str =
    include_str!("../../saves/format-1-outlawed/principles-unit-on-hidden-enemy.json");

#[test]
fn a_unit_on_a_hidden_enemy_stays_there_keeps_its_history_and_plays_on() {
    let (mut game, stored) = (open(ON_A_HIDDEN_ENEMY), ON_A_HIDDEN_ENEMY.parse::<Value>().unwrap());
    let units = game.view(Viewer::Umpire).to::<Value>().unwrap()["units"].take();
    let stands = |unit: &Value| json!([unit["presence"], unit["formation"], unit["front"]["at"]]);
    assert_eq!(stands(&units[0]), json!(["on-table", "column", [60, 70]]));
    assert_eq!(stands(&units[2]), json!(["concealed", "line", [61, 74]]));
    assert!(game.mismatch().is_some(), "today it would find the band, and stay in line");
    assert_eq!(saved(&game)["history"], stored["history"]);
    while game.status().side().is_some() {
        game.let_bot_act(BotKind::Random, 1);
    }
    assert!(!saved(&game)["state"]["report"].is_null(), "it was conceded");
    assert_eq!(open(&saved(&game).to_string()).digest(), game.digest());
}
