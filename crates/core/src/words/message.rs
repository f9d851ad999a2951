use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::{Describe, Language, Term, Vocabulary, Voice};
use crate::distance::{Distance, LengthUnit, Thousandths};
use crate::{Side, UnitId};

/// A place in a scene: thousandths of the ruleset's unit, right and down from the top left corner.
pub type Spot = [i32; 2];

const MOST_VALUES: usize = 3;

#[doc(hidden)]
#[derive(Debug, PartialEq, Eq)]
pub struct Template {
    pub names: &'static [&'static str],
    pub english: &'static str,
    pub french: &'static str,
}

/// One named fact in a [`Message`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// A count, a score or a modifier.
    Number(i32),
    /// A word of the game.
    Term(Term),
    /// A unit of a battle.
    Unit(UnitId),
    /// A side of a battle.
    Side(Side),
    /// A place on a grid: its column and its row.
    Cell([i16; 2]),
    /// A place on a measured table.
    Spot(Spot),
    /// A length.
    Length {
        /// In thousandths of the unit.
        thousandths: i32,
        /// The unit.
        unit: Term,
    },
}

macro_rules! numbers_are_values {
    ($($number:ty),*) => {$(
        impl From<$number> for Value {
            fn from(number: $number) -> Self {
                Self::Number(i32::try_from(number).unwrap_or(i32::MAX))
            }
        }
    )*};
}
numbers_are_values!(i8, u8, i16, u16, i32, u32, u64, usize);

impl From<Term> for Value {
    fn from(term: Term) -> Self {
        Self::Term(term)
    }
}

impl From<UnitId> for Value {
    fn from(unit: UnitId) -> Self {
        Self::Unit(unit)
    }
}

impl From<Side> for Value {
    fn from(side: Side) -> Self {
        Self::Side(side)
    }
}

impl<W: Vocabulary> From<W> for Value {
    fn from(word: W) -> Self {
        Self::Term(word.term())
    }
}

impl<U: LengthUnit> From<Distance<U>> for Value {
    fn from(distance: Distance<U>) -> Self {
        Self::Length { thousandths: distance.thousandths(), unit: U::SYMBOL }
    }
}

impl Describe for Value {
    fn describe(&self, voice: Voice<'_>) -> String {
        let language = voice.language;
        match *self {
            Self::Number(number) => number.to_string(),
            Self::Term(term) => term.name(language).into(),
            Self::Unit(unit) => voice.unit(unit),
            Self::Side(side) => voice.side(side),
            Self::Cell([column, row]) => format!("[{column}, {row}]"),
            Self::Spot([x, y]) => {
                voice.place([x, y]).unwrap_or_else(|| format!("[{}, {}]", Thousandths(x), Thousandths(y)))
            }
            Self::Length { thousandths, unit } => {
                let number = Thousandths(thousandths).to_string().replace('.', language.pick(".", ","));
                format!("{number} {}", unit.name(language))
            }
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Number(number) => number.serialize(serializer),
            Self::Term(term) => term.serialize(serializer),
            Self::Unit(unit) => unit.serialize(serializer),
            Self::Side(side) => side.serialize(serializer),
            Self::Cell(cell) => cell.serialize(serializer),
            Self::Spot(spot) => spot.map(Thousandths).serialize(serializer),
            Self::Length { thousandths, .. } => Thousandths(thousandths).serialize(serializer),
        }
    }
}

/// A sentence in both languages, with up to three named values. Making one allocates nothing.
///
/// Made by [`say!`](crate::say). It serialises as a map of its values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Message {
    template: &'static Template,
    values: [Value; MOST_VALUES],
}

impl Message {
    #[doc(hidden)]
    #[inline]
    pub fn __new<const N: usize>(template: &'static Template, given: [Value; N]) -> Self {
        const { assert!(N <= MOST_VALUES, "a message holds three values at most") };
        Self { template, values: core::array::from_fn(|i| given.get(i).copied().unwrap_or(Value::Number(0))) }
    }

    /// Its values, by name.
    pub fn values(&self) -> impl Iterator<Item = (&'static str, Value)> {
        self.template.names.iter().copied().zip(self.values)
    }

    /// The value of that name.
    pub fn get(&self, name: &str) -> Option<Value> {
        self.values().find(|(own, _)| *own == name).map(|(_, value)| value)
    }

    /// Fills `name`, or `name|word|words`, which gives the value and then the word that agrees with it.
    fn fill(&self, text: &mut String, placeholder: &str, voice: Voice<'_>) -> Option<()> {
        let mut parts = placeholder.split('|');
        let value = self.get(parts.next()?)?;
        voice.append(text, value);
        if let (Some(singular), Some(plural)) = (parts.next(), parts.next()) {
            let is_singular = value == Value::Number(1)
                || (value == Value::Number(0) && voice.language == Language::French);
            *text += &format!(" {}", if is_singular { singular } else { plural });
        }
        Some(())
    }
}

impl Describe for Message {
    fn describe(&self, voice: Voice<'_>) -> String {
        let mut rest = voice.language.pick(self.template.english, self.template.french);
        let mut text = String::new();
        while let Some((before, after)) = rest.split_once('{')
            && let Some((placeholder, after)) = after.split_once('}')
        {
            text += before;
            if self.fill(&mut text, placeholder, voice).is_none() {
                text += &format!("{{{placeholder}}}");
            }
            rest = after;
        }
        text + rest
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.template.names.len()))?;
        self.values().try_for_each(|(name, value)| map.serialize_entry(name, &value))?;
        map.end()
    }
}

impl JsonSchema for Message {
    fn schema_name() -> Cow<'static, str> {
        "Facts".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "description": "The figures, words, units and places in a text, by name.",
            "type": "object",
            "additionalProperties": { "type": ["number", "string", "array"], "items": { "type": "number" } },
        })
    }
}

/// Makes a [`Message`] from its English and its French.
///
/// `{name}` stands for a value, and `{name|die|dice}` adds the word that agrees with it. As in `format!`, a value is the
/// variable of that name, unless `name = value` follows.
///
/// ```
/// use mitraille_core::{Describe, Language, say};
///
/// let hits = 2;
/// let message = say!("{hits|hit|hits} in {shots}", "{hits|touche|touches} sur {shots}", shots = 2 * hits);
/// assert_eq!(message.text(Language::French), "2 touches sur 4");
/// ```
///
/// So a text cannot name a value that is missing.
///
/// ```compile_fail,E0425
/// let hits = 2;
/// mitraille_core::say!("{hits} hits", "{touches} touches");
/// ```
#[macro_export]
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    (@message $english:literal $french:literal $($name:ident $(($value:expr))?)*) => {
        $crate::Message::__new(
            &$crate::__private::Template { names: &[$(stringify!($name)),*], english: $english, french: $french },
            [$($crate::Value::from($crate::say!(@value $name $($value)?))),*],
        )
    };
    ($english:literal, $french:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::__private::with_other_names!(
            ($english $french) ($($name)*) $crate::say! { @message $english $french $($name $(($value))?)* }
        )
    };
}
