//! The four optional rules, and the house figures.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use mitraille_battle::{Kinds, settings};
use mitraille_core::{Cm, Distance, Faults, figures};

use crate::{Chouannerie, OwnTroop, TableRules, Terrain};

const PUSH_BACK: RangeInclusive<Distance<Cm>> = Distance::ZERO..=Distance::whole(10);

settings! {
    /// The optional rules and house figures of the Chouannerie skirmish.
    /// fr: Les règles optionnelles et les valeurs maison des escarmouches de la Chouannerie.
    pub struct Settings of Chouannerie, with OwnTroop {
        /// House rule `fire.cover`: what cover adds to each die fired at it.
        /// fr: Règle maison `fire.cover` : ce que le couvert ajoute à chaque dé tiré sur lui.
        cover: i8 = -1, within -6..=0;
        /// House rule `melee.cuirass`: the class that a cuirass is worth against a blow.
        /// fr: Règle maison `melee.cuirass` : la classe que vaut une cuirasse face à un coup.
        cuirass: u8 = 4, within 0..=6;
        /// House rule `melee.blow`: how far a figure is pushed back, in cm.
        /// fr: Règle maison `melee.blow` : de combien de cm recule une figurine repoussée.
        push_back: Distance<Cm> = Distance::whole(2), within PUSH_BACK;
        /// House rule `ground.obstacle`: what an obstacle adds to a blow at its defender.
        /// fr: Règle maison `ground.obstacle` : ce qu'un obstacle ajoute au coup porté à son défenseur.
        obstacle: i8 = -1, within -6..=0;
        /// House rule `ground.higher`: what higher ground adds to a blow from it.
        /// fr: Règle maison `ground.higher` : ce qu'une position dominante ajoute au coup qui en part.
        higher_ground: i8 = 1, within 0..=6;
        /// The optional rules in play.
        /// fr: Les règles optionnelles en jeu.
        optional: OptionalRules = OptionalRules::default();
        /// House rules `ground.kinds` and `table.riders`: what each kind of ground does. A name that is not here adds a kind.
        /// fr: Règles maison `ground.kinds` et `table.riders` : l'effet de chaque type de terrain. Un nom nouveau ajoute un type.
        ground: Kinds<Terrain> = crate::ground::usual();
        /// The house rules for the table.
        /// fr: Les règles maison pour la table.
        table: TableRules = TableRules::default();
    }
}

figures! {
    /// A switch for each optional rule. All are on by default.
    /// fr: Un interrupteur par règle optionnelle. Toutes jouent par défaut.
    #[derive(Copy)]
    pub struct OptionalRules {
        /// Groups test their morale, and may flee.
        /// fr: Les groupes testent leur moral, et peuvent fuir.
        morale: bool = true;
        /// Regulars fire by the table of formations, and pivot in close order.
        /// fr: Les réguliers tirent selon le tableau des formations, et pivotent en ordre serré.
        drill: bool = true;
        /// The victims of an ambush test their perception, and may be totally surprised.
        /// fr: Les victimes d'une embuscade testent leur perception, et peuvent être totalement surprises.
        perception: bool = true;
        /// Mounted foot may fire when moving or threatened.
        /// fr: Un piéton monté peut tirer en mouvement ou sous la menace.
        emergency_fire: bool = true;
    }
}

impl mitraille_core::RulesetSettings for Settings {
    fn validate(&self) -> Result<(), Faults> {
        let mut faults = self.out_of_range();
        faults.append(self.table.out_of_range().inside("table"));
        faults.append(self.ground.faults());
        faults.append(self.book_faults());
        faults.into_result()
    }

    fn implied_by(&self, kind: &str) -> Vec<(&'static str, &'static str)> {
        self.ground.find(kind, "ground").map(crate::ground::implied_by).unwrap_or_default()
    }
}
