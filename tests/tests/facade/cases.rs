//! Situations whose exact odds, or refusal, were worked out apart from the engine.

use mitraille::{Document, Error, Language, Probability, Registry};
use serde_json::Value;

fn check(case: &Value, registry: &Registry) {
    let situation = case["situation"].to_string();
    let checked = registry.situation(&Document::parse("case", &situation).unwrap(), None);
    if let Some(rule) = case["refusal"].as_str() {
        assert!(matches!(checked, Err(Error::Refused(refusal)) if refusal.rule.id() == rule), "{situation}");
        return;
    }
    let odds =
        checked.unwrap_or_else(|error| panic!("{situation}: {error}")).odds(Language::English).unwrap();
    let fields = case["fields"].as_array().unwrap();
    let values_of = |outcome: Value| -> Vec<Value> {
        fields
            .iter()
            .map(|field| field.as_str().unwrap().split('.').fold(&outcome, |part, key| &part[key]).clone())
            .collect()
    };
    let mut total = Probability::ZERO;
    for row in case["odds"].as_array().unwrap() {
        let (expected, values) = row.as_array().unwrap().split_last().unwrap();
        let matching =
            odds.outcomes.iter().filter(|chance| values_of(chance.outcome.to().unwrap()) == values);
        let chance: Probability = matching.map(|chance| chance.probability.clone()).sum();
        assert_eq!(chance.to_string(), expected.as_str().unwrap(), "{situation}: {values:?}");
        total = total + chance;
    }
    assert_eq!(total, Probability::ONE, "{situation}");
}

fn check_all(cases: &str) {
    let registry = Registry::standard();
    cases.lines().for_each(|line| check(&serde_json::from_str(line).unwrap(), &registry));
}

#[test]
fn thirty_years_cases_hold() {
    check_all(include_str!("../../cases/thirty-years.jsonl"));
}

#[test]
fn hex_cases_hold() {
    check_all(include_str!("../../cases/hex.jsonl"));
}

#[test]
fn chouannerie_cases_hold() {
    check_all(include_str!("../../cases/chouannerie.jsonl"));
}
