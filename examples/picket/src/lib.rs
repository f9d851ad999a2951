//! Pickets at dusk: a whole mitraille ruleset on a measured table, small enough to read at a sitting.

mod battle;
mod combat;
pub mod rule;

use mitraille::author::{Parts, figures, kinds, samples, term};
use mitraille::{Cm, Faults, Kind, Kinds, LengthUnit, Rule, Ruleset, RulesetSettings, Sample, Term};

pub use battle::{Action, Army, Scenario, Skirmish, Troop, UnitEntry};
pub use combat::{Charge, Losses, Volley};

/// The ruleset, for a registry or the test kit.
pub struct Picket;

impl Ruleset for Picket {
    const NAME: Term = term!("picket", "Pickets at dusk", "Avant-postes au crépuscule");
    const RULES: &[&[Rule]] = &[rule::ALL];
    const SAMPLES: &[Sample] = samples![Situation "first-volley", Scenario "the-ford"];
    const UNIT: Option<Term> = Some(Cm::SYMBOL);
    type Settings = Settings;

    fn declare(parts: &mut impl Parts<Self>) {
        parts.procedure::<Volley>();
        parts.procedure::<Charge>();
        parts.battle::<Skirmish>();
    }
}

/// A kind of ground, with whether it gives cover from fire, and whether it stops horse.
pub type Terrain = Kind<bool, bool>;

figures! {
    /// The figures that a club may change.
    pub struct Settings {
        /// `fire.hit`: the face that hits in the open.
        hits_on: u8 = 5, within 2..=5;
        /// What each kind of ground does.
        ground: Kinds<Terrain> = kinds! {
            // name  looks shape foot    horse   guns    carries height sight    fire   melee
            "wood":  Wood, area, Slow,   Slow,   Slow,   false,  0,     Screens, true,  true;
            "water": Lake, area, Barred, Barred, Barred, false,  0,     Clear,   false, false;
        };
    }
}

impl RulesetSettings for Settings {
    fn validate(&self) -> Result<(), Faults> {
        self.out_of_range().into_result().and(self.ground.faults().into_result())
    }
}
