//! Giving a type to a tree: a part of a file, or JSON on its own.

use mitraille_core::{Names, Term};
use schemars::JsonSchema;
use serde::de::{DeserializeOwned, Error as _, Unexpected};
use serde_json::Value;
use serde_path_to_error::{Path, Segment};

use super::spelling::Spelling;
use super::tree::Tree;
use super::{Problem, locate};

type Error = serde_path_to_error::Error<serde_json::Error>;

/// Reads the `part` that stands under `table`, whose points are in `unit`.
pub(crate) fn read<T: DeserializeOwned + JsonSchema + 'static>(
    part: &Tree,
    table: &str,
    unit: Option<Term>,
) -> Result<T, Box<Problem>> {
    read_naming(part, table, unit, None)
}

/// The same, where a piece may be given by one of these `names`.
pub(crate) fn read_naming<T: DeserializeOwned + JsonSchema + 'static>(
    part: &Tree,
    table: &str,
    unit: Option<Term>,
    names: Option<&Names>,
) -> Result<T, Box<Problem>> {
    let typed = |value: &Value| serde_path_to_error::deserialize::<_, T>(value);
    let value = Spelling::of::<T>(unit, names)
        .normalise(part)
        .map_err(|misfit| Problem::new(field(table, &misfit.path), misfit.message))?;
    typed(&value).map_err(|error| explain(&error, table, value, &|value| typed(value).err()).into())
}

fn field(table: &str, path: &str) -> String {
    let path = path.strip_prefix('.').unwrap_or(path);
    if path.starts_with('[') { format!("{table}{path}") } else { locate::join(table, path) }
}

fn explain(error: &Error, table: &str, value: Value, retry: &dyn Fn(&Value) -> Option<Error>) -> Problem {
    let message = with_its_number(error, value, retry).unwrap_or_else(|| error.inner().to_string());
    Problem::from_serde(field(table, &error.path().to_string()), &message)
}

/// With its `arbitrary_precision`, `serde_json` does not say which number it found. This gives the usual message.
fn with_its_number(
    error: &Error,
    mut value: Value,
    retry: &dyn Fn(&Value) -> Option<Error>,
) -> Option<String> {
    let mut message = error.inner().to_string();
    if message != "invalid number" && !message.starts_with("invalid type: number,") {
        return None;
    }
    let number = std::mem::replace(at(&mut value, error.path())?, true.into());
    // Nor does it say which numbers would do, until it is given something else.
    if message == "invalid number" {
        message = retry(&value)?.inner().to_string();
    }
    let whole = number.as_u64().map(Unexpected::Unsigned).or(number.as_i64().map(Unexpected::Signed));
    let found = whole.or(number.as_f64().map(Unexpected::Float))?;
    Some(serde_json::Error::invalid_type(found, &message.split_once(", expected ")?.1).to_string())
}

fn at<'a>(value: &'a mut Value, path: &Path) -> Option<&'a mut Value> {
    path.iter().try_fold(value, |value, step| match step {
        Segment::Seq { index } => value.get_mut(index),
        Segment::Map { key } | Segment::Enum { variant: key } => value.get_mut(key),
        Segment::Unknown => None,
    })
}
