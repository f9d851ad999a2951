//! A scenario, as its author writes it.

use core::ops::RangeInclusive;

use mitraille_core::{BySide, Distance, Fault, Faults, Side, Style, TURNS, Ud, setters, vocabulary, within};
use mitraille_table::ud::{Point, Table};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Stage;
use crate::{Army, Footing};

const DEPLOYMENT_DEPTH: RangeInclusive<Distance<Ud>> = Distance::whole(2)..=Distance::whole(500);
const NEAR_ENEMY: RangeInclusive<Distance<Ud>> = Distance::whole(1)..=Distance::whole(12);
const SHORT_LENGTHS: RangeInclusive<Distance<Ud>> = Distance::ZERO..=Distance::whole(4);
const COMMAND_BONUS: RangeInclusive<u8> = 0..=50;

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
    pub(super) fn footing(self) -> Footing {
        match self {
            Self::Hill => Footing::Open,
            Self::Fields => Footing::Fields,
            Self::Brush => Footing::Brush,
            Self::Dunes => Footing::Dunes,
            Self::Rough | Self::Stream | Self::Ravine => Footing::Rough,
            Self::Wood | Self::Village | Self::Marsh => Footing::Difficult,
        }
    }

    pub(super) fn conceals(self) -> bool {
        matches!(self, Self::Wood | Self::Village)
    }

    pub(super) fn is_sunken(self) -> bool {
        matches!(self, Self::Stream | Self::Ravine)
    }

    pub(super) fn style(self) -> Style {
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

/// The figures of the house rules for the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TableRules {
    /// `turn.deployment`: how far from its own edge an army deploys, in UD.
    #[schemars(transform = within(DEPLOYMENT_DEPTH))]
    pub deployment_depth: Distance<Ud>,
    /// `move.zone-of-control`: its depth, in UD.
    #[schemars(transform = within(SHORT_LENGTHS))]
    pub zone_of_control: Distance<Ud>,
    /// `move.further` and `command.rally`: within how many UD an enemy counts as near.
    #[schemars(transform = within(NEAR_ENEMY))]
    pub near_enemy: Distance<Ud>,
    /// `shooting.arc`: how far the arc reaches to either side of the front, in UD.
    #[schemars(transform = within(SHORT_LENGTHS))]
    pub arc: Distance<Ud>,
    /// `rout.pursuit`: how far a victor advances, in UD.
    #[schemars(transform = within(SHORT_LENGTHS))]
    pub pursuit: Distance<Ud>,
    /// `command.points`: what is added to half the roll.
    #[schemars(transform = within(COMMAND_BONUS))]
    pub command_bonus: u8,
    /// `command.rally`: the lowest face that rallies, far from the enemy.
    pub rally_on: u8,
    /// `turn.flank-march`: the lowest face on which it arrives.
    pub arrives_on: u8,
    /// `army.defeat`: the points for a routed unit.
    pub routed_points: u8,
    /// `army.defeat`: the points for a unit in disorder.
    pub disordered_points: u8,
    /// `turn.camp`: the points for a sacked camp.
    pub camp_points: u8,
}

impl Default for TableRules {
    fn default() -> Self {
        let [deployment_depth, zone_of_control, near_enemy, arc, pursuit] =
            [5, 1, 4, 1, 1].map(Distance::whole);
        let [command_bonus, rally_on, arrives_on, routed_points, disordered_points, camp_points] =
            [1, 4, 5, 2, 1, 4];
        Self {
            deployment_depth,
            zone_of_control,
            near_enemy,
            arc,
            pursuit,
            command_bonus,
            rally_on,
            arrives_on,
            routed_points,
            disordered_points,
            camp_points,
        }
    }
}

impl TableRules {
    pub(crate) fn validate(&self, faults: &mut Faults) {
        let lengths = [
            ("deployment_depth", self.deployment_depth, DEPLOYMENT_DEPTH),
            ("zone_of_control", self.zone_of_control, SHORT_LENGTHS),
            ("near_enemy", self.near_enemy, NEAR_ENEMY),
            ("arc", self.arc, SHORT_LENGTHS),
            ("pursuit", self.pursuit, SHORT_LENGTHS),
        ];
        for (name, value, range) in lengths {
            faults.note(Fault::unless_within(format_args!("table.{name}"), value, range));
        }
        faults.note(Fault::unless_within("table.command_bonus", self.command_bonus, COMMAND_BONUS));
    }
}
