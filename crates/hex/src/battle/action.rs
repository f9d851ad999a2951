//! The decisions of the hex game.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_battle::PieceId;
use mitraille_core::{Describe, Voice, actions, say};

use super::{Cell, Facing};

/// One decision. Those that name no unit are for the unit that is acting.
#[actions]
pub enum Action {
    /// Places `unit` `at` a hex of its side's rows, with this `facing`.
    Deploy { unit: PieceId, at: Cell, facing: Facing },
    /// Attaches the leader for the turn to a `unit` in his hex or next to it.
    Attach { unit: PieceId },
    /// Declares the leader detached for the turn.
    Detach,
    /// Moves the detached leader `to` a hex within 5 UD. This may be done while the other side is deciding.
    MoveLeader { to: Cell },
    /// Picks the main `unit` for the token drawn, or the activated one that acts next.
    Select { unit: PieceId },
    /// Names a `unit` next to the main one, to activate with it.
    Join { unit: PieceId },
    /// Rolls for the group, helped by `command_points`. The main unit's `tactical_bonus` costs 2 more.
    Activate {
        #[serde(default)]
        command_points: u8,
        #[serde(default)]
        tactical_bonus: bool,
    },
    /// Moves by the cheapest way `to` any hex in reach, and may then move on. The options list those next to it.
    Move { to: Cell },
    /// Turns on the spot to any other `facing`. The options list a few.
    Pivot { facing: Facing },
    /// Declares a crossing of the river in its hex.
    Cross,
    /// Does nothing but improvise defences.
    DigIn,
    /// Fires at `target`.
    Fire { target: PieceId },
    /// Assaults a `target` next to it, with up to two `supports` that were activated with it.
    #[serde(rename = "assault")]
    Charge {
        target: PieceId,
        #[serde(default)]
        supports: Vec<PieceId>,
    },
    /// Meets an assault with a counter-charge.
    CounterCharge,
    /// Takes the hex that the defender has left.
    Advance,
    /// Ends the unit's action, or declines what is offered.
    Done,
}

impl Describe for Action {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match *self {
            Self::Deploy { unit, at, facing } => say!(
                "deploy {unit} at {at}, facing {hour} o'clock",
                "déployer {unit} en {at}, face à {hour} h",
                hour = facing.hour()
            ),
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
    let by = voice.language().pick("supported by", "avec le soutien de");
    if supports.is_empty() { String::new() } else { format!(", {by} {}", voice.units(supports)) }
}
