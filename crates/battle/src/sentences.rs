//! Sentences that the events of several games have.

use alloc::string::String;

use mitraille_core::{Describe, Message, Voice, say};

use crate::{CommandId, PieceId};

/// That two units fought, with this `outcome`.
pub fn fought([attacker, defender]: [PieceId; 2], outcome: &impl Describe, voice: Voice<'_>) -> String {
    say!("{attacker} against {defender}: ", "{attacker} contre {defender} : ").text(voice)
        + &outcome.text(voice)
}

/// That the general of `command` is now `with` a unit, or has fallen.
pub fn general(command: CommandId, with: Option<PieceId>) -> Message {
    match with {
        Some(unit) => say!("the general of {command} joins {unit}", "le général de {command} rejoint {unit}"),
        None => say!("{command} has lost its general", "{command} a perdu son général"),
    }
}
