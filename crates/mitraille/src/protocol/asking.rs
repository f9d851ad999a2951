//! Methods that ask about a game, and change nothing.

use mitraille_battle::{Combat, Piece, Pointed, Scene, Scoreboard, Shape, UnitReport};
use mitraille_core::{Language, Side, Spot, Viewer};
use schemars::JsonSchema;
use serde::Deserialize;

use super::params::{Named, OfGame};
use super::rejection::Answer;
use super::server::Server;
use crate::{Choice, CostReport, DragReport, EventReport, Json, OddsReport, SituationReport};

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
    /// Only the actions that this piece takes.
    piece: Option<Named>,
    /// Only the first few, which bots choose from. They are far quicker to find.
    #[serde(default)]
    shortlist: bool,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct OfUnit {
    game: u32,
    side: Side,
    unit: Named,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Pointing {
    game: u32,
    side: Side,
    unit: Named,
    at: Pointed,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Trying {
    game: u32,
    side: Side,
    /// As the schema `RULESET.action` has it, or an order in words.
    action: Json,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Dragging {
    game: u32,
    side: Side,
    /// Those that move together. It is the first that goes to the place.
    pieces: Vec<Named>,
    /// A place in the scene.
    to: Spot,
    /// In degrees, clockwise from the top of the table.
    facing: Option<i32>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Confronting {
    game: u32,
    viewer: Viewer,
    combat: Combat,
    /// The attacker, and the defender.
    pieces: [Named; 2],
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct LookingAt {
    game: u32,
    viewer: Viewer,
    piece: Named,
}

pub(super) fn range(server: &mut Server, at: LookingAt, _: Language) -> Answer<Option<Shape>> {
    let game = &*server.game(at.game)?;
    Ok(game.field_of_fire(at.viewer, at.piece.number(game, "piece")?))
}

pub(super) fn secrecy(server: &mut Server, of: OfGame, _: Language) -> Answer<bool> {
    Ok(server.game(of.game)?.may_have_secrets())
}

pub(super) fn pieces(server: &mut Server, looking: Looking, language: Language) -> Answer<Vec<Piece>> {
    Ok(server.game(looking.game)?.pieces(looking.viewer, language))
}

pub(super) fn score(server: &mut Server, looking: Looking, language: Language) -> Answer<Scoreboard> {
    Ok(server.game(looking.game)?.score(looking.viewer, language))
}

pub(super) fn situation(
    server: &mut Server,
    asked: Confronting,
    language: Language,
) -> Answer<SituationReport> {
    let game = &*server.game(asked.game)?;
    let [unit, target] = asked.pieces.map(|piece| piece.number(game, "pieces"));
    Ok(game.situation(asked.viewer, asked.combat, [unit?, target?], language)?)
}

pub(super) fn drag(server: &mut Server, dragging: Dragging, language: Language) -> Answer<DragReport> {
    let game = &*server.game(dragging.game)?;
    let pieces =
        dragging.pieces.iter().map(|piece| piece.number(game, "pieces")).collect::<Result<Vec<_>, _>>()?;
    Ok(game.drag(dragging.side, &pieces, dragging.to, dragging.facing, language)?)
}

pub(super) fn view(server: &mut Server, looking: Looking, _: Language) -> Answer<Json> {
    Ok(server.game(looking.game)?.view(looking.viewer))
}

pub(super) fn scene(server: &mut Server, looking: Looking, language: Language) -> Answer<Scene> {
    Ok(server.game(looking.game)?.scene_in(looking.viewer, language))
}

pub(super) fn svg(server: &mut Server, looking: Looking, language: Language) -> Answer<String> {
    Ok(server.game(looking.game)?.svg_in(looking.viewer, language))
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
    let game = &*server.game(of.game)?;
    let mut list = if of.shortlist { game.shortlist(of.side) } else { game.list(of.side) };
    if let Some(piece) = of.piece {
        list = list.of(piece.number(game, "piece")?);
    }
    Ok(list.choices(language))
}

pub(super) fn reach(server: &mut Server, of: OfUnit, _: Language) -> Answer<Vec<Shape>> {
    let game = &*server.game(of.game)?;
    Ok(game.reach(of.side, of.unit.number(game, "unit")?))
}

pub(super) fn intend(server: &mut Server, pointing: Pointing, language: Language) -> Answer<Vec<Choice>> {
    let game = &*server.game(pointing.game)?;
    Ok(game.intend(pointing.side, pointing.unit.number(game, "unit")?, pointing.at, language))
}

pub(super) fn check(server: &mut Server, trying: Trying, language: Language) -> Answer<CostReport> {
    Ok(server.game(trying.game)?.check(trying.side, &trying.action, language)?)
}

pub(super) fn preview(server: &mut Server, trying: Trying, language: Language) -> Answer<Option<OddsReport>> {
    Ok(server.game(trying.game)?.preview(trying.side, &trying.action, language)?)
}
