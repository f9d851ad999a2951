//! The first inputs of each corpus, made afresh from the samples.

use std::{env, fs, path::Path};

use mitraille::{AnyGame, BotKind, Document, Language, Sample, SampleKind};
use serde_json::{Value, json};

use crate::REGISTRY;

/// Writes `seeds` into the folder that the variable `CORPUS` names, if it names one.
pub fn sow<T: AsRef<[u8]>>(seeds: impl IntoIterator<Item = T>) {
    let Some(corpus) = env::var_os("CORPUS") else { return };
    for (number, seed) in seeds.into_iter().enumerate() {
        fs::write(Path::new(&corpus).join(format!("seed-{number}")), seed).unwrap();
    }
}

/// Every ruleset's samples of one kind.
pub fn samples(kind: SampleKind) -> impl Iterator<Item = &'static Sample> {
    REGISTRY.rulesets().iter().flat_map(|ruleset| ruleset.samples()).filter(move |sample| sample.kind == kind)
}

/// A sample scenario, at its start.
pub fn start(sample: &Sample, seed: u64) -> AnyGame {
    REGISTRY.game(&Document::from_sample(sample).unwrap(), None, seed).unwrap()
}

/// Saves from all through a game of each scenario. The later ones have no history, and so open from their state.
pub fn saves() -> impl Iterator<Item = String> {
    samples(SampleKind::Scenario).flat_map(|sample| {
        let mut game = start(sample, 1);
        (0..12).map(move |stage| {
            (0..7 + 5 * stage).for_each(|_| game.let_bot_act(BotKind::Greedy, 1));
            let mut save = json!(game.save().unwrap());
            if stage > 1 {
                save["history"] = json!([]);
            }
            save.to_string()
        })
    })
}

/// Short conversations that use every method and every sample between them.
pub fn conversations() -> impl Iterator<Item = String> {
    let reference = REGISTRY.rulesets().iter().map(|ruleset| {
        let name = ruleset.name().id();
        vec![
            ("rulesets", json!({})),
            ("schemas", json!({})),
            ("rules", json!({ "ruleset": name })),
            ("settings", json!({ "ruleset": name })),
            ("schema", json!({ "name": format!("{name}.action") })),
            ("sample", json!({ "name": ruleset.samples()[0].name })),
        ]
    });
    let situations = samples(SampleKind::Situation).map(|sample| {
        vec![
            ("odds", json!({ "file": sample.name, "settings": {} })),
            ("roll", json!({ "file": toml::from_str::<Value>(sample.text).unwrap(), "seed": 1 })),
            ("roll", json!({ "file": sample.text, "dice": [3, 4] })),
        ]
    });
    let armies = samples(SampleKind::Army).map(|sample| vec![("army", json!({ "file": sample.name }))]);
    let games = samples(SampleKind::Scenario).flat_map(games);
    reference.chain(situations).chain(armies).chain(games).map(|requests| {
        let line = |(method, params)| json!({ "version": 1, "id": 1, "method": method, "params": params });
        Vec::from_iter(requests.into_iter().map(|request| line(request).to_string())).join("\n")
    })
}

fn games(sample: &Sample) -> [Vec<(&'static str, Value)>; 4] {
    let game = start(sample, 1);
    let side = game.status().side().unwrap();
    let action = &game.options(side, Language::English)[0].action;
    let start = ("start", json!({ "file": sample.name, "seed": 1 }));
    let looking = |method| (method, json!({ "game": 1, "viewer": side }));
    let asking = |method| (method, json!({ "game": 1 }));
    [
        vec![
            start.clone(),
            ("options", json!({ "game": 1, "side": side })),
            ("reach", json!({ "game": 1, "side": side, "unit": 1 })),
            ("intend", json!({ "game": 1, "side": side, "unit": 1, "at": { "place": [5000, 5000] } })),
            ("drag", json!({ "game": 1, "side": side, "pieces": [1], "to": [5000, 5000], "facing": 90 })),
            (
                "check",
                json!({ "game": 1, "side": side, "action": game.options(side, Language::French)[0].order }),
            ),
            ("situation", json!({ "game": 1, "viewer": side, "combat": "melee", "pieces": [0, 9] })),
            ("check", json!({ "game": 1, "side": side, "action": action })),
            ("preview", json!({ "game": 1, "side": side, "action": action })),
        ],
        vec![
            start.clone(),
            ("apply", json!({ "game": 1, "side": side, "expect": 0, "action": action })),
            ("undo", json!({ "game": 1, "side": side, "expect": 1 })),
            ("bot", json!({ "game": 1, "expect": 0, "bot": "greedy" })),
            (
                "amend",
                json!({ "game": 1, "expect": 1, "piece": 1, "set": { "strength": 1, "pose": { "at": [5000, 5000], "facing": 9 } } }),
            ),
            ("rewind", json!({ "game": 1, "expect": 2, "to": 1 })),
            asking("position"),
            ("concede", json!({ "game": 1, "side": side, "expect": 1 })),
            looking("events"),
        ],
        [start]
            .into_iter()
            .chain(["view", "scene", "svg", "units", "pieces", "score"].map(looking))
            .collect(),
        [("load", json!({ "file": game.save().unwrap() }))]
            .into_iter()
            .chain(["status", "save", "digest", "close"].map(asking))
            .collect(),
    ]
}
