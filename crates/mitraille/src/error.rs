use mitraille_core::{GivenError, OddsError, Refusal};
use thiserror::Error;

use crate::InputError;

/// Why a request made through a [`Registry`](crate::Registry) has no answer.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Error {
    /// A file or a name makes no sense.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The rules forbid it.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The faces given do not fit the rolls.
    #[error(transparent)]
    Dice(#[from] GivenError),
    /// Exact odds would take too long.
    #[error(transparent)]
    Odds(#[from] OddsError),
}
