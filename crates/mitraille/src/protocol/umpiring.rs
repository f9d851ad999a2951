//! The umpire's methods.

use mitraille_battle::{Amendment, Aspect, Change};
use mitraille_core::{Language, Vocabulary, wording};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::params::{Named, OfGame};
use super::playing::Progress;
use super::rejection::Answer;
use super::server::Server;
use crate::{AnyGame, InputError, Json, Problem};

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

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct OfPiece {
    game: u32,
    piece: Named,
}

/// Something about a piece that `amend` sets to one of the game's words.
#[derive(Serialize, JsonSchema)]
pub(super) struct Amendable {
    /// Its key in `set`.
    aspect: Aspect,
    /// What players call it.
    label: &'static str,
    /// Each word, with its name.
    words: Vec<[&'static str; 2]>,
}

pub(super) fn words(server: &mut Server, of: OfPiece, language: Language) -> Answer<Vec<Amendable>> {
    let game = &*server.game(of.game)?;
    let piece = of.piece.number(game, "piece")?;
    let amendable = |&aspect: &Aspect| Amendable {
        aspect,
        label: aspect.term().name(language),
        words: game.words(piece, aspect).iter().map(|word| [word.id(), word.name(language)]).collect(),
    };
    Ok(Aspect::ALL.iter().map(amendable).filter(|it| !it.words.is_empty()).collect())
}

pub(super) fn amend(server: &mut Server, amending: Amending, language: Language) -> Answer<Progress> {
    let game = server.game_at(amending.game, amending.expect)?;
    game.amend(amendment(game, amending.piece, amending.set, amending.points)?)?;
    Ok(Progress::of(game, language))
}

pub(super) fn amendment(
    game: &AnyGame,
    piece: Option<Named>,
    set: Option<Change>,
    points: Option<u8>,
) -> Result<Amendment, InputError> {
    match (piece, set, points) {
        (Some(piece), Some(change), None) => Ok(Amendment::of(piece.number(game, "piece")?, change)),
        (None, None, Some(points)) => Ok(Amendment::Points(points)),
        _ => {
            let problem = wording!(
                "expected `piece` and `set`, or else `points`",
                "il faut `piece` et `set`, ou bien `points`"
            );
            Err(Problem::new("params", problem).into())
        }
    }
}

pub(super) fn rewind(server: &mut Server, rewinding: Rewinding, language: Language) -> Answer<Progress> {
    let game = server.game_at(rewinding.game, rewinding.expect)?;
    game.rewind(usize::try_from(rewinding.to).unwrap_or(usize::MAX))?;
    Ok(Progress::of(game, language))
}

pub(super) fn position(server: &mut Server, of: OfGame, _: Language) -> Answer<Json> {
    Ok(server.game(of.game)?.position()?)
}
