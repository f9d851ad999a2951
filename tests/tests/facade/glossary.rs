//! Each ruleset's glossary names exactly what a form for its situations shows.

use std::collections::BTreeSet;

use mitraille::chouannerie::Chouannerie;
use mitraille::empire::Empire;
use mitraille::hex::Hex;
use mitraille::principles::Principles;
use mitraille::thirty_years::ThirtyYears;
use mitraille::{Registry, Ruleset, Term};
use serde_json::Value;

const NOT_IN_A_FORM: [&str; 4] = ["$schema", "ruleset", "procedure", "settings"];

fn glossary<R: Ruleset>() -> (&'static str, &'static [Term]) {
    (R::NAME.id(), R::GLOSSARY)
}

/// Adds the keys of `node`, a part of `schema`, at any depth.
fn gather(schema: &Value, node: &Value, keys: &mut BTreeSet<String>) {
    if let Some(reference) = node["$ref"].as_str() {
        gather(schema, schema.pointer(&reference[1..]).unwrap(), keys);
    }
    for (key, field) in node["properties"].as_object().into_iter().flatten() {
        if !NOT_IN_A_FORM.contains(&key.as_str()) {
            keys.insert(key.clone());
            gather(schema, field, keys);
        }
    }
    for keyword in ["allOf", "anyOf", "oneOf", "items", "additionalProperties"] {
        match &node[keyword] {
            Value::Array(parts) => parts.iter().for_each(|part| gather(schema, part, keys)),
            part @ Value::Object(_) => gather(schema, part, keys),
            _ => {}
        }
    }
}

#[test]
fn every_procedure_and_field_has_one_entry_and_no_entry_is_unused() {
    let registry = Registry::standard();
    let glossaries = [
        glossary::<ThirtyYears>(),
        glossary::<Hex>(),
        glossary::<Chouannerie>(),
        glossary::<Empire>(),
        glossary::<Principles>(),
    ];
    assert_eq!(glossaries.len(), registry.rulesets().len());
    for (ruleset, terms) in glossaries {
        let mut keys = BTreeSet::new();
        for procedure in registry.ruleset(ruleset).unwrap().procedures() {
            let schema: Value = registry.schema(&format!("{ruleset}.{procedure}")).unwrap().to().unwrap();
            keys.insert(procedure.to_owned());
            gather(&schema, &schema, &mut keys);
        }
        let mut ids: Vec<_> = terms.iter().map(|term| term.id()).collect();
        ids.sort_unstable();
        assert_eq!(ids, Vec::from_iter(keys), "{ruleset}");
    }
}
