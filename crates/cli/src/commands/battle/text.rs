//! A battle in words. Nothing here looks at more than the side or the viewer that it is given.

use std::cmp::Reverse;

use mitraille::{AnyGame, Choice, Error, EventReport, Language, Names, OddsReport, Side, UnitReport};

use crate::output;

/// How many outcomes are listed under an option; `why` has the rest.
const LIKELIEST: usize = 4;

pub(super) fn events(events: &[EventReport], language: Language) -> String {
    output::columns(events.iter().map(|event| [event.text.clone(), output::cite(event.rule, language)]))
}

pub(super) fn explained_events(events: &[EventReport], language: Language) -> String {
    let explain = |event: &EventReport| {
        let heading = output::line(&format!("{}  {}", event.text, output::cite(event.rule, language)));
        heading + &output::steps(&event.steps, language)
    };
    events.iter().map(explain).collect()
}

/// The scenario's title and briefing, if it has them.
pub(super) fn briefing(game: &AnyGame, language: Language) -> String {
    let texts = [game.title(language), game.briefing(language)];
    texts.into_iter().flatten().map(|text| format!("{}\n\n", text.replace('\r', "").trim())).collect()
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

/// The status, the units and the numbered options, each attack with its likeliest outcomes.
pub(super) fn position(game: &AnyGame, side: Side, options: &[Choice], language: Language) -> String {
    let mut text = format!("\n{}", output::line(&game.status_text(language)));
    text += &units(&game.units(side.into()), game.names(), language);
    text += "\n";
    for (number, option) in (1..).zip(options) {
        text += &output::line(&format!("{number:>4}. {}", option.text));
        if let Ok(Some(odds)) = game.preview(side, &option.action, language) {
            text.extend(likeliest(&odds, number, language).lines().map(|line| format!("      {line}\n")));
        }
    }
    text
}

fn likeliest(odds: &OddsReport, number: usize, language: Language) -> String {
    let mut chances =
        Vec::from_iter(odds.outcomes.iter().map(|chance| (chance.text.as_str(), &chance.probability)));
    chances.sort_by_key(|&(_, probability)| Reverse(probability));
    let rest = chances.split_off(LIKELIEST.min(chances.len()));
    let row = |text: String, share| [format!("{:>6}", output::percent(share, language)), text];
    let others = (!rest.is_empty()).then(|| {
        let text = format!("{} {number})", language.pick("the rest (why", "le reste (pourquoi"));
        row(text, rest.iter().map(|(_, probability)| probability.to_f64()).sum())
    });
    output::columns(
        chances.iter().map(|&(text, probability)| row(text.into(), probability.to_f64())).chain(others),
    )
}

pub(super) fn explained_option(
    game: &AnyGame,
    side: Side,
    option: &Choice,
    language: Language,
) -> Result<String, Error> {
    let mut text = output::line(&format!("{}  {}", option.text, option.action));
    let mut cost = game.check(side, &option.action, language)?.steps;
    let odds = game.preview(side, &option.action, language)?;
    // A ruleset may log an attack's modifiers with its cost.
    cost.retain(|step| odds.as_ref().is_none_or(|odds| !odds.steps.contains(step)));
    text += &output::steps(&cost, language);
    if let Some(odds) = odds {
        let chances = odds.outcomes.iter().map(|chance| (chance.text.as_str(), &chance.probability));
        let (steps, chances) = (output::steps(&odds.steps, language), output::chances(chances, language));
        text += &format!("{steps}\n{chances}{}", output::house_rules(&odds.house_rules, language));
    }
    Ok(text)
}
