//! Giving a type to a value: a part of a file, or JSON on its own.

use std::borrow::Cow;
use std::str::FromStr;

use mitraille_core::{Battle, Ruleset, Term};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::reader::{Misfit, Reader};
use super::spelling::Spelling;
use super::tree::{self, Format};
use super::{Document, InputError, Problem, locate};
use crate::Json;

/// More than there are fields to respell in any one type.
const MOST_READINGS: usize = 32;

/// Reads the `part` that stands under `table`, whose points are in `unit`.
pub(super) fn read<T: DeserializeOwned>(
    part: &Value,
    table: &str,
    unit: Option<Term>,
) -> Result<T, Box<Problem>> {
    let mut reading = Reading { part: Cow::Borrowed(part), table, unit, left: MOST_READINGS };
    loop {
        match T::deserialize(Reader(&reading.part)) {
            Ok(value) => return Ok(value),
            Err(misfit) => reading.mend(misfit)?,
        }
    }
}

struct Reading<'a> {
    part: Cow<'a, Value>,
    table: &'a str,
    unit: Option<Term>,
    left: usize,
}

impl Reading<'_> {
    /// Respells the field that does not fit, or else says what is wrong with it.
    fn mend(&mut self, misfit: Misfit) -> Result<(), Box<Problem>> {
        self.left -= 1;
        let spelling = misfit.rejected().and_then(|rejected| Spelling::mending(rejected, self.unit));
        let Some(spelling) = spelling.filter(|_| self.left > 0) else {
            return Err(
                Problem::from_serde(locate::join(self.table, misfit.field()), &misfit.to_string()).into()
            );
        };
        spelling.apply(self.part.to_mut(), misfit.field());
        Ok(())
    }
}

impl Json {
    /// The value as a `T`. Errors call it `name`.
    pub(crate) fn read<T: DeserializeOwned>(&self, name: &str) -> Result<T, InputError> {
        read(&self.0, name, None).map_err(|problem| (*problem).into())
    }

    /// The value as an action of the battle `B`.
    pub(crate) fn action<B: Battle>(&self) -> Result<B::Action, InputError> {
        read(&self.0, "action", B::Ruleset::UNIT).map_err(|problem| (*problem).into())
    }

    /// Parses a message, in the encodings and within the limits of a file.
    pub(crate) fn parse(bytes: &[u8]) -> Result<Self, InputError> {
        if bytes.len() > Document::LARGEST {
            return Err(InputError::new("", "the request is over the limit of 64 MB"));
        }
        Document::decode("", bytes)?.parse()
    }
}

impl FromStr for Json {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        tree::parse(text, Format::Json).map(Self).map_err(|(message, _)| InputError::new("", message))
    }
}
