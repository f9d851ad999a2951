//! A checked situation of any ruleset: its odds, and its rolls.

use std::collections::BTreeSet;
use std::fmt;

use mitraille_battle::Ruleset;
use mitraille_core::{
    Basis, Describe, Given, GivenError, Language, Objection, OddsError, Outcome, Probability, Procedure,
    Recorded, Rule, Seeded, Situation, Step,
};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Document, Error, Explained, Json};

/// Where the faces of a roll come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Throw<'a> {
    /// A generator started from this seed.
    Seed(u64),
    /// A real table.
    Faces(&'a [u8]),
}

/// The modifiers of a situation, and the exact chance of each outcome.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct OddsReport {
    /// What is known before the dice.
    pub steps: Vec<Explained<Step>>,
    /// Each outcome that can happen.
    pub outcomes: Vec<Chance>,
    /// The house rules that the odds rest on.
    pub house_rules: BTreeSet<Rule>,
}

/// One outcome, and its chance.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Chance {
    /// The outcome.
    pub outcome: Json,
    /// Its exact chance.
    pub probability: Probability,
    /// The outcome in words.
    pub text: String,
}

/// What the dice did, step by step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RollReport {
    /// The outcome.
    pub outcome: Json,
    /// The outcome in words.
    pub text: String,
    /// The faces, in the order rolled.
    pub dice: Vec<u8>,
    /// The whole explanation.
    pub steps: Vec<Explained<Step>>,
    /// The house rules that the outcome rests on.
    pub house_rules: BTreeSet<Rule>,
}

/// A situation that has been read and checked, whatever its ruleset.
pub struct AnySituation {
    ruleset: &'static str,
    name: &'static str,
    steps: Vec<Step>,
    procedure: Box<dyn ErasedProcedure>,
}

impl fmt::Debug for AnySituation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AnySituation")
            .field("ruleset", &self.ruleset)
            .field("procedure", &self.name)
            .finish_non_exhaustive()
    }
}

impl AnySituation {
    pub(crate) fn read<R: Ruleset, S: Situation<Settings = R::Settings>>(
        file: &Document,
        overrides: Option<&Document>,
    ) -> Result<Self, Error> {
        let (situation, settings) = (file.read::<S>()?, file.settings::<R>(overrides)?);
        Self::check::<R, S>(&situation, &settings).map_err(|objection| match objection {
            Objection::Refused(refusal) => refusal.into(),
            Objection::Invalid(fault) => file.place(&fault.into()).into(),
        })
    }

    pub(crate) fn check<R: Ruleset, S: Situation<Settings = R::Settings>>(
        situation: &S,
        settings: &R::Settings,
    ) -> Result<Self, Objection> {
        let mut steps = Vec::new();
        let procedure = Box::new(situation.check(settings, &mut steps)?);
        Ok(Self { ruleset: R::NAME.id(), name: S::NAME, steps, procedure })
    }

    /// The name of its ruleset.
    pub fn ruleset(&self) -> &'static str {
        self.ruleset
    }

    /// The name of its procedure.
    pub fn procedure(&self) -> &'static str {
        self.name
    }

    /// Its modifiers and exact odds.
    pub fn odds(&self, language: Language) -> Result<OddsReport, Error> {
        let steps = Explained::steps(self.steps.iter().cloned(), language.into());
        Ok(OddsReport {
            outcomes: self.procedure.chances(language)?,
            house_rules: house_rules(&steps),
            steps,
        })
    }

    /// Resolves it once, and explains each step.
    pub fn roll(&self, throw: Throw<'_>, language: Language) -> Result<RollReport, Error> {
        Ok(self.procedure.roll(throw, self.steps.clone(), language)?)
    }
}

fn house_rules(steps: &[Explained<Step>]) -> BTreeSet<Rule> {
    let cited = steps.iter().map(|step| step.cancelled_by().unwrap_or(step.item.rule));
    cited.filter(|rule| rule.basis() == Basis::House).collect()
}

trait ErasedProcedure: Send + Sync {
    fn chances(&self, language: Language) -> Result<Vec<Chance>, OddsError>;
    fn roll(&self, throw: Throw<'_>, steps: Vec<Step>, language: Language) -> Result<RollReport, GivenError>;
}

impl<P: Procedure<Outcome: Outcome> + Send + Sync> ErasedProcedure for P {
    fn chances(&self, language: Language) -> Result<Vec<Chance>, OddsError> {
        let chance = |(outcome, probability): (&P::Outcome, _)| Chance {
            outcome: Json::of(outcome),
            probability,
            text: outcome.text(language),
        };
        Ok(self.odds()?.iter().map(chance).collect())
    }

    fn roll(
        &self,
        throw: Throw<'_>,
        mut steps: Vec<Step>,
        language: Language,
    ) -> Result<RollReport, GivenError> {
        let mut dice = Vec::new();
        let outcome = match throw {
            Throw::Seed(seed) => {
                self.resolve(&mut Recorded::new(&mut Seeded::new(seed), &mut dice), &mut steps)
            }
            Throw::Faces(faces) => {
                let mut given = Given::new(faces);
                let outcome = self.resolve(&mut Recorded::new(&mut given, &mut dice), &mut steps);
                given.finish()?;
                outcome
            }
        };
        let steps = Explained::steps(steps, language.into());
        Ok(RollReport {
            outcome: Json::of(&outcome),
            text: outcome.text(language),
            dice,
            house_rules: house_rules(&steps),
            steps,
        })
    }
}
