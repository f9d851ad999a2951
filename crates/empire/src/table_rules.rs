//! The settings that only a battle uses.

use mitraille_core::{Distance, Ud, figures};

use crate::settings::LENGTHS;

figures! {
    /// The figures of the house rules for the table. Lengths are in UD.
    /// fr: Les chiffres des règles maison pour la table de jeu. Les longueurs sont en UD.
    #[derive(Copy)]
    pub struct TableRules {
        /// `move.other-rates`: a square's move.
        /// fr: `move.other-rates` : le mouvement d'un carré.
        square: Distance<Ud> = Distance::whole(1), within LENGTHS;
        /// `move.other-rates`: the move of skirmishers.
        /// fr: `move.other-rates` : le mouvement des tirailleurs.
        skirmishers: Distance<Ud> = Distance::whole(6), within LENGTHS;
        /// `move.other-rates`: cavalry's move in line and in column.
        /// fr: `move.other-rates` : le mouvement de la cavalerie en ligne et en colonne.
        cavalry: [Distance<Ud>; 2] = [6, 8].map(Distance::whole), within LENGTHS;
        /// `move.other-rates`: artillery's move unlimbered and limbered.
        /// fr: `move.other-rates` : le mouvement de l'artillerie en batterie et attelée.
        artillery: [Distance<Ud>; 2] = [1, 6].map(Distance::whole), within LENGTHS;
        /// `command.range`: how far a general commands.
        /// fr: `command.range` : la portée de commandement d'un général.
        command_range: Distance<Ud> = Distance::whole(8), within LENGTHS;
        /// `move.test`, `move.several` and `command.rallying`: within what distance an enemy is near.
        /// fr: `move.test`, `move.several` et `command.rallying` : la distance à laquelle un ennemi est proche.
        near_enemy: Distance<Ud> = Distance::whole(4), within LENGTHS;
        /// `retreat.distances`: the length of a retreat.
        /// fr: `retreat.distances` : la longueur d'une retraite.
        retreat: Distance<Ud> = Distance::whole(2), within LENGTHS;
        /// `retreat.distances`: the length of a flight.
        /// fr: `retreat.distances` : la longueur d'une fuite.
        flight: Distance<Ud> = Distance::whole(4), within LENGTHS;
        /// `pursuit.distance`: the length of a pursuit.
        /// fr: `pursuit.distance` : la longueur d'une poursuite.
        pursuit: Distance<Ud> = Distance::whole(3), within LENGTHS;
        /// `ground.kinds`: what crossing a slow line, such as a stream, takes from a move.
        /// fr: `ground.kinds` : ce que coûte le passage d'une ligne lente, tel un ruisseau.
        crossing: Distance<Ud> = Distance::whole(1), within LENGTHS;
        /// `deployment.zone`: how far from its own edge a side deploys.
        /// fr: `deployment.zone` : jusqu'à quelle distance de son bord un camp se déploie.
        deployment_depth: Distance<Ud> = Distance::whole(8), within LENGTHS;
        /// `command.points`: what a division adds to half its roll.
        /// fr: `command.points` : ce qu'une division ajoute à la moitié de son jet.
        command_bonus: u8 = 1, within 0..=50;
        /// `command.points`: what a commander-in-chief has each turn, before his value.
        /// fr: `command.points` : ce dont dispose un général en chef à chaque tour, sans compter sa valeur.
        chief_points: u8 = 2, within 0..=50;
        /// `command.general`: the highest face on which a general falls with his unit.
        /// fr: `command.general` : la plus haute face sur laquelle un général tombe avec son unité.
        general_falls_on: u8 = 3;
        /// `reserve.arrival`: the lowest face on which a flank march arrives.
        /// fr: `reserve.arrival` : la plus basse face sur laquelle arrive une marche de flanc.
        arrives_on: u8 = 5;
        /// `army.defeat`: the share of its cohesion, in per cent, whose loss breaks an army.
        /// fr: `army.defeat` : la part de sa cohésion, en pour cent, dont la perte fait rompre une armée.
        breaking_point: u8 = 40, within 1..=100;
    }
}
