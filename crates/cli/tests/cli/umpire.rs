//! Amending, rewinding, and writing a position.

use std::fs;

use serde_json::json;

use crate::{answers, entries, has_line, piece, read_json, run_in, tables};

#[test]
fn an_amendment_is_made_in_either_language_and_the_result_tells() {
    for typed in [
        "amend haid at [4, 14.5] facing 90, strength 2\namend points 1\n",
        "corriger haiduks force 2, en [4; 14,5], face à 3 h\ncorriger points 1\n",
    ] {
        let folder = tables();
        let played = run_in(&folder, "play drill.toml --seed 1 --record a.json --json", typed).json();
        let haiduks = piece(&folder, "a.json", "haiduks");
        assert_eq!(
            (&haiduks["pose"], &haiduks["strength"]),
            (&json!({ "at": [4000, 14500], "facing": 90 }), &json!(2))
        );
        assert_eq!(run_in(&folder, "show a.json --umpire --json", "").json()["score"]["points"], 1);
        assert_eq!((&played["amended"], &played["actions"]), (&json!(true), &json!(2)));
        assert_eq!(run_in(&folder, "replay a.json --json", "").json(), played);
        assert_eq!(run_in(&folder, "play drill.toml --json", "").json()["amended"], json!(null));
    }
}

#[test]
fn a_word_that_does_not_fit_brings_the_list_of_those_that_do() {
    let folder = tables();
    let answers = answers(
        &folder,
        "field.toml",
        "amend Guard formation heap\namend Guard formation formed up, at [0, 1]\n",
    );
    assert!(
        answers[1].starts_with("refused:") && has_line(&answers[1], &["  formation  ", "formed up"]),
        "{}",
        answers[1]
    );
    assert!(has_line(&answers[2], &["Guard", "[0, 1]", "formed up"]), "{}", answers[2]);
}

#[test]
fn the_umpire_tells_no_secret_of_the_enemy() {
    let folder = tables();
    let typed = "amend haiduks at [25, 4.5]\namend lurkers strength 9\namend lurkers condition x\npiece lurkers\n\
                 send haiduks to lurkers\nposition -\nposition /dev/stdout\nposition p.json\n";
    let answers = answers(&folder, "drill.toml", typed);
    assert!(
        answers[1..=3]
            .iter()
            .all(|answer| answer.contains("would tell a secret") && !answer.contains("lurkers")),
        "{answers:#?}"
    );
    assert!(
        answers[1..].iter().all(|answer| !answer.contains("[25") && !answer.contains("Black Wood")),
        "{answers:#?}"
    );
    assert_eq!(entries(folder.path().join("a.json")), 0);
}

#[test]
fn a_rewind_keeps_the_abandoned_game_beside_the_record_and_replaces_nothing() {
    let folder = tables();
    let path = |name: &str| folder.path().join("games").join(name);
    fs::create_dir(path("")).unwrap();
    fs::write(path("a-abandoned-1.json"), "").unwrap();
    let typed =
        "select 1st\nactivate with 2\nmove to [2, 3]\nrewind\nrewind 9\nrewind 1\nrevenir à 0\nselect map\n";
    let played = run_in(&folder, "play field.toml --seed 1 --record games/a.json", typed);
    assert!(
        played.code == 0 && has_line(&played.out, &["   2  ", "1st Line moves"]),
        "{}{}",
        played.out,
        played.err
    );
    assert!(
        played.out.contains("from 0 to 3") && played.err.contains("a-abandoned-2.json"),
        "{}",
        played.err
    );
    assert_eq!(fs::read(path("a-abandoned-1.json")).unwrap(), b"");
    assert_eq!(
        ["a-abandoned-2.json", "a-abandoned-3.json", "a.json"].map(|name| entries(path(name))),
        [3, 1, 1]
    );
    assert_eq!(read_json(path("a.json"))["history"][0]["deed"]["act"]["unit"], 1);
    assert_eq!(fs::read_dir(path("")).unwrap().count(), 4);
}

#[test]
fn a_game_that_cannot_be_kept_is_not_rewound() {
    // No file system takes a name that is longer still.
    let (folder, record) = (tables(), "a".repeat(250));
    let played = run_in(&folder, &format!("play field.toml --record {record}"), "select 1st\nrewind 0\n");
    assert!(played.out.contains("cannot write"), "{}", played.out);
    assert_eq!(entries(folder.path().join(record)), 1);
}

#[test]
fn an_amendment_that_ends_the_game_keeps_it_as_it_stood() {
    let folder = tables();
    let played =
        run_in(&folder, "play field.toml --record a.json --json", "select 1st\namend Guard absent\n").json();
    assert_eq!((&played["winner"], &played["amended"]), (&json!(0), &json!(true)));
    assert_eq!(entries(folder.path().join("a-abandoned-1.json")), 1);
}

#[test]
fn a_position_goes_in_a_new_file_which_plays_shows_and_simulates() {
    let folder = tables();
    let typed = "amend Guard at [0, 1], strength 3\nposition p.json\namend Guard strength 4\nposition p.json\nposition --force field.toml\n";
    let answers = answers(&folder, "field.toml", typed);
    assert!(answers[2].contains("p.json") && answers[4..=5].iter().all(|answer| answer.contains("is taken")));
    assert_eq!(
        fs::read_to_string(folder.path().join("field.toml")).unwrap(),
        include_str!("tables/field.toml")
    );
    assert!(has_line(&run_in(&folder, "show p.json", "").out, &["Guard", "3/4", "[0, 1]"]));
    let played =
        run_in(&folder, "play p.json --players greedy,greedy --seed 1 --record b.json --json", "").json();
    assert!(played["ending"].is_string() && played["amended"].is_null(), "{played}");
    assert_eq!(run_in(&folder, "replay b.json --json", "").json(), played);
    assert_eq!(run_in(&folder, "simulate p.json --games 2 --json", "").json()["games"], 2);
}
