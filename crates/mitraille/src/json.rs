//! Values whose types have been erased, with their text beside them.

use std::fmt;

use mitraille_core::{Basis, Describe, Detail, Language, Refusal, Rule, Sample, SampleKind, Step, Voice};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A value of some ruleset's own type. It serialises as that type does, and displays and parses as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Json(pub(crate) serde_json::Value);

impl Json {
    pub(crate) fn of(value: &impl Serialize) -> Self {
        Self(serde_json::to_value(value).unwrap_or_default())
    }

    /// The value with its type back, if `T` is that type.
    pub fn to<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(&self.0).ok()
    }
}

impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A step or a refusal, with its words and its rule's basis.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "Explained{T}")]
#[non_exhaustive]
pub struct Explained<T> {
    /// The step or refusal.
    #[serde(flatten)]
    pub item: T,
    /// Where its rule comes from.
    pub basis: Basis,
    /// What a player is told.
    pub text: String,
}

impl Explained<Step> {
    pub(crate) fn steps(steps: impl IntoIterator<Item = Step>, voice: Voice<'_>) -> Vec<Self> {
        steps
            .into_iter()
            .map(|step| Self { basis: step.rule.basis(), text: step.text(voice), item: step })
            .collect()
    }

    /// The rule that cancelled this step's own, if one did.
    pub fn cancelled_by(&self) -> Option<Rule> {
        match self.item.detail {
            Detail::Cancelled { by, .. } => Some(by),
            Detail::Prospect { cancelled_by, .. } => cancelled_by,
            _ => None,
        }
    }
}

impl Explained<Refusal> {
    /// Puts a refusal into words.
    pub fn refusal<'a>(refusal: Refusal, voice: impl Into<Voice<'a>>) -> Self {
        Self { item: refusal, basis: refusal.rule.basis(), text: refusal.text(voice) }
    }
}

/// An entry of a catalogue, in one language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RuleEntry {
    /// Its ruleset.
    pub ruleset: &'static str,
    /// Its id.
    pub id: &'static str,
    /// Where it comes from.
    pub basis: Basis,
    /// Its short label.
    pub label: &'static str,
    /// The rule in full.
    pub text: &'static str,
}

impl RuleEntry {
    /// `rule`, in `language`.
    pub fn new(rule: Rule, language: Language) -> Self {
        let (label, text) = (rule.label(language), rule.text(language));
        Self { ruleset: rule.ruleset(), id: rule.id(), basis: rule.basis(), label, text }
    }
}

/// A sample, as a list shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SampleEntry {
    /// The name that it is asked for by.
    pub name: &'static str,
    /// Its ruleset.
    pub ruleset: &'static str,
    /// What it holds.
    pub kind: SampleKind,
    /// The comment that it opens with.
    pub summary: &'static str,
}

impl SampleEntry {
    pub(crate) fn new(ruleset: &'static str, sample: &Sample) -> Self {
        let summary = sample.text.lines().next().and_then(|line| line.strip_prefix("# "));
        Self { name: sample.name, ruleset, kind: sample.kind, summary: summary.unwrap_or_default() }
    }
}
