//! A scenario, as its author writes it.

use alloc::string::String;

use mitraille_battle::{Style, scenario};
use mitraille_core::{Side, vocabulary};
use mitraille_table::TerrainKind;
use mitraille_table::ud::Table;

use crate::Army;

vocabulary! {
    /// A kind of terrain feature. Walls and hedges are lines, and the rest are areas.
    pub enum Terrain {
        Rough = "rough", "rough going", "terrain accidenté";
        Wood = "wood", "wood", "bois";
        Building = "building", "building", "bâtiment";
        Wall = "wall", "wall", "mur";
        Hedge = "hedge", "hedge", "haie";
    }
}

impl Terrain {
    pub(crate) fn is_rough(self) -> bool {
        matches!(self, Self::Rough | Self::Wood)
    }
}

impl TerrainKind for Terrain {
    fn is_line(self) -> bool {
        matches!(self, Self::Wall | Self::Hedge)
    }

    fn style(self) -> Style {
        match self {
            Self::Rough => Style::Rough,
            Self::Wood => Style::Wood,
            Self::Building => Style::Building,
            Self::Wall => Style::Obstacle,
            Self::Hedge => Style::Hedge,
        }
    }
}

scenario! {
    /// A table, two armies, and the point at which play starts. Side 0 has the bottom edge.
    pub struct Scenario(sides, turn_limit) {
        /// The side that won the initiative for the battle.
        #[serde(default)]
        pub initiative: Side,
        /// If the battle is an Assault, the side that makes it.
        pub assault: Option<Side>,
        /// It is fought at night.
        #[serde(default)]
        pub night: bool,
        /// The table and its terrain, in UD; by default an empty one of 45 by 30.
        #[serde(default = "Table::<Terrain>::bare::<45, 30>")]
        pub table: Table<Terrain>,
    }

    pub struct Start {
        /// The id of a division that has just activated. With none, the turn's orders are still to be given.
        pub division: Option<String>,
        /// The command points that it has.
        pub command_points: u8,
    }
}
