//! Writing to the terminal.

use std::collections::BTreeSet;
use std::io::{self, Write};

use mitraille::{Basis, Explained, Language, OddsReport, Probability, Rule, Step, Vocabulary};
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

/// Advice on a scenario goes to standard error.
pub(crate) fn warn(warnings: &[Explained<Step>], language: Language) {
    for warning in warnings {
        let (heading, rule) = (language.pick("warning:", "attention :"), cite(warning.item.rule, language));
        print_error(&line(&format!("{heading} {}  {rule}", warning.text)));
    }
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

/// A rule's id and basis: `melee.flank (stated)`.
pub(crate) fn cite(rule: Rule, language: Language) -> String {
    format!("{rule} ({})", basis(rule.basis(), language))
}

pub(crate) fn basis(basis: Basis, language: Language) -> &'static str {
    basis.term().name(language)
}

pub(crate) fn steps(steps: &[Explained<Step>], language: Language) -> String {
    columns(steps.iter().map(|step| {
        let by = step.cancelled_by().map(|by| format!(" ← {}", cite(by, language))).unwrap_or_default();
        [step.text.clone(), cite(step.item.rule, language) + &by]
    }))
}

/// The modifiers, each outcome's chance, and the house rules that they rest on.
pub(crate) fn odds(odds: &OddsReport, language: Language) -> String {
    let outcomes = odds.outcomes.iter().map(|chance| (chance.text.as_str(), &chance.probability));
    let (steps, chances) = (steps(&odds.steps, language), chances(outcomes, language));
    format!("{steps}\n{chances}{}", house_rules(&odds.house_rules, language))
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

pub(crate) fn house_rules(rules: &BTreeSet<Rule>, language: Language) -> String {
    if rules.is_empty() {
        return String::new();
    }
    let ids = rules.iter().map(|rule| rule.id()).collect::<Vec<_>>().join(", ");
    format!(
        "\n{} {ids}\n",
        language.pick("This rests on house rules:", "Ce résultat dépend de règles maison :")
    )
}
