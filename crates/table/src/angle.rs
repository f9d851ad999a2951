//! Whole degrees, and their sines in fixed point.

use alloc::borrow::Cow;

use mitraille_core::{LengthUnit, Side};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize};

use crate::{Length, Point};

/// Sines, and so the products of lengths and directions, have this many binary places.
pub(crate) const PLACES: u32 = 30;

/// From 0° to 90°. That of 30° is exactly a half, and 45° has one entry for its sine and its cosine.
const SINES: [i32; 91] = [
    0, 18739379, 37473049, 56195305, 74900443, 93582766, 112236583, 130856211, 149435979, 167970228,
    186453311, 204879599, 223243478, 241539355, 259761657, 277904834, 295963357, 313931728, 331804471,
    349576144, 367241333, 384794656, 402230767, 419544355, 436730145, 453782903, 470697435, 487468587,
    504091252, 520560366, 536870912, 553017922, 568996477, 584801711, 600428808, 615873009, 631129609,
    646193961, 661061475, 675727625, 690187940, 704438018, 718473518, 732290163, 745883746, 759250125,
    772385229, 785285058, 797945680, 810363241, 822533958, 834454122, 846120104, 857528349, 868675383,
    879557810, 890172315, 900515665, 910584710, 920376381, 929887697, 939115760, 948057759, 956710970,
    965072759, 973140576, 980911966, 988384560, 995556083, 1002424350, 1008987269, 1015242840, 1021189159,
    1026824413, 1032146887, 1037154959, 1041847103, 1046221891, 1050277989, 1054014162, 1057429273,
    1060522280, 1063292242, 1065738315, 1067859754, 1069655912, 1071126243, 1072270298, 1073087729,
    1073578288, 1073741824,
];

/// A step of 1 at each degree.
static DIRECTIONS: [[i32; 2]; 360] = {
    let (mut directions, mut degrees) = ([[0, 0]; 360], 0);
    while degrees < 90 {
        let (sine, cosine) = (SINES[degrees], SINES[90 - degrees]);
        directions[degrees] = [sine, -cosine];
        directions[degrees + 90] = [cosine, sine];
        directions[degrees + 180] = [-sine, cosine];
        directions[degrees + 270] = [-cosine, -sine];
        degrees += 1;
    }
    directions
};

/// A step at each half degree of a right angle: the sum of the directions on either side of it.
static HALF_DEGREES: [[i64; 2]; 90] = {
    let (mut steps, mut degrees) = ([[0, 0]; 90], 0);
    while degrees < 90 {
        steps[degrees] = [
            SINES[degrees] as i64 + SINES[degrees + 1] as i64,
            SINES[90 - degrees] as i64 + SINES[89 - degrees] as i64,
        ];
        degrees += 1;
    }
    steps
};

/// Drops the binary places, rounding halves away from zero so that opposite steps cancel.
#[inline]
pub(crate) fn rounded<U: LengthUnit>(fine: i64) -> Length<U> {
    Length::thousandths(((fine + (1 << (PLACES - 1)) - i64::from(fine < 0)) >> PLACES) as i32)
}

/// A direction, in whole degrees clockwise from up.
///
/// Files give a number: `-90` and `270` are the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Angle(u16);

impl Angle {
    /// So many degrees clockwise from up.
    #[inline]
    pub const fn degrees(degrees: i32) -> Self {
        Self(degrees.rem_euclid(360) as u16)
    }

    /// The way that `side` faces from its own edge: side 0 has the bottom one.
    pub const fn from_edge_of(side: Side) -> Self {
        Self::degrees(180 * side.index() as i32)
    }

    /// Its degrees, from 0 to 359.
    #[inline]
    pub const fn to_degrees(self) -> u16 {
        self.0
    }

    /// So many degrees further clockwise.
    #[inline]
    #[must_use]
    pub const fn turned(self, degrees: i32) -> Self {
        Self::degrees(self.0 as i32 + degrees % 360)
    }

    /// The shorter turn to `other`, from -179 to 180.
    #[inline]
    pub const fn to(self, other: Self) -> i32 {
        (other.0 as i32 - self.0 as i32 + 179).rem_euclid(360) - 179
    }

    /// A step of `length` this way, to the nearest thousandth. A negative length goes back.
    #[inline]
    pub fn step<U: LengthUnit>(self, length: impl Into<Length<U>>) -> Point<U> {
        self.rotate(Point::new(Length::ZERO, -length.into().limited()))
    }

    /// Turns a step clockwise by this angle.
    #[inline]
    pub(crate) fn rotate<U: LengthUnit>(self, step: Point<U>) -> Point<U> {
        let ahead = self.direction::<U>();
        let right = Point::new(-ahead.y, ahead.x);
        let part = |right: Length<U>, ahead: Length<U>| rounded::<U>(step.dot(Point::new(right, -ahead)));
        Point::new(part(right.x, ahead.x), part(right.y, ahead.y))
    }

    /// A step of 1 this way, with [`PLACES`] binary places.
    #[inline]
    pub(crate) fn direction<U: LengthUnit>(self) -> Point<U> {
        let [x, y] = DIRECTIONS[usize::from(self.0)];
        Point::thousandths(x, y)
    }

    /// The way that a step points.
    pub(crate) fn of<U: LengthUnit>(step: Point<U>) -> Self {
        let (across, along) = (step.x.wide().abs(), step.y.wide().abs());
        let degrees = HALF_DEGREES.partition_point(|&[sine, cosine]| across * cosine > along * sine) as i32;
        let from_up = if step.y > Length::ZERO { 180 - degrees } else { degrees };
        Self::degrees(if step.x < Length::ZERO { -from_up } else { from_up })
    }
}

impl<'de> Deserialize<'de> for Angle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        i16::deserialize(deserializer).map(|degrees| Self::degrees(degrees.into()))
    }
}

impl JsonSchema for Angle {
    fn schema_name() -> Cow<'static, str> {
        "Angle".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        i16::json_schema(generator)
    }
}
