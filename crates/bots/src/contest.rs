//! Telling the best of a few candidates, from as few futures as will do.

use alloc::vec::Vec;

/// No candidate is dropped before so many futures, and none is preferred to the usual one before so many more.
const TO_DROP: usize = 2;
pub(crate) const TO_PREFER: usize = 3;
/// Two candidates are taken to differ by so much in one future, since a few may agree by chance.
const SPREAD: i64 = 40;
/// A smaller gain in outlook is not worth finding.
const WORTHWHILE: i64 = 4;

/// Standard errors, in tenths: the doubt that is held against a rival of the usual candidate,
/// the benefit of it that keeps a rival in the contest, and that which keeps the usual one.
const DOUBT: i64 = -7;
const HOPE: i64 = 13;
const LAST_HOPE: i64 = 25;

/// The candidates that are left, the usual one first.
pub(crate) struct Contest(Vec<Candidate>);

struct Candidate {
    option: usize,
    /// Its outlook in each future. All have been tried in the same ones.
    outlooks: Vec<i64>,
}

impl Candidate {
    /// By how much it has done better than `other` on average, and so many tenths of a standard error.
    fn gain_on(&self, other: &Self, tenths: i64) -> i64 {
        let gains = self.outlooks.iter().zip(&other.outlooks).map(|(own, other)| own - other);
        let futures = self.outlooks.len().max(1) as i64;
        let mean = gains.clone().sum::<i64>() / futures;
        let scatter = SPREAD.pow(2) + gains.map(|gain| (gain - mean).pow(2)).sum::<i64>();
        mean + tenths * scatter.isqrt() / (10 * futures)
    }
}

impl Contest {
    /// Between these `options`, of which the first is the usual choice.
    pub(crate) fn new(options: &[usize]) -> Self {
        Self(options.iter().map(|&option| Candidate { option, outlooks: Vec::new() }).collect())
    }

    /// Whether another future could change the choice.
    pub(crate) fn is_open(&self) -> bool {
        match &self.0[..] {
            [] | [_] => false,
            [usual, rival] => usual.outlooks.len() < TO_PREFER || usual.gain_on(rival, LAST_HOPE) > 0,
            _ => true,
        }
    }

    /// Notes each candidate's `outlook` in one more future, and drops those that are unlikely to prove the best.
    pub(crate) fn try_each(&mut self, mut outlook: impl FnMut(usize) -> i64) {
        self.0.iter_mut().for_each(|candidate| candidate.outlooks.push(outlook(candidate.option)));
        let Some(best) = self.best().filter(|best| best.outlooks.len() >= TO_DROP) else { return };
        let is_beaten = |it: &&Candidate| it.option != best.option && it.gain_on(best, HOPE) <= WORTHWHILE;
        let beaten = Vec::from_iter(self.0[1..].iter().filter(is_beaten).map(|it| it.option));
        self.0.retain(|candidate| !beaten.contains(&candidate.option));
    }

    /// The option to take, on what has been seen so far.
    pub(crate) fn choice(&self) -> Option<usize> {
        self.best().map(|best| best.option)
    }

    fn best(&self) -> Option<&Candidate> {
        let (usual, rivals) = self.0.split_first()?;
        let gains = rivals.iter().map(|rival| (rival.gain_on(usual, DOUBT), rival));
        let better = gains.filter(|&(gain, rival)| gain > 0 && rival.outlooks.len() >= TO_PREFER);
        Some(better.max_by_key(|&(gain, _)| gain).map_or(usual, |(_, rival)| rival))
    }
}
