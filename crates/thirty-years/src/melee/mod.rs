//! One round of melee.
//!
//! Its rules are `#[inline(always)]`: only as one function do they share their tests and shed the log.

mod combatant;
mod factor;
mod onset;
mod resolve;

use core::ops::RangeInclusive;

use mitraille_core::{Extras, Fault, Log, Objection, Set, Situation, Term, record, term, vocabulary, within};

pub use resolve::{CheckedMelee, Fate, MeleeOutcome};

use crate::troops::COHESION_LOST;
use crate::{Ability, Footing, Obstacle, Quality, Settings, Troop};
use combatant::Combatant;

const OVERLAPS: RangeInclusive<u8> = 0..=3;
pub(crate) const ATTACKER: Term = term!("attacker", "attacker", "attaquant");
pub(crate) const DEFENDER: Term = term!("defender", "defender", "défenseur");

vocabulary! {
    /// Which round of a melee it is. In the first, the attacker has charged.
    #[derive(Default)]
    pub enum Round {
        #[default]
        First = "first", "first round", "premier tour";
        Later = "later", "later round", "tour suivant";
    }
}

vocabulary! {
    /// Where a unit's enemies are.
    #[derive(Default)]
    pub enum Attacked {
        /// Its opponent is on its front, and no other fights it.
        #[default]
        Front = "front", "in front", "de front";
        /// Its opponent is on its flank or rear.
        Flank = "flank", "in flank or rear", "de flanc ou de dos";
        /// Its opponent is on its front, and a second enemy on its flank or rear.
        FrontAndFlank = "front-and-flank", "in front and flank", "de front et de flanc";
    }
}

/// One side of a [`Melee`].
#[record(troop)]
#[serde(expecting = "a table that describes a unit")]
pub struct Fighter {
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
    /// The ground that it stands on.
    #[serde(default)]
    pub terrain: Footing,
    /// What it stands behind.
    #[serde(default)]
    pub obstacle: Obstacle,
    /// Where its enemies are.
    #[serde(default)]
    pub attacked: Attacked,
    /// Its friends in overlap, from 0 to 3.
    #[serde(default)]
    #[schemars(transform = within(OVERLAPS))]
    pub overlaps: u8,
    /// Pikemen, or cavalry with firearms, stand beside it in good going.
    #[serde(default)]
    pub combined_arms: bool,
    /// It holds higher ground, a bank or the edge of a ravine.
    #[serde(default)]
    pub higher: bool,
    /// A general fights with it.
    #[serde(default)]
    pub general: bool,
    /// It touches camels, friend or foe.
    #[serde(default)]
    pub near_camels: bool,
    /// It touches elephants, friend or foe.
    #[serde(default)]
    pub near_elephants: bool,
    /// Further modifiers to its combat factor.
    #[serde(default)]
    pub extra: Extras,
}

impl Fighter {
    /// Gives it one more ability.
    #[must_use]
    pub fn with(self, ability: Ability) -> Self {
        Self { abilities: self.abilities.with(ability), ..self }
    }

    /// Whether the ground that it stands on costs it something.
    pub(crate) fn is_hampered(&self, settings: &Settings) -> bool {
        factor::terrain_penalty(&Combatant::new(
            self,
            DEFENDER,
            Round::First,
            settings,
            &mut mitraille_core::NoLog,
        )) < 0
    }

    #[inline(always)]
    fn validate(&self) -> Result<(), Fault> {
        self.troop.validate(self.abilities, self.cohesion_lost)?;
        Fault::unless_within("overlaps", self.overlaps, OVERLAPS)
    }
}

/// One round of melee between two units. It does not ask whether the charge was legal.
#[record(attacker, defender)]
pub struct Melee {
    /// Which round it is.
    #[serde(default)]
    pub round: Round,
    /// The unit that charged.
    pub attacker: Fighter,
    /// The unit that was charged.
    pub defender: Fighter,
}

impl Melee {
    /// Works out both sides' factors, for a melee known to be valid.
    #[inline(always)]
    pub(crate) fn prepare(&self, settings: &Settings, log: &mut impl Log) -> CheckedMelee {
        let attacker = Combatant::new(&self.attacker, ATTACKER, self.round, settings, log);
        let defender = Combatant::new(&self.defender, DEFENDER, self.round, settings, log).defending();
        CheckedMelee::new(&attacker, &defender, settings, log)
    }
}

impl Situation for Melee {
    const NAME: &str = "melee";
    type Settings = Settings;
    type Procedure = CheckedMelee;

    #[inline(always)]
    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedMelee, Objection> {
        self.attacker.validate().map_err(|fault| fault.inside("attacker"))?;
        self.defender.validate().map_err(|fault| fault.inside("defender"))?;
        Ok(self.prepare(settings, log))
    }
}
