//! One unit's shot at another.

mod range;
mod resolve;

use mitraille_core::{Distance, Extras, Set, Ud, record, within};

pub(crate) use range::Reach;
pub use range::Weapon;
pub use resolve::{CheckedShooting, Damage, ShootingOutcome};

use crate::troops::COHESION_LOST;
use crate::{Ability, Quality, Troop};

/// The unit that shoots.
#[record(troop)]
#[serde(expecting = "a table that describes a unit")]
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

/// The unit that is shot at.
#[record(troop)]
#[serde(expecting = "a table that describes a unit")]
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
    /// Gives it one more ability.
    #[must_use]
    pub fn with(self, ability: Ability) -> Self {
        Self { abilities: self.abilities.with(ability), ..self }
    }
}

/// One unit's shot at another.
#[record(shooter, target, distance)]
pub struct Shooting {
    /// How far apart they are, in UD.
    pub distance: Distance<Ud>,
    /// The unit that shoots.
    pub shooter: Shooter,
    /// The unit that is shot at.
    pub target: Target,
}
