//! The parameters that several methods take.

use std::borrow::Cow;
use std::mem;

use mitraille_core::wording;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Error, IgnoredAny};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::files::{Tree, check_copied, number_of};
use crate::{AnyBot, AnyGame, Document, InputError, Json, Problem, Registry, UnitId};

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

/// A piece, by its number or its name.
#[derive(Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "expected the number or the name of a piece\nfr: il faut le numéro ou le nom d'une pièce"
)]
pub(super) enum Named {
    Number(UnitId),
    Name(String),
}

impl Named {
    /// Its number in `game`. Errors call it `field`.
    pub(super) fn number(&self, game: &AnyGame, field: &str) -> Result<UnitId, InputError> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Name(name) => number_of(name, game.names())
                .map_err(|why| Problem::new(format!("params.{field}"), why).into()),
        }
    }
}

/// A file: as an object, as its text in TOML or JSON, or by the name of a sample.
#[derive(Deserialize, JsonSchema)]
#[schemars(extend("type" = ["object", "string"]))]
pub(crate) struct File(#[schemars(with = "Value")] IgnoredAny);

/// What stood in a request's [`File`]s. They may be large, and reading them with the other parameters would copy them.
pub(crate) struct Files {
    file: Tree,
    settings: Tree,
    /// One that is relayed to a seat.
    request: Tree,
}

impl Files {
    /// Takes them out of `params`, and checks that the rest is small.
    pub(super) fn take_from(params: &mut Json) -> Result<Self, InputError> {
        let [file, settings, request] =
            ["file", "settings", "request"].map(|key| params.0.take(key).unwrap_or_default());
        check_copied(&params.0).map_err(|message| Problem::new("params", message))?;
        Ok(Self { file, settings, request })
    }

    /// The file, and the settings if there are any.
    pub(super) fn open(mut self, registry: &Registry) -> Result<(Document, Option<Document>), InputError> {
        Ok((registry.file(Json(mem::take(&mut self.file)))?, self.settings()?))
    }

    /// The file as it is, if there is one: no ruleset's.
    pub(super) fn json(self) -> Result<Option<Json>, InputError> {
        match self.file {
            Tree::Null => Ok(None),
            Tree::Text(text) => text.parse().map(Some),
            table => Ok(Some(Json(table))),
        }
    }

    pub(super) fn request(self) -> String {
        if let Tree::Text(text) = self.request { text } else { Json(self.request).to_string() }
    }

    /// Whether there is a file, and whether there are settings.
    #[cfg(feature = "simulation")]
    pub(super) fn given(&self) -> [bool; 2] {
        [&self.file, &self.settings].map(|given| *given != Tree::Null)
    }

    /// The settings alone, if there are any.
    pub(super) fn settings(self) -> Result<Option<Document>, InputError> {
        let settings = Some(self.settings).filter(|settings| *settings != Tree::Null);
        settings.map(|settings| Document::from_json("settings", Json(settings))).transpose()
    }
}

impl Registry {
    /// What the protocol takes as a `file`: a table, a file's text, or a sample's name.
    pub fn file(&self, given: Json) -> Result<Document, InputError> {
        match given.0 {
            Tree::Text(sample) if !sample.contains(['=', '{', '\n']) => {
                Document::from_sample(self.sample(&sample)?)
            }
            _ => Document::from_json("file", given),
        }
    }
}

impl Document {
    /// What the protocol takes as `settings`: a table, or a file's text. Errors call it `name`.
    pub fn from_json(name: &str, given: Json) -> Result<Self, InputError> {
        let problem = || {
            wording!(
                "expected a table, a file's text or a sample's name",
                "il faut une table, le texte d'un fichier ou le nom d'un exemple"
            )
        };
        match given.0 {
            Tree::Table(table) => Ok(Self::from_table(name, table)),
            Tree::Text(text) => Self::parse(name, text),
            _ => Err(Problem::new(format!("params.{name}"), problem()).into()),
        }
    }
}

/// How many actions a search may play in its head.
#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(try_from = "u32")]
#[schemars(inline, extend("minimum" = 1, "maximum" = AnyBot::MOST_EFFORT))]
pub(super) struct Effort(pub(super) u32);

impl TryFrom<u32> for Effort {
    type Error = String;

    fn try_from(effort: u32) -> Result<Self, String> {
        let most = AnyBot::MOST_EFFORT;
        let problem = || {
            wording!("expected 1 to {most}, found {effort}", "il faut de 1 à {most}, et non {effort}").both()
        };
        (1..=most).contains(&effort).then_some(Self(effort)).ok_or_else(problem)
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Seed(pub(super) u64);

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let seed = match Tree::deserialize(deserializer)? {
            Tree::Text(digits) => digits.parse().ok(),
            other => other.as_u64().filter(|&seed| seed <= LARGEST_EXACT),
        };
        seed.map(Self).ok_or_else(|| {
            D::Error::custom("expected a whole number below 2^53, or one below 2^64 in a string\nfr: il faut un nombre entier inférieur à 2^53, ou à 2^64 entre guillemets")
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
