//! Changes to a JSON tree that its schema would mostly allow, since raw bytes rarely get past a parser.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex};

use fastrand::Rng;
use serde_json::{Value, json};

use crate::REGISTRY;

/// The ends of the integer types, and of distances in thousandths.
#[rustfmt::skip]
const EXTREMES: &[i64] = &[
    -1, 100, 127, -128, 180, 254, 255, 360, 1000, 2000, 10_000, 32_767, -32_768, 65_534, 65_535, 100_000,
    2_147_483, -2_147_483, i32::MAX as i64, i32::MIN as i64, u32::MAX as i64, i64::MAX, i64::MIN,
];

const WORDS: &[&str] = &["", " ", "é<&\"\u{0}𝄞", "d2", "d20", "d100", "average", "0", "1/2", "3 cm", "1e999"];

/// Edits values of one schema.
pub struct Editor<'a> {
    root: &'static Value,
    /// The strings of the value being edited, among which are its ids.
    words: Vec<String>,
    luck: &'a mut Rng,
}

impl<'a> Editor<'a> {
    /// An editor for the registry's schema of this name, or for any value if there is none.
    pub fn new(schema: &str, luck: &'a mut Rng) -> Self {
        static SCHEMAS: LazyLock<Mutex<BTreeMap<String, &Value>>> = LazyLock::new(Mutex::default);
        let mut schemas = SCHEMAS.lock().unwrap();
        if !schemas.contains_key(schema)
            && let Ok(found) = REGISTRY.schema(schema)
        {
            schemas.insert(schema.into(), Box::leak(Box::new(json!(found))));
        }
        Self { root: schemas.get(schema).copied().unwrap_or(&Value::Null), words: Vec::new(), luck }
    }

    /// Changes one part of `value`.
    pub fn edit(&mut self, value: &mut Value) {
        collect_words(value, &mut self.words);
        self.edit_within(value, self.root);
    }

    /// Makes up a whole value.
    pub fn invent(&mut self) -> Value {
        self.invent_for(self.root)
    }

    fn edit_within(&mut self, value: &mut Value, declared: &'static Value) {
        let schema = self.shape(declared, Some(value));
        let mut skip = self.luck.usize(..weight(value));
        let mut is_chosen = |part: &Value| skip.checked_sub(weight(part)).map(|left| skip = left).is_none();
        let part = match value {
            Value::Array(items) => {
                let found = items.iter_mut().enumerate().find(|(_, item)| is_chosen(item));
                found.map(|(index, item)| (item, item_schema(schema, index)))
            }
            Value::Object(fields) => {
                let found = fields.iter_mut().find(|(_, field)| is_chosen(field));
                found.map(|(key, field)| (field, &schema["properties"][key]))
            }
            _ => None,
        };
        match (part, self.luck.u8(..40)) {
            (Some((part, schema)), _) => self.edit_within(part, schema),
            (None, 0) => *value = self.invent_for(&Value::Null),
            (None, 1..6) => *value = self.invent_for(declared),
            (None, _) => self.change(value, declared, schema),
        }
    }

    fn change(&mut self, value: &mut Value, declared: &'static Value, schema: &'static Value) {
        match value {
            Value::Bool(flag) => *flag = !*flag,
            Value::Number(number) => *value = self.near(number.as_f64().unwrap_or(0.), schema),
            // A row of a map.
            Value::String(text) if text.matches(' ').count() > 4 => {
                let mut signs = Vec::from_iter(text.chars());
                let donor = self.luck.choice(&self.words).unwrap_or(text);
                let place = self.luck.usize(..signs.len());
                signs[place] = donor.chars().nth(place).unwrap_or('.');
                *text = String::from_iter(signs);
            }
            Value::Array(items) if !items.is_empty() => self.change_list(items, schema),
            Value::Object(fields) => {
                match schema["properties"].as_object().and_then(|all| self.luck.choice(all)) {
                    Some((key, _)) if self.luck.u8(..4) == 0 => drop(fields.remove(key)),
                    Some((key, schema)) => drop(fields.insert(key.clone(), self.invent_for(schema))),
                    None => *value = self.invent_for(declared),
                }
            }
            _ => *value = self.invent_for(declared),
        }
    }

    fn change_list(&mut self, items: &mut Vec<Value>, schema: &'static Value) {
        let [one, other] = [(); 2].map(|()| self.luck.usize(..items.len()));
        match self.luck.u8(..8) {
            0 => items.truncate(one),
            1 => drop(items.remove(one)),
            2 => items.swap(one, other),
            3 => items[one] = items[other].clone(),
            4 => items.push(self.invent_for(item_schema(schema, one))),
            times => {
                for _ in 0..if times == 5 { self.luck.u8(..40) } else { 1 } {
                    let mut twin = items[one].clone();
                    if let Some(id) = twin.get_mut("id") {
                        *id = self.luck.u16(..).to_string().into();
                    }
                    match twin.get_mut("at") {
                        Some(at) => self.edit_within(at, &Value::Null),
                        None => self.edit_within(&mut twin, item_schema(schema, one)),
                    }
                    items.insert(other, twin);
                }
            }
        }
    }

    fn near(&mut self, number: f64, schema: &Value) -> Value {
        let bound = |key: &str| schema[key].as_f64().unwrap_or(0.);
        let number = match self.luck.u8(..12) {
            0 => return EXTREMES[self.luck.usize(..EXTREMES.len())].into(),
            1 => bound("minimum"),
            2 => bound("maximum"),
            3..6 => self.luck.u8(..5).into(),
            6 | 7 => self.luck.u8(..45).into(),
            8 => number * [-1., 0.5, 2., 10.][self.luck.usize(..4)],
            9 => number + f64::from(self.luck.i16(-1500..1500)) / 1000.,
            _ => number + f64::from(self.luck.i8(-3..=3)),
        };
        let is_whole = number.fract() == 0. || is_of_type(schema, "integer");
        if is_whole { json!(number as i64) } else { json!((number * 1000.).round() / 1000.) }
    }

    fn invent_for(&mut self, declared: &'static Value) -> Value {
        let schema = self.shape(declared, None);
        if let Some(word) = schema.get("const").or_else(|| self.luck.choice(schema["enum"].as_array()?)) {
            return word.clone();
        }
        let kind = match &schema["type"] {
            Value::String(kind) => Some(kind.as_str()),
            Value::Array(kinds) if self.luck.u8(..5) > 0 => kinds[0].as_str(),
            _ => self.luck.choice(["null", "boolean", "number", "string", "array", "object"]),
        };
        match kind.unwrap_or_default() {
            "boolean" => self.luck.bool().into(),
            "integer" | "number" => self.near(1., schema),
            "string" => match self.luck.choice(&self.words) {
                Some(word) if self.luck.u8(..4) > 0 && schema.get("pattern").is_none() => json!(word),
                _ => json!(self.luck.choice(WORDS)),
            },
            "array" => {
                let least = schema["minItems"].as_u64().unwrap_or(0);
                let length =
                    self.luck.u64(least..=schema["maxItems"].as_u64().unwrap_or(u64::MAX).min(least + 4));
                (0..length as usize).map(|index| self.invent_for(item_schema(schema, index))).collect()
            }
            "object" => {
                let fields = schema["properties"].as_object().into_iter().flatten();
                let field = |(key, field): (&String, &'static Value)| {
                    let is_wanted = required(schema).any(|own| own == key) || self.luck.u8(..4) == 0;
                    is_wanted.then(|| (key.clone(), self.invent_for(field)))
                };
                fields.filter_map(field).collect()
            }
            _ => Value::Null,
        }
    }

    /// What `schema` refers to. Of its alternatives, one that `value` fits, or any.
    fn shape(&mut self, schema: &'static Value, value: Option<&Value>) -> &'static Value {
        let reference = schema["$ref"].as_str().or(schema["allOf"][0]["$ref"].as_str());
        if let Some(target) = reference.and_then(|path| self.root.pointer(&path[1..])) {
            return self.shape(target, value);
        }
        let Some(alternatives) = schema["oneOf"].as_array().or(schema["anyOf"].as_array()) else {
            return schema;
        };
        let shapes = Vec::from_iter(alternatives.iter().map(|alternative| self.shape(alternative, value)));
        let fitting = shapes.iter().find(|shape| value.is_some_and(|value| fits(value, shape)));
        fitting.or_else(|| self.luck.choice(&shapes)).copied().unwrap_or(schema)
    }
}

fn fits(value: &Value, schema: &Value) -> bool {
    match value {
        Value::Object(fields) => {
            let agrees = |(key, field)| {
                schema["properties"]
                    .get(key)
                    .is_some_and(|own| own.get("const").is_none_or(|tag| tag == field))
            };
            fields.iter().all(agrees) && required(schema).all(|key| fields.contains_key(key))
        }
        Value::Array(_) => is_of_type(schema, "array"),
        Value::Number(_) => is_of_type(schema, "integer") || is_of_type(schema, "number"),
        _ => false,
    }
}

fn is_of_type(schema: &Value, kind: &str) -> bool {
    schema["type"] == kind || schema["type"][0] == kind
}

fn required(schema: &Value) -> impl Iterator<Item = &str> {
    schema["required"].as_array().into_iter().flatten().filter_map(Value::as_str)
}

fn item_schema(schema: &Value, index: usize) -> &Value {
    schema["items"].get(index).unwrap_or(&schema["items"])
}

/// How likely an edit is to fall within `value`.
fn weight(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(weight).sum::<usize>(),
        Value::Object(fields) => 4 + fields.values().map(weight).sum::<usize>(),
        _ => 1,
    }
}

fn collect_words(value: &Value, words: &mut Vec<String>) {
    match value {
        Value::String(word) => words.push(word.clone()),
        Value::Array(items) => items.iter().for_each(|item| collect_words(item, words)),
        Value::Object(fields) => fields.values().for_each(|field| collect_words(field, words)),
        _ => {}
    }
}
