//! Looking for the legal action that ends nearest to a place. The rules alone judge each try.

use alloc::vec::Vec;

use mitraille_core::{Refusal, Spot, distance};

use crate::Stance;

/// A length that is refused is tried again at so many even steps, down to nothing.
const STEPS: i32 = 6;

/// Rules on an action, and says where it leaves the piece if it knows better than the guess.
pub(crate) type Judge<'a, A> = &'a dyn Fn(&A) -> Result<Option<Stance>, Refusal>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mode {
    /// For the best action, however far it falls short.
    Nearest,
    /// For any action that ends within so much of the goal.
    Within(i32),
    /// For every legal action that is tried.
    All,
}

/// A search among actions of the type `A`, which a [`Way`](crate::Way) feeds.
pub struct Search<'a, A> {
    mode: Mode,
    goal: Spot,
    facing: Option<i32>,
    judge: Judge<'a, A>,
    /// The width of the piece. A miss is small or great beside it.
    pub(crate) frontage: i32,
    least_miss: Option<i64>,
    pub(crate) found: Vec<(Stance, A)>,
    /// Why the first try failed, which is the plainest.
    refusal: Option<Refusal>,
    /// The refused action that would have missed by least, with that miss.
    refused: Option<(i64, A)>,
}

impl<'a, A> Search<'a, A> {
    pub(crate) fn new(mode: Mode, goal: Spot, facing: Option<i32>, judge: Judge<'a, A>) -> Self {
        Self {
            mode,
            goal,
            facing,
            judge,
            frontage: 1000,
            least_miss: None,
            found: Vec::new(),
            refusal: None,
            refused: None,
        }
    }

    /// The best action; or else why the first was refused, if any was tried.
    pub(crate) fn into_best(mut self) -> Result<A, Option<Refusal>> {
        self.found.pop().map(|(_, action)| action).ok_or(self.refusal)
    }

    /// The best action, and then a refused one that would have ended well nearer.
    pub(crate) fn into_meanings(mut self) -> impl Iterator<Item = A> + use<A> {
        let is_nearer =
            |miss: i64| self.least_miss.is_none_or(|least| miss + i64::from(self.frontage / 2) < least);
        let refused = self.refused.take().filter(|&(miss, _)| is_nearer(miss));
        self.found.pop().map(|(_, action)| action).into_iter().chain(refused.map(|(_, action)| action))
    }

    /// The place to get to.
    pub fn goal(&self) -> Spot {
        self.goal
    }

    /// The facing to have there, if one was asked for.
    pub fn facing(&self) -> Option<i32> {
        self.facing
    }

    /// Whether an action that falls well short is wanted too.
    pub fn takes_the_nearest(&self) -> bool {
        self.mode == Mode::Nearest
    }

    /// How far `end` is from what was asked. A right angle counts as much as the piece is wide.
    pub fn miss(&self, end: Stance) -> i64 {
        let turn = self.facing.map_or(0, |facing| end.degrees_from(facing));
        i64::from(distance(end.at, self.goal)) + i64::from(turn) * i64::from(self.frontage) / 90
    }

    /// A gain of less than this is no reason to prefer a later, less plain action.
    fn slack(&self) -> i64 {
        i64::from(self.frontage / 16).max(1)
    }

    fn beats(&self, miss: i64) -> bool {
        match (self.mode, self.least_miss) {
            (Mode::All, _) | (Mode::Nearest, None) => true,
            (Mode::Nearest, Some(least)) => miss + self.slack() < least,
            (Mode::Within(most), least) => least.is_none() && miss <= most.into(),
        }
    }

    /// Whether nothing could do better than what has been found.
    pub fn is_settled(&self) -> bool {
        !self.beats(0)
    }

    /// Tries the action that `make` gives, if its `end` would be the best so far. Gives whether it was tried, and legal.
    pub fn attempt(&mut self, end: Stance, make: impl FnOnce() -> A) -> bool {
        let legal = self.beats(self.miss(end)).then(|| self.rule_on(end, make())).flatten();
        legal.map(|legal| self.keep(legal)).is_some()
    }

    fn rule_on(&mut self, guess: Stance, action: A) -> Option<(Stance, A)> {
        match (self.judge)(&action) {
            Ok(end) => Some((end.unwrap_or(guess), action)),
            Err(refusal) => {
                self.refusal.get_or_insert(refusal);
                if self.refused.as_ref().is_none_or(|&(least, _)| self.miss(guess) < least) {
                    self.refused = Some((self.miss(guess), action));
                }
                None
            }
        }
    }

    fn keep(&mut self, (end, action): (Stance, A)) {
        if self.beats(self.miss(end)) {
            self.least_miss = Some(self.miss(end));
            self.found.push((end, action));
        }
    }

    /// Tries the longest of a family of actions that is legal, and gives its length. Each has an `end`, and `make` gives it.
    ///
    /// It starts at `most`, and next tries the length that is `likely` to be the limit. It stops within a `grain` of that.
    pub fn furthest(
        &mut self,
        [most, likely, grain]: [i32; 3],
        end: &dyn Fn(i32) -> Stance,
        make: &dyn Fn(i32) -> A,
    ) -> Option<i32> {
        let likely = if likely > 0 { likely.min(most) } else { most };
        let shorter = (1..STEPS).rev().map(|step| likely / STEPS * step).chain([2 * grain]);
        // Within a margin, a length that is a little short may still do.
        let nearly = matches!(self.mode, Mode::Within(_)).then_some(most - 2 * grain);
        let mut too_long = most.saturating_add(1);
        for length in [most].into_iter().chain(nearly).chain([likely]).chain(shorter) {
            if length >= too_long || length <= 0 {
                continue;
            }
            // The limit may lie anywhere up to the last length that was refused.
            let hope = if self.takes_the_nearest() { too_long.min(most) } else { length };
            let is_hopeful = [length, hope].into_iter().any(|length| self.beats(self.miss(end(length))));
            let legal = is_hopeful.then(|| self.rule_on(end(length), make(length))).flatten();
            let Some(mut legal) = legal else {
                too_long = length;
                continue;
            };
            let mut longest = length;
            while too_long - longest > grain.max(1) && !matches!(self.mode, Mode::Within(_)) {
                // A likely limit is mostly the true one, and one try shows it.
                let next = if longest == likely { likely + grain.max(1) } else { longest.midpoint(too_long) };
                match self.rule_on(end(next), make(next)) {
                    Some(longer) => (longest, legal) = (next, longer),
                    None => too_long = next,
                }
            }
            self.keep(legal);
            return Some(longest);
        }
        None
    }
}
