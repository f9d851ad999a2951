//! What lasts from one request to the next, and every method works on.

use std::collections::BTreeMap;

use mitraille_core::{Language, wording};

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
    pub(super) games: BTreeMap<u32, AnyGame>,
    last_game: u32,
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

    pub(super) fn open(&mut self, game: AnyGame) -> Result<u32, InputError> {
        // A number is never used twice, so that a late request cannot reach another's game.
        let number = self.last_game.checked_add(1).ok_or_else(|| {
            InputError::new("", wording!("no game numbers are left", "il ne reste plus de numéro de partie"))
        })?;
        self.last_game = number;
        self.games.insert(number, game);
        Ok(number)
    }

    pub(super) fn game(&mut self, number: u32) -> Result<&mut AnyGame, InputError> {
        self.games.get_mut(&number).ok_or_else(|| {
            Problem::new(
                "params.game",
                wording!("game {number} is not open", "la partie {number} n'est pas ouverte"),
            )
            .into()
        })
    }
}
