//! A deserializer of parsed values, whose errors know their field.
//!
//! `serde_path_to_error` does the same, with several times the code for each type that is read, which the
//! WebAssembly module cannot afford. Unlike `serde_json`, this never takes a list for a table.

use std::{fmt, slice};

use serde::de::value::StrDeserializer;
use serde::de::{
    DeserializeSeed, Deserializer, EnumAccess, Error, Expected, MapAccess, SeqAccess, Unexpected,
    VariantAccess, Visitor,
};
use serde::{Deserialize, forward_to_deserialize_any};
use serde_json::{Value, map};

use super::limits::check_text;
use super::spelling::{Rejected, spelt};

/// What is wrong, and where.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.message)]
pub(super) struct Misfit(Box<Placed>);

#[derive(Debug)]
struct Placed {
    message: String,
    /// Such as `.sides[1].name`.
    path: String,
    rejected: Option<Rejected>,
}

impl Misfit {
    pub(super) fn field(&self) -> &str {
        self.0.path.strip_prefix('.').unwrap_or(&self.0.path)
    }

    /// The text that was not understood, if that is what is wrong.
    pub(super) fn rejected(&self) -> Option<&Rejected> {
        self.0.rejected.as_ref()
    }

    fn rejecting(mut self, typed: &str, names: &'static [&'static str]) -> Self {
        self.0.rejected = Some(Rejected { typed: typed.into(), names });
        self
    }

    fn under(mut self, key: &str) -> Self {
        self.0.path.insert_str(0, &format!(".{key}"));
        self
    }

    fn at(mut self, index: usize) -> Self {
        self.0.path.insert_str(0, &format!("[{index}]"));
        self
    }
}

impl Error for Misfit {
    fn custom<T: fmt::Display>(message: T) -> Self {
        Self(Box::new(Placed { message: message.to_string(), path: String::new(), rejected: None }))
    }

    // These two are worded as for JSON, where `()` is null.
    fn invalid_type(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::custom(serde_json::Error::invalid_type(found, expected))
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        let misfit = Self::custom(serde_json::Error::invalid_value(found, expected));
        if let Unexpected::Str(typed) = found { misfit.rejecting(typed, &[]) } else { misfit }
    }

    fn unknown_variant(typed: &str, names: &'static [&'static str]) -> Self {
        Self::custom(serde_json::Error::unknown_variant(typed, names)).rejecting(typed, names)
    }
}

type Read<T> = Result<T, Misfit>;

#[derive(Clone, Copy)]
pub(super) struct Reader<'a>(pub(super) &'a Value);

impl<'a> Reader<'a> {
    fn is_not(self, expected: &dyn Expected) -> Misfit {
        let found = match self.0 {
            Value::Null => Unexpected::Unit,
            Value::Bool(truth) => Unexpected::Bool(*truth),
            Value::Number(number) => (number.as_u64().map(Unexpected::Unsigned))
                .or(number.as_i64().map(Unexpected::Signed))
                .unwrap_or(Unexpected::Float(number.as_f64().unwrap_or_default())),
            Value::String(text) => match check_text(text) {
                Ok(text) => Unexpected::Str(text),
                Err(too_long) => return Misfit::custom(too_long),
            },
            Value::Array(_) => Unexpected::Seq,
            Value::Object(_) => Unexpected::Map,
        };
        Misfit::invalid_type(found, expected)
    }

    fn text(self, expected: &dyn Expected) -> Read<&'a str> {
        self.0.as_str().and_then(|text| check_text(text).ok()).ok_or_else(|| self.is_not(expected))
    }

    fn list(self, expected: &dyn Expected) -> Read<List<'a>> {
        let items = self.0.as_array().ok_or_else(|| self.is_not(expected))?;
        Ok(List { rest: items.iter(), taken: 0 })
    }

    fn table(self, expected: &dyn Expected) -> Read<Table<'a>> {
        let entries = self.0.as_object().ok_or_else(|| self.is_not(expected))?;
        Ok(Table { rest: entries.iter(), key: "", value: self.0 })
    }

    fn variant(self, names: &[&'a str]) -> Read<Variant<'a>> {
        let variant = |name, content| Variant { name: spelt(name, names).unwrap_or(name), content };
        match self.0 {
            Value::Object(table) => match table.iter().next() {
                Some((name, content)) if table.len() == 1 => Ok(variant(name, Some(content))),
                _ => Err(Misfit::invalid_value(Unexpected::Map, &"map with a single key")),
            },
            _ => Ok(variant(self.text(&"a name or a table")?, None)),
        }
    }
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Misfit;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(truth) => visitor.visit_bool(*truth),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                (_, Some(negative)) => visitor.visit_i64(negative),
                _ => visitor.visit_f64(number.as_f64().unwrap_or_default()),
            },
            Value::String(_) => self.deserialize_str(visitor),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let text = self.text(&visitor)?;
        visitor.visit_str(text)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let mut list = self.list(&visitor)?;
        let value = visitor.visit_seq(&mut list)?;
        list.finish().map(|()| value)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(self, _: &str, _: usize, visitor: V) -> Read<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let mut table = self.table(&visitor)?;
        visitor.visit_map(&mut table)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, names: &[&str], visitor: V) -> Read<V::Value> {
        visitor.visit_enum(self.variant(names)?)
    }

    /// A number would be taken for the variant in that place.
    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        self.deserialize_str(visitor)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_unit()
    }

    forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char string bytes byte_buf unit unit_struct
    }
}

struct List<'a> {
    rest: slice::Iter<'a, Value>,
    taken: usize,
}

impl List<'_> {
    fn finish(&self) -> Read<()> {
        match self.rest.len() {
            0 => Ok(()),
            left => Err(Misfit::invalid_length(self.taken + left, &"fewer elements in array")),
        }
    }
}

impl<'de> SeqAccess<'de> for List<'_> {
    type Error = Misfit;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        let Some(item) = self.rest.next() else { return Ok(None) };
        self.taken += 1;
        seed.deserialize(Reader(item)).map(Some).map_err(|misfit| misfit.at(self.taken - 1))
    }

    fn size_hint(&self) -> Option<usize> {
        Some(self.rest.len())
    }
}

/// The entries to come, and the one being read.
struct Table<'a> {
    rest: map::Iter<'a>,
    key: &'a str,
    value: &'a Value,
}

impl<'de> MapAccess<'de> for Table<'_> {
    type Error = Misfit;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<Option<S::Value>> {
        let Some((key, value)) = self.rest.next() else { return Ok(None) };
        (self.key, self.value) = (key, value);
        seed.deserialize(Key(key)).map(Some).map_err(|misfit| misfit.under(key))
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Read<S::Value> {
        seed.deserialize(Reader(self.value)).map_err(|misfit| misfit.under(self.key))
    }
}

/// A key is always text, even where it stands for a number.
struct Key<'a>(&'a str);

macro_rules! parse_key {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
            Reader(&self.0.parse().unwrap_or_else(|_| self.0.into())).deserialize_any(visitor)
        }
    )*};
}

impl<'de> Deserializer<'de> for Key<'_> {
    type Error = Misfit;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_str(self.0)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        visitor.visit_enum(StrDeserializer::new(self.0))
    }

    parse_key! {
        deserialize_bool deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64
        deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64
    }

    forward_to_deserialize_any! {
        i128 u128 f32 f64 char str string bytes byte_buf option unit unit_struct seq tuple tuple_struct map struct
        identifier ignored_any
    }
}

/// `"name"`, or `{ name = content }`.
struct Variant<'a> {
    name: &'a str,
    content: Option<&'a Value>,
}

impl Variant<'_> {
    fn read<T>(self, expected: &str, read: impl FnOnce(Reader<'_>) -> Read<T>) -> Read<T> {
        let content = self.content.ok_or_else(|| Misfit::invalid_type(Unexpected::UnitVariant, &expected));
        content.and_then(|content| read(Reader(content))).map_err(|misfit| misfit.under(self.name))
    }
}

impl<'de> EnumAccess<'de> for Variant<'_> {
    type Error = Misfit;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Read<(S::Value, Self)> {
        Ok((seed.deserialize(Key(self.name))?, self))
    }
}

impl<'de> VariantAccess<'de> for Variant<'_> {
    type Error = Misfit;

    fn unit_variant(self) -> Read<()> {
        let read = self.content.map_or(Ok(()), |content| <()>::deserialize(Reader(content)));
        read.map_err(|misfit| misfit.under(self.name))
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Read<S::Value> {
        self.read("newtype variant", |content| seed.deserialize(content))
    }

    fn tuple_variant<V: Visitor<'de>>(self, _: usize, visitor: V) -> Read<V::Value> {
        self.read("tuple variant", |content| content.deserialize_seq(visitor))
    }

    fn struct_variant<V: Visitor<'de>>(self, _: &[&str], visitor: V) -> Read<V::Value> {
        self.read("struct variant", |content| content.deserialize_map(visitor))
    }
}
