//! Options that are put into words only when they are asked about.

use std::any::Any;
use std::fmt;

use mitraille_battle::{Battle, Trail};
use mitraille_core::{Language, NoLog, Side, UnitId};

use crate::{Choice, Json};

/// A side's options at one moment of a game, which it outlives. For programs that read few of them, or none.
pub struct OptionList(pub(super) Box<dyn ErasedList>);

impl fmt::Debug for OptionList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries((0..self.len()).filter_map(|index| self.action(index))).finish()
    }
}

impl OptionList {
    /// How many there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether the side has nothing to decide.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Only those that `piece` takes, alone or with others.
    #[must_use]
    pub fn of(mut self, piece: UnitId) -> Self {
        self.0.keep_those_of(piece);
        self
    }

    /// The option at `index`, with its words.
    pub fn choice(&self, index: usize, language: Language) -> Option<Choice> {
        (index < self.len()).then(|| self.0.choice(index, language))
    }

    pub(crate) fn choices(&self, language: Language) -> Vec<Choice> {
        (0..self.len()).map(|index| self.0.choice(index, language)).collect()
    }

    /// Its action alone.
    pub fn action(&self, index: usize) -> Option<Json> {
        (index < self.len()).then(|| self.0.action(index))
    }

    /// Those who take it, and then the others that it names.
    pub fn pieces(&self, index: usize) -> Option<Vec<UnitId>> {
        (index < self.len()).then(|| self.0.pieces(index))
    }

    /// The moves that it makes, unless dice or a secret step in.
    pub fn tracks(&self, index: usize) -> Option<Vec<Trail>> {
        (index < self.len()).then(|| self.0.tracks(index))
    }
}

pub(super) trait ErasedList: Any + Send + Sync {
    fn len(&self) -> usize;
    fn keep_those_of(&mut self, piece: UnitId);
    fn choice(&self, index: usize, language: Language) -> Choice;
    fn action(&self, index: usize) -> Json;
    fn pieces(&self, index: usize) -> Vec<UnitId>;
    fn tracks(&self, index: usize) -> Vec<Trail>;
}

pub(super) struct Listed<B: Battle> {
    pub(super) battle: B,
    pub(super) side: Side,
    pub(super) actions: Vec<B::Action>,
}

impl<B: Battle> ErasedList for Listed<B> {
    fn len(&self) -> usize {
        self.actions.len()
    }

    fn keep_those_of(&mut self, piece: UnitId) {
        self.actions.retain(|action| self.battle.actors(action).into_iter().any(|it| piece == it.into()));
    }

    fn choice(&self, index: usize, language: Language) -> Choice {
        Choice::of(&self.battle, &self.actions[index], language)
    }

    fn action(&self, index: usize) -> Json {
        Json::of(&self.actions[index])
    }

    fn pieces(&self, index: usize) -> Vec<UnitId> {
        self.battle.concerned(&self.actions[index])
    }

    fn tracks(&self, index: usize) -> Vec<Trail> {
        let Ok(plan) = self.battle.plan(self.side, &self.actions[index], &mut NoLog) else {
            return Vec::new();
        };
        self.battle.intended(&plan).iter().map(|track| self.battle.trail(track)).collect()
    }
}
