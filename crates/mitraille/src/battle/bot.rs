//! The built-in bots, by name.

use mitraille_battle::Advice;
use mitraille_bots::{Bot, Greedy, Random, Seat};
use mitraille_core::Seeded;

mitraille_core::vocabulary! {
    /// A built-in bot.
    pub enum BotKind {
        Random = "random", "random", "aléatoire";
        Greedy = "greedy", "greedy", "glouton";
    }
}

impl BotKind {
    /// Chooses the action with this `number` in the game that comes from `seed`.
    ///
    /// Each choice has dice of its own, so a bot has no memory for a save to lose.
    pub(super) fn choose<B: Advice>(self, seat: &Seat<'_, B>, seed: u64, number: u64) -> Option<usize> {
        let seed = Seeded::nth_seed(seed, number);
        match self {
            Self::Random => Random::new(seed).choose(seat),
            Self::Greedy => Greedy::new(seed).choose(seat),
        }
    }
}
