//! A battle in words. Nothing here looks at more than the side or the viewer that it is given.

use mitraille::{
    AnyGame, Credits, Describe, EventReport, Explained, Language, Message, Names, Refusal, UnitReport,
    Wording,
};

use crate::{complaint, output};

pub(super) fn events(events: &[EventReport], language: Language) -> String {
    output::columns(
        events
            .iter()
            .map(|event| [event.text.clone(), output::cite(event.rule, event.source.as_deref(), language)]),
    )
}

pub(super) fn explained_events(events: &[EventReport], credits: &Credits, language: Language) -> String {
    let explain = |event: &EventReport| {
        let heading = output::line(&format!(
            "{}  {}",
            event.text,
            output::cite(event.rule, event.source.as_deref(), language)
        ));
        heading + &output::steps(&event.steps, credits, language)
    };
    events.iter().map(explain).collect()
}

/// The scenario's title and briefing, if it has them.
pub(super) fn briefing(game: &AnyGame, language: Language) -> String {
    let texts = [game.title(language), game.briefing(language)];
    texts.into_iter().flatten().map(|text| format!("\n{}\n", text.replace('\r', "").trim())).collect()
}

/// Each side's units, with their strength, grouped by fate.
pub(super) fn units(units: &[UnitReport], names: &Names, language: Language) -> String {
    let mut units = Vec::from_iter(units);
    units.sort_by_key(|unit| (unit.side, unit.fate));
    let brief = |unit: &&UnitReport| {
        format!("{} {}/{}", unit.id, unit.strength.saturating_sub(unit.lost), unit.strength)
    };
    output::columns(units.chunk_by(|a, b| (a.side, a.fate) == (b.side, b.fate)).map(|group| {
        let list = group.iter().map(brief).collect::<Vec<_>>().join(", ");
        [names.side(group[0].side).into(), group[0].fate.name(language).into(), list]
    }))
}

/// A refusal, with the game's own names and figures.
pub(super) fn refusal(game: &AnyGame, refusal: Refusal, language: Language) -> String {
    let refusal = Explained::refusal(refusal, game.names().voice(language));
    complaint::refusal_text(&refusal, &game.rules(language), language)
}

/// A `message` with the game's own names, in both languages.
pub(super) fn named(game: &AnyGame, message: Message) -> Wording {
    Wording::by(|language| message.text(game.names().voice(language)))
}
