//! The four optional rules, and the house figures.

use core::ops::RangeInclusive;

use crate::Terrain;
use mitraille_battle::Kinds;
use mitraille_core::{Cm, Distance, Faults, figures};

use crate::TableRules;

const PUSH_BACK: RangeInclusive<Distance<Cm>> = Distance::ZERO..=Distance::whole(10);

figures! {
    /// The optional rules and house figures of the Chouannerie skirmish.
    pub struct Settings {
        /// House rule `fire.cover`: what cover adds to each die fired at it.
        cover: i8 = -1, within -6..=0;
        /// House rule `melee.blow`: the class that a cuirass is worth against a blow.
        cuirass: u8 = 4, within 0..=6;
        /// House rule `melee.blow`: how far a figure is pushed back, in cm.
        push_back: Distance<Cm> = Distance::whole(2), within PUSH_BACK;
        /// House rule `ground.obstacle`: what an obstacle adds to a blow at its defender.
        obstacle: i8 = -1, within -6..=0;
        /// House rule `ground.higher`: what higher ground adds to a blow from it.
        higher_ground: i8 = 1, within 0..=6;
        /// The optional rules in play.
        optional: OptionalRules = OptionalRules::default();
        /// House rule `ground.kinds`: what each kind of ground does. A name that is not here adds a kind.
        ground: Kinds<Terrain> = crate::ground::usual();
        /// The house rules for the table.
        table: TableRules = TableRules::default();
    }
}

figures! {
    /// A switch for each optional rule. All are on by default.
    #[derive(Copy)]
    pub struct OptionalRules {
        /// Groups test their morale, and may flee.
        morale: bool = true;
        /// Regulars fire by the table of formations, and pivot in close order.
        drill: bool = true;
        /// The victims of an ambush test their perception, and may be totally surprised.
        perception: bool = true;
        /// Mounted foot may fire when moving or threatened.
        emergency_fire: bool = true;
    }
}

impl mitraille_core::RulesetSettings for Settings {
    fn validate(&self) -> Result<(), Faults> {
        let mut faults = self.out_of_range();
        faults.append(self.table.out_of_range().inside("table"));
        faults.append(self.ground.faults());
        faults.into_result()
    }
}
