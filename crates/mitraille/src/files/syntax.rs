//! From TOML or JSON to a tree, within the limits.

use std::cell::Cell;

use mitraille_core::{Wording, wording};
use serde::de::{DeserializeSeed, IntoDeserializer};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::limits::{LONGEST_TEXT, MOST_PROBLEMS};
use super::tree::{Builder, Table, Tree};
use super::{limits, toml_bounds};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Toml,
    Json,
}

/// What is wrong with the text, and at which byte.
pub(super) type SyntaxError = (Wording, Option<usize>);

/// The French for what the parsers say, by a few of their words.
#[rustfmt::skip]
const IN_FRENCH: [(&str, &str); 20] = [
    ("must be quoted",   "un texte s'écrit entre guillemets"),
    ("opening quote",    "il manque le guillemet ouvrant"),
    ("duplicate key",    "cette clé est donnée deux fois"),
    ("missing comma",    "il manque une virgule"),
    ("extra comma",      "il y a une virgule de trop"),
    ("trailing comma",   "il y a une virgule de trop"),
    ("unclosed array",   "il manque un crochet fermant"),
    ("unclosed table",   "il manque un crochet fermant"),
    ("unclosed inline",  "il manque une accolade fermante"),
    ("with no value",    "il faut `=` et une valeur après cette clé"),
    ("missing assign",   "il manque `=`"),
    ("missing value",    "il manque une valeur"),
    ("unquoted key",     "cette clé doit être entre guillemets"),
    ("key must be",      "une clé s'écrit entre guillemets"),
    ("escape",           "une barre oblique inverse est mal employée"),
    ("the file ends",    "le fichier s'arrête trop tôt"),
    ("string",           "ce texte est mal fermé, ou contient un caractère interdit"),
    ("expected `,`",     "il manque une virgule, ou de quoi fermer"),
    ("number",           "ce nombre est mal écrit, ou trop grand"),
    ("integer",          "ce nombre est mal écrit, ou trop grand"),
];

pub(super) fn parse(text: &str, format: Format) -> Result<Tree, Vec<SyntaxError>> {
    let values = Cell::new(0);
    let builder = Builder::of_a_file(&values);
    match format {
        Format::Toml => parse_toml(text, builder),
        Format::Json => {
            let mut json = serde_json::Deserializer::from_str(text);
            let tree = builder.deserialize(&mut json).and_then(|tree| json.end().map(|()| tree));
            tree.map_err(|error| vec![(json_problem(&error), Some(offset_of(&error, text)))])
        }
    }
}

/// JSON that is no file, and so has no lines.
pub(crate) fn parse_json(text: &str) -> Result<Tree, Wording> {
    parse(text, Format::Json).map_err(|errors| errors.into_iter().next().unwrap_or_default().0)
}

fn parse_toml(text: &str, builder: Builder<'_>) -> Result<Tree, Vec<SyntaxError>> {
    toml_bounds::check(text)?;
    let (root, errors) = DeTable::parse_recoverable(text);
    if !errors.is_empty() {
        return Err(errors.into_iter().take(MOST_PROBLEMS).map(toml_error).collect());
    }
    from_toml(Spanned::new(root.span(), DeValue::Table(root.into_inner())), builder)
        .map_err(|error| vec![error])
}

fn from_toml(value: Spanned<DeValue<'_>>, builder: Builder<'_>) -> Result<Tree, SyntaxError> {
    let span = value.span();
    let here = |problem| (invalid("TOML", &problem), Some(span.start));
    match value.into_inner() {
        DeValue::Datetime(_) => Err(here(wording!(
            "no field takes a date or a time: put text in quotes",
            "aucun champ ne prend de date ni d'heure : mettez le texte entre guillemets"
        ))),
        DeValue::Array(items) => {
            let inner = builder.inner().map_err(here)?;
            items.into_iter().map(|item| from_toml(item, inner)).collect::<Result<_, _>>().map(Tree::List)
        }
        DeValue::Table(entries) => {
            let (inner, mut entries) = (builder.inner().map_err(here)?, Vec::from_iter(entries));
            // The order that they come in depends on the features of `toml`.
            entries.sort_by_key(|(key, _)| key.span().start);
            let mut table = Table::with_capacity(entries.len());
            for (key, value) in entries {
                limits::check_text(key.get_ref(), LONGEST_TEXT)
                    .map_err(|problem| (invalid("TOML", &problem), Some(key.span().start)))?;
                table.insert(key.into_inner().into(), from_toml(value, inner)?);
            }
            Ok(Tree::Table(table))
        }
        plain => builder.deserialize(Spanned::new(span, plain).into_deserializer()).map_err(toml_error),
    }
}

fn toml_error(error: toml::de::Error) -> SyntaxError {
    (toml_problem(error.message()), error.span().map(|span| span.start))
}

pub(super) fn toml_problem(message: &str) -> Wording {
    invalid("TOML", &translated(message))
}

fn json_problem(error: &serde_json::Error) -> Wording {
    let (message, place) =
        (error.to_string(), format!(" at line {} column {}", error.line(), error.column()));
    let message = message.strip_suffix(&place).unwrap_or(&message);
    let ended = message.strip_prefix("EOF").map(|rest| format!("the file ends{rest}"));
    invalid("JSON", &translated(ended.as_deref().unwrap_or(message)))
}

fn translated(message: &str) -> Wording {
    let french = IN_FRENCH.into_iter().find(|(words, _)| message.contains(words));
    let french = french.map_or("ceci ne peut pas s'écrire ici", |(_, french)| french);
    Wording::parse(message).unwrap_or_else(|| Wording::by(|language| language.pick(message, french).into()))
}

fn invalid(format: &str, problem: &Wording) -> Wording {
    let heading = wording!("invalid {format}:", "{format} incorrect :");
    Wording::by(|language| format!("{} {}", heading.in_language(language), problem.in_language(language)))
}

/// What text copied from a web page brings with it, if that is what the parser stopped at.
pub(super) fn pasted_in(text: &str, offset: usize) -> Option<Wording> {
    let (before, after) = text.split_at_checked(offset)?;
    let line = &text[before.rfind('\n').map_or(0, |end| end + 1)..];
    if line.starts_with("```") {
        Some(wording!(
            "this line is a Markdown fence: remove it",
            "cette ligne est une balise Markdown : supprimez-la"
        ))
    } else if after.starts_with(['\u{a0}', '\u{202f}']) {
        Some(wording!(
            "this is a no-break space: type an ordinary one",
            "ceci est une espace insécable : tapez une espace ordinaire"
        ))
    } else if after.starts_with(['“', '”', '«', '‘']) {
        Some(wording!(
            "this is a curly quote: type a straight one, \"",
            "ceci est un guillemet typographique : tapez un guillemet droit, \""
        ))
    } else {
        None
    }
}

fn offset_of(error: &serde_json::Error, text: &str) -> usize {
    let mut ends = text.bytes().enumerate().filter(|&(_, byte)| byte == b'\n');
    let line_start =
        error.line().checked_sub(2).and_then(|above| ends.nth(above)).map_or(0, |(end, _)| end + 1);
    line_start + error.column().saturating_sub(1)
}
