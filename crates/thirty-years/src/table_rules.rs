//! The settings that only a battle uses.

use core::ops::RangeInclusive;

use mitraille_core::{Distance, Fault, Faults, Ud, within};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const DEPLOYMENT_DEPTH: RangeInclusive<Distance<Ud>> = Distance::whole(2)..=Distance::whole(500);
const NEAR_ENEMY: RangeInclusive<Distance<Ud>> = Distance::whole(1)..=Distance::whole(12);
const SHORT_LENGTHS: RangeInclusive<Distance<Ud>> = Distance::ZERO..=Distance::whole(4);
const COMMAND_BONUS: RangeInclusive<u8> = 0..=50;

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
