//! Drawing from odds in constant time, by Walker's alias method on integers.

use alloc::vec::Vec;

use dashu_int::UBig;
use dashu_int::ops::{DivRem, Gcd};

use super::weights::Weights;
use crate::RandomDice;

/// An equal share of all 64-bit words, split between two outcomes.
#[derive(Clone, Copy, Debug)]
struct Column {
    /// Its words from this one on give the outcome of its `alias`, and those before its own.
    first_alien: u64,
    alias: usize,
}

/// Draws outcomes with given [`Odds`](super::Odds), at a cost that does not depend on the dice.
///
/// It gives an outcome and no faces, so it suits simulation and not a game that must be explained.
#[derive(Clone, Debug)]
pub struct Sampler<T> {
    outcomes: Vec<T>,
    columns: Vec<Column>,
    low_bits: u32,
    /// What each outcome is owed beyond its whole words, over the odds' denominator. Empty if that is too long.
    fractions: Vec<u64>,
}

impl<T: Clone> Sampler<T> {
    pub(super) fn new(weights: &Weights<T>) -> Self {
        let (ways, total) = (weights.rows.iter().map(|(_, ways)| ways.to_big()), weights.total.to_big());
        let common = ways.clone().fold(total.clone(), Gcd::gcd);
        let total = total / &common;
        let is_exact = total <= UBig::ONE << 64;
        let (mut words, mut fractions) = (Vec::<u128>::new(), Vec::new());
        for weight in ways {
            let (whole, fraction) = ((weight / &common) << 64).div_rem(&total);
            words.push(whole.try_into().unwrap_or(0));
            fractions.extend(u64::try_from(fraction).ok().filter(|_| is_exact));
        }
        // The fractions add up to a few words, which go to an index past the outcomes.
        words.push((1 << 64) - words.iter().sum::<u128>());
        words.resize(words.len().next_power_of_two(), 0);
        let low_bits = 64 - words.len().ilog2();
        let outcomes = weights.rows.iter().map(|(outcome, _)| outcome.clone()).collect();
        Self { outcomes, columns: columns(words, 1 << low_bits), low_bits, fractions }
    }

    /// False if the odds' denominator is over 2⁶⁴, so that each chance is rounded to 64 bits.
    pub fn is_exact(&self) -> bool {
        !self.fractions.is_empty()
    }

    /// Draws one outcome.
    #[inline]
    pub fn sample(&self, dice: &mut impl RandomDice) -> &T {
        loop {
            let word = dice.word();
            let index = (word >> self.low_bits) as usize;
            let column = self.columns[index];
            let is_own = word < column.first_alien;
            if let Some(outcome) =
                self.outcomes.get(core::hint::select_unpredictable(is_own, index, column.alias))
            {
                return outcome;
            }
            if self.is_exact() {
                return self.sample_fractions(dice);
            }
        }
    }

    /// Shares out a word that was left over. Throwing away all that do not divide evenly could waste half.
    #[cold]
    fn sample_fractions(&self, dice: &mut impl RandomDice) -> &T {
        let total: u128 = self.fractions.iter().copied().map(u128::from).sum();
        loop {
            let bits = u128::from(dice.word()) << 64 | u128::from(dice.word());
            let (drawn, mut passed) = (bits % total.next_power_of_two(), 0);
            let is_reached = |&fraction: &u64| {
                passed += u128::from(fraction);
                drawn < passed
            };
            if let Some(index) = self.fractions.iter().position(is_reached) {
                return &self.outcomes[index];
            }
        }
    }
}

/// Fills each column that is short of `height` words from one that has too many.
fn columns(mut words: Vec<u128>, height: u128) -> Vec<Column> {
    let mut columns: Vec<_> = (0..words.len()).map(|alias| Column { first_alien: 0, alias }).collect();
    let (mut short, mut tall): (Vec<_>, Vec<_>) = (0..words.len()).partition(|&index| words[index] < height);
    while let Some(index) = short.pop()
        && let Some(alias) = tall.pop()
    {
        columns[index] = Column { first_alien: (index as u128 * height + words[index]) as u64, alias };
        words[alias] -= height - words[index];
        if words[alias] < height { short.push(alias) } else { tall.push(alias) }
    }
    columns
}
