//! The saves that a release wrote, which every later one must open whole. They are never written again.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use mitraille::{AnyGame, BotKind, Document, Registry, Viewer};
use serde_json::{Value, json};

/// Those whose history a corrected rule now refuses or ends otherwise. They open from their state.
const CORRECTED: [&str; 12] = [
    "1/chouannerie-finished",
    "1/chouannerie-mid-game",
    "1/empire-finished",
    "1/empire-give-ground",
    "1/empire-mid-game",
    "1/empire-reply",
    "1/hex-finished",
    "1/principles-finished",
    "1/principles-mid-game",
    "1/thirty-years-evasion",
    "1/thirty-years-finished",
    "1/thirty-years-mid-game",
];

/// Each stored save of this `format`: its name, its file, and its JSON.
fn stored_in(format: u32) -> Vec<(String, Document, Value)> {
    let folder = fs::read_dir(format!("{}/saves/format-{format}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let read = |path: PathBuf| {
        let (name, text) =
            (path.file_stem().unwrap().display().to_string(), fs::read_to_string(&path).unwrap());
        let file = Document::parse(&name, &text).unwrap();
        (name, file, text.parse().unwrap())
    };
    folder.map(|entry| read(entry.unwrap().path())).collect()
}

fn stored() -> impl Iterator<Item = (String, Document, Value)> {
    (1..=2).flat_map(stored_in)
}

fn open(file: &Document) -> AnyGame {
    Registry::standard().game(file, None, 0).unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn each_ruleset_has_a_finished_one_and_one_in_mid_game() {
    let over: BTreeMap<_, _> =
        stored().map(|(name, file, _)| (name, open(&file).status().side().is_none())).collect();
    for ruleset in Registry::standard().rulesets() {
        let is_over = |kind| over.get(&format!("{}-{kind}", ruleset.name().id())).copied();
        assert_eq!([is_over("finished"), is_over("mid-game")], [Some(true), Some(false)]);
    }
}

#[test]
fn one_of_the_newest_format_is_saved_again_as_it_was() {
    for (name, file, stored) in stored_in(2) {
        assert!(open(&file).save().unwrap().to::<Value>() == Some(stored), "{name}");
    }
}

#[test]
fn one_of_format_1_keeps_its_scenario_settings_history_and_dice() {
    for (name, file, mut stored) in stored_in(1) {
        let saved = open(&file).save().unwrap().to::<Value>().unwrap();
        if let Some(bonuses) = stored["settings"].as_object_mut().unwrap().remove("modifiers") {
            stored["settings"]["bonuses"] = bonuses;
        }
        for key in ["ruleset", "scenario", "settings", "history", "dice"] {
            let mut missing = Vec::new();
            note_missing(&stored[key], &saved[key], format!("{name}/{key}"), &mut missing);
            assert_eq!(missing, [""; 0]);
        }
    }
}

/// Adds the path of each value of `part` that `whole` has not.
fn note_missing(part: &Value, whole: &Value, path: String, missing: &mut Vec<String>) {
    match part {
        Value::Object(table) if whole.is_object() => {
            table
                .iter()
                .for_each(|(key, own)| note_missing(own, &whole[key], format!("{path}/{key}"), missing));
        }
        Value::Array(list) if whole.as_array().is_some_and(|other| other.len() == list.len()) => {
            (0..list.len())
                .for_each(|at| note_missing(&list[at], &whole[at], format!("{path}/{at}"), missing));
        }
        _ => missing.extend((part != whole).then_some(path)),
    }
}

/// The state of format 1 was the umpire's view, less what never changes.
#[test]
fn the_umpire_sees_all_the_state_of_format_1() {
    let mut missing = Vec::new();
    for (name, file, stored) in stored_in(1) {
        let (mut state, mut view) =
            (stored["state"].clone(), open(&file).view(Viewer::Umpire).to::<Value>().unwrap());
        // The changes that the changelog gives.
        if name.starts_with("empire") && view["activation"].is_object() {
            view["activation"]["guns"] = view["guns"].clone();
        }
        state.as_object_mut().unwrap().remove("cursor");
        for list in ["units", "figures"] {
            let pieces = state.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten();
            let is_nowhere = |piece: &&mut Value| piece["elements"] == 0 || piece["at"] == json!([0, 0]);
            pieces.filter(is_nowhere).for_each(|piece| piece["at"] = Value::Null);
        }
        for unit in state.get_mut("units").and_then(Value::as_array_mut).into_iter().flatten() {
            if unit["readiness"] == "destroyed" {
                unit["readiness"] = "spent".into();
            }
        }
        note_missing(&state, &view, name, &mut missing);
    }
    assert_eq!(missing, [""; 0]);
}

#[test]
fn each_replays_to_its_last_action_unless_a_rule_was_corrected() {
    let mut differing = Vec::new();
    for format in 1..=2 {
        for (name, file, stored) in stored_in(format) {
            let Ok(replayed) = Registry::standard().replay(&file) else {
                differing.push(format!("{format}/{name}"));
                continue;
            };
            let history = stored["history"].as_array().unwrap().iter();
            assert_eq!(
                replayed.actions(),
                history.filter(|entry| entry["deed"] != "concede").count(),
                "{name}"
            );
            assert_eq!(replayed.digest(), open(&file).digest(), "{name}");
        }
    }
    differing.sort();
    assert_eq!(differing, CORRECTED);
}

#[test]
fn each_game_in_progress_plays_on_to_its_end_with_no_step_repeated() {
    for (name, file, stored) in stored().filter(|(name, ..)| name.ends_with("-mid-game")) {
        let mut game = open(&file);
        while game.status().side().is_some() {
            game.let_bot_act(BotKind::Random, 1);
        }
        let save = game.save().unwrap();
        let (before, after) =
            (stored["history"].as_array().unwrap(), &save.to::<Value>().unwrap()["history"]);
        assert!(after.as_array().unwrap().starts_with(before), "{name}");
        // A step that was taken again on opening would be in the state, and not in the history.
        let again = open(&Document::parse(&name, save.to_string()).unwrap());
        assert_eq!((again.mismatch(), again.digest()), (game.mismatch(), game.digest()), "{name}");
    }
}
