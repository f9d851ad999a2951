//! The settings that only a battle uses.

use mitraille_battle::TURNS;
use mitraille_core::{Cm, Distance, figures};

use crate::settings::LENGTHS;

figures! {
    /// The figures of the house rules for the table. Lengths are in cm.
    #[derive(Copy)]
    pub struct TableRules {
        /// `move.rates`: infantry in line, in column, in march column and in square.
        infantry: [Distance<Cm>; 4] = [10, 15, 20, 5].map(Distance::whole), within LENGTHS;
        /// `move.rates`: cavalry.
        cavalry: Distance<Cm> = Distance::whole(25), within LENGTHS;
        /// `move.rates`: artillery, deployed and limbered.
        artillery: [Distance<Cm>; 2] = [2500, 15_000].map(Distance::from_thousandths), within LENGTHS;
        /// `move.rates`: guerrillas and alarmas.
        irregulars: Distance<Cm> = Distance::whole(15), within LENGTHS;
        /// `move.rates`: a base, formed and in column.
        bases: [Distance<Cm>; 2] = [15, 20].map(Distance::whole), within LENGTHS;
        /// `ground.kinds`: what it takes from a move to cross a line that is slow, such as a wall.
        obstacle: Distance<Cm> = Distance::from_thousandths(2500), within LENGTHS;
        /// `setup.bases`: how far from its own edge a side plans its bases.
        deployment_depth: Distance<Cm> = Distance::whole(30), within LENGTHS;
        /// `spotting.reveal`: how deep a base's units may be revealed.
        reveal_depth: Distance<Cm> = Distance::whole(27), within LENGTHS;
        /// `spotting.range`: how far off a base is spotted, and a hidden unit.
        spotting: [Distance<Cm>; 2] = [30, 5].map(Distance::whole), within LENGTHS;
        /// `orders.marker`: the command radius.
        command_radius: Distance<Cm> = Distance::from_thousandths(22_500), within LENGTHS;
        /// `morale.test`: how far a unit retires.
        retire: Distance<Cm> = Distance::whole(15), within LENGTHS;
        /// `initiative.drill`: what a change of formation costs on top, under a general of class Ps and of class Fs.
        drill: [u8; 2] = [1, 0], within 0..=20;
        /// `army.defeat`: the share of its strength, in per cent, whose loss defeats an army.
        breaking_point: u8 = 35, within 1..=100;
        /// `army.defeat`: the first turn in which a scenario's `objectives` can win the battle.
        objectives_from: u16 = 6, within TURNS;
    }
}
