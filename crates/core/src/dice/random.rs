//! Unbiased dice from random bits. Saves depend on this stream: it never changes.
//!
//! A number below `n` is the high half of `word × n`, and the low half is what is left of the word.
//! Doing so again and again cuts many dice from one word. The few words that would favour some
//! faces are thrown away first (Brackett-Rozinsky and Lemire's batched method).

use alloc::borrow::Cow;
use alloc::string::String;

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::source::{Source, sort_faces};
use super::{Dice, Die, Faces, Roll};
use crate::{Rule, Term};

/// A supply of uniform 64-bit words.
pub trait Words {
    fn word(&mut self) -> u64;

    /// A word from which a number below `range` can be cut with no bias.
    #[inline]
    fn word_for(&mut self, range: u64) -> u64 {
        loop {
            let word = self.word();
            if is_fair(word.wrapping_mul(range), range) {
                return word;
            }
        }
    }
}

/// Whether a word has no bias, given the `rest` that cutting a number below `range` leaves of it.
#[inline]
fn is_fair(rest: u64, range: u64) -> bool {
    rest >= range || rest >= range.wrapping_neg() % range
}

/// Dice that come from random bits, and so can drive a [`Sampler`](crate::Sampler).
pub trait RandomDice: Dice + Words {
    /// An index below `len`, each as likely as the next; none if `len` is 0. For bots, not for rules.
    #[inline]
    fn pick(&mut self, len: usize) -> Option<usize> {
        let len = len as u64;
        (len > 0).then(|| cut(&mut self.word_for(len), len) as usize)
    }
}

impl<W: Words> RandomDice for W {}

#[inline]
fn cut(word: &mut u64, range: u64) -> u64 {
    let product = u128::from(*word) * u128::from(range);
    *word = product as u64;
    (product >> 64) as u64
}

/// How many dice one word gives. Leaving 8 bits spare keeps the words thrown away under 1 in 256.
const fn dice_per_word(sides: u8) -> u8 {
    (1u64 << 56).ilog(sides as u64) as u8
}

const D6_PER_WORD: u8 = dice_per_word(6);

const POWERS_OF_SIX: [u64; D6_PER_WORD as usize + 1] = {
    let (mut powers, mut i) = ([1; D6_PER_WORD as usize + 1], 1);
    while i < powers.len() {
        powers[i] = powers[i - 1] * 6;
        i += 1;
    }
    powers
};

/// For each roll of three d6, how many show each face: a byte a face.
static THREE_D6: [u64; 216] = {
    let (mut counts, mut roll) = ([0; 216], 0);
    while roll < 216 {
        counts[roll] = (1 << (8 * (roll / 36))) + (1 << (8 * (roll / 6 % 6))) + (1 << (8 * (roll % 6)));
        roll += 1;
    }
    counts
};

/// How many of `count` d6 show each face, a byte a face. Cutting three at once gives the same faces.
#[inline]
fn count_d6(words: &mut impl Words, mut count: u8) -> u64 {
    let mut by_face = 0;
    while count > 0 {
        let batch = count.min(D6_PER_WORD);
        let mut word = words.word_for(POWERS_OF_SIX[usize::from(batch)]);
        for _ in 0..batch / 3 {
            by_face += THREE_D6[cut(&mut word, 216) as usize];
        }
        for _ in 0..batch % 3 {
            by_face += 1 << (8 * cut(&mut word, 6));
        }
        count -= batch;
    }
    by_face
}

impl<W: Words> Source for W {
    #[inline]
    fn face(&mut self, roll: Roll) -> u8 {
        let sides = roll.die.sides().into();
        // As `word_for` then `cut`, with one multiplication for both.
        loop {
            let mut word = self.word();
            let side = cut(&mut word, sides);
            if is_fair(word, sides) {
                return roll.die.face(side as u8);
            }
        }
    }

    #[inline]
    fn faces(&mut self, roll: Roll, mut count: u8, mut each: impl FnMut(u8)) {
        let sides = u64::from(roll.die.sides());
        while count > 0 {
            let batch = count.min(dice_per_word(roll.die.sides()));
            let mut word = self.word_for(sides.pow(batch.into()));
            (0..batch).for_each(|_| each(roll.die.face(cut(&mut word, sides) as u8)));
            count -= batch;
        }
    }

    #[inline]
    fn token(&mut self, _: Rule, _: Term, tokens: &[u16]) -> usize {
        let total = tokens.iter().copied().map(u64::from).sum();
        let drawn = cut(&mut self.word_for(total), total);
        let mut passed = 0;
        let is_reached = |&count: &u16| {
            passed += u64::from(count);
            drawn < passed
        };
        tokens.iter().position(is_reached).unwrap_or(0)
    }

    #[inline(always)]
    fn classes<const N: usize>(&mut self, roll: Roll, count: u8, classes: [Faces; N]) -> [u8; N] {
        if roll.die != Die::D6 {
            return sort_faces(self, roll, count, classes, |_| {});
        }
        let mut unclassed = count_d6(self, count);
        classes.map(|class| {
            let in_class = unclassed & class.d6_mask();
            unclassed ^= in_class;
            // The product's top byte is the sum of all eight.
            (in_class.wrapping_mul(0x0101_0101_0101_0101) >> 56) as u8
        })
    }
}

/// Dice from a seed. The same seed gives the same faces on every platform, in every release.
///
/// It serialises as its state, in a string.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seeded(Pcg64Mcg);

impl Seeded {
    /// Dice from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(seed))
    }

    /// The seed of the game, or of the player, with this `index` in a series that comes from one `seed`.
    pub fn nth_seed(seed: u64, index: u64) -> u64 {
        Self::new(Self::new(seed).word().wrapping_add(index)).word()
    }
}

impl Words for Seeded {
    #[inline]
    fn word(&mut self) -> u64 {
        self.0.next_u64()
    }
}

impl Serialize for Seeded {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0.state())
    }
}

impl JsonSchema for Seeded {
    fn schema_name() -> Cow<'static, str> {
        "Seeded".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "pattern": "^[0-9]+$" })
    }
}

impl<'de> Deserialize<'de> for Seeded {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        match text.parse::<u128>() {
            Ok(state) if state % 2 == 1 => Ok(Self(Pcg64Mcg::new(state))),
            _ => Err(D::Error::invalid_value(
                Unexpected::Str(&text),
                &"a generator's state: an odd 128-bit number\nfr: l'état d'un générateur : un nombre impair de 128 bits",
            )),
        }
    }
}

/// Dice from any `rand_core` generator.
#[derive(Clone, Debug)]
pub struct Generator<R>(pub R);

impl<R: Rng> Words for Generator<R> {
    #[inline]
    fn word(&mut self) -> u64 {
        self.0.next_u64()
    }
}
