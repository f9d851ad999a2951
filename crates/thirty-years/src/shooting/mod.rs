//! One unit's shot at another.

mod range;
mod resolve;

use mitraille_core::{Distance, Extras, Set, Tags, Ud, record, tagged, within};

pub use range::Weapon;
pub(crate) use range::{RANGES, Reach};
pub use resolve::{CheckedShooting, Damage, ShootingOutcome};

use crate::troops::COHESION_LOST;
use crate::{Ability, Quality, Troop};

/// The unit that shoots.
/// fr: L'unité qui tire.
#[tagged(ground)]
#[record(troop)]
pub struct Shooter {
    /// Its type of troop.
    /// fr: Son type de troupe.
    pub troop: Troop,
    /// What it has on top of its troop type.
    /// fr: Ce qu'elle a en plus de son type de troupe.
    #[serde(default)]
    pub abilities: Set<Ability>,
    /// How good it is.
    /// fr: Sa qualité.
    #[serde(default)]
    pub quality: Quality,
    /// The cohesion that it has already lost: less than its troop has.
    /// fr: La cohésion qu'elle a déjà perdue : moins que n'en a son type.
    #[serde(default)]
    #[schemars(transform = within(COHESION_LOST))]
    pub cohesion_lost: u8,
    /// What it shoots with, if not its troop's own weapon.
    /// fr: Son arme de tir, si ce n'est pas celle de son type.
    pub weapon: Option<Weapon>,
    /// The units that shoot with it, light ones aside.
    /// fr: Les unités qui tirent avec elle, hors troupes légères.
    #[serde(default)]
    pub supports: u8,
    /// The light units that shoot with it.
    /// fr: Les unités légères qui tirent avec elle.
    #[serde(default)]
    pub light_supports: u8,
    /// Further modifiers to its shot.
    /// fr: D'autres modificateurs à son tir.
    #[serde(default)]
    pub extra: Extras,
}

/// The unit that is shot at.
/// fr: L'unité visée.
#[tagged(ground)]
#[record(troop)]
pub struct Target {
    /// Its type of troop.
    /// fr: Son type de troupe.
    pub troop: Troop,
    /// What it has on top of its troop type.
    /// fr: Ce qu'elle a en plus de son type de troupe.
    #[serde(default)]
    pub abilities: Set<Ability>,
    /// How good it is.
    /// fr: Sa qualité.
    #[serde(default)]
    pub quality: Quality,
    /// The cohesion that it has already lost: less than its troop has.
    /// fr: La cohésion qu'elle a déjà perdue : moins que n'en a son type.
    #[serde(default)]
    #[schemars(transform = within(COHESION_LOST))]
    pub cohesion_lost: u8,
    /// It is in cover, or behind a fortification.
    /// fr: Elle est à couvert, ou derrière une fortification.
    #[serde(default)]
    pub cover: bool,
    /// Further modifiers to its protection.
    /// fr: D'autres modificateurs à sa protection.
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
    /// fr: La distance qui les sépare, en UD.
    pub distance: Distance<Ud>,
    /// The unit that shoots.
    /// fr: L'unité qui tire.
    pub shooter: Shooter,
    /// The unit that is shot at.
    /// fr: L'unité visée.
    pub target: Target,
}
