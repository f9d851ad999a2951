//! The JSON protocol: everything that a [`Registry`](crate::Registry) does, for programs in any language.

mod asking;
mod keeping;
mod message;
mod method;
mod params;
mod playing;
mod reference;
mod rejection;
mod seats;
mod server;
#[cfg(feature = "simulation")]
mod simulating;
mod situations;
mod thinking;
mod umpiring;

pub(crate) use message::{request_schema, response_schema, results_schema};
pub(crate) use rejection::Rejection;
pub use seats::{Chair, Match, Record};
pub use server::Server;

use mitraille_core::{Language, Vocabulary, wording};

use crate::files::{Tree, json_member};
use crate::{Credits, Document, InputError, Json};
use message::{Request, respond};
use rejection::Failure;

impl Server {
    /// The response to one request, on one line. A request that fails changes nothing.
    pub fn handle(&mut self, request: impl AsRef<[u8]>) -> String {
        exchange(request.as_ref(), Document::LARGEST, self.language, |request, language| {
            self.answer(request, language)
        })
    }

    fn answer(&mut self, request: Request, language: Language) -> Result<String, Json> {
        let game =
            request.params.0.get("game").and_then(Tree::as_u64).and_then(|game| u32::try_from(game).ok());
        let answer =
            method::named(&request.method).and_then(|method| method.call(self, request.params, language));
        let game = game.and_then(|game| self.opened(game).ok()).map(|open| &open.game);
        answer.map_err(|failure| {
            let credits = game.map(|game| game.credits().clone()).unwrap_or_default();
            failure.reject(game.map_or(language.into(), |game| game.names().voice(language)), &credits)
        })
    }
}

/// Reads a `request` of no more than `largest` bytes, and responds with what `answer` makes of it.
fn exchange(
    request: &[u8],
    largest: usize,
    usual: Language,
    answer: impl FnOnce(Request, Language) -> Result<String, Json>,
) -> String {
    let parsed = text_of(request, largest).and_then(|text| Ok((text.parse::<Json>()?, text)));
    let asked =
        parsed.as_ref().ok().and_then(|(request, _)| Language::parse(request.0.get("language")?.as_str()?));
    let language = asked.unwrap_or(usual);
    let reject = |failure: Failure| failure.reject(language.into(), &Credits::default());
    match parsed {
        Ok((request, text)) => {
            let answer = Request::read(request).map_err(reject).and_then(|request| answer(request, language));
            respond(json_member(&text, "id"), answer)
        }
        Err(error) => respond(None, Err(reject(error.into()))),
    }
}

fn text_of(request: &[u8], largest: usize) -> Result<String, InputError> {
    if request.len() > largest {
        let (size, prefix) = if largest < 1 << 20 { (largest >> 10, 'k') } else { (largest >> 20, 'M') };
        let problem = wording!(
            "the request is over the limit of {size} {prefix}B",
            "la requête dépasse la limite de {size} {prefix}o"
        );
        return Err(InputError::new("", problem));
    }
    Document::decode("", request)
}
