//! The house tables, which the owner of the book may replace.

use core::ops::RangeInclusive;

use mitraille_battle::Kinds;
use mitraille_core::{Distance, Faults, Ud, Vocabulary, figures};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::troops::BEST_COHESION;
use crate::{Footing, General, Going, TableRules, Terrain};

const BOW_RANGE: RangeInclusive<Distance<Ud>> = Distance::whole(1)..=Distance::whole(12);

figures! {
    /// The house tables of the Thirty Years' War ruleset.
    pub struct Settings {
        /// House rule `troops.disorder`: how much cohesion a unit must have lost to be in disorder.
        disordered_after: u8 = 1, within 1..=BEST_COHESION;
        /// House rule `shooting.other-foot-range`: how far foot other than light infantry shoots a bow or crossbow, in UD.
        bow_range: Distance<Ud> = Distance::whole(4), within BOW_RANGE;
        /// House rule `troops.quality`: what each quality adds to a natural 1, 2, 3, 4, 5 and 6.
        quality: Grading = Grading { mediocre: [0, 0, 0, -1, -1, -1], elite: [1, 1, 1, 0, 0, 0] };
        /// House rule `terrain.kinds`: the going of brush, fields and dunes. One that is changed replaces their paces in `ground`.
        terrain: TerrainKinds = TerrainKinds::USUAL;
        /// House rule `army.generals`: the points that a general costs, unless he is competent.
        general_costs: GeneralCosts = GeneralCosts { ordinary: 0, brilliant: 8, strategist: 12 };
        /// House rule `ground.kinds`: what each kind of ground does. A name that is not here adds a kind.
        ground: Kinds<Terrain> = crate::ground::usual();
        /// The house rules for the table.
        table: TableRules = TableRules::default();
    }
}

/// The costs of the generals that the source does not price.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct GeneralCosts {
    /// An ordinary general's.
    pub ordinary: u16,
    /// A brilliant general's.
    pub brilliant: u16,
    /// A strategist's.
    pub strategist: u16,
}

/// What each quality adds to each face of a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Grading {
    /// For a mediocre unit.
    pub mediocre: [i8; 6],
    /// For an elite unit.
    pub elite: [i8; 6],
}

/// The going of the kinds of ground that the source names and does not class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TerrainKinds {
    /// The going in brush.
    pub brush: Going,
    /// The going in fields.
    pub fields: Going,
    /// The going in dunes.
    pub dunes: Going,
}

impl mitraille_core::RulesetSettings for Settings {
    fn validate(&self) -> Result<(), Faults> {
        let mut faults = self.out_of_range();
        faults.append(self.table.out_of_range().inside("table"));
        faults.append(self.ground.faults());
        faults.into_result()
    }
}

impl GeneralCosts {
    /// What `general` costs.
    pub fn of(&self, general: General) -> u16 {
        match general {
            General::Ordinary => self.ordinary,
            General::Competent => 4,
            General::Brilliant => self.brilliant,
            General::Strategist => self.strategist,
        }
    }
}

impl TerrainKinds {
    pub(crate) const USUAL: Self =
        Self { brush: Going::Rough, fields: Going::Rough, dunes: Going::Difficult };

    /// The going in `terrain`.
    #[inline]
    pub fn going(&self, terrain: Footing) -> Going {
        // In the order of `Footing`. A `match` would be a jump that is hard to predict.
        let goings: [Going; Footing::ALL.len()] =
            [Going::Open, Going::Rough, Going::Difficult, self.brush, self.fields, self.dunes];
        goings[terrain.index()]
    }
}
