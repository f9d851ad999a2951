use alloc::borrow::Cow;
use alloc::format;
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Vocabulary;

/// A set of words from one [`Vocabulary`] of up to 32. It serialises as a list.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Set<W>(u32, PhantomData<W>);

impl<W: Vocabulary> Set<W> {
    /// The set with no word in it, for constants.
    pub const EMPTY: Self = Self(0, PhantomData);

    #[inline]
    fn bit(word: W) -> u32 {
        const { assert!(W::ALL.len() <= 32, "a set holds 32 words at most") };
        1 << word.index()
    }

    /// This set, and `word`.
    #[must_use]
    pub fn with(self, word: W) -> Self {
        Self(self.0 | Self::bit(word), PhantomData)
    }

    /// This set, less `word`.
    #[must_use]
    pub fn without(self, word: W) -> Self {
        Self(self.0 & !Self::bit(word), PhantomData)
    }

    /// Puts `word` in, or takes it out.
    #[inline]
    pub fn set(&mut self, word: W, is_in: bool) {
        *self = if is_in { self.with(word) } else { self.without(word) };
    }

    /// Those of its words that are also in `wanted`.
    #[must_use]
    pub fn only(self, wanted: Self) -> Self {
        Self(self.0 & wanted.0, PhantomData)
    }

    /// Whether `word` is in the set.
    #[inline]
    pub fn has(self, word: W) -> bool {
        self.0 & Self::bit(word) != 0
    }

    /// Whether it holds no word.
    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    /// Its words, in the order that the vocabulary declares them.
    pub fn iter(self) -> impl Iterator<Item = W> {
        W::ALL.iter().copied().filter(move |&word| self.has(word))
    }
}

impl<W> Default for Set<W> {
    fn default() -> Self {
        Self(0, PhantomData)
    }
}

impl<W: Vocabulary> FromIterator<W> for Set<W> {
    fn from_iter<I: IntoIterator<Item = W>>(words: I) -> Self {
        words.into_iter().fold(Self::default(), Self::with)
    }
}

impl<W: Vocabulary + fmt::Debug> fmt::Debug for Set<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl<W: Vocabulary + Serialize> Serialize for Set<W> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de, W: Vocabulary + Deserialize<'de>> Deserialize<'de> for Set<W> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Vec::deserialize(deserializer).map(Self::from_iter)
    }
}

impl<W: JsonSchema> JsonSchema for Set<W> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("SetOf{}", W::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        <Vec<W>>::json_schema(generator)
    }
}
