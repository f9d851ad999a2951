//! Why a request has no result, as a program is told.

use mitraille_battle::UndoError;
use mitraille_core::{Basis, Describe, GivenError, Needed, Refusal, Rule, Voice, Wording, say, wording};
use schemars::JsonSchema;
use serde::Serialize;

use super::server::Server;
use crate::{Credits, Error, Explained, InputError, Json, Problem};

pub(crate) type Answer<T> = Result<T, Failure>;

/// What can go wrong in a method.
pub(crate) enum Failure {
    Engine(Error),
    /// A refusal with no game, and what the settings of its situation credit.
    Refused(Refusal, Credits),
    Version(u64),
    Undo(UndoError),
    Closed(Closed),
    Stale {
        expected: u64,
        actions: usize,
    },
}

mitraille_core::vocabulary! {
    /// Why a seat does not have a method.
    pub(crate) enum Closed {
        Always = "always", "that method is closed to players and spectators", "cette méthode est fermée aux joueurs et aux spectateurs";
        ToSpectators = "to-spectators", "a spectator can only look on", "un spectateur ne peut que regarder";
        ToOwnDice = "to-own-dice", "a player cannot give the dice", "un joueur ne peut pas donner les dés";
        UntilTheEnd = "until-the-end", "that would tell secrets: it can be had once the game is over", "cela dirait des secrets : il faut attendre la fin de la partie";
        AfterTheEnd = "after-the-end", "the game is over, and can no longer be changed", "la partie est terminée, et ne peut plus être modifiée";
        InALongGame = "in-a-long-game", "the game has reached its limit of 20,000 actions", "la partie a atteint sa limite de 20 000 actions";
        WithoutAProposal = "without-a-proposal", "no proposal waits for this player's answer", "aucune proposition n'attend la réponse de ce joueur";
    }
}

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Engine(error.into())
    }
}

impl Failure {
    pub(super) fn reject(self, voice: Voice<'_>, credits: &Credits) -> Json {
        let (text, kind) = match self {
            Self::Engine(error) => return error.to_json_under(voice, credits),
            Self::Refused(refusal, credits) => return Error::from(refusal).to_json_under(voice, &credits),
            Self::Version(asked) => {
                let newest = Server::VERSION;
                (
                    wording!(
                        "there is no version {asked} of the protocol here: the newest is {newest}",
                        "il n'y a pas ici de version {asked} du protocole : la dernière est la {newest}"
                    )
                    .describe(voice),
                    Kind::Version { newest },
                )
            }
            Self::Undo(why) => (why.describe(voice), Kind::Undo { why }),
            Self::Closed(why) => (why.describe(voice), Kind::Closed { why }),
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
pub(crate) enum Rejection {
    /// The rules forbid it.
    Refusal(Explained<Refusal>),
    /// The request cannot be carried out.
    Error(Mistake),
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
pub(crate) struct Mistake {
    #[serde(flatten)]
    kind: Kind,
    /// What a person is told.
    text: String,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Kind {
    /// The request, or a file in it, makes no sense.
    Input(InputError),
    /// The faces given do not fit the rolls.
    Dice {
        /// What to roll next, if there were too few.
        needed: Option<Needed>,
        /// The same in words, to ask a player for.
        #[serde(skip_serializing_if = "Option::is_none")]
        prompt: Option<String>,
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
    /// A seat may not do that.
    Closed { why: Closed },
    /// The game has moved on, or back.
    Stale {
        /// The number to expect.
        actions: usize,
    },
}

impl Rejection {
    pub(crate) fn new(error: &Error, voice: Voice<'_>, credits: &Credits) -> Self {
        let (kind, text) = match error {
            Error::Refused(refusal) => {
                return Self::Refusal(Explained::refusal(*refusal, voice).under(credits));
            }
            Error::Differs(mismatch) => {
                let (rule, entry) = (mismatch.rule, mismatch.entry);
                return Self::Differs { rule, basis: rule.basis(), text: mismatch.describe(voice), entry };
            }
            Error::Input(input) => {
                (Kind::Input(input.clone().read_in(voice.language())), input.describe(voice))
            }
            Error::Order(misread) => {
                let mut problem = Problem::new("action", Wording::by(|_| misread.describe(voice)));
                (problem.line, problem.column) = (Some(1), Some(misread.column()));
                (Kind::Input(problem.into()), misread.describe(voice))
            }
            Error::Dice(dice) => {
                let needed = if let GivenError::Missing(needed) = *dice { Some(needed) } else { None };
                let prompt = needed.map(|needed| needed.prompt(voice));
                (Kind::Dice { needed, prompt }, dice.describe(voice))
            }
            Error::Odds(odds) => (Kind::Odds, odds.describe(voice)),
        };
        Self::Error(Mistake { kind, text })
    }
}
