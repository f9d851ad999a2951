//! A view as shapes and labels, the same for every ruleset.

use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{Side, Spot, UnitId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What a player points at in a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Pointed {
    /// A place.
    Place(Spot),
    /// A unit, of either side.
    Unit(UnitId),
}

/// Something to draw, in thousandths of the ruleset's unit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "shape", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Shape {
    /// A filled polygon.
    Polygon {
        /// Its corners.
        points: Vec<Spot>,
    },
    /// A filled circle.
    Circle {
        /// Its centre.
        centre: Spot,
        /// Its radius.
        radius: i32,
    },
    /// An open line.
    Line {
        /// The points that it runs through.
        points: Vec<Spot>,
        /// Its thickness.
        width: i32,
    },
    /// A line of text.
    Label {
        /// Its middle.
        centre: Spot,
        /// The height of its letters.
        size: i32,
        /// The text, which may be a user's own: never treat it as markup.
        text: String,
    },
}

mitraille_core::vocabulary! {
    /// What a [`Mark`] stands for. Whoever draws it picks the colours.
    pub enum Style {
        Open = "open", "open ground", "terrain clair";
        Rough = "rough", "rough ground", "terrain accidenté";
        Field = "field", "field", "champ";
        Wood = "wood", "wood", "bois";
        Hill = "hill", "hill", "colline";
        Water = "water", "water", "eau";
        Road = "road", "road", "route";
        Building = "building", "building", "bâtiment";
        Obstacle = "obstacle", "obstacle", "obstacle";
        Hedge = "hedge", "hedge or bank", "haie ou talus";
        Objective = "objective", "objective", "objectif";
        Zone = "zone", "zone", "zone";
        Unit = "unit", "unit", "unité";
        /// A unit that is worn or in disorder.
        Shaken = "shaken", "shaken unit", "unité ébranlée";
        /// A unit that the enemy cannot see, or a marker that may be one.
        Hidden = "hidden", "hidden unit", "unité cachée";
        Leader = "leader", "leader", "chef";
        /// A front edge, an arrow or a name, on the table.
        Ink = "ink", "annotation", "annotation";
        /// A symbol or a figure, on a unit.
        Badge = "badge", "badge", "insigne";
    }
}

/// A shape, and what it stands for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Mark {
    /// What to draw.
    #[serde(flatten)]
    pub shape: Shape,
    /// What it stands for.
    pub style: Style,
    /// The side that it belongs to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side: Option<Side>,
    /// The unit that it is part of.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unit: Option<UnitId>,
}

impl Mark {
    /// Gives it to a side.
    pub fn of_side(&mut self, side: Side) -> &mut Self {
        self.side = Some(side);
        self
    }

    /// Makes it part of a unit.
    pub fn of_unit(&mut self, side: Side, unit: impl Into<UnitId>) -> &mut Self {
        self.unit = Some(unit.into());
        self.of_side(side)
    }
}

/// A picture of the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Scene {
    /// Its bottom right corner.
    pub size: Spot,
    /// What is on it, from the bottom layer up.
    pub marks: Vec<Mark>,
}

impl Scene {
    /// An empty table.
    pub fn new(size: Spot) -> Self {
        Self { size, marks: Vec::new() }
    }

    /// Draws on top of what is there.
    pub fn draw(&mut self, style: Style, shape: Shape) -> &mut Mark {
        let index = self.marks.len();
        self.marks.push(Mark { shape, style, side: None, unit: None });
        &mut self.marks[index]
    }
}
