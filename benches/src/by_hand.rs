//! What a programmer would write with no engine.

use rand_core::Rng;
use rand_pcg::Pcg32;

/// An unbiased d6, by Lemire's method.
#[inline]
pub(crate) fn d6(rng: &mut Pcg32) -> i32 {
    const BIASED: u32 = 6u32.wrapping_neg() % 6;
    loop {
        let product = u64::from(rng.next_u32()) * 6;
        if product as u32 >= BIASED {
            return (product >> 32) as i32 + 1;
        }
    }
}

/// One die and a bonus against one die, with the margin banded into each side's losses.
#[inline]
pub(crate) fn opposed_roll(rng: &mut Pcg32, bonus: i32) -> [u8; 2] {
    // A table, since a `match` on the margin compiles to branches that dice make unpredictable.
    const LOSSES: [u8; 8] = [0, 1, 1, 2, 2, 3, 3, 4];
    let lead = d6(rng) + bonus - d6(rng);
    [-lead, lead].map(|margin| LOSSES[margin.clamp(0, 7) as usize])
}

/// How many of so many dice show `needed` or more. It cuts up to twenty from one word, and is as unbiased as [`d6`].
#[inline]
pub(crate) fn hits(rng: &mut Pcg32, dice: u8, needed: i32) -> u8 {
    const TO_A_WORD: u8 = 20;
    const BIASED: u64 = 6u64.pow(TO_A_WORD as u32);
    let (mut left, mut hits) = (dice, 0);
    while left > 0 {
        let (mut word, mut found, batch) = (rng.next_u64(), 0, left.min(TO_A_WORD));
        for _ in 0..batch {
            let product = u128::from(word) * 6;
            (word, found) = (product as u64, found + u8::from((product >> 64) as i32 + 1 >= needed));
        }
        let ways = || 6u64.pow(batch.into());
        if word >= BIASED || word >= ways().wrapping_neg() % ways() {
            (left, hits) = (left - batch, hits + found);
        }
    }
    hits
}
