//! Settings from files, of which each may replace any part, and settings as a file to edit.

use std::fmt::Write;

use mitraille_core::{Ruleset, RulesetSettings};
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value};

use super::locate::join;
use super::{Document, InputError, Problem, check_copied};

impl Document {
    /// `R`'s default settings, changed by this file's `[settings]` table and then by the file `overrides`.
    pub fn settings<R: Ruleset>(&self, overrides: Option<&Document>) -> Result<R::Settings, InputError> {
        let settings = self.overlay(R::Settings::default(), self.get("settings"), "settings")?;
        let Some(file) = overrides else { return Ok(settings) };
        if file.has("ruleset") {
            file.is_for(R::NAME)?;
        }
        if file.has("procedure") {
            return Err(file.error([Problem::new("procedure", "expected settings, found a situation")]));
        }
        // A settings file may hold its keys bare, or under `[settings]` as any other file does.
        file.overlay(file.overlay(settings, Some(&file.body), "")?, file.get("settings"), "settings")
    }

    fn overlay<S: RulesetSettings>(
        &self,
        settings: S,
        changes: Option<&Value>,
        table: &str,
    ) -> Result<S, InputError> {
        let Some(changes) = changes else { return Ok(settings) };
        if !changes.is_object() {
            return Err(self.error([Problem::new(table, "expected a table")]));
        }
        check_copied(changes).map_err(|message| self.error([Problem::new(table, message)]))?;
        let mut tree = serde_json::to_value(settings).unwrap_or_default();
        merge(&mut tree, changes);
        let settings: S = self.read_from(&tree, table)?;
        settings.validate().map_err(|faults| self.place_under(table, &faults))?;
        Ok(settings)
    }
}

/// Tables merge key by key. Anything else, a list included, is replaced whole.
fn merge(tree: &mut Value, changes: &Value) {
    match (tree, changes) {
        (Value::Object(tree), Value::Object(changes)) => {
            changes.iter().for_each(|(key, change)| merge(tree.entry(key).or_insert(Value::Null), change));
        }
        (tree, changes) => *tree = changes.clone(),
    }
}

/// The schema of changes to `R`'s settings, in one piece.
pub(crate) fn settings_schema<R: Ruleset>() -> Value {
    let inlined = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    let mut schema = inlined.into_generator().subschema_for::<R::Settings>().to_value();
    require_nothing(&mut schema);
    schema
}

/// What merges key by key may leave any key out.
fn require_nothing(schema: &mut Value) {
    let Some(schema) = schema.as_object_mut() else { return };
    schema.shift_remove("required");
    let properties = schema.get_mut("properties").and_then(Value::as_object_mut);
    properties.into_iter().flat_map(Map::values_mut).for_each(require_nothing);
}

/// `R`'s default settings as TOML, each under the comment that documents it.
pub(crate) fn commented_toml<R: Ruleset>() -> String {
    let schema = settings_schema::<R>();
    let mut toml =
        comment(&schema) + "# Keep only the keys that you change: the others stay as they are here.\n";
    let _ = writeln!(toml, "ruleset = \"{}\"", R::NAME.id());
    if let Ok(Value::Object(defaults)) = serde_json::to_value(R::Settings::default()) {
        write_table(&mut toml, "", &defaults, &schema);
    }
    toml
}

fn write_table(toml: &mut String, path: &str, table: &Map<String, Value>, schema: &Value) {
    for (key, value) in table.iter().filter(|(_, value)| !value.is_object() && !value.is_null()) {
        let gap = if path.is_empty() { "\n" } else { "" };
        let _ = writeln!(toml, "{gap}{}{key} = {}", comment(&schema["properties"][key]), inline(value));
    }
    for (key, inner) in table.iter().filter_map(|(key, value)| Some((key, value.as_object()?))) {
        let (path, schema) = (join(path, key), &schema["properties"][key]);
        let _ = writeln!(toml, "\n{}[{path}]", comment(schema));
        write_table(toml, &path, inner, schema);
    }
}

fn comment(schema: &Value) -> String {
    schema["description"].as_str().unwrap_or_default().lines().map(|line| format!("# {line}\n")).collect()
}

/// A value on one line, or a list of rows with a line for each.
fn inline(value: &Value) -> String {
    match value.as_array() {
        Some(rows) if rows.iter().any(|row| row.is_array() || row.is_object()) => {
            format!("[\n{}]", rows.iter().map(|row| format!("    {},\n", one_line(row))).collect::<String>())
        }
        _ => one_line(value),
    }
}

fn one_line(value: &Value) -> String {
    toml::Value::try_from(value).map(|value| value.to_string()).unwrap_or_default()
}
