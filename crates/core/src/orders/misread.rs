//! Why an order cannot be read.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use thiserror::Error;

use super::Hearing;
use crate::{Describe, Language, Vocabulary, Voice, say};

/// No message lists more than this, or quotes more letters.
const MOST_LISTED: usize = 30;

/// Something that would have done at a place in an order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Expected {
    /// This word.
    Word(&'static str),
    /// The name of a piece.
    Piece,
    /// The name of a command.
    Command,
    /// One of these names, which all fit what was typed.
    OneOf(Vec<String>),
    /// A number.
    Number,
    /// A whole number, from the one to the other.
    Whole(i32, i32),
    /// A place.
    Place,
    /// Nothing more.
    End,
}

/// An order that cannot be read, and what was expected where it stops making sense.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}", self.text(Language::English))]
pub struct Misread(Vec<Stop>);

/// How far the reading got in one language.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Stop {
    letters: usize,
    found: String,
    expected: Vec<Expected>,
}

impl Misread {
    pub(super) fn of(line: &str, hearings: Vec<Hearing<'_>>) -> Self {
        let stop = |hearing: Hearing<'_>| {
            let (at, expected) = hearing.missed.take();
            let found = line[at..].split_whitespace().next().unwrap_or_default();
            Stop {
                letters: line[..at].chars().count(),
                found: found.chars().take(MOST_LISTED).collect(),
                expected,
            }
        };
        Self(hearings.into_iter().map(stop).collect())
    }

    pub(super) fn too_long(letters: usize) -> Self {
        Self(alloc::vec![Stop { letters, found: "…".into(), expected: [Expected::End].into() }; 2])
    }

    /// The reading in `language`, unless the other got further.
    fn stop(&self, language: Language) -> &Stop {
        let [own, other] = [&self.0[language.index()], &self.0[1 - language.index()]];
        if other.letters > own.letters { other } else { own }
    }

    /// Where it stops making sense, in letters from 1.
    pub fn column(&self) -> usize {
        self.stop(Language::English).letters + 1
    }

    /// What would have done there, for a reader of `language`.
    pub fn expected(&self, language: Language) -> &[Expected] {
        &self.stop(language).expected
    }
}

impl Describe for Expected {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match *self {
            Self::Word(word) => return format!("`{word}`"),
            Self::OneOf(ref names) => {
                return listed(names.iter().map(|name| format!("`{name}`")).collect(), voice.language());
            }
            Self::Piece => say!("the name of a piece", "le nom d'une pièce"),
            Self::Command => say!("the name of a command", "le nom d'un commandement"),
            Self::Number => say!("a number such as 2.5", "un nombre tel que 2,5"),
            Self::Whole(least, most) => {
                say!("a whole number from {least} to {most}", "un nombre entier de {least} à {most}")
            }
            Self::Place => say!("a place such as [12, 5]", "un lieu tel que [12, 5]"),
            Self::End => say!("the end of the order", "la fin de l'ordre"),
        };
        message.describe(voice)
    }
}

fn listed(mut items: Vec<String>, language: Language) -> String {
    if items.len() > MOST_LISTED {
        items.splice(MOST_LISTED.., ["…".into()]);
    }
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {} {last}", items.join(", "), language.pick("or", "ou")) }
}

impl Describe for Misread {
    fn describe(&self, voice: Voice<'_>) -> String {
        let language = voice.language();
        let Stop { found, expected, .. } = self.stop(language);
        if let Some(names) = expected.iter().find(|it| matches!(it, Expected::OneOf(_))) {
            return format!(
                "`{found}` {} {}",
                language.pick("could be", "peut désigner"),
                names.describe(voice)
            );
        }
        let expected = listed(expected.iter().map(|it| it.describe(voice)).collect(), language);
        match (language, found.is_empty()) {
            (Language::English, true) => format!("the order stops short: expected {expected}"),
            (Language::English, false) => format!("at `{found}`, expected {expected}"),
            (Language::French, true) => format!("l'ordre s'arrête trop tôt : il faut {expected}"),
            (Language::French, false) => format!("à `{found}`, il faut {expected}"),
        }
    }
}
