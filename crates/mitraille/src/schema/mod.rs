//! JSON Schema for each kind of file and message, in draft 7, which most editors read.

mod part;
mod portable;

use mitraille_core::{Language, same_name, wording};
use schemars::generate::SchemaSettings;
use schemars::transform::RecursiveTransform;
use schemars::{Schema, SchemaGenerator};
use serde_json::{Map, Value, json};

pub(crate) use part::Part;

use crate::files::{Table, describe_in, is_an_id};
use crate::protocol::{request_schema, response_schema, results_schema};
use crate::{AnyRuleset, Document, InputError, Json, Registry};
use part::Role;

const FILES: [(&str, Role); 5] = [
    ("situation", Role::Situation),
    ("scenario", Role::Scenario),
    ("army", Role::Army),
    ("settings", Role::Settings),
    ("save", Role::Save),
];

type Make = fn(&mut SchemaGenerator) -> Value;

const MESSAGES: [(&str, Role, Make); 3] = [
    ("request", Role::Sent, request_schema),
    ("response", Role::Told, response_schema),
    ("results", Role::Told, results_schema),
];

impl Registry {
    /// The names of its schemas: files of any ruleset, messages, and then each ruleset's own types.
    pub fn schemas(&self) -> Vec<String> {
        let common = FILES.iter().map(|file| file.0).chain(MESSAGES.iter().map(|message| message.0));
        common.map(String::from).chain(self.parts().map(|(ruleset, part)| name_of(ruleset, part))).collect()
    }

    /// The JSON Schema of that name. A unit's `troop` may be any name in it, since settings may add some.
    pub fn schema(&self, name: &str) -> Result<Json, InputError> {
        self.schema_in(name, Language::English, None)
    }

    /// The same, described in `language`. Given `settings`, a unit may name only what they and the ruleset have.
    pub fn schema_in(
        &self,
        name: &str,
        language: Language,
        settings: Option<&Document>,
    ) -> Result<Json, InputError> {
        let found = self.parts().find(|(ruleset, part)| same_name(name, &name_of(ruleset, part)));
        let mut schema = if let Some(&(name, role)) = FILES.iter().find(|file| same_name(name, file.0)) {
            root(name, role, &|generator| self.any_file(role, generator))
        } else if let Some((name, role, make)) =
            MESSAGES.into_iter().find(|message| same_name(name, message.0))
        {
            root(name, role, &make)
        } else if let Some((ruleset, part)) = found {
            root(&name_of(ruleset, part), part.role, &|generator| with_header(ruleset, part, generator))
        } else {
            return Err(InputError::unknown(
                wording!("schema", "schéma"),
                name,
                self.schemas().iter().map(String::as_str),
            ));
        };
        let in_force = settings.map(|file| {
            found
                .map_or_else(|| self.ruleset_of(file), |(ruleset, _)| Ok(ruleset))?
                .settings(None, Some(file))
        });
        let troops =
            in_force.transpose()?.map(|Json(mut all)| all.take("troops").unwrap_or_default().into_table());
        admit_own_troops(&mut schema, troops.as_ref());
        describe_in(&mut schema, language);
        Ok(Json::of_schema(schema.try_into().unwrap_or_default()))
    }

    fn parts(&self) -> impl Iterator<Item = (&AnyRuleset, &Part)> {
        self.rulesets().iter().flat_map(|ruleset| ruleset.parts.iter().map(move |part| (ruleset, part)))
    }

    /// The header picks the schema, so that an editor offers only that ruleset's keys.
    fn any_file(&self, role: Role, generator: &mut SchemaGenerator) -> Value {
        let parts = || self.parts().filter(|(_, part)| part.role == role);
        let cases = parts().map(|(ruleset, part)| {
            let header = header(ruleset, part);
            let required = Vec::from_iter(header.iter().map(|(key, _)| *key));
            let properties = Value::from_iter(header.into_iter().map(|(key, value)| (key, json!({ "const": value }))));
            json!({ "if": { "properties": properties, "required": required }, "then": with_header(ruleset, part, generator) })
        });
        let mut schema = json!({ "type": "object", "allOf": Vec::from_iter(cases) });
        for (key, value) in parts().flat_map(|(ruleset, part)| header(ruleset, part)) {
            let known = &mut schema["properties"][key]["enum"];
            match known.as_array_mut() {
                Some(values) if values.contains(&value.into()) => {}
                Some(values) => values.push(value.into()),
                None => *known = json!([value]),
            }
        }
        match role {
            Role::Situation => schema["required"] = json!(["ruleset", "procedure"]),
            // Settings take their ruleset from the file that they go with.
            Role::Settings => {
                let any =
                    Vec::from_iter(parts().map(|(ruleset, part)| with_header(ruleset, part, generator)));
                schema["if"] = json!({ "required": ["ruleset"] });
                schema["else"] = json!({ "anyOf": any });
            }
            _ => schema["required"] = json!(["ruleset"]),
        }
        schema
    }
}

fn name_of(ruleset: &AnyRuleset, part: &Part) -> String {
    format!("{}.{}{}", ruleset.name().id(), part.name, part.suffix)
}

/// The keys that say what a file is.
fn header(ruleset: &AnyRuleset, part: &Part) -> Vec<(&'static str, &'static str)> {
    let procedure = (part.role == Role::Situation).then_some(("procedure", part.name));
    [("ruleset", ruleset.name().id())].into_iter().chain(procedure).collect()
}

/// The schema of `part`, with what a file holds beside it.
fn with_header(ruleset: &AnyRuleset, part: &Part, generator: &mut SchemaGenerator) -> Value {
    let mut schema = (part.schema)(generator).to_value();
    if matches!(part.role, Role::Sent | Role::Told) {
        return schema;
    }
    // A wrapper only refers to its content, whose definition would refuse the header's keys.
    while let Some(content) = definition_of(&schema, generator) {
        schema = content.clone();
    }
    // A schema that is `true` already allows anything.
    let Some(table) = schema.as_object_mut() else { return schema };
    let header = header(ruleset, part);
    if let (Some(required), false) = (
        table.entry("required").or_insert(json!([])).as_array_mut(),
        matches!(part.role, Role::Settings | Role::Save),
    ) {
        required.extend(header.iter().map(|&(key, _)| Value::from(key)));
    }
    let properties = &mut schema["properties"];
    header.into_iter().for_each(|(key, value)| properties[key] = json!({ "const": value }));
    properties["$schema"] = json!({ "type": "string" });
    if part.role != Role::Save {
        let name = format!("{}-settings", ruleset.name().id());
        properties["settings"] = json!({ "$ref": format!("#/definitions/{name}") });
        generator.definitions_mut().entry(name).or_insert_with(ruleset.settings_schema);
    }
    schema
}

fn definition_of<'a>(schema: &Value, generator: &'a SchemaGenerator) -> Option<&'a Value> {
    generator.definitions().get(schema["$ref"].as_str()?.strip_prefix("#/definitions/")?)
}

/// Lets each unit's `troop` be one of the settings' `own`, or if they are not known, any name.
fn admit_own_troops(schema: &mut Value, own: Option<&Table>) {
    if schema["properties"].get("own_troop").is_some()
        && own.is_none_or(|own| !own.is_empty())
        && let Some(troop) = schema["properties"].get_mut("troop")
    {
        let mut others = json!({ "type": "string" });
        own.inspect(|own| others["enum"] = Value::from_iter(own.keys().cloned()));
        let description = troop.as_object_mut().and_then(|keywords| keywords.remove("description"));
        *troop = json!({ "anyOf": [troop.take(), others], "description": description.unwrap_or("".into()) });
    }
    match schema {
        Value::Array(schemas) => schemas.iter_mut().for_each(|inner| admit_own_troops(inner, own)),
        Value::Object(keywords) => keywords.values_mut().for_each(|inner| admit_own_troops(inner, own)),
        _ => {}
    }
}

/// A table that has a default as a whole may leave out any part of it, such as the size of the ground.
fn require_only_what_has_no_default(root: &Value, definitions: &mut Map<String, Value>) {
    fn list(schema: &Value, found: &mut Vec<(String, Value)>) {
        let name = schema["$ref"].as_str().and_then(|target| target.rsplit('/').next());
        found.extend(name.zip(schema.get("default")).map(|(name, usual)| (name.into(), usual.clone())));
        let inner = schema.as_object().into_iter().flat_map(Map::values);
        inner.chain(schema.as_array().into_iter().flatten()).for_each(|inner| list(inner, found));
    }
    let mut found = Vec::new();
    definitions.values().chain([root]).for_each(|schema| list(schema, &mut found));
    for (name, usual) in found {
        if let Some(Value::Array(required)) =
            definitions.get_mut(&name).and_then(|table| table.get_mut("required"))
        {
            required.retain(|key| key.as_str().is_none_or(|key| usual.get(key).is_none()));
        }
    }
}

/// A schema that stands alone, with its definitions.
fn root(title: &str, role: Role, make: &dyn Fn(&mut SchemaGenerator) -> Value) -> Value {
    let settings = SchemaSettings::draft07()
        .with_transform(RecursiveTransform(portable::bound_formats))
        .with_transform(RecursiveTransform(portable::split_types));
    let mut root = json!({ "$schema": settings.meta_schema, "title": title });
    let mut generator = if role == Role::Told { settings.for_serialize() } else { settings }.into_generator();
    make(&mut generator).as_object().into_iter().flatten().for_each(|(key, value)| root[key] = value.clone());
    // In a request a piece may go by its name.
    for id in generator.definitions_mut().values_mut().filter(|it| role == Role::Sent && is_an_id(it)) {
        id["type"] = json!(["integer", "string"]);
    }
    if role != Role::Told {
        require_only_what_has_no_default(&root, generator.definitions_mut());
    }
    let definitions = generator.take_definitions(true);
    let mut schema = Schema::try_from(root).unwrap_or_default();
    generator.transforms_mut().for_each(|transform| transform.transform(&mut schema));
    schema.insert("definitions".into(), definitions.into());
    schema.to_value()
}
