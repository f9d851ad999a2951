//! Why a command has no answer.

use std::io;
use std::path::PathBuf;

use mitraille::{Credits, Error, Refusal, RuleEntry, Wording};

#[derive(Debug)]
pub(crate) enum Failure {
    Engine(Error),
    /// The rules forbid it. The catalogue has the figures in force.
    Refused(Box<Refusal>, Vec<RuleEntry>, Credits),
    Arguments(Wording),
    Output(io::Error),
    Write(PathBuf, io::Error),
    /// Writing this file would lose what it holds.
    Occupied(PathBuf, Occupant),
    Threads(io::Error),
    /// Its faults are in the answer, which has been printed.
    IllegalArmy,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Occupant {
    /// Another game, or a later state of the one to be saved.
    OtherGame,
    /// A game, where a picture was to go.
    Game,
    Other,
}

impl<E: Into<Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Engine(error.into())
    }
}
