//! Settings from files, of which each may replace any part, and settings as a file to edit.

use std::fmt::Write;

use mitraille_battle::Ruleset;
use mitraille_core::RulesetSettings;
use schemars::generate::SchemaSettings;
use serde::Serialize;
use serde_json::{Map, Value};

use super::locate::join;
use super::tree::{Table, Tree};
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
        changes: Option<&Tree>,
        table: &str,
    ) -> Result<S, InputError> {
        let Some(changes) = changes else { return Ok(settings) };
        if changes.as_table().is_none() {
            return Err(self.error([Problem::new(table, "expected a table")]));
        }
        check_copied(changes).map_err(|message| self.error([Problem::new(table, message)]))?;
        let mut tree = Tree::of(&settings).unwrap_or_default();
        merge(&mut tree, changes);
        let settings: S = self.read_from(&tree, table)?;
        settings.validate().map_err(|faults| self.place_under(table, &faults))?;
        Ok(settings)
    }
}

/// Tables merge key by key. Anything else, a list included, is replaced whole.
fn merge(tree: &mut Tree, changes: &Tree) {
    match (tree, changes) {
        (Tree::Table(tree), Tree::Table(changes)) => {
            changes.iter().for_each(|(key, change)| merge(tree.entry(key.clone()).or_default(), change));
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
    schema.remove("required");
    let properties = schema.get_mut("properties").and_then(Value::as_object_mut);
    properties.into_iter().flat_map(Map::values_mut).for_each(require_nothing);
}

/// `R`'s default settings as TOML, each under the comment that documents it.
pub(crate) fn commented_toml<R: Ruleset>() -> String {
    let schema = settings_schema::<R>();
    let mut toml =
        comment(&schema) + "# Keep only the keys that you change: the others stay as they are here.\n";
    let _ = writeln!(toml, "ruleset = \"{}\"", R::NAME.id());
    if let Ok(Tree::Table(defaults)) = Tree::of(&R::Settings::default()) {
        write_table(&mut toml, "", &defaults, &schema);
    }
    toml
}

fn write_table(toml: &mut String, path: &str, table: &Table, schema: &Value) {
    for (key, value) in table.iter().filter(|(_, value)| !matches!(value, Tree::Table(_) | Tree::Null)) {
        let gap = if path.is_empty() { "\n" } else { "" };
        let _ = writeln!(toml, "{gap}{}{key} = {}", comment(&schema["properties"][key]), inline(value));
    }
    for (key, inner) in table.iter().filter_map(|(key, value)| Some((key, value.as_table()?))) {
        let (path, schema) = (join(path, key), &schema["properties"][key]);
        let _ = writeln!(toml, "\n{}[{path}]", comment(schema));
        match schema.get("additionalProperties").filter(|row| row.is_object()) {
            Some(row) => write_rows(toml, inner, row),
            None => write_table(toml, &path, inner, schema),
        }
    }
}

/// A table that a user may add to: what its columns mean, and then a line for each row.
fn write_rows(toml: &mut String, rows: &Table, schema: &Value) {
    for key in rows.values().take(1).filter_map(Tree::as_table).flat_map(Table::keys) {
        let column = &schema["properties"][key];
        let words = [column, &column["allOf"][0]].into_iter().find_map(|column| column["enum"].as_array());
        let words = words.map(|words| Vec::from_iter(words.iter().filter_map(Value::as_str)).join(", "));
        let meaning = column["description"].as_str().unwrap_or_default();
        let _ = writeln!(
            toml,
            "# {key}: {meaning}{}",
            words.map_or(String::new(), |words| format!(" One of {words}."))
        );
    }
    for (name, row) in rows {
        let _ = writeln!(toml, "{name} = {}", one_line(row));
    }
}

fn comment(schema: &Value) -> String {
    schema["description"].as_str().unwrap_or_default().lines().map(|line| format!("# {line}\n")).collect()
}

/// A value on one line, or a list of rows with a line for each.
fn inline(value: &Tree) -> String {
    match value {
        Tree::List(rows) if rows.iter().any(|row| matches!(row, Tree::List(_) | Tree::Table(_))) => {
            format!("[\n{}]", rows.iter().map(|row| format!("    {},\n", one_line(row))).collect::<String>())
        }
        _ => one_line(value),
    }
}

fn one_line(value: &Tree) -> String {
    let mut line = String::new();
    let is_written = value.serialize(toml::ser::ValueSerializer::new(&mut line)).is_ok();
    if is_written { line } else { String::new() }
}
