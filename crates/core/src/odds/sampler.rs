//! Drawing from odds in constant time, by Walker's alias method on integers.

use alloc::vec::Vec;

use dashu_int::UBig;
use dashu_int::ops::Gcd;

use super::weights::Weights;
use crate::RandomDice;

/// An equal share of all 64-bit words, split between two outcomes.
#[derive(Clone, Copy, Debug)]
struct Column {
    /// Words whose low bits are under this give the column's own outcome.
    own_words: u64,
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
    is_exact: bool,
}

impl<T: Clone> Sampler<T> {
    pub(super) fn new(weights: &Weights<T>) -> Self {
        let all_words = UBig::ONE << 64;
        let common =
            weights.rows.iter().fold(weights.total.clone(), |common, (_, weight)| common.gcd(weight));
        let words_each = &all_words * &common / &weights.total;
        let is_exact = !words_each.is_zero();
        let words_for = |weight: &UBig| {
            if is_exact { weight / &common * &words_each } else { weight * &all_words / &weights.total }
        };
        let mut words: Vec<u128> =
            weights.rows.iter().map(|(_, weight)| words_for(weight).try_into().unwrap_or(0)).collect();
        // The words that do not divide evenly go to an index past the outcomes, which means "draw again".
        words.push((1 << 64) - words.iter().sum::<u128>());
        words.resize(words.len().next_power_of_two(), 0);
        let low_bits = 64 - words.len().ilog2();
        let outcomes = weights.rows.iter().map(|(outcome, _)| outcome.clone()).collect();
        Self { outcomes, columns: columns(words, 1 << low_bits), low_bits, is_exact }
    }

    /// False if the odds' denominator is over 2⁶⁴, so that each chance is rounded to 64 bits.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Draws one outcome.
    #[inline]
    pub fn sample(&self, dice: &mut impl RandomDice) -> &T {
        loop {
            let word = dice.word();
            let index = (word >> self.low_bits) as usize;
            let column = self.columns[index];
            let is_own = word & ((1 << self.low_bits) - 1) < column.own_words;
            if let Some(outcome) =
                self.outcomes.get(core::hint::select_unpredictable(is_own, index, column.alias))
            {
                return outcome;
            }
        }
    }
}

/// Fills each column that is short of `height` words from one that has too many.
fn columns(mut words: Vec<u128>, height: u128) -> Vec<Column> {
    let mut columns: Vec<_> = (0..words.len()).map(|alias| Column { own_words: 0, alias }).collect();
    let (mut short, mut tall): (Vec<_>, Vec<_>) = (0..words.len()).partition(|&index| words[index] < height);
    while let Some(index) = short.pop()
        && let Some(alias) = tall.pop()
    {
        columns[index] = Column { own_words: words[index] as u64, alias };
        words[alias] -= height - words[index];
        if words[alias] < height { short.push(alias) } else { tall.push(alias) }
    }
    columns
}
