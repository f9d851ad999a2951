use mitraille_battle::PlayError;
use mitraille_core::{Describe, GivenError, Misread, OddsError, Refusal, Voice};
use thiserror::Error;

use crate::protocol::Rejection;
use crate::{Credits, InputError, Json, Mismatch};

/// Why a request made through a [`Registry`](crate::Registry) has no answer.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Error {
    /// A file or a name makes no sense.
    #[error(transparent)]
    Input(#[from] InputError),
    /// An order in words cannot be read.
    #[error(transparent)]
    Order(#[from] Misread),
    /// The rules forbid it.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The faces given do not fit the rolls.
    #[error(transparent)]
    Dice(#[from] GivenError),
    /// Exact odds would take too long.
    #[error(transparent)]
    Odds(#[from] OddsError),
    /// A replay parts from its save.
    #[error(transparent)]
    Differs(#[from] Mismatch),
}

impl Error {
    /// As the protocol and the command line give it: `{"refusal": …}` if a rule is the cause, or else `{"error": …}`.
    pub fn to_json<'a>(&self, voice: impl Into<Voice<'a>>) -> Json {
        self.to_json_under(voice, &Credits::default())
    }

    /// The same, where the rule that refuses may be among these `credits`.
    pub fn to_json_under<'a>(&self, voice: impl Into<Voice<'a>>, credits: &Credits) -> Json {
        Json::of(&Rejection::new(self, voice.into(), credits))
    }
}

impl Describe for Error {
    fn describe(&self, voice: Voice<'_>) -> String {
        match self {
            Self::Input(error) => error.describe(voice),
            Self::Order(error) => error.describe(voice),
            Self::Refused(error) => error.describe(voice),
            Self::Dice(error) => error.describe(voice),
            Self::Odds(error) => error.describe(voice),
            Self::Differs(error) => error.describe(voice),
        }
    }
}

impl From<PlayError> for Error {
    fn from(error: PlayError) -> Self {
        match error {
            PlayError::Refused(refusal) => refusal.into(),
            PlayError::Dice(error) => error.into(),
        }
    }
}
