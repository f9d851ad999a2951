use std::collections::BTreeSet;

use mitraille_battle::Ruleset;
use mitraille_core::{Detail, Log, Rule, Step};

/// The rules that steps, cancellations, refusals and events have cited. As a [`Log`], it takes steps directly.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Coverage(BTreeSet<Rule>);

impl Coverage {
    /// Notes that something cited `rule`.
    pub fn cite(&mut self, rule: Rule) {
        self.0.insert(rule);
    }

    /// Notes the rules of a step that is kept elsewhere.
    pub(crate) fn note(&mut self, step: &Step) {
        self.cite(step.rule);
        if let Detail::Cancelled { by, .. } | Detail::Prospect { cancelled_by: Some(by), .. } = step.detail {
            self.cite(by);
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// Adds what `other` has seen.
    pub fn merge(&mut self, other: &Self) {
        self.0.extend(&other.0);
    }

    /// The rules of `R` that nothing has cited, in the catalogue's order.
    pub fn uncited<R: Ruleset>(&self) -> Vec<Rule> {
        R::rules().filter(|rule| !self.0.contains(rule)).collect()
    }
}

impl Log for Coverage {
    fn push(&mut self, step: Step) {
        self.note(&step);
    }
}
