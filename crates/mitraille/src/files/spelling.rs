//! The one pass from what people type to what serde takes.
//!
//! Serde matches names to the letter, and a coordinate is read without its unit. The type's schema says which texts are
//! names, which are lengths, and which are the user's own and stay as they are.

use std::any::TypeId;
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use mitraille_core::{Names, Term, UnitId, same_name};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde_json::{Map, Value};

use super::limits::check_text;
use super::problem::nearest_name;
use super::tree::{Table, Tree};

/// What no spelling mends.
pub(super) struct Misfit {
    /// Such as `.sides[1].name`.
    pub(super) path: String,
    pub(super) message: String,
}

impl Misfit {
    fn new(message: impl Into<String>) -> Self {
        Self { path: String::new(), message: message.into() }
    }

    fn under(self, step: String) -> Self {
        Self { path: step + &self.path, ..self }
    }
}

/// How one type is written.
pub(super) struct Spelling<'n> {
    schema: Arc<Value>,
    /// That of its points.
    unit: Option<Term>,
    /// Those of its pieces.
    names: Option<&'n Names>,
}

impl<'n> Spelling<'n> {
    pub(super) fn of<T: JsonSchema + 'static>(unit: Option<Term>, names: Option<&'n Names>) -> Self {
        Self { schema: schema(TypeId::of::<T>(), SchemaGenerator::into_root_schema_for::<T>), unit, names }
    }

    pub(super) fn normalise(&self, tree: &Tree) -> Result<Value, Misfit> {
        self.value(tree, &[&self.schema])
    }

    /// `tree` answers to one or more of `schemas`. With none, it is copied as it is.
    fn value(&self, tree: &Tree, schemas: &[&Value]) -> Result<Value, Misfit> {
        Ok(match tree {
            Tree::Null => Value::Null,
            Tree::Truth(truth) => (*truth).into(),
            Tree::Whole(number) => (*number).into(),
            Tree::Negative(number) => (*number).into(),
            Tree::Decimal(number) => (*number).into(),
            Tree::Text(text) => {
                let (text, forms) = (check_text(text).map_err(Misfit::new)?, self.forms(tree, schemas));
                match self.names.filter(|_| forms.iter().any(|form| is_an_id(form))) {
                    Some(names) => number_of(text, names).map_err(Misfit::new)?.0.into(),
                    None => self.text(text, &forms).into(),
                }
            }
            Tree::List(items) => self.list(items, &self.forms(tree, schemas))?.into(),
            Tree::Table(table) => self.table(table, &self.forms(tree, schemas))?.into(),
        })
    }

    /// `schemas`, with all that they refer to or offer, less the variants whose tag is not that of `tree`.
    fn forms<'a>(&'a self, tree: &Tree, schemas: &[&'a Value]) -> Vec<&'a Value> {
        let (mut forms, mut done) = (schemas.to_vec(), 0);
        while let Some(&form) = forms.get(done) {
            // Only a type that holds itself is left as a reference.
            let target =
                form["$ref"].as_str().and_then(|target| self.schema.pointer(target.strip_prefix('#')?));
            for inner in target.into_iter().chain(members(form, &["oneOf", "anyOf", "allOf"])) {
                if !has_another_tag(inner, tree) && !forms.iter().any(|&known| std::ptr::eq(known, inner)) {
                    forms.push(inner);
                }
            }
            done += 1;
        }
        forms
    }

    fn text<'a>(&self, typed: &'a str, forms: &[&'a Value]) -> &'a str {
        if forms.iter().any(|form| takes(form, "number")) {
            return self.unit.and_then(|unit| without_unit(typed, unit)).unwrap_or(typed);
        }
        if forms.iter().any(|form| takes(form, "string") && names(form).next().is_none()) {
            return typed;
        }
        spelt(typed, forms.iter().flat_map(|form| names(form)))
    }

    fn list(&self, items: &[Tree], forms: &[&Value]) -> Result<Vec<Value>, Misfit> {
        // Serde would fill a table's fields from a list, in an order that nobody is told.
        if forms.iter().any(|form| takes(form, "object")) && !forms.iter().any(|form| takes(form, "array")) {
            return Err(Misfit::new("expected a table, found a list"));
        }
        let item = |(index, item)| {
            let schemas =
                forms.iter().filter_map(|form| form["prefixItems"].get(index).or(form.get("items")));
            self.value(item, &Vec::from_iter(schemas)).map_err(|misfit| misfit.under(format!("[{index}]")))
        };
        items.iter().enumerate().map(item).collect()
    }

    fn table(&self, table: &Table, forms: &[&Value]) -> Result<Map<String, Value>, Misfit> {
        let mut normal = Map::new();
        for (typed, inner) in table {
            let variants = forms.iter().flat_map(|form| members(form, &["oneOf", "anyOf"]));
            let key = if table.len() == 1 { spelt(typed, variants.filter_map(name_as_key)) } else { typed };
            let schemas = forms
                .iter()
                .filter_map(|form| form["properties"].get(key).or(form.get("additionalProperties")));
            let value = self.value(inner, &Vec::from_iter(schemas));
            normal.insert(key.into(), value.map_err(|misfit| misfit.under(format!(".{typed}")))?);
        }
        // So that the same fault is met first, whatever the features of `serde_json`.
        normal.sort_keys();
        Ok(normal)
    }
}

/// A schema takes far longer to make than an action takes to read, so each is made once.
fn schema(of: TypeId, make: fn(SchemaGenerator) -> Schema) -> Arc<Value> {
    static MADE: Mutex<BTreeMap<TypeId, Arc<Value>>> = Mutex::new(BTreeMap::new());
    let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
    let inlined = || SchemaSettings::draft2020_12().with(|settings| settings.inline_subschemas = true);
    made.entry(of).or_insert_with(|| make(inlined().into_generator()).to_value().into()).clone()
}

fn members<'a>(schema: &'a Value, keywords: &'a [&str]) -> impl Iterator<Item = &'a Value> + Clone {
    keywords.iter().filter_map(|&keyword| schema[keyword].as_array()).flatten()
}

fn takes(schema: &Value, kind: &str) -> bool {
    schema["type"] == kind || members(schema, &["type"]).any(|own| own == kind)
}

fn names(schema: &Value) -> impl Iterator<Item = &str> + Clone {
    members(schema, &["enum"]).chain(schema.get("const")).filter_map(Value::as_str)
}

fn has_another_tag(variant: &Value, tree: &Tree) -> bool {
    let mut texts = tree.as_table().into_iter().flatten().filter_map(|(key, own)| Some((key, own.as_str()?)));
    texts.any(|(key, typed)| {
        variant["properties"][key]["const"].as_str().is_some_and(|tag| !same_name(typed, tag))
    })
}

/// The name of a variant that is written `{ name = content }`.
fn name_as_key(variant: &Value) -> Option<&str> {
    let properties = variant["properties"].as_object().filter(|properties| properties.len() == 1)?;
    variant["required"][0]
        .as_str()
        .filter(|&name| properties.get(name).is_some_and(|own| own["const"].is_null()))
}

/// The one of `names` that `typed` stands for, or else itself.
fn spelt<'a>(typed: &'a str, mut names: impl Iterator<Item = &'a str> + Clone) -> &'a str {
    let exact = names.clone().find(|&name| name == typed);
    exact.or_else(|| names.find(|name| same_name(typed, name))).unwrap_or(typed)
}

fn without_unit(typed: &str, unit: Term) -> Option<&str> {
    let typed = typed.trim();
    let (number, ending) = typed.split_at_checked(typed.len().checked_sub(unit.id().len())?)?;
    let number = number.trim_end();
    (ending.eq_ignore_ascii_case(unit.id()) && number.ends_with(|last: char| last.is_ascii_digit()))
        .then_some(number)
}

/// Whether `schema` is that of the number of a piece or a command.
pub(crate) fn is_an_id(schema: &Value) -> bool {
    schema["title"] == "PieceId" || schema["title"] == "CommandId"
}

/// The number of the piece that was `typed`, or why there is none.
pub(crate) fn number_of(typed: &str, names: &Names) -> Result<UnitId, String> {
    names.recognise(typed).ok_or_else(|| {
        let nearest = nearest_name(typed, &Vec::from_iter(names.all().map(|(_, name)| name.to_owned())));
        format!(
            "`{typed:.100}` is not the name of one piece{}",
            nearest.map_or(String::new(), |it| format!(": did you mean `{it}`?"))
        )
    })
}
