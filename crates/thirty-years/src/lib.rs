//! The Thirty Years' War: pike, shot and horse, one base to a unit.
//!
//! An unofficial ruleset, after Stéphane Thion's adaptation of Hervé Caille's *L'Art de la Guerre*.
//! Its situations are a round of [`Melee`], a [`Fight`] to the end, and [`Shooting`].
//! An [`Army`] is bought from a list, and a [`ThirtyYearsBattle`] works situations out from where its units stand.
#![no_std]

extern crate alloc;

mod advice;
mod army;
mod battle;
mod book;
mod cohesion;
mod fight;
mod glossary;
mod grade;
mod ground;
mod melee;
mod own_troop;
pub mod rule;
mod settings;
mod shooting;
mod speed;
mod table_rules;
mod terrain;
mod troops;

use mitraille_battle::{Parts, Ruleset, Sample, samples};
use mitraille_core::{LengthUnit, Rule, Term, Ud, term};

pub use army::{Army, CorpsEntry, General, ListEntry, SquadronEntry, UnitEntry};
pub use battle::{
    Action, Attack, Corps, Event, Play, Profile, Scenario, Stage, Start, ThirtyYearsBattle, Unit, Work,
};
pub use cohesion::Condition;
pub use fight::{CheckedFight, Fight};
pub use ground::{Fighting, Shelter, Terrain};
pub use melee::{Attacked, CheckedMelee, Fate, Fighter, Melee, MeleeOutcome, Round};
pub use own_troop::{Factors, OwnTroop};
pub use settings::{GeneralCosts, Grading, Settings, TerrainKinds};
pub use shooting::{CheckedShooting, Damage, Shooter, Shooting, ShootingOutcome, Target, Weapon};
pub use table_rules::TableRules;
pub use terrain::{Footing, Going, Obstacle};
pub use troops::{Ability, Category, Quality, Troop};

/// The ruleset, for a registry or a test kit.
#[derive(Clone, Copy, Debug)]
pub struct ThirtyYears;

impl Ruleset for ThirtyYears {
    const NAME: Term = term!("thirty-years", "Thirty Years' War", "Guerre de Trente Ans");
    const RULES: &[&[Rule]] =
        &[rule::TROOPS, rule::MELEE, rule::SHOOTING, rule::TABLE, rule::ARMY, rule::SCENARIO, rule::BOOK];
    const SAMPLES: &[Sample] = samples![
        Situation "hussars",
        Situation "flank-attack",
        Situation "push-of-pike",
        Situation "caracole",
        Situation "long-shot",
        Army "swedish-army",
        Army "polish-army",
        Scenario "swedes-and-poles",
        Scenario "wagon-line",
        Scenario "khotyn",
    ];
    const GLOSSARY: &[Term] = glossary::GLOSSARY;
    const UNIT: Option<Term> = Some(Ud::SYMBOL);
    const SWITCHES: &[Rule] = &[rule::QUALITY];
    type Settings = Settings;

    fn declare(parts: &mut impl Parts<Self>) {
        parts.procedure::<Melee>();
        parts.procedure::<Fight>();
        parts.procedure::<Shooting>();
        parts.battle::<ThirtyYearsBattle>();
        parts.army::<Army>();
    }
}
