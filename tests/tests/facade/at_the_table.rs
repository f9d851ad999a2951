//! What a table asks of the protocol, besides play.

use mitraille::{Registry, Server};
use serde_json::{Value, json};

fn ask(server: &mut Server, method: &str, params: Value) -> Value {
    let request = json!({ "version": 1, "id": 0, "method": method, "params": params });
    server.handle(request.to_string()).parse().unwrap()
}

fn started(file: impl Into<Value>) -> Server {
    let mut server = Server::new(Registry::standard());
    let answer = ask(&mut server, "start", json!({ "file": file.into(), "seed": 1 }));
    assert_eq!(answer["result"]["game"], 1, "{answer}");
    server
}

/// One unit of each side, the first facing up from `at`. Gives the box round its field of fire, from its pose.
fn field_of_fire(ruleset: &str, at: [i32; 2]) -> [i64; 4] {
    let mut scenario = mitraille_tests::hosts::scenario(ruleset, 2);
    match ruleset {
        "hex" => scenario["map"]["rows"] = json!(vec![".".repeat(9); 9]),
        _ => scenario["table"]["size"] = json!(at.map(|half| 2 * half)),
    }
    let unit = match ruleset {
        "hex" => "/sides/0/units/0/at",
        "thirty-years" => "/sides/0/corps/0/troops/0/at",
        "chouannerie" => "/sides/0/groups/0/figures/0/at",
        _ => "/sides/0/divisions/0/units/0/at",
    };
    *scenario.pointer_mut(unit).unwrap() = json!(at);
    let (mut server, seen) = (started(scenario), json!({ "game": 1, "viewer": 1 }));
    let from = ask(&mut server, "pieces", seen)["result"][0]["pose"]["at"].take();
    let shape = ask(&mut server, "range", json!({ "game": 1, "viewer": 1, "piece": 0 }))["result"].take();
    let along = |axis: usize| {
        let points = shape["points"].as_array().unwrap().iter();
        Vec::from_iter(points.map(|point| point[axis].as_i64().unwrap() - from[axis].as_i64().unwrap()))
    };
    let [across, down] = [0, 1].map(along);
    [across.iter().min(), across.iter().max(), down.iter().min(), down.iter().max()].map(|it| *it.unwrap())
}

#[test]
fn range_covers_what_a_musket_does() {
    let near = |found: i64, wanted: i64| (found - wanted).abs() <= 60;
    // Each fires to its front alone: 4 UD in thirty-years, and 7.5 cm in principles.
    for (ruleset, at, range) in [("thirty-years", [10, 10], 4000), ("principles", [30, 30], 7500)] {
        let [left, right, ahead, behind] = field_of_fire(ruleset, at);
        assert!(near(-ahead, range) && near(behind, 0) && near(-left, right), "{ruleset}: {ahead}, {behind}");
    }
    // Two hexes either way, to the far side of the second.
    let [left, right, ..] = field_of_fire("hex", [4, 4]);
    assert!(near(left, -2500) && near(right, 2500), "{left}, {right}");
    // Three bands of 20 cm.
    let [.., ahead, _] = field_of_fire("chouannerie", [70, 70]);
    assert!((60_000..62_000).contains(&-ahead), "{ahead}");
    let [.., ahead, behind] = field_of_fire("empire", [10, 10]);
    assert!(ahead < -1000 && near(behind, 0), "{ahead}, {behind}");
}

#[test]
fn range_of_a_hidden_unit_is_not_shown() {
    let mut server = started("wagon-line");
    let pieces = ask(&mut server, "pieces", json!({ "game": 1, "viewer": "umpire" }))["result"].take();
    let hidden = pieces.as_array().unwrap().iter().find(|piece| piece["hidden"] == true).unwrap();
    let answer = ask(&mut server, "range", json!({ "game": 1, "viewer": 0, "piece": hidden["id"] }));
    assert_eq!(answer.get("result"), Some(&Value::Null));
}

#[test]
fn secrecy_is_false_only_while_both_sides_know_all() {
    let secrecy = |file| ask(&mut started(file), "secrecy", json!({ "game": 1 }))["result"].take();
    for file in ["crossroads", "river-line", "swedes-and-poles"] {
        assert_eq!(secrecy(file), false, "{file}");
    }
    for file in ["wagon-line", "khotyn", "sunken-lane", "village-assault", "sierra-road"] {
        assert_eq!(secrecy(file), true, "{file}");
    }
}

#[test]
fn suggestion_is_what_the_bot_then_does() {
    let [mut told, mut left] = ["sierra-road"; 2].map(started);
    for expect in 0..30 {
        let bot = json!({ "game": 1, "expect": expect, "bot": "greedy", "seed": 5 });
        let side = ask(&mut told, "status", json!({ "game": 1 }))["result"]["side"].take();
        let action = ask(&mut told, "suggest", bot.clone())["result"]["action"].take();
        ask(&mut told, "apply", json!({ "game": 1, "side": side, "expect": expect, "action": action }));
        ask(&mut left, "bot", bot);
    }
    assert_eq!(ask(&mut told, "save", json!({ "game": 1 })), ask(&mut left, "save", json!({ "game": 1 })));
}

#[test]
fn words_are_those_that_amend_takes() {
    let mut server = started("swedes-and-poles");
    let words = ask(&mut server, "words", json!({ "game": 1, "piece": "hussars-a" }))["result"].take();
    assert_eq!((&words[0]["aspect"], &words[0]["words"][1][0]), (&json!("condition"), &json!("disordered")));
    let change =
        json!({ "game": 1, "expect": 0, "piece": "hussars-a", "set": { "condition": "disordered" } });
    assert_eq!(ask(&mut server, "amend", change)["result"]["actions"], 1);
}

#[test]
fn scene_gives_its_unit_of_length() {
    let scale =
        |file| ask(&mut started(file), "scene", json!({ "game": 1, "viewer": 0 }))["result"]["scale"].take();
    assert_eq!(scale("sunken-lane"), json!({ "unit": "cm", "length": 1000 }));
    assert_eq!(scale("khotyn"), json!({ "unit": "UD", "length": 1000 }));
}
