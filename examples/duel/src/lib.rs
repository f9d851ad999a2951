//! A duel with pistols: a whole mitraille ruleset, small enough to read at a sitting.

mod battle;
pub mod rule;
mod shot;

use mitraille::{Fault, Faults, Parts, Rule, Ruleset, Sample, Term, samples, term};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use battle::{Action, Attack, Duel, Duellist, Event, Scenario, State};
pub use shot::{CheckedShot, Shot, ShotOutcome};

/// The ruleset, for a registry or the test kit.
pub struct Pistols;

impl Ruleset for Pistols {
    const NAME: Term = term!("duel", "A duel with pistols", "Un duel au pistolet");
    const RULES: &[&[Rule]] = &[rule::DUEL, rule::SHOOTING];
    const SAMPLES: &[Sample] = samples![Situation "ten-paces", Scenario "at-dawn"];
    type Settings = Settings;

    fn declare(parts: &mut impl Parts<Self>) {
        parts.procedure::<Shot>();
        parts.battle::<Duel>();
    }
}

/// The figures that a club may change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The score that wounds, from 2 to 8.
    pub wounds_on: u8,
}

impl Default for Settings {
    fn default() -> Self {
        Self { wounds_on: 6 }
    }
}

impl mitraille::RulesetSettings for Settings {
    fn validate(&self) -> Result<(), Faults> {
        Ok(Fault::unless_within("wounds_on", self.wounds_on, 2..=8)?)
    }
}
