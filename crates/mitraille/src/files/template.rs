//! A ruleset's settings, as a file to edit.

use std::fmt::Write;

use mitraille_battle::{Amendable, Ruleset};
use mitraille_core::Language;
use serde::Serialize;
use serde_json::Value;

use super::locate::join;
use super::settings::{describe_in, settings_schema};
use super::tree::{Table, Tree};

/// `R`'s default settings as TOML, each under the comment that documents it.
pub(crate) fn commented_toml<R: Ruleset>(language: Language) -> String {
    let mut schema = settings_schema::<R>();
    describe_in(&mut schema, language);
    let switches = Vec::from_iter(R::SWITCHES.iter().map(|rule| rule.id()));
    let defaults = Tree::of(&R::Settings::default()).unwrap_or_default().into_table();
    let mut toml = comment(&schema);
    toml += language.pick(
        "# Keep only the keys that you change: the others stay as they are here.\n",
        "# Ne gardez que les clés que vous changez : les autres restent comme ici.\n",
    );
    let _ = writeln!(toml, "ruleset = \"{}\"", R::NAME.id());
    let (keys, has_book) = (&schema["properties"], schema["properties"].get("source").is_some());
    if has_book {
        let _ = writeln!(toml, "\n{}# source = \"…\"", comment(&keys["source"]));
        let _ = writeln!(toml, "\n{}#   {}\n# off = []", comment(&keys["off"]), switches.join(", "));
    }
    write_table(&mut toml, "", &defaults, &schema, language);
    if has_book {
        write_modifiers(&mut toml, &keys["modifiers"], &Amendable::all::<R>(), language);
        let _ = writeln!(
            toml,
            "\n{}# [troops.{}]",
            comment(&keys["troops"]),
            language.pick("its-name", "son-nom")
        );
        let troop = &keys["troops"]["additionalProperties"];
        let mut own =
            Vec::from_iter(troop["properties"].as_object().into_iter().flatten().map(|(key, _)| key));
        own.sort_by_key(|&key| (key != "like", key));
        write_meanings(&mut toml, own, troop, language);
    }
    toml
}

fn write_modifiers(toml: &mut String, schema: &Value, all: &[Amendable], language: Language) {
    let _ = writeln!(toml, "\n{}# [[modifiers]]", comment(schema));
    let keys = ["label", "procedure", "who", "quantity", "value", "when"].map(String::from);
    write_meanings(toml, &keys, &schema["items"], language);
    *toml += language.pick("# They go together as follows:\n", "# Ils se combinent ainsi :\n");
    for Amendable { procedure, tallies, .. } in all {
        for (who, quantity) in *tallies {
            let _ = writeln!(
                toml,
                "#   procedure = \"{procedure}\", who = \"{}\", quantity = \"{}\"",
                who.id(),
                quantity.id()
            );
        }
    }
}

fn write_table(toml: &mut String, path: &str, table: &Table, schema: &Value, language: Language) {
    for (key, value) in table.iter().filter(|(_, value)| !matches!(value, Tree::Table(_) | Tree::Null)) {
        let gap = if path.is_empty() { "\n" } else { "" };
        let _ = writeln!(toml, "{gap}{}{key} = {}", comment(&schema["properties"][key]), inline(value));
    }
    for (key, inner) in table.iter().filter_map(|(key, value)| Some((key, value.as_table()?))) {
        let (path, schema) = (join(path, key), &schema["properties"][key]);
        let _ = writeln!(toml, "\n{}[{path}]", comment(schema));
        match schema.get("additionalProperties").filter(|row| row.is_object()) {
            Some(row) => write_rows(toml, inner, row, language),
            None => write_table(toml, &path, inner, schema, language),
        }
    }
}

/// A table that a user may add to: what its columns mean, and then a line for each row.
fn write_rows(toml: &mut String, rows: &Table, schema: &Value, language: Language) {
    write_meanings(
        toml,
        rows.values().take(1).filter_map(Tree::as_table).flat_map(Table::keys),
        schema,
        language,
    );
    for (name, row) in rows {
        let _ = writeln!(toml, "{name} = {}", one_line(row));
    }
}

/// What each of the `keys` of a table means.
fn write_meanings<'a>(
    toml: &mut String,
    keys: impl IntoIterator<Item = &'a String>,
    schema: &Value,
    language: Language,
) {
    let (colon, one_of) = language.pick((":", "One of"), (" :", "Au choix :"));
    for key in keys {
        let column = &schema["properties"][key];
        let words = [column, &column["allOf"][0], &column["anyOf"][0]]
            .into_iter()
            .find_map(|column| column["enum"].as_array());
        let words = words.map(|words| Vec::from_iter(words.iter().filter_map(Value::as_str)).join(", "));
        let meaning = column["description"].as_str().unwrap_or_default().replace('\n', " ");
        let _ = writeln!(
            toml,
            "# {key}{colon} {meaning}{}",
            words.map_or(String::new(), |words| format!(" {one_of} {words}."))
        );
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
