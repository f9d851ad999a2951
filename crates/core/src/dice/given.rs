//! Faces rolled on a real table.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use schemars::JsonSchema;
use serde::Serialize;
use thiserror::Error;

use super::source::Source;
use super::{Die, Roll, Seeded};
use crate::{Describe, Language, Rule, Side, Term, UnitId, Voice, say};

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
    /// In a battle, the piece that it is about, if that is plain and no secret.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub piece: Option<UnitId>,
    /// That piece's side.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side: Option<Side>,
    /// The enemy that it fights, if any. `who` then tells which of the two rolls.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub against: Option<UnitId>,
    /// How many kinds of token the bowl has.
    #[serde(skip)]
    kinds: usize,
}

impl Needed {
    fn new(count: u8, die: Option<Die>, who: Term, rule: Rule) -> Self {
        Self { count, die, who, rule, piece: None, side: None, against: None, kinds: 0 }
    }

    /// What to roll, and what to enter for it.
    pub fn prompt(&self, voice: Voice<'_>) -> String {
        let enter = voice.language().pick("; enter", " ; saisissez");
        format!("{}{enter} {}", self.describe(voice), self.entry(voice))
    }

    /// What to enter for it: `2 faces from 1 to 6`, or what each kind of token is numbered.
    pub fn entry(&self, voice: Voice<'_>) -> String {
        let (count, kinds, first, second) = (self.count, self.kinds, Side::First, Side::Second);
        let message = match self.die {
            Some(Die::AVERAGE) => {
                let faces = Vec::from_iter(Die::AVERAGE.faces().map(|face| face.to_string())).join(", ");
                let die =
                    say!("{count|face|faces} of a die marked", "{count|résultat|résultats} d'un dé marqué");
                return format!("{} {faces}", die.describe(voice));
            }
            Some(die) => say!(
                "{count|face|faces} from 1 to {sides}",
                "{count|résultat|résultats} de 1 à {sides}",
                sides = die.sides()
            ),
            None if kinds == 2 && voice.is_in_a_battle() => {
                say!("1 for {first} or 2 for {second}", "1 pour {first} ou 2 pour {second}")
            }
            None => {
                say!("the number of its kind, from 1 to {kinds}", "le numéro de sa sorte, de 1 à {kinds}")
            }
        };
        message.describe(voice)
    }
}

impl Describe for Needed {
    fn describe(&self, voice: Voice<'_>) -> String {
        let language = voice.language();
        let what = match self.die {
            Some(die) => die.times(self.count.into()),
            None => language.pick("a token", "un pion").into(),
        };
        let roll = format!("{what} ({}, {})", self.who.name(language), self.rule.label(language));
        let whose = match (self.piece, self.side, self.against) {
            (Some(piece), Some(side), Some(enemy)) => {
                say!(
                    "in the fight of {piece} ({side}) against {enemy}",
                    "dans le combat de {piece} ({side}) contre {enemy}"
                )
            }
            (Some(piece), Some(side), None) => say!("for {piece} ({side})", "pour {piece} ({side})"),
            _ => return roll,
        };
        format!("{roll} {}", whose.describe(voice))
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
                let next = language.pick("too few dice: next comes", "il manque des dés : il faut");
                format!("{next} {}", needed.prompt(voice))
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
                say!("too many dice: {count} left over", "trop de dés : {count} en trop").describe(voice)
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
        let needed = Needed::new(count, Some(roll.die), roll.who, roll.rule);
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
        match self.next(Needed { kinds: tokens.len(), ..Needed::new(1, None, who, rule) }, is_in_bowl) {
            Some(face) => usize::from(face) - 1,
            None => self.stand_in.token(rule, who, tokens),
        }
    }
}
