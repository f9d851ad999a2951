//! What lasts from one request to the next, and every method works on.

use std::collections::BTreeMap;

use mitraille_core::{Language, wording};

use super::seats::Ledger;
use crate::{AnyGame, InputError, Problem, Registry};

/// Answers requests in JSON, and holds the games that they open. It does no I/O, and has no dice but those seeded.
///
/// ```
/// use mitraille::{Registry, Server};
///
/// let mut server = Server::new(Registry::standard());
/// let response = server.handle(r#"{"version": 1, "id": 7, "method": "odds", "params": {"file": "hussars"}}"#);
/// assert!(response.contains(r#""probability":"1/12""#));
/// ```
pub struct Server {
    pub(super) registry: Registry,
    pub(super) language: Language,
    pub(super) games: BTreeMap<u32, Open>,
    last_game: u32,
}

pub(super) struct Open {
    pub(super) game: AnyGame,
    /// What its seats have seen, once one has been used.
    pub(super) ledger: Option<Box<Ledger>>,
}

impl Server {
    /// The newest version of the protocol.
    pub const VERSION: u32 = 1;

    /// A server of these rulesets, with no game open.
    pub fn new(registry: Registry) -> Self {
        Self { registry, language: Language::English, games: BTreeMap::new(), last_game: 0 }
    }

    /// Answers in `language` the requests that name none. By default that is English.
    #[must_use]
    pub fn language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// Holds `game`, and gives the number by which requests name it.
    pub fn open(&mut self, game: AnyGame) -> Result<u32, InputError> {
        // A number is never used twice, so that a late request cannot reach another's game.
        let number = self.last_game.checked_add(1).ok_or_else(|| {
            InputError::new("", wording!("no game numbers are left", "il ne reste plus de numéro de partie"))
        })?;
        self.last_game = number;
        self.games.insert(number, Open { game, ledger: None });
        Ok(number)
    }

    /// The bot that the parameter `field` names.
    pub(super) fn bot(&self, ruleset: &str, name: &str, field: &str) -> Result<crate::AnyBot, InputError> {
        self.registry.bot(ruleset, name).map_err(|mut error| {
            error.problems.iter_mut().for_each(|problem| problem.field = format!("params.{field}"));
            error
        })
    }

    /// The open game of that `number`, for one change: its seats hear of each when it is next asked for.
    pub fn game(&mut self, number: u32) -> Result<&mut AnyGame, InputError> {
        Ok(&mut self.opened(number)?.game)
    }

    pub(super) fn opened(&mut self, number: u32) -> Result<&mut Open, InputError> {
        let open = self.games.get_mut(&number).ok_or_else(|| {
            let problem = wording!("game {number} is not open", "la partie {number} n'est pas ouverte");
            Problem::new("params.game", problem)
        })?;
        if let Some(ledger) = &mut open.ledger {
            ledger.follow(&open.game);
        }
        Ok(open)
    }
}
