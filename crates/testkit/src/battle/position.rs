//! A battle, and the moves that led to it.

use std::sync::Arc;

use mitraille_battle::{Battle, Chronicle, Game, SettingsOf};
use mitraille_core::Refusal;

use super::moves::{Finding, Move};
use super::twins::Twin;
use crate::breach::{Problem, without_panic};
use crate::{Law, Scenarios, Sketch};

/// The seed of a game's own dice. Not 0, so that a save which lost them would roll others.
pub(super) const GAME_SEED: u64 = 1;

/// Lighter than a [`Game`], which keeps every event.
#[derive(Clone)]
pub(super) struct Position<B: Battle> {
    origin: Arc<Game<B>>,
    /// What a generated scenario was made from.
    pub(super) source: Option<Arc<(Scenarios<B>, Sketch)>>,
    pub(super) battle: B,
    pub(super) moves: Vec<Move<B::Action>>,
    faces: Vec<Vec<u8>>,
    /// The twins at the start, unless one was unlike the game from the first.
    first_twins: Result<Vec<Twin<B>>, Problem>,
    /// Those that are still in step.
    pub(super) twins: Vec<Twin<B>>,
}

/// A move that has been made on a copy of a position's battle.
pub(super) struct Made<B: Battle> {
    pub(super) after: B,
    pub(super) told: Chronicle<B>,
    pub(super) faces: Vec<u8>,
}

impl<B: Battle> Position<B> {
    pub(super) fn start(scenario: &B::Scenario, settings: &SettingsOf<B>) -> Self {
        let origin = Game::<B>::new(scenario.clone(), settings, GAME_SEED);
        let origin =
            Arc::new(origin.unwrap_or_else(|faults| panic!("the scenario does not start: {faults}")));
        let (source, moves, faces, twins) = Default::default();
        Self {
            battle: origin.battle().clone(),
            origin,
            source,
            moves,
            faces,
            first_twins: Ok(Vec::new()),
            twins,
        }
    }

    pub(super) fn sketched(scenarios: &Scenarios<B>, sketch: Sketch) -> Self {
        let start = Self::start(&(scenarios.scenario)(&sketch), &(scenarios.settings)(&sketch));
        let first_twins = without_panic(|| Twin::all_of(&start.battle, scenarios, &sketch));
        let twins = first_twins.clone().unwrap_or_default();
        Self { source: Some(Arc::new((scenarios.clone(), sketch))), first_twins, twins, ..start }
    }

    /// The game before its first action.
    pub(super) fn origin(&self) -> &Game<B> {
        &self.origin
    }

    /// Requires that the twins started as the game did.
    pub(super) fn twins_started(&self) -> Result<(), Problem> {
        self.first_twins.as_ref().map(drop).map_err(Problem::clone)
    }

    /// Drops the twins that have nothing to say about `law`.
    pub(super) fn keep_twins_for(&mut self, law: Law) {
        for twins in self.first_twins.iter_mut().chain([&mut self.twins]) {
            twins.retain(|twin| twin.law() == law || law == Law::NoPanic);
        }
    }

    pub(super) fn try_out(&self, next: &Move<B::Action>) -> Result<Made<B>, Refusal> {
        let (mut after, mut faces) = (self.battle.clone(), Vec::new());
        next.make(&mut after, &mut faces).map(|told| Made { after, told, faces })
    }

    /// The twins that are in step after a move.
    pub(super) fn twins_after(
        &self,
        next: &Move<B::Action>,
        made: &Made<B>,
    ) -> Result<Vec<Twin<B>>, Problem> {
        let follow =
            |twin: &Twin<B>| twin.follow(&self.battle, next, made.told.events(), &made.after).transpose();
        self.twins.iter().filter_map(follow).collect()
    }

    /// Goes on by a move that has been tried out.
    pub(super) fn record(&mut self, next: Move<B::Action>, made: Made<B>, twins: Vec<Twin<B>>) {
        (self.battle, self.twins) = (made.after, twins);
        self.moves.push(next);
        self.faces.push(made.faces);
    }

    /// The same scenario after other moves, less those that are refused.
    pub(super) fn restarted<'a>(&self, moves: impl IntoIterator<Item = &'a Move<B::Action>>) -> Self {
        let (battle, twins) = (self.origin.battle().clone(), self.first_twins.clone().unwrap_or_default());
        let mut position = Self { battle, twins, moves: Vec::new(), faces: Vec::new(), ..self.clone() };
        for next in moves {
            let Ok(made) = position.try_out(next) else { continue };
            let twins = position.twins_after(next, &made).unwrap_or_default();
            position.record(next.clone(), made, twins);
        }
        position
    }

    /// Where `finding` was made.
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
