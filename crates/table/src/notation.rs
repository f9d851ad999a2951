//! How a point is written: `[x, y]`, in decimal units.

use alloc::borrow::Cow;
use core::fmt::{self, Debug, Display};

use mitraille_core::LengthUnit;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, IgnoredAny, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Point;

/// The largest coordinate that a file may give, in units.
pub(crate) const FARTHEST: i32 = 2000;

/// One coordinate, in thousandths.
pub(crate) struct Coordinate(pub(crate) i32);

impl Coordinate {
    fn nearest(units: f64) -> Option<Self> {
        (units.abs() <= f64::from(FARTHEST)).then(|| Self((units * 1000.0 + 0.5_f64.copysign(units)) as i32))
    }
}

impl Display for Coordinate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.0.unsigned_abs();
        write!(f, "{}{}", if self.0 < 0 { "-" } else { "" }, size / 1000)?;
        match size % 1000 {
            0 => Ok(()),
            part if part % 100 == 0 => write!(f, ".{}", part / 100),
            part if part % 10 == 0 => write!(f, ".{:02}", part / 10),
            part => write!(f, ".{part:03}"),
        }
    }
}

impl Serialize for Coordinate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % 1000 {
            0 => serializer.serialize_i32(self.0 / 1000),
            _ => serializer.serialize_f64(f64::from(self.0) / 1000.0),
        }
    }
}

impl<'de> Deserialize<'de> for Coordinate {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(CoordinateVisitor)
    }
}

struct CoordinateVisitor;

impl CoordinateVisitor {
    fn read<E: de::Error>(self, units: Option<f64>, found: Unexpected<'_>) -> Result<Coordinate, E> {
        units.and_then(Coordinate::nearest).ok_or_else(|| E::invalid_value(found, &self))
    }
}

impl<'de> Visitor<'de> for CoordinateVisitor {
    type Value = Coordinate;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "a coordinate from -{FARTHEST} to {FARTHEST}, such as 2.5\nfr: une coordonnée de -{FARTHEST} à {FARTHEST}, comme 2.5"
        )
    }

    fn visit_f64<E: de::Error>(self, units: f64) -> Result<Coordinate, E> {
        self.read(Some(units), Unexpected::Float(units))
    }

    fn visit_i64<E: de::Error>(self, units: i64) -> Result<Coordinate, E> {
        self.read(Some(units as f64), Unexpected::Signed(units))
    }

    fn visit_u64<E: de::Error>(self, units: u64) -> Result<Coordinate, E> {
        self.read(Some(units as f64), Unexpected::Unsigned(units))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, table: A) -> Result<Coordinate, A::Error> {
        mitraille_core::__private::visit_digits(self, table)
    }

    fn visit_str<E: de::Error>(self, typed: &str) -> Result<Coordinate, E> {
        self.read(typed.trim().replace(',', ".").parse().ok(), Unexpected::Str(typed))
    }
}

impl<U: LengthUnit> Display for Point<U> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", Coordinate(self.x.0), Coordinate(self.y.0))
    }
}

impl<U: LengthUnit> Debug for Point<U> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl<U: LengthUnit> Serialize for Point<U> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.spot().map(Coordinate).serialize(serializer)
    }
}

impl<'de, U: LengthUnit> Deserialize<'de> for Point<U> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_tuple(2, PointVisitor).map(|[x, y]| Self::thousandths(x, y))
    }
}

struct PointVisitor;

impl<'de> Visitor<'de> for PointVisitor {
    type Value = [i32; 2];

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a point as [x, y], such as [12.5, 3]\nfr: un point écrit [x, y], comme [12.5, 3]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut given: A) -> Result<Self::Value, A::Error> {
        let wrong_length = |length| de::Error::invalid_length(length, &self);
        let Coordinate(x) = given.next_element()?.ok_or_else(|| wrong_length(0))?;
        let Coordinate(y) = given.next_element()?.ok_or_else(|| wrong_length(1))?;
        // Some formats would drop the rest in silence, and `[2,5, 3]` is an easy slip.
        let mut length = 2;
        while given.next_element::<IgnoredAny>()?.is_some() {
            length += 1;
        }
        if length == 2 { Ok([x, y]) } else { Err(wrong_length(length)) }
    }
}

impl<U: LengthUnit> JsonSchema for Point<U> {
    fn schema_name() -> Cow<'static, str> {
        "Point".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({
            "type": "array",
            "items": { "type": ["number", "string"], "minimum": -FARTHEST, "maximum": FARTHEST, "pattern": r"^\s*[-+]?[.,]?[0-9]" },
            "minItems": 2,
            "maxItems": 2,
        })
    }
}
