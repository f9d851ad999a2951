//! Pickets at dusk: a whole mitraille ruleset on a measured table, small enough to read at a sitting.

mod battle;
mod combat;
pub mod rule;

use mitraille::author::{Parts, samples, term};
use mitraille::{Cm, Fault, Faults, LengthUnit, Rule, Ruleset, RulesetSettings, Sample, Term};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use battle::{Action, Army, Scenario, Skirmish, Terrain, Troop, UnitEntry};
pub use combat::{Charge, Losses, Volley};

/// The ruleset, for a registry or the test kit.
pub struct Picket;

impl Ruleset for Picket {
    const NAME: Term = term!("picket", "Pickets at dusk", "Avant-postes au crépuscule");
    const RULES: &[&[Rule]] = &[rule::ALL];
    const SAMPLES: &[Sample] = samples![Situation "first-volley", Scenario "the-ford"];
    const UNIT: Option<Term> = Some(Cm::SYMBOL);
    type Settings = Settings;

    fn declare(parts: &mut impl Parts<Self>) {
        parts.procedure::<Volley>();
        parts.procedure::<Charge>();
        parts.battle::<Skirmish>();
    }
}

/// The figures that a club may change.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// `fire.hit`: the face that hits in the open, from 2 to 5.
    pub hits_on: u8,
}

impl Default for Settings {
    fn default() -> Self {
        Self { hits_on: 5 }
    }
}

impl RulesetSettings for Settings {
    fn validate(&self) -> Result<(), Faults> {
        Ok(Fault::unless_within("hits_on", self.hits_on, 2..=5)?)
    }
}
