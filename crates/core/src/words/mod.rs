//! Text in English and French, kept as data until somebody reads it.

mod message;
mod set;
mod vocabulary;

use alloc::string::String;

use serde::{Serialize, Serializer};

pub use message::{Message, Template, Value};
pub use set::Set;
pub use vocabulary::{Vocabulary, deserialize_word, same_name, word_schema};

crate::vocabulary! {
    /// A language that explanations are given in.
    #[derive(Default)]
    pub enum Language {
        #[default]
        English = "en", "English", "anglais";
        French = "fr", "French", "français";
    }
}

impl Language {
    /// Picks this language's version of something.
    pub fn pick<T>(self, english: T, french: T) -> T {
        match self {
            Self::English => english,
            Self::French => french,
        }
    }
}

/// How to put data into words.
#[derive(Clone, Copy, Debug)]
pub struct Voice<'a> {
    language: Language,
    units: &'a [String],
}

impl<'a> Voice<'a> {
    /// Speaks `language`, and calls a battle's units by these names, in the scenario's order.
    pub fn naming(language: Language, units: &'a [String]) -> Self {
        Self { language, units }
    }

    /// The name of the unit at `index` in the scenario's list.
    pub fn unit(self, index: usize) -> String {
        self.units.get(index).cloned().unwrap_or_else(|| alloc::format!("#{index}"))
    }

    /// The language spoken.
    pub fn language(self) -> Language {
        self.language
    }
}

impl From<Language> for Voice<'_> {
    fn from(language: Language) -> Self {
        Self { language, units: &[] }
    }
}

/// Something that can be told to a player.
pub trait Describe {
    /// Puts it into words.
    fn describe(&self, voice: Voice<'_>) -> String;

    /// Puts it into words, given a [`Language`] or a [`Voice`].
    fn text<'a>(&self, voice: impl Into<Voice<'a>>) -> String
    where
        Self: Sized,
    {
        self.describe(voice.into())
    }
}

/// A word of the game, such as "attacker": an id for programs, and a name in each language.
///
/// Made by [`term!`](crate::term). It serialises as its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Term(&'static [&'static str; 3]);

impl Term {
    #[doc(hidden)]
    pub const fn __new(id_english_french: &'static [&'static str; 3]) -> Self {
        Self(id_english_french)
    }

    /// The name that files and JSON use.
    pub const fn id(self) -> &'static str {
        self.0[0]
    }

    /// The name that players read.
    pub fn name(self, language: Language) -> &'static str {
        language.pick(self.0[1], self.0[2])
    }
}

impl Serialize for Term {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

/// Makes a [`Term`] from its id, its English name and its French name.
#[macro_export]
macro_rules! term {
    ($id:literal, $english:literal, $french:literal) => {
        $crate::Term::__new(&[$id, $english, $french])
    };
}
