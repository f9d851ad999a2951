//! Skirmishes of the Chouannerie and the Vendée, figure by figure. Distances are in centimetres.
//!
//! Its situations are [`Fire`], a [`Melee`], a test of [`Morale`], [`Slowness`] in bad ground and the
//! [`Perception`] of an ambush. A [`ChouannerieBattle`] works them out from a [`Scenario`]'s table, and keeps its secrets.
#![no_std]

extern crate alloc;

mod advice;
mod battle;
mod fire;
mod glossary;
mod ground;
mod melee;
mod morale;
mod own_troop;
mod perception;
pub mod rule;
mod settings;
mod slowness;
mod table_rules;
mod troops;
mod weapons;

use mitraille_battle::{Parts, Ruleset, Sample, samples};
use mitraille_core::{Cm, LengthUnit, Rule, Term, term};

pub use battle::{
    Action, Army, Attack, Cause, ChouannerieBattle, Concealment, Event, Figure, FigureEntry, Flag,
    GroupEntry, GroupState, Guise, Marker, Pivot, Place, Play, Profile, Role, Scenario, Stage, Start,
};
pub use fire::{CheckedFire, Fire, FireOutcome, Firers, Movement, Target, TargetKind};
pub use ground::{Cover, Footing, Terrain};
pub use melee::{CheckedMelee, Fate, Fighter, Melee, MeleeOutcome, Surprise};
pub use morale::{CheckedMorale, Condition, Group, Morale, MoraleOutcome};
pub use own_troop::OwnTroop;
pub use perception::{Alertness, CheckedPerception, Perception, PerceptionOutcome};
pub use settings::{OptionalRules, Settings};
pub use slowness::{CheckedSlowness, Going, Slowness, SlownessOutcome};
pub use table_rules::TableRules;
pub use troops::{Formation, Mount, Troop};
pub use weapons::{Arm, Firearm};

/// The ruleset, for a registry or a test kit.
#[derive(Clone, Copy, Debug)]
pub struct Chouannerie;

impl Ruleset for Chouannerie {
    const NAME: Term = term!("chouannerie", "The Chouannerie skirmish", "Escarmouches de la Chouannerie");
    const RULES: &[&[Rule]] = &[
        rule::TROOPS,
        rule::FIRE,
        rule::MORALE,
        rule::MOVEMENT,
        rule::MELEE,
        rule::AMBUSH,
        rule::BATTLE,
        rule::GROUND,
        rule::SCENARIO,
        rule::BOOK,
    ];
    const SWITCHES: &[Rule] = &[rule::FIRE_COVER, rule::GROUND_OBSTACLE, rule::GROUND_HIGHER];
    const SAMPLES: &[Sample] = samples![
        Situation "grenadier-volley",
        Situation "hedgerow-fire",
        Situation "scythe-and-sabre",
        Situation "priest-rallies",
        Scenario "sunken-lane",
        Scenario "quiberon-village",
        Scenario "boussay-bridge",
    ];
    const GLOSSARY: &[Term] = glossary::GLOSSARY;
    const UNIT: Option<Term> = Some(Cm::SYMBOL);
    type Settings = Settings;

    fn declare(parts: &mut impl Parts<Self>) {
        parts.procedure::<Fire>();
        parts.procedure::<Melee>();
        parts.procedure::<Morale>();
        parts.procedure::<Slowness>();
        parts.procedure::<Perception>();
        parts.battle::<ChouannerieBattle>();
    }
}
