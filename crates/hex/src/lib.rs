//! A 19th-century game on hexagons, with fifteen optional rules. 1 UD is one hex.
//!
//! Its situations are an [`Activation`], an [`Assault`] and [`Fire`]. A [`HexBattle`] works them out
//! from a [`Scenario`]'s map, and plays from deployment to victory.
#![no_std]

extern crate alloc;

mod activation;
mod advice;
mod assault;
mod battle;
mod fire;
mod glossary;
mod ground;
mod losses;
mod own_troop;
pub mod rule;
mod scores;
mod settings;
mod troops;

use mitraille_battle::{Parts, Ruleset, Sample, samples};
use mitraille_core::{Rule, Term, term};

pub use activation::{Activation, ActivationOutcome, CheckedActivation};
pub use assault::{Assault, AssaultOutcome, CheckedAssault, Fighter, Support};
pub use battle::{
    Action, Army, Attack, Bank, Cell, Event, Facing, HexBattle, HexBoard, Leader, Map, Play, Post, Profile,
    Readiness, Scenario, Start, Unit, UnitEntry,
};
pub use fire::{CheckedFire, Fire, FireOutcome, Firer, Target};
pub use ground::{Cover, Footing, Terrain};
pub use losses::Fate;
pub use own_troop::OwnTroop;
pub use settings::{Bonuses, OptionalRules, Ratings, Settings, SmallArms, TroopRatings};
pub use troops::{Doctrine, Experience, Troop, Weapon};

/// The ruleset, for a registry or a test kit.
#[derive(Clone, Copy, Debug)]
pub struct Hex;

impl Ruleset for Hex {
    const NAME: Term = term!("hex", "The hex game", "Le jeu sur hexagones");
    const RULES: &[&[Rule]] =
        &[rule::UNITS, rule::COMMAND, rule::COMBAT, rule::MOVEMENT, rule::GROUND, rule::SCENARIO, rule::BOOK];
    const SAMPLES: &[Sample] = samples![
        Situation "grouped-activation",
        Situation "supported-assault",
        Situation "grand-battery",
        Scenario "river-line",
        Scenario "crossroads",
        Scenario "alma-heights",
    ];
    const GLOSSARY: &[Term] = glossary::GLOSSARY;
    const SWITCHES: &[Rule] = &[
        rule::COMMAND_POINTS,
        rule::DISPERSED,
        rule::COVER,
        rule::BREAKTHROUGH_PENALTY,
        rule::COUNTER_CHARGE,
        rule::STRONGPOINT,
        rule::ACROSS_RIVER,
        rule::BAD_GOING,
        rule::HIGHER_GROUND,
    ];
    type Settings = Settings;

    fn declare(parts: &mut impl Parts<Self>) {
        parts.procedure::<Activation>();
        parts.procedure::<Assault>();
        parts.procedure::<Fire>();
        parts.battle::<HexBattle>();
    }
}
