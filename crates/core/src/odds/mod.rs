//! Exact odds: big-integer weights over one denominator.

mod binomial;
mod probability;
mod rounds;
mod sampler;
mod walker;
mod ways;
mod weights;

use alloc::string::String;
use alloc::vec::Vec;

use thiserror::Error;

pub use probability::Probability;
pub use sampler::Sampler;

use crate::{Describe, Language, NoLog, Procedure, Voice, wording};
use walker::Walker;
use ways::Ways;
use weights::Weights;

/// How many branches exact odds may walk before they give up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget(u64);

impl Budget {
    /// So many branches.
    pub const fn branches(most: u64) -> Self {
        Self(most)
    }
}

impl Default for Budget {
    /// Two million branches, which every legal situation fits.
    fn default() -> Self {
        Self(2_000_000)
    }
}

/// Why there are no exact odds. There is never an estimate in their place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{}", self.text(Language::English))]
#[non_exhaustive]
pub enum OddsError {
    /// There are more branches than the [`Budget`] allows.
    OverBudget(u64),
    /// The procedure did not ask for the same dice when given the same faces.
    Unrepeatable,
}

impl Describe for OddsError {
    fn describe(&self, voice: Voice<'_>) -> String {
        let problem = match self {
            Self::OverBudget(most) => wording!(
                "exact odds need more than the budget of {most} branches",
                "le calcul exact des chances dépasse le budget de {most} branches"
            ),
            Self::Unrepeatable => wording!(
                "the procedure depends on something other than its dice",
                "la procédure dépend d'autre chose que de ses dés"
            ),
        };
        problem.describe(voice)
    }
}

/// The exact chance of every outcome that can happen. They sum to exactly 1.
#[derive(Clone, Debug)]
pub struct Odds<T>(Weights<T>);

impl<T: Ord> Odds<T> {
    pub(crate) fn of<P: Procedure<Outcome = T> + ?Sized>(
        procedure: &P,
        budget: Budget,
    ) -> Result<Self, OddsError> {
        let mut walker = Walker::new(budget);
        let weights = walker.explore(|dice| procedure.resolve(dice, &mut NoLog));
        walker.finish().map(|()| Self(weights))
    }

    /// Each outcome, in order, with its chance.
    pub fn iter(&self) -> impl Iterator<Item = (&T, Probability)> {
        self.0.rows.iter().map(|(outcome, weight)| (outcome, self.probability(weight)))
    }

    /// The chance that the outcome passes `test`.
    pub fn chance(&self, mut test: impl FnMut(&T) -> bool) -> Probability {
        self.probability(
            &self.0.rows.iter().filter(|(outcome, _)| test(outcome)).map(|(_, weight)| weight).sum(),
        )
    }

    /// The outcome, if there is only one.
    pub fn certain(&self) -> Option<&T> {
        match self.0.rows.as_slice() {
            [(only, _)] => Some(only),
            _ => None,
        }
    }

    /// The average of `value` over the outcomes, as a float.
    pub fn mean(&self, mut value: impl FnMut(&T) -> f64) -> f64 {
        let total = self.0.total.to_big();
        let share = |weight: &Ways| probability::ratio(&weight.to_big(), &total);
        self.0.rows.iter().map(|(outcome, weight)| value(outcome) * share(weight)).sum()
    }

    /// The odds of some part of the outcome. Outcomes that give the same part are merged.
    pub fn map<U: Ord>(&self, mut part: impl FnMut(&T) -> U) -> Odds<U> {
        let mut mapped = Weights { rows: Vec::new(), total: self.0.total.clone() };
        self.0.rows.iter().for_each(|(outcome, weight)| mapped.add(part(outcome), weight));
        Odds(mapped)
    }

    /// A table that draws outcomes with these odds, in constant time.
    pub fn sampler(&self) -> Sampler<T>
    where
        T: Clone,
    {
        Sampler::new(&self.0)
    }

    fn probability(&self, weight: &Ways) -> Probability {
        Probability::reduced(weight.to_big(), self.0.total.to_big())
    }
}

impl<T: Ord> PartialEq for Odds<T> {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl<T: Ord> Eq for Odds<T> {}
