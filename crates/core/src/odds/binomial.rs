use alloc::vec::Vec;

use dashu_int::UBig;
use dashu_int::ops::Gcd;

/// The ways to get each number of successes. It keeps its last answer, since sibling branches ask the same.
#[derive(Default)]
pub(super) struct Binomial {
    question: Option<(u8, UBig, UBig)>,
    ways: Vec<(i32, UBig)>,
    total: UBig,
}

impl Binomial {
    /// Each count of successes in `trials` with its ways, and their total, if a trial has `good` ways and `bad`.
    pub(super) fn of(&mut self, trials: u8, good: UBig, bad: UBig) -> (&[(i32, UBig)], &UBig) {
        let question = (trials, good, bad);
        if self.question.as_ref() != Some(&question) {
            self.ways.clear();
            self.total = self.solve(trials, &question.1, &question.2);
            self.question = Some(question);
        }
        (&self.ways, &self.total)
    }

    fn solve(&mut self, trials: u8, good: &UBig, bad: &UBig) -> UBig {
        if good.is_zero() || bad.is_zero() {
            self.ways.push((if good.is_zero() { 0 } else { trials.into() }, UBig::ONE));
            return UBig::ONE;
        }
        let common = good.gcd(bad);
        let (good, bad) = (good / &common, bad / common);
        let mut ways = bad.pow(trials.into());
        for successes in 0..trials {
            let next = &ways * (&good * (trials - successes)) / (&bad * (successes + 1));
            self.ways.push((successes.into(), core::mem::replace(&mut ways, next)));
        }
        self.ways.push((trials.into(), ways));
        (good + bad).pow(trials.into())
    }
}
