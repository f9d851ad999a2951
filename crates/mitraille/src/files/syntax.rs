//! From TOML or JSON to a tree, within the limits.

use std::cell::Cell;

use serde::de::{DeserializeSeed, IntoDeserializer};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::tree::{Builder, Table, Tree};
use super::{limits, toml_bounds};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Toml,
    Json,
}

/// What is wrong with the text, and at which byte.
type SyntaxError = (String, Option<usize>);

pub(super) fn parse(text: &str, format: Format) -> Result<Tree, SyntaxError> {
    let values = Cell::new(0);
    let builder = Builder::of_a_file(&values);
    match format {
        Format::Toml => {
            parse_toml(text, builder).map_err(|(message, at)| (format!("invalid TOML: {message}"), at))
        }
        Format::Json => {
            let mut json = serde_json::Deserializer::from_str(text);
            let tree = builder.deserialize(&mut json).and_then(|tree| json.end().map(|()| tree));
            tree.map_err(|error| (json_message(&error), Some(offset_of(&error, text))))
        }
    }
}

/// JSON that is no file, and so has no lines.
pub(crate) fn parse_json(text: &str) -> Result<Tree, String> {
    parse(text, Format::Json).map_err(|(message, _)| message)
}

fn parse_toml(text: &str, builder: Builder<'_>) -> Result<Tree, SyntaxError> {
    toml_bounds::check(text)?;
    let root = DeTable::parse(text).map_err(toml_error)?;
    from_toml(Spanned::new(root.span(), DeValue::Table(root.into_inner())), builder)
}

fn from_toml(value: Spanned<DeValue<'_>>, builder: Builder<'_>) -> Result<Tree, SyntaxError> {
    let span = value.span();
    let here = |message| (message, Some(span.start));
    match value.into_inner() {
        DeValue::Datetime(_) => Err(here("no field takes a date or a time: put text in quotes".into())),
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
                limits::check_text(key.get_ref()).map_err(|message| (message, Some(key.span().start)))?;
                table.insert(key.into_inner().into(), from_toml(value, inner)?);
            }
            Ok(Tree::Table(table))
        }
        plain => builder.deserialize(Spanned::new(span, plain).into_deserializer()).map_err(toml_error),
    }
}

fn toml_error(error: toml::de::Error) -> SyntaxError {
    (error.message().into(), error.span().map(|span| span.start))
}

fn json_message(error: &serde_json::Error) -> String {
    let (message, place) =
        (error.to_string(), format!(" at line {} column {}", error.line(), error.column()));
    let message = message.strip_suffix(&place).unwrap_or(&message);
    match message.strip_prefix("EOF") {
        Some(rest) => format!("invalid JSON: the file ends{rest}"),
        None => format!("invalid JSON: {message}"),
    }
}

/// What text copied from a web page brings with it, if that is what the parser stopped at.
pub(super) fn pasted_in(text: &str, offset: usize) -> Option<&'static str> {
    let (before, after) = text.split_at_checked(offset)?;
    let line = &text[before.rfind('\n').map_or(0, |end| end + 1)..];
    if line.starts_with("```") {
        Some("this line is a Markdown fence: remove it")
    } else if after.starts_with(['\u{a0}', '\u{202f}']) {
        Some("this is a no-break space: type an ordinary one")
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
