use mitraille_core::{Cm, Distance, Log, Value, say};
use serde_json::json;

use crate::fixtures::{FIRE, RED, both};

#[test]
fn each_language_fills_its_own_sentence() {
    let range = Distance::<Cm>::from_thousandths(2500);
    let message =
        say!("{who} needs {score} at {range}", "à {range}, {score} pour {who}", who = RED, score = -1);
    assert_eq!(both(message), ["Red needs -1 at 2.5 cm", "à 2,5 cm, -1 pour Rouge"]);
    assert_eq!(json!(message), json!({ "who": "red", "score": -1, "range": 2.5 }));
    assert_eq!((message.get("score"), message.get("other")), (Some(Value::Number(-1)), None));
}

#[test]
fn zero_is_plural_in_english_and_singular_in_french() {
    let dice = |count: u8| both(say!("{count|die|dice}", "{count|dé|dés}"));
    assert_eq!([0, 1, 2].map(dice), [["0 dice", "0 dé"], ["1 die", "1 dé"], ["2 dice", "2 dés"]]);
}

#[test]
fn mistake_in_a_sentence_is_left_to_be_seen() {
    assert_eq!(both(say!("{1st} of {hits}", "{hits} {sur", hits = 2, sur = 0)), ["{1st} of 2", "2 {sur"]);
}

#[test]
fn number_too_large_to_hold_saturates() {
    assert_eq!(Value::from(usize::MAX), Value::Number(i32::MAX));
}

#[test]
fn places_are_written_as_files_give_them() {
    let (cell, spot) = (Value::Cell([3, -1]), Value::Spot([2500, 4000]));
    let message = say!("{cell} or {spot}", "{cell} ou {spot}");
    assert_eq!(both(message), ["[3, -1] or [2.5, 4]", "[3, -1] ou [2.5, 4]"]);
    assert_eq!(json!(message).to_string(), r#"{"cell":[3,-1],"spot":[2.5,4]}"#);
}

#[test]
fn step_names_its_side_and_keeps_its_data() {
    let mut steps = Vec::new();
    steps.ruling(FIRE, RED, say!("loses {loss}", "perd {loss}", loss = 2));
    assert_eq!(
        json!(steps),
        json!([{ "rule": "fire", "who": "red", "kind": "ruling", "data": { "loss": 2 } }])
    );
    assert_eq!(both(steps.remove(0)), ["Red: loses 2", "Rouge : perd 2"]);
}

#[test]
fn prospect_is_told_as_what_may_happen() {
    let mut steps = Vec::new();
    steps.prospect(FIRE, RED, say!("may stop", "peut s'arrêter"));
    assert_eq!(json!(steps), json!([{ "rule": "fire", "who": "red", "kind": "prospect", "data": {} }]));
    assert_eq!(both(steps.remove(0)), ["Red: may stop", "Rouge : peut s'arrêter"]);
}
