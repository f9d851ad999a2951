//! The roll that lets a unit, and those grouped with it, act.

use alloc::string::String;

use mitraille_core::{
    Describe, Dice, Extras, Fault, Log, Objection, Procedure, Refusal, Roll, Situation, Tally, Term, Voice,
    record, say, term, within,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::troops::{BEST_LEADER, REACTIVITIES};
use crate::{Settings, rule};

pub(crate) const UNIT: Term = term!("unit", "unit", "unité");
const REACTIVITY: Term = term!("reactivity", "reactivity", "réactivité");

/// A unit tries to act.
#[record(reactivity)]
pub struct Activation {
    /// The main unit's own reactivity, from 1 to 6.
    #[schemars(transform = within(REACTIVITIES))]
    pub reactivity: u8,
    /// The rating of the leader attached to it, from 1 to 3; 0 for none.
    #[serde(default)]
    #[schemars(range(min = 0, max = BEST_LEADER))]
    pub leader: u8,
    /// It is infantry in dense columns.
    #[serde(default)]
    pub dense_columns: bool,
    /// How many other units are named to activate with it.
    #[serde(default)]
    pub extra_units: u8,
    /// The command points spent on the roll.
    #[serde(default)]
    pub command_points: u8,
    /// Further modifiers to the roll.
    #[serde(default)]
    pub extra: Extras,
}

impl Activation {
    #[inline]
    pub(crate) fn prepare(
        &self,
        settings: &Settings,
        log: &mut impl Log,
    ) -> Result<CheckedActivation, Refusal> {
        let mut tally = Tally::new(UNIT, REACTIVITY, log);
        tally.add_value(rule::TEST, self.reactivity);
        tally.add(rule::DENSE_COLUMNS, 1, self.dense_columns);
        tally.add_value(rule::ATTACHED, self.leader);
        let (named, most) = (self.extra_units, tally.so_far() - 1);
        rule::GROUP_LIMIT.requires(i32::from(named) <= most, || {
            say!(
                "it can take {most|other unit|other units} along, not {named}",
                "elle peut entraîner {most|autre unité|autres unités}, et non {named}"
            )
        })?;
        tally.add_each(rule::GROUP, -1, named);
        tally.add_each(rule::COMMAND_POINTS, settings.modifiers.command_point.into(), self.command_points);
        tally.add_extras(rule::EXTRA, &self.extra);
        Ok(CheckedActivation { needed: tally.total(rule::TEST) })
    }
}

impl Situation for Activation {
    const NAME: &str = "activation";
    type Settings = Settings;
    type Procedure = CheckedActivation;

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedActivation, Objection> {
        Fault::unless_within("reactivity", self.reactivity, REACTIVITIES)?;
        Fault::unless_within("leader", self.leader, 0..=BEST_LEADER)?;
        Ok(self.prepare(settings, log)?)
    }
}

/// An [`Activation`] that only waits for its die.
#[derive(Clone, Copy, Debug)]
pub struct CheckedActivation {
    needed: i32,
}

impl CheckedActivation {
    /// The highest face that passes.
    pub fn needed(&self) -> i32 {
        self.needed
    }
}

impl Procedure for CheckedActivation {
    type Outcome = ActivationOutcome;

    #[inline]
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> ActivationOutcome {
        let outcome = ActivationOutcome {
            activated: i32::from(dice.roll(Roll::d6(rule::TEST, UNIT), log)) <= self.needed,
        };
        log.ruling(rule::TEST, UNIT, outcome.message());
        outcome
    }
}

/// What came of an activation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ActivationOutcome {
    /// The unit may act, and so may those named with it.
    pub activated: bool,
}

impl ActivationOutcome {
    #[inline]
    fn message(self) -> mitraille_core::Message {
        if self.activated {
            say!("activates", "s'active")
        } else {
            say!("fails to activate", "manque son activation")
        }
    }
}

impl Describe for ActivationOutcome {
    fn describe(&self, voice: Voice<'_>) -> String {
        self.message().describe(voice)
    }
}
