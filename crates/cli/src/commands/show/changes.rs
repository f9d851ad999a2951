//! What settings change, against those that are built in.

use std::collections::{BTreeMap, BTreeSet};

use mitraille::{AnyRuleset, Document, InputError, Language};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::keys::{inline, join};
use crate::output;

#[derive(Serialize)]
pub(super) struct Changes {
    /// The books that they are credited to.
    sources: BTreeSet<String>,
    /// Each key that differs, by its path.
    changes: BTreeMap<String, Change>,
    modifiers: Vec<Value>,
    troops: BTreeMap<String, Value>,
    /// The kinds that are new.
    ground: BTreeMap<String, Value>,
}

#[derive(Serialize)]
struct Change {
    value: Value,
    default: Value,
}

impl Changes {
    pub(super) fn under(
        ruleset: &AnyRuleset,
        file: Option<&Document>,
        settings: Option<&Document>,
    ) -> Result<Self, InputError> {
        let usual: Value = ruleset.settings(None, None)?.to().unwrap_or_default();
        let mut own: Value = ruleset.settings(file, settings)?.to().unwrap_or_default();
        let mut changes = Self {
            sources: take::<BTreeMap<String, String>>(&mut own, "credits").into_values().collect(),
            changes: BTreeMap::new(),
            modifiers: take(&mut own, "modifiers"),
            troops: take(&mut own, "troops"),
            ground: BTreeMap::new(),
        };
        changes.compare("", &own, &usual);
        Ok(changes)
    }

    fn compare(&mut self, path: &str, value: &Value, default: &Value) {
        match (value, default) {
            (Value::Object(table), Value::Object(usual)) => {
                for (key, value) in table {
                    match usual.get(key) {
                        None if path == "ground" => drop(self.ground.insert(key.clone(), value.clone())),
                        default => self.compare(&join(path, key), value, default.unwrap_or(&Value::Null)),
                    }
                }
            }
            _ if value == default => {}
            _ => drop(
                self.changes.insert(path.into(), Change { value: value.clone(), default: default.clone() }),
            ),
        }
    }

    /// Empty if nothing changes.
    pub(super) fn text(&self, language: Language) -> String {
        let changes = self.changes.iter().map(|(path, Change { value, default })| {
            let before = match default {
                Value::Null | Value::Array(_) | Value::Object(_) => String::new(),
                figure => format!("  ({} {figure})", language.pick("in place of", "au lieu de")),
            };
            [path.clone(), inline(value) + &before]
        });
        let named = |table: &BTreeMap<String, Value>| {
            output::columns(table.iter().map(|(name, row)| [name.clone(), inline(row)]))
        };
        let parts = [
            (
                language.pick("Source:", "Source :"),
                output::columns(self.sources.iter().map(|title| [title.clone()])),
            ),
            (language.pick("Settings changed:", "Réglages changés :"), output::columns(changes)),
            (
                language.pick("Modifiers:", "Modificateurs :"),
                output::columns(self.modifiers.iter().map(|it| modifier(it, language))),
            ),
            (language.pick("Troop types:", "Types de troupe :"), named(&self.troops)),
            (language.pick("Kinds of ground:", "Types de terrain :"), named(&self.ground)),
        ];
        let parts = parts.into_iter().filter(|(_, rows)| !rows.is_empty());
        output::paragraphs(parts.map(|(heading, rows)| format!("{heading}\n{rows}")))
    }
}

/// Takes `key` out of the `settings`, if it holds a `T`: a ruleset may have a table of its own by that name.
fn take<T: DeserializeOwned + Default>(settings: &mut Value, key: &str) -> T {
    let taken = settings.get(key).and_then(|part| T::deserialize(part).ok());
    if let (Some(_), Some(table)) = (&taken, settings.as_object_mut()) {
        table.remove(key);
    }
    taken.unwrap_or_default()
}

fn modifier(modifier: &Value, language: Language) -> [String; 4] {
    let word = |key: &str| modifier[key].as_str().unwrap_or_default();
    let when = match modifier.get("when") {
        Some(when) => format!("{} {}", language.pick("when", "si"), inline(when)),
        None => language.pick("always", "toujours").into(),
    };
    let (procedure, who, quantity) = (word("procedure"), word("who"), word("quantity"));
    let value = modifier["value"].as_i64().unwrap_or_default();
    [word("label").into(), format!("{value:+}"), format!("{procedure}, {who}, {quantity}"), when]
}
