//! A scenario, as its author writes it.

use alloc::string::String;
use alloc::vec::Vec;

use mitraille_battle::{Style, scenario};
use mitraille_core::{Side, vocabulary};
use mitraille_table::TerrainKind;
use mitraille_table::cm::Table;

use super::Stage;
use crate::{Army, Footing};

pub(crate) const MOST_OBJECTIVES: usize = 100;

vocabulary! {
    /// A kind of terrain feature. A river is a line, and the rest are areas.
    pub enum Terrain {
        Hill = "hill", "hill", "colline";
        Field = "field", "field", "champ";
        Rough = "rough", "rough ground", "terrain accidenté";
        Wood = "wood", "wood", "bois";
        Village = "village", "village", "village";
        River = "river", "river", "rivière";
        Bridge = "bridge", "bridge", "pont";
    }
}

impl Terrain {
    pub(crate) fn footing(self) -> Footing {
        match self {
            Self::River | Self::Bridge => Footing::Open,
            Self::Hill | Self::Field | Self::Rough => Footing::Feature,
            Self::Wood => Footing::Wood,
            Self::Village => Footing::Village,
        }
    }

    pub(crate) fn is_slow(self) -> bool {
        matches!(self, Self::Rough | Self::Wood | Self::Village)
    }
}

impl TerrainKind for Terrain {
    fn is_line(self) -> bool {
        self == Self::River
    }

    fn style(self) -> Style {
        match self {
            Self::Hill => Style::Hill,
            Self::Field => Style::Field,
            Self::Rough => Style::Rough,
            Self::Wood => Style::Wood,
            Self::Village => Style::Building,
            Self::River => Style::Water,
            Self::Bridge => Style::Road,
        }
    }
}

scenario! {
    /// A table, two armies, and the point at which play starts. Side 0 has the bottom edge.
    pub struct Scenario(sides, turn_limit) {
        /// The names of the features that a side wins by holding.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[schemars(length(max = MOST_OBJECTIVES))]
        pub objectives: Vec<String>,
        /// The table and its terrain, in cm; by default an empty one of 180 by 120.
        #[serde(default = "Table::<Terrain>::bare::<180, 120>")]
        pub table: Table<Terrain>,
    }

    /// From `orders` on, the scenario is a position, and says where everything is.
    pub struct Start {
        /// The stage; by default `opening`. It cannot be `placement`.
        pub stage: Option<Stage>,
        /// The side that attacks.
        pub attacker: Side,
        /// The side that is to act; by default the one that begins that stage.
        pub side: Option<Side>,
        /// The battle is an encounter, and not a pitched one.
        pub encounter: bool,
        /// With `initiative`, the id of a division whose general has just rolled.
        pub division: Option<String>,
        /// The initiative points that he has.
        pub command_points: u8,
    }
}
