//! Dice that show every face in turn.
//!
//! The walker runs a procedure again and again. It remembers the fork made at each call for dice,
//! replays the branches taken so far, and moves the last fork on after each run.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::any::Any;
use core::ops::Range;

use super::binomial::Binomial;
use super::ways::Ways;
use super::weights::Weights;
use super::{Budget, OddsError, rounds};
use crate::dice::sealed::Sealed;
use crate::{Dice, Faces, Log, NoLog, Procedure, RandomDice, Roll, Rounds, Rule, Seeded, Stalemate, Term};

/// A path with more forks than this is taken for a reroll without end, which no budget holds.
const MOST_FORKS: usize = 1000;

/// One call for dice, on the path being walked.
struct Fork {
    /// Its branches in [`Walker::branches`]; the first is the one being taken.
    left: Range<usize>,
    /// Where its branches began, to free them by.
    first: usize,
    /// The chance of the path up to and including this branch.
    numerator: Ways,
    denominator: Ways,
    /// What the branches' values index, when they are more than numbers.
    states: Option<Box<dyn Any>>,
}

pub(crate) struct Walker {
    forks: Vec<Fork>,
    /// The value and weight of each branch of each fork.
    branches: Vec<(i32, Ways)>,
    /// The first fork of the innermost exploration.
    base: usize,
    /// The fork that the next call for dice meets.
    depth: usize,
    /// A fork has been opened or left, or a branch of another weight taken, since the last path was counted.
    has_new_chance: bool,
    binomial: Binomial,
    budget: Budget,
    walked: u64,
    error: Option<OddsError>,
}

impl Walker {
    pub(super) fn new(budget: Budget) -> Self {
        let (forks, branches) = (Vec::with_capacity(8), Vec::with_capacity(64));
        Self {
            forks,
            branches,
            base: 0,
            depth: 0,
            has_new_chance: false,
            binomial: Binomial::default(),
            budget,
            walked: 0,
            error: None,
        }
    }

    pub(super) fn finish(self) -> Result<(), OddsError> {
        self.error.map_or(Ok(()), Err)
    }

    /// Walks every branch of `run`. It always gives at least one value, even when it fails.
    #[inline]
    pub(super) fn explore<T: Ord>(&mut self, mut run: impl FnMut(&mut Self) -> T) -> Weights<T> {
        let outer = (self.base, self.depth);
        self.base = self.forks.len();
        let mut weights = Weights::new();
        let (mut denominator, mut multiplier, mut weight) = (Ways::ONE, Ways::ONE, Ways::ONE);
        loop {
            self.depth = self.base;
            let value = run(self);
            // Neighbouring paths mostly have the same chance, so the last one's weight is kept.
            if core::mem::take(&mut self.has_new_chance)
                && let Some(path) = self.forks[self.base..].last()
            {
                if path.denominator != denominator {
                    denominator.clone_from(&path.denominator);
                    multiplier = weights.make_room_for(&denominator);
                }
                weight = &path.numerator * &multiplier;
            }
            weights.add(value, &weight);
            self.audit();
            if !self.take_next_branch() {
                break;
            }
        }
        (self.base, self.depth) = outer;
        weights
    }

    #[inline]
    fn audit(&mut self) {
        self.walked += 1;
        if self.walked > self.budget.0 {
            self.error.get_or_insert(OddsError::OverBudget(self.budget.0));
        } else if self.depth != self.forks.len() {
            self.error.get_or_insert(OddsError::Unrepeatable);
        }
    }

    #[inline]
    fn take_next_branch(&mut self) -> bool {
        while let Some((fork, before)) = self.forks[self.base..].split_last_mut() {
            fork.left.start += 1;
            if !fork.left.is_empty() && self.error.is_none() {
                let (last_weight, weight) =
                    (&self.branches[fork.left.start - 1].1, &self.branches[fork.left.start].1);
                if weight != last_weight {
                    fork.numerator =
                        before.last().map_or_else(|| weight.clone(), |path| &path.numerator * weight);
                    self.has_new_chance = true;
                }
                return true;
            }
            self.branches.truncate(fork.first);
            self.forks.pop();
            self.has_new_chance = true;
        }
        false
    }

    /// The value of the branch being taken. At a new fork, `list` adds its branches and gives their total.
    #[inline]
    fn fork(&mut self, list: impl FnOnce(&mut Self) -> Ways) -> i32 {
        if self.depth == self.forks.len() {
            self.open_fork(list);
        }
        self.depth += 1;
        self.branches[self.forks[self.depth - 1].left.start].0
    }

    fn open_fork(&mut self, list: impl FnOnce(&mut Self) -> Ways) {
        let first = self.branches.len();
        let total = list(self);
        if self.forks.len() >= MOST_FORKS {
            self.error.get_or_insert(OddsError::OverBudget(self.budget.0));
        }
        // Once failed, the run only has to end, which always taking the first branch may never do.
        let skip =
            self.error.and_then(|_| Seeded::new(self.forks.len() as u64).pick(self.branches.len() - first));
        let weight = &self.branches[first].1;
        let (numerator, denominator) = match self.forks[self.base..].last() {
            Some(path) => (&path.numerator * weight, &path.denominator * &total),
            None => (weight.clone(), total),
        };
        self.has_new_chance = true;
        self.forks.push(Fork {
            left: first + skip.unwrap_or(0)..self.branches.len(),
            first,
            numerator,
            denominator,
            states: None,
        });
    }

    /// Lists how many of `trials` succeed, when each has `good` ways to and `bad` ways not to.
    fn list_successes(&mut self, trials: u8, good: Ways, bad: Ways) -> Ways {
        let (branches, total) = self.binomial.of(trials, good, bad);
        self.branches.extend_from_slice(branches);
        total.clone()
    }
}

impl Sealed for Walker {}

impl Dice for Walker {
    #[inline]
    fn roll(&mut self, roll: Roll, _: &mut impl Log) -> u8 {
        self.fork(|walker| {
            walker.branches.extend(roll.die.faces().map(|face| (face.into(), Ways::ONE)));
            Ways::Few(roll.die.sides().into())
        }) as u8
    }

    /// Forks once for each class: how many of the dice not yet classed fall in it.
    #[inline]
    fn pool<const N: usize>(
        &mut self,
        roll: Roll,
        count: u8,
        classes: [Faces; N],
        _: &mut impl Log,
    ) -> [u8; N] {
        let mut unclassed = count;
        core::array::from_fn(|class| {
            let in_class = self.fork(|walker| {
                let ranks = || roll.die.faces().map(|face| Faces::classify(&classes, face).unwrap_or(N));
                let (good, bad) =
                    (ranks().filter(|&rank| rank == class), ranks().filter(|&rank| rank > class));
                walker.list_successes(
                    unclassed,
                    Ways::Few(good.count() as u64),
                    Ways::Few(bad.count() as u64),
                )
            });
            let in_class = (in_class as u8).min(unclassed);
            unclassed -= in_class;
            in_class
        })
    }

    fn draw<const N: usize>(
        &mut self,
        _: Rule,
        _: Term,
        tokens: [u16; N],
        _: &mut impl Log,
    ) -> Option<usize> {
        let total: u64 = tokens.iter().copied().map(u64::from).sum();
        let list = |walker: &mut Self| {
            let kinds = (0..).zip(tokens).filter(|&(_, count)| count > 0);
            walker.branches.extend(kinds.map(|(kind, count)| (kind, Ways::Few(count.into()))));
            Ways::Few(total)
        };
        (total > 0).then(|| self.fork(list) as usize)
    }

    #[inline]
    fn count(&mut self, trials: u8, trial: impl FnMut(&mut Self) -> bool) -> u8 {
        if trials == 0 {
            return 0;
        }
        self.fork(|walker| {
            let Weights { rows, .. } = walker.explore(trial);
            let [good, bad] = [true, false]
                .map(|outcome| rows.iter().filter(|row| row.0 == outcome).map(|row| &row.1).sum());
            walker.list_successes(trials, good, bad)
        }) as u8
    }

    #[inline]
    fn score(&mut self, stretch: impl FnMut(&mut Self) -> i32) -> i32 {
        self.fork(|walker| {
            let Weights { rows, total } = walker.explore(stretch);
            walker.branches.extend(rows);
            total
        })
    }

    #[inline]
    fn sum<T: Copy>(
        &mut self,
        parts: impl IntoIterator<Item = T>,
        mut score: impl FnMut(&mut Self, T) -> i32,
    ) -> i32 {
        self.fork(|walker| {
            let scores = parts.into_iter().map(|part| walker.explore(|dice| score(dice, part)));
            let Some(Weights { rows, total }) = scores.reduce(|sum, score| sum.plus(&score)) else {
                walker.branches.push((0, Ways::ONE));
                return Ways::ONE;
            };
            walker.branches.extend(rows);
            total
        })
    }

    fn repeat<R: Rounds>(
        &mut self,
        rounds: &R,
        start: R::State,
        _: &mut impl Log,
    ) -> Result<R::State, Stalemate<R::State>> {
        let mut found = None;
        let index = self.fork(|walker| {
            let Weights { rows, total } = rounds::solve(start.clone(), |state| {
                let round = rounds.round(state, &mut NoLog).filter(|_| walker.error.is_none())?;
                Some(walker.explore(|dice| round.resolve(dice, &mut NoLog)))
            });
            let (ends, weights): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
            walker.branches.extend((0..).zip(weights));
            found = Some(Box::new(ends) as Box<dyn Any>);
            total
        });
        let states = &mut self.forks[self.depth - 1].states;
        if found.is_some() {
            *states = found;
        }
        let ends = states.as_ref().and_then(|states| states.downcast_ref::<Vec<rounds::End<R::State>>>());
        ends.and_then(|ends| ends.get(index as usize)).cloned().unwrap_or_else(|| {
            self.error.get_or_insert(OddsError::Unrepeatable);
            Ok(start)
        })
    }
}
