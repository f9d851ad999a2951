//! A general's roll for initiative points.

use alloc::string::String;

use mitraille_core::{
    Describe, Dice, Die, Extras, Log, Objection, Procedure, Roll, Situation, Tally, Term, Vocabulary, Voice,
    record, say, term,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Quality, Settings, rule};

pub(crate) const GENERAL: Term = term!("general", "general", "général");

/// A general rolls for initiative points.
#[record(quality)]
pub struct Initiative {
    /// How good he is.
    pub quality: Quality,
    /// A scenario's or a club's own modifiers to his roll.
    #[serde(default, skip_serializing_if = "Extras::is_empty")]
    pub extra: Extras,
}

impl Initiative {
    pub(crate) fn prepare(&self, settings: &Settings, log: &mut impl Log) -> CheckedInitiative {
        let mut bonus = Tally::new(GENERAL, term!("bonus", "bonus", "bonus"), log);
        bonus.add_extras(rule::SCENARIO_EXTRA, &self.extra);
        CheckedInitiative {
            who: GENERAL,
            die: settings.initiative[self.quality.index()],
            bonus: bonus.total(rule::INITIATIVE_POINTS),
        }
    }
}

impl Situation for Initiative {
    const NAME: &str = "initiative";
    type Settings = Settings;
    type Procedure = CheckedInitiative;

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedInitiative, Objection> {
        Ok(self.prepare(settings, log))
    }
}

/// A roll for [`Initiative`] that only waits for its die.
#[derive(Clone, Copy, Debug)]
pub struct CheckedInitiative {
    who: Term,
    die: Die,
    bonus: i32,
}

impl CheckedInitiative {
    pub(crate) fn by(self, who: Term) -> Self {
        Self { who, ..self }
    }
}

impl Procedure for CheckedInitiative {
    type Outcome = InitiativeOutcome;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> InitiativeOutcome {
        let face = dice.roll(Roll::new(rule::INITIATIVE_POINTS, self.who, self.die), log);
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
