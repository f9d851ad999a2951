//! The morale test.

use alloc::string::String;

use mitraille_core::{
    Chart, Describe, Dice, Log, Objection, Procedure, Situation, Tally, Term, Vocabulary, Voice, record, say,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::fighter::{BONUS, SPIRIT, UNIT};
use crate::{Fighter, Nerve, Settings, Standing, Troop, Upset, rule};

/// A unit that has taken a new loss tests its morale.
/// fr: Une unité qui a subi une nouvelle perte teste son moral.
#[record(unit)]
pub struct Morale {
    /// Its side is the one that is attacking.
    /// fr: Son camp est celui qui attaque.
    #[serde(default)]
    pub attacking: bool,
    /// The unit, with that loss counted.
    /// fr: L'unité, cette perte comprise.
    pub unit: Fighter,
}

impl Morale {
    pub(crate) fn prepare(&self, settings: &Settings, log: &mut impl Log) -> CheckedMorale {
        let (unit, book) = (&self.unit, settings.amendments(self));
        unit.introduce(UNIT, log);
        let morale = unit.spirit(UNIT, &book, log);
        let mut bonus = Tally::new(UNIT, BONUS, log).amended(&book);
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
    const TALLIES: &[(Term, Term)] = &[(UNIT, BONUS), (UNIT, SPIRIT)];

    fn in_full(&self, _: &Settings) -> Self {
        Self { unit: self.unit.in_full(), ..*self }
    }

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedMorale, Objection> {
        self.unit.validate("unit", settings)?;
        Ok(self.prepare(settings, log))
    }
}

/// A test of [`Morale`] that only waits for its dice.
#[derive(Clone, Debug)]
pub struct CheckedMorale {
    chart: Chart<Upset>,
    bonus: i32,
    status: Standing,
    troop: Troop,
}

impl Procedure for CheckedMorale {
    type Outcome = MoraleOutcome;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> MoraleOutcome {
        let score = self.chart.roll(rule::MORALE_TEST, UNIT, dice, log) + self.bonus;
        let result = match self.chart.read(score, self.status.index()) {
            Upset::Retreat if self.troop.is_artillery() => {
                log.ruling(
                    rule::RETREAT_GUNS,
                    UNIT,
                    say!("cannot retreat", "ne peut pas battre en retraite"),
                );
                Upset::Flight
            }
            upset => upset,
        };
        let result = result.befall(self.troop, UNIT, log);
        let rule = if result == Nerve::Silenced { rule::OTTOMAN_GUNS } else { rule::MORALE_TEST };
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
