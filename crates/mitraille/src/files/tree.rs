//! One tree of values, for what is read in either format and for what is printed.
//!
//! `serde_json::Value` would not do: any crate in a user's build can change how it orders keys and holds numbers.

use std::cell::Cell;
use std::fmt;

use indexmap::IndexMap;
use mitraille_core::__private::DIGITS_KEY;
use mitraille_core::{Wording, wording};
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Serialize};

use super::limits::{self, DEEPEST, LONGEST_TEXT, MOST_VALUES};

/// Keys in the order in which they were written.
pub(crate) type Table = IndexMap<String, Tree>;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum Tree {
    #[default]
    Null,
    Truth(bool),
    Whole(u64),
    Negative(i64),
    Decimal(f64),
    Text(String),
    List(Vec<Tree>),
    Table(Table),
}

// A decimal is always finite.
impl Eq for Tree {}

impl Tree {
    pub(crate) fn of(value: &impl Serialize) -> serde_json::Result<Self> {
        serde_json::from_str(&serde_json::to_string(value)?)
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Self> {
        self.as_table()?.get(key)
    }

    pub(crate) fn get_mut(&mut self, key: &str) -> Option<&mut Self> {
        if let Self::Table(table) = self { table.get_mut(key) } else { None }
    }

    /// Moves a value out of its table, so that it is never copied, and leaves null.
    pub(crate) fn take(&mut self, key: &str) -> Option<Self> {
        self.get_mut(key).map(std::mem::take)
    }

    pub(crate) fn as_table(&self) -> Option<&Table> {
        if let Self::Table(table) = self { Some(table) } else { None }
    }

    /// Its keys, or none if it is no table.
    pub(crate) fn into_table(self) -> Table {
        if let Self::Table(table) = self { table } else { Table::new() }
    }

    /// Its items, or itself alone if it is no list.
    pub(crate) fn into_list(self) -> Vec<Self> {
        if let Self::List(items) = self { items } else { vec![self] }
    }

    pub(crate) fn as_str(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }

    pub(crate) fn as_u64(&self) -> Option<u64> {
        if let Self::Whole(whole) = *self { Some(whole) } else { None }
    }
}

impl<'de> Deserialize<'de> for Tree {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Builder { depth: 0, values: None }.deserialize(deserializer)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Builder<'a> {
    depth: usize,
    /// How many have been read, if they come from a file. Only a file has limits, and may not give a key twice.
    values: Option<&'a Cell<usize>>,
}

impl<'a> Builder<'a> {
    pub(super) fn of_a_file(values: &'a Cell<usize>) -> Self {
        Self { depth: 0, values: Some(values) }
    }

    /// For what a list or a table holds.
    pub(super) fn inner(self) -> Result<Self, Wording> {
        if self.values.is_some() && self.depth == DEEPEST {
            return Err(limits::too_deep());
        }
        Ok(Self { depth: self.depth + 1, ..self })
    }
}

fn error<E: Error>(problem: Wording) -> E {
    E::custom(problem.both())
}

impl<'de> DeserializeSeed<'de> for Builder<'_> {
    type Value = Tree;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Tree, D::Error> {
        if self.values.is_some_and(|values| values.replace(values.get() + 1) == MOST_VALUES) {
            return Err(error(limits::too_many(MOST_VALUES)));
        }
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Builder<'_> {
    type Value = Tree;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, a number that fits in 64 bits, true, false, a list or a table\nfr: un texte, un nombre de 64 bits au plus, `true`, `false`, une liste ou une table")
    }

    fn visit_unit<E>(self) -> Result<Tree, E> {
        Ok(Tree::Null)
    }

    fn visit_none<E>(self) -> Result<Tree, E> {
        Ok(Tree::Null)
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<Tree, D::Error> {
        self.deserialize(deserializer)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Tree, E> {
        Ok(Tree::Truth(value))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Tree, E> {
        Ok(value.try_into().map_or(Tree::Negative(value), Tree::Whole))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Tree, E> {
        Ok(Tree::Whole(value))
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<Tree, E> {
        match value {
            _ if !value.is_finite() => Err(error(wording!(
                "expected a finite number, found {value}",
                "il faut un nombre fini, et non `{value}`"
            ))),
            // Spreadsheets and many languages write 3 as 3.0.
            _ if value.fract() == 0.0 && value.abs() < 1e15 => self.visit_i64(value as i64),
            _ => Ok(Tree::Decimal(value)),
        }
    }

    fn visit_str<E>(self, value: &str) -> Result<Tree, E> {
        Ok(Tree::Text(value.into()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Tree, A::Error> {
        let (inner, mut list) = (self.inner().map_err(error::<A::Error>)?, Vec::new());
        while let Some(item) = items.next_element_seed(inner)? {
            list.push(item);
        }
        list.shrink_to_fit();
        Ok(Tree::List(list))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Tree, A::Error> {
        let mut next = entries.next_key::<String>()?;
        if next.as_deref() == Some(DIGITS_KEY) {
            // Parsed by `serde_json`, it is rounded as it would have been without that feature.
            let number = serde_json::from_str(&entries.next_value::<String>()?);
            return self.visit_f64(number.map_err(|_| A::Error::custom("number out of range"))?);
        }
        // Left to itself, a table would take room for three entries.
        let (inner, mut table) = (self.inner().map_err(error::<A::Error>)?, Table::with_capacity(1));
        while let Some(key) = next {
            if self.values.is_some() {
                limits::check_text(&key, LONGEST_TEXT).map_err(error::<A::Error>)?;
                if table.contains_key(&key) {
                    return Err(error(wording!(
                        "duplicate key `{key}`",
                        "la clé `{key}` est donnée deux fois"
                    )));
                }
            }
            table.insert(key, entries.next_value_seed(inner)?);
            next = entries.next_key()?;
        }
        Ok(Tree::Table(table))
    }
}
