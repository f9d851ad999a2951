//! The parameters that several methods take.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::{Document, InputError, Problem, Registry};

/// JavaScript rounds any whole number past this.
const LARGEST_EXACT: u64 = (1 << 53) - 1;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Nothing {}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct OfGame {
    pub(super) game: u32,
}

/// A file: as an object, as its text in TOML or JSON, or by the name of a sample.
#[derive(Deserialize, JsonSchema)]
#[schemars(extend("type" = ["object", "string"]))]
pub(super) struct File(Value);

impl File {
    /// Errors call it `name`, which is its parameter's.
    pub(super) fn open(self, name: &str, registry: &Registry) -> Result<Document, InputError> {
        match self.0 {
            Value::Object(table) => Ok(Document::from_table(name, table)),
            Value::String(text) if text.contains(['=', '{', '\n']) => Document::parse(name, text),
            Value::String(sample) => Document::from_sample(registry.sample(&sample)?),
            _ => Err(Problem::new(
                format!("params.{name}"),
                "expected a table, a file's text or a sample's name",
            )
            .into()),
        }
    }

    /// This file, and the `settings` that come with it.
    pub(super) fn open_with(
        self,
        settings: Option<Self>,
        registry: &Registry,
    ) -> Result<(Document, Option<Document>), InputError> {
        let open_settings = |settings: Self| match settings.0 {
            Value::String(text) => Document::parse("settings", text),
            _ => settings.open("settings", registry),
        };
        Ok((self.open("file", registry)?, settings.map(open_settings).transpose()?))
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Seed(pub(super) u64);

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let seed = match Value::deserialize(deserializer)? {
            Value::String(digits) => digits.parse().ok(),
            other => other.as_u64().filter(|&seed| seed <= LARGEST_EXACT),
        };
        seed.map(Self).ok_or_else(|| {
            D::Error::custom("expected a whole number below 2^53, or one below 2^64 in a string")
        })
    }
}

impl JsonSchema for Seed {
    fn schema_name() -> Cow<'static, str> {
        "Seed".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "Up to 64 bits. From 2^53 on it must be a string.",
            "type": ["integer", "string"], "minimum": 0, "maximum": LARGEST_EXACT, "pattern": "^[0-9]+$",
        })
    }
}
