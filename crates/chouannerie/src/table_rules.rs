//! The settings that only a battle uses.

use core::ops::RangeInclusive;

use mitraille_core::{Cm, Distance, figures};

const LENGTHS: RangeInclusive<Distance<Cm>> = Distance::whole(1)..=Distance::whole(100);
const BONUS: RangeInclusive<Distance<Cm>> = Distance::ZERO..=Distance::whole(20);

figures! {
    /// The figures of the house rules for the table.
    #[derive(Copy)]
    pub struct TableRules {
        /// `table.sight`: how much wood or building can be seen through, in cm.
        sight_depth: Distance<Cm> = Distance::whole(5), within LENGTHS;
        /// `table.cover`: how near a figure must be to a bank, hedge or wall to use it, in cm.
        lining: Distance<Cm> = Distance::whole(3), within LENGTHS;
        /// `ground.quick`: what quick going adds to a move that keeps to it, in cm.
        quick_going: Distance<Cm> = Distance::whole(4), within BONUS;
        /// `table.spotting`: how near a soldier must come to find anything concealed, in cm.
        spotting: Distance<Cm> = Distance::whole(5), within LENGTHS;
        /// `scenario.victory`: how near a figure must be to the point or the edge of a task, in cm.
        objective_radius: Distance<Cm> = Distance::whole(15), within LENGTHS;
        /// `scenario.victory`: the share of its figures, in per cent, whose loss defeats a side.
        breaking_point: u8 = 50, within 1..=100;
    }
}
