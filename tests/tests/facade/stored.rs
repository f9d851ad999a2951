//! The saves that a release wrote, which every later one must open whole. They are never written again.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use mitraille::{AnyGame, BotKind, Document, Registry};
use serde_json::Value;

/// Each stored save: its name, its file, and its JSON.
fn stored() -> Vec<(String, Document, Value)> {
    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/saves/format-1")).unwrap();
    let read = |path: PathBuf| {
        let (name, text) =
            (path.file_stem().unwrap().display().to_string(), fs::read_to_string(&path).unwrap());
        let file = Document::parse(&name, &text).unwrap();
        (name, file, text.parse().unwrap())
    };
    folder.map(|entry| read(entry.unwrap().path())).collect()
}

fn open(file: &Document) -> AnyGame {
    Registry::standard().game(file, None, 0).unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn each_ruleset_has_a_finished_one_and_one_in_mid_game() {
    let over: BTreeMap<_, _> =
        stored().into_iter().map(|(name, file, _)| (name, open(&file).status().side().is_none())).collect();
    for ruleset in Registry::standard().rulesets() {
        let is_over = |kind| over.get(&format!("{}-{kind}", ruleset.name().id())).copied();
        assert_eq!([is_over("finished"), is_over("mid-game")], [Some(true), Some(false)]);
    }
}

#[test]
fn each_opens_and_loses_nothing() {
    for (name, file, stored) in stored() {
        let game = open(&file);
        assert!(game.save().unwrap().to::<Value>() == Some(stored), "{name} is not saved again as it was");
    }
}

#[test]
fn each_replays_to_its_last_action() {
    for (name, file, stored) in stored() {
        let replayed = Registry::standard().replay(&file).unwrap_or_else(|error| panic!("{name}: {error}"));
        let actions = stored["history"].as_array().unwrap().iter().filter(|entry| entry["deed"] != "concede");
        assert_eq!(replayed.actions(), actions.count(), "{name}");
        assert_eq!(replayed.digest(), open(&file).digest(), "{name}");
    }
}

#[test]
fn each_game_in_progress_plays_on_to_its_end_with_no_step_repeated() {
    for (name, file, stored) in stored().into_iter().filter(|(name, ..)| name.ends_with("-mid-game")) {
        let mut game = open(&file);
        while game.status().side().is_some() {
            game.let_bot_act(BotKind::Random, 1);
        }
        let save = game.save().unwrap();
        let (before, after) =
            (stored["history"].as_array().unwrap(), &save.to::<Value>().unwrap()["history"]);
        assert!(after.as_array().unwrap().starts_with(before), "{name}");
        // A step that was taken again on opening would be in the state, and not in the history.
        let replayed = Registry::standard().replay(&Document::parse(&name, save.to_string()).unwrap());
        assert_eq!(replayed.unwrap().digest(), game.digest(), "{name}");
    }
}
