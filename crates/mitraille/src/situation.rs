//! A checked situation of any ruleset: its odds, and its rolls.

use std::collections::BTreeSet;
use std::fmt;

use mitraille_battle::Ruleset;
use mitraille_core::{
    Describe, Given, GivenError, Language, Objection, OddsError, Outcome, Probability, Procedure, Recorded,
    Rule, Seeded, Situation, Step,
};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Credits, Document, Error, Explained, Json};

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
    /// The books that it rests on, by the titles that the settings give.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub sources: BTreeSet<String>,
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
    /// The books that it rests on, by the titles that the settings give.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub sources: BTreeSet<String>,
}

/// A situation that has been read and checked, whatever its ruleset.
pub struct AnySituation {
    ruleset: &'static str,
    name: &'static str,
    steps: Vec<Step>,
    credits: Credits,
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
        let checked = file.checked::<R, S, _>(overrides, |situation, settings| {
            match Self::check::<R, S>(&situation, settings, Credits::of::<R>(settings)) {
                Ok(checked) => Ok(Ok(checked)),
                Err(Objection::Refused(refusal)) => Ok(Err(refusal)),
                Err(Objection::Invalid(fault)) => Err(fault.into()),
            }
        });
        Ok(checked??)
    }

    pub(crate) fn check<R: Ruleset, S: Situation<Settings = R::Settings>>(
        situation: &S,
        settings: &R::Settings,
        credits: Credits,
    ) -> Result<Self, Objection> {
        let mut steps = Vec::new();
        let procedure = Box::new(situation.check(settings, &mut steps)?);
        Ok(Self { ruleset: R::NAME.id(), name: S::NAME, steps, credits, procedure })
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
        let steps = Explained::steps(self.steps.iter().cloned(), language.into(), &self.credits);
        let (house_rules, sources) = self.credits.behind(&steps);
        Ok(OddsReport { outcomes: self.procedure.chances(language)?, steps, house_rules, sources })
    }

    /// Resolves it once, and explains each step.
    pub fn roll(&self, throw: Throw<'_>, language: Language) -> Result<RollReport, Error> {
        Ok(self.procedure.roll(throw, self.steps.clone(), &self.credits, language)?)
    }
}

trait ErasedProcedure: Send + Sync {
    fn chances(&self, language: Language) -> Result<Vec<Chance>, OddsError>;
    fn roll(
        &self,
        throw: Throw<'_>,
        steps: Vec<Step>,
        credits: &Credits,
        language: Language,
    ) -> Result<RollReport, GivenError>;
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
        credits: &Credits,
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
        let steps = Explained::steps(steps, language.into(), credits);
        let (house_rules, sources) = credits.behind(&steps);
        Ok(RollReport {
            outcome: Json::of(&outcome),
            text: outcome.text(language),
            dice,
            house_rules,
            sources,
            steps,
        })
    }
}
