//! A view as shapes and labels, the same for every ruleset.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{Side, Spot, Term, UnitId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Looks;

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
        Zone = "zone", "deployment zone", "zone de déploiement";
        Unit = "unit", "unit", "unité";
        /// A unit that is in disorder, or worse.
        Shaken = "shaken", "shaken unit", "unité ébranlée";
        /// A unit that the enemy cannot see, or a marker that may be one.
        Hidden = "hidden", "hidden unit", "unité cachée";
        Leader = "leader", "leader", "chef";
        /// A front edge, an arrow or a name, on the table.
        Ink = "ink", "annotation", "annotation";
        /// A symbol or a figure, on a unit.
        Badge = "badge", "badge", "insigne";
        /// A point of strength that a unit has lost.
        Lost = "lost", "strength left and lost", "force restante et perdue";
        Camp = "camp", "camp", "camp";
        /// The way that a command is ordered to take.
        Arrow = "arrow", "line of march", "axe de marche";
        /// The number of a hex, or of a place along the edge.
        Grid = "grid", "coordinates", "coordonnées";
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
    /// The ground that it shows or names, more exactly than its style tells.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub looks: Option<Looks>,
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
    /// What lies round it: the coordinates, the scale and the key.
    pub margin: Vec<Mark>,
    /// The top left and bottom right corners of the table with its margin.
    pub frame: [Spot; 2],
    /// What a ruler laid on it measures in.
    pub scale: Option<Scale>,
    #[serde(skip)]
    pub(crate) ruler: Option<Ruler>,
    #[serde(skip)]
    pub(crate) signs: BTreeMap<UnitId, (&'static str, Term)>,
}

/// The unit of length of a [`Scene`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Scale {
    /// Its symbol, in the reader's language.
    pub unit: &'static str,
    /// How long it is in the scene.
    pub length: i32,
}

/// How places are numbered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ruler {
    pub(crate) unit: Term,
    pub(crate) origin: Spot,
    pub(crate) step: Spot,
}

impl Scene {
    /// An empty table.
    pub fn new(size: Spot) -> Self {
        let (marks, margin, scale, ruler, signs) = Default::default();
        Self { size, marks, margin, frame: [[0, 0], size], scale, ruler, signs }
    }

    /// Gives it coordinates and a scale: the place `[0, 0]` is at `origin`, and the next is one `step` of a `unit` on.
    pub fn measure(&mut self, unit: Term, origin: Spot, step: Spot) {
        self.ruler = Some(Ruler { unit, origin, step });
    }

    /// Draws on top of what is there.
    pub fn draw(&mut self, style: Style, shape: Shape) -> &mut Mark {
        let index = self.marks.len();
        self.marks.push(Mark { shape, style, looks: None, side: None, unit: None });
        &mut self.marks[index]
    }

    /// Draws ground as it `looks`.
    pub fn lay(&mut self, looks: Looks, shape: Shape) -> &mut Mark {
        let mark = self.draw(looks.style(), shape);
        mark.looks = Some(looks);
        mark
    }

    /// Names the ground at `centre`. A view's scene moves the name to where it covers nothing.
    pub fn name(&mut self, looks: Looks, centre: Spot, name: &str) {
        let size = self.span() / 64;
        self.draw(Style::Ink, Shape::Label { centre, size, text: name.into() }).looks = Some(looks);
    }

    /// Draws the diamond of an objective, which reaches so far from its middle.
    pub(crate) fn objective(&mut self, [x, y]: Spot, reach: i32, width: i32) -> &mut Mark {
        let points = [[x, y - reach], [x + reach, y], [x, y + reach], [x - reach, y], [x, y - reach]];
        self.line(Style::Objective, &points, width)
    }

    /// Has `piece` bear a `sign` in place of the symbol of its arm, and the key give its `meaning`.
    pub fn sign(&mut self, piece: impl Into<UnitId>, sign: &'static str, meaning: Term) {
        self.signs.insert(piece.into(), (sign, meaning));
    }

    pub(crate) fn line(&mut self, style: Style, points: &[Spot], width: i32) -> &mut Mark {
        self.draw(style, Shape::Line { points: points.into(), width })
    }

    pub(crate) fn write(&mut self, style: Style, centre: Spot, size: i32, text: &str) -> &mut Mark {
        self.draw(style, Shape::Label { centre, size, text: text.into() })
    }

    /// Its longer side, of which lettering and textures are fractions.
    pub(crate) fn span(&self) -> i32 {
        self.size[0].max(self.size[1]).clamp(1000, 10_000_000)
    }
}
