//! An army of any ruleset, totalled and checked.

use std::collections::{BTreeMap, BTreeSet};

use mitraille_battle::Ruleset;
use mitraille_core::{Audit, Basis, Describe, Language, Muster, Refusal, Rule, Value, Voice};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Credits, Document, InputError, Json};

/// What an army comes to, and every rule that it breaks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ArmyReport {
    /// What the army is called.
    pub name: String,
    /// What it costs.
    pub points: u32,
    /// What it may cost, if it says.
    pub budget: Option<u32>,
    /// How many units it fields.
    pub units: usize,
    /// Its breaches of the rules. A legal army has none.
    pub faults: Vec<ArmyFault>,
    /// The house rules that the totals rest on.
    pub house_rules: BTreeSet<Rule>,
}

/// One way in which an army breaks a rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ArmyFault {
    /// The rule.
    pub rule: Rule,
    /// Where that rule comes from.
    pub basis: Basis,
    /// What a player is told.
    pub text: String,
    /// The figures in the text, and the file's own ids, by name.
    pub data: BTreeMap<&'static str, Json>,
}

/// A ruleset's army in a registry.
#[derive(Clone, Debug)]
pub(crate) struct AnyArmy {
    pub(crate) audit: fn(&Document, Option<&Document>) -> Result<Audit, InputError>,
    pub(crate) is_army: fn(&Document) -> bool,
}

impl AnyArmy {
    pub(crate) fn of<R: Ruleset, A: Muster<Settings = R::Settings>>() -> Self {
        Self { audit: audit::<R, A>, is_army: Document::looks_like::<A> }
    }
}

fn audit<R: Ruleset, A: Muster<Settings = R::Settings>>(
    file: &Document,
    overrides: Option<&Document>,
) -> Result<Audit, InputError> {
    file.checked::<R, A, _>(overrides, |army, settings| {
        let (mut audit, credits) = (army.audit(settings)?, Credits::of::<R>(settings));
        audit.house_rules.retain(|&rule| credits.source_of(rule).is_none());
        Ok(audit)
    })
}

impl ArmyReport {
    pub(crate) fn new(audit: Audit, language: Language) -> Self {
        let Audit { name, points, budget, units, faults, house_rules, names, .. } = audit;
        let faults = faults.iter().map(|fault| ArmyFault::new(fault, names.voice(language))).collect();
        Self { name, points, budget, units, faults, house_rules }
    }
}

impl ArmyFault {
    fn new(refusal: &Refusal, voice: Voice<'_>) -> Self {
        // The numbers that an audit gives to ids mean nothing outside it.
        let plain = |value| match value {
            Value::Unit(number) => Json::of(&voice.unit(number)),
            _ => Json::of(&value),
        };
        let data = refusal.reason.values().map(|(name, value)| (name, plain(value))).collect();
        Self { rule: refusal.rule, basis: refusal.rule.basis(), text: refusal.text(voice), data }
    }
}
