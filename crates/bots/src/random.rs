//! The bot that does not think.

use mitraille_battle::Battle;
use mitraille_core::{RandomDice, Seeded};

use crate::{Bot, Seat};

/// Picks any option.
#[derive(Clone, Debug)]
pub struct Random(Seeded);

impl Random {
    /// A bot with dice of its own, from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Seeded::new(seed))
    }
}

impl<B: Battle> Bot<B> for Random {
    #[inline]
    fn choose(&mut self, seat: &Seat<'_, B>) -> Option<usize> {
        self.0.pick(seat.options().len())
    }

    #[inline]
    fn act(&mut self, seat: &Seat<'_, B>) -> Option<B::Action> {
        seat.any_option(&mut self.0)
    }
}
