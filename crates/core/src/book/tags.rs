use alloc::borrow::Cow;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::bounds::list_of_at_most;
use crate::same_word;

/// Words of the user's own, which a modifier can test. It serialises as a list, and cloning it allocates nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tags(Option<Arc<Vec<String>>>);

impl Tags {
    /// The most that a file may list.
    const MOST: usize = 100;

    /// Each one, in alphabetical order.
    pub fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(|tags| tags.iter()).map(String::as_str)
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Whether `tag` is one of them, however it was typed.
    pub fn has(&self, tag: &str) -> bool {
        self.iter().any(|own| same_word(tag, own))
    }

    /// These, and the `others`.
    #[must_use]
    #[inline]
    pub fn and(&self, others: &Self) -> Self {
        if others.is_empty() || self == others {
            self.clone()
        } else {
            self.iter().chain(others.iter()).collect()
        }
    }
}

impl<T: Into<String>> FromIterator<T> for Tags {
    fn from_iter<I: IntoIterator<Item = T>>(tags: I) -> Self {
        let mut tags = Vec::from_iter(tags.into_iter().map(T::into));
        tags.sort();
        tags.dedup();
        Self((!tags.is_empty()).then(|| tags.into()))
    }
}

impl<const N: usize> From<[&str; N]> for Tags {
    fn from(tags: [&str; N]) -> Self {
        Self::from_iter(tags)
    }
}

impl Serialize for Tags {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

impl<'de> Deserialize<'de> for Tags {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        list_of_at_most::<String, D>(Self::MOST, "100 words at most\nfr: 100 mots au plus", deserializer)
            .map(Self::from_iter)
    }
}

impl JsonSchema for Tags {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Tags".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "array", "items": { "type": "string" }, "maxItems": Self::MOST })
    }
}
