use serde_json::Value;

use crate::run;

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
