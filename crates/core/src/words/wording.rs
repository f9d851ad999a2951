use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use core::fmt;

use super::{Describe, Language, Message, Term, Voice};
use crate::Refusal;

/// What parts the English of a doc comment, or of a message for serde, from its French.
const FRENCH: &str = "\nfr: ";

/// A finished text in both languages, made by [`wording!`](crate::wording). Unlike a [`Message`], it may quote a file.
///
/// It displays as its English.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wording {
    english: Cow<'static, str>,
    french: Cow<'static, str>,
}

impl Wording {
    #[doc(hidden)]
    #[inline]
    pub fn __new(english: fmt::Arguments<'_>, french: fmt::Arguments<'_>) -> Self {
        let keep =
            |text: fmt::Arguments<'_>| text.as_str().map_or_else(|| format!("{text}").into(), Cow::from);
        Self { english: keep(english), french: keep(french) }
    }

    /// The text that `write` gives for each language.
    pub fn by(write: impl Fn(Language) -> String) -> Self {
        Self { english: write(Language::English).into(), french: write(Language::French).into() }
    }

    /// Reads a text that gives its French last, on a line that starts `fr: `; none if it has no French.
    pub fn parse(both: &str) -> Option<Self> {
        let (english, french) = both.split_once(FRENCH)?;
        Some(Self::by(|language| language.pick(english, french).into()))
    }

    /// As [`parse`](Self::parse) reads it: for serde, whose errors hold one text.
    pub fn both(&self) -> String {
        format!("{}{FRENCH}{}", self.english.replace('\n', " "), self.french)
    }

    /// What a reader of `language` is told.
    pub fn in_language(&self, language: Language) -> &str {
        language.pick(&self.english, &self.french)
    }
}

impl fmt::Display for Wording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.english)
    }
}

impl Describe for Wording {
    fn describe(&self, voice: Voice<'_>) -> String {
        self.in_language(voice.language()).into()
    }
}

impl From<Message> for Wording {
    fn from(message: Message) -> Self {
        Self::by(|language| message.text(language))
    }
}

impl From<Term> for Wording {
    fn from(term: Term) -> Self {
        Self { english: term.name(Language::English).into(), french: term.name(Language::French).into() }
    }
}

impl From<Refusal> for Wording {
    fn from(refusal: Refusal) -> Self {
        Self::by(|language| format!("{} ({})", refusal.text(language), refusal.rule))
    }
}

/// Makes a [`Wording`] from its English and its French, each written as for `format!`. With no values, it allocates nothing.
///
/// ```
/// use mitraille_core::{Describe, Language, wording};
///
/// let id = "3rd";
/// let problem = wording!("`{id}` is listed {} times", "`{id}` figure {} fois", 2);
/// assert_eq!(problem.text(Language::French), "`3rd` figure 2 fois");
/// ```
#[macro_export]
macro_rules! wording {
    ($english:literal, $french:literal $(, $($values:tt)*)?) => {
        $crate::Wording::__new(format_args!($english $(, $($values)*)?), format_args!($french $(, $($values)*)?))
    };
}
