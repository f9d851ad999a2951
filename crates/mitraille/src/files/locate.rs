//! Finding where a field stands in the text. Only errors need it, so it reads the text again.

use std::collections::HashMap;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use toml::de::{DeTable, DeValue};

use super::tree::Format;

/// For each field, the byte at which it stands, or failing that the nearest table that holds it.
pub(super) fn offsets(text: &str, format: Format, fields: &[&str]) -> Vec<usize> {
    let mut places: Places =
        fields.iter().flat_map(|field| with_parents(field)).map(|path| (path.into(), None)).collect();
    match format {
        Format::Toml => {
            if let Ok(root) = DeTable::parse(text) {
                walk_toml(&DeValue::Table(root.into_inner()), "", &mut places);
            }
        }
        Format::Json => {
            let walk = JsonWalk { text, path: String::new(), places: &mut places };
            // The text has been parsed once already; what cannot be placed stays at the top.
            let _ = walk.deserialize(&mut serde_json::Deserializer::from_str(text));
        }
    }
    let place = |field: &&str| with_parents(field).find_map(|path| *places.get(path)?).unwrap_or(0);
    fields.iter().map(place).collect()
}

/// The paths that are looked for, and where each was found.
type Places = HashMap<String, Option<usize>>;

/// `a.b[2]`, then `a.b`, then `a`.
fn with_parents(field: &str) -> impl Iterator<Item = &str> {
    std::iter::once(field).chain(field.rmatch_indices(['.', '[']).map(|(end, _)| &field[..end]))
}

pub(super) fn join(table: &str, key: &str) -> String {
    if table.is_empty() || key.is_empty() { format!("{table}{key}") } else { format!("{table}.{key}") }
}

fn walk_toml(value: &DeValue<'_>, path: &str, places: &mut Places) {
    let mut visit = |path: String, start: usize, value: &DeValue<'_>| {
        if let Some(place) = places.get_mut(&path) {
            *place = Some(start);
            walk_toml(value, &path, places);
        }
    };
    match value {
        DeValue::Table(table) => {
            table
                .iter()
                .for_each(|(key, value)| visit(join(path, key.get_ref()), key.span().start, value.get_ref()));
        }
        DeValue::Array(items) => {
            items
                .iter()
                .enumerate()
                .for_each(|(i, item)| visit(format!("{path}[{i}]"), item.span().start, item.get_ref()));
        }
        _ => {}
    }
}

struct JsonWalk<'a> {
    text: &'a str,
    path: String,
    places: &'a mut Places,
}

impl JsonWalk<'_> {
    /// Notes where `raw`, a slice of the text, stands, and looks inside it.
    fn visit(&mut self, path: String, raw: &serde_json::value::RawValue) {
        if let Some(place) = self.places.get_mut(&path) {
            *place = raw.get().as_ptr().addr().checked_sub(self.text.as_ptr().addr());
            let _ = JsonWalk { text: self.text, path, places: self.places }.deserialize(raw);
        }
    }
}

impl<'de> DeserializeSeed<'de> for JsonWalk<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for JsonWalk<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list or a table")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<(), A::Error> {
        for index in 0.. {
            let Some(raw) = items.next_element()? else { break };
            self.visit(format!("{}[{index}]", self.path), raw);
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut entries: A) -> Result<(), A::Error> {
        while let Some((key, raw)) = entries.next_entry::<String, _>()? {
            self.visit(join(&self.path, &key), raw);
        }
        Ok(())
    }
}
