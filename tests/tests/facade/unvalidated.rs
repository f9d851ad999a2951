//! Settings that were changed in Rust and never validated, given straight to each part of a ruleset.

use mitraille::author::Parts;
use mitraille::{
    Battle, Document, Faults, Muster, Probability, Procedure, RandomDice, Ruleset, RulesetSettings,
    SampleKind, Seeded, Situation, chouannerie, empire, hex, principles, thirty_years,
};
use serde_json::{Value, json};

use crate::sweep;

/// The ends of each type of figure, from the greatest.
const EXTREMES: [i32; 8] = [100_000, 65_535, 32_767, 255, 127, 0, -128, -32_768];
const MIXTURES: u64 = 40;

/// Every change that can be made to `value`: a figure to an extreme, or a list to an empty one.
fn changes(value: &Value, pointer: &str) -> Vec<(String, Value)> {
    let within = |key: &dyn std::fmt::Display, part| changes(part, &format!("{pointer}/{key}"));
    match value {
        Value::Number(_) => EXTREMES.map(|extreme| (pointer.into(), json!(extreme))).into(),
        Value::Object(fields) => fields.iter().flat_map(|(key, field)| within(key, field)).collect(),
        // The rows of a chart are all alike.
        Value::Array(items) => {
            (items.iter().enumerate().take(4).flat_map(|(index, item)| within(&index, item)))
                .chain([(pointer.into(), json!([]))])
                .collect()
        }
        _ => Vec::new(),
    }
}

/// `usual` with each change alone, and then with mixtures of them, as far as its types allow.
fn variations<S: RulesetSettings>(usual: &S) -> Vec<S> {
    let usual = json!(usual);
    let with = |chosen: &[&(String, Value)]| {
        let mut tree = usual.clone();
        for (pointer, value) in chosen {
            tree.pointer_mut(pointer).into_iter().for_each(|part| *part = value.clone());
        }
        S::deserialize(&tree).ok()
    };
    let mut changes = changes(&usual, "");
    changes.retain(|change| with(&[change]).is_some());
    let mixture = |seed| {
        let mut luck = Seeded::new(seed);
        with(&Vec::from_iter(changes.iter().filter(|_| luck.pick(2 + seed as usize % 8) == Some(0))))
    };
    changes.iter().filter_map(|change| with(&[change])).chain((0..MIXTURES).filter_map(mixture)).collect()
}

/// The samples of one kind, each with the variations of its own settings.
fn samples<R: Ruleset>(kind: SampleKind, word: &str) -> impl Iterator<Item = (Document, Vec<R::Settings>)> {
    let samples = R::SAMPLES.iter().filter(move |sample| sample.kind == kind && sample.text.contains(word));
    samples.take(if sweep::is_thorough() { usize::MAX } else { 1 }).map(|sample| {
        let file = Document::from_sample(sample).unwrap();
        let variations = variations(&file.settings::<R>(None).unwrap());
        assert!(variations.iter().any(|settings| settings.validate().is_err()), "{}", sample.name);
        (file, variations)
    })
}

struct Trial;

impl<R: Ruleset> Parts<R> for Trial {
    /// It objects, or its odds add up and hold what is rolled.
    fn procedure<S: Situation<Settings = R::Settings>>(&mut self) {
        for (file, variations) in samples::<R>(SampleKind::Situation, &format!("procedure = \"{}\"", S::NAME))
        {
            let situation: S = file.read().unwrap();
            for settings in variations {
                let Ok(procedure) = situation.check(&settings, &mut Vec::new()) else { continue };
                let outcome = procedure.resolve(&mut Seeded::new(1), &mut Vec::new());
                let odds = procedure.odds().unwrap();
                assert_eq!(odds.chance(|_| true), Probability::ONE, "{settings:?}");
                assert_ne!(odds.chance(|own| *own == outcome), Probability::ZERO, "{settings:?}");
            }
        }
    }

    /// It does not start, and names every fault that `validate` does.
    fn battle<B: Battle<Ruleset = R>>(&mut self) {
        for (file, variations) in samples::<R>(SampleKind::Scenario, "") {
            let scenario = file.read().unwrap();
            for settings in variations {
                let told = B::start(&scenario, &settings).err().unwrap_or_default();
                for fault in Faults::from(settings.validate()).inside("settings").iter() {
                    assert!(told.iter().any(|own| own == fault), "{} hides {fault}", file.name());
                }
            }
        }
    }

    /// It objects, or counts the same units.
    fn army<A: Muster<Settings = R::Settings>>(&mut self) {
        for (file, variations) in samples::<R>(SampleKind::Army, "") {
            let army: A = file.read().unwrap();
            let units = army.audit(&R::Settings::default()).unwrap().units;
            for audit in variations.iter().filter_map(|settings| army.audit(settings).ok()) {
                assert_eq!(audit.units, units, "{}", file.name());
            }
        }
    }
}

#[test]
fn chouannerie_answers_under_any_settings() {
    chouannerie::Chouannerie::declare(&mut Trial);
}

#[test]
fn empire_answers_under_any_settings() {
    empire::Empire::declare(&mut Trial);
}

#[test]
fn hex_answers_under_any_settings() {
    hex::Hex::declare(&mut Trial);
}

#[test]
fn principles_answers_under_any_settings() {
    principles::Principles::declare(&mut Trial);
}

#[test]
fn thirty_years_answers_under_any_settings() {
    thirty_years::ThirtyYears::declare(&mut Trial);
}
