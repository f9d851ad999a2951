//! The schemas that are written by hand. Their names become the names of types in other languages.

use mitraille_core::{
    Cm, Die, Distance, Extras, Language, Message, Probability, Rule, Seeded, Set, Side, Term, Ud,
};
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::json;

fn name_and_type<T: JsonSchema>() -> String {
    format!("{}: {}", T::schema_name(), T::json_schema(&mut SchemaGenerator::default()).as_value()["type"])
}

#[test]
fn each_schema_has_its_own_name_and_the_type_that_files_hold() {
    assert_eq!(name_and_type::<Die>(), r#"Die: "string""#);
    assert_eq!(name_and_type::<Distance<Cm>>(), r#"Distance_cm: ["number","string"]"#);
    assert_eq!(name_and_type::<Distance<Ud>>(), r#"Distance_ud: ["number","string"]"#);
    assert_eq!(name_and_type::<Extras>(), r#"Extras: "array""#);
    assert_eq!(name_and_type::<Message>(), r#"Facts: "object""#);
    assert_eq!(name_and_type::<Probability>(), r#"Probability: "string""#);
    assert_eq!(name_and_type::<Rule>(), r#"Rule: "string""#);
    assert_eq!(name_and_type::<Seeded>(), r#"Seeded: "string""#);
    assert_eq!(name_and_type::<Set<Language>>(), r#"SetOfLanguage: "array""#);
    assert_eq!(name_and_type::<Side>(), r#"Side: "integer""#);
    assert_eq!(name_and_type::<Term>(), r#"Term: "string""#);
}

#[test]
fn set_is_described_in_place_as_a_list_of_its_words() {
    let schema = SchemaGenerator::default().subschema_for::<Set<Language>>();
    assert_eq!(schema, json!({ "type": "array", "items": { "$ref": "#/$defs/Language" } }));
}
