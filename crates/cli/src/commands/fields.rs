//! `fields`: a schema, for a person to read.

use std::collections::VecDeque;

use mitraille::Language;
use serde_json::{Value, json};

use crate::context::Context;
use crate::failure::Failure;
use crate::output;

/// Every kind of file has them, and they have commands of their own.
const COMMON: [&str; 3] = ["$schema", "settings", "position"];

pub(super) fn fields(name: &str, context: &Context<'_>) -> Result<(), Failure> {
    let (registry, language) = (context.registry, context.language);
    // `scenario` stands for every ruleset's.
    let own = Vec::from_iter(
        registry.schemas().into_iter().filter(|it| it.split_once('.').is_some_and(|(_, kind)| kind == name)),
    );
    let names = if own.is_empty() { vec![name.into()] } else { own };
    let schemas =
        names.iter().map(|name| registry.schema_in(name, language, None).map(|schema| json!(schema)));
    let schemas = schemas.collect::<Result<Vec<_>, _>>()?;
    context.answer(&schemas, |schemas| {
        output::paragraphs(schemas.iter().map(|schema| Reader::read(schema, language)))
    })
}

struct Reader<'a> {
    root: &'a Value,
    language: Language,
    /// Each table that a field has been found to hold, by the path at which it was first met.
    met: Vec<(String, &'a Value)>,
    unread: VecDeque<(String, &'a Value)>,
}

impl<'a> Reader<'a> {
    fn read(root: &'a Value, language: Language) -> String {
        let mut reader = Self { root, language, met: Vec::new(), unread: VecDeque::new() };
        let summary = reader.values(root, "");
        let mut parts = vec![format!("{}\n", root["title"].as_str().unwrap_or(&summary))];
        while let Some((path, table)) = reader.unread.pop_front() {
            parts.push(reader.table(&path, table));
        }
        output::paragraphs(parts)
    }

    fn table(&mut self, path: &str, table: &'a Value) -> String {
        let required = items(&table["required"]);
        let fields = table["properties"].as_object().into_iter().flatten();
        let mut fields =
            Vec::from_iter(fields.filter(|(key, _)| !path.is_empty() || !COMMON.contains(&key.as_str())));
        fields.sort_by_key(|(key, field)| (field.get("const").is_none(), !required.contains(&json!(key))));
        let mut text = [path, &description(table)].join(" ").trim_start().to_owned() + "\n";
        for (key, field) in fields {
            let values = self.values(field, format!("{path}.{key}").trim_start_matches('.'));
            let need = match &field["default"] {
                _ if required.contains(&json!(key)) => self.language.pick(", required", ", requis").into(),
                Value::Null | Value::Object(_) | Value::Bool(false) => String::new(),
                Value::Array(items) if items.is_empty() => String::new(),
                usual => format!(", {} {usual}", self.language.pick("by default", "par défaut")),
            };
            text += &format!("  {key} = {}{need}\n", if values.is_empty() { "…" } else { &values });
            text.extend(description(field).lines().map(|line| format!("      {line}\n")));
        }
        text
    }

    /// What a field may hold. A table is named by its path, and read later.
    fn values(&mut self, field: &'a Value, path: &str) -> String {
        let language = self.language;
        let parts = ["allOf", "anyOf", "oneOf"].into_iter().flat_map(|key| items(&field[key]));
        let referred =
            field["$ref"].as_str().and_then(|place| self.root.pointer(place.trim_start_matches('#')));
        let mut choices = Vec::new();
        for part in referred.into_iter().chain(parts) {
            let choice = self.values(part, path);
            choices.extend((!choice.is_empty() && !choices.contains(&choice)).then_some(choice));
        }
        let kind = field["type"].as_str().or_else(|| items(&field["type"]).first()?.as_str());
        match kind {
            _ if field.get("const").is_some() => field["const"].to_string(),
            _ if field.get("enum").is_some() => {
                Vec::from_iter(items(&field["enum"]).iter().map(Value::to_string)).join(" | ")
            }
            _ if field.get("properties").is_some() => self.meet(field, path),
            _ if !choices.is_empty() => choices.join(" | "),
            Some("array") => format!(
                "[{}, …]",
                self.values(items(&field["items"]).first().unwrap_or(&field["items"]), path)
            ),
            Some("object") => format!("{{ … = {} }}", self.values(&field["additionalProperties"], path)),
            Some("boolean") => "true | false".into(),
            Some("integer" | "number") => match (&field["minimum"], &field["maximum"]) {
                (Value::Number(least), Value::Number(most)) => {
                    format!("{least} {} {most}", language.pick("to", "à"))
                }
                _ => language.pick("a number", "un nombre").into(),
            },
            // With a pattern, it is only a number in quotes.
            Some("string") if field.get("pattern").is_none() => language.pick("text", "texte").into(),
            _ => String::new(),
        }
    }

    fn meet(&mut self, table: &'a Value, path: &str) -> String {
        let first =
            self.met.iter().find(|(_, met)| std::ptr::eq(*met, table)).map(|(first, _)| first.clone());
        let path = first.unwrap_or_else(|| {
            self.met.push((path.into(), table));
            self.unread.push_back((path.into(), table));
            path.into()
        });
        format!("{{ {} {path} }}", self.language.pick("see", "voir"))
    }
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Its doc comment, in which a link such as ``[`Settings`](crate::Settings)`` is left as a name.
fn description(schema: &Value) -> String {
    let mut parts = schema["description"].as_str().unwrap_or_default().split("[`");
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| {
        let (name, rest) = part.split_once("`]").unwrap_or((part, ""));
        let rest = rest.strip_prefix('(').and_then(|path| path.split_once(')')).map_or(rest, |it| it.1);
        format!("{text}`{name}`{rest}")
    })
}
