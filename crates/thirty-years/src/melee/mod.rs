//! One round of melee.
//!
//! Its rules are `#[inline(always)]`: only as one function do they share their tests and shed the log.

mod combatant;
mod factor;
mod onset;
mod resolve;

use core::ops::RangeInclusive;

use mitraille_core::{
    Extras, Fault, Log, Objection, Set, Situation, Tags, Term, record, tagged, term, vocabulary, within,
};

pub use resolve::{CheckedMelee, Fate, MeleeOutcome};

use crate::book::{Book, validate_unit};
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
#[tagged(ground)]
#[record(troop)]
pub struct Fighter {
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
    /// The ground that it stands on.
    /// fr: Le terrain où elle se tient.
    #[serde(default)]
    pub terrain: Footing,
    /// What it stands behind.
    /// fr: Ce derrière quoi elle se tient.
    #[serde(default)]
    pub obstacle: Obstacle,
    /// Where its enemies are.
    /// fr: Par où elle est attaquée.
    #[serde(default)]
    pub attacked: Attacked,
    /// Its friends in overlap, from 0 to 3.
    /// fr: Ses amis en débord, de 0 à 3.
    #[serde(default)]
    #[schemars(transform = within(OVERLAPS))]
    pub overlaps: u8,
    /// Pikemen, or cavalry with firearms, stand beside it in good going.
    /// fr: Des piquiers, ou des cavaliers à armes à feu, sont à son côté en terrain clair.
    #[serde(default)]
    pub combined_arms: bool,
    /// It holds higher ground, a bank or the edge of a ravine.
    /// fr: Elle tient une hauteur, une berge ou le bord d'une ravine.
    #[serde(default)]
    pub higher: bool,
    /// A general fights with it.
    /// fr: Un général se bat dans ses rangs.
    #[serde(default)]
    pub general: bool,
    /// It touches camels, friend or foe.
    /// fr: Elle touche des chameaux, amis ou ennemis.
    #[serde(default)]
    pub near_camels: bool,
    /// It touches elephants, friend or foe.
    /// fr: Elle touche des éléphants, amis ou ennemis.
    #[serde(default)]
    pub near_elephants: bool,
    /// Further modifiers to its combat factor.
    /// fr: D'autres modificateurs à son facteur de combat.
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
        let book = Book::shut(settings);
        factor::terrain_penalty(&Combatant::new(
            self,
            DEFENDER,
            Round::First,
            &book,
            &mut mitraille_core::NoLog,
        )) < 0
    }

    #[inline(always)]
    fn validate(&self, settings: &Settings) -> Result<(), Fault> {
        validate_unit((self.troop, &self.own_troop), self.abilities, self.cohesion_lost, settings)?;
        Fault::unless_within("overlaps", self.overlaps, OVERLAPS)
    }
}

/// One round of melee between two units. It does not ask whether the charge was legal.
#[record(attacker, defender)]
pub struct Melee {
    /// Which round it is.
    /// fr: Le tour de mêlée.
    #[serde(default)]
    pub round: Round,
    /// The unit that charged.
    /// fr: L'unité qui a chargé.
    pub attacker: Fighter,
    /// The unit that was charged.
    /// fr: L'unité qui a été chargée.
    pub defender: Fighter,
}

impl Melee {
    /// Works out both sides' factors, for a melee known to be valid.
    #[inline(always)]
    pub(crate) fn prepare(&self, settings: &Settings, log: &mut impl Log) -> CheckedMelee {
        if self.needs_the_book(settings) {
            self.prepare_by_the_book(settings, log)
        } else {
            self.prepare_under(&Book::shut(settings), log)
        }
    }

    #[inline(always)]
    fn needs_the_book(&self, settings: &Settings) -> bool {
        Book::has_a_say(settings, [&self.attacker.own_troop, &self.defender.own_troop])
    }

    #[inline(always)]
    fn validate(&self, settings: &Settings) -> Result<(), Fault> {
        self.attacker.validate(settings).map_err(|fault| fault.inside("attacker"))?;
        self.defender.validate(settings).map_err(|fault| fault.inside("defender"))
    }

    #[cold]
    #[inline(never)]
    fn check_by_the_book(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedMelee, Objection> {
        self.validate(settings)?;
        Ok(self.prepare_by_the_book(settings, log))
    }

    #[cold]
    #[inline(never)]
    fn prepare_by_the_book(&self, settings: &Settings, log: &mut impl Log) -> CheckedMelee {
        self.prepare_under(&Book::open(settings, self), log)
    }

    #[inline(always)]
    fn prepare_under(&self, book: &Book, log: &mut impl Log) -> CheckedMelee {
        let attacker = Combatant::new(&self.attacker, ATTACKER, self.round, book, log);
        let defender = Combatant::new(&self.defender, DEFENDER, self.round, book, log).defending();
        CheckedMelee::new(&attacker, &defender, book, log)
    }
}

impl Situation for Melee {
    const NAME: &str = "melee";
    type Settings = Settings;
    type Procedure = CheckedMelee;

    const TALLIES: &[(Term, Term)] = &[(ATTACKER, factor::FACTOR), (DEFENDER, factor::FACTOR)];

    fn in_full(&self, _: &Settings) -> Self {
        let in_full = |unit: &Fighter| unit.clone().quality(unit.troop.quality(unit.quality));
        Self::new(in_full(&self.attacker), in_full(&self.defender)).round(self.round)
    }

    #[inline(always)]
    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedMelee, Objection> {
        // Not by way of `prepare`: where its two ways meet, the result would be copied.
        if self.needs_the_book(settings) {
            return self.check_by_the_book(settings, log);
        }
        self.validate(settings)?;
        Ok(self.prepare_under(&Book::shut(settings), log))
    }
}
