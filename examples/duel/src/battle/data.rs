//! What files, saves and messages hold.

use mitraille::{BySide, Describe, UnitId, Voice, attacks, say, vocabulary};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Settings, Shot, ShotOutcome};

/// Who fights, and on what terms.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    /// Their names. The first acts first.
    pub duellists: BySide<String>,
    /// How far apart they start, from 4 to 40.
    pub paces: u8,
    /// The turn after which the seconds stop it, from 1 to 100.
    pub turn_limit: u8,
}

/// All that changes during a duel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct State {
    /// How many actions have been taken.
    pub actions: u16,
    /// How each stands.
    pub duellists: BySide<Duellist>,
}

/// How a duellist stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Duellist {
    /// The paces that he has advanced.
    pub advanced: u8,
    /// The wounds that he has taken.
    pub wounds: u8,
    /// His last action was to aim.
    pub aiming: bool,
}

vocabulary! {
    /// What a duellist may do.
    pub enum Action {
        Advance = "advance", "advance", "avancer";
        Aim = "aim", "take aim", "viser";
        Fire = "fire", "fire", "tirer";
    }
}

attacks! {
    /// The situation that an action would resolve.
    pub enum Attack for Settings { Shot }
}

/// Something that happened.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Event {
    /// `unit` advanced, and is now so many `paces` from the other.
    Advanced { unit: UnitId, paces: u8 },
    /// `unit` took aim.
    Aimed { unit: UnitId },
    /// `unit` fired, with this `outcome`.
    Fired { unit: UnitId, outcome: ShotOutcome },
    /// `unit` can fight no more.
    Fell { unit: UnitId },
}

impl Describe for Event {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match *self {
            Self::Advanced { unit, paces } => {
                say!("{unit} advances to {paces} paces", "{unit} avance à {paces} pas", unit, paces)
            }
            Self::Aimed { unit } => say!("{unit} takes aim", "{unit} vise", unit),
            Self::Fired { unit, outcome } => {
                say!("{unit} fires: {outcome}", "{unit} tire : {outcome}", unit, outcome)
            }
            Self::Fell { unit } => say!("{unit} falls", "{unit} tombe", unit),
        };
        message.describe(voice)
    }
}
