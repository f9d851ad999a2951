//! The settings that only a battle uses.

use core::ops::RangeInclusive;

use mitraille_core::{Distance, Ud, figures};

const DEPLOYMENT_DEPTH: RangeInclusive<Distance<Ud>> = Distance::whole(2)..=Distance::whole(500);
const NEAR_ENEMY: RangeInclusive<Distance<Ud>> = Distance::whole(1)..=Distance::whole(12);
const SHORT_LENGTHS: RangeInclusive<Distance<Ud>> = Distance::ZERO..=Distance::whole(4);

figures! {
    /// The figures of the house rules for the table.
    /// fr: Les valeurs des règles maison du jeu sur table.
    #[derive(Copy)]
    pub struct TableRules {
        /// `turn.deployment`: how far from its own edge an army deploys, in UD.
        /// fr: `turn.deployment` : jusqu'à quelle distance de son bord une armée se déploie, en UD.
        deployment_depth: Distance<Ud> = Distance::whole(5), within DEPLOYMENT_DEPTH;
        /// `move.zone-of-control`: its depth, in UD.
        /// fr: `move.zone-of-control` : la profondeur de la zone de contrôle, en UD.
        zone_of_control: Distance<Ud> = Distance::whole(1), within SHORT_LENGTHS;
        /// `move.further` and `command.rally`: within how many UD an enemy counts as near.
        /// fr: `move.further` et `command.rally` : jusqu'à combien d'UD un ennemi compte comme proche.
        near_enemy: Distance<Ud> = Distance::whole(4), within NEAR_ENEMY;
        /// `shooting.arc`: how far the arc reaches to either side of the front, in UD.
        /// fr: `shooting.arc` : de combien l'arc de tir dépasse de chaque côté du front, en UD.
        arc: Distance<Ud> = Distance::whole(1), within SHORT_LENGTHS;
        /// `rout.pursuit`: how far a victor advances, in UD.
        /// fr: `rout.pursuit` : de combien avance un vainqueur, en UD.
        pursuit: Distance<Ud> = Distance::whole(1), within SHORT_LENGTHS;
        /// `ground.kinds`: what quick going adds to the allowance, in UD.
        /// fr: `ground.kinds` : ce qu'un terrain roulant ajoute au mouvement, en UD.
        quick_bonus: Distance<Ud> = Distance::whole(1), within SHORT_LENGTHS;
        /// `command.points`: what is added to half the roll.
        /// fr: `command.points` : ce qui s'ajoute à la moitié du jet.
        command_bonus: u8 = 1, within 0..=50;
        /// `command.rally`: the lowest face that rallies, far from the enemy.
        /// fr: `command.rally` : le plus petit résultat qui rallie, loin de l'ennemi.
        rally_on: u8 = 4;
        /// `turn.flank-march`: the lowest face on which it arrives.
        /// fr: `turn.flank-march` : le plus petit résultat qui fait arriver une marche de flanc.
        arrives_on: u8 = 5;
        /// `army.defeat`: the points for a routed unit.
        /// fr: `army.defeat` : les points que compte une unité en déroute.
        routed_points: u8 = 2;
        /// `army.defeat`: the points for a unit in disorder.
        /// fr: `army.defeat` : les points que compte une unité en désordre.
        disordered_points: u8 = 1;
        /// `turn.camp`: the points for a sacked camp.
        /// fr: `turn.camp` : les points que compte un camp pillé.
        camp_points: u8 = 4;
    }
}
