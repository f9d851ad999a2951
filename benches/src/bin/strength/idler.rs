//! A yardstick for `greedy`.

use mitraille::author::Advice;
use mitraille::{Bot, Greedy, Seat};

/// Shoots when it can, and otherwise takes `done` or `hold`. Where it can do neither, it is greedy.
pub(crate) struct Idler(Greedy);

impl Idler {
    /// With dice of its own, from `seed`.
    pub(crate) fn new(seed: u64) -> Self {
        Self(Greedy::new(seed))
    }
}

impl<B: Advice> Bot<B> for Idler {
    fn choose(&mut self, seat: &Seat<'_, B>) -> Option<usize> {
        let is = |verbs: [&str; 2], action: &B::Action| {
            serde_json::to_value(action).is_ok_and(|json| verbs.iter().any(|verb| json["action"] == *verb))
        };
        let first = |verbs| seat.options().iter().position(|action| is(verbs, action));
        let greedy = self.0.choose(seat)?;
        let shot = is(["fire", "shoot"], &seat.options()[greedy]).then_some(greedy);
        shot.or_else(|| first(["fire", "shoot"])).or_else(|| first(["done", "hold"])).or(Some(greedy))
    }
}
