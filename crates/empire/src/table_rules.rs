//! The settings that only a battle uses.

use mitraille_core::{Distance, Ud, figures};

use crate::settings::LENGTHS;

figures! {
    /// The figures of the house rules for the table. Lengths are in UD.
    #[derive(Copy)]
    pub struct TableRules {
        /// `move.other-rates`: a square's move.
        square: Distance<Ud> = Distance::whole(1), within LENGTHS;
        /// `move.other-rates`: the move of skirmishers.
        skirmishers: Distance<Ud> = Distance::whole(6), within LENGTHS;
        /// `move.other-rates`: cavalry's move in line and in column.
        cavalry: [Distance<Ud>; 2] = [6, 8].map(Distance::whole), within LENGTHS;
        /// `move.other-rates`: artillery's move unlimbered and limbered.
        artillery: [Distance<Ud>; 2] = [1, 6].map(Distance::whole), within LENGTHS;
        /// `command.range`: how far a general commands.
        command_range: Distance<Ud> = Distance::whole(8), within LENGTHS;
        /// `move.test`, `move.several` and `command.rallying`: within what distance an enemy is near.
        near_enemy: Distance<Ud> = Distance::whole(4), within LENGTHS;
        /// `retreat.distances`: the length of a retreat.
        retreat: Distance<Ud> = Distance::whole(2), within LENGTHS;
        /// `retreat.distances`: the length of a flight.
        flight: Distance<Ud> = Distance::whole(4), within LENGTHS;
        /// `pursuit.distance`: the length of a pursuit.
        pursuit: Distance<Ud> = Distance::whole(3), within LENGTHS;
        /// `ground.kinds`: what crossing a slow line, such as a stream, takes from a move.
        crossing: Distance<Ud> = Distance::whole(1), within LENGTHS;
        /// `deployment.zone`: how far from its own edge a side deploys.
        deployment_depth: Distance<Ud> = Distance::whole(8), within LENGTHS;
        /// `command.points`: what a division adds to half its roll.
        command_bonus: u8 = 1, within 0..=50;
        /// `command.points`: what a commander-in-chief has each turn, before his value.
        chief_points: u8 = 2, within 0..=50;
        /// `command.general`: the highest face on which a general falls with his unit.
        general_falls_on: u8 = 3;
        /// `reserve.arrival`: the lowest face on which a flank march arrives.
        arrives_on: u8 = 5;
        /// `army.defeat`: the share of its cohesion, in per cent, whose loss breaks an army.
        breaking_point: u8 = 40, within 1..=100;
    }
}
