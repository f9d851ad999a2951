//! A scenario, as its author writes it.

use alloc::string::String;
use core::ops::RangeInclusive;

use mitraille_core::{BySide, Distance, Fault, Faults, Side, Style, TURNS, Ud, setters, vocabulary, within};
use mitraille_table::ud::{Point, Table};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Army;
use crate::settings::LENGTHS;

const POINTS: RangeInclusive<u8> = 0..=50;
const BREAKING_POINT: RangeInclusive<u8> = 1..=100;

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
    #[inline]
    pub(super) fn is_line(self) -> bool {
        matches!(self, Self::Wall | Self::Hedge)
    }

    #[inline]
    pub(super) fn is_rough(self) -> bool {
        matches!(self, Self::Rough | Self::Wood)
    }

    pub(super) fn style(self) -> Style {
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

/// The figures of the house rules for the table. Lengths are in UD.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TableRules {
    /// `move.other-rates`: a square's move.
    #[schemars(transform = within(LENGTHS))]
    pub square: Distance<Ud>,
    /// `move.other-rates`: the move of skirmishers.
    #[schemars(transform = within(LENGTHS))]
    pub skirmishers: Distance<Ud>,
    /// `move.other-rates`: cavalry's move in line and in column.
    #[schemars(transform = within(LENGTHS))]
    pub cavalry: [Distance<Ud>; 2],
    /// `move.other-rates`: artillery's move unlimbered and limbered.
    #[schemars(transform = within(LENGTHS))]
    pub artillery: [Distance<Ud>; 2],
    /// `command.range`: how far a general commands.
    #[schemars(transform = within(LENGTHS))]
    pub command_range: Distance<Ud>,
    /// `move.test`, `move.several` and `command.rallying`: within what distance an enemy is near.
    #[schemars(transform = within(LENGTHS))]
    pub near_enemy: Distance<Ud>,
    /// `retreat.distances`: the length of a retreat.
    #[schemars(transform = within(LENGTHS))]
    pub retreat: Distance<Ud>,
    /// `retreat.distances`: the length of a flight.
    #[schemars(transform = within(LENGTHS))]
    pub flight: Distance<Ud>,
    /// `pursuit.distance`: the length of a pursuit.
    #[schemars(transform = within(LENGTHS))]
    pub pursuit: Distance<Ud>,
    /// `command.points`: what a division adds to half its roll.
    #[schemars(transform = within(POINTS))]
    pub command_bonus: u8,
    /// `command.points`: what a commander-in-chief has each turn, before his value.
    #[schemars(transform = within(POINTS))]
    pub chief_points: u8,
    /// `command.general`: the highest face on which a general falls with his unit.
    pub general_falls_on: u8,
    /// `reserve.arrival`: the lowest face on which a flank march arrives.
    pub arrives_on: u8,
    /// `army.defeat`: the share of its cohesion, in per cent, whose loss breaks an army.
    #[schemars(transform = within(BREAKING_POINT))]
    pub breaking_point: u8,
}

impl Default for TableRules {
    fn default() -> Self {
        let ud = Distance::whole;
        Self {
            square: ud(1),
            skirmishers: ud(6),
            cavalry: [ud(6), ud(8)],
            artillery: [ud(1), ud(6)],
            command_range: ud(8),
            near_enemy: ud(4),
            retreat: ud(2),
            flight: ud(4),
            pursuit: ud(3),
            command_bonus: 1,
            chief_points: 2,
            general_falls_on: 3,
            arrives_on: 5,
            breaking_point: 40,
        }
    }
}

impl TableRules {
    pub(crate) fn validate(&self, faults: &mut Faults) {
        let lengths = [
            ("square", self.square),
            ("skirmishers", self.skirmishers),
            ("cavalry[0]", self.cavalry[0]),
            ("cavalry[1]", self.cavalry[1]),
            ("artillery[0]", self.artillery[0]),
            ("artillery[1]", self.artillery[1]),
            ("command_range", self.command_range),
            ("near_enemy", self.near_enemy),
            ("retreat", self.retreat),
            ("flight", self.flight),
            ("pursuit", self.pursuit),
        ];
        for (name, length) in lengths {
            faults.note(Fault::unless_within(format_args!("table.{name}"), length, LENGTHS));
        }
        faults.note(Fault::unless_within("table.command_bonus", self.command_bonus, POINTS));
        faults.note(Fault::unless_within("table.chief_points", self.chief_points, POINTS));
        faults.note(Fault::unless_within("table.breaking_point", self.breaking_point, BREAKING_POINT));
    }
}
