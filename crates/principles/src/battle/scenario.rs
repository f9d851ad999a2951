//! A scenario, as its author writes it.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use mitraille_core::{BySide, Cm, Distance, Fault, Faults, Side, Style, TURNS, setters, vocabulary, within};
use mitraille_table::cm::{Point, Table};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Stage;
use super::setup::MOST_OBJECTIVES;
use crate::settings::LENGTHS;
use crate::{Army, Footing};

const DRILL: RangeInclusive<u8> = 0..=20;
const BREAKING_POINT: RangeInclusive<u8> = 1..=100;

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
    #[inline]
    pub(super) fn footing(self) -> Footing {
        match self {
            Self::River | Self::Bridge => Footing::Open,
            Self::Hill | Self::Field | Self::Rough => Footing::Feature,
            Self::Wood => Footing::Wood,
            Self::Village => Footing::Village,
        }
    }

    #[inline]
    pub(super) fn is_slow(self) -> bool {
        matches!(self, Self::Rough | Self::Wood | Self::Village)
    }

    pub(super) fn style(self) -> Style {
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

/// A table, two armies, and the point at which play starts. Side 0 has the bottom edge.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Scenario {
    /// The last turn, from 1 to 1,000.
    #[schemars(transform = within(TURNS))]
    pub turn_limit: u16,
    /// The names of the features that a side wins by holding.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MOST_OBJECTIVES))]
    pub objectives: Vec<String>,
    /// The table and its terrain, in cm; by default an empty one of 180 by 120.
    #[serde(default = "usual_table")]
    pub table: Table<Terrain>,
    /// Where play starts, if not with the opening roll.
    #[serde(default)]
    pub start: Start,
    /// The two armies.
    pub sides: BySide<Army>,
}

fn usual_table() -> Table<Terrain> {
    Table::new(Point::whole(180, 120))
}

impl Scenario {
    /// A battle from its opening roll, on an empty table of 180 by 120 cm.
    pub fn new(sides: [Army; 2], turn_limit: u16) -> Self {
        Self {
            turn_limit,
            objectives: Vec::new(),
            table: usual_table(),
            start: Start::default(),
            sides: BySide(sides),
        }
    }
}

setters!(Scenario { objectives: Vec<String>, table: Table<Terrain>, start: Start });

/// A point in a battle. From `orders` on, the scenario is a position, and says where everything is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Start {
    /// The stage; by default `opening`. It cannot be `placement`.
    pub stage: Option<Stage>,
    /// The turn; by default the first.
    #[schemars(transform = within(TURNS))]
    pub turn: Option<u16>,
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

setters!(Start { stage: Stage => Some, turn: u16 => Some, attacker: Side, side: Side => Some, encounter: bool, division: String => Some, command_points: u8 });

/// The figures of the house rules for the table. Lengths are in cm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TableRules {
    /// `move.rates`: infantry in line, in column, in march column and in square.
    #[schemars(transform = within(LENGTHS))]
    pub infantry: [Distance<Cm>; 4],
    /// `move.rates`: cavalry.
    #[schemars(transform = within(LENGTHS))]
    pub cavalry: Distance<Cm>,
    /// `move.rates`: artillery, deployed and limbered.
    #[schemars(transform = within(LENGTHS))]
    pub artillery: [Distance<Cm>; 2],
    /// `move.rates`: guerrillas and alarmas.
    #[schemars(transform = within(LENGTHS))]
    pub irregulars: Distance<Cm>,
    /// `move.rates`: a base, formed and in column.
    #[schemars(transform = within(LENGTHS))]
    pub bases: [Distance<Cm>; 2],
    /// `setup.bases`: how far from its own edge a side plans its bases.
    #[schemars(transform = within(LENGTHS))]
    pub deployment_depth: Distance<Cm>,
    /// `spotting.reveal`: how deep a base's units may be revealed.
    #[schemars(transform = within(LENGTHS))]
    pub reveal_depth: Distance<Cm>,
    /// `spotting.range`: how far off a base is spotted, and a hidden unit.
    #[schemars(transform = within(LENGTHS))]
    pub spotting: [Distance<Cm>; 2],
    /// `orders.marker`: the command radius.
    #[schemars(transform = within(LENGTHS))]
    pub command_radius: Distance<Cm>,
    /// `morale.test`: how far a unit retires.
    #[schemars(transform = within(LENGTHS))]
    pub retire: Distance<Cm>,
    /// `initiative.drill`: what a change of formation costs on top, under a general of class Ps and of class Fs.
    #[schemars(transform = within(DRILL))]
    pub drill: [u8; 2],
    /// `army.defeat`: the share of its strength, in per cent, whose loss defeats an army.
    #[schemars(transform = within(BREAKING_POINT))]
    pub breaking_point: u8,
    /// `army.defeat`: the first turn in which objectives can win the battle.
    #[schemars(transform = within(TURNS))]
    pub objectives_from: u16,
}

impl Default for TableRules {
    fn default() -> Self {
        let cm = Distance::whole;
        Self {
            infantry: [10, 15, 20, 5].map(cm),
            cavalry: cm(25),
            artillery: [Distance::from_thousandths(2500), cm(15)],
            irregulars: cm(15),
            bases: [15, 20].map(cm),
            deployment_depth: cm(30),
            reveal_depth: cm(27),
            spotting: [30, 5].map(cm),
            command_radius: Distance::from_thousandths(22_500),
            retire: cm(15),
            drill: [1, 0],
            breaking_point: 35,
            objectives_from: 6,
        }
    }
}

impl TableRules {
    pub(crate) fn validate(&self, faults: &mut Faults) {
        let lengths: [(&str, &[Distance<Cm>]); 10] = [
            ("infantry", &self.infantry),
            ("cavalry", &[self.cavalry]),
            ("artillery", &self.artillery),
            ("irregulars", &[self.irregulars]),
            ("bases", &self.bases),
            ("deployment_depth", &[self.deployment_depth]),
            ("reveal_depth", &[self.reveal_depth]),
            ("spotting", &self.spotting),
            ("command_radius", &[self.command_radius]),
            ("retire", &[self.retire]),
        ];
        for (name, lengths) in lengths {
            faults.note(
                lengths.iter().try_for_each(|&length| {
                    Fault::unless_within(format_args!("table.{name}"), length, LENGTHS)
                }),
            );
        }
        faults.note(self.drill.iter().try_for_each(|&cost| Fault::unless_within("table.drill", cost, DRILL)));
        faults.note(Fault::unless_within("table.breaking_point", self.breaking_point, BREAKING_POINT));
        faults.note(Fault::unless_within("table.objectives_from", self.objectives_from, TURNS));
    }
}
