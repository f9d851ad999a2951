//! The decisions of a battle.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_battle::{CommandId, PieceId};
use mitraille_core::{Describe, Message, Voice, actions, say, vocabulary};
use mitraille_table::cm::{Manoeuvre, Point, Pose};
use mitraille_table::{Face, describe_parts};

use super::Post;
use super::units::formation_of_base;
use crate::{Formation, Order};

vocabulary! {
    /// What a charged unit means to do, if its morale holds.
    pub enum Reaction {
        Stand = "stand", "stand", "faire face";
        CounterCharge = "counter-charge", "counter-charge", "contre-charger";
        FormSquare = "form-square", "form square", "former le carré";
    }
}

/// One decision. A base moves, forms, is revealed and holds as a unit does. Units are numbered first, then bases, then divisions.
#[actions(command = "division", commands = "divisions")]
pub enum Action {
    /// Rolls both commanders-in-chief's dice.
    Open,
    /// Chooses a `pitched` battle, or an encounter.
    Choose { pitched: bool },
    /// Draws `base` on the plan, or draws it again, with this `front`, `formed` or not, over these `commands`.
    Plan { base: PieceId, front: Pose, formed: bool, commands: Vec<CommandId> },
    /// Hides `unit` in the terrain, with this `front`.
    Hide { unit: PieceId, front: Pose },
    /// Hides the general of `unit` with it.
    Host { unit: PieceId },
    /// Puts `base` down where the plan has it; or its units, if it is to `reveal` them.
    Place { base: PieceId, reveal: bool },
    /// Writes an `order` for `command`, with the points that its `arrow` runs through after its marker.
    Order { command: CommandId, order: Order, arrow: Vec<Point> },
    /// Has the charged `unit` test its morale, for this `reaction`.
    React { unit: PieceId, reaction: Reaction },
    /// Has `unit` evade a charge, or break off a melee.
    Disengage { unit: PieceId },
    /// Has `units` fire together at `targets`: one, or all of a square's first targets.
    Fire { units: Vec<PieceId>, targets: Vec<PieceId> },
    /// Rolls the next melee of `unit`. It needs a `target` only if several enemies are equally near.
    Fight { unit: PieceId, target: Option<PieceId> },
    /// Rolls for the initiative points of the general of `command`.
    Activate { command: CommandId },
    /// Moves `units` by these `parts`, in order. Several must be a group, or a divisional square.
    Move {
        #[serde(rename = "pieces")]
        units: Vec<PieceId>,
        parts: Vec<Manoeuvre>,
    },
    /// Puts `unit` into this `formation`.
    Form {
        #[serde(rename = "piece")]
        unit: PieceId,
        formation: Formation,
    },
    /// Has `unit` charge this `face` of `target`.
    Charge { unit: PieceId, target: PieceId, face: Face },
    /// Moves `unit` out of its base `to` a place, as a `garrison` or not.
    Detach { unit: PieceId, to: Pose, garrison: bool },
    /// Has a base give way to its units, or a hidden unit come out.
    Reveal {
        #[serde(rename = "piece")]
        unit: PieceId,
    },
    /// Makes one move of the way back to the table for `unit`.
    Return { unit: PieceId },
    /// Steadies `unit`.
    Rally { unit: PieceId },
    /// Has the general ride `to` a unit or a point.
    Ride { to: Post },
    /// Has the commander-in-chief give Follow me to the unit that he is with.
    FollowMe,
    /// Has `units` do no more in this stage.
    Hold {
        #[serde(rename = "pieces")]
        units: Vec<PieceId>,
    },
    /// Ends the acting general's turn, or else the stage.
    Done,
}

impl Describe for Action {
    fn describe(&self, voice: Voice<'_>) -> String {
        let tell = |unit: PieceId, message: Message| voice.addressing(&[unit], &message.text(voice));
        match *self {
            Self::Open => say!("roll for the initiative", "lancer pour l'initiative").text(voice),
            Self::Choose { pitched: true } => say!("a pitched battle", "une bataille rangée").text(voice),
            Self::Choose { pitched: false } => say!("an encounter", "une rencontre").text(voice),
            Self::FollowMe => say!("Follow me", "Suivez-moi").text(voice),
            Self::Done => say!("done", "terminer").text(voice),
            Self::Ride { to: Post::Attached(unit) } => say!("ride to {unit}", "rejoindre {unit}").text(voice),
            Self::Ride { to: Post::Detached(at) } => say!("ride to {at}", "se rendre en {at}").text(voice),
            Self::Ride { .. } => say!("ride nowhere", "ne se rendre nulle part").text(voice),
            Self::Move { ref units, ref parts } => voice.addressing(units, &describe_parts(parts, voice)),
            Self::Fire { ref units, ref targets } => {
                let verb = voice.language().pick("fire at", "tirer sur");
                voice.addressing(units, &format!("{verb} {}", voice.units(targets)))
            }
            Self::Plan { base, front: Pose { at, .. }, formed, ref commands } => {
                let formation = formation_of_base(formed);
                let place = say!("in {formation} at {at}", "en {formation} en {at}").text(voice);
                let dummy = voice.language().pick("a dummy", "un leurre");
                let over = if commands.is_empty() { dummy.into() } else { voice.units(commands) };
                voice.addressing(&[base], &format!("{over}, {place}"))
            }
            Self::Order { command, order, ref arrow } => {
                let arrowed = |&tip| say!("{order}, to {tip}", "{order}, jusqu'en {tip}");
                let message = arrow.last().map_or(say!("{order}", "{order}"), arrowed);
                voice.addressing(&[command], &message.text(voice))
            }
            Self::Activate { command } => {
                voice.addressing(&[command], &say!("roll for initiative", "lancer l'initiative").text(voice))
            }
            Self::Hide { unit, front } => {
                tell(unit, say!("hide at {at}", "se cacher en {at}", at = front.at))
            }
            Self::Host { unit } => tell(unit, say!("hide the general", "cacher le général")),
            Self::Place { base, reveal: false } => tell(base, say!("put it down", "la poser")),
            Self::Place { base, reveal: true } => tell(base, say!("put down its units", "poser ses unités")),
            Self::React { unit, reaction } => tell(unit, say!("{reaction}", "{reaction}")),
            Self::Disengage { unit } => tell(unit, say!("evade", "s'esquiver")),
            Self::Fight { unit, target: None } => tell(unit, say!("fight", "combattre")),
            Self::Fight { unit, target: Some(target) } => {
                tell(unit, say!("fight {target}", "combattre {target}"))
            }
            Self::Form { unit, formation } => {
                tell(unit, say!("change formation: {formation}", "changer de formation : {formation}"))
            }
            Self::Charge { unit, target, face } => {
                tell(unit, say!("charge {target} ({face})", "charger {target} ({face})"))
            }
            Self::Detach { unit, to, garrison: false } => {
                tell(unit, say!("leave the base, for {at}", "quitter la base, vers {at}", at = to.at))
            }
            Self::Detach { unit, to, garrison: true } => {
                tell(unit, say!("guard {at}", "garder {at}", at = to.at))
            }
            Self::Reveal { unit } => tell(unit, say!("reveal", "se dévoiler")),
            Self::Return { unit } => tell(unit, say!("march back to the table", "revenir vers la table")),
            Self::Rally { unit } => tell(unit, say!("rally", "se rallier")),
            Self::Hold { ref units } => {
                voice.addressing(units, &say!("do nothing", "ne rien faire").text(voice))
            }
        }
    }
}
