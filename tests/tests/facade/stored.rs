//! The saves that a release wrote, which every later one must open whole. They are never written again.

use std::fs;

use mitraille::{AnyGame, BotKind, Document, Registry};
use serde_json::Value;

/// A finished and a mid-game save of each ruleset: its name, its file, and its JSON.
fn format_1() -> Vec<(String, Document, Value)> {
    let registry = Registry::standard();
    let rulesets = registry.rulesets().iter().map(|ruleset| ruleset.name().id());
    let names = rulesets.flat_map(|ruleset| ["finished", "mid-game"].map(|kind| format!("{ruleset}-{kind}")));
    let read = |name: String| {
        let text = fs::read_to_string(format!("{}/saves/format-1/{name}.json", env!("CARGO_MANIFEST_DIR")));
        let text = text.unwrap_or_else(|error| panic!("{name}: {error}"));
        let file = Document::parse(&name, &text).unwrap();
        (name, file, text.parse().unwrap())
    };
    names.map(read).collect()
}

fn open(file: &Document) -> AnyGame {
    Registry::standard().game(file, None, 0).unwrap_or_else(|error| panic!("{error}"))
}

#[test]
fn each_opens_and_loses_nothing() {
    for (name, file, stored) in format_1() {
        let game = open(&file);
        assert_eq!(game.status().side().is_none(), name.ends_with("-finished"), "{name}");
        assert!(game.save().unwrap().to::<Value>() == Some(stored), "{name} is not saved again as it was");
    }
}

#[test]
fn each_replays_to_its_last_action() {
    for (name, file, stored) in format_1() {
        let replayed = Registry::standard().replay(&file).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(Some(replayed.actions()), stored["history"].as_array().map(Vec::len), "{name}");
        assert_eq!(replayed.digest(), open(&file).digest(), "{name}");
    }
}

#[test]
fn each_game_in_progress_plays_on_to_its_end_with_no_step_repeated() {
    for (name, file, stored) in format_1().into_iter().filter(|(name, ..)| name.ends_with("-mid-game")) {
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
