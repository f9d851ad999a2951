//! House charts, replaced from a file.

use mitraille_core::{Battle, Settings as _};
use mitraille_principles::{Fire, Initiative, Melee, Morale, PrinciplesBattle, Quality};
use serde_json::{Value, from_value, json};

use super::odds::{foot, odds};
use super::*;

fn read(file: Value) -> Settings {
    from_value(file).unwrap()
}

fn faults(settings: &Settings) -> Vec<String> {
    settings.validate().err().unwrap_or_default().iter().map(|fault| fault.field.clone()).collect()
}

fn chart(dice: &[&str], rows: Value) -> Value {
    let rows = rows.as_array().unwrap().iter().map(|row| json!({ "from": row[0], "results": row[1] }));
    json!({ "dice": dice, "rows": rows.collect::<Vec<_>>() })
}

/// Other dice, and other numbers of rows and columns.
fn another_book() -> Settings {
    read(json!({
        "initiative": ["d2", "d8", "d10"],
        "fire": chart(&["d4", "d8"], json!([[0, [0, 0]], [9, [0, 1]], [12, [1, 5]]])),
        "fire_columns": [0, 18],
        "melee": chart(&["d10"], json!([[1, [0]], [8, [4]]])),
        "melee_columns": [0],
        "morale": chart(&["d12"], json!([[0, ["in-order"]], [1, ["routs"]]])),
    }))
}

fn facing(gap: i32) -> Position {
    position([unit("blue", Infantry, 60, 60)], [unit("red", Infantry, 60, 60 - gap)])
}

#[test]
fn charts_of_another_shape_change_the_odds() {
    let book = another_book();
    assert_eq!(faults(&book), [""; 0]);
    // Of 32 throws, 9 make 9 to 11, and one makes 12.
    let volley =
        |strength| odds(&book, Fire::new([foot(strength)], foot(10), cm(5)), |outcome| outcome.losses);
    assert_eq!([9, 8].map(volley), ["0: 11/16, 1: 9/32, 5: 1/32", "0: 31/32, 1: 1/32"]);
    assert_eq!(
        odds(&book, Melee::new(foot(30), foot(10)), |outcome| outcome.defender_loses),
        "0: 7/10, 4: 3/10"
    );
    assert_eq!(odds(&book, Morale::new(foot(9)), |outcome| outcome.state), "InOrder: 3/4, Routs: 1/4");
    assert_eq!(odds(&book, Initiative::new(Quality::Poor), |outcome| outcome.points), "1: 1/2, 2: 1/2");
}

#[test]
fn charts_of_another_shape_change_a_battle() {
    let under_the_book = |gap, stage| facing(gap).under(|settings| *settings = another_book()).at(stage);
    let play = under_the_book(5, Stage::Fire);
    let after = |faces: &[u8]| play.after(play.fire(&["blue"], &["red"]), faces).unit("red");
    assert_eq!([after(&[4, 4]), after(&[4, 5, 9]), after(&[4, 8, 5])].map(|red| red.strength), [10, 9, 5]);
    assert_eq!(after(&[4, 8, 6]).presence, Presence::Removed);
    let play = under_the_book(0, Stage::Melee);
    assert_eq!(play.after(play.fight("blue"), &[8, 7, 2]).strength("red"), 6);
}

#[test]
fn ranges_and_rates_can_be_replaced() {
    let play = facing(9).under(|settings| settings.ranges.muskets = cm(9)).at(Stage::Fire);
    assert_eq!(play.refusal(play.fire(&["blue"], &["red"])), None);
    let play = facing(9).under(|settings| settings.table.infantry[0] = cm(8)).play();
    assert_eq!(play.refusal(play.charge("blue", "red", Face::Front)), Some(CHARGE_REACH));
}

#[test]
fn faulty_settings_are_refused_by_field() {
    let eight = [0; 8];
    for (file, field) in [
        (json!({ "fire": chart(&[], json!([[1, eight]])) }), "fire.dice"),
        (json!({ "fire": chart(&["d6"], json!([[4, eight], [4, eight]])) }), "fire.rows[1].from"),
        (json!({ "melee": chart(&["d6"], json!([[1, eight], [4, [1]]])) }), "melee.rows[1].results"),
        (json!({ "fire_columns": [0, 5] }), "fire_columns"),
        (json!({ "melee_columns": [0, 4, 4, 12, 16, 20, 25, 30] }), "melee_columns"),
        (json!({ "morale": chart(&["d20"], json!([])) }), "morale.rows"),
        (json!({ "morale": chart(&["d20"], json!([[0, ["shaken", "routs"]]])) }), "morale.rows[0].results"),
        (
            json!({ "ranges": { "muskets": 10, "skirmishers": 9, "artillery": [15, 45] } }),
            "ranges.skirmishers",
        ),
        (
            json!({ "ranges": { "muskets": 5, "skirmishers": 9, "artillery": [15, 14] } }),
            "ranges.artillery[1]",
        ),
    ] {
        assert_eq!(faults(&read(file)), [field]);
    }
    assert_eq!(faults(&read(json!({}))), [""; 0]);
}

#[test]
fn a_battle_does_not_start_on_faulty_settings() {
    let Position { scenario, settings } = facing(5).under(|settings| settings.table.cavalry = cm(0));
    let scenario = scenario.start(mitraille_principles::Start::default().stage(Stage::Fire));
    let faults = PrinciplesBattle::start(&scenario, &settings).unwrap_err();
    assert_eq!(faults.iter().map(|fault| &fault.field[..]).collect::<Vec<_>>(), ["settings.table.cavalry"]);
}
