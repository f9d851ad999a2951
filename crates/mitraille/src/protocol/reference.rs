//! Methods that tell what is built in.

use std::collections::BTreeMap;

use mitraille_core::{Language, wording};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::params::{File, Files, Nothing};
use super::rejection::Answer;
use super::server::Server;
use crate::files::Tree;
use crate::{AnyRuleset, Document, InputError, Json, Problem, RuleEntry, SampleEntry};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct OfRuleset {
    ruleset: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct OfRules {
    /// A ruleset, for its rules with the default figures.
    ruleset: Option<String>,
    /// Or a game, for its rules with the figures that it is played by.
    game: Option<u32>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Named {
    name: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct OfSchema {
    name: String,
    /// Settings, whose troop types are then the only ones of the user's own that a unit may name.
    #[serde(rename = "settings")]
    _settings: Option<File>,
}

/// A ruleset, and what it has.
#[derive(Serialize, JsonSchema)]
pub(super) struct RulesetEntry {
    /// The `ruleset` that files give.
    id: &'static str,
    /// What players call it.
    name: &'static str,
    /// The ids of its procedures.
    procedures: Vec<&'static str>,
    /// Whether it plays whole battles.
    battle: bool,
    /// The files that come with it.
    samples: Vec<SampleEntry>,
    /// What players call its procedures, and the fields of its situations.
    glossary: BTreeMap<&'static str, &'static str>,
}

/// A sample.
#[derive(Serialize, JsonSchema)]
pub(super) struct SampleFile {
    /// As TOML, with its comments.
    text: &'static str,
    /// As JSON.
    file: Json,
}

pub(super) fn rulesets(server: &mut Server, _: Nothing, language: Language) -> Answer<Vec<RulesetEntry>> {
    let entry = |ruleset: &AnyRuleset| {
        let id = ruleset.name().id();
        RulesetEntry {
            id,
            name: ruleset.name().name(language),
            procedures: ruleset.procedures().collect(),
            battle: ruleset.has_battle(),
            samples: server
                .registry
                .samples()
                .filter(|sample| sample.ruleset == id)
                .map(|sample| sample.read_in(language))
                .collect(),
            glossary: ruleset.glossary.iter().map(|term| (term.id(), term.name(language))).collect(),
        }
    };
    Ok(server.registry.rulesets().iter().map(entry).collect())
}

pub(super) fn rules(server: &mut Server, of: OfRules, language: Language) -> Answer<Vec<RuleEntry>> {
    match (of.ruleset, of.game) {
        (Some(ruleset), None) => Ok(server.registry.ruleset(&ruleset)?.rules_under(None, None, language)?),
        (None, Some(game)) => Ok(server.game(game)?.rules(language)),
        _ => Err(InputError::from(Problem::new(
            "params",
            wording!("expected a `ruleset` or a `game`", "il faut `ruleset` ou `game`"),
        ))
        .into()),
    }
}

pub(super) fn sample(server: &mut Server, named: Named, _: Language) -> Answer<SampleFile> {
    let sample = server.registry.sample(&named.name)?;
    Ok(SampleFile { text: sample.text, file: Json(Tree::Table(Document::from_sample(sample)?.into_table())) })
}

pub(super) fn settings(server: &mut Server, of: OfRuleset, language: Language) -> Answer<String> {
    Ok(server.registry.ruleset(&of.ruleset)?.settings_toml_in(language))
}

pub(super) fn schemas(server: &mut Server, _: Nothing, _: Language) -> Answer<Vec<String>> {
    Ok(server.registry.schemas())
}

pub(super) fn schema(server: &mut Server, of: OfSchema, files: Files, language: Language) -> Answer<Json> {
    Ok(server.registry.schema_in(&of.name, language, files.settings()?.as_ref())?)
}
