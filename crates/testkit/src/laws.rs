//! How hard to look, and the search for a small case that breaks a law.

use std::cell::RefCell;

use proptest::prelude::{Strategy, TestCaseError, any};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::{Breach, Coverage};

/// Tries the [laws](crate::Law) on a ruleset. The same seed tries the same cases, and no file is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Laws {
    pub(crate) cases: u32,
    pub(crate) seed: u64,
    pub(crate) sequences: usize,
    pub(crate) greedy_percent: u8,
    pub(crate) examine_one_in: usize,
    pub(crate) longest_game: usize,
}

impl Laws {
    /// 256 cases from seed 0, with up to 1,000 sequences of faces for each.
    ///
    /// Of battles, 5% have a greedy player, one decision in 200 is examined, and 100,000 actions are too many.
    pub const fn new() -> Self {
        Self {
            cases: 256,
            seed: 0,
            sequences: 1000,
            greedy_percent: 5,
            examine_one_in: 200,
            longest_game: 100_000,
        }
    }

    /// Sets how many cases are taken from a strategy, or how many games are played.
    pub const fn cases(self, cases: u32) -> Self {
        Self { cases, ..self }
    }

    /// Sets the seed of the cases and of their dice.
    pub const fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets how many sequences of faces, finished or not, are counted against the odds of one case.
    ///
    /// Where there are more, those counted must only not exceed the odds. So it is past a draw from a
    /// bowl too, since given faces do not tell what the bowl holds.
    pub const fn sequences(self, sequences: usize) -> Self {
        Self { sequences, ..self }
    }

    /// Sets the share of games in which one side or both are greedy. The other players are random.
    pub const fn greedy_percent(self, greedy_percent: u8) -> Self {
        Self { greedy_percent, ..self }
    }

    /// Sets how seldom a decision gets the costly checks: 1 is always.
    ///
    /// The end of a game gets them anyway, and so does the first action of each kind in each stage.
    pub const fn examine_one_in(self, decisions: usize) -> Self {
        Self { examine_one_in: decisions, ..self }
    }

    /// Sets the number of actions within which a game must end.
    pub const fn longest_game(self, actions: usize) -> Self {
        Self { longest_game: actions, ..self }
    }

    pub(crate) fn config(self) -> Config {
        Config {
            cases: self.cases,
            rng_seed: RngSeed::Fixed(self.seed),
            failure_persistence: None,
            // The default follows the number of cases, and would leave a short run's failure half shrunk.
            max_shrink_iters: 10_000,
            ..Config::default()
        }
    }

    /// Runs `trial` on each case, with a seed of its own, and shrinks the first that fails.
    pub(crate) fn search<Cases: Strategy>(
        self,
        cases: Cases,
        trial: impl Fn(Self, &Cases::Value) -> Result<Coverage, Breach<Cases::Value>>,
    ) -> Result<Coverage, Breach<Cases::Value>> {
        let mut runner = TestRunner::new(self.config());
        let (coverage, smallest) = (RefCell::new(Coverage::default()), RefCell::new(None));
        let run = runner.run(&(cases, any::<u64>().no_shrink()), |(case, seed)| {
            let cited = trial(self.seed(seed), &case).map_err(|breach| {
                smallest.replace(Some(breach));
                TestCaseError::fail("a law is broken")
            })?;
            coverage.borrow_mut().merge(&cited);
            Ok(())
        });
        match (smallest.into_inner(), run) {
            (Some(breach), _) => Err(breach),
            (None, Ok(())) => Ok(coverage.into_inner()),
            (None, Err(error)) => panic!("the strategy gave too few cases: {error}"),
        }
    }
}

impl Default for Laws {
    fn default() -> Self {
        Self::new()
    }
}
