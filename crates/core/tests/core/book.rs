//! The user's own modifiers, on their way through a tally.

use mitraille_core::{
    Amendments, Dice, Glossary, Log, Modifier, NoLog, Objection, Procedure, RulesetSettings, Situation, Tags,
    Tally, Term, When, record, same_word, tagged, term, vocabulary,
};
use serde_json::{Value, json};

use crate::fixtures::{COVER, FIRE, FLANK, LIMIT, RED, english};

extern crate alloc;

const SCORE: Term = term!("score", "score", "score");

vocabulary! {
    pub enum Troop {
        Foot = "foot", "foot", "infanterie";
        Horse = "horse", "horse", "cavalerie";
    }
}

#[tagged(ground)]
#[record(troop)]
struct Unit {
    troop: Troop,
    #[serde(default)]
    shaken: bool,
}

#[record(distance, firers)]
struct Shot {
    #[schemars(range(min = 1, max = 9))]
    distance: u8,
    firers: Vec<Unit>,
}

#[record]
#[derive(Default)]
struct Book {
    modifiers: Vec<Modifier>,
    off: Vec<String>,
}

impl RulesetSettings for Book {}

struct Sure(i32);

impl Procedure for Sure {
    type Outcome = Troop;

    fn resolve(&self, _: &mut impl Dice, _: &mut impl Log) -> Troop {
        Troop::Foot
    }
}

impl Situation for Shot {
    const NAME: &str = "shot";
    type Settings = Book;
    type Procedure = Sure;

    fn check(&self, book: &Book, log: &mut impl Log) -> Result<Sure, Objection> {
        let amendments = Amendments::new(self, book, (FIRE, &book.modifiers), (LIMIT, &book.off));
        let mut score = Tally::new(RED, SCORE, log).amended(&amendments);
        score.add_once(-1, [(COVER, true), (FLANK, true)]);
        score.add_modifiers();
        score.cap(LIMIT, 5);
        Ok(Sure(score.total(FIRE)))
    }
}

fn shot() -> Shot {
    let rifles = Unit::new(Troop::Foot)
        .own_troop("rifles".into())
        .tags(["green jackets"].into())
        .ground(["vineyard"].into());
    Shot::new(4, [rifles, Unit::new(Troop::Foot)])
}

fn when(condition: Value) -> When {
    serde_json::from_value(condition).unwrap()
}

fn with(value: i8, when: When) -> Book {
    Book { modifiers: vec![Modifier::new("ours", "shot", "red", "score", value).when(when)], off: Vec::new() }
}

#[test]
fn modifier_counts_where_each_field_has_one_of_its_values() {
    for (condition, holds) in [
        (json!({}), true),
        (json!({ "distance": 4 }), true),
        (json!({ "distance": ["3", 5] }), false),
        (json!({ "distance": { "from": 4 } }), true),
        (json!({ "distance": { "from": 1, "up_to": 3 } }), false),
        (json!({ "firers": { "troop": ["horse", "Foot"] } }), true),
        (json!({ "firers": { "troop": "rifle", "tags": "Green_Jackets", "ground": "vineyards" } }), true),
        (json!({ "firers": { "troop": "rifles", "shaken": true } }), false),
        (json!({ "firers": { "shaken": "false" }, "distance": 5 }), false),
        (json!({ "firers": { "tags": "guard" } }), false),
    ] {
        let Sure(score) = shot().check(&with(2, when(condition.clone())), &mut NoLog).unwrap();
        assert_eq!(score, if holds { 1 } else { -1 }, "{condition}");
    }
}

#[test]
fn modifier_shows_under_its_label_and_comes_before_a_limit() {
    let mut steps = Vec::new();
    shot().check(&with(9, When::default().and("firers.troop", &["foot"])), &mut steps).unwrap();
    assert_eq!(english(&steps)[2..], ["Red: score +9, ours", "Red: score -3, limit", "Red: score = 5"]);
}

#[test]
fn only_a_house_modifier_is_switched_off_and_the_next_cause_then_counts() {
    let (book, mut steps) =
        (Book { modifiers: Vec::new(), off: vec!["cover".into(), "flank".into()] }, Vec::new());
    shot().check(&book, &mut steps).unwrap();
    assert_eq!(
        english(&steps),
        ["Red: (score -1, cover) cancelled: limit", "Red: score -1, flank", "Red: score = -1"]
    );
}

#[test]
fn condition_that_could_never_hold_is_a_fault() {
    let inlined =
        schemars::generate::SchemaSettings::draft2020_12().with(|settings| settings.inline_subschemas = true);
    let schema = inlined.into_generator().into_root_schema_for::<Shot>();
    let glossary = Glossary { troops: &["rifles"], ground: &["vineyard"], unit: None };
    let faults = |condition| when(condition).faults(&schema, glossary).to_string();
    assert_eq!(
        faults(
            json!({ "distance": [1, { "from": 8 }], "firers": { "troop": "rifles", "ground": "vineyard", "tags": "any" } })
        ),
        ""
    );
    assert_eq!(
        faults(
            json!({ "distance": 10, "firers": { "troop": ["foot", "guns"], "shaken": 1, "ground": [] }, "range": 1 })
        ),
        "when.distance: expected a number from 1 to 9\n\
         when.firers.ground: expected at least one value\n\
         when.firers.shaken: expected true or false\n\
         when.firers.troop[1]: unknown name `guns`: expected one of foot, horse, rifles\n\
         when.range: unknown key `range`: expected one of distance, firers"
    );
}

#[test]
fn tags_are_kept_once_and_in_order() {
    let joined = Tags::from(["old", "guard"]).and(&Tags::from(["guard", "foot"]));
    assert_eq!(json!(joined), json!(["foot", "guard", "old"]));
}

#[test]
fn plural_is_the_same_word() {
    let pairs = [
        ("Woods", "wood"),
        ("musketeer", "musketeers"),
        ("batteries", "battery"),
        ("pikeman", "pikemen"),
        ("marshes", "marsh"),
    ];
    assert_eq!(pairs.map(|(typed, id)| same_word(typed, id)), [true; 5]);
    assert_eq!(
        [("road", "rough"), ("as", "a"), ("é", "s")].map(|(typed, id)| same_word(typed, id)),
        [false; 3]
    );
}
