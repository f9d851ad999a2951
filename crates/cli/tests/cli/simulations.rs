use serde_json::Value;

use crate::{run, run_in, tables};

const SERIES: &str = "simulate crossroads --seed 5 --players greedy,random --json";

fn lines(arguments: &str) -> Vec<Value> {
    run(&format!("{SERIES} --each {arguments}")).out.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn one_thread_gives_the_same_totals_as_two() {
    let [one, two] = [1, 2].map(|threads| run(&format!("{SERIES} --games 12 --threads {threads}")));
    assert_eq!((one.json(), &one.json()["games"]), (two.json(), &12.into()));
    assert_eq!(one.err, "", "a progress bar is only for a terminal");
}

#[test]
fn shares_add_up_to_the_whole() {
    let [whole, head, tail] = ["--games 9", "--games 4", "--games 5 --first 4"]
        .map(|share| run(&format!("{SERIES} {share}")).json());
    let keys = |table: &str| {
        Vec::from_iter(whole[table].as_object().unwrap().keys().map(|key| format!("/{table}/{key}")))
    };
    let counts = ["/games", "/wins/0", "/wins/1", "/draws", "/turns", "/actions"].map(String::from);
    for pointer in counts.into_iter().chain(keys("endings")).chain(keys("rules_used")) {
        let count = |totals: &Value| totals.pointer(&pointer).and_then(Value::as_u64).unwrap_or(0);
        assert_eq!(count(&whole), count(&head) + count(&tail), "{pointer}");
    }
}

#[test]
fn reports_come_in_order_before_the_totals() {
    let mut reports = lines("--games 6 --first 3 --threads 2");
    assert_eq!(reports.pop().unwrap(), run(&format!("{SERIES} --games 6 --first 3")).json());
    assert_eq!(Vec::from_iter(reports.iter().map(|report| report["index"].clone())), [3, 4, 5, 6, 7, 8]);
}

#[test]
fn a_games_seed_plays_it_again() {
    for report in &lines("--games 3")[..3] {
        let seed = report["seed"].as_str().unwrap();
        let played = run(&format!("play crossroads --seed {seed} --players greedy,random --json")).json();
        for key in ["winner", "ending", "turns", "actions", "digest"] {
            assert_eq!(played[key], report[key], "{key}");
        }
    }
}

#[test]
fn a_series_that_makes_no_sense_is_bad_input() {
    for flags in ["--games 0", "--games 1 --players human,greedy", "--games 2 --first 18446744073709551615"] {
        assert_eq!(run(&format!("simulate crossroads {flags}")).code, 2, "{flags}");
    }
}

#[test]
fn a_save_is_simulated_advised_on_and_played_by_search() {
    let folder = tables();
    let played = run_in(
        &folder,
        "play field.toml --players search:50,greedy --seed 1 --max-actions 2 --record a.json --json",
        "",
    );
    assert_eq!(played.json()["actions"], 2);
    assert_eq!(run_in(&folder, "simulate a.json --games 3 --side 0 --json", "").json()["games"], 3);
    let advice = run_in(&folder, "advise a.json --effort 1 --json", "").json();
    assert!(advice["advice"][0]["order"].is_string() && advice["advice"][0]["games"] == 8, "{advice}");
    assert_eq!(run_in(&folder, "play field.toml --players search:0,greedy", "").code, 2);
}

#[test]
fn variants_play_the_same_seeds() {
    let compared = run("compare crossroads --games 6 --seed 5 --players greedy,random --vary settings.command_points=3,3,0 --json").json();
    let [first, same, _] = &compared["variants"].as_array().unwrap()[..] else { panic!("{compared}") };
    assert_eq!(
        (&first["wins"], &same["wins"]),
        (&run(&format!("{SERIES} --games 6")).json()["wins"], &first["wins"])
    );
    // No pair differs, so the interval is 1.96 / 8 either way.
    assert_eq!(same["difference"][1].as_f64().map(|high| (high * 1000.0).round()), Some(245.0));
    let bad = run("compare crossroads --games 6 --vary turn_limt=3,4");
    assert!(bad.code == 2 && bad.err.contains("unknown key `turn_limt`"), "{}", bad.err);
}

#[test]
fn a_chart_keeps_names_as_text_and_replaces_only_a_chart() {
    let folder = tables();
    let scenario = std::fs::read_to_string(folder.path().join("field.toml")).unwrap();
    std::fs::write(folder.path().join("odd.toml"), scenario.replacen("name = \"", "name = \"<b>&", 1))
        .unwrap();
    let draw = |name: &str| run_in(&folder, &format!("simulate odd.toml --games 2 --svg {name}"), "").code;
    assert_eq!(["a.svg", "a.svg", "field.toml"].map(draw), [0, 0, 2]);
    assert!(std::fs::read_to_string(folder.path().join("a.svg")).unwrap().contains("&lt;b&gt;&amp;"));
}
