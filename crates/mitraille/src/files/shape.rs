//! What a type's schema says of one value in a file.

use std::any::TypeId;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use mitraille_core::{Language, Wording, same_name, wording};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value};

/// The schema of `T`, in one piece. It takes far longer to make than an action takes to read, so it is made once.
pub(super) fn schema_of<T: JsonSchema + 'static>() -> Arc<Value> {
    fn made(of: TypeId, make: fn(SchemaGenerator) -> Schema) -> Arc<Value> {
        static MADE: Mutex<BTreeMap<TypeId, Arc<Value>>> = Mutex::new(BTreeMap::new());
        let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
        let inlined = || SchemaSettings::draft2020_12().with(|settings| settings.inline_subschemas = true);
        made.entry(of).or_insert_with(|| make(inlined().into_generator()).to_value().into()).clone()
    }
    made(TypeId::of::<T>(), SchemaGenerator::into_root_schema_for::<T>)
}

/// The forms that a value may take. With none, nothing is known of it.
#[derive(Clone)]
pub(super) struct Shape<'a> {
    root: &'a Value,
    forms: Vec<&'a Value>,
}

impl<'a> Shape<'a> {
    pub(super) fn of(root: &'a Value) -> Self {
        Self { root, forms: vec![root] }
    }

    /// With all that its forms refer to or offer, less the variants whose tag is not the value's `text` at that key.
    pub(super) fn unfolded<'t>(mut self, text: &dyn Fn(&str) -> Option<&'t str>) -> Self {
        let has_another_tag = |variant: &Value| {
            let mut tags = keys_of(variant).filter_map(|(key, own)| Some((key, own["const"].as_str()?)));
            tags.any(|(key, tag)| text(key).is_some_and(|typed| !same_name(typed, tag)))
        };
        let mut done = 0;
        while let Some(&form) = self.forms.get(done) {
            // Only a type that holds itself is left as a reference.
            let target =
                form["$ref"].as_str().and_then(|target| self.root.pointer(target.strip_prefix('#')?));
            for inner in target.into_iter().chain(members(form, &["oneOf", "anyOf", "allOf"])) {
                if !has_another_tag(inner) && !self.forms.iter().any(|&known| std::ptr::eq(known, inner)) {
                    self.forms.push(inner);
                }
            }
            done += 1;
        }
        self
    }

    /// The same, for a value that is no table.
    pub(super) fn plain(self) -> Self {
        self.unfolded(&|_| None)
    }

    /// That of what a table has under `key`, not yet unfolded.
    pub(super) fn field(&self, key: &str) -> Self {
        self.inner(|form| form["properties"].get(key).or(form.get("additionalProperties")))
    }

    /// That of what a list has at `index`, not yet unfolded.
    pub(super) fn item(&self, index: usize) -> Self {
        self.inner(|form| form["prefixItems"].get(index).or(form.get("items")))
    }

    fn inner(&self, of: impl Fn(&'a Value) -> Option<&'a Value>) -> Self {
        Self { root: self.root, forms: self.forms.iter().filter_map(|form| of(form)).collect() }
    }

    /// The first value that a form has for `keyword`.
    pub(super) fn get(&self, keyword: &str) -> Option<&'a Value> {
        self.forms.iter().find_map(|form| form.get(keyword))
    }

    pub(super) fn takes(&self, kind: &str) -> bool {
        self.forms.iter().any(|form| takes(form, kind))
    }

    /// Whether it takes the user's own text, and not only names.
    pub(super) fn takes_any_text(&self) -> bool {
        self.forms.iter().any(|form| takes(form, "string") && names(form).next().is_none())
    }

    pub(super) fn is_an_id(&self) -> bool {
        self.forms.iter().any(|form| is_an_id(form))
    }

    pub(super) fn has_key(&self, key: &str) -> bool {
        self.forms.iter().any(|form| form["properties"].get(key).is_some())
    }

    pub(super) fn required(&self) -> impl Iterator<Item = &'a str> {
        self.forms.iter().flat_map(|form| members(form, &["required"])).filter_map(Value::as_str)
    }

    /// The names that it may be.
    pub(super) fn names(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.forms.iter().flat_map(|form| names(form))
    }

    /// Each of them, after what players call it in each language.
    pub(super) fn spoken_names(&self) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.forms.iter().flat_map(|form| {
            let spoken = &form["definitions"]["names"]["const"];
            ["en", "fr"].into_iter().flat_map(move |language| {
                spoken[language].as_array().into_iter().flatten().filter_map(Value::as_str).zip(names(form))
            })
        })
    }

    /// The names of the variants that are written `{ name = content }`.
    pub(super) fn names_as_keys(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.forms.iter().flat_map(|form| members(form, &["oneOf", "anyOf"])).filter_map(|variant| {
            let keys = variant["properties"].as_object().filter(|keys| keys.len() == 1)?;
            variant["required"][0]
                .as_str()
                .filter(|&name| keys.get(name).is_some_and(|own| own["const"].is_null()))
        })
    }

    /// Some value of this shape, to stand for a bad one while the rest of the file is read.
    pub(super) fn stand_in(&self) -> Value {
        let given =
            self.get("default").or(self.get("const")).or(self.get("enum").and_then(|names| names.get(0)));
        match () {
            _ if given.is_some() => given.cloned().unwrap_or_default(),
            _ if self.takes("integer") || self.takes("number") => {
                self.get("minimum").and_then(Value::as_i64).unwrap_or(0).max(0).into()
            }
            _ if self.takes("boolean") => false.into(),
            _ if self.takes("array") => {
                let least = self.get("minItems").and_then(Value::as_u64).unwrap_or(0) as usize;
                (0..least).map(|index| self.item(index).plain().stand_in()).collect()
            }
            _ if self.takes("string") => "?".into(),
            _ => Map::from_iter(self.required().map(|key| (key.into(), self.field(key).plain().stand_in())))
                .into(),
        }
    }

    /// What a player is told to write, such as "a whole number from 1 to 30"; none if nothing is known.
    pub(super) fn expected(&self) -> Option<Wording> {
        let mut ways = Vec::from_iter(self.forms.iter().filter_map(|form| way_of(form)));
        let names = Vec::from_iter(self.names()).join(", ");
        ways.extend((!names.is_empty()).then(|| wording!("one of {names}", "un nom parmi {names}")));
        ways.dedup();
        let all = |language: Language| {
            Vec::from_iter(ways.iter().map(|way| way.in_language(language)))
                .join(language.pick(", or ", ", ou "))
        };
        (!ways.is_empty()).then(|| Wording::by(all))
    }
}

fn way_of(form: &Value) -> Option<Wording> {
    let ends = |least: &str, most: &str| (form[least].as_f64(), form[most].as_f64());
    Some(match (ends("minimum", "maximum"), ends("minItems", "maxItems")) {
        ((Some(least), Some(most)), _) if takes(form, "integer") => {
            wording!("a whole number from {least} to {most}", "un nombre entier de {least} à {most}")
        }
        ((Some(least), _), _) if takes(form, "integer") => {
            wording!("a whole number, {least} or more", "un nombre entier, {least} ou plus")
        }
        _ if takes(form, "integer") => wording!("a whole number", "un nombre entier"),
        ((Some(least), Some(most)), _) if takes(form, "number") => {
            wording!("a number from {least} to {most}", "un nombre de {least} à {most}")
        }
        _ if takes(form, "number") => wording!("a number", "un nombre"),
        _ if takes(form, "boolean") => wording!("true or false", "`true` ou `false`"),
        (_, (Some(least), Some(most))) if least == most => {
            wording!("a list of {most}", "une liste de {most} valeurs")
        }
        _ if takes(form, "array") => wording!("a list", "une liste"),
        _ if takes(form, "object") => wording!("a table", "une table"),
        _ if takes(form, "string") && names(form).next().is_none() => {
            wording!("text, in quotes", "un texte entre guillemets")
        }
        _ => return None,
    })
}

fn members<'a>(schema: &'a Value, keywords: &'static [&str]) -> impl Iterator<Item = &'a Value> + Clone {
    keywords.iter().filter_map(|&keyword| schema[keyword].as_array()).flatten()
}

fn keys_of(schema: &Value) -> impl Iterator<Item = (&String, &Value)> {
    schema["properties"].as_object().into_iter().flatten()
}

fn takes(schema: &Value, kind: &str) -> bool {
    schema["type"] == kind || members(schema, &["type"]).any(|own| own == kind)
}

fn names(schema: &Value) -> impl Iterator<Item = &str> + Clone {
    members(schema, &["enum"]).chain(schema.get("const")).filter_map(Value::as_str)
}

/// Whether `schema` is that of the number of a piece or a command.
pub(crate) fn is_an_id(schema: &Value) -> bool {
    schema["title"] == "PieceId" || schema["title"] == "CommandId"
}
