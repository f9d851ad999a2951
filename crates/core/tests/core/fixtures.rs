//! A small game to test with.

use std::convert::Infallible;
use std::fmt::Debug;

use mitraille_core::{Describe, Die, Generator, Language, Odds, Roll, Step, Term, catalogue, term};
use rand_core::TryRng;

catalogue! {
    pub(crate) RULES of "test";
    FIRE = "fire", Stated, "fire": "Roll to hit.", "tir": "Lancez pour toucher.";
    FLANK = "flank", Inferred, "flank": "Flanks are weak.", "flanc": "Les flancs sont faibles.";
    COVER = "cover", House, "cover": "Cover helps.", "couvert": "Le couvert protège.";
    LIMIT = "limit", House, "limit": "There are limits.", "limite": "Il y a des limites.";
}

pub(crate) const RED: Term = term!("red", "Red", "Rouge");
pub(crate) const D6: Roll = Roll::d6(FIRE, RED);

pub(crate) fn die(sides: u8) -> Roll {
    Roll::new(FIRE, RED, Die::with_sides(sides).unwrap())
}

pub(crate) fn english(steps: &[Step]) -> Vec<String> {
    steps.iter().map(|step| step.text(Language::English)).collect()
}

pub(crate) fn both(told: impl Describe) -> [String; 2] {
    [Language::English, Language::French].map(|language| told.text(language))
}

/// Pearson's chi-square test on counts seen and expected, at about one chance in a thousand of a false alarm.
pub(crate) fn assert_fits(counts: impl IntoIterator<Item = (u32, f64)>) {
    let counts = Vec::from_iter(counts);
    let chi_square: f64 = counts.iter().map(|&(seen, due)| (f64::from(seen) - due).powi(2) / due).sum();
    // Wilson and Hilferty's approximation of the critical value.
    let freedom = (counts.len() - 1) as f64;
    let variance = 2.0 / (9.0 * freedom);
    let critical = freedom * (1.0 - variance + 3.09 * variance.sqrt()).powi(3);
    assert!(chi_square < critical, "{chi_square} is over {critical}: {counts:?}");
}

/// Odds on one line: `0: 1/4, 1: 3/4`.
pub(crate) fn table<T: Ord + Debug>(odds: &Odds<T>) -> String {
    odds.iter().map(|(outcome, chance)| format!("{outcome:?}: {chance}")).collect::<Vec<_>>().join(", ")
}

/// A procedure written like a closure, which cannot itself be generic over its dice.
macro_rules! procedure {
    (|$dice:ident, $log:ident| -> $outcome:ty $body:block) => {{
        struct Written;
        impl mitraille_core::Procedure for Written {
            type Outcome = $outcome;
            fn resolve(
                &self,
                $dice: &mut impl mitraille_core::Dice,
                $log: &mut impl mitraille_core::Log,
            ) -> $outcome $body
        }
        Written
    }};
}
pub(crate) use procedure;

/// A generator that gives the words of a script and then arbitrary ones, and counts them all.
pub(crate) struct Script {
    words: Vec<u64>,
    pub(crate) used: usize,
}

pub(crate) fn scripted(words: &[u64]) -> Generator<Script> {
    Generator(Script { words: words.into(), used: 0 })
}

impl TryRng for Script {
    type Error = Infallible;

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.used += 1;
        let arbitrary = (self.used as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Ok(self.words.get(self.used - 1).copied().unwrap_or(arbitrary))
    }

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        unreachable!("dice take whole words")
    }

    fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
        unreachable!("dice take whole words")
    }
}
