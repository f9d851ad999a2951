use mitraille::{BotKind, Document, Registry};
use mitraille_principles::PrinciplesBattle;
use mitraille_testkit::principles;
use serde_json::{Value, json};

use crate::common;

#[test]
fn samples_keep_the_laws() {
    common::samples_keep_the_laws::<PrinciplesBattle>(20);
}

#[test]
fn generated_scenarios_keep_the_laws() {
    common::generated_scenarios_keep_the_laws(&principles::scenarios(), 30);
}

#[test]
fn greedy_beats_random() {
    common::greedy_beats_random::<PrinciplesBattle>();
}

#[test]
fn bots_use_half_the_catalogue() {
    common::bots_use_half_the_catalogue::<PrinciplesBattle>();
}

/// The release let `foot` form column over the hidden `band`.
#[test]
fn a_stored_unit_on_a_hidden_enemy_opens_as_it_stands_and_plays_on() {
    let text = include_str!("../../saves/format-1-outlawed/principles-unit-on-hidden-enemy.json");
    let mut game = Registry::standard().game(&Document::parse("stored", text).unwrap(), None, 0).unwrap();
    let (stored, save): (Value, Value) = (text.parse().unwrap(), game.save().unwrap().to().unwrap());
    let (foot, band) = (&save["state"]["pieces"][0], &save["state"]["pieces"][2]);
    assert_eq!(
        [&foot["presence"], &foot["own"]["formation"], &band["presence"]],
        ["on-table", "column", "hidden"]
    );
    assert_eq!([&foot["place"]["at"], &band["place"]["at"]], [&json!([60, 70]), &json!([61, 74])]);
    assert_eq!(save["history"], stored["history"]);
    while game.status().side().is_some() {
        game.let_bot_act(BotKind::Random, 1);
    }
    assert_ne!(
        game.save().unwrap().to::<Value>().unwrap()["state"]["report"],
        Value::Null,
        "it was conceded"
    );
}
