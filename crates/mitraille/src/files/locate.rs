//! Finding where a field stands in the text. Only errors need it, so it reads the text again.

use std::collections::HashMap;

use serde::de::{DeserializeOwned, IgnoredAny};
use toml::de::{DeTable, DeValue};

use super::Problem;
use super::syntax::Format;

/// The longest line that an error shows, in bytes.
const LONGEST_EXCERPT: usize = 160;

/// Gives each problem the line and the column of its offset, in one pass over the text.
pub(super) fn place(text: &str, problems: &mut [Problem], offsets: &[usize]) {
    let (mut done, mut line, mut column, mut start) = (None, 1, 1, 0);
    while let Some(&offset) = offsets.iter().filter(|&&offset| Some(offset) > done).min() {
        for (at, &byte) in text.as_bytes().iter().enumerate().take(offset).skip(done.unwrap_or(0)) {
            match byte {
                b'\n' => (line, column, start) = (line + 1, 1, at + 1),
                // The rest of a character.
                0x80..0xc0 => {}
                _ => column += 1,
            }
        }
        let length =
            text[start..].bytes().chain(*b"\n").take(LONGEST_EXCERPT + 1).position(|byte| byte == b'\n');
        let excerpt = length.filter(|_| start < text.len()).map(|length| &text[start..start + length]);
        for (problem, _) in problems.iter_mut().zip(offsets).filter(|(_, own)| **own == offset) {
            (problem.line, problem.column, problem.excerpt) =
                (Some(line), Some(column), excerpt.map(String::from));
        }
        done = Some(offset);
    }
}

/// For each field, the byte at which it stands, or failing that the nearest table that holds it.
pub(super) fn offsets(text: &str, format: Format, fields: &[&str]) -> Vec<usize> {
    let mut places: Places =
        fields.iter().flat_map(|field| with_parents(field)).map(|path| (path.into(), None)).collect();
    match format {
        Format::Toml => {
            if let Ok(root) = DeTable::parse(text) {
                walk_toml(&DeValue::Table(root.into_inner()), "", &mut places);
            }
        }
        Format::Json => {
            // The text has been parsed once already; what cannot be placed stays at the top.
            walk_json(text, &mut 0, "", &mut places);
        }
    }
    let place = |field: &&str| with_parents(field).find_map(|path| *places.get(path)?).unwrap_or(0);
    fields.iter().map(place).collect()
}

/// The paths that are looked for, and where each was found.
type Places = HashMap<String, Option<usize>>;

/// `a.b[2]`, then `a.b`, then `a`.
fn with_parents(field: &str) -> impl Iterator<Item = &str> {
    std::iter::once(field).chain(field.rmatch_indices(['.', '[']).map(|(end, _)| &field[..end]))
}

pub(super) fn join(table: &str, key: &str) -> String {
    if table.is_empty() || key.is_empty() { format!("{table}{key}") } else { format!("{table}.{key}") }
}

fn walk_toml(value: &DeValue<'_>, path: &str, places: &mut Places) {
    let mut visit = |path: String, start: usize, value: &DeValue<'_>| {
        if let Some(place) = places.get_mut(&path) {
            *place = Some(start);
            walk_toml(value, &path, places);
        }
    };
    match value {
        DeValue::Table(table) => {
            table
                .iter()
                .for_each(|(key, value)| visit(join(path, key.get_ref()), key.span().start, value.get_ref()));
        }
        DeValue::Array(items) => {
            items
                .iter()
                .enumerate()
                .for_each(|(i, item)| visit(format!("{path}[{i}]"), item.span().start, item.get_ref()));
        }
        _ => {}
    }
}

/// Moves `at` past the value that starts there, and looks inside only what is looked for.
fn walk_json(text: &str, at: &mut usize, path: &str, places: &mut Places) -> Option<()> {
    let opening @ (b'{' | b'[') = next_json(text, at)? else { return skip_json(text, at) };
    *at += 1;
    let mut index = 0;
    while !matches!(next_json(text, at)?, b'}' | b']') {
        let start = *at;
        let path = if opening == b'{' {
            join(path, &read_json::<String>(text, at)?)
        } else {
            format!("{path}[{index}]")
        };
        if let Some(place) = places.get_mut(&path) {
            *place = Some(start);
            walk_json(text, at, &path, places)?;
        } else {
            next_json(text, at).and_then(|_| skip_json(text, at))?;
        }
        index += 1;
    }
    *at += 1;
    Some(())
}

/// The value of `key`, as it is written in `text`, if that is a table in JSON.
pub(crate) fn json_member<'a>(text: &'a str, key: &str) -> Option<&'a str> {
    let at = &mut 0;
    next_json(text, at).filter(|&opening| opening == b'{')?;
    *at += 1;
    loop {
        let own = next_json(text, at).and_then(|_| read_json::<String>(text, at))?;
        let start = next_json(text, at).map(|_| *at)?;
        skip_json(text, at)?;
        if own == key {
            return text.get(start..*at);
        }
    }
}

/// Moves `at` past blanks and separators, and gives the byte there.
fn next_json(text: &str, at: &mut usize) -> Option<u8> {
    *at += text.get(*at..)?.bytes().position(|byte| !matches!(byte, 0..=b' ' | b',' | b':'))?;
    text.as_bytes().get(*at).copied()
}

fn skip_json(text: &str, at: &mut usize) -> Option<()> {
    read_json::<IgnoredAny>(text, at).map(drop)
}

fn read_json<T: DeserializeOwned>(text: &str, at: &mut usize) -> Option<T> {
    let mut values = serde_json::Deserializer::from_str(text.get(*at..)?).into_iter();
    let value = values.next()?.ok();
    *at += values.byte_offset();
    value
}
