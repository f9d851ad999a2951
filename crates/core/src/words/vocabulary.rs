use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use schemars::{Schema, json_schema};
use serde::de::{self, Deserializer, Visitor};

use super::{Language, Term};

/// An enum whose variants are words of the game. Declared with [`vocabulary!`](crate::vocabulary).
pub trait Vocabulary: Copy + Eq + 'static {
    /// Every word, in the order declared.
    const ALL: &'static [Self];
    /// Their ids, in the same order.
    const IDS: &'static [&'static str];

    /// Its id and names.
    fn term(self) -> Term;

    /// Its place in [`ALL`](Self::ALL).
    fn index(self) -> usize;

    /// The word that has this `term`, if it is one of these.
    fn from_term(term: Term) -> Option<Self> {
        Self::ALL.iter().copied().find(|word| word.term() == term)
    }

    /// Finds a word by its id, however it was typed: see [`same_name`].
    fn parse(typed: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|word| same_name(typed, word.term().id()))
    }
}

/// The vocabulary with no words, for a game that has no use for one.
impl Vocabulary for () {
    const ALL: &'static [Self] = &[];
    const IDS: &'static [&'static str] = &[];

    fn term(self) -> Term {
        crate::term!("none", "none", "aucun")
    }

    fn index(self) -> usize {
        0
    }
}

/// Whether a name as typed means `id`: case is ignored, and a space or `_` stands for `-`.
pub fn same_name(typed: &str, id: &str) -> bool {
    let plain = |byte: u8| if matches!(byte, b' ' | b'_') { b'-' } else { byte.to_ascii_lowercase() };
    typed.trim().bytes().map(plain).eq(id.bytes().map(plain))
}

/// The same, where either may also be the plural of the other.
pub fn same_word(typed: &str, id: &str) -> bool {
    same_name(typed, id) || is_plural_of(typed.trim(), id) || is_plural_of(id, typed.trim())
}

fn is_plural_of(plural: &str, singular: &str) -> bool {
    const ENDINGS: [(&str, &str); 6] =
        [("s", ""), ("x", ""), ("es", ""), ("ies", "y"), ("men", "man"), ("ves", "f")];
    fn stem<'a>(word: &'a str, ending: &str) -> Option<&'a str> {
        let (stem, own) = word.split_at_checked(word.len().checked_sub(ending.len())?)?;
        (own.eq_ignore_ascii_case(ending) && stem.len() > 1).then_some(stem)
    }
    let mut stems = ENDINGS.into_iter().filter_map(|(many, one)| stem(plural, many).zip(stem(singular, one)));
    stems.any(|(one, other)| same_name(one, other))
}

#[doc(hidden)]
pub fn deserialize_word<'de, W: Vocabulary, D: Deserializer<'de>>(deserializer: D) -> Result<W, D::Error> {
    struct Word<W>(PhantomData<W>);

    impl<W: Vocabulary> Visitor<'_> for Word<W> {
        type Value = W;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            write!(f, "one of `{}`", W::IDS.join("`, `"))
        }

        fn visit_str<E: de::Error>(self, typed: &str) -> Result<W, E> {
            W::parse(typed).ok_or_else(|| E::unknown_variant(typed, W::IDS))
        }
    }

    deserializer.deserialize_str(Word(PhantomData))
}

#[doc(hidden)]
pub fn word_schema<W: Vocabulary>() -> Schema {
    terms_schema(&W::ALL.iter().map(|word| word.term()).collect::<Vec<_>>())
}

/// `names` lets a form show each word in the player's language. It is a definition, since strict validators
/// refuse any keyword of our own.
fn terms_schema(terms: &[Term]) -> Schema {
    let ids: Vec<_> = terms.iter().map(|term| term.id()).collect();
    let names = |language| terms.iter().map(|term| term.name(language)).collect::<Vec<_>>();
    let (english, french) = (names(Language::English), names(Language::French));
    let names = json_schema!({ "const": { "en": english, "fr": french } });
    json_schema!({ "type": "string", "enum": ids, "definitions": { "names": names } })
}

/// Declares an enum of game words, each with its id, English name and French name.
///
/// The enum is a [`Vocabulary`], serialises as the id, and [describes](crate::Describe) itself by its name.
#[macro_export]
macro_rules! vocabulary {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {
            $($(#[$word_attribute:meta])* $word:ident = $id:literal, $english:literal, $french:literal;)+
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        $visibility enum $name {
            $(#[doc = concat!("`", $id, "`: ", $english, ".")] $(#[$word_attribute])* $word,)+
        }

        impl $crate::Vocabulary for $name {
            const ALL: &'static [Self] = &[$(Self::$word),+];
            const IDS: &'static [&'static str] = &[$($id),+];

            fn term(self) -> $crate::Term {
                match self {
                    $(Self::$word => $crate::term!($id, $english, $french),)+
                }
            }

            #[inline]
            fn index(self) -> usize {
                self as usize
            }
        }

        const _: () = {
            use $crate::__private::{Cow, String, schemars, serde};

            impl $crate::Describe for $name {
                fn describe(&self, voice: $crate::Voice<'_>) -> String {
                    $crate::Vocabulary::term(*self).name(voice.language()).into()
                }
            }

            impl ::core::fmt::Display for $name {
                fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                    f.pad($crate::Vocabulary::term(*self).id())
                }
            }

            impl serde::Serialize for $name {
                fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                    serializer.serialize_str($crate::Vocabulary::term(*self).id())
                }
            }

            impl<'de> serde::Deserialize<'de> for $name {
                fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                    $crate::__private::deserialize_word(deserializer)
                }
            }

            impl schemars::JsonSchema for $name {
                fn schema_name() -> Cow<'static, str> {
                    stringify!($name).into()
                }

                fn schema_id() -> Cow<'static, str> {
                    concat!(module_path!(), "::", stringify!($name)).into()
                }

                fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
                    $crate::__private::word_schema::<Self>()
                }
            }
        };
    };
}
