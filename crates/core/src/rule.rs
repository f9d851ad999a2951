//! Rules, and the catalogue that declares each one once.

use alloc::borrow::Cow;
use alloc::string::String;
use core::cmp::Ordering;
use core::fmt;
use core::hash::{Hash, Hasher};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Serialize, Serializer};

use crate::{Language, Message, Refusal};

crate::vocabulary! {
    /// Where a rule comes from.
    pub enum Basis {
        /// The source says it.
        Stated = "stated", "stated", "énoncée";
        /// The source's examples only make sense if it is so.
        Inferred = "inferred", "inferred", "déduite";
        /// The source is silent, and this is our default.
        House = "house", "house rule", "règle maison";
        /// The settings in force take it from the book that they name. No catalogue gives this.
        Book = "book", "from your book", "tirée de votre livre";
    }
}

#[doc(hidden)]
pub struct Entry {
    pub ruleset: &'static str,
    pub id: &'static str,
    pub basis: Basis,
    pub label: [&'static str; 2],
    pub text: [&'static str; 2],
}

/// A rule of one ruleset, declared in its [`catalogue!`](crate::catalogue). It serialises as its id.
#[derive(Clone, Copy)]
pub struct Rule(&'static Entry);

impl Rule {
    #[doc(hidden)]
    pub const fn __new(entry: &'static Entry) -> Self {
        Self(entry)
    }

    /// The name of its ruleset.
    pub const fn ruleset(self) -> &'static str {
        self.0.ruleset
    }

    /// Whether it is one of these `ids`, as a user typed them.
    #[inline]
    pub fn is_among(self, ids: &[alloc::string::String]) -> bool {
        ids.iter().any(|id| crate::same_name(id, self.id()))
    }

    /// Its id within that ruleset, such as `melee.flank`.
    pub const fn id(self) -> &'static str {
        self.0.id
    }

    /// Where it comes from.
    #[inline]
    pub const fn basis(self) -> Basis {
        self.0.basis
    }

    /// A few words, to put beside a modifier.
    pub fn label(self, language: Language) -> &'static str {
        language.pick(self.0.label[0], self.0.label[1])
    }

    /// The rule in full, with the figures of the default settings.
    pub fn text(self, language: Language) -> String {
        self.text_with(language, |_| None)
    }

    /// The rule in full, with each `figure` that is in force, given its path in the settings.
    pub fn text_with(self, language: Language, figure: impl Fn(&str) -> Option<String>) -> String {
        let (mut text, mut rest) = (String::new(), language.pick(self.0.text[0], self.0.text[1]));
        while let Some((before, after)) = rest.split_once('{')
            && let Some((quoted, after)) = after.split_once('}')
            && let Some((path, usual)) = quoted.split_once('=')
        {
            text += before;
            text += figure(path).as_deref().unwrap_or(usual);
            rest = after;
        }
        text + rest
    }

    /// The paths of the settings that its text quotes.
    pub fn quotes(self) -> impl Iterator<Item = &'static str> {
        self.0.text[0].split('{').skip(1).filter_map(|rest| Some(rest.split_once('=')?.0))
    }

    /// Refuses something under this rule.
    #[inline]
    pub fn refuses(self, reason: Message) -> Refusal {
        Refusal::new(self, reason)
    }

    /// Refuses under this rule unless `holds`.
    #[inline]
    pub fn requires(self, holds: bool, otherwise: impl FnOnce() -> Message) -> Result<(), Refusal> {
        if holds { Ok(()) } else { Err(self.refuses(otherwise())) }
    }

    pub(crate) fn address(self) -> usize {
        core::ptr::from_ref(self.0).addr()
    }

    fn key(self) -> (&'static str, &'static str) {
        (self.0.id, self.0.ruleset)
    }
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Rule {}

impl Ord for Rule {
    fn cmp(&self, other: &Self) -> Ordering {
        self.key().cmp(&other.key())
    }
}

impl PartialOrd for Rule {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Rule {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl Serialize for Rule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl JsonSchema for Rule {
    fn schema_name() -> Cow<'static, str> {
        "Rule".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "description": "The id of a rule in its ruleset's catalogue.", "type": "string" })
    }
}

/// Declares a chapter of rules: a [`Rule`] constant for each, and a constant that lists them.
///
/// A text quotes a setting as `{table.rally_on=4}`: its path, and what it is by default.
///
/// ```
/// mitraille_core::catalogue! {
///     DUELS of "duel";
///
///     FIRST_BLOOD = "duel.first-blood", House,
///         "first blood": "The first wound ends the duel.",
///         "premier sang": "La première blessure met fin au duel.";
/// }
/// assert_eq!(DUELS, [FIRST_BLOOD]);
/// ```
#[macro_export]
macro_rules! catalogue {
    (
        $visibility:vis $chapter:ident of $ruleset:expr;
        $($name:ident = $id:literal, $basis:ident,
            $english_label:literal: $english:literal, $french_label:literal: $french:literal;)+
    ) => {
        $(
            #[doc = concat!("`", $id, "` (", stringify!($basis), "). ", $english)]
            pub const $name: $crate::Rule = $crate::Rule::__new(&$crate::__private::Entry {
                ruleset: $ruleset,
                id: $id,
                basis: $crate::Basis::$basis,
                label: [$english_label, $french_label],
                text: [$english, $french],
            });
        )+

        /// The rules of this chapter, in order.
        $visibility const $chapter: &[$crate::Rule] = &[$($name),+];
    };
}
