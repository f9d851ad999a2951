//! How a sum of dice is spread, so that a mean over a chart needs no odds solved.

use alloc::vec::Vec;
use alloc::{fmt, vec};
use core::ops::Range;

use crate::Die;

/// The chance of each sum, as floats.
pub(super) struct Spread {
    lowest: i32,
    /// The chance of less than each sum, from the lowest up to one past the highest.
    below: Vec<f64>,
}

impl Spread {
    /// The spread of `bonus` plus the `added` dice, less those `taken`.
    pub(super) fn new(bonus: i32, added: &[Die], taken: &[Die]) -> Self {
        let (mut lowest, mut chances) = (bonus, vec![1.0]);
        for (die, sign) in added.iter().map(|die| (die, 1)).chain(taken.iter().map(|die| (die, -1))) {
            let faces = || die.faces().map(|face| sign * i32::from(face));
            let (least, most) = (faces().min().unwrap_or(0), faces().max().unwrap_or(0));
            let (mut next, share) =
                (vec![0.0; chances.len() + (most - least) as usize], 1.0 / f64::from(die.sides()));
            for face in faces() {
                let sums = next[(face - least) as usize..].iter_mut();
                sums.zip(&chances).for_each(|(sum, chance)| *sum += chance * share);
            }
            (lowest, chances) = (lowest + least, next);
        }
        let running = chances.iter().scan(0.0, |sum, chance| {
            *sum += chance;
            Some(*sum)
        });
        Self { lowest, below: [0.0].into_iter().chain(running).collect() }
    }

    /// The chance that the sum, plus `bonus`, is one of `scores`.
    #[inline]
    pub(super) fn chance(&self, bonus: i32, scores: Range<i32>) -> f64 {
        let below = |score: i32| {
            let index = i64::from(score) - i64::from(bonus) - i64::from(self.lowest);
            self.below[index.clamp(0, self.below.len() as i64 - 1) as usize]
        };
        below(scores.end) - below(scores.start)
    }
}

/// It follows from the dice, which are compared in its place.
impl PartialEq for Spread {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Spread {}

impl fmt::Debug for Spread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Spread").finish_non_exhaustive()
    }
}
