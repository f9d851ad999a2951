//! Methods that ask about a game, and change nothing.

use mitraille_battle::{Pointed, Scene, Shape, UnitReport};
use mitraille_core::{Language, Side, UnitId, Viewer};
use schemars::JsonSchema;
use serde::Deserialize;

use super::rejection::Answer;
use super::server::Server;
use crate::{Choice, CostReport, EventReport, Json, OddsReport};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Looking {
    game: u32,
    viewer: Viewer,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Recalling {
    game: u32,
    viewer: Viewer,
    /// The number of the first action whose events are wanted.
    #[serde(default)]
    since: u64,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct OfSide {
    game: u32,
    side: Side,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct OfUnit {
    game: u32,
    side: Side,
    unit: UnitId,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Pointing {
    game: u32,
    side: Side,
    unit: UnitId,
    at: Pointed,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Trying {
    game: u32,
    side: Side,
    /// As the schema `RULESET.action` has it.
    action: Json,
}

pub(super) fn view(server: &mut Server, looking: Looking, _: Language) -> Answer<Json> {
    Ok(server.game(looking.game)?.view(looking.viewer))
}

pub(super) fn scene(server: &mut Server, looking: Looking, _: Language) -> Answer<Scene> {
    Ok(server.game(looking.game)?.scene(looking.viewer))
}

pub(super) fn svg(server: &mut Server, looking: Looking, _: Language) -> Answer<String> {
    Ok(server.game(looking.game)?.svg(looking.viewer))
}

pub(super) fn units(server: &mut Server, looking: Looking, _: Language) -> Answer<Vec<UnitReport>> {
    Ok(server.game(looking.game)?.units(looking.viewer))
}

pub(super) fn events(
    server: &mut Server,
    recalling: Recalling,
    language: Language,
) -> Answer<Vec<EventReport>> {
    let since = usize::try_from(recalling.since).unwrap_or(usize::MAX);
    Ok(server.game(recalling.game)?.events(recalling.viewer, since, language))
}

pub(super) fn options(server: &mut Server, of: OfSide, language: Language) -> Answer<Vec<Choice>> {
    Ok(server.game(of.game)?.options(of.side, language))
}

pub(super) fn reach(server: &mut Server, of: OfUnit, _: Language) -> Answer<Vec<Shape>> {
    Ok(server.game(of.game)?.reach(of.side, of.unit))
}

pub(super) fn intend(server: &mut Server, pointing: Pointing, language: Language) -> Answer<Vec<Choice>> {
    Ok(server.game(pointing.game)?.intend(pointing.side, pointing.unit, pointing.at, language))
}

pub(super) fn check(server: &mut Server, trying: Trying, language: Language) -> Answer<CostReport> {
    Ok(server.game(trying.game)?.check(trying.side, &trying.action, language)?)
}

pub(super) fn preview(server: &mut Server, trying: Trying, language: Language) -> Answer<Option<OddsReport>> {
    Ok(server.game(trying.game)?.preview(trying.side, &trying.action, language)?)
}
