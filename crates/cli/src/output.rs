//! Writing to the terminal.

use std::collections::BTreeSet;
use std::io::{self, Write};

use mitraille::{Basis, Credits, Explained, Language, OddsReport, Probability, Rule, Step, Vocabulary};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::failure::Failure;

const BAR: usize = 24;
/// Longer fractions are left to `--json`.
const LONGEST_FRACTION: usize = 25;

pub(crate) fn print(text: &str) -> Result<(), Failure> {
    write(&harmless(text))
}

/// A file that is built in, with the same line ends whatever those of the checkout that it was built from.
pub(crate) fn print_file(text: &str) -> Result<(), Failure> {
    write(&text.replace("\r\n", "\n"))
}

fn write(text: &str) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).map_err(Failure::Output)
}

pub(crate) fn print_json(value: &impl Serialize) -> Result<(), Failure> {
    print_json_text(&serde_json::to_string(value).map_err(|error| Failure::Output(error.into()))?)
}

/// JSON on one line, with what a terminal would act on escaped.
pub(crate) fn print_json_text(json: &str) -> Result<(), Failure> {
    let mut line = String::with_capacity(json.len() + 1);
    for c in json.chars() {
        if is_control(c) { line += &format!("\\u{:04x}", u32::from(c)) } else { line.push(c) }
    }
    write(&(line + "\n"))
}

pub(crate) fn print_error(text: &str) {
    // If even this cannot be written, the exit code still tells.
    let _ = io::stderr().write_all(harmless(text).as_bytes());
}

/// A name that a user typed must not move the cursor, or turn the line round.
pub(crate) fn harmless(text: &str) -> String {
    text.chars().map(|c| if c != '\n' && is_control(c) { '\u{fffd}' } else { c }).collect()
}

/// Text with a user's names in it, as one whole line.
pub(crate) fn line(text: &str) -> String {
    text.replace('\n', " ") + "\n"
}

/// Those that are not empty, with a blank line between them.
pub(crate) fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n")
}

/// Advice on a scenario goes to standard error.
pub(crate) fn warn(warnings: &[Explained<Step>], language: Language) {
    for warning in warnings {
        print_error(&self::warning(warning, language));
    }
}

pub(crate) fn warning(warning: &Explained<Step>, language: Language) -> String {
    let rule = cite(warning.item.rule, warning.source.as_deref(), language);
    line(&format!("{} {}  {rule}", language.pick("warning:", "attention :"), warning.text))
}

fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Rows of cells, with every column but the last padded to its widest cell.
pub(crate) fn columns<const N: usize>(rows: impl IntoIterator<Item = [String; N]>) -> String {
    let rows = Vec::from_iter(rows.into_iter().map(|row| row.map(|cell| cell.replace('\n', " "))));
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0).min(100);
    let widths: [usize; N] = std::array::from_fn(widest);
    // `format!` pads by characters, and a terminal gives a combining accent no room and an ideogram two.
    let pad = |(cell, width): (&String, usize)| {
        format!("  {cell}{}", " ".repeat(width.saturating_sub(cell.width())))
    };
    let line = |row: &[String; N]| {
        let cells: String = row.iter().zip(widths).map(pad).collect();
        format!("{}\n", cells.trim_end())
    };
    rows.iter().map(line).collect()
}

/// A rule's id, and its basis or the `source` that it is credited to: `melee.flank (stated)`.
pub(crate) fn cite(rule: Rule, source: Option<&str>, language: Language) -> String {
    format!("{rule} ({})", origin(rule.basis(), source, language))
}

pub(crate) fn origin(basis: Basis, source: Option<&str>, language: Language) -> String {
    source.unwrap_or(basis.term().name(language)).replace('\n', " ")
}

pub(crate) fn steps(steps: &[Explained<Step>], credits: &Credits, language: Language) -> String {
    columns(steps.iter().map(|step| {
        let by = step
            .cancelled_by()
            .map(|by| format!(" ← {}", cite(by, credits.source_of_cancelling(step), language)));
        [step.text.clone(), cite(step.item.rule, step.source.as_deref(), language) + &by.unwrap_or_default()]
    }))
}

/// The modifiers, each outcome's chance, and the books and house rules that they rest on.
pub(crate) fn odds(odds: &OddsReport, credits: &Credits, language: Language) -> String {
    let outcomes = odds.outcomes.iter().map(|chance| (chance.text.as_str(), &chance.probability));
    let (steps, chances) = (steps(&odds.steps, credits, language), chances(outcomes, language));
    format!("{steps}\n{chances}{}", grounds(&odds.sources, &odds.house_rules, language))
}

/// A line for each outcome: its words, its percentage, a bar, and its fraction.
fn chances<'a>(chances: impl IntoIterator<Item = (&'a str, &'a Probability)>, language: Language) -> String {
    columns(chances.into_iter().map(|(text, probability)| {
        let (share, fraction) = (probability.to_f64(), probability.to_string());
        let bar = "█".repeat((share * BAR as f64).round() as usize);
        let fraction = if fraction.len() <= LONGEST_FRACTION { fraction } else { String::new() };
        let percent = match share {
            ..0.0005 => "<0.1%".into(),
            0.9995.. if *probability != Probability::ONE => ">99.9%".into(),
            _ => percent(share, language),
        };
        [text.into(), format!("{percent:>6}"), bar, fraction]
    }))
}

pub(crate) fn percent(share: f64, language: Language) -> String {
    format!("{:.1}%", share * 100.0).replace('.', language.pick(".", ","))
}

/// The books and the house rules that a result rests on.
pub(crate) fn grounds(
    sources: &BTreeSet<String>,
    house_rules: &BTreeSet<Rule>,
    language: Language,
) -> String {
    let heading = language.pick("This rests on:", "Ce résultat repose sur :");
    let mut text = String::from_iter(sources.iter().map(|title| line(&format!("{heading} {title}"))));
    if !house_rules.is_empty() {
        let heading = language.pick("This rests on house rules:", "Ce résultat dépend de règles maison :");
        let ids = Vec::from_iter(house_rules.iter().map(|rule| rule.id()));
        text += &format!("{heading} {}\n", ids.join(", "));
    }
    if text.is_empty() { text } else { format!("\n{text}") }
}
