//! A scenario, as its author writes it.

use mitraille_battle::{Style, scenario};
use mitraille_core::{Side, vocabulary};
use mitraille_table::TerrainKind;
use mitraille_table::ud::Table;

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

scenario! {
    /// A table, two armies, and the point at which play starts. Side 0 has the bottom edge, and plays first.
    pub struct Scenario(sides, turn_limit) {
        /// The table and its terrain, in UD; by default an empty one of 30 by 20.
        #[serde(default = "Table::<Terrain>::bare::<30, 20>")]
        pub table: Table<Terrain>,
    }

    pub struct Start {
        /// The side whose turn it is.
        pub side: Side,
        /// The stage of its turn; by default `command`. With `orders`, its first corps is moving.
        pub stage: Option<Stage>,
        /// With `orders`, the command points that the corps has left.
        pub command_points: u8,
    }
}
