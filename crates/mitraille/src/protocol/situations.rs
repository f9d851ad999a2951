//! Methods that need no game.

use mitraille_core::Language;
use schemars::JsonSchema;
use serde::Deserialize;

use super::Server;
use super::method::Answer;
use super::params::{File, Seed};
use crate::{ArmyReport, InputError, OddsReport, Problem, RollReport, Throw};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Input {
    file: File,
    /// Changes to the ruleset's settings, after the file's own.
    settings: Option<File>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Rolling {
    file: File,
    /// Changes to the ruleset's settings, after the file's own.
    settings: Option<File>,
    /// Rolls from this seed.
    seed: Option<Seed>,
    /// Or takes these faces from a real table. With too few, the error says what to roll.
    dice: Option<Vec<u8>>,
}

pub(super) fn odds(server: &mut Server, input: Input, language: Language) -> Answer<OddsReport> {
    let (file, settings) = input.file.open_with(input.settings, &server.registry)?;
    Ok(server.registry.situation(&file, settings.as_ref())?.odds(language)?)
}

pub(super) fn roll(server: &mut Server, rolling: Rolling, language: Language) -> Answer<RollReport> {
    let throw = match (rolling.seed, &rolling.dice) {
        (Some(seed), None) => Throw::Seed(seed.0),
        (None, Some(faces)) => Throw::Faces(faces),
        _ => return Err(InputError::from(Problem::new("params", "expected either `seed` or `dice`")).into()),
    };
    let (file, settings) = rolling.file.open_with(rolling.settings, &server.registry)?;
    Ok(server.registry.situation(&file, settings.as_ref())?.roll(throw, language)?)
}

pub(super) fn army(server: &mut Server, input: Input, language: Language) -> Answer<ArmyReport> {
    let (file, settings) = input.file.open_with(input.settings, &server.registry)?;
    Ok(server.registry.army(&file, settings.as_ref(), language)?)
}
