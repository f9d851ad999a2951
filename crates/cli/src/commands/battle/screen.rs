//! The pieces and the score in words. Nothing here looks at more than the pieces and the score that it is given.

use std::collections::BTreeSet;

use mitraille::author::say;
use mitraille::{
    AnyGame, Describe, Language, Piece, PieceKind, Scoreboard, Side, Spot, Stance, Term, Value, Vocabulary,
};

use crate::output;

/// How many of the pieces that can act are named.
const MOST_NAMED: usize = 16;

/// Each side's pieces, under their commands. A group stands for its figures.
pub(super) fn roster(game: &AnyGame, pieces: &[Piece], language: Language) -> String {
    let side = |side: Side| {
        let mut own = Vec::from_iter(pieces.iter().filter(|piece| piece.side == side));
        own.retain(|piece| piece.kind != PieceKind::Figure || piece.parent.is_none());
        own.sort_by_key(|piece| (piece.parent.unwrap_or(piece.id), piece.parent.is_some()));
        let (there, mut away): (Vec<_>, Vec<_>) = own.into_iter().partition(|piece| {
            piece.pose.is_some() || matches!(piece.kind, PieceKind::Command | PieceKind::Group)
        });
        away.sort_by_key(|piece| piece.condition);
        let away = away.chunk_by(|one, other| one.condition == other.condition).map(|alike| {
            let list =
                alike.iter().map(|piece| format!("{} {}", piece.name, strength(piece)).trim_end().to_owned());
            [word(alike[0].condition, language), Vec::from_iter(list).join(", ")]
        });
        output::line(game.names().side(side)) + &rows(game, there, language) + &output::columns(away)
    };
    Side::BOTH.map(side).concat()
}

fn rows<'a>(game: &AnyGame, pieces: impl IntoIterator<Item = &'a Piece>, language: Language) -> String {
    output::columns(pieces.into_iter().map(|piece| {
        let hidden =
            (piece.hidden && piece.condition.is_none()).then(|| language.pick("hidden", "caché").into());
        [
            format!("{}{}", if piece.parent.is_some() { "  " } else { "" }, piece.name),
            strength(piece),
            piece.pose.map(|pose| stance(game, pose, language)).unwrap_or_default(),
            hidden.unwrap_or_else(|| word(piece.condition, language)),
            word(piece.formation, language),
            word(piece.order, language),
        ]
    }))
}

fn word(term: Option<Term>, language: Language) -> String {
    term.map_or("", |term| term.name(language)).into()
}

fn strength(piece: &Piece) -> String {
    piece
        .strength
        .zip(piece.full.filter(|&full| full > 0))
        .map(|(left, full)| format!("{left}/{full}"))
        .unwrap_or_default()
}

/// To a tenth of a unit, which is as fine as a tape measure.
fn coordinates(game: &AnyGame, spot: Spot) -> Value {
    game.coordinates(spot.map(|length| length.saturating_add(50).div_euclid(100) * 100))
}

pub(super) fn stance(game: &AnyGame, pose: Stance, language: Language) -> String {
    format!("{} {}°", coordinates(game, pose.at).text(language), pose.facing)
}

/// All that is known of one of the `pieces`, and a line for each that belongs to it.
pub(super) fn card(game: &AnyGame, piece: &Piece, pieces: &[Piece], language: Language) -> String {
    let (names, kind) = (game.names(), piece.kind.term().name(language));
    let place = piece.pose.map(|pose| {
        let at = coordinates(game, pose.at);
        let by_feature = Some(at.text(names.voice(language))).filter(|named| *named != at.text(language));
        let place = Vec::from_iter([stance(game, pose, language)].into_iter().chain(by_feature));
        [language.pick("place", "lieu").into(), place.join(", ")]
    });
    let left = piece
        .strength
        .filter(|_| piece.full != Some(0))
        .map(|_| [language.pick("strength", "force").into(), strength(piece)]);
    let facts = piece.facts.iter().map(|fact| [fact.label.into(), fact.value.clone()]);
    output::line(&format!("{} ({kind}, {})", piece.name, names.side(piece.side)))
        + &output::columns(place.into_iter().chain(left).chain(facts))
        + &rows(game, pieces.iter().filter(|member| member.parent == Some(piece.id)), language)
}

/// The status, the points left, and how near each side is to defeat; with the working if it `is_itemised`.
pub(super) fn score(game: &AnyGame, score: &Scoreboard, is_itemised: bool, language: Language) -> String {
    let (voice, colon) = (game.names().voice(language), language.pick(":", " :"));
    let (action, last, credits) = (game.actions(), score.turn_limit, game.credits());
    let mut figures =
        say!("action {action}; the last turn is {last}", "action {action} ; le dernier tour est le {last}")
            .text(voice);
    figures.extend(
        score.points.map(|left| format!("{} {}{colon} {left}", language.pick(";", " ;"), score.points_label)),
    );
    let sides = score.sides.iter().flat_map(|(side, own)| {
        let (count, limit) = (own.count, own.limit);
        let losses = say!("{count} of {limit} toward defeat", "{count} sur {limit} vers la défaite");
        let steps = own.steps.iter().filter(|_| is_itemised);
        let steps = steps.map(|toll| {
            format!("  {}  {}", toll.text, output::cite(toll.rule, credits.source_of(toll.rule), language))
        });
        let details = steps.chain(own.tasks.iter().cloned()).map(|text| [String::new(), text]);
        [[voice.side(side), losses.text(voice)]].into_iter().chain(details)
    });
    format!("{}  {figures}\n{}", output::line(&game.status_text(language)), output::columns(sides))
}

/// The names of the pieces that can act, but for figures whose group can.
pub(super) fn ready(pieces: &[Piece], language: Language) -> String {
    let mut ready = Vec::from_iter(pieces.iter().filter(|piece| piece.can_act == Some(true)));
    let groups = BTreeSet::from_iter(ready.iter().map(|piece| Some(piece.id)));
    ready.retain(|piece| piece.kind != PieceKind::Figure || !groups.contains(&piece.parent));
    let names = ready.iter().take(MOST_NAMED).map(|piece| piece.name.as_str());
    let names = Vec::from_iter(names.chain((ready.len() > MOST_NAMED).then_some("…"))).join(", ");
    let heading = language.pick("Can act:", "Peuvent agir :");
    if ready.is_empty() { String::new() } else { output::line(&format!("{heading} {names}")) }
}
