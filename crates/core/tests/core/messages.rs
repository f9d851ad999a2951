use mitraille_core::Language::{English, French};
use mitraille_core::{Cm, Describe, Distance, Fault, Faults, Log, Names, Objection, UnitId, Value, say};
use serde_json::json;

use crate::fixtures::{FIRE, RED};

fn both(told: impl Describe) -> [String; 2] {
    [English, French].map(|language| told.text(language))
}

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
fn unit_with_no_name_goes_by_its_number() {
    let mut names = Names::default();
    names.enrol("Tercio", "id", &mut Faults::default()).unwrap();
    assert_eq!([0, 1].map(|index| names.voice(English).unit(UnitId(index))), ["Tercio", "#1"]);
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
fn refusal_names_its_rule() {
    assert_eq!(FIRE.requires(true, || unreachable!()), Ok(()));
    let refusal = FIRE.requires(false, || say!("too far", "trop loin")).unwrap_err();
    assert_eq!(both(refusal), ["too far", "trop loin"]);
    assert_eq!(refusal.to_string(), "too far (fire)");
    assert_eq!(Objection::from(refusal).rule(), Some(FIRE));
}

#[test]
fn faults_name_each_field_and_what_was_expected() {
    let mut faults = Faults::default();
    faults.note(Fault::unless_within("overlaps", 3, 0..=3));
    assert_eq!(faults.clone().into_result(), Ok(()));
    faults.note(Fault::unless_within("overlaps", 4, 0..=3).map_err(|fault| fault.inside("attacker")));
    faults.add("name", "is empty");
    let text = faults.into_result().unwrap_err().to_string();
    assert_eq!(text, "attacker.overlaps: expected 0 to 3, found 4\nname: is empty");
}
