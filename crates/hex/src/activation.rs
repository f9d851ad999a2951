//! The roll that lets a unit, and those grouped with it, act.

use alloc::string::String;

use mitraille_core::{
    Describe, Dice, Extras, Fault, Log, Objection, Procedure, Refusal, Roll, Situation, Tags, Tally, Term,
    Voice, record, say, tagged, term, within,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::troops::{BEST_LEADER, REACTIVITIES};
use crate::{Settings, Troop, rule};

pub(crate) const UNIT: Term = term!("unit", "unit", "unité");
const REACTIVITY: Term = term!("reactivity", "reactivity", "réactivité");

/// A unit tries to act.
/// fr: Une unité tente d'agir.
#[tagged(ground)]
#[record(reactivity)]
pub struct Activation {
    /// The main unit's own reactivity, from 1 to 6.
    /// fr: La réactivité propre de l'unité principale, de 1 à 6.
    #[schemars(transform = within(REACTIVITIES))]
    pub reactivity: u8,
    /// The rating of the leader attached to it, from 1 to 3; 0 for none.
    /// fr: La valeur du chef qui lui est attaché, de 1 à 3 ; 0 s'il n'y en a pas.
    #[serde(default)]
    #[schemars(range(min = 0, max = BEST_LEADER))]
    pub leader: u8,
    /// It is infantry in dense columns.
    /// fr: C'est de l'infanterie en colonnes denses.
    #[serde(default)]
    pub dense_columns: bool,
    /// How many other units are named to activate with it.
    /// fr: Combien d'autres unités sont désignées pour s'activer avec elle.
    #[serde(default)]
    pub extra_units: u8,
    /// The command points spent on the roll.
    /// fr: Les points de commandement dépensés pour ce jet.
    #[serde(default)]
    pub command_points: u8,
    /// Further modifiers to the roll.
    /// fr: D'autres modificateurs au jet.
    #[serde(default)]
    pub extra: Extras,
    /// Its kind; by default infantry.
    /// fr: Sa troupe ; par défaut de l'infanterie.
    pub troop: Option<Troop>,
}

impl Activation {
    fn kind(&self) -> Troop {
        self.troop.unwrap_or(Troop::Infantry)
    }

    #[inline]
    pub(crate) fn prepare(
        &self,
        settings: &Settings,
        log: &mut impl Log,
    ) -> Result<CheckedActivation, Refusal> {
        let (book, troop) = (settings.amendments(self), (self.kind(), &self.own_troop));
        log.own_troop(rule::OWN_TROOP, UNIT, self.kind(), self.own_troop.as_deref());
        let mut tally = Tally::new(UNIT, REACTIVITY, log).amended(&book);
        settings.add_rating(&mut tally, (rule::TEST, self.reactivity), troop, |ratings| ratings.reactivity);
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
        tally.add_each(rule::COMMAND_POINTS, settings.bonuses.command_point.into(), self.command_points);
        tally.add_extras(rule::EXTRA, &self.extra);
        Ok(CheckedActivation { needed: tally.total(rule::TEST) })
    }
}

impl Situation for Activation {
    const NAME: &str = "activation";
    type Settings = Settings;
    type Procedure = CheckedActivation;
    const TALLIES: &[(Term, Term)] = &[(UNIT, REACTIVITY)];

    fn in_full(&self, _: &Settings) -> Self {
        self.clone().troop(self.kind())
    }

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedActivation, Objection> {
        Fault::unless_within("reactivity", self.reactivity, REACTIVITIES)?;
        Fault::unless_within("leader", self.leader, 0..=BEST_LEADER)?;
        settings.troops.check(self.kind(), &self.own_troop)?;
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
