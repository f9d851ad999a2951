//! Whether the victims of an ambush notice it at the last moment.

use alloc::string::String;
use core::cmp::Ordering;

use mitraille_core::{
    Describe, Dice, Fault, Log, Objection, Procedure, Refusal, Roll, Situation, Tally, Term, Voice, record,
    say, term, vocabulary, within,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::troops::PERCEPTIONS;
use crate::{Settings, rule};

const LOOKOUT: Term = term!("lookout", "lookout", "guetteur");
const PERCEPTION: Term = term!("perception", "perception", "perception");

vocabulary! {
    /// What a lookout makes of an ambush.
    pub enum Alertness {
        Alert = "alert", "gives the alert", "donne l'alerte";
        Retest = "retest", "sees nothing, but may test again next turn", "ne voit rien, mais pourra retenter au prochain tour";
        Unaware = "unaware", "sees nothing", "ne voit rien";
    }
}

/// The most perceptive figure among the victims of an ambush tests for it.
#[record(perception)]
pub struct Perception {
    /// His perception, from 1 to 5.
    #[schemars(transform = within(PERCEPTIONS))]
    pub perception: u8,
    /// He is a regular, looking for Chouans or guerrillas out of doors.
    #[serde(default)]
    pub regulars_against_guerrillas: bool,
}

impl Perception {
    pub(crate) fn prepare(
        &self,
        settings: &Settings,
        log: &mut impl Log,
    ) -> Result<CheckedPerception, Refusal> {
        rule::AMBUSH_NO_TEST.requires(settings.optional.perception, || {
            say!("the perception test is switched off", "le test de perception est désactivé")
        })?;
        let mut perception = Tally::new(LOOKOUT, PERCEPTION, log);
        perception.add_value(rule::AMBUSH_PERCEPTION, self.perception);
        perception.add(rule::AMBUSH_PERCEPTION_VALUES, -1, self.regulars_against_guerrillas);
        Ok(CheckedPerception { perception: perception.total(rule::AMBUSH_PERCEPTION) })
    }
}

impl Situation for Perception {
    const NAME: &str = "perception";
    type Settings = Settings;
    type Procedure = CheckedPerception;

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedPerception, Objection> {
        Fault::unless_within("perception", self.perception, PERCEPTIONS)?;
        Ok(self.prepare(settings, log)?)
    }
}

/// A test of [`Perception`] that only waits for its die.
#[derive(Clone, Copy, Debug)]
pub struct CheckedPerception {
    perception: i32,
}

impl Procedure for CheckedPerception {
    type Outcome = PerceptionOutcome;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> PerceptionOutcome {
        let face = dice.roll(Roll::d6(rule::AMBUSH_PERCEPTION, LOOKOUT), log);
        let result = match i32::from(face).cmp(&self.perception) {
            _ if face == 1 => Alertness::Alert,
            Ordering::Less => Alertness::Alert,
            Ordering::Equal => Alertness::Retest,
            Ordering::Greater => Alertness::Unaware,
        };
        log.ruling(rule::AMBUSH_PERCEPTION, LOOKOUT, say!("{result}", "{result}"));
        PerceptionOutcome { result }
    }
}

/// What came of a perception test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct PerceptionOutcome {
    /// What the lookout noticed. Unless he gives the alert, the surprise is total.
    pub result: Alertness,
}

impl Describe for PerceptionOutcome {
    fn describe(&self, voice: Voice<'_>) -> String {
        say!("{result}", "{result}", result = self.result).text(voice)
    }
}
