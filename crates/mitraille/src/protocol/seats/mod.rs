//! The protocol for one player or spectator, to which a stranger's requests can be handed as they come.

mod chair;
mod ledger;
mod proposal;
mod record;
pub(super) mod relay;

pub use chair::Chair;
pub(super) use ledger::Ledger;
pub use record::Record;

use mitraille_core::Side;

use crate::{AnyBot, AnyGame};

/// A game between players who must not see each other's secrets. Each is given a [`Chair`].
///
/// A decision that has one possible answer is taken for its player, unless that would tell the enemy something.
///
/// ```
/// use mitraille::{Document, Match, Registry, Side};
///
/// let registry = Registry::standard();
/// let file = Document::from_sample(registry.sample("sierra-road")?)?;
/// let mut game = Match::new(registry.game(&file, None, 7)?);
///
/// let mut player = game.chair(Some(Side::First));
/// assert!(player.handle(r#"{"version": 1, "id": 1, "method": "pieces"}"#).contains("result"));
/// assert!(player.handle(r#"{"version": 1, "id": 2, "method": "save"}"#).contains("closed"));
/// # Ok::<(), mitraille::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    game: AnyGame,
    ledger: Ledger,
}

impl Match {
    /// Seats players at `game`, wherever it stands.
    pub fn new(mut game: AnyGame) -> Self {
        let mut ledger = Ledger::of(&game);
        ledger.take_forced_actions(&mut game);
        Self { game, ledger }
    }

    /// The game, secrets included.
    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    /// The seat of a `side`, or with none, that of a spectator.
    pub fn chair(&mut self, side: Option<Side>) -> Chair<'_> {
        Chair::new(&mut self.game, &mut self.ledger, side)
    }

    /// The `actions` that such a seat is given. It rises when the seat sees something change, and so says when to tell it.
    pub fn actions(&self, side: Option<Side>) -> usize {
        self.ledger.count(side)
    }

    /// Takes the next dice from `seed`. With a fresh secret one before each request, past rolls tell nothing of the next.
    pub fn reseed(&mut self, seed: u64) {
        self.game.reseed(seed);
    }

    /// Whether `side` must decide, or answer a proposal.
    pub fn awaits(&self, side: Side) -> bool {
        self.game.status().side() == Some(side) || self.ledger.awaited().is_some_and(|it| it.by != side)
    }

    /// Lets `bot` do one thing for `side`, if that is [awaited](Self::awaits). Its enemy must not be able to guess `seed`.
    ///
    /// It agrees to a take-back only where [`AnyGame::undo`] would do, and to no correction.
    pub fn let_bot_act(&mut self, side: Side, bot: impl Into<AnyBot>, seed: u64) {
        let Self { game, ledger } = self;
        if let Some(proposal) = ledger.awaited().filter(|it| it.by != side) {
            let agrees = proposal.is_harmless(game);
            ledger.answer(game, side, agrees);
        } else if game.status().side() == Some(side) {
            game.let_bot_act(bot, seed);
            ledger.follow(game);
        }
        ledger.take_forced_actions(game);
    }
}
