//! Methods that look ahead, and change no game.

use mitraille_core::{Language, Side, Viewer};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::keeping::{Opened, open};
use super::params::{Effort, Seed};
use super::rejection::Answer;
use super::server::Server;
use crate::{AdviceReport, Search};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Forking {
    game: u32,
    viewer: Viewer,
    /// Seeds the guess, and the new game's dice.
    seed: Seed,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Asking {
    game: u32,
    side: Side,
    /// Seeds the games that are tried; by default 0.
    #[serde(default)]
    seed: Seed,
    effort: Option<Effort>,
}

/// What a side might best do.
#[derive(Serialize, JsonSchema)]
pub(super) struct Advised {
    /// The best first.
    advice: Vec<AdviceReport>,
}

pub(super) fn fork(server: &mut Server, forking: Forking, language: Language) -> Answer<Opened> {
    let fork = server.game(forking.game)?.fork(forking.viewer, forking.seed.0);
    open(server, fork, language)
}

pub(super) fn advise(server: &mut Server, asking: Asking, language: Language) -> Answer<Advised> {
    let search = Search::new(asking.seed.0).effort(asking.effort.map_or(Search::EFFORT, |effort| effort.0));
    Ok(Advised { advice: server.game(asking.game)?.advise(asking.side, search, language)? })
}
