//! A battle, and the moves that led to it.

use std::sync::Arc;

use mitraille_battle::{Battle, Game, SettingsOf};

use super::moves::{Finding, Move};
use crate::Law;
use crate::breach::{Problem, without_panic};

/// The seed of a game's own dice. Not 0, so that a save which lost them would roll others.
pub(super) const GAME_SEED: u64 = 1;

/// Lighter than a [`Game`], which clones the battle at every action and keeps every event.
#[derive(Clone)]
pub(super) struct Position<B: Battle> {
    origin: Arc<Game<B>>,
    pub(super) battle: B,
    pub(super) moves: Vec<Move<B::Action>>,
    faces: Vec<Vec<u8>>,
}

impl<B: Battle> Position<B> {
    pub(super) fn start(scenario: &B::Scenario, settings: &SettingsOf<B>) -> Self {
        match Game::new(scenario.clone(), settings, GAME_SEED) {
            Ok(origin) => Self::at(Arc::new(origin)),
            Err(faults) => panic!("the scenario does not start: {faults}"),
        }
    }

    fn at(origin: Arc<Game<B>>) -> Self {
        Self { battle: origin.battle().clone(), origin, moves: Vec::new(), faces: Vec::new() }
    }

    /// The game before its first action.
    pub(super) fn origin(&self) -> &Game<B> {
        &self.origin
    }

    /// Notes a move that has been made in the battle.
    pub(super) fn record(&mut self, made: Move<B::Action>, faces: Vec<u8>) {
        self.moves.push(made);
        self.faces.push(faces);
    }

    /// The same scenario after other moves, less those that are refused.
    pub(super) fn restarted<'a>(&self, moves: impl IntoIterator<Item = &'a Move<B::Action>>) -> Self {
        let mut position = Self::at(self.origin.clone());
        for next in moves {
            let mut faces = Vec::new();
            if next.make(&mut position.battle, &mut faces).is_ok() {
                position.record(next.clone(), faces);
            }
        }
        position
    }

    /// Where `finding` was made. It is played afresh, since the move at fault may have been half made here.
    pub(super) fn led_on<'a>(&'a self, finding: &'a Finding<B::Action>) -> Self {
        let replayed =
            without_panic::<_, Problem>(|| Ok(self.restarted(self.moves.iter().chain(&finding.lead))));
        replayed.unwrap_or_else(|_| self.clone())
    }

    /// Plays the moves, from their faces, in a `game` that has had none. It stops at one that does not replay.
    pub(super) fn replay_in(&self, game: &mut Game<B>) -> Result<(), Problem> {
        self.moves.iter().zip(&self.faces).enumerate().try_for_each(|(number, (next, faces))| {
            game.apply_with(next.side, &next.action, faces)
                .map_err(|error| Law::Replay.broken(format!("action {number}, {:?}: {error}", next.action)))
        })
    }
}
