//! The morale test.

use alloc::string::String;

use mitraille_core::{
    Chart, Describe, Dice, Log, Objection, Procedure, Situation, Tally, Vocabulary, Voice, record, say, term,
    vocabulary,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::fighter::UNIT;
use crate::{Fighter, Settings, Standing, Troop, rule};

vocabulary! {
    /// What a unit does after a morale test.
    pub enum Nerve {
        Holds = "holds", "holds", "tient";
        Silenced = "silenced", "is silenced", "cesse le feu";
        Flees = "flees", "flees", "fuit";
    }
}

/// A unit that has taken a new loss tests its morale.
#[record(unit)]
pub struct Morale {
    /// Its side is the one that is attacking.
    #[serde(default)]
    pub attacking: bool,
    /// The unit, with that loss counted.
    pub unit: Fighter,
}

impl Morale {
    pub(crate) fn prepare(&self, settings: &Settings, log: &mut impl Log) -> CheckedMorale {
        let unit = &self.unit;
        let morale = unit.spirit(UNIT, log);
        let mut bonus = Tally::new(UNIT, term!("bonus", "bonus", "bonus"), log);
        bonus.add_value(rule::MORALE_VALUE, morale);
        bonus.add(rule::MORALE_TEST, -1, unit.disordered);
        unit.add_supports(self.attacking, &mut bonus);
        bonus.add_extras(rule::SCENARIO_EXTRA, &unit.extra);
        let bonus = bonus.total(rule::MORALE_TEST);
        CheckedMorale { chart: settings.morale.clone(), bonus, status: unit.status, troop: unit.troop }
    }
}

impl Situation for Morale {
    const NAME: &str = "morale";
    type Settings = Settings;
    type Procedure = CheckedMorale;

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedMorale, Objection> {
        self.unit.validate("unit", settings)?;
        Ok(self.prepare(settings, log))
    }
}

/// A test of [`Morale`] that only waits for its dice.
#[derive(Clone, Debug)]
pub struct CheckedMorale {
    chart: Chart<bool>,
    bonus: i32,
    status: Standing,
    troop: Troop,
}

impl Procedure for CheckedMorale {
    type Outcome = MoraleOutcome;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> MoraleOutcome {
        let score = self.chart.roll(rule::MORALE_TEST, UNIT, dice, log) + self.bonus;
        let (rule, result) = match self.troop {
            _ if self.chart.read(score, self.status.index()) => (rule::MORALE_TEST, Nerve::Holds),
            Troop::OttomanArtillery => (rule::OTTOMAN_GUNS, Nerve::Silenced),
            _ => (rule::MORALE_TEST, Nerve::Flees),
        };
        log.ruling(rule, UNIT, say!("scores {score}, and {result}", "obtient {score}, et {result}"));
        MoraleOutcome { result }
    }
}

/// What came of a morale test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct MoraleOutcome {
    /// What the unit does.
    pub result: Nerve,
}

impl Describe for MoraleOutcome {
    fn describe(&self, voice: Voice<'_>) -> String {
        say!("the unit {result}", "l'unité {result}", result = self.result).text(voice)
    }
}
