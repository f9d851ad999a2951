use alloc::borrow::Cow;
use core::cmp::Ordering;
use core::fmt;
use core::iter::Sum;
use core::ops::{Add, Mul};

use dashu_int::UBig;
use dashu_int::ops::{BitTest, Gcd};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Serialize, Serializer};

/// An exact chance, in lowest terms. It displays and serialises as `"11/36"`, `"0"` or `"1"`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Probability {
    numerator: UBig,
    denominator: UBig,
}

impl Probability {
    /// Never.
    pub const ZERO: Self = Self { numerator: UBig::ZERO, denominator: UBig::ONE };
    /// Always.
    pub const ONE: Self = Self { numerator: UBig::ONE, denominator: UBig::ONE };

    /// `ways` chances in `out_of`, if that is a probability.
    pub fn new(ways: u64, out_of: u64) -> Option<Self> {
        (out_of > 0 && ways <= out_of).then(|| Self::reduced(ways.into(), out_of.into()))
    }

    /// The nearest float, to within rounding.
    pub fn to_f64(&self) -> f64 {
        ratio(&self.numerator, &self.denominator)
    }

    pub(super) fn reduced(numerator: UBig, denominator: UBig) -> Self {
        let common = (&numerator).gcd(&denominator);
        Self { numerator: numerator / &common, denominator: denominator / common }
    }
}

pub(super) fn ratio(numerator: &UBig, denominator: &UBig) -> f64 {
    // A float holds no more than 1,024 bits, so longer numbers are scaled down together.
    let excess = denominator.bit_len().saturating_sub(1000);
    (numerator >> excess).to_f64().value() / (denominator >> excess).to_f64().value()
}

/// The chance of either of two things that exclude each other.
impl Add for Probability {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let numerator = self.numerator * &other.denominator + other.numerator * &self.denominator;
        Self::reduced(numerator, self.denominator * other.denominator)
    }
}

/// The chance of both of two independent things.
impl Mul for Probability {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        Self::reduced(self.numerator * other.numerator, self.denominator * other.denominator)
    }
}

impl Sum for Probability {
    fn sum<I: Iterator<Item = Self>>(chances: I) -> Self {
        chances.fold(Self::ZERO, Add::add)
    }
}

impl Ord for Probability {
    fn cmp(&self, other: &Self) -> Ordering {
        (&self.numerator * &other.denominator).cmp(&(&other.numerator * &self.denominator))
    }
}

impl PartialOrd for Probability {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Probability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { numerator, denominator } = self;
        if denominator.is_one() { write!(f, "{numerator}") } else { write!(f, "{numerator}/{denominator}") }
    }
}

impl fmt::Debug for Probability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl JsonSchema for Probability {
    fn schema_name() -> Cow<'static, str> {
        "Probability".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "description": "An exact chance, in lowest terms.", "type": "string", "pattern": "^[0-9]+(/[0-9]+)?$" })
    }
}

impl Serialize for Probability {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
