//! `army`.

use serde_json::json;

use crate::{run, run_in, run_with};

/// The Swedes, with the first `from` in their file changed.
fn swedes(from: &str, to: &str) -> String {
    let file = run("sample swedish-army").out;
    assert!(file.contains(from));
    file.replacen(from, to, 1)
}

/// The Swedes with cuirassiers, at 26 points, for their gun, at 8.
fn overspent() -> String {
    swedes("entry = \"medium-artillery\"", "entry = \"cuirassiers\"").replace("max = 16", "max = 3")
}

#[test]
fn the_sources_armies_have_its_totals_and_no_faults() {
    for (sample, points, units) in [("swedish-army", 200, 18), ("polish-army", 199, 19)] {
        let army = run(&format!("army {sample} --json"));
        let json = army.json();
        assert_eq!(army.code, 0);
        assert_eq!(json!([json["points"], json["units"], json["faults"]]), json!([points, units, []]));
    }
    assert_eq!(run("army polish-army").out, "Poles: 199 points of 200, 19 units\n\nNo faults.\n");
}

#[test]
fn an_illegal_army_exits_with_3_and_still_gives_its_totals() {
    let army = run_with("army - --json", &overspent());
    let json = army.json();
    assert_eq!((army.code, army.err.as_str(), &json["points"]), (3, "", &json!(218)));
    assert_eq!(json["faults"][0]["data"], json!({ "points": 218, "excess": 18, "budget": 200 }));
    assert_eq!(
        json["faults"][1],
        json!({
            "rule": "army.limits",
            "basis": "stated",
            "text": "cuirassiers is 1 over its maximum of 3",
            "data": { "entry": "cuirassiers", "excess": 1, "max": 3 },
        })
    );
}

#[test]
fn faults_are_told_in_both_languages() {
    let english = run_with("army -", &overspent());
    assert_eq!(english.code, 3);
    assert!(include_str!("../../../../docs/armies.md").contains(&english.out), "{}", english.out);
    let french = run_with("army - --lang fr", &overspent()).out;
    assert!(french.starts_with("Swedes : 218 points sur 200, 19 unités\n\n2 infractions :\n"), "{french}");
    assert!(
        french.contains("army.limits (énoncée)  cuirassiers : 1 de plus que le maximum de 3"),
        "{french}"
    );
}

#[test]
fn the_manuals_army_is_legal() {
    let manual = include_str!("../../../../docs/armies.md");
    let file = manual.split("```toml\n").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    assert_eq!(run_with("army -", file).code, 0);
}

#[test]
fn settings_price_the_other_generals_and_the_answer_says_so() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("club.toml"), "[general_costs]\nbrilliant = 3").unwrap();
    let json =
        run_in(&folder, "army - --json --settings club.toml", &swedes("competent", "brilliant")).json();
    assert_eq!((&json["points"], &json["house_rules"]), (&json!(199), &json!(["army.generals"])));
}

#[test]
fn nonsense_is_bad_input_and_is_placed_in_the_file() {
    let file = swedes("entry = \"dragoons\"", "entry = \"dragons\"");
    let line = file.lines().position(|line| line.contains("\"dragons\"")).unwrap() + 1;
    let army = run_with("army - --json", &file);
    let problem = &army.json()["error"]["problems"][0];
    assert_eq!(army.code, 2);
    assert_eq!((&problem["field"], &problem["line"]), (&json!("corps[0].troops[0].entry"), &json!(line)));
    assert!(
        army.err.contains("unknown entry `dragons`: expected one of swedish-foot, german-foot, dragoons")
    );
}

#[test]
fn a_file_of_another_kind_is_called_what_it_is() {
    for (arguments, message) in [
        ("army hussars", "expected an army, found a situation"),
        ("army crossroads", "expected an army, found a scenario"),
        ("odds swedish-army", "expected a situation, found an army"),
        ("play swedish-army", "expected a scenario or a save, found an army"),
        ("simulate polish-army --games 1", "expected a scenario or a save, found an army"),
    ] {
        let refused = run(arguments);
        assert!(refused.code == 2 && refused.err.contains(message), "{arguments}: {}", refused.err);
    }
    assert!(run_with("army -", "ruleset = 'hex'").err.contains("`hex` has no army lists"));
}
