use alloc::borrow::Cow;
use alloc::format;
use alloc::string::String;
use core::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const AVERAGE_FACES: [u8; 6] = [2, 3, 3, 4, 4, 5];

/// A kind of die. Files write `"d2"` to `"d100"`, or `"average"`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Die {
    sides: u8,
    is_average: bool,
}

impl Die {
    /// Four sides.
    pub const D4: Self = Self::plain(4);
    /// Six sides.
    pub const D6: Self = Self::plain(6);
    /// Eight sides.
    pub const D8: Self = Self::plain(8);
    /// Twenty sides.
    pub const D20: Self = Self::plain(20);
    /// The average die, marked 2, 3, 3, 4, 4, 5.
    pub const AVERAGE: Self = Self { sides: 6, is_average: true };

    const fn plain(sides: u8) -> Self {
        Self { sides, is_average: false }
    }

    /// A die marked from 1 to `sides`, if that is from 2 to 100.
    pub const fn with_sides(sides: u8) -> Option<Self> {
        if matches!(sides, 2..=100) { Some(Self::plain(sides)) } else { None }
    }

    /// The number on each of its sides, lowest first.
    pub fn faces(self) -> impl Iterator<Item = u8> {
        (0..self.sides).map(move |side| self.face(side))
    }

    #[inline]
    pub(crate) const fn sides(self) -> u8 {
        self.sides
    }

    #[inline]
    pub(crate) const fn face(self, side: u8) -> u8 {
        if self.is_average { AVERAGE_FACES[side as usize] } else { side + 1 }
    }

    /// So many of this die, as players write it: `3d6`.
    pub(crate) fn times(self, count: usize) -> String {
        if self.is_average { format!("{count}dAv") } else { format!("{count}{self}") }
    }

    pub(crate) fn parse(typed: &str) -> Option<Self> {
        let typed = typed.trim().to_ascii_lowercase();
        match typed.strip_prefix('1').unwrap_or(&typed) {
            "average" | "dav" | "davg" | "dmoyen" => Some(Self::AVERAGE),
            "d%" => Self::with_sides(100),
            other => other.strip_prefix('d')?.parse().ok().and_then(Self::with_sides),
        }
    }
}

impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_average { f.write_str("average") } else { write!(f, "d{}", self.sides) }
    }
}

impl fmt::Debug for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Die {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Die {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let typed = String::deserialize(deserializer)?;
        let expected =
            &"a die from \"d2\" to \"d100\", or \"average\"\nfr: un dé de \"d2\" à \"d100\", ou \"average\"";
        Self::parse(&typed).ok_or_else(|| D::Error::invalid_value(Unexpected::Str(&typed), expected))
    }
}

impl JsonSchema for Die {
    fn schema_name() -> Cow<'static, str> {
        "Die".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "string", "pattern": "^(d([2-9]|[1-9][0-9]|100)|average)$" })
    }
}

/// A class of faces that a pool counts, such as "5 or more". It may be empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Faces {
    lowest: i32,
    highest: i32,
}

impl Faces {
    /// `lowest` and above.
    #[inline]
    pub const fn at_least(lowest: i32) -> Self {
        Self { lowest, highest: i32::MAX }
    }

    /// `highest` and below.
    #[inline]
    pub const fn at_most(highest: i32) -> Self {
        Self { lowest: i32::MIN, highest }
    }

    /// That face alone.
    #[inline]
    pub const fn exactly(face: i32) -> Self {
        Self { lowest: face, highest: face }
    }

    /// The first of `classes` that holds `face`.
    #[inline]
    pub(crate) fn classify(classes: &[Self], face: u8) -> Option<usize> {
        classes.iter().position(|class| (class.lowest..=class.highest).contains(&i32::from(face)))
    }

    /// A byte of ones for each face of a d6 that it holds, with face 1 in the lowest byte.
    #[inline]
    pub(crate) fn d6_mask(self) -> u64 {
        let up_to = |face: i32| (1u64 << (8 * face.clamp(0, 6))) - 1;
        up_to(self.highest) & !up_to(self.lowest.saturating_sub(1))
    }
}
