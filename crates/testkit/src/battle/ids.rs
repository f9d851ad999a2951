//! The numbers of pieces and commands in a value of any type, found by following its schema through its JSON.

use std::marker::PhantomData;

use mitraille_core::Data;
use serde_json::Value;

const ID_TYPES: [&str; 3] = ["#/$defs/PieceId", "#/$defs/CommandId", "#/$defs/UnitId"];

pub(super) struct Ids<T> {
    schema: Value,
    /// Some values of the type have a number in them.
    pub(super) has_any: bool,
    of: PhantomData<T>,
}

impl<T: Data> Ids<T> {
    pub(super) fn new() -> Self {
        let schema = schemars::schema_for!(T).to_value();
        let text = schema.to_string();
        Self { schema, has_any: ID_TYPES.iter().any(|name| text.contains(name)), of: PhantomData }
    }

    /// The JSON of `value`, with each number replaced by the one that `renumber` gives for it.
    pub(super) fn json(&self, value: &T, mut renumber: impl FnMut(u16) -> u16) -> Value {
        let mut json = serde_json::to_value(value).unwrap_or_default();
        visit(&self.schema, vec![&self.schema], &mut json, &mut renumber);
        json
    }

    /// `value`, with the number at each index of `numbers` in place of that index.
    pub(super) fn renumbered(&self, value: &T, numbers: &[u16]) -> T {
        let json = self.json(value, |number| numbers.get(usize::from(number)).copied().unwrap_or(number));
        T::deserialize(json).unwrap_or_else(|_| value.clone())
    }

    /// The numbers that `value` holds.
    pub(super) fn within(&self, value: &T) -> Vec<u16> {
        let mut numbers = Vec::new();
        self.json(value, |number| {
            numbers.push(number);
            number
        });
        numbers
    }
}

/// Goes through `json`, which answers to some of these `schemas`.
fn visit<'a>(
    root: &'a Value,
    mut schemas: Vec<&'a Value>,
    json: &mut Value,
    renumber: &mut dyn FnMut(u16) -> u16,
) {
    let mut fitting = Vec::new();
    while let Some(schema) = schemas.pop() {
        if is_another_variant(schema, json) {
            continue;
        }
        if let Some(name) = schema["$ref"].as_str() {
            if let Some(number) = json.as_u64().filter(|_| ID_TYPES.contains(&name)) {
                *json = renumber(number as u16).into();
                return;
            }
            schemas.extend(root.pointer(name.trim_start_matches('#')));
        }
        schemas.extend(["oneOf", "anyOf", "allOf"].iter().filter_map(|key| schema[key].as_array()).flatten());
        fitting.push(schema);
    }
    let mut descend = |child: &mut Value, schema_in: &dyn Fn(&'a Value) -> Option<&'a Value>| {
        visit(root, fitting.iter().copied().filter_map(schema_in).collect(), child, renumber);
    };
    match json {
        Value::Array(items) => items.iter_mut().enumerate().for_each(|(index, item)| {
            descend(item, &|schema| schema["prefixItems"].get(index).or(schema.get("items")));
        }),
        Value::Object(fields) => fields.iter_mut().for_each(|(key, field)| {
            descend(field, &|schema| schema["properties"].get(key).or(schema.get("additionalProperties")));
        }),
        _ => {}
    }
}

/// Whether `schema` has a tag that `json` has not.
fn is_another_variant(schema: &Value, json: &Value) -> bool {
    let mut fields = schema["properties"].as_object().into_iter().flatten();
    fields.any(|(key, field)| field.get("const").is_some_and(|tag| json[key] != *tag))
}
