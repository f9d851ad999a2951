//! The settings that only a battle uses.

use core::ops::RangeInclusive;

use mitraille_core::{Cm, Distance, figures};

const LENGTHS: RangeInclusive<Distance<Cm>> = Distance::whole(1)..=Distance::whole(100);
const BONUS: RangeInclusive<Distance<Cm>> = Distance::ZERO..=Distance::whole(20);

figures! {
    /// The figures of the house rules for the table.
    /// fr: Les valeurs des règles maison pour la table.
    #[derive(Copy)]
    pub struct TableRules {
        /// `table.sight`: how much wood or building can be seen through, in cm.
        /// fr: `table.sight` : l'épaisseur de bois ou de bâtiment que traverse la vue, en cm.
        sight_depth: Distance<Cm> = Distance::whole(5), within LENGTHS;
        /// `table.cover`: how near a figure must be to a bank, hedge or wall to use it, in cm.
        /// fr: `table.cover` : à combien de cm au plus d'un talus, d'une haie ou d'un mur il faut être pour en profiter.
        lining: Distance<Cm> = Distance::whole(3), within LENGTHS;
        /// `ground.quick`: what quick going adds to a move that keeps to it, in cm.
        /// fr: `ground.quick` : les cm que gagne un mouvement qui ne quitte pas un terrain roulant.
        quick_going: Distance<Cm> = Distance::whole(4), within BONUS;
        /// `table.spotting`: how near a soldier must come to find anything concealed, in cm.
        /// fr: `table.spotting` : à combien de cm un soldat découvre tout ce qui se dissimule.
        spotting: Distance<Cm> = Distance::whole(5), within LENGTHS;
        /// `scenario.victory`: how near a figure must be to the point or the edge of a task, in cm.
        /// fr: `scenario.victory` : à combien de cm au plus du point ou du bord d'une mission une figurine doit être.
        objective_radius: Distance<Cm> = Distance::whole(15), within LENGTHS;
        /// `scenario.victory`: the share of its figures, in per cent, whose loss defeats a side.
        /// fr: `scenario.victory` : la part de ses figurines, en pour cent, dont la perte défait un camp.
        breaking_point: u8 = 50, within 1..=100;
    }
}
