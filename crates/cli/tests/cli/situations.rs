use serde_json::json;

use crate::{command, feed, run, run_with};

const MELEE: &str = "ruleset = 'thirty-years'\nprocedure = 'melee'\nattacker.troop = 'heavy-cavalry'\n";

#[test]
fn hussars_and_musketeers_draw_on_equal_dice_or_a_lead_of_one() {
    // +2 each. 6 rolls are equal; 5 lose by one to support, and 5 to armour.
    let odds = run("odds hussars --json").json();
    assert_eq!(odds["outcomes"][0]["text"], "a draw");
    assert_eq!(odds["outcomes"][0]["probability"], "4/9");
}

#[test]
fn a_roll_shows_what_was_cancelled_and_by_what() {
    let charge = format!("{MELEE}attacker.abilities = ['impact']\ndefender.troop = 'pikemen'");
    let roll = run_with("roll - --dice 4,3 --json", &charge).json();
    let steps = roll["steps"].as_array().unwrap();
    assert!(
        steps
            .iter()
            .all(|step| step["rule"].is_string() && step["basis"].is_string() && step["text"].is_string())
    );
    assert!(steps.iter().any(|step| step["rule"] == "melee.impact" && step["by"] == "melee.spears-cancel"));
    assert_eq!(roll["dice"], json!([4, 3]));
    insta::assert_snapshot!(run_with("roll - --dice 4,3", &charge).out);
}

#[test]
fn dice_that_do_not_fit_are_bad_input() {
    let short = run("roll hussars --dice 4 --json");
    assert_eq!(
        short.json()["error"]["needed"],
        json!({"count": 1, "die": "d6", "who": "defender", "rule": "melee.roll"})
    );
    for (faces, said) in [("4", "1d6 (defender"), ("4,3,2", "1 left over"), ("4,7", "is 7"), ("4,x", "`x`")] {
        let run = run(&format!("roll hussars --dice {faces}"));
        assert!(run.code == 2 && run.err.contains(said) && run.out.is_empty(), "{faces}: {}", run.err);
    }
}

#[test]
fn the_seed_chosen_is_printed_and_repeats_the_roll() {
    let first = run("roll push-of-pike --json").json();
    assert_eq!(
        run(&format!("roll push-of-pike --json --seed {}", first["seed"].as_str().unwrap())).json(),
        first
    );
}

#[test]
fn a_forbidden_shot_exits_3_with_its_rule() {
    let shot = run("sample caracole").out.replace("1 UD", "2.1 UD");
    let refused = run_with("odds - --json", &shot);
    assert_eq!((refused.code, &refused.json()["refusal"]["rule"]), (3, &json!("shooting.range")));
    assert_eq!(refused.json()["refusal"]["data"], json!({"distance": 2.1, "range": 2}));
}

#[test]
fn bad_input_exits_2_with_file_line_field_and_nearest_name() {
    let run = run_with("odds -", &format!("{MELEE}defender.troop = 'pikmen'"));
    assert!(
        run.code == 2
            && crate::has_line(&run.err, &["<stdin>:4:", ": defender.troop: "])
            && run.err.contains("did you mean `pikemen`?")
    );
    assert!(crate::run("odds husars").err.contains("did you mean `hussars`?"));
}

#[test]
fn the_language_is_the_locales_unless_it_is_given() {
    let in_france = |arguments| feed(command(arguments).env("LANG", "fr_FR.UTF-8"), "").out;
    assert!(in_france("odds hussars").contains("attaquant"));
    assert!(!in_france("odds hussars --lang en").contains("attaquant"));
}

#[test]
fn a_result_that_rests_on_a_house_rule_says_so() {
    assert!(
        run("odds long-shot").out.contains("house rules: scenario.extra, troops.disorder, troops.quality")
    );
    assert_eq!(run("odds hussars --json").json()["house_rules"], json!([]));
}

#[test]
fn a_label_cannot_drive_the_terminal() {
    let file = format!(
        "{MELEE}defender = {{ troop = 'levy', extra = [{{ label = \"\\u001b[2J\\u009b\", value = 1 }}] }}"
    );
    for arguments in ["odds -", "odds - --json"] {
        let out = run_with(arguments, &file).out;
        assert!(out.contains("[2J") && !out.contains(['\u{1b}', '\u{9b}']));
    }
}

#[test]
fn columns_line_up_whatever_the_script() {
    let odds = |label: &str| {
        let defender =
            format!("defender = {{ troop = 'levy', extra = [{{ label = '{label}', value = 1 }}] }}");
        run_with("odds -", &format!("{MELEE}{defender}")).out
    };
    let plain = odds("1234");
    assert!(plain.contains("1234"));
    for four_cells_wide in ["fume\u{301}", "硝煙"] {
        assert_eq!(odds(four_cells_wide), plain.replace("1234", four_cells_wide));
    }
}
