//! Napoleonic battles of written orders, hidden bases and dummies, refereed by Tom Penn's rulings.
//!
//! An unofficial ruleset, after the rulings for his *Principles of War*. They come with none of the book's
//! tables, so the charts in the [`Settings`] are house rules. Its situations are [`Initiative`], [`Fire`], a
//! [`Melee`] and a test of [`Morale`]. A [`PrinciplesBattle`] works them out from where its units stand.
#![no_std]

extern crate alloc;

mod advice;
mod army;
mod battle;
mod fighter;
mod fire;
mod glossary;
mod ground;
mod initiative;
mod melee;
mod morale;
mod own_troop;
mod results;
pub mod rule;
mod settings;
mod table_rules;
mod troops;

use mitraille_battle::{Parts, Ruleset, Sample, samples};
use mitraille_core::{Cm, LengthUnit, Rule, Term, term};

pub use army::{Army, BaseEntry, DivisionEntry, UnitEntry};
pub use battle::{
    Action, Attack, Division, Event, Flag, Piece, Play, Post, PrinciplesBattle, Profile, Reaction, Scenario,
    Stage, Start,
};
pub use fighter::Fighter;
pub use fire::{CheckedFire, Fire, FireOutcome};
pub use ground::{Cover, Terrain};
pub use initiative::{CheckedInitiative, Initiative, InitiativeOutcome};
pub use melee::{CheckedMelee, Melee, MeleeOutcome};
pub use morale::{CheckedMorale, Condition, Morale, MoraleOutcome};
pub use own_troop::{Factors, OwnTroop, Rates};
pub use results::{CombatResult, MoraleResult};
pub use settings::{FireFactors, MeleeFactors, Ranges, Settings, Shifts};
pub use table_rules::TableRules;
pub use troops::{Drill, Footing, Formation, Nation, Order, Quality, Troop};

/// The ruleset, for a registry or a test kit.
#[derive(Clone, Copy, Debug)]
pub struct Principles;

impl Ruleset for Principles {
    const NAME: Term = term!("principles", "Principles", "Principles");
    const RULES: &[&[Rule]] =
        &[rule::SETUP, rule::ORDERS, rule::MOVEMENT, rule::COMBAT, rule::SCENARIO, rule::BOOK];
    const SWITCHES: &[Rule] = &[
        rule::UNIT_SHAKEN,
        rule::UNIT_COVER,
        rule::FIRE_DENSE_TARGET,
        rule::MELEE_CHARGE,
        rule::ORDERS_ATTACK,
        rule::MELEE_FLANK,
        rule::MELEE_SQUARE,
        rule::GROUND_HIGHER,
        rule::MORALE_SQUARE,
        rule::MORALE_GENERAL,
        rule::MORALE_BEATEN,
    ];
    const SAMPLES: &[Sample] = samples![
        Situation "average-general",
        Situation "two-lines-fire",
        Situation "lancers-in-flank",
        Situation "caught-on-the-march",
        Scenario "sierra-road",
        Scenario "square-on-the-plain",
        Scenario "sampayo-bridge",
    ];
    const GLOSSARY: &[Term] = glossary::GLOSSARY;
    const UNIT: Option<Term> = Some(Cm::SYMBOL);
    type Settings = Settings;

    fn declare(parts: &mut impl Parts<Self>) {
        parts.procedure::<Initiative>();
        parts.procedure::<Fire>();
        parts.procedure::<Melee>();
        parts.procedure::<Morale>();
        parts.battle::<PrinciplesBattle>();
    }
}
