//! What serde found, reworded for someone who writes files and not Rust.

use mitraille_core::{Fault, Language, Wording, term, wording};
use serde_json::Value;

use super::problem::{Problem, nearest_name, shorten};
use super::shape::Shape;

pub(super) enum Complaint<'a> {
    /// The key, and those that are valid.
    UnknownKey(&'a str, Vec<&'a str>),
    MissingKey(&'a str),
    UnknownName(&'a str, Vec<&'a str>),
    /// What serde found, and what it expected.
    Mismatch(&'a str, &'a str),
    Other(&'a str),
}

impl<'a> Complaint<'a> {
    pub(super) fn of(message: &'a str) -> Self {
        let unknown = |opening| {
            let rest = message.strip_prefix(opening)?;
            let (typed, valid) = rest.rsplit_once("`, expected ").or(rest.rsplit_once("`, there are no "))?;
            Some((typed, valid.split('`').skip(1).step_by(2).collect()))
        };
        let missing = message.strip_prefix("missing field `").and_then(|rest| rest.strip_suffix('`'));
        let mut mismatches = ["invalid type: ", "invalid value: ", "invalid length "].into_iter();
        let mismatch =
            mismatches.find_map(|opening| message.strip_prefix(opening)?.rsplit_once(", expected "));
        (unknown("unknown field `").map(|(key, valid)| Self::UnknownKey(key, valid)))
            .or(unknown("unknown variant `").map(|(name, valid)| Self::UnknownName(name, valid)))
            .or(missing.map(Self::MissingKey))
            .or(mismatch.map(|(found, expected)| Self::Mismatch(found, expected)))
            .unwrap_or(Self::Other(message))
    }

    /// A key that has been `given` already is no hint.
    pub(super) fn unknown_key(key: &str, valid: &[&str], given: &[&str]) -> Problem {
        let problem =
            Problem::from(&Fault::unknown("", term!("key", "key", "clé"), key, valid.iter().copied()));
        let others = valid.iter().filter(|key| !given.contains(key)).map(|&key| (key, key));
        Problem { nearest: nearest_name(key, others), ..problem }
    }

    pub(super) fn missing_key(key: &str, shape: &Shape<'_>) -> Problem {
        let expected = shape.expected().map_or(Wording::default(), |expected| {
            Wording::by(|language| {
                format!("{} {}", language.pick(": expected", " : il faut"), expected.in_language(language))
            })
        });
        let missing = wording!("missing key `{key}`", "la clé `{key}` manque");
        Problem::new(
            "",
            Wording::by(|language| [&missing, &expected].map(|part| part.in_language(language)).concat()),
        )
    }

    /// The problem with `value`, which should have that `shape`, or be one of the settings' `own` names.
    pub(super) fn about(self, value: &Value, shape: &Shape<'_>, own: &[&'a str]) -> Problem {
        let wording = match self {
            Self::UnknownKey(key, valid) => return Self::unknown_key(key, &valid, &[]),
            Self::MissingKey(key) => return Self::missing_key(key, &shape.field(key).plain()),
            Self::UnknownName(typed, mut valid) => {
                valid.extend(Vec::from_iter(own.iter().filter(|name| !valid.contains(name))));
                let problem = Problem::from(&Fault::unknown(
                    "",
                    term!("name", "name", "nom"),
                    typed,
                    valid.iter().copied(),
                ));
                let names = valid.iter().map(|&name| (name, name)).chain(shape.spoken_names());
                return Problem { nearest: nearest_name(typed, names), ..problem };
            }
            // In an action, serde does not say which of the table's values it is.
            Self::Mismatch(found, expected)
                if value.is_object() && (found != "map" || shape.takes("object")) =>
            {
                mismatch(Wording::parse(expected).or_else(|| rust_type(expected)), &found_by_serde(found))
            }
            // A length has its own words for what it looks like, but only the schema has its range here.
            Self::Mismatch(..)
                if value.is_number()
                    && shape.takes("number")
                    && shape.get("minimum").and_then(Value::as_f64) > Some(0.0) =>
            {
                mismatch(shape.expected(), &found(value))
            }
            Self::Mismatch(_, expected) => {
                mismatch(Wording::parse(expected).or_else(|| shape.expected()), &found(value))
            }
            // A ruleset from elsewhere may have no French.
            Self::Other(message) => Wording::parse(message).unwrap_or_else(|| {
                let usual = mismatch(shape.expected(), &found(value));
                let is_serdes =
                    ["invalid ", "data did not match"].iter().any(|opening| message.starts_with(opening));
                Wording::by(|language| {
                    language
                        .pick((!is_serdes).then_some(message), None)
                        .unwrap_or(usual.in_language(language))
                        .into()
                })
            }),
        };
        Problem::new("", wording)
    }
}

fn mismatch(expected: Option<Wording>, found: &Wording) -> Wording {
    let expected = expected.unwrap_or(wording!("something else", "autre chose"));
    Wording::by(|language| {
        let (expected, found) = (expected.in_language(language), found.in_language(language));
        match language {
            Language::French => format!("il faut {expected}, et non {found}"),
            _ => format!("expected {expected}, found {found}"),
        }
    })
}

fn found(value: &Value) -> Wording {
    match value {
        Value::Null => wording!("nothing", "une valeur vide"),
        Value::Array(items) if items.is_empty() => wording!("an empty list", "une liste vide"),
        Value::Array(items) => wording!("a list of {}", "une liste de {}", items.len()),
        Value::Object(_) => wording!("a table", "une table"),
        Value::String(text) => Wording::by(|_| format!("{:?}", shorten(text))),
        Value::Bool(_) | Value::Number(_) => Wording::by(|_| format!("`{value}`")),
    }
}

/// From such as ``integer `5` `` or `string "five"`.
fn found_by_serde(found: &str) -> Wording {
    match found.find(['`', '"']) {
        Some(start) => Wording::by(|_| shorten(&found[start..])),
        None if found == "map" => wording!("a table", "une table"),
        None if found == "sequence" => wording!("a list", "une liste"),
        None if found.parse::<usize>().is_ok() => wording!("a list of {found}", "une liste de {found}"),
        None => wording!("nothing", "une valeur vide"),
    }
}

fn rust_type(expected: &str) -> Option<Wording> {
    Some(match expected {
        "u8" | "u16" | "u32" | "u64" | "usize" => {
            wording!("a whole number that is in range", "un nombre entier dans les limites")
        }
        "i8" | "i16" | "i32" | "i64" => wording!("a whole number", "un nombre entier"),
        "variant identifier" | "a string" => wording!("a name", "un nom"),
        "string or map" => wording!("a name or a table", "un nom ou une table"),
        "a boolean" => wording!("true or false", "`true` ou `false`"),
        "a sequence" => wording!("a list", "une liste"),
        "map with a single key" => wording!("a table of one key", "une table d'une seule clé"),
        _ if ["a map", "struct ", "internally tagged "]
            .iter()
            .any(|opening| expected.starts_with(opening)) =>
        {
            wording!("a table", "une table")
        }
        _ => return None,
    })
}
