//! The JSON protocol: everything that a [`Registry`] does, for programs in any language.

mod asking;
mod keeping;
mod message;
mod method;
mod params;
mod playing;
mod reference;
mod rejection;
mod situations;

use std::collections::BTreeMap;

use mitraille_core::Language;

pub(crate) use message::{request_schema, response_schema, results_schema};
pub(crate) use rejection::Rejection;

use crate::{AnyGame, InputError, Json, Problem, Registry};
use message::{Request, respond, take};
use rejection::Failure;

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
    registry: Registry,
    language: Language,
    games: BTreeMap<u32, AnyGame>,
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

    /// The response to one request, on one line. A request that fails changes nothing.
    pub fn handle(&mut self, request: impl AsRef<[u8]>) -> String {
        let mut request = Json::parse(request.as_ref());
        let id = request.as_mut().ok().and_then(|request| take(request, "id")).unwrap_or_default();
        let answer = match request.map_err(Failure::from).and_then(Request::read) {
            Ok(request) => self.answer(request),
            Err(failure) => Err(failure.reject(self.language.into())),
        };
        respond(id, answer)
    }

    fn answer(&mut self, request: Request) -> Result<Json, Json> {
        let language = request.language.unwrap_or(self.language);
        let game = request.params.0["game"].as_u64().and_then(|game| u32::try_from(game).ok());
        let answer =
            method::named(&request.method).and_then(|method| method.call(self, request.params, language));
        answer.map_err(|failure| {
            let game = game.and_then(|game| self.games.get(&game));
            failure.reject(game.map_or(language.into(), |game| game.names().voice(language)))
        })
    }

    fn open(&mut self, game: AnyGame) -> Result<u32, InputError> {
        // A number is never used twice, so that a late request cannot reach another's game.
        let number =
            self.last_game.checked_add(1).ok_or_else(|| InputError::new("", "no game numbers are left"))?;
        self.last_game = number;
        self.games.insert(number, game);
        Ok(number)
    }

    fn game(&mut self, number: u32) -> Result<&mut AnyGame, InputError> {
        self.games
            .get_mut(&number)
            .ok_or_else(|| Problem::new("params.game", format!("game {number} is not open")).into())
    }
}
