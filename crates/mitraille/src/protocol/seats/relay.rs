//! Seats at a [`Server`]'s games, for servers in other languages.

use mitraille_core::{Language, Side};
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Chair, Ledger};
use crate::protocol::params::{File, Files};
use crate::protocol::rejection::Answer;
use crate::{InputError, Json, Server};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Relaying {
    game: u32,
    /// A side; or null, for a spectator.
    seat: Option<Side>,
    /// The stranger's request, as the text that came.
    #[serde(rename = "request")]
    _request: File,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Seating {
    game: u32,
    /// What this method gave when the game was saved, to go on from.
    #[serde(rename = "file")]
    _file: Option<File>,
}

impl Server {
    /// The seat of a `side` at an open game, or with none, that of a spectator.
    pub fn chair(&mut self, game: u32, side: Option<Side>) -> Result<Chair<'_>, InputError> {
        let (game, ledger) = self.seated(game)?;
        Ok(Chair::new(game, ledger, side))
    }

    fn seated(&mut self, number: u32) -> Result<(&mut crate::AnyGame, &mut Ledger), InputError> {
        let open = self.opened(number)?;
        let ledger = open.ledger.get_or_insert_with(|| Ledger::of(&open.game).into());
        Ok((&mut open.game, ledger))
    }
}

pub(crate) fn relay(server: &mut Server, relaying: Relaying, files: Files, _: Language) -> Answer<String> {
    Ok(server.chair(relaying.game, relaying.seat)?.handle(files.request()))
}

pub(crate) fn seats(server: &mut Server, seating: Seating, files: Files, _: Language) -> Answer<Json> {
    let (game, ledger) = server.seated(seating.game)?;
    if let Some(written) = files.json()? {
        *ledger = Ledger::read(game, written)?;
    }
    Ok(ledger.written())
}
