//! Armies bought from a list, whatever the ruleset.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;

use crate::{Data, Faults, Names, Refusal, Rule, RulesetSettings};

/// An army, as a player writes it down.
pub trait Muster: Data {
    /// Its ruleset's optional rules and house tables.
    type Settings: RulesetSettings;

    /// Totals it, and lists every rule that it breaks. The error is for an army that makes no sense as written.
    fn audit(&self, settings: &Self::Settings) -> Result<Audit, Faults>;
}

/// What an army comes to, and what the rules have against it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Audit {
    /// What the army is called.
    pub name: String,
    /// What it costs.
    pub points: u32,
    /// What it may cost, if it says.
    pub budget: Option<u32>,
    /// How many units it fields.
    pub units: usize,
    /// Each breach of a rule, with how far off it is. A legal army has none.
    pub faults: Vec<Refusal>,
    /// The house rules that the totals rest on.
    pub house_rules: BTreeSet<Rule>,
    /// The army's own ids, for the [voice](Names::voice) that tells its faults.
    pub names: Names,
}
