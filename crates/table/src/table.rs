//! The table as a scenario writes it, unchecked.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use mitraille_core::{LengthUnit, within};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Point;
use crate::ground::{LONGEST_SIDE, MOST_FEATURES, SHORTEST_SIDE};
use crate::polygon::MOST_POINTS;

/// In whole units, as files give them.
const SIDES: RangeInclusive<i32> = SHORTEST_SIDE / 1000..=LONGEST_SIDE / 1000;

/// A piece of terrain, of one of the ruleset's kinds: either an area or a line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(bound = "")]
#[schemars(bound = "")]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Feature<U: LengthUnit> {
    /// What it is: a name from the table `ground` of the settings.
    pub kind: String,
    /// Its name on the map.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// If it is an area, its corners in order: 3 to 200.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MOST_POINTS))]
    pub area: Vec<Point<U>>,
    /// If it is a line, the points that it runs through: 2 to 200.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MOST_POINTS))]
    pub line: Vec<Point<U>>,
}

impl<U: LengthUnit> Feature<U> {
    /// An area with these corners.
    pub fn area(kind: impl Into<String>, points: impl IntoIterator<Item = Point<U>>) -> Self {
        Self { kind: kind.into(), name: None, area: Vec::from_iter(points), line: Vec::new() }
    }

    /// A line through these points.
    pub fn line(kind: impl Into<String>, points: impl IntoIterator<Item = Point<U>>) -> Self {
        Self { kind: kind.into(), name: None, area: Vec::new(), line: Vec::from_iter(points) }
    }

    /// The same feature, with a name on the map.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        Self { name: Some(name.into()), ..self }
    }
}

/// A table and its terrain.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(bound = "")]
#[schemars(bound = "")]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Table<U: LengthUnit> {
    /// Its width and its depth, each from 1 to 1,000 units.
    #[schemars(extend("type" = "array", "items" = {}), transform = within(SIDES))]
    pub size: Point<U>,
    /// At most 500 features, from the bottom layer up.
    #[serde(default = "Vec::<Feature<U>>::new", skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MOST_FEATURES))]
    pub terrain: Vec<Feature<U>>,
}

impl<U: LengthUnit> Table<U> {
    /// A bare table.
    pub const fn new(size: Point<U>) -> Self {
        Self { size, terrain: Vec::new() }
    }

    /// One of so many whole units, as a scenario's default.
    pub fn bare<const WIDTH: i32, const DEPTH: i32>() -> Self {
        Self::new(Point::whole(WIDTH, DEPTH))
    }

    /// The same table with one more feature.
    #[must_use]
    pub fn with(mut self, feature: Feature<U>) -> Self {
        self.terrain.push(feature);
        self
    }
}

mitraille_core::vocabulary! {
    /// A side edge of the table, as an army's own player sees it.
    pub enum Flank {
        Left = "left", "left flank", "flanc gauche";
        Right = "right", "right flank", "flanc droit";
    }
}

impl core::ops::Not for Flank {
    type Output = Self;

    fn not(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }
}
