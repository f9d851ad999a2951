//! Methods that need no game.

use mitraille_core::{Language, wording};
use schemars::JsonSchema;
use serde::Deserialize;

use super::params::{File, Files, Seed};
use super::rejection::{Answer, Failure};
use super::server::Server;
use crate::{AnySituation, ArmyReport, Error, InputError, OddsReport, Problem, RollReport, Throw};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Input {
    #[serde(rename = "file")]
    _file: File,
    /// Changes to the ruleset's settings, after the file's own.
    #[serde(rename = "settings")]
    _settings: Option<File>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Rolling {
    #[serde(rename = "file")]
    _file: File,
    /// Changes to the ruleset's settings, after the file's own.
    #[serde(rename = "settings")]
    _settings: Option<File>,
    /// Rolls from this seed.
    seed: Option<Seed>,
    /// Or takes these faces from a real table. With too few, the error says what to roll.
    #[schemars(inner(range(min = 1, max = 100)))]
    dice: Option<Vec<u8>>,
}

pub(super) fn odds(server: &mut Server, _: Input, files: Files, language: Language) -> Answer<OddsReport> {
    Ok(situation(server, files)?.odds(language)?)
}

pub(super) fn roll(
    server: &mut Server,
    rolling: Rolling,
    files: Files,
    language: Language,
) -> Answer<RollReport> {
    let throw = match (rolling.seed, &rolling.dice) {
        (Some(seed), None) => Throw::Seed(seed.0),
        (None, Some(faces)) => Throw::Faces(faces),
        _ => {
            return Err(InputError::from(Problem::new(
                "params",
                wording!("expected either `seed` or `dice`", "il faut soit `seed`, soit `dice`"),
            ))
            .into());
        }
    };
    Ok(situation(server, files)?.roll(throw, language)?)
}

pub(super) fn army(server: &mut Server, _: Input, files: Files, language: Language) -> Answer<ArmyReport> {
    let (file, settings) = files.open(&server.registry)?;
    Ok(server.registry.army(&file, settings.as_ref(), language)?)
}

fn situation(server: &Server, files: Files) -> Answer<AnySituation> {
    let ((file, settings), registry) = (files.open(&server.registry)?, &server.registry);
    match registry.situation(&file, settings.as_ref()) {
        Err(Error::Refused(refusal)) => Err(Failure::Refused(
            refusal,
            registry.ruleset_of(&file)?.credits(Some(&file), settings.as_ref())?,
        )),
        situation => Ok(situation?),
    }
}
