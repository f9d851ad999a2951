//! The settings that only a battle uses.

use core::ops::RangeInclusive;

use mitraille_core::{Distance, Ud, figures};

const DEPLOYMENT_DEPTH: RangeInclusive<Distance<Ud>> = Distance::whole(2)..=Distance::whole(500);
const NEAR_ENEMY: RangeInclusive<Distance<Ud>> = Distance::whole(1)..=Distance::whole(12);
const SHORT_LENGTHS: RangeInclusive<Distance<Ud>> = Distance::ZERO..=Distance::whole(4);

figures! {
    /// The figures of the house rules for the table.
    #[derive(Copy)]
    pub struct TableRules {
        /// `turn.deployment`: how far from its own edge an army deploys, in UD.
        deployment_depth: Distance<Ud> = Distance::whole(5), within DEPLOYMENT_DEPTH;
        /// `move.zone-of-control`: its depth, in UD.
        zone_of_control: Distance<Ud> = Distance::whole(1), within SHORT_LENGTHS;
        /// `move.further` and `command.rally`: within how many UD an enemy counts as near.
        near_enemy: Distance<Ud> = Distance::whole(4), within NEAR_ENEMY;
        /// `shooting.arc`: how far the arc reaches to either side of the front, in UD.
        arc: Distance<Ud> = Distance::whole(1), within SHORT_LENGTHS;
        /// `rout.pursuit`: how far a victor advances, in UD.
        pursuit: Distance<Ud> = Distance::whole(1), within SHORT_LENGTHS;
        /// `ground.kinds`: what quick going adds to the allowance, in UD.
        quick_bonus: Distance<Ud> = Distance::whole(1), within SHORT_LENGTHS;
        /// `command.points`: what is added to half the roll.
        command_bonus: u8 = 1, within 0..=50;
        /// `command.rally`: the lowest face that rallies, far from the enemy.
        rally_on: u8 = 4;
        /// `turn.flank-march`: the lowest face on which it arrives.
        arrives_on: u8 = 5;
        /// `army.defeat`: the points for a routed unit.
        routed_points: u8 = 2;
        /// `army.defeat`: the points for a unit in disorder.
        disordered_points: u8 = 1;
        /// `turn.camp`: the points for a sacked camp.
        camp_points: u8 = 4;
    }
}
