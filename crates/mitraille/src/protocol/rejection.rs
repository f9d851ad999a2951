//! Why a request has no result, as a program is told.

use std::borrow::Cow;

use mitraille_battle::UndoError;
use mitraille_core::{Basis, Describe, GivenError, Needed, Refusal, Rule, Voice, say};
use schemars::JsonSchema;
use serde::Serialize;

use super::server::Server;
use crate::{Error, Explained, InputError, Json, Problem};

pub(super) type Answer<T> = Result<T, Failure>;

/// What can go wrong in a method.
pub(super) enum Failure {
    Engine(Error),
    Version(u64),
    Undo(UndoError),
    Stale { expected: u64, actions: usize },
}

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Engine(error.into())
    }
}

impl Failure {
    pub(super) fn reject(self, voice: Voice<'_>) -> Json {
        let (text, kind) = match self {
            Self::Engine(error) => return error.to_json(voice),
            Self::Version(asked) => {
                let newest = Server::VERSION;
                (
                    format!("there is no version {asked} of the protocol here: the newest is {newest}"),
                    Kind::Version { newest },
                )
            }
            Self::Undo(why) => (why.describe(voice), Kind::Undo { why }),
            Self::Stale { expected, actions } => {
                let message = say!(
                    "the request expects action {expected}, and the game is at {actions}",
                    "la requête attend l'action {expected}, et la partie en est à {actions}"
                );
                (message.describe(voice), Kind::Stale { actions })
            }
        };
        Json::of(&Rejection::Error(Mistake { kind, text }))
    }
}

/// Why a request has no result.
#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(transform = allow_other_keys)]
pub(crate) enum Rejection<'a> {
    /// The rules forbid it.
    Refusal(Explained<Refusal>),
    /// The request cannot be carried out.
    Error(Mistake<'a>),
    /// Only a replay gives this, and the protocol has none.
    #[serde(rename = "refusal")]
    #[schemars(skip)]
    Differs { rule: Rule, basis: Basis, text: String, entry: Option<usize> },
}

/// A rejection stands in a response beside the `version` and the `id`.
fn allow_other_keys(schema: &mut schemars::Schema) {
    let variants = schema.get_mut("oneOf").and_then(|variants| variants.as_array_mut());
    for variant in variants.into_iter().flatten().filter_map(|variant| variant.as_object_mut()) {
        variant.remove("additionalProperties");
    }
}

/// A request that cannot be carried out.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Mistake<'a> {
    #[serde(flatten)]
    kind: Kind<'a>,
    /// What a person is told.
    text: String,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Kind<'a> {
    /// The request, or a file in it, makes no sense.
    Input(Cow<'a, InputError>),
    /// The faces given do not fit the rolls.
    Dice {
        /// What to roll next, if there were too few.
        needed: Option<Needed>,
    },
    /// Exact odds would take too long.
    Odds,
    /// The request is for another version of the protocol.
    Version {
        /// The newest that is spoken.
        newest: u32,
    },
    /// There is nothing to undo.
    Undo { why: UndoError },
    /// The game has moved on, or back.
    Stale {
        /// The number to expect.
        actions: usize,
    },
}

impl<'a> Rejection<'a> {
    pub(crate) fn new(error: &'a Error, voice: Voice<'_>) -> Self {
        let (kind, text) = match error {
            Error::Refused(refusal) => return Self::Refusal(Explained::refusal(*refusal, voice)),
            Error::Differs(mismatch) => {
                let (rule, entry) = (mismatch.rule, mismatch.entry);
                return Self::Differs { rule, basis: rule.basis(), text: mismatch.describe(voice), entry };
            }
            Error::Input(input) => (Kind::Input(Cow::Borrowed(input)), input.to_string()),
            Error::Order(misread) => {
                let problem = Problem {
                    line: Some(1),
                    column: Some(misread.column()),
                    ..Problem::new("action", misread.describe(voice))
                };
                (Kind::Input(Cow::Owned(problem.into())), misread.describe(voice))
            }
            Error::Dice(dice) => {
                let needed = if let GivenError::Missing(needed) = *dice { Some(needed) } else { None };
                (Kind::Dice { needed }, dice.describe(voice))
            }
            Error::Odds(odds) => (Kind::Odds, odds.to_string()),
        };
        Self::Error(Mistake { kind, text })
    }
}
