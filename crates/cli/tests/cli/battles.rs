use std::fs;

use serde_json::json;
use tempfile::TempDir;

use crate::{read_json, run, run_in, run_with};

const BOTS: &str = "--players greedy,random --seed 3 --json";

#[test]
fn replay_gives_what_play_gave() {
    let folder = TempDir::new().unwrap();
    for sample in
        run("sample --json").json().as_array().unwrap().iter().filter(|sample| sample["kind"] == "scenario")
    {
        let name = sample["name"].as_str().unwrap();
        let played = run_in(&folder, &format!("play {name} {BOTS} --record a.json --force"), "").json();
        assert!(played["ending"].is_string() && played["digest"].is_string(), "{played}");
        assert_eq!(run_in(&folder, "replay a.json --json", "").json(), played);
    }
}

#[test]
fn a_save_goes_on_as_if_it_had_never_stopped() {
    let folder = TempDir::new().unwrap();
    let begun =
        run_in(&folder, &format!("play crossroads {BOTS} --max-actions 25 --record a.json"), "").json();
    assert_eq!((&begun["actions"], &begun["ending"]), (&json!(25), &json!(null)));
    let resumed = run_in(&folder, &format!("play a.json {BOTS}"), "");
    assert_eq!(resumed.json(), run(&format!("play crossroads {BOTS}")).json());
}

#[test]
fn the_seed_chosen_plays_the_game_again() {
    let play = "play crossroads --players random,random --max-actions 40 --json";
    let first = run(play).json();
    assert_eq!(
        run(&format!("{play} --seed {}", first["seed"].as_str().unwrap())).json()["digest"],
        first["digest"]
    );
}

#[test]
fn a_replay_that_differs_names_the_first_entry() {
    let folder = TempDir::new().unwrap();
    run_in(&folder, &format!("play crossroads {BOTS} --max-actions 25 --record a.json"), "");
    let mut save = read_json(folder.path().join("a.json"));
    [9, 20].into_iter().for_each(|entry| save["history"][entry]["faces"] = json!([200]));
    let replayed = run_with("replay - --json --lang fr", &save.to_string());
    assert_eq!((replayed.code, &replayed.json()["refusal"]["entry"]), (3, &json!(9)));
    assert!(replayed.json()["refusal"]["rule"].is_string() && replayed.err.contains("l'entrée 9"));
    let resumed = run_with(&format!("play - {BOTS}"), &save.to_string());
    assert!(resumed.code == 0 && resumed.err.contains("entry 9"), "{}", resumed.err);
}

#[test]
fn a_file_of_the_wrong_kind_is_bad_input() {
    let newer = r#"{"format": 3, "ruleset": "hex"}"#;
    for (arguments, input, complaint) in [
        ("play hussars", "", "found a situation"),
        ("replay crossroads", "", "expected a save"),
        ("simulate - --games 1", newer, "written by a newer mitraille"),
        ("replay -", newer, "written by a newer mitraille"),
        ("show - --svg -", &newer[..20], "the file ends"),
        ("show crossroads --svg - --side 2", "", "expected side 0 or 1"),
    ] {
        let run = run_with(arguments, input);
        assert!(run.code == 2 && run.err.contains(complaint), "{arguments}: {}", run.err);
    }
}

#[test]
fn a_record_that_cannot_be_written_is_a_failure() {
    let run =
        run_in(&TempDir::new().unwrap(), &format!("play crossroads {BOTS} --record nowhere/a.json"), "");
    assert!(run.code == 1 && run.json()["error"]["text"].as_str().unwrap().contains("nowhere/a.json"));
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_half_way_leaves_the_old_save_whole() {
    let folder = TempDir::new().unwrap();
    run_in(&folder, &format!("play crossroads {BOTS} --max-actions 5 --record a.json"), "");
    let old = fs::read(folder.path().join("a.json")).unwrap();
    // A limit on the size of files stands for a full disk.
    let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" play a.json {BOTS} --record a.json");
    let mut shell = std::process::Command::new("sh");
    let output =
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_mitraille")]).current_dir(&folder).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(fs::read(folder.path().join("a.json")).unwrap(), old);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn names_stay_text() {
    let folder = TempDir::new().unwrap();
    let units = run(&format!("play crossroads {BOTS} --max-actions 0")).json()["units"].clone();
    let id = format!("\"{}\"", units[0]["id"].as_str().unwrap());
    let scenario = run("sample crossroads").out.replace(&id, r#""<script>\u001b[2J&""#);
    fs::write(folder.path().join("a.toml"), scenario).unwrap();
    let played =
        run_in(&folder, "play a.toml --players greedy,greedy --seed 1 --max-actions 60 --record a.json", "");
    assert!(played.out.contains("<script>\u{fffd}[2J&") && !played.out.contains('\u{1b}'));
    let svg = run_in(&folder, "show a.json --svg -", "").out;
    assert!(
        svg.starts_with("<svg") && svg.contains("&lt;script&gt;\u{fffd}[2J&amp;") && !svg.contains("<script")
    );
}
