//! One unit's fire at one target.

mod drill;
mod resolve;
mod score;

use mitraille_core::{
    Cm, Distance, Extras, Fault, Log, Objection, Situation, Term, record, term, vocabulary, within,
};

pub use resolve::{CheckedFire, FireOutcome};

use crate::troops::{CLASSES, validate_class};
use crate::{Firearm, Formation, Mount, Settings, Troop};

const FIRERS: Term = term!("firers", "firers", "tireurs");

pub(crate) const MOST_DICE: u8 = 200;
/// Each point is another six to roll, so exact odds need a bound.
const MOST_EXTRA: i32 = 20;

vocabulary! {
    /// What the firers do with their move.
    #[derive(Default)]
    pub enum Movement {
        #[default]
        Still = "still", "standing still", "immobile";
        Moving = "moving", "moving", "en mouvement";
        Closing = "closing", "arriving in contact", "arrivant au contact";
        /// On foot, it is the same as standing still.
        Threatened = "threatened", "about to be contacted", "sur le point d'être abordé";
    }
}

vocabulary! {
    /// How thickly the target stands.
    #[derive(Default)]
    pub enum TargetKind {
        #[default]
        Group = "group", "a group", "un groupe";
        Isolated = "isolated", "skirmishers or lone figures", "des tirailleurs ou des isolés";
    }
}

/// The figures that fire.
#[record(troop, figures)]
#[derive(PartialOrd, Ord)]
#[serde(expecting = "a table that describes the firers")]
pub struct Firers {
    /// What they are.
    pub troop: Troop,
    /// How many fire, which may be fewer than the unit has. They roll 200 dice at most.
    #[schemars(range(min = 1, max = MOST_DICE))]
    pub figures: u8,
    /// Their class, from 1 to 5; by default the troop's own.
    #[schemars(transform = within(CLASSES))]
    pub class: Option<u8>,
    /// What they fire; by default the troop's own.
    pub weapon: Option<Firearm>,
    /// How their unit stands.
    #[serde(default)]
    pub formation: Formation,
    /// What they ride.
    #[serde(default)]
    pub mount: Mount,
    /// What they do with their move.
    #[serde(default)]
    pub movement: Movement,
    /// A leader is in voice range.
    #[serde(default = "yes")]
    pub leader: bool,
    /// They are already in disorder.
    #[serde(default)]
    pub disordered: bool,
    /// They are in a building or behind a barricade.
    #[serde(default)]
    pub sheltered: bool,
    /// Each fires both barrels.
    #[serde(default)]
    pub both_barrels: bool,
    /// A lone marksman picks his man.
    #[serde(default)]
    pub picks_target: bool,
    /// They began the turn in contact with the enemy.
    #[serde(default)]
    pub in_contact: bool,
    /// Their player has already used the elite +1 this turn.
    #[serde(default)]
    pub elite_spent: bool,
    /// They have not yet recovered from an ambush.
    #[serde(default)]
    pub recovering: bool,
    /// Further modifiers to every die, from -20 to 20 in all.
    #[serde(default)]
    pub extra: Extras,
}

impl Firers {
    fn own_class(&self) -> u8 {
        self.class.unwrap_or(self.troop.class())
    }

    fn dice_each(&self) -> u8 {
        if self.both_barrels { 2 } else { 1 }
    }

    fn is_on_foot(&self) -> bool {
        self.mount == Mount::None
    }

    fn fires_still(&self) -> bool {
        self.movement == Movement::Still || self.movement == Movement::Threatened && self.is_on_foot()
    }
}

/// What is fired at. By default it is a group in the open.
#[record]
#[derive(Copy, Default, PartialOrd, Ord)]
#[serde(default, expecting = "a table that describes the target")]
pub struct Target {
    /// How thickly it stands.
    pub kind: TargetKind,
    /// It wears a cuirass.
    pub cuirass: bool,
    /// It is in cover.
    pub cover: bool,
}

/// Figures of one unit fire at one target. If they can fire a volley, they do.
#[record(firers, target, distance)]
pub struct Fire {
    /// How far apart they are, in cm.
    pub distance: Distance<Cm>,
    /// The target suspects nothing.
    #[serde(default)]
    pub total_surprise: bool,
    /// This is war, and not a day's hunting.
    #[serde(default = "yes")]
    pub danger: bool,
    /// The figures that fire.
    pub firers: Firers,
    /// What they fire at.
    #[serde(default)]
    pub target: Target,
}

impl Situation for Fire {
    const NAME: &str = "fire";
    type Settings = Settings;
    type Procedure = CheckedFire;

    fn check(&self, settings: &Settings, log: &mut impl Log) -> Result<CheckedFire, Objection> {
        let firers = &self.firers;
        Fault::unless_within("firers.figures", firers.figures, 1..=MOST_DICE / firers.dice_each())?;
        validate_class("firers.class", firers.class)?;
        let extra: i32 = firers.extra.iter().map(|(_, value)| i32::from(value)).sum();
        Fault::unless_within("firers.extra", extra, -MOST_EXTRA..=MOST_EXTRA)?;
        Ok(self.prepare(settings, log)?)
    }
}

fn yes() -> bool {
    true
}
