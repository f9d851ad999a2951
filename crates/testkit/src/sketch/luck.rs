//! Spare random numbers, which stay with what they belong to.

use std::ops::RangeInclusive;

use mitraille_core::{RandomDice, Seeded, Set, Vocabulary};
use proptest::prelude::{Strategy, any};

/// The seed of all that a ruleset makes up about one part of a [`Sketch`](crate::Sketch).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Luck(u64);

impl Luck {
    /// Its numbers, which are the same each time.
    pub fn draws(self) -> Draws {
        Draws(Seeded::new(self.0))
    }

    /// Numbers for the kit's own use, which have nothing to do with those that a ruleset gets.
    pub(super) fn own_draws(self) -> Draws {
        Self(!self.0).draws()
    }

    pub(super) fn any() -> impl Strategy<Value = Self> {
        any::<u64>().no_shrink().prop_map(Self)
    }
}

/// A stream of choices, from some [`Luck`].
#[derive(Clone, Debug)]
pub struct Draws(Seeded);

impl Draws {
    /// True once in so many `times`.
    pub fn one_in(&mut self, times: usize) -> bool {
        self.0.pick(times) == Some(0)
    }

    /// One of the `choices`. To make one likelier, list it again.
    ///
    /// # Panics
    /// If there is none.
    pub fn one_of<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.0.pick(choices.len()).expect("there is a choice")].clone()
    }

    /// A number in `range`, or its start if it is empty.
    pub fn within<T: Copy + Into<i64> + TryFrom<i64>>(&mut self, range: RangeInclusive<T>) -> T {
        let (first, last): (i64, i64) = ((*range.start()).into(), (*range.end()).into());
        let above = self.0.pick(usize::try_from(last - first + 1).unwrap_or(0)).unwrap_or(0);
        T::try_from(first + above as i64).unwrap_or(*range.start())
    }

    /// Any word of a vocabulary.
    pub fn word<W: Vocabulary>(&mut self) -> W {
        self.one_of(W::ALL)
    }

    /// A set that has each word of a vocabulary once in so many `times`.
    pub fn words<W: Vocabulary>(&mut self, times: usize) -> Set<W> {
        W::ALL.iter().copied().filter(|_| self.one_in(times)).collect()
    }

    pub(super) fn luck(&mut self) -> Luck {
        Luck(self.within(0..=u32::MAX - 1).into())
    }
}
