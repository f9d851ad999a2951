//! The manoeuvre test.

use alloc::string::String;

use mitraille_core::{
    Chart, Describe, Dice, Log, Objection, Procedure, Refusal, Situation, Tally, Term, Vocabulary, Voice,
    record, say, vocabulary,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::fighter::{BONUS, UNIT};
use crate::{Class, Condition, Fighter, Settings, Troop, rule};

vocabulary! {
    /// What a manoeuvre test is for.
    pub enum Change {
        Facing = "facing", "a change of facing", "un changement d'orientation";
        Formation = "formation", "a change of formation", "un changement de formation";
    }
}

/// A unit tests to change its facing or its formation.
/// fr: Une unité teste pour changer d'orientation ou de formation.
#[record(unit, change)]
pub struct ManoeuvreTest {
    /// What it tries to change.
    /// fr: Ce qu'elle tente de changer.
    pub change: Change,
    /// The unit.
    /// fr: L'unité.
    pub unit: Fighter,
}

impl ManoeuvreTest {
    pub(crate) fn prepare(
        &self,
        settings: &Settings,
        log: &mut impl Log,
    ) -> Result<CheckedManoeuvreTest, Refusal> {
        let unit = &self.unit;
        rule::OTTOMAN_GUNS.requires(unit.troop != Troop::OttomanArtillery, immobile)?;
        rule::DISORDER_MANOEUVRE
            .requires(!unit.disordered || self.change == Change::Facing, has_no_formation)?;
        unit.introduce(UNIT, log);
        let book = settings.amendments(self);
        let mut bonus = Tally::new(UNIT, BONUS, log).amended(&book);
        bonus.add(rule::MOVE_TEST, -1, unit.disordered);
        bonus.add_extras(rule::SCENARIO_EXTRA, &unit.extra);
        let (bonus, condition) = (bonus.total(rule::MOVE_TEST), Condition::of(unit.disordered));
        Ok(CheckedManoeuvreTest {
            chart: settings.manoeuvre.clone(),
            bonus,
            class: unit.class,
            troop: unit.troop,
            condition,
        })
    }
}

pub(crate) fn immobile() -> mitraille_core::Message {
    say!("Ottoman artillery never moves", "l'artillerie ottomane ne se déplace jamais")
}

pub(crate) fn has_no_formation() -> mitraille_core::Message {
    say!(
        "a unit in disorder has no formation to change",
        "une unité en désordre n'a pas de formation à changer"
    )
}

impl Situation for ManoeuvreTest {
    const NAME: &str = "manoeuvre";
    type Settings = Settings;
    type Procedure = CheckedManoeuvreTest;
    const TALLIES: &[(Term, Term)] = &[(UNIT, BONUS)];

    fn in_full(&self, _: &Settings) -> Self {
        Self { unit: self.unit.in_full(), ..*self }
    }

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedManoeuvreTest, Objection> {
        self.unit.validate("unit", settings)?;
        Ok(self.prepare(settings, log)?)
    }
}

/// A [`ManoeuvreTest`] that only waits for its dice.
#[derive(Clone, Debug)]
pub struct CheckedManoeuvreTest {
    chart: Chart<bool>,
    bonus: i32,
    class: Class,
    troop: Troop,
    condition: Condition,
}

impl Procedure for CheckedManoeuvreTest {
    type Outcome = ManoeuvreOutcome;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> ManoeuvreOutcome {
        let score = self.chart.roll(rule::MOVE_TEST, UNIT, dice, log) + self.bonus;
        if self.chart.read(score, self.class.index()) {
            log.ruling(
                rule::MOVE_TEST,
                UNIT,
                say!("scores {score}, and passes", "obtient {score}, et réussit"),
            );
            return ManoeuvreOutcome { passed: true, condition: self.condition };
        }
        log.ruling(rule::MOVE_TEST, UNIT, say!("scores {score}, and fails", "obtient {score}, et échoue"));
        ManoeuvreOutcome { passed: false, condition: self.condition.after_failed_manoeuvre(self.troop, log) }
    }
}

/// What came of a manoeuvre test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ManoeuvreOutcome {
    /// The unit makes its change.
    pub passed: bool,
    /// The state that it is then in.
    pub condition: Condition,
}

impl Describe for ManoeuvreOutcome {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match self.passed {
            true => say!("the unit manoeuvres", "l'unité manœuvre"),
            false => say!(
                "the unit fails, and is {condition}",
                "l'unité échoue, et se retrouve {condition}",
                condition = self.condition
            ),
        };
        message.text(voice)
    }
}
