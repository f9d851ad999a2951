//! One exchange of blows between two figures.

mod blow;
mod resolve;

use core::ops::RangeInclusive;

use mitraille_core::{Extras, Fault, Log, Objection, Situation, Term, record, term, vocabulary, within};

pub use resolve::{CheckedMelee, Fate, MeleeOutcome};

use crate::troops::{CLASSES, validate_class};
use crate::{Arm, Condition, Footing, Formation, Mount, Settings, Troop};

const RANKS: RangeInclusive<u8> = 1..=3;
const ATTACKER: Term = term!("attacker", "attacker", "attaquant");
const DEFENDER: Term = term!("defender", "defender", "défenseur");

vocabulary! {
    /// How far an ambush has caught its victim out.
    #[derive(Default)]
    pub enum Surprise {
        #[default]
        None = "none", "no surprise", "pas de surprise";
        Alerted = "alerted", "surprise, with the alert given", "surprise, l'alerte donnée";
        Total = "total", "total surprise", "surprise totale";
    }
}

/// A figure in a melee.
#[record(troop)]
#[serde(expecting = "a table that describes a figure")]
pub struct Fighter {
    /// What he is.
    pub troop: Troop,
    /// His class, from 1 to 5; by default the troop's own.
    #[schemars(transform = within(CLASSES))]
    pub class: Option<u8>,
    /// What he strikes with; by default the troop's own.
    pub arm: Option<Arm>,
    /// What he rides.
    #[serde(default)]
    pub mount: Mount,
    /// He wears a cuirass.
    #[serde(default)]
    pub cuirass: bool,
    /// How his unit stands.
    #[serde(default)]
    pub formation: Formation,
    /// The state of his morale.
    #[serde(default)]
    pub state: Condition,
    /// He charged into contact this turn.
    #[serde(default)]
    pub charging: bool,
    /// He has not moved this turn.
    #[serde(default)]
    pub still: bool,
    /// He is a Chouan in his first round of the day, with a leader in voice range.
    #[serde(default)]
    pub encouraged: bool,
    /// The rank that he strikes from, 1 to 3. A defender is in the first.
    #[serde(default = "first_rank")]
    #[schemars(transform = within(RANKS))]
    pub rank: u8,
    /// The rank in front of him kneels, still, to await cavalry.
    #[serde(default)]
    pub front_rank_kneels: bool,
    /// He is a defender with no blow left this turn.
    #[serde(default)]
    pub busy: bool,
    /// What the ground does for him against his foe.
    #[serde(default)]
    pub footing: Footing,
    /// He stands higher than his foe.
    #[serde(default)]
    pub higher: bool,
    /// Further modifiers to his blow.
    #[serde(default)]
    pub extra: Extras,
}

/// One figure strikes another, who strikes too if he can.
#[record(attacker, defender)]
pub struct Melee {
    /// How far the attacker has surprised the defender.
    #[serde(default)]
    pub surprise: Surprise,
    /// The figure that attacks.
    pub attacker: Fighter,
    /// The figure that is attacked.
    pub defender: Fighter,
}

impl Situation for Melee {
    const NAME: &str = "melee";
    type Settings = Settings;
    type Procedure = CheckedMelee;

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedMelee, Objection> {
        validate_class("attacker.class", self.attacker.class)?;
        validate_class("defender.class", self.defender.class)?;
        Fault::unless_within("attacker.rank", self.attacker.rank, RANKS)?;
        if self.defender.rank != first_rank() {
            return Err(Fault::new("defender.rank", "expected 1: only the first rank can be struck").into());
        }
        if self.attacker.busy {
            return Err(
                Fault::new("attacker.busy", "expected false: an attacker has a blow to strike").into()
            );
        }
        Ok(self.prepare(settings, log)?)
    }
}

fn first_rank() -> u8 {
    1
}
