//! Text in English and French, kept as data until somebody reads it.

mod message;
mod places;
mod set;
mod vocabulary;
mod wording;

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Serialize, Serializer};

use crate::{Names, Side, UnitId};

pub use message::{Message, Spot, Template, Value};
pub(crate) use places::describe_step;
pub use places::{Landmark, distance};
pub use set::Set;
pub use vocabulary::{Vocabulary, deserialize_word, same_name, same_word, word_schema};
pub use wording::Wording;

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

/// How to put data into words: a [`Language`], with a battle's own names if it comes from [`Names::voice`].
#[derive(Clone, Copy, Debug)]
pub struct Voice<'a> {
    language: Language,
    names: Option<&'a Names>,
}

impl<'a> Voice<'a> {
    pub(crate) fn naming(language: Language, names: &'a Names) -> Self {
        Self { language, names: Some(names) }
    }

    /// What to call a unit: the scenario's id for it, or failing that its number.
    pub fn unit(self, unit: impl Into<UnitId>) -> String {
        let unit = unit.into();
        self.names.and_then(|names| names.unit(unit)).map_or_else(|| format!("#{}", unit.0), String::from)
    }

    /// What to call several units.
    pub fn units(self, units: &[impl Into<UnitId> + Copy]) -> String {
        units.iter().map(|&unit| self.unit(unit)).collect::<Vec<_>>().join(", ")
    }

    /// The names of `units`, a colon, and `what` is said of them.
    pub fn addressing(self, units: &[impl Into<UnitId> + Copy], what: &str) -> String {
        format!("{}{} {what}", self.units(units), self.language.pick(":", " :"))
    }

    /// What to call a side: the scenario's name for it, or failing that its number.
    pub fn side(self, side: Side) -> String {
        let number = || format!("{} {}", self.language.pick("side", "camp"), side.index());
        self.names.map_or_else(number, |names| names.side(side).into())
    }

    pub(crate) fn is_in_a_battle(self) -> bool {
        self.names.is_some()
    }

    /// What to call `spot`, if a feature has a name.
    pub(crate) fn place(self, spot: Spot) -> Option<String> {
        self.names?.place(spot, self.language)
    }

    /// Adds `value` to `text`. French has "en" before coordinates, and "à" before a name.
    pub(crate) fn append(self, text: &mut String, value: Value) {
        let is_named = matches!(value, Value::Spot(spot) if self.place(spot).is_some());
        let before =
            text.strip_suffix("en ").filter(|before| before.is_empty() || before.ends_with([' ', '\'']));
        if let Some(before) = before.filter(|_| is_named && self.language == Language::French) {
            *text = format!("{before}à ");
        }
        *text += &value.describe(self);
    }

    /// The language spoken.
    pub fn language(self) -> Language {
        self.language
    }
}

impl From<Language> for Voice<'_> {
    fn from(language: Language) -> Self {
        Self { language, names: None }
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

impl JsonSchema for Term {
    fn schema_name() -> Cow<'static, str> {
        "Term".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        str::json_schema(generator)
    }
}

/// Makes a [`Term`] from its id, its English name and its French name; or from an id alone, which is never translated.
#[macro_export]
macro_rules! term {
    ($id:expr) => {
        $crate::Term::__new(&[$id, $id, $id])
    };
    ($id:literal, $english:literal, $french:literal) => {
        $crate::Term::__new(&[$id, $english, $french])
    };
}
