//! The traits through which a rule is written once, for play, real dice, odds and explanation.

use alloc::vec::Vec;
use core::fmt::Debug;

use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Budget, Describe, Dice, Faults, Log, Objection, Odds, OddsError, Term};

/// Plain data that files can hold. Derive `Clone`, `Debug`, serde's two traits and `JsonSchema`.
pub trait Data: Clone + Debug + Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static {}

impl<T: Clone + Debug + Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static> Data for T {}

/// A ruleset's optional rules and house tables.
pub trait RulesetSettings: Data + Default + PartialEq {
    /// Lists the figures that no game could be played with.
    fn validate(&self) -> Result<(), Faults> {
        Ok(())
    }

    /// The keys and values that a unit of a situation has by standing on that `kind` of ground, unless its file gives others.
    fn implied_by(&self, _kind: &str) -> Vec<(&'static str, &'static str)> {
        Vec::new()
    }
}

/// What came of a situation. It holds no dice and no rules, so that equal outcomes merge.
pub trait Outcome: Data + Ord + Describe {}

impl<T: Data + Ord + Describe> Outcome for T {}

/// Plain, unchecked facts: who, how far, on what ground.
pub trait Situation: Data {
    /// The `procedure` that files name.
    const NAME: &'static str;
    /// Its ruleset's optional rules and house tables.
    type Settings: RulesetSettings;
    /// What it is once checked.
    type Procedure: Procedure<Outcome: Outcome> + Send + Sync + 'static;

    /// Each `who` and `quantity` that a [`Modifier`](crate::Modifier) of the settings may change.
    const TALLIES: &'static [(Term, Term)] = &[];

    /// The same facts with nothing left to a default, so that a modifier's `when` can test any of them.
    fn in_full(&self, _settings: &Self::Settings) -> Self {
        self.clone()
    }

    /// Applies every rule that needs no dice, and logs it.
    fn check(&self, settings: &Self::Settings, log: &mut impl Log) -> Result<Self::Procedure, Objection>;
}

/// A checked situation, which only waits for dice.
pub trait Procedure {
    /// What can come of it.
    type Outcome: Ord;

    /// Rolls the dice, and applies the rest of the rules.
    ///
    /// It must depend on nothing but `self` and the dice: exact odds call it once for each branch.
    fn resolve(&self, dice: &mut impl Dice, log: &mut impl Log) -> Self::Outcome;

    /// The exact chance of each outcome, within the default [`Budget`].
    fn odds(&self) -> Result<Odds<Self::Outcome>, OddsError> {
        self.odds_within(Budget::default())
    }

    /// The exact chance of each outcome, or an error if that takes more than `budget`.
    fn odds_within(&self, budget: Budget) -> Result<Odds<Self::Outcome>, OddsError> {
        Odds::of(self, budget)
    }
}

/// A contest that goes on round after round, for [`Dice::repeat`].
pub trait Rounds {
    /// All that changes between rounds.
    ///
    /// A round may leave it as it was or make it greater, never less: that is what makes the odds finite.
    type State: Ord + Clone + 'static;
    /// One round, which gives the next state.
    type Round: Procedure<Outcome = Self::State>;

    /// The round to be fought from `state`, or none if the contest is over.
    fn round(&self, state: &Self::State, log: &mut impl Log) -> Option<Self::Round>;
}

/// A contest that can never end, and the state that it is stuck in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Stalemate<State>(pub State);
