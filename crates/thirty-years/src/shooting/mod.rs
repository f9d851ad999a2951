//! One unit's shot at another.

mod range;
mod resolve;

use mitraille_core::{Distance, Extras, Set, Ud, setters, within};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) use range::Reach;
pub use range::Weapon;
pub use resolve::{CheckedShooting, Damage, ShootingOutcome};

use crate::troops::COHESION_LOST;
use crate::{Ability, Quality, Troop};

/// The unit that shoots.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table that describes a unit")]
#[non_exhaustive]
pub struct Shooter {
    /// Its type of troop.
    pub troop: Troop,
    /// What it has on top of its troop type.
    #[serde(default)]
    pub abilities: Set<Ability>,
    /// How good it is.
    #[serde(default)]
    pub quality: Quality,
    /// The cohesion that it has already lost: less than its troop has.
    #[serde(default)]
    #[schemars(transform = within(COHESION_LOST))]
    pub cohesion_lost: u8,
    /// What it shoots with, if not its troop's own weapon.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weapon: Option<Weapon>,
    /// The units that shoot with it, light ones aside.
    #[serde(default)]
    pub supports: u8,
    /// The light units that shoot with it.
    #[serde(default)]
    pub light_supports: u8,
    /// Further modifiers to its shot.
    #[serde(default)]
    pub extra: Extras,
}

impl Shooter {
    /// A fresh, ordinary unit, shooting alone with its troop's own weapon.
    pub fn new(troop: Troop) -> Self {
        Self {
            troop,
            abilities: Set::default(),
            quality: Quality::Ordinary,
            cohesion_lost: 0,
            weapon: None,
            supports: 0,
            light_supports: 0,
            extra: Extras::default(),
        }
    }
}

setters!(Shooter {
    abilities: Set<Ability>,
    quality: Quality,
    cohesion_lost: u8,
    weapon: Weapon => Some,
    supports: u8,
    light_supports: u8,
    extra: Extras,
});

/// The unit that is shot at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table that describes a unit")]
#[non_exhaustive]
pub struct Target {
    /// Its type of troop.
    pub troop: Troop,
    /// What it has on top of its troop type.
    #[serde(default)]
    pub abilities: Set<Ability>,
    /// How good it is.
    #[serde(default)]
    pub quality: Quality,
    /// The cohesion that it has already lost: less than its troop has.
    #[serde(default)]
    #[schemars(transform = within(COHESION_LOST))]
    pub cohesion_lost: u8,
    /// It is in cover, or behind a fortification.
    #[serde(default)]
    pub cover: bool,
    /// Further modifiers to its protection.
    #[serde(default)]
    pub extra: Extras,
}

impl Target {
    /// A fresh, ordinary unit with no cover.
    pub fn new(troop: Troop) -> Self {
        let (abilities, extra) = Default::default();
        Self { troop, abilities, quality: Quality::Ordinary, cohesion_lost: 0, cover: false, extra }
    }

    /// Gives it one more ability.
    #[must_use]
    pub fn with(self, ability: Ability) -> Self {
        Self { abilities: self.abilities.with(ability), ..self }
    }
}

setters!(Target { abilities: Set<Ability>, quality: Quality, cohesion_lost: u8, cover: bool, extra: Extras });

/// One unit's shot at another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Shooting {
    /// How far apart they are, in UD.
    pub distance: Distance<Ud>,
    /// The unit that shoots.
    pub shooter: Shooter,
    /// The unit that is shot at.
    pub target: Target,
}

impl Shooting {
    /// `shooter` shoots at `target`, `distance` away.
    pub fn new(shooter: Shooter, target: Target, distance: Distance<Ud>) -> Self {
        Self { distance, shooter, target }
    }
}
