//! The decisions of the hex game.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_battle::PieceId;
use mitraille_core::__private::no_fields;
use mitraille_core::{Describe, Voice, say};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cell, Facing};

/// One decision. Those that name no unit are for the unit that is acting.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "action", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Action {
    /// Places a unit in its side's rows.
    Deploy {
        /// The unit.
        unit: PieceId,
        /// Its hex.
        at: Cell,
        /// Its facing.
        facing: Facing,
    },
    /// Attaches the leader to a unit for the turn.
    Attach {
        /// A unit in his hex or next to it.
        unit: PieceId,
    },
    /// Declares the leader detached for the turn.
    #[serde(deserialize_with = "no_fields")]
    Detach,
    /// Moves the detached leader. This may be done while the other side is deciding.
    MoveLeader {
        /// A hex within 5 UD.
        to: Cell,
    },
    /// Picks the main unit for the token drawn, or the activated unit that acts next.
    Select {
        /// The unit.
        unit: PieceId,
    },
    /// Names a unit to activate with the main one.
    Join {
        /// A unit next to the main one.
        unit: PieceId,
    },
    /// Rolls for the main unit and those named with it.
    Activate {
        /// The points spent to help the roll.
        #[serde(default)]
        command_points: u8,
        /// Whether to pay 2 more for the main unit's tactical bonus.
        #[serde(default)]
        tactical_bonus: bool,
    },
    /// Moves by the cheapest way. The unit may then move on.
    Move {
        /// Any hex in its reach; the options list those next to it.
        to: Cell,
    },
    /// Turns on the spot.
    Pivot {
        /// Any other facing; the options list a few.
        facing: Facing,
    },
    /// Declares a crossing of the river in its hex.
    #[serde(deserialize_with = "no_fields")]
    Cross,
    /// Does nothing but improvise defences.
    #[serde(deserialize_with = "no_fields")]
    DigIn,
    /// Fires.
    Fire {
        /// The enemy fired at.
        target: PieceId,
    },
    /// Assaults.
    #[serde(rename = "assault")]
    Charge {
        /// An enemy next to it.
        target: PieceId,
        /// Up to two units that were activated with it.
        #[serde(default)]
        supports: Vec<PieceId>,
    },
    /// Meets an assault with a counter-charge.
    #[serde(deserialize_with = "no_fields")]
    CounterCharge,
    /// Takes the hex that the defender has left.
    #[serde(deserialize_with = "no_fields")]
    Advance,
    /// Ends the unit's action, or declines what is offered.
    #[serde(deserialize_with = "no_fields")]
    Done,
}

impl Describe for Action {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match *self {
            Self::Deploy { unit, at, facing } => {
                say!(
                    "deploy {unit} at {at}, facing {hour} o'clock",
                    "déployer {unit} en {at}, face à {hour} h",
                    hour = facing.hour()
                )
            }
            Self::Attach { unit } => say!("attach the leader to {unit}", "attacher le chef à {unit}"),
            Self::Detach => say!("leave the leader detached", "laisser le chef détaché"),
            Self::MoveLeader { to } => say!("move the leader to {to}", "déplacer le chef en {to}"),
            Self::Select { unit } => say!("select {unit}", "choisir {unit}"),
            Self::Join { unit } => say!("add {unit} to the group", "ajouter {unit} au groupe"),
            Self::Activate { command_points: points, tactical_bonus: false } => {
                say!("roll to activate, with {points} CP", "tenter l'activation, avec {points} PC")
            }
            Self::Activate { command_points: points, tactical_bonus: true } => say!(
                "roll to activate, with {points} CP, and buy a tactical bonus",
                "tenter l'activation, avec {points} PC, et payer un bonus tactique"
            ),
            Self::Move { to } => say!("move to {to}", "aller en {to}"),
            Self::Pivot { facing } => {
                say!("pivot to {hour} o'clock", "pivoter face à {hour} h", hour = facing.hour())
            }
            Self::Cross => say!("cross the river", "franchir la rivière"),
            Self::DigIn => say!("improvise defences", "improviser des défenses"),
            Self::Fire { target } => say!("fire at {target}", "tirer sur {target}"),
            Self::Charge { target, ref supports } => {
                return say!("assault {target}", "donner l'assaut à {target}").text(voice)
                    + &supported_by(supports, voice);
            }
            Self::CounterCharge => say!("counter-charge", "contre-charger"),
            Self::Advance => say!("take the position", "prendre la position"),
            Self::Done => say!("done", "terminer"),
        };
        message.describe(voice)
    }
}

pub(crate) fn supported_by(supports: &[PieceId], voice: Voice<'_>) -> String {
    match supports {
        [] => String::new(),
        _ => format!(
            ", {} {}",
            voice.language().pick("supported by", "avec le soutien de"),
            voice.units(supports)
        ),
    }
}
