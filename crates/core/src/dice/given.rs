//! Faces rolled on a real table.

use alloc::format;
use alloc::string::String;

use schemars::JsonSchema;
use serde::Serialize;
use thiserror::Error;

use super::source::Source;
use super::{Die, Roll, Seeded};
use crate::{Describe, Language, Rule, Term, Voice};

/// What to roll next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Needed {
    /// How many dice.
    pub count: u8,
    /// Which die; none for a token drawn from a bowl.
    pub die: Option<Die>,
    /// For whom.
    pub who: Term,
    /// Under which rule.
    pub rule: Rule,
}

impl Describe for Needed {
    fn describe(&self, voice: Voice<'_>) -> String {
        let language = voice.language();
        let what = match self.die {
            Some(die) => die.times(self.count.into()),
            None => language.pick("a token", "un pion").into(),
        };
        format!("{what} ({}, {})", self.who.name(language), self.rule.label(language))
    }
}

/// Why the faces given did not fit what was rolled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{}", self.text(Language::English))]
#[non_exhaustive]
pub enum GivenError {
    /// They ran out.
    Missing(Needed),
    /// One of them cannot have come up.
    #[non_exhaustive]
    Impossible {
        /// Its place in the list, from 0.
        index: usize,
        /// The face given.
        face: u8,
        /// What was being rolled.
        needed: Needed,
    },
    /// This many were left over.
    LeftOver(usize),
}

impl Describe for GivenError {
    fn describe(&self, voice: Voice<'_>) -> String {
        let language = voice.language();
        match *self {
            Self::Missing(needed) => {
                format!(
                    "{} {}",
                    language.pick("too few dice: next comes", "il manque des dés : il faut"),
                    needed.describe(voice)
                )
            }
            Self::Impossible { index, face, needed } => {
                let (place, needed) = (index + 1, needed.describe(voice));
                match language {
                    Language::English => {
                        format!("face number {place} is {face}, which cannot come from {needed}")
                    }
                    Language::French => {
                        format!("le résultat n° {place} vaut {face}, ce qui est impossible avec {needed}")
                    }
                }
            }
            Self::LeftOver(count) => {
                crate::say!("too many dice: {count} left over", "trop de dés : {count} en trop")
                    .describe(voice)
            }
        }
    }
}

/// Faces rolled on a real table, in the order that the rules call for them.
///
/// If they run out, it notes what was missing and carries on from a fixed seed. So resolve, then
/// call [`finish`](Self::finish), and drop the result if that fails.
#[derive(Clone, Debug)]
pub struct Given<'a> {
    faces: &'a [u8],
    used: usize,
    error: Option<GivenError>,
    stand_in: Seeded,
}

impl<'a> Given<'a> {
    /// Dice that show `faces`.
    pub fn new(faces: &'a [u8]) -> Self {
        Self { faces, used: 0, error: None, stand_in: Seeded::new(0) }
    }

    /// Checks that the faces were enough, possible, and all used.
    pub fn finish(self) -> Result<(), GivenError> {
        match (self.error, self.faces.len() - self.used) {
            (Some(error), _) => Err(error),
            (None, 0) => Ok(()),
            (None, left) => Err(GivenError::LeftOver(left)),
        }
    }

    fn next(&mut self, needed: Needed, is_possible: impl Fn(u8) -> bool) -> Option<u8> {
        if self.error.is_none() {
            match self.faces.get(self.used) {
                Some(&face) if is_possible(face) => {
                    self.used += 1;
                    return Some(face);
                }
                Some(&face) => self.error = Some(GivenError::Impossible { index: self.used, face, needed }),
                None => self.error = Some(GivenError::Missing(needed)),
            }
        }
        None
    }

    fn next_die(&mut self, roll: Roll, count: u8) -> u8 {
        let needed = Needed { count, die: Some(roll.die), who: roll.who, rule: roll.rule };
        self.next(needed, |face| roll.die.faces().any(|own| own == face))
            .unwrap_or_else(|| self.stand_in.face(roll))
    }
}

impl Source for Given<'_> {
    fn face(&mut self, roll: Roll) -> u8 {
        self.next_die(roll, 1)
    }

    fn faces(&mut self, roll: Roll, count: u8, mut each: impl FnMut(u8)) {
        (1..=count).rev().for_each(|still_needed| each(self.next_die(roll, still_needed)));
    }

    fn token(&mut self, rule: Rule, who: Term, tokens: &[u16]) -> usize {
        let is_in_bowl =
            |face: u8| tokens.get(usize::from(face).wrapping_sub(1)).is_some_and(|&count| count > 0);
        match self.next(Needed { count: 1, die: None, who, rule }, is_in_bowl) {
            Some(face) => usize::from(face) - 1,
            None => self.stand_in.token(rule, who, tokens),
        }
    }
}
