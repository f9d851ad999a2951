//! House charts, replaced from a file.

use mitraille_core::RulesetSettings;
use mitraille_empire::{Fighter, Fire, Morale, Shock};
use serde_json::{Value, from_value, json};

use super::odds::odds_under;
use super::*;

pub(super) fn read(file: Value) -> Settings {
    from_value(file).unwrap()
}

pub(super) fn faults(file: Value) -> Vec<String> {
    let faults = read(file).validate().err().unwrap_or_default();
    faults.iter().map(|fault| fault.field.clone()).collect()
}

fn chart(dice: &[&str], rows: Value) -> Value {
    let rows = rows.as_array().unwrap().iter().map(|row| json!({ "from": row[0], "results": row[1] }));
    json!({ "dice": dice, "rows": rows.collect::<Vec<_>>() })
}

/// Two unlike dice, three rows and three columns, with volleys in the last.
fn another_fire_chart() -> Settings {
    read(json!({
        "fire": chart(&["d4", "d8"], json!([[0, [0, 0, 0]], [9, [0, 0, 1]], [13, [1, 0, 5]]])),
        "fire_columns": { "volley": 3, "skirmish": 2, "artillery": [1, 1, 1], "battalion_guns": 1 },
    }))
}

#[test]
fn a_fire_chart_of_another_shape_changes_the_odds() {
    // With +2, the dice make 7 to 10 in 15 throws of 32, and 11 or 12 in 3.
    let volley = Fire::new(Fighter::new(Infantry), Fighter::new(Infantry), ud(2));
    assert_eq!(another_fire_chart().validate(), Ok(()));
    assert_eq!(
        odds_under(&another_fire_chart(), volley, |outcome| outcome.attritions),
        "0: 7/16, 1: 15/32, 5: 3/32"
    );
}

#[test]
fn the_shock_and_morale_charts_can_be_replaced_too() {
    let other = read(json!({
        "shock": chart(&["d2", "d2"], json!([[0, [{}]], [2, [{ "loser": 1, "flees": true }]]])),
        "morale": chart(&["d10"], json!([[0, [false]], [12, [true]]])),
    }));
    assert_eq!(other.validate(), Ok(()));
    let foot = || Fighter::new(Infantry);
    // Of 16 throws, the attacker leads by 1 in 4, and by 2 in 1.
    let shock = odds_under(&other, Shock::new(foot(), foot()), |outcome| outcome.defender.result);
    assert_eq!(shock, "Wins: 11/16, Retreats: 1/4, Flees: 1/16");
    let guard = Morale::new(foot().status(Standing::Guard));
    assert_eq!(odds_under(&other, guard, |outcome| outcome.result), "Holds: 1/5, Flees: 4/5");
}

#[test]
fn faulty_charts_are_refused_by_field() {
    let fine = || json!([[1, [0, 0]], [4, [1, 1]]]);
    for (name, chart, field) in [
        ("fire", chart(&[], fine()), "fire.dice"),
        ("fire", chart(&["d6"; 7], fine()), "fire.dice"),
        ("fire", chart(&["d6"], json!([[4, [0, 0]], [4, [1, 1]]])), "fire.rows[1].from"),
        ("fire", chart(&["d6"], json!([[1, [0, 0]], [4, [1]]])), "fire.rows[1].results"),
        ("fire", chart(&["d6"], json!([])), "fire.rows"),
        ("fire", chart(&["d6"], json!([[1, [0]], [4, [1, 1]], [6, [2, 1]]])), "fire.rows[0].results"),
        ("shock", chart(&["d6"], json!([])), "shock.rows"),
        ("shock", chart(&["d6"], json!([[0, [{}, {}]]])), "shock.rows[0].results"),
        ("morale", chart(&["d6"], json!([[0, []]])), "morale.rows[0].results"),
        ("morale", chart(&["d6"], json!([[0, [true, true, true]]])), "morale.rows[0].results"),
        ("manoeuvre", chart(&["d6"], json!([[0, [true, true, true, true]]])), "manoeuvre.rows[0].results"),
    ] {
        assert_eq!(faults(json!({ name: chart })), [field]);
    }
    assert_eq!(faults(json!({})), [""; 0]);
}

#[test]
fn each_kind_of_fire_must_have_a_column_to_read() {
    let columns =
        |skirmish| json!({ "volley": 1, "skirmish": skirmish, "artillery": [1, 1, 2], "battalion_guns": 2 });
    assert_eq!(faults(json!({ "fire_columns": columns(3) })), ["fire_columns.skirmish"]);
    let one_for_all = chart(&["d6"], json!([[1, [0]]]));
    assert_eq!(faults(json!({ "fire": one_for_all })), [""; 0]);
    assert_eq!(faults(json!({ "fire": one_for_all, "fire_columns": columns(0) })), ["fire_columns.skirmish"]);
}

#[test]
fn a_shock_always_ends_with_one_winner_even_on_a_chart_that_costs_nothing() {
    let harmless = read(json!({ "shock": chart(&["d6"], json!([[0, [{}]]])) }));
    let shock = Shock::new(Fighter::new(Infantry), Fighter::new(Infantry));
    assert_eq!(
        odds_under(&harmless, shock, |outcome| (outcome.attacker.result, outcome.defender.result)),
        "(Wins, Retreats): 5/12, (Retreats, Wins): 7/12"
    );
}

#[test]
fn empty_or_unordered_range_bands_are_refused() {
    let file = |bands: &[(u8, &str)]| {
        let bands: Value =
            bands.iter().map(|(up_to, value)| json!({ "up_to": up_to, "value": value })).collect();
        json!({ "ranges": { "skirmishers": 4, "battalion_guns": 4, "artillery": bands } })
    };
    for (bands, cause) in [
        (&[][..], "at least one band"),
        (&[(3, "short"), (3, "long")], "band 2 is empty or out of order"),
        (&[(8, "short"), (3, "long")], "band 2 is empty or out of order"),
    ] {
        let error = from_value::<Settings>(file(bands)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    for names in [["long", "short"], ["short", "short"]] {
        assert_eq!(faults(file(&[(3, names[0]), (8, names[1])])), ["ranges.artillery"]);
    }
    assert_eq!(faults(file(&[(3, "short"), (8, "long")])), [""; 0]);
}
