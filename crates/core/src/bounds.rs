//! The range that a field is held to, for its schema and for its reader.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use schemars::{Schema, json_schema};
use serde::{Deserialize, Deserializer, Serialize};

/// Bounds the schema of a number or a [`Distance`](crate::Distance), or of each one in a list.
///
/// Give it the constant that the check uses, so that the two cannot disagree:
///
/// ```
/// use core::ops::RangeInclusive;
/// use mitraille_core::{Fault, within};
///
/// const RANKS: RangeInclusive<u8> = 1..=3;
///
/// #[derive(schemars::JsonSchema)]
/// struct Line {
///     #[schemars(transform = within(RANKS))]
///     ranks: u8,
/// }
///
/// assert!(Fault::unless_within("ranks", Line { ranks: 4 }.ranks, RANKS).is_err());
/// assert_eq!(schemars::schema_for!(Line).as_value()["properties"]["ranks"]["maximum"], 3);
/// ```
pub fn within<T: Serialize>(range: RangeInclusive<T>) -> impl FnMut(&mut Schema) {
    move |schema| bound(schema, &json_schema!({ "minimum": range.start(), "maximum": range.end() }))
}

pub(crate) fn bound(schema: &mut Schema, bounds: &Schema) {
    // What may be left out is written as a choice between itself and null.
    for part in ["/items", "/anyOf/0"] {
        if let Some(inner) = schema.pointer_mut(part).and_then(|inner| inner.try_into().ok()) {
            return bound(inner, bounds);
        }
    }
    // A distance only refers to its definition, and strict validators want a type beside a bound.
    schema.ensure_object().entry("type").or_insert_with(|| ["number", "string"].into());
    schema.ensure_object().extend(bounds.as_object().cloned().unwrap_or_default());
}

/// Reads a list, and refuses one with more than the `most` items, as not what was `expected`.
pub(crate) fn list_of_at_most<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    most: usize,
    expected: &str,
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    let list = Vec::deserialize(deserializer)?;
    if list.len() > most { Err(serde::de::Error::invalid_length(list.len(), &expected)) } else { Ok(list) }
}
