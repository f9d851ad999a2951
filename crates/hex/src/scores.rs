//! The chance of each score in floats, for bots that weigh too many attacks to solve each exactly.

use mitraille_core::Die;
use smallvec::{SmallVec, smallvec};

/// The chance of each score, from 0.
pub(crate) struct Scores(SmallVec<[f64; 16]>);

impl Scores {
    /// Those of some handfuls of one `die` together, each given as its dice and its rating.
    pub(crate) fn of(die: Die, handfuls: impl IntoIterator<Item = (u8, i32)>) -> Self {
        let mut chances: SmallVec<[f64; 16]> = smallvec![1.0];
        for (dice, rating) in handfuls {
            let hits = die.faces().filter(|&face| i32::from(face) <= rating).count();
            let hit = hits as f64 / die.faces().count() as f64;
            for _ in 0..dice {
                let mut carried = 0.0;
                for chance in &mut chances {
                    (*chance, carried) = (*chance * (1.0 - hit) + carried, *chance * hit);
                }
                chances.push(carried);
            }
        }
        Self(chances)
    }

    /// The highest score.
    pub(crate) fn most(&self) -> usize {
        self.0.len() - 1
    }

    /// The average of `value` over the scores.
    pub(crate) fn mean(&self, value: impl Fn(usize) -> f64) -> f64 {
        self.0.iter().enumerate().map(|(score, chance)| chance * value(score)).sum()
    }
}
