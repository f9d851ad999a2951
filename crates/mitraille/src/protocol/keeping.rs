//! Methods that open, save and close games.

use mitraille_core::{Describe, Language, Names, Step};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::params::{File, Files, OfGame, Seed};
use super::playing::Progress;
use super::rejection::Answer;
use super::server::Server;
use crate::FileKind;
use crate::{AnyGame, Explained, Json};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Starting {
    /// The scenario.
    #[serde(rename = "file")]
    _file: File,
    /// Changes to the ruleset's settings, after the file's own.
    #[serde(rename = "settings")]
    _settings: Option<File>,
    /// Seeds the game's own dice.
    seed: Seed,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Loading {
    /// The save.
    #[serde(rename = "file")]
    _file: File,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Saving {
    game: u32,
    /// Leaves out the history, as a game of some 100,000 actions must.
    #[serde(default)]
    position_only: bool,
}

/// A game that has just been opened.
#[derive(Serialize, JsonSchema)]
pub(super) struct Opened {
    /// The number that later requests give.
    game: u32,
    /// Its ruleset.
    ruleset: &'static str,
    /// What the scenario is called.
    title: Option<String>,
    /// What it tells both players.
    briefing: Option<String>,
    /// The names of its sides, and the ids of its units by their numbers.
    names: Names,
    /// Advice on the scenario, for its author.
    warnings: Vec<Explained<Step>>,
    /// Why a save no longer replays, if so. It has then opened from its state, without past events or undo.
    differs: Option<String>,
    #[serde(flatten)]
    progress: Progress,
}

pub(super) fn start(
    server: &mut Server,
    starting: Starting,
    files: Files,
    language: Language,
) -> Answer<Opened> {
    let (file, settings) = files.open(&server.registry)?;
    if file.is_save() {
        return Err(file.wrong_kind(&[FileKind::Scenario], FileKind::Save).into());
    }
    let game = server.registry.game(&file, settings.as_ref(), starting.seed.0)?;
    open(server, game, language)
}

pub(super) fn load(server: &mut Server, _: Loading, files: Files, language: Language) -> Answer<Opened> {
    let (file, _) = files.open(&server.registry)?;
    file.expect_save()?;
    let game = server.registry.game(&file, None, 0)?;
    open(server, game, language)
}

fn open(server: &mut Server, game: AnyGame, language: Language) -> Answer<Opened> {
    Ok(Opened {
        ruleset: game.ruleset(),
        title: game.title(language).map(String::from),
        briefing: game.briefing(language).map(String::from),
        names: game.names().clone(),
        warnings: game.warnings(language),
        differs: game.mismatch().map(|mismatch| mismatch.text(game.names().voice(language))),
        progress: Progress::of(&game, language),
        game: server.open(game)?,
    })
}

pub(super) fn save(server: &mut Server, saving: Saving, _: Language) -> Answer<Json> {
    let game = server.game(saving.game)?;
    Ok(if saving.position_only { game.save_position() } else { game.save() }?)
}

pub(super) fn digest(server: &mut Server, of: OfGame, _: Language) -> Answer<String> {
    Ok(server.game(of.game)?.digest())
}

pub(super) fn close(server: &mut Server, of: OfGame, _: Language) -> Answer<()> {
    server.game(of.game)?;
    server.games.remove(&of.game);
    Ok(())
}
