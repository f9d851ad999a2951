//! The JSON protocol: everything that a [`Registry`](crate::Registry) does, for programs in any language.

mod asking;
mod keeping;
mod message;
mod method;
mod params;
mod playing;
mod reference;
mod rejection;
mod server;
mod situations;

pub(crate) use message::{request_schema, response_schema, results_schema};
pub(crate) use rejection::Rejection;
pub use server::Server;

use crate::Json;
use message::{Request, respond};
use params::take;
use rejection::Failure;

impl Server {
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
}
