//! The umpire's methods.

use mitraille_battle::{Amendment, Change};
use mitraille_core::Language;
use schemars::JsonSchema;
use serde::Deserialize;

use super::params::{Named, OfGame};
use super::playing::Progress;
use super::rejection::Answer;
use super::server::Server;
use crate::{InputError, Json, Problem};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Amending {
    game: u32,
    /// The game's `actions`, as last seen. If that has changed, nothing is done.
    expect: u64,
    piece: Option<Named>,
    set: Option<Change>,
    /// The points that the acting command has left, in place of `piece` and `set`.
    points: Option<u8>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Rewinding {
    game: u32,
    /// The game's `actions`, as last seen. If that has changed, nothing is done.
    expect: u64,
    /// What `actions` is to be.
    to: u64,
}

pub(super) fn amend(server: &mut Server, amending: Amending, language: Language) -> Answer<Progress> {
    let game = server.game_at(amending.game, amending.expect)?;
    let amendment = match (amending.piece, amending.set, amending.points) {
        (Some(piece), Some(change), None) => Amendment::of(piece.number(game, "piece")?, change),
        (None, None, Some(points)) => Amendment::Points(points),
        _ => {
            return Err(InputError::from(Problem::new(
                "params",
                mitraille_core::wording!(
                    "expected `piece` and `set`, or else `points`",
                    "il faut `piece` et `set`, ou bien `points`"
                ),
            ))
            .into());
        }
    };
    game.amend(amendment)?;
    Ok(Progress::of(game, language))
}

pub(super) fn rewind(server: &mut Server, rewinding: Rewinding, language: Language) -> Answer<Progress> {
    let game = server.game_at(rewinding.game, rewinding.expect)?;
    game.rewind(usize::try_from(rewinding.to).unwrap_or(usize::MAX))?;
    Ok(Progress::of(game, language))
}

pub(super) fn position(server: &mut Server, of: OfGame, _: Language) -> Answer<Json> {
    Ok(server.game(of.game)?.position())
}
