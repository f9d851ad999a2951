//! A scenario, as its author writes it.

use mitraille_battle::{Style, TURNS};
use mitraille_core::{BySide, Side, setters, vocabulary, within};
use mitraille_table::TerrainKind;
use mitraille_table::ud::{Point, Table};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Stage;
use crate::{Army, Footing};

vocabulary! {
    /// A kind of terrain feature. All are areas.
    pub enum Terrain {
        Hill = "hill", "hill", "colline";
        Fields = "fields", "fields", "champs";
        Brush = "brush", "brush", "broussailles";
        Dunes = "dunes", "dunes", "dunes";
        Rough = "rough", "rough ground", "terrain accidenté";
        Stream = "stream", "stream", "ruisseau";
        Ravine = "ravine", "ravine", "ravine";
        Wood = "wood", "wood", "bois";
        Village = "village", "village", "village";
        Marsh = "marsh", "marsh", "marais";
    }
}

impl Terrain {
    pub(crate) fn footing(self) -> Footing {
        match self {
            Self::Hill => Footing::Open,
            Self::Fields => Footing::Fields,
            Self::Brush => Footing::Brush,
            Self::Dunes => Footing::Dunes,
            Self::Rough | Self::Stream | Self::Ravine => Footing::Rough,
            Self::Wood | Self::Village | Self::Marsh => Footing::Difficult,
        }
    }

    pub(crate) fn conceals(self) -> bool {
        matches!(self, Self::Wood | Self::Village)
    }

    pub(crate) fn is_sunken(self) -> bool {
        matches!(self, Self::Stream | Self::Ravine)
    }
}

impl TerrainKind for Terrain {
    fn style(self) -> Style {
        match self {
            Self::Hill => Style::Hill,
            Self::Fields | Self::Dunes => Style::Field,
            Self::Brush | Self::Rough | Self::Ravine | Self::Marsh => Style::Rough,
            Self::Stream => Style::Water,
            Self::Wood => Style::Wood,
            Self::Village => Style::Building,
        }
    }
}

/// A table, two armies, and the point at which play starts. Side 0 has the bottom edge, and plays first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Scenario {
    /// The last turn, from 1 to 1,000.
    #[schemars(transform = within(TURNS))]
    pub turn_limit: u16,
    /// The table and its terrain, in UD; by default an empty one of 30 by 20.
    #[serde(default = "usual_table")]
    pub table: Table<Terrain>,
    /// Where play starts, if not at the beginning.
    #[serde(default)]
    pub start: Start,
    /// The two armies.
    pub sides: BySide<Army>,
}

fn usual_table() -> Table<Terrain> {
    Table::new(Point::whole(30, 20))
}

impl Scenario {
    /// A battle from its beginning, on an empty table of 30 by 20 UD.
    pub fn new(sides: [Army; 2], turn_limit: u16) -> Self {
        Self { turn_limit, table: usual_table(), start: Start::default(), sides: BySide(sides) }
    }
}

setters!(Scenario { table: Table<Terrain>, start: Start });

/// A point in the middle of a battle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Start {
    /// The turn; by default the first.
    #[schemars(transform = within(TURNS))]
    pub turn: Option<u16>,
    /// The side whose turn it is.
    pub side: Side,
    /// The stage of its turn; by default `command`. With `orders`, its first corps is moving.
    pub stage: Option<Stage>,
    /// With `orders`, the command points that the corps has left.
    pub command_points: u8,
}

setters!(Start { turn: u16 => Some, side: Side, stage: Stage => Some, command_points: u8 });
