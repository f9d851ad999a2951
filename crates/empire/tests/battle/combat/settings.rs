//! House charts, replaced from a file.

use serde_json::{Value, from_value, json};

use super::*;

fn read(file: Value) -> Settings {
    from_value(file).unwrap()
}

#[test]
fn a_fire_chart_of_another_shape_changes_a_battle() {
    let rows = [(0, [0, 0, 0]), (9, [0, 0, 1]), (13, [1, 0, 5])]
        .map(|(from, results)| json!({ "from": from, "results": results }));
    let worn = |faces| {
        let other = read(json!({
            "fire": { "dice": ["d4", "d8"], "rows": rows },
            "fire_columns": { "volley": 3, "skirmish": 2, "artillery": [1, 1, 1], "battalion_guns": 1 },
        }));
        let position = duel(Infantry, Infantry)
            .under(|settings| (settings.fire, settings.fire_columns) = (other.fire, other.fire_columns));
        position.fired(faces).worn("red")
    };
    assert_eq!([worn(&[4, 2]), worn(&[4, 3]), worn(&[3, 8, 6])], [0, 1, 5]);
}

#[test]
fn a_shock_chart_of_another_shape_changes_a_battle() {
    let rows =
        json!([{ "from": 0, "results": [{}] }, { "from": 2, "results": [{ "loser": 1, "flees": true }] }]);
    let other = read(json!({ "shock": { "dice": ["d2", "d2"], "rows": rows } }));
    let play = duel(Infantry, Infantry).under(|settings| settings.shock = other.shock).fought(&[2, 2, 1, 1]);
    assert_eq!((play.worn("red"), play.y("red")), (1, 9.0));
}

#[test]
fn a_battle_does_not_start_on_faulty_settings() {
    let scenario = duel(Infantry, Infantry).scenario;
    let faults = EmpireBattle::start(&scenario, &read(json!({ "cohesion": [4, 0, 3, 2] }))).unwrap_err();
    assert_eq!(faults.iter().map(|fault| &fault.field[..]).collect::<Vec<_>>(), ["settings.cohesion[1]"]);
}
