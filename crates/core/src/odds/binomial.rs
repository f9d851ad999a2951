use alloc::vec::Vec;

use super::ways::Ways;

/// The ways to get each number of successes. It keeps its last answer, since sibling branches ask the same.
#[derive(Default)]
pub(super) struct Binomial {
    question: Option<(u8, Ways, Ways)>,
    ways: Vec<(i32, Ways)>,
    total: Ways,
}

impl Binomial {
    /// Each count of successes in `trials` with its ways, and their total, if a trial has `good` ways and `bad`.
    pub(super) fn of(&mut self, trials: u8, good: Ways, bad: Ways) -> (&[(i32, Ways)], &Ways) {
        let question = (trials, good, bad);
        if self.question.as_ref() != Some(&question) {
            self.ways.clear();
            self.total = self.solve(trials, &question.1, &question.2);
            self.question = Some(question);
        }
        (&self.ways, &self.total)
    }

    fn solve(&mut self, trials: u8, good: &Ways, bad: &Ways) -> Ways {
        if [good, bad].contains(&&Ways::Few(0)) {
            self.ways.push((if *good == Ways::Few(0) { 0 } else { trials.into() }, Ways::ONE));
            return Ways::ONE;
        }
        let [good, bad] = good.cancel(bad).map(|ways| ways.to_big());
        let mut ways = bad.pow(trials.into());
        for successes in 0..trials {
            let next = &ways * (&good * (trials - successes)) / (&bad * (successes + 1));
            self.ways.push((successes.into(), core::mem::replace(&mut ways, next).into()));
        }
        self.ways.push((trials.into(), ways.into()));
        (good + bad).pow(trials.into()).into()
    }
}
