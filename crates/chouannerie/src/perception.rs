//! Whether the victims of an ambush notice it at the last moment.

use alloc::string::String;
use core::cmp::Ordering;

use mitraille_core::{
    Describe, Dice, Fault, Log, Objection, Procedure, Refusal, Roll, Situation, Tags, Tally, Term, Voice,
    record, say, tagged, term, vocabulary, within,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::troops::PERCEPTIONS;
use crate::{Settings, Troop, rule};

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
/// fr: La plus attentive des victimes d'une embuscade tente de la déceler.
#[tagged(ground)]
#[record(perception)]
#[derive(PartialOrd, Ord)]
pub struct Perception {
    /// His perception, from 1 to 5.
    /// fr: Sa perception, de 1 à 5.
    #[schemars(transform = within(PERCEPTIONS))]
    pub perception: u8,
    /// He is a regular, looking for Chouans or guerrillas out of doors.
    /// fr: C'est un régulier, qui guette des Chouans ou des partisans en pleine campagne.
    #[serde(default)]
    pub regulars_against_guerrillas: bool,
    /// What he is, for the modifiers in the settings to test.
    /// fr: Son type de troupe, pour les modificateurs des réglages.
    pub troop: Option<Troop>,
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
        if let Some(troop) = self.troop {
            log.own_troop(rule::OWN_TROOP, LOOKOUT, troop, self.own_troop.as_deref());
        }
        let book = settings.amendments(self);
        let mut perception = Tally::new(LOOKOUT, PERCEPTION, log).amended(&book);
        perception.add_value(rule::AMBUSH_PERCEPTION, self.perception);
        perception.add(rule::AMBUSH_PERCEPTION_VALUES, -1, self.regulars_against_guerrillas);
        Ok(CheckedPerception { perception: perception.total(rule::AMBUSH_PERCEPTION) })
    }
}

impl Situation for Perception {
    const NAME: &str = "perception";
    type Settings = Settings;
    type Procedure = CheckedPerception;
    const TALLIES: &[(Term, Term)] = &[(LOOKOUT, PERCEPTION)];

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedPerception, Objection> {
        Fault::unless_within("perception", self.perception, PERCEPTIONS)?;
        settings.check_troop(self.troop, &self.own_troop)?;
        Ok(self.prepare(settings, log)?)
    }
}

/// A test of [`Perception`] that only waits for its die.
#[derive(Clone, Copy, Debug)]
pub struct CheckedPerception {
    pub(crate) perception: i32,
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
