use mitraille_core::Language::English;
use mitraille_core::Side::{First, Second};
use mitraille_core::{Cm, Decision, Describe, Distance, Ending, Log, Report, Status, Value, say, term};
use serde_json::json;

use crate::fixtures::{FIRE, RED, both};

#[test]
fn each_language_fills_its_own_sentence() {
    let range = Distance::<Cm>::from_thousandths(2500);
    let message =
        say!("{who} needs {score} at {range}", "à {range}, {score} pour {who}", who = RED, score = -1, range);
    assert_eq!(both(message), ["Red needs -1 at 2.5 cm", "à 2,5 cm, -1 pour Rouge"]);
    assert_eq!(json!(message), json!({ "who": "red", "score": -1, "range": 2.5 }));
    assert_eq!((message.get("score"), message.get("other")), (Some(Value::Number(-1)), None));
}

#[test]
fn zero_is_plural_in_english_and_singular_in_french() {
    let dice = |count: u8| both(say!("{count|die|dice}", "{count|dé|dés}", count));
    assert_eq!([0, 1, 2].map(dice), [["0 dice", "0 dé"], ["1 die", "1 dé"], ["2 dice", "2 dés"]]);
}

#[test]
fn mistake_in_a_sentence_is_left_to_be_seen() {
    assert_eq!(both(say!("{hist} of {hits}", "{hits} {sur", hits = 2)), ["{hist} of 2", "2 {sur"]);
}

#[test]
fn number_too_large_to_hold_saturates() {
    assert_eq!(Value::from(usize::MAX), Value::Number(i32::MAX));
}

#[test]
fn places_are_written_as_files_give_them() {
    let (cell, spot) = (Value::Cell([3, -1]), Value::Spot([2500, 4000]));
    let message = say!("{cell} or {spot}", "{cell} ou {spot}", cell, spot);
    assert_eq!(both(message), ["[3, -1] or [2.5, 4]", "[3, -1] ou [2.5, 4]"]);
    assert_eq!(json!(message).to_string(), r#"{"cell":[3,-1],"spot":[2.5,4]}"#);
}

#[test]
fn status_says_who_decides_or_how_it_ended() {
    let deciding = Status::Deciding(Decision::new(Second, 2, term!("fire", "fire", "tir")));
    assert_eq!(both(deciding), ["turn 2, side 1: fire", "tour 2, camp 1 : tir"]);
    let won = Status::Over(Report::new(Some(First), Ending::Concession, 3));
    assert_eq!(
        both(won),
        ["a win for side 0 in turn 3, by concession", "victoire pour camp 0 au tour 3, par abandon"]
    );
    let drawn = Status::Over(Report::new(None, Ending::TurnLimit, 8));
    assert_eq!(drawn.text(English), "a draw in turn 8, at the turn limit");
    assert_eq!([deciding, won].map(|status| (status.side(), status.turn())), [(Some(Second), 2), (None, 3)]);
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
