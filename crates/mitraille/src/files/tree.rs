//! One tree of values for both formats, within the limits, and with no key given twice.

use std::cell::Cell;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::map::Entry;
use serde_json::{Map, Value};

use super::limits::{self, DEEPEST, MOST_VALUES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Toml,
    Json,
}

/// What is wrong with the text, and at which byte.
pub(super) type SyntaxError = (String, Option<usize>);

pub(super) fn parse(text: &str, format: Format) -> Result<Value, SyntaxError> {
    let seed = Tree { depth: 0, values: &Cell::new(0) };
    match format {
        Format::Toml => {
            limits::check_toml(text).map_err(|message| (message, None))?;
            toml::Deserializer::parse(text).and_then(|toml| seed.deserialize(toml)).map_err(|error| {
                // The parser has a limit of its own, a little deeper.
                let message =
                    if error.message().contains("recursion") { too_deep() } else { error.message().into() };
                (format!("invalid TOML: {message}"), error.span().map(|span| span.start))
            })
        }
        Format::Json => {
            let mut json = serde_json::Deserializer::from_str(text);
            let tree = seed.deserialize(&mut json).and_then(|tree| json.end().map(|()| tree));
            tree.map_err(|error| {
                let message = error.to_string();
                let message =
                    message.rsplit_once(" at line ").map_or(message.as_str(), |(message, _)| message);
                (
                    format!("invalid JSON: {}", message.replace("EOF", "the file ends")),
                    Some(offset_of(&error, text)),
                )
            })
        }
    }
}

fn too_deep() -> String {
    format!("nested deeper than the limit of {DEEPEST} levels")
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

#[derive(Clone, Copy)]
struct Tree<'a> {
    depth: usize,
    values: &'a Cell<usize>,
}

impl Tree<'_> {
    fn inner<E: Error>(self) -> Result<Self, E> {
        if self.depth == DEEPEST {
            return Err(E::custom(too_deep()));
        }
        Ok(Self { depth: self.depth + 1, ..self })
    }
}

impl<'de> DeserializeSeed<'de> for Tree<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Value, D::Error> {
        if self.values.replace(self.values.get() + 1) == MOST_VALUES {
            return Err(D::Error::custom(format_args!("more than the limit of {MOST_VALUES} values")));
        }
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Tree<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, a number that fits in 64 bits, true, false, a list or a table")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<Value, E> {
        match value {
            _ if !value.is_finite() => {
                Err(E::custom(format_args!("expected a finite number, found {value}")))
            }
            // Spreadsheets and many languages write 3 as 3.0.
            _ if value.fract() == 0.0 && value.abs() < 1e15 => Ok((value as i64).into()),
            _ => Ok(value.into()),
        }
    }

    fn visit_str<E>(self, value: &str) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let (inner, mut list) = (self.inner()?, Vec::new());
        while let Some(item) = items.next_element_seed(inner)? {
            list.push(item);
        }
        list.shrink_to_fit();
        Ok(list.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        // Left to itself, a table would take room for three entries.
        let (inner, mut table) = (self.inner()?, Map::with_capacity(1));
        while let Some(key) = entries.next_key::<String>()? {
            limits::check_text(&key).map_err(A::Error::custom)?;
            if key.starts_with("$__toml_private") {
                return Err(A::Error::custom("no field takes a date or a time: put text in quotes"));
            }
            match table.entry(key) {
                Entry::Vacant(entry) => entry.insert(entries.next_value_seed(inner)?),
                Entry::Occupied(entry) => {
                    return Err(A::Error::custom(format_args!("duplicate key `{}`", entry.key())));
                }
            };
        }
        Ok(table.into())
    }
}
