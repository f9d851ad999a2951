//! The morale test, on the core's morale machine.

use alloc::string::String;

use mitraille_core::{
    Chart, Describe, Dice, Log, MoraleMachine, Objection, Procedure, Situation, Tally, Voice, record, say,
    term, vocabulary,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::fighter::UNIT;
use crate::{Cover, Fighter, Footing, Formation, Settings, Troop, rule};

vocabulary! {
    /// A result of the morale chart, and the state that a test leaves a unit in.
    #[derive(Default)]
    pub enum Condition {
        #[default]
        InOrder = "in-order", "in order", "en ordre";
        Shaken = "shaken", "shaken", "ébranlée";
        /// It is shaken too.
        Retires = "retires", "retiring", "en repli";
        Routs = "routs", "routed", "en déroute";
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Trigger {
    Result(Condition),
    InOrderOnAOne,
}

#[rustfmt::skip]
const MACHINE: MoraleMachine<Condition, Trigger> = {
    use {Trigger::*, Condition::*};
    MoraleMachine::new(&[
        (InOrder, Result(Shaken),  Shaken,  rule::MORALE_TEST),
        (InOrder, Result(Retires), Retires, rule::MORALE_TEST),
        (InOrder, Result(Routs),   Routs,   rule::MORALE_TEST),
        (Shaken,  Result(Retires), Retires, rule::MORALE_TEST),
        (Shaken,  Result(Routs),   Routs,   rule::MORALE_TEST),
        (Shaken,  InOrderOnAOne,   InOrder, rule::MORALE_NATURAL_ONE),
    ])
};

/// A unit tests its morale.
#[record(unit)]
pub struct Morale {
    /// It has just been charged, and so is in contact.
    #[serde(default)]
    pub charged: bool,
    /// It touches an enemy.
    #[serde(default)]
    pub in_contact: bool,
    /// How much more than its opponent it has just lost in melee.
    #[serde(default)]
    pub beaten_by: u8,
    /// The unit, with its losses taken off.
    pub unit: Fighter,
}

impl Morale {
    pub(crate) fn prepare(&self, settings: &Settings, log: &mut impl Log) -> CheckedMorale {
        let (unit, shifts) = (&self.unit, &settings.shifts);
        let is_marching = matches!(
            (unit.troop, unit.drawn_up()),
            (_, Formation::Limbered)
                | (Troop::Infantry | Troop::Guerrillas | Troop::Alarmas, Formation::MarchColumn)
        );
        let has_cover = unit.best_cover() != Cover::None;
        let is_caught = is_marching
            && (self.in_contact || self.charged || self.beaten_by > 0)
            && unit.terrain == Footing::Open
            && !has_cover;
        let mut morale = Tally::new(UNIT, term!("morale", "morale", "moral"), log);
        morale.add_value(rule::MORALE_TEST, unit.strength);
        morale.add(rule::MORALE_SQUARE, shifts.square_morale.into(), unit.drawn_up() == Formation::Square);
        morale.add(rule::SQUARE_DIVISIONAL_EFFECTS, shifts.square_morale.into(), unit.divisional_square);
        morale.add(rule::MORALE_GENERAL, 1, unit.general);
        morale.add(rule::UNIT_COVER, 1, has_cover);
        morale.add(rule::UNIT_SHAKEN, shifts.shaken[2].into(), unit.shaken && self.charged);
        morale.add(rule::MORALE_MARCH_COLUMN, -4, is_caught);
        morale.add_each(rule::MELEE_CHART, -1, self.beaten_by);
        morale.add_extras(rule::SCENARIO_EXTRA, &unit.extra);
        let state = if unit.shaken { Condition::Shaken } else { Condition::InOrder };
        CheckedMorale { morale: morale.total(rule::MORALE_TEST), chart: settings.morale.clone(), state }
    }
}

impl Situation for Morale {
    const NAME: &str = "morale";
    type Settings = Settings;
    type Procedure = CheckedMorale;

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedMorale, Objection> {
        self.unit.validate("unit")?;
        Ok(self.prepare(settings, log))
    }
}

/// A test of [`Morale`] that only waits for its dice.
#[derive(Clone, Debug)]
pub struct CheckedMorale {
    chart: Chart<Condition>,
    morale: i32,
    state: Condition,
}

impl Procedure for CheckedMorale {
    type Outcome = MoraleOutcome;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> MoraleOutcome {
        let roll = self.chart.roll(rule::MORALE_TEST, UNIT, dice, log);
        let result = self.chart.read(roll - self.morale, 0);
        log.ruling(rule::MORALE_TEST, UNIT, say!("the chart reads: {result}", "la table donne : {result}"));
        let trigger = if roll == 1 && result == Condition::InOrder {
            Trigger::InOrderOnAOne
        } else {
            Trigger::Result(result)
        };
        MoraleOutcome { state: MACHINE.run(self.state, trigger, UNIT, log) }
    }
}

/// What came of a morale test.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct MoraleOutcome {
    /// The state that the unit is now in.
    pub state: Condition,
}

impl Describe for MoraleOutcome {
    fn describe(&self, voice: Voice<'_>) -> String {
        say!("the unit is {state}", "l'unité est {state}", state = self.state).text(voice)
    }
}
