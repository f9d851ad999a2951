//! A scenario, as its author writes it.

use alloc::string::String;

use mitraille_battle::{Style, TURNS};
use mitraille_core::{BySide, Side, setters, vocabulary, within};
use mitraille_table::TerrainKind;
use mitraille_table::ud::{Point, Table};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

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

/// A table, two armies, and the point at which play starts. Side 0 has the bottom edge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Scenario {
    /// The last turn, from 1 to 1,000.
    #[schemars(transform = within(TURNS))]
    pub turn_limit: u16,
    /// The side that won the initiative for the battle.
    #[serde(default)]
    pub initiative: Side,
    /// If the battle is an Assault, the side that makes it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub assault: Option<Side>,
    /// It is fought at night.
    #[serde(default)]
    pub night: bool,
    /// The table and its terrain, in UD; by default an empty one of 45 by 30.
    #[serde(default = "usual_table")]
    pub table: Table<Terrain>,
    /// Where play starts, if not at the beginning.
    #[serde(default)]
    pub start: Start,
    /// The two armies.
    pub sides: BySide<Army>,
}

fn usual_table() -> Table<Terrain> {
    Table::new(Point::whole(45, 30))
}

impl Scenario {
    /// A battle by day, on an empty table of 45 by 30 UD, in which side 0 has the initiative.
    pub fn new(sides: [Army; 2], turn_limit: u16) -> Self {
        let (table, start, sides) = (usual_table(), Start::default(), BySide(sides));
        Self { turn_limit, initiative: Side::First, assault: None, night: false, table, start, sides }
    }
}

setters!(Scenario { initiative: Side, assault: Side => Some, night: bool, table: Table<Terrain>, start: Start });

/// A point in the middle of a battle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Start {
    /// The turn; by default the first.
    #[schemars(transform = within(TURNS))]
    pub turn: Option<u16>,
    /// The id of a division that has just activated. With none, the turn's orders are still to be given.
    pub division: Option<String>,
    /// The command points that it has.
    pub command_points: u8,
}

setters!(Start { turn: u16 => Some, division: String => Some, command_points: u8 });
