//! A general's roll for initiative points.

use alloc::string::String;

use mitraille_core::{
    Describe, Dice, Die, Extras, Log, Objection, Procedure, Roll, Situation, Tags, Tally, Term, Vocabulary,
    Voice, record, say, term,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Quality, Settings, rule};

pub(crate) const GENERAL: Term = term!("general", "general", "général");
const BONUS: Term = term!("bonus", "bonus", "bonus");

/// A general rolls for initiative points.
/// fr: Un général lance pour ses points d'initiative.
#[record(quality)]
pub struct Initiative {
    /// How good he is.
    /// fr: Sa valeur.
    pub quality: Quality,
    /// A scenario's or a club's own modifiers to his roll.
    /// fr: Les modificateurs d'un scénario ou d'un club à son jet.
    #[serde(default, skip_serializing_if = "Extras::is_empty")]
    pub extra: Extras,
    /// Words of your own, which the modifiers in the settings can test.
    /// fr: Des mots à vous, que peuvent tester les modificateurs des réglages.
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    pub tags: Tags,
}

impl Initiative {
    pub(crate) fn prepare(&self, settings: &Settings, log: &mut impl Log) -> CheckedInitiative {
        let book = settings.amendments(self);
        let mut bonus = Tally::new(GENERAL, BONUS, log).amended(&book);
        bonus.add_extras(rule::SCENARIO_EXTRA, &self.extra);
        CheckedInitiative {
            die: settings.initiative[self.quality.index()],
            bonus: bonus.total(rule::INITIATIVE_POINTS),
        }
    }
}

impl Situation for Initiative {
    const NAME: &str = "initiative";
    type Settings = Settings;
    type Procedure = CheckedInitiative;

    const TALLIES: &[(Term, Term)] = &[(GENERAL, BONUS)];

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedInitiative, Objection> {
        Ok(self.prepare(settings, log))
    }
}

/// A roll for [`Initiative`] that only waits for its die.
#[derive(Clone, Copy, Debug)]
pub struct CheckedInitiative {
    pub(crate) die: Die,
    pub(crate) bonus: i32,
}

impl Procedure for CheckedInitiative {
    type Outcome = InitiativeOutcome;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> InitiativeOutcome {
        let face = dice.roll(Roll::new(rule::INITIATIVE_POINTS, GENERAL, self.die), log);
        InitiativeOutcome { points: (i32::from(face) + self.bonus).clamp(0, u8::MAX.into()) as u8 }
    }
}

/// What came of a roll for initiative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct InitiativeOutcome {
    /// The general's initiative points.
    pub points: u8,
}

impl Describe for InitiativeOutcome {
    fn describe(&self, voice: Voice<'_>) -> String {
        say!("{points} IP", "{points} PI", points = self.points).text(voice)
    }
}
