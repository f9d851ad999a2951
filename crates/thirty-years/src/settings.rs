//! The house tables, which the owner of the book may replace.

use alloc::vec::Vec;

use mitraille_battle::{Kinds, settings};
use mitraille_core::{Distance, Faults, Ud, Vocabulary};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::shooting::RANGES;
use crate::troops::BEST_COHESION;
use crate::{Footing, General, Going, Obstacle, OwnTroop, Shelter, TableRules, Terrain, ThirtyYears};

settings! {
    /// The house tables of the Thirty Years' War ruleset.
    /// fr: Les tables maison des règles de la guerre de Trente Ans.
    pub struct Settings of ThirtyYears, with OwnTroop {
        /// House rule `troops.disorder`: how much cohesion a unit must have lost to be in disorder.
        /// fr: Règle maison `troops.disorder` : la cohésion qu'une unité doit avoir perdue pour être en désordre.
        disordered_after: u8 = 1, within 1..=BEST_COHESION;
        /// House rule `shooting.other-foot-range`: how far foot other than light infantry shoots a bow or crossbow, in UD.
        /// fr: Règle maison `shooting.other-foot-range` : la portée de l'arc et de l'arbalète des piétons autres que l'infanterie légère, en UD.
        bow_range: Distance<Ud> = Distance::whole(4), within RANGES;
        /// House rule `troops.quality`: what each quality adds to a natural 1, 2, 3, 4, 5 and 6.
        /// fr: Règle maison `troops.quality` : ce que chaque qualité ajoute à un 1, 2, 3, 4, 5 et 6 naturel.
        quality: Grading = Grading { mediocre: [0, 0, 0, -1, -1, -1], elite: [1, 1, 1, 0, 0, 0] };
        /// House rule `terrain.kinds`: the going of brush, fields and dunes. One that is changed replaces their paces in `ground`.
        /// fr: Règle maison `terrain.kinds` : la difficulté des broussailles, des champs et des dunes. La changer remplace leurs allures dans `ground`.
        terrain: TerrainKinds = TerrainKinds::USUAL;
        /// House rule `army.generals`: the points that a general costs, unless he is competent.
        /// fr: Règle maison `army.generals` : le coût en points d'un général, sauf s'il est compétent.
        general_costs: GeneralCosts = GeneralCosts { ordinary: 0, brilliant: 8, strategist: 12 };
        /// House rule `ground.kinds`: what each kind of ground does. A name that is not here adds a kind.
        /// fr: Règle maison `ground.kinds` : l'effet de chaque type de terrain. Un nom qui n'y figure pas ajoute un type.
        ground: Kinds<Terrain> = crate::ground::usual();
        /// The house rules for the table.
        /// fr: Les règles maison du jeu sur table.
        table: TableRules = TableRules::default();
    }
}

/// The costs of the generals that the source does not price.
/// fr: Le coût des généraux auxquels la source ne donne pas de prix.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct GeneralCosts {
    /// An ordinary general's.
    /// fr: Celui d'un général ordinaire.
    pub ordinary: u16,
    /// A brilliant general's.
    /// fr: Celui d'un général brillant.
    pub brilliant: u16,
    /// A strategist's.
    /// fr: Celui d'un stratège.
    pub strategist: u16,
}

/// What each quality adds to each face of a die.
/// fr: Ce que chaque qualité ajoute à chaque face du dé.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Grading {
    /// For a mediocre unit.
    /// fr: Pour une unité médiocre.
    pub mediocre: [i8; 6],
    /// For an elite unit.
    /// fr: Pour une unité d'élite.
    pub elite: [i8; 6],
}

/// The going of the kinds of ground that the source names and does not class.
/// fr: La difficulté des terrains que la source nomme sans les classer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TerrainKinds {
    /// The going in brush.
    /// fr: La difficulté des broussailles.
    pub brush: Going,
    /// The going in fields.
    /// fr: La difficulté des champs.
    pub fields: Going,
    /// The going in dunes.
    /// fr: La difficulté des dunes.
    pub dunes: Going,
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
        let Ok(Terrain { fire, melee, .. }) = self.ground.find(kind, "ground") else { return Vec::new() };
        let implied = [
            (melee.footing() != Footing::Open).then(|| ("terrain", melee.footing().term().id())),
            (melee.obstacle() != Obstacle::None).then(|| ("obstacle", melee.obstacle().term().id())),
            (fire == Shelter::Cover).then_some(("cover", "true")),
        ];
        implied.into_iter().flatten().collect()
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
