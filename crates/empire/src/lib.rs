//! Napoleonic battles of divisions under orders, refereed by the rulings of 2019.
//!
//! An unofficial ruleset, after the rulings for Hervé Caille's *Bataille Empire*. They come with none of the
//! book's tables, so the charts in the [`Settings`] are house rules. Its situations are [`Fire`], a [`Shock`], a test of
//! [`Morale`] and a [`ManoeuvreTest`]. An [`EmpireBattle`] works them out from where its units stand.
#![no_std]

extern crate alloc;

mod advice;
mod army;
mod battle;
mod disorder;
mod fighter;
mod fire;
mod glossary;
mod ground;
mod manoeuvre;
mod morale;
mod own_troop;
mod results;
pub mod rule;
mod settings;
mod shock;
mod table_rules;
mod troops;

use mitraille_battle::{Parts, Ruleset, Sample, samples};
use mitraille_core::{LengthUnit, Rule, Term, Ud, term};

pub use army::{Army, DivisionEntry, Reserve, UnitEntry};
pub use battle::{
    Action, Approach, Attack, Division, EmpireBattle, Event, Flag, Harm, Part, Play, Profile, Scenario,
    Stage, Start, Unit,
};
pub use disorder::Condition;
pub use fighter::{Command, Cover, Defences, Fighter};
pub use fire::{CheckedFire, Fire, FireOutcome};
pub use ground::{Footing, GroundFactors, Shelter, Terrain};
pub use manoeuvre::{Change, CheckedManoeuvreTest, ManoeuvreOutcome, ManoeuvreTest};
pub use morale::{CheckedMorale, Morale, MoraleOutcome};
pub use own_troop::OwnTroop;
pub use results::{Blow, Hit, Nerve, Upset};
pub use settings::{FireColumns, FireFactors, Ranges, Settings, ShockFactors};
pub use shock::{CheckedShock, Fate, Recoil, Shock, ShockOutcome};
pub use table_rules::TableRules;
pub use troops::{Ability, Class, Formation, Order, Range, Standing, Troop};

/// The ruleset, for a registry or a test kit.
#[derive(Clone, Copy, Debug)]
pub struct Empire;

impl Ruleset for Empire {
    const NAME: Term = term!("empire", "Empire", "Empire");
    const RULES: &[&[Rule]] = &[
        rule::UNITS,
        rule::COMMAND,
        rule::MOVEMENT,
        rule::FIRE,
        rule::SHOCK,
        rule::GROUND,
        rule::SCENARIO,
        rule::BOOK,
    ];
    const SAMPLES: &[Sample] = samples![
        Situation "line-volley",
        Situation "cuirassiers-and-square",
        Situation "shaken-militia",
        Situation "form-square",
        Army "austrian-army",
        Scenario "village-assault",
        Scenario "danube-redoubt",
        Scenario "saltanovka-bridge",
    ];
    const GLOSSARY: &[Term] = glossary::GLOSSARY;
    const UNIT: Option<Term> = Some(Ud::SYMBOL);
    const SWITCHES: &[Rule] = &[
        rule::FIRE_SKILL,
        rule::FIRE_SIZE,
        rule::FIRE_SUPPORTS,
        rule::FIRE_DENSE_TARGET,
        rule::FIRE_COVER,
        rule::FIRE_HINDERED,
        rule::SHOCK_FORMATION,
        rule::SHOCK_FLANK,
        rule::SHOCK_ROUGH,
        rule::GROUND_HIGHER,
        rule::GROUND_OBSTACLE,
        rule::GROUND_WORKS,
        rule::MORALE_STATUS,
        rule::UNITS_COHESION,
        rule::COMMAND_RANGE,
        rule::MORALE_TEST,
        rule::MOVE_TEST,
    ];
    type Settings = Settings;

    fn declare(parts: &mut impl Parts<Self>) {
        parts.procedure::<Fire>();
        parts.procedure::<Shock>();
        parts.procedure::<Morale>();
        parts.procedure::<ManoeuvreTest>();
        parts.battle::<EmpireBattle>();
        parts.army::<Army>();
    }
}
