//! Fixed-point distances, whose unit is part of their type.

use alloc::borrow::Cow;
use alloc::format;
use core::fmt::{self, Debug, Display};
use core::hash::Hash;
use core::marker::PhantomData;
use core::ops::{Add, Sub};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Language, Term, term};

/// A unit of length.
pub trait LengthUnit: Copy + Ord + Hash + Default + Debug + Send + Sync + 'static {
    /// Its symbol.
    const SYMBOL: Term;
}

/// A game's own unit of distance, usually the width of a base.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ud;

/// The centimetre.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cm;

impl LengthUnit for Ud {
    const SYMBOL: Term = term!("ud", "UD", "UD");
}

impl LengthUnit for Cm {
    const SYMBOL: Term = term!("cm", "cm", "cm");
}

/// A distance in thousandths of the unit `U`, from 0 to [`MAX`](Self::MAX).
///
/// Files may give `25`, `2.5`, `"25 cm"` or `"2,5"`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Distance<U>(i32, PhantomData<U>);

impl<U: LengthUnit> Distance<U> {
    /// No distance at all.
    pub const ZERO: Self = Self::whole(0);
    /// The longest distance: 100,000 units.
    pub const MAX: Self = Self(100_000_000, PhantomData);

    /// So many whole units.
    pub const fn whole(units: u16) -> Self {
        Self(units as i32 * 1000, PhantomData)
    }

    /// So many thousandths of a unit, kept between zero and [`MAX`](Self::MAX).
    pub const fn from_thousandths(thousandths: i32) -> Self {
        match thousandths {
            ..0 => Self::ZERO,
            _ if thousandths > Self::MAX.0 => Self::MAX,
            _ => Self(thousandths, PhantomData),
        }
    }

    /// So many units, or none if that is negative, too long or not a number.
    ///
    /// It is rounded up to a thousandth, so that what is past the edge of a band stays past it.
    pub fn new(units: f64) -> Option<Self> {
        // Rounding to billionths first takes out the error of a decimal held in binary.
        let billionths = (units * 1e9 + 0.5) as u64;
        (0.0..=Self::MAX.to_f64())
            .contains(&units)
            .then(|| Self(billionths.div_ceil(1_000_000) as i32, PhantomData))
    }

    /// Its length in thousandths of the unit.
    pub const fn thousandths(self) -> i32 {
        self.0
    }

    /// Its length in units.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / 1000.0
    }

    fn parse(typed: &str) -> Option<Self> {
        let typed = typed.trim().to_ascii_lowercase().replace(',', ".");
        let number = typed.strip_suffix(U::SYMBOL.id()).unwrap_or(&typed);
        number.trim().parse().ok().and_then(Self::new)
    }
}

impl<U: LengthUnit> Add for Distance<U> {
    type Output = Self;

    /// Stops at [`MAX`](Self::MAX).
    fn add(self, other: Self) -> Self {
        Self::from_thousandths(self.0 + other.0)
    }
}

impl<U: LengthUnit> Sub for Distance<U> {
    type Output = Self;

    /// Stops at zero.
    fn sub(self, other: Self) -> Self {
        Self::from_thousandths(self.0 - other.0)
    }
}

impl<U: LengthUnit> Display for Distance<U> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Thousandths(self.0), U::SYMBOL.name(Language::English))
    }
}

impl<U: LengthUnit> Debug for Distance<U> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl<U: LengthUnit> Serialize for Distance<U> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Thousandths(self.0).serialize(serializer)
    }
}

impl<'de, U: LengthUnit> Deserialize<'de> for Distance<U> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(DistanceVisitor(PhantomData))
    }
}

struct DistanceVisitor<U>(PhantomData<U>);

impl<'de, U: LengthUnit> Visitor<'de> for DistanceVisitor<U> {
    type Value = Distance<U>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (most, three) = (Distance::<U>::MAX, Distance::<U>::whole(3));
        let expected = crate::wording!(
            "a distance from 0 to {most}, such as 2.5 or \"{three}\"",
            "une distance de 0 à {most}, comme 2.5 ou \"{three}\""
        );
        f.write_str(&expected.both())
    }

    fn visit_f64<E: de::Error>(self, units: f64) -> Result<Self::Value, E> {
        Distance::new(units).ok_or_else(|| E::invalid_value(Unexpected::Float(units), &self))
    }

    fn visit_i64<E: de::Error>(self, units: i64) -> Result<Self::Value, E> {
        Distance::new(units as f64).ok_or_else(|| E::invalid_value(Unexpected::Signed(units), &self))
    }

    fn visit_u64<E: de::Error>(self, units: u64) -> Result<Self::Value, E> {
        Distance::new(units as f64).ok_or_else(|| E::invalid_value(Unexpected::Unsigned(units), &self))
    }

    fn visit_map<A: de::MapAccess<'de>>(self, table: A) -> Result<Self::Value, A::Error> {
        crate::digits::visit_digits(self, table)
    }

    fn visit_str<E: de::Error>(self, typed: &str) -> Result<Self::Value, E> {
        Distance::parse(typed).ok_or_else(|| E::invalid_value(Unexpected::Str(typed), &self))
    }
}

impl<U: LengthUnit> JsonSchema for Distance<U> {
    fn schema_name() -> Cow<'static, str> {
        format!("Distance_{}", U::SYMBOL.id()).into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let pattern = r"^\s*[-+]?[.,]?[0-9]";
        json_schema!({ "type": ["number", "string"], "minimum": Self::ZERO, "maximum": Self::MAX, "pattern": pattern })
    }
}

/// A fixed-point number, written with no more decimals than it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Thousandths(pub(crate) i32);

impl Display for Thousandths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", f64::from(self.0) / 1000.0)
    }
}

impl Serialize for Thousandths {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 % 1000 {
            0 => serializer.serialize_i32(self.0 / 1000),
            _ => serializer.serialize_f64(f64::from(self.0) / 1000.0),
        }
    }
}
