//! The settings that only a battle uses.

use mitraille_battle::TURNS;
use mitraille_core::{Cm, Distance, figures};

use crate::settings::LENGTHS;

figures! {
    /// The figures of the house rules for the table. Lengths are in cm.
    /// fr: Les valeurs des règles maison de la table de jeu. Les longueurs sont en cm.
    #[derive(Copy)]
    pub struct TableRules {
        /// `move.rates`: infantry in line, in column, in march column and in square.
        /// fr: `move.rates` : l'infanterie en ligne, en colonne, en colonne de marche et en carré.
        infantry: [Distance<Cm>; 4] = [10, 15, 20, 5].map(Distance::whole), within LENGTHS;
        /// `move.rates`: cavalry.
        /// fr: `move.rates` : la cavalerie.
        cavalry: Distance<Cm> = Distance::whole(25), within LENGTHS;
        /// `move.rates`: artillery, deployed and limbered.
        /// fr: `move.rates` : l'artillerie, en batterie et attelée.
        artillery: [Distance<Cm>; 2] = [2500, 15_000].map(Distance::from_thousandths), within LENGTHS;
        /// `move.rates`: guerrillas and alarmas.
        /// fr: `move.rates` : guérillas et alarmas.
        irregulars: Distance<Cm> = Distance::whole(15), within LENGTHS;
        /// `move.rates`: a base, formed and in column.
        /// fr: `move.rates` : une base, formée et en colonne.
        bases: [Distance<Cm>; 2] = [15, 20].map(Distance::whole), within LENGTHS;
        /// `ground.kinds`: what it takes from a move to cross a line that is slow, such as a wall.
        /// fr: `ground.kinds` : ce que prend à un mouvement le passage d'une ligne lente, comme un mur.
        obstacle: Distance<Cm> = Distance::from_thousandths(2500), within LENGTHS;
        /// `setup.bases`: how far from its own edge a side plans its bases.
        /// fr: `setup.bases` : jusqu'où, depuis son bord, un camp place ses bases sur le plan.
        deployment_depth: Distance<Cm> = Distance::whole(30), within LENGTHS;
        /// `spotting.reveal`: how deep a base's units may be revealed.
        /// fr: `spotting.reveal` : sur quelle profondeur se dévoilent les unités d'une base.
        reveal_depth: Distance<Cm> = Distance::whole(27), within LENGTHS;
        /// `spotting.range`: how far off a base is spotted, and a hidden unit.
        /// fr: `spotting.range` : à quelle distance on repère une base, et une unité cachée.
        spotting: [Distance<Cm>; 2] = [30, 5].map(Distance::whole), within LENGTHS;
        /// `orders.marker`: the command radius.
        /// fr: `orders.marker` : le rayon de commandement.
        command_radius: Distance<Cm> = Distance::from_thousandths(22_500), within LENGTHS;
        /// `morale.test`: how far a unit retires.
        /// fr: `morale.test` : de combien une unité se replie.
        retire: Distance<Cm> = Distance::whole(15), within LENGTHS;
        /// `initiative.drill`: what a change of formation costs on top, under a general of class Ps and of class Fs.
        /// fr: `initiative.drill` : le surcoût d'un changement de formation, sous un général de classe Ps et de classe Fs.
        drill: [u8; 2] = [1, 0], within 0..=20;
        /// `army.defeat`: the share of its strength, in per cent, whose loss defeats an army.
        /// fr: `army.defeat` : la part de sa force, en pour cent, dont la perte défait une armée.
        breaking_point: u8 = 35, within 1..=100;
        /// `army.defeat`: the first turn in which a scenario's `objectives` can win the battle.
        /// fr: `army.defeat` : le premier tour où les `objectives` d'un scénario peuvent donner la victoire.
        objectives_from: u16 = 6, within TURNS;
    }
}
