//! The shortlist of actions that a bot is offered.

use alloc::vec::Vec;
use core::ops::{Deref, DerefMut};

use mitraille_core::{NoLog, RandomDice, Refusal, Seeded, Side, say};

use crate::{Precedent, Rules};

/// The deciding side's options, being listed. It dereferences to the list, to add what is known to be legal.
#[derive(Debug)]
pub struct Options<'a, R: Rules> {
    pub(crate) battle: &'a R,
    pub(crate) side: Side,
    pub(crate) list: &'a mut Vec<R::Action>,
    /// Given dice, only one option is wanted, and most need not be worked out. It is mostly the last to be found.
    pub(crate) draw: Option<(&'a mut Seeded, &'a mut Precedent<R>)>,
}

impl<R: Rules> Options<'_, R> {
    /// Adds `action` if it is legal and new.
    #[inline]
    pub fn offer(&mut self, action: R::Action) {
        if !self.list.contains(&action)
            && let Ok(plan) = self.battle.plan(self.side, &action, &mut NoLog)
        {
            self.admit(action, || plan);
        }
    }

    /// Adds an `action` that has been found legal, and has this `plan`.
    #[inline]
    pub fn admit(&mut self, action: R::Action, plan: impl FnOnce() -> R::Plan) {
        if let Some((_, precedent)) = &mut self.draw {
            precedent.keep(&action, plan());
        }
        self.list.push(action);
    }

    /// Has `list` add the options of each of `parts`, such as each kind of action. None may depend on what another has added.
    ///
    /// For a bot that plays at random, it starts at any part, and stops at the first that adds one.
    #[inline]
    pub fn each<T: Copy>(&mut self, parts: &[T], mut list: impl FnMut(&mut Self, T)) {
        let first = self.draw.as_mut().and_then(|(dice, _)| dice.pick(parts.len())).unwrap_or(0);
        let (before, (later, sooner)) = (self.list.len(), parts.split_at(first));
        for &part in sooner.iter().chain(later) {
            list(self, part);
            if self.draw.is_some() && self.list.len() > before {
                return;
            }
        }
    }

    /// Offers each of `actions`.
    #[inline]
    pub fn offer_all(&mut self, actions: impl IntoIterator<Item = R::Action>) {
        actions.into_iter().for_each(|action| self.offer(action));
    }
}

impl<R: Rules> Deref for Options<'_, R> {
    type Target = Vec<R::Action>;

    fn deref(&self) -> &Vec<R::Action> {
        self.list
    }
}

impl<R: Rules> DerefMut for Options<'_, R> {
    fn deref_mut(&mut self) -> &mut Vec<R::Action> {
        self.list
    }
}

/// The refusal of an action that does not belong in the stage that `battle` is at.
pub fn out_of_sequence<R: Rules>(battle: &R) -> Refusal {
    R::SEQUENCE.refuses(say!(
        "that is not what this stage asks for: {stage}",
        "ce n'est pas ce que cette étape demande : {stage}",
        stage = battle.decision().1
    ))
}
