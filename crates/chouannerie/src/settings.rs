//! The four optional rules, and the house figures.

use core::ops::RangeInclusive;

use mitraille_core::{Cm, Distance, Fault, Faults, within};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::TableRules;

const COVER: RangeInclusive<i8> = -6..=0;
const CUIRASS: RangeInclusive<u8> = 0..=6;
const PUSH_BACK: RangeInclusive<Distance<Cm>> = Distance::ZERO..=Distance::whole(10);

/// The optional rules and house figures of the Chouannerie skirmish.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// House rule `fire.cover`: what cover adds to each die fired at it.
    #[schemars(transform = within(COVER))]
    pub cover: i8,
    /// House rule `melee.blow`: the class that a cuirass is worth against a blow.
    #[schemars(transform = within(CUIRASS))]
    pub cuirass: u8,
    /// House rule `melee.blow`: how far a figure is pushed back, in cm.
    #[schemars(transform = within(PUSH_BACK))]
    pub push_back: Distance<Cm>,
    /// The optional rules in play.
    pub optional: OptionalRules,
    /// The house rules for the table.
    pub table: TableRules,
}

/// A switch for each optional rule. All are on by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct OptionalRules {
    /// Groups test their morale, and may flee.
    pub morale: bool,
    /// Regulars fire by the table of formations, and pivot in close order.
    pub drill: bool,
    /// The victims of an ambush test their perception, and may be totally surprised.
    pub perception: bool,
    /// Mounted foot may fire when moving or threatened.
    pub emergency_fire: bool,
}

impl Default for OptionalRules {
    fn default() -> Self {
        Self { morale: true, drill: true, perception: true, emergency_fire: true }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            cover: -1,
            cuirass: 4,
            push_back: Distance::whole(2),
            optional: OptionalRules::default(),
            table: TableRules::default(),
        }
    }
}

impl mitraille_core::RulesetSettings for Settings {
    fn validate(&self) -> Result<(), Faults> {
        let mut faults = Faults::default();
        faults.note(Fault::unless_within("cover", self.cover, COVER));
        faults.note(Fault::unless_within("cuirass", self.cuirass, CUIRASS));
        faults.note(Fault::unless_within("push_back", self.push_back, PUSH_BACK));
        self.table.validate(&mut faults);
        faults.into_result()
    }
}
