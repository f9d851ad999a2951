//! One run of `play`: the game and its record, which is closed however the run ends.

use std::convert::Infallible;
use std::sync::{Arc, Once, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use mitraille::{AnyBot, AnyGame};

use super::record::Record;
use super::terminal::modes;
use crate::failure::Failure;
use crate::signals::Signals;

pub(super) struct Sitting {
    /// It is locked for writing only while an action is taken, so a signal always finds it whole.
    game: RwLock<AnyGame>,
    pub(super) record: Record,
    signals: Signals,
    closing: Once,
}

impl Sitting {
    pub(super) fn begin(game: AnyGame, record: Record) -> Result<Arc<Self>, Failure> {
        let sitting =
            Arc::new(Self { game: game.into(), record, signals: Signals::default(), closing: Once::new() });
        let shared = Arc::clone(&sitting);
        let last_task = move || {
            shared.close_once().unwrap_or_else(|failure| shared.record.complain(failure));
            modes::restore();
        };
        sitting.signals.watch(last_task).map_err(Failure::Threads)?;
        Ok(sitting)
    }

    /// Let go of it before the game is changed.
    pub(super) fn game(&self) -> RwLockReadGuard<'_, AnyGame> {
        self.game.read().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn let_bot_act(&self, bot: &AnyBot, seed: u64) {
        self.game_mut().let_bot_act(bot, seed);
    }

    /// Carries out a human's decision, and records it.
    pub(super) fn decide<E>(&self, decision: impl FnOnce(&mut AnyGame) -> Result<(), E>) -> Result<(), E> {
        let mut game = self.game_mut();
        decision(&mut game)?;
        self.record.fall_behind();
        drop(game);
        self.record.update(&self.game());
        Ok(())
    }

    /// Takes another state of the game in place of this one, and records it.
    pub(super) fn go_on_with(&self, other: AnyGame) {
        let Ok(()) = self.decide(|game| {
            *game = other;
            Ok::<_, Infallible>(())
        });
    }

    pub(super) fn close(&self) -> Result<(), Failure> {
        self.signals.give_way();
        self.close_once()
    }

    fn close_once(&self) -> Result<(), Failure> {
        let mut closed = Ok(());
        self.closing.call_once(|| closed = self.record.close(&self.game()));
        closed
    }

    fn game_mut(&self) -> RwLockWriteGuard<'_, AnyGame> {
        self.signals.give_way();
        self.game.write().unwrap_or_else(PoisonError::into_inner)
    }
}
