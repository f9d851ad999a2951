//! The settings that only a battle uses.

use core::ops::RangeInclusive;

use mitraille_core::{Distance, Fault, Faults, Ud, within};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::settings::LENGTHS;

const POINTS: RangeInclusive<u8> = 0..=50;
const BREAKING_POINT: RangeInclusive<u8> = 1..=100;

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
