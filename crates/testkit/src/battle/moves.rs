//! An action with its dice, and the blame for what it breaks.

use mitraille_battle::{Battle, Chronicle};
use mitraille_core::{RandomDice, Recorded, Refusal, Seeded, Side};

use crate::breach::{Problem, without_panic};

/// Each has dice of its own, so that it rolls the same when shrinking has dropped those before it.
#[derive(Clone, Debug)]
pub(super) struct Move<A> {
    pub(super) side: Side,
    pub(super) action: A,
    pub(super) dice: Seeded,
}

impl<A: Clone> Move<A> {
    pub(super) fn new(side: Side, action: A, luck: &mut Seeded) -> Self {
        Self { side, action, dice: Seeded::new(new_seed(luck)) }
    }

    /// One of the options of the side that must decide, if there is any.
    pub(super) fn random(battle: &impl Battle<Action = A>, luck: &mut Seeded) -> Option<Self> {
        let side = battle.status().side()?;
        Some(Self::new(side, choose(&options(battle), luck)?.clone(), luck))
    }

    /// Takes the action as a `Game` would: logged, and with what is rolled added to `faces`.
    pub(super) fn make<B: Battle<Action = A>>(
        &self,
        battle: &mut B,
        faces: &mut Vec<u8>,
    ) -> Result<Chronicle<B>, Refusal> {
        let mut chronicle = Chronicle::default();
        battle.apply(
            self.side,
            &self.action,
            &mut Recorded::new(&mut self.dice.clone(), faces),
            &mut chronicle,
        )?;
        Ok(chronicle)
    }

    /// Runs `trial`, and holds this move to be at fault if it fails or panics.
    pub(super) fn answers_for<T>(&self, trial: impl FnOnce() -> Result<T, Problem>) -> Result<T, Finding<A>> {
        without_panic(trial)
            .map_err(|problem| Finding { culprit: Some(Box::new(self.clone())), ..problem.into() })
    }
}

/// A broken law, and the move that broke it if one did.
pub(super) struct Finding<A> {
    pub(super) problem: Problem,
    pub(super) culprit: Option<Box<Move<A>>>,
    /// The moves that lead there from the decision that was being examined.
    pub(super) lead: Vec<Move<A>>,
}

impl<A> From<Problem> for Finding<A> {
    fn from(problem: Problem) -> Self {
        Self { problem, culprit: None, lead: Vec::new() }
    }
}

pub(super) fn options<B: Battle>(battle: &B) -> Vec<B::Action> {
    let mut options = Vec::new();
    battle.shortlist(&mut options);
    options
}

pub(super) fn choose<'a, T>(choices: &'a [T], luck: &mut Seeded) -> Option<&'a T> {
    luck.pick(choices.len()).map(|index| &choices[index])
}

/// It has 32 bits, so as to be the same on every platform.
pub(super) fn new_seed(luck: &mut Seeded) -> u64 {
    luck.pick(u32::MAX as usize).unwrap_or(0) as u64
}
