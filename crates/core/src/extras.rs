//! Modifiers that come from the user and not from a rule.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::sync::Arc;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::bounds::list_of_at_most;

/// A modifier of the scenario's or the club's own.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Extra {
    /// What to call it in explanations.
    /// fr: Son nom dans les explications.
    label: String,
    /// What it adds.
    /// fr: Ce qu'il ajoute.
    value: i8,
}

/// Labelled modifiers of a scenario's or a club's own. Cloning them allocates nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Extras(Option<Arc<[Extra]>>);

impl Extras {
    /// The most that a file may list.
    const MOST: usize = 100;

    /// These modifiers, and one more.
    #[must_use]
    pub fn with(self, label: impl Into<String>, value: i8) -> Self {
        Self(Some(self.list().iter().cloned().chain([Extra { label: label.into(), value }]).collect()))
    }

    /// Each label, with its value.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (&str, i8)> {
        self.list().iter().map(|extra| (extra.label.as_str(), extra.value))
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    #[inline]
    fn list(&self) -> &[Extra] {
        self.0.as_deref().unwrap_or_default()
    }
}

impl Serialize for Extras {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.list().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Extras {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let expected = "100 extra modifiers at most\nfr: 100 modificateurs au plus";
        let list = list_of_at_most::<Extra, D>(Self::MOST, expected, deserializer)?;
        Ok(Self((!list.is_empty()).then(|| list.into())))
    }
}

impl JsonSchema for Extras {
    fn schema_name() -> Cow<'static, str> {
        "Extras".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "array", "items": generator.subschema_for::<Extra>(), "maxItems": Self::MOST })
    }
}
