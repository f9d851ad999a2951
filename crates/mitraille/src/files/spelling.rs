//! Names and coordinates as people type them, in the places where a type cannot take them so by itself.
//!
//! Serde matches the tag of an action, and the names inside it, to the letter. A point does not know its unit.
//! When one of those is rejected, a copy of the value is respelt, and read again.

use mitraille_core::{Term, same_name};
use serde_json::Value;

/// Text that a type did not understand.
#[derive(Debug)]
pub(super) struct Rejected {
    pub(super) typed: String,
    /// The names that it would have taken; none if it wanted no name.
    pub(super) names: &'static [&'static str],
}

/// The other one of `names` that `typed` stands for, if it is not itself among them.
pub(super) fn spelt<'a>(typed: &str, names: &[&'a str]) -> Option<&'a str> {
    names.iter().copied().find(|name| same_name(typed, name)).filter(|_| !names.contains(&typed))
}

/// How one field is to be written.
#[derive(Clone, Copy)]
pub(super) struct Spelling {
    names: &'static [&'static str],
    unit: Option<Term>,
}

impl Spelling {
    /// The one that mends what was `rejected`, if any does. Points are in `unit`.
    pub(super) fn mending(rejected: &Rejected, unit: Option<Term>) -> Option<Self> {
        let spelling = Self { names: rejected.names, unit: unit.filter(|_| rejected.names.is_empty()) };
        spelling.of(&rejected.typed).map(|_| spelling)
    }

    fn of(self, typed: &str) -> Option<String> {
        let Some(unit) = self.unit else { return spelt(typed, self.names).map(String::from) };
        let typed = typed.trim().to_ascii_lowercase();
        let number = typed.strip_suffix(unit.id())?.trim_end();
        number.ends_with(|last: char| last.is_ascii_digit()).then(|| number.into())
    }

    /// Respells all that is under `field`, in every item of each list on the way, so that few readings are needed.
    pub(super) fn apply(self, value: &mut Value, field: &str) {
        match value {
            Value::Array(items) => items.iter_mut().for_each(|item| self.apply(item, field)),
            Value::Object(table) if !field.is_empty() => {
                let (step, rest) = field.split_once('.').unwrap_or((field, ""));
                let key = step.split_once('[').map_or(step, |(key, _)| key);
                let entries = table.iter_mut().filter(|(own, _)| same_name(own, key));
                entries.for_each(|(_, inner)| self.apply(inner, rest));
            }
            Value::Object(table) => {
                // A table of one key may be `{ name = content }`.
                let only = table.keys().next().filter(|_| table.len() == 1);
                if let Some(name) = only.and_then(|key| spelt(key, self.names)) {
                    let content = table.values_mut().next().map(Value::take).unwrap_or_default();
                    table.clear();
                    table.insert(name.into(), content);
                }
                table.values_mut().for_each(|inner| self.apply(inner, ""));
            }
            Value::String(text) if field.is_empty() => {
                if let Some(respelt) = self.of(text) {
                    *text = respelt;
                }
            }
            _ => {}
        }
    }
}
