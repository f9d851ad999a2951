//! Dice: seeded, from any generator, or rolled on a real table.

mod die;
mod either;
mod given;
mod random;
mod recorded;
mod source;

pub use die::{Die, Faces};
pub use either::EitherDice;
pub use given::{Given, GivenError, Needed};
pub use random::{Generator, RandomDice, Seeded};
pub use recorded::Recorded;

use crate::{Log, Rounds, Rule, Stalemate, Term};

pub(crate) mod sealed {
    pub trait Sealed {}
}

/// What is about to be rolled: which die, for whom, and under which rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    rule: Rule,
    who: Term,
    pub(crate) die: Die,
}

impl Roll {
    /// `who` rolls `die`, because of `rule`.
    #[inline]
    pub const fn new(rule: Rule, who: Term, die: Die) -> Self {
        Self { rule, who, die }
    }

    /// `who` rolls six-sided dice, because of `rule`.
    #[inline]
    pub const fn d6(rule: Rule, who: Term) -> Self {
        Self::new(rule, who, Die::D6)
    }
}

/// The only source of chance that a rule sees.
///
/// It is sealed. Bring a seed ([`Seeded`]), random bits ([`Generator`]) or faces ([`Given`]).
pub trait Dice: sealed::Sealed + Sized {
    /// Rolls one die.
    fn roll(&mut self, roll: Roll, log: &mut impl Log) -> u8;

    /// Rolls `count` dice together, and says how many fell in each class of faces.
    ///
    /// A face in several classes counts in the first.
    fn pool<const N: usize>(
        &mut self,
        roll: Roll,
        count: u8,
        classes: [Faces; N],
        log: &mut impl Log,
    ) -> [u8; N];

    /// Draws a token from a bowl that holds `tokens[i]` of kind `i`, and gives its kind.
    ///
    /// Its face, in logs and for [`Given`], is the kind plus 1. An empty bowl gives nothing.
    /// In a battle, a bowl of two kinds is asked for as that of the two sides' tokens.
    fn draw<const N: usize>(
        &mut self,
        rule: Rule,
        who: Term,
        tokens: [u16; N],
        log: &mut impl Log,
    ) -> Option<usize>;

    /// Counts the successes in `trials` independent trials, which must all be alike.
    ///
    /// Exact odds solve the trial once, instead of walking every sequence.
    fn count(&mut self, trials: u8, trial: impl FnMut(&mut Self) -> bool) -> u8;

    /// Runs a stretch of rolls of which only a number matters afterwards.
    ///
    /// Exact odds merge the branches that give the same number, so nothing else may leave the closure.
    fn score(&mut self, stretch: impl FnMut(&mut Self) -> i32) -> i32;

    /// Adds up the `score` that each of these `parts` rolls, such as a unit and its supports. None may depend on another.
    ///
    /// Exact odds solve each part alone, instead of walking every way that they can fall together.
    fn sum<T: Copy>(
        &mut self,
        parts: impl IntoIterator<Item = T>,
        score: impl FnMut(&mut Self, T) -> i32,
    ) -> i32;

    /// By how much the first of two `opponents` outscores the second, when each rolls its own `score`.
    #[inline(always)]
    fn lead<T: Copy>(&mut self, opponents: [T; 2], mut score: impl FnMut(&mut Self, T) -> i32) -> i32 {
        let [first, second] = opponents;
        self.sum([(first, 1), (second, -1)], |dice, (opponent, sign)| sign * score(dice, opponent))
    }

    /// Fights round after round from `start`, and gives the state in which the contest ends.
    fn repeat<R: Rounds>(
        &mut self,
        rounds: &R,
        start: R::State,
        log: &mut impl Log,
    ) -> Result<R::State, Stalemate<R::State>>;
}
