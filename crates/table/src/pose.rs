//! A place and a facing.

use alloc::borrow::Cow;

use mitraille_core::{LengthUnit, Ud};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};

use crate::angle::rounded;
use crate::{Angle, Length, Point};

/// Where something stands, and which way it faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Pose<U: LengthUnit> {
    /// Where it stands.
    pub at: Point<U>,
    /// Which way it faces, in degrees clockwise from up.
    pub facing: Angle,
}

impl<U: LengthUnit> Pose<U> {
    /// Standing `at` a place, `facing` one way.
    #[inline]
    pub const fn new(at: Point<U>, facing: Angle) -> Self {
        Self { at, facing }
    }

    /// The place so far to its right and so far ahead.
    #[inline]
    pub fn offset(self, right: impl Into<Length<U>>, ahead: impl Into<Length<U>>) -> Point<U> {
        let [right, ahead] = [right.into(), ahead.into()].map(Length::limited);
        self.at + self.facing.rotate(Point::new(right, -ahead))
    }

    /// How far `point` is to its right (x) and ahead (y).
    #[inline]
    pub fn local(self, point: Point<U>) -> Point<U> {
        let (ahead, step) = (self.facing.direction(), point - self.at);
        Point { x: rounded(ahead.cross(step)), y: rounded(ahead.dot(step)) }
    }

    /// Whether `point` is at most `half_angle` degrees from straight ahead.
    ///
    /// A point on the edge of the arc is in it, even if it had to be rounded to a thousandth.
    #[inline]
    pub fn has_in_arc(self, point: Point<U>, half_angle: i32) -> bool {
        let step = point - self.at;
        let is_inside = |side: i32| {
            let edge = self.facing.turned(side * half_angle).direction();
            let rounding = (edge.x.abs().wide() + edge.y.abs().wide()) / 2;
            i64::from(side) * edge.cross(step) < rounding
        };
        match half_angle {
            ..0 => false,
            0..90 => self.facing.direction().dot(step) >= 0 && is_inside(-1) && is_inside(1),
            90 => is_inside(1),
            91..180 => is_inside(-1) || is_inside(1),
            180.. => true,
        }
    }

    /// Moved so far to its right and so far ahead, facing the same way.
    #[inline]
    #[must_use]
    pub fn shifted(self, right: impl Into<Length<U>>, ahead: impl Into<Length<U>>) -> Self {
        Self::new(self.offset(right, ahead), self.facing)
    }

    /// Moved so far straight ahead, or if negative straight back.
    #[inline]
    #[must_use]
    pub fn advanced(self, ahead: impl Into<Length<U>>) -> Self {
        self.shifted(Length::ZERO, ahead)
    }

    /// Turned clockwise on the spot.
    #[inline]
    #[must_use]
    pub const fn turned(self, degrees: i32) -> Self {
        Self::new(self.at, self.facing.turned(degrees))
    }

    /// Swung clockwise round `pivot`, a place on the table.
    #[inline]
    #[must_use]
    pub fn wheeled(self, pivot: Point<U>, degrees: i32) -> Self {
        Self::new(pivot + Angle::degrees(degrees).rotate(self.at - pivot), self.facing.turned(degrees))
    }
}

/// One definition serves every unit, where a derived schema would have one for each.
impl<U: LengthUnit> JsonSchema for Pose<U> {
    fn schema_name() -> Cow<'static, str> {
        "Pose".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        /// Where something stands, and which way it faces.
        #[derive(JsonSchema)]
        #[schemars(deny_unknown_fields)]
        #[allow(dead_code, reason = "only its schema is used")]
        struct Written {
            /// Where it stands.
            at: Point<Ud>,
            /// Which way it faces, in degrees clockwise from up.
            facing: Angle,
        }
        Written::json_schema(generator)
    }
}
