//! The settings that only a battle uses.

use core::ops::RangeInclusive;

use mitraille_core::{Cm, Distance, Fault, Faults, within};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

const LENGTHS: RangeInclusive<Distance<Cm>> = Distance::whole(1)..=Distance::whole(100);
const BREAKING_POINT: RangeInclusive<u8> = 1..=100;

/// The figures of the house rules for the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TableRules {
    /// `table.sight`: how much wood or building can be seen through, in cm.
    #[schemars(transform = within(LENGTHS))]
    pub sight_depth: Distance<Cm>,
    /// `table.cover`: how near a figure must be to a bank, hedge or wall to use it, in cm.
    #[schemars(transform = within(LENGTHS))]
    pub lining: Distance<Cm>,
    /// `table.spotting`: how near a soldier must come to find anything concealed, in cm.
    #[schemars(transform = within(LENGTHS))]
    pub spotting: Distance<Cm>,
    /// `scenario.victory`: how near to its objective a figure must be, in cm.
    #[schemars(transform = within(LENGTHS))]
    pub objective_radius: Distance<Cm>,
    /// `scenario.victory`: the share of its figures, in per cent, whose loss defeats a side.
    #[schemars(transform = within(BREAKING_POINT))]
    pub breaking_point: u8,
}

impl Default for TableRules {
    fn default() -> Self {
        let [sight_depth, lining, spotting, objective_radius] = [5, 3, 5, 15].map(Distance::whole);
        Self { sight_depth, lining, spotting, objective_radius, breaking_point: 50 }
    }
}

impl TableRules {
    pub(crate) fn validate(&self, faults: &mut Faults) {
        let Self { sight_depth, lining, spotting, objective_radius, .. } = *self;
        for (name, value) in [
            ("sight_depth", sight_depth),
            ("lining", lining),
            ("spotting", spotting),
            ("objective_radius", objective_radius),
        ] {
            faults.note(Fault::unless_within(format_args!("table.{name}"), value, LENGTHS));
        }
        faults.note(Fault::unless_within("table.breaking_point", self.breaking_point, BREAKING_POINT));
    }
}
