//! Giving a type to a value: a part of a file, or JSON on its own.

use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::reader::{Misfit, Reader};
use super::tree::{self, Format};
use super::{Document, InputError, Problem, decode, locate};
use crate::Json;

/// Reads the `part` that stands under `table`.
pub(super) fn read<T: DeserializeOwned>(part: &Value, table: &str) -> Result<T, Box<Problem>> {
    T::deserialize(Reader(part)).map_err(|misfit| problem(&misfit, table))
}

fn problem(misfit: &Misfit, table: &str) -> Box<Problem> {
    Problem::from_serde(locate::join(table, misfit.field()), &misfit.to_string()).into()
}

impl Json {
    /// The value as a `T`. Errors call it `name`.
    pub(crate) fn read<T: DeserializeOwned>(&self, name: &str) -> Result<T, InputError> {
        read(&self.0, name).map_err(|problem| (*problem).into())
    }

    /// Parses a message, in the encodings and within the limits of a file.
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, InputError> {
        if bytes.len() > Document::LARGEST {
            return Err(InputError::new("", "the request is over the limit of 64 MB"));
        }
        decode::decode(bytes).map_err(|message| InputError::new("", message))?.parse()
    }
}

impl FromStr for Json {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        tree::parse(text, Format::Json).map(Self).map_err(|(message, _)| InputError::new("", message))
    }
}
