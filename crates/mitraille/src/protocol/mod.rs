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
mod umpiring;

pub(crate) use message::{request_schema, response_schema, results_schema};
pub(crate) use rejection::Rejection;
pub use server::Server;

use mitraille_core::{Language, Vocabulary, wording};

use crate::files::{Tree, json_member};
use crate::{Credits, Document, InputError, Json};
use message::{Request, respond};
use rejection::Failure;

impl Server {
    /// The response to one request, on one line. A request that fails changes nothing.
    pub fn handle(&mut self, request: impl AsRef<[u8]>) -> String {
        let parsed = text_of(request.as_ref()).and_then(|text| Ok((text.parse::<Json>()?, text)));
        let asked = parsed
            .as_ref()
            .ok()
            .and_then(|(request, _)| Language::parse(request.0.get("language")?.as_str()?));
        let language = asked.unwrap_or(self.language);
        let reject = |failure: Failure| failure.reject(language.into(), &Credits::default());
        match parsed {
            Ok((request, text)) => {
                let answer = Request::read(request).map_err(reject).and_then(|request| self.answer(request));
                respond(json_member(&text, "id"), answer)
            }
            Err(error) => respond(None, Err(reject(error.into()))),
        }
    }

    fn answer(&mut self, request: Request) -> Result<String, Json> {
        let language = request.language.unwrap_or(self.language);
        let game =
            request.params.0.get("game").and_then(Tree::as_u64).and_then(|game| u32::try_from(game).ok());
        let answer =
            method::named(&request.method).and_then(|method| method.call(self, request.params, language));
        answer.map_err(|failure| {
            let game = game.and_then(|game| self.games.get(&game));
            let credits = game.map(|game| game.credits().clone()).unwrap_or_default();
            failure.reject(game.map_or(language.into(), |game| game.names().voice(language)), &credits)
        })
    }
}

fn text_of(request: &[u8]) -> Result<String, InputError> {
    if request.len() > Document::LARGEST {
        return Err(InputError::new(
            "",
            wording!("the request is over the limit of 64 MB", "la requête dépasse la limite de 64 Mo"),
        ));
    }
    Document::decode("", request)
}
