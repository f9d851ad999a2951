//! The decisions of a battle.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_battle::{CommandId, PieceId};
use mitraille_core::{Describe, Distance, Message, Ud, UnitId, Voice, actions, say, vocabulary};
use mitraille_table::ud::{Manoeuvre, Point};
use mitraille_table::{Angle, Face, Flank, describe_parts};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};

use crate::{Formation, Order};

vocabulary! {
    /// What a rally mends.
    pub enum Harm {
        Disorder = "disorder", "disorder", "son désordre";
        Loss = "loss", "a loss", "sa perte";
    }
}

/// One part of a move: a manoeuvre, or a change of formation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Part {
    /// Into this formation, with the middle of its front where it was.
    Form(Formation),
    /// An advance, a wheel, a turn or a step aside.
    #[serde(untagged)]
    Go(Manoeuvre),
}

// Derived, it would say only that no variant matches.
impl<'de> Deserialize<'de> for Part {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(rename_all = "kebab-case")]
        enum Written {
            Form(Formation),
            Advance(Distance<Ud>),
            Retire(Distance<Ud>),
            SlideLeft(Distance<Ud>),
            SlideRight(Distance<Ud>),
            Wheel(i16),
            Turn(Face),
        }

        Ok(match Written::deserialize(deserializer)? {
            Written::Form(formation) => formation.into(),
            Written::Advance(distance) => Manoeuvre::Advance(distance).into(),
            Written::Retire(distance) => Manoeuvre::Retire(distance).into(),
            Written::SlideLeft(distance) => Manoeuvre::SlideLeft(distance).into(),
            Written::SlideRight(distance) => Manoeuvre::SlideRight(distance).into(),
            Written::Wheel(degrees) => Manoeuvre::Wheel(degrees).into(),
            Written::Turn(face) => Manoeuvre::Turn(face).into(),
        })
    }
}

impl From<Manoeuvre> for Part {
    fn from(manoeuvre: Manoeuvre) -> Self {
        Self::Go(manoeuvre)
    }
}

impl From<Formation> for Part {
    fn from(formation: Formation) -> Self {
        Self::Form(formation)
    }
}

/// One decision. Several `units` that move must be a group. Divisions are numbered after the units.
#[actions(command = "division")]
pub enum Action {
    /// Puts `units` side by side, from left to right, with the middle of their front `at` a point; by default `facing` the enemy's edge.
    Deploy { units: Vec<PieceId>, at: Point, facing: Option<Angle> },
    /// Gives a division this `order`, face down.
    Order { command: CommandId, order: Order },
    /// Sends a division from the reserve round a `flank`.
    FlankMarch { command: CommandId, flank: Flank },
    /// Rolls for the command points of a division, or for its arrival. The army's `guns` may activate with it.
    Activate { command: CommandId, guns: Option<CommandId> },
    /// Brings the division on `at` so far along its edge, from the left or the top of the map.
    Enter { at: Distance<Ud> },
    /// Has the commander-in-chief give the division 1 command point.
    Gift,
    /// Moves `units` by these `parts`, in order; if `operational`, with twice the allowance.
    Move {
        units: Vec<PieceId>,
        parts: Vec<Part>,
        #[serde(default)]
        operational: bool,
    },
    /// Has `unit` charge `target`.
    Charge { unit: PieceId, target: PieceId },
    /// Has `unit` and its `supports` fire at `target`; with their `battalion_guns` alone, or not.
    Fire {
        unit: PieceId,
        target: PieceId,
        #[serde(default)]
        supports: Vec<PieceId>,
        #[serde(default)]
        battalion_guns: bool,
    },
    /// Rids `unit` of this `harm`.
    Rally { unit: PieceId, harm: Harm },
    /// Lets the silenced guns of `unit` fire again.
    Reopen { unit: PieceId },
    /// Sends the general to `unit`.
    Transfer { unit: PieceId },
    /// Gives `units` no more orders in this activation.
    Hold { units: Vec<PieceId> },
    /// Has the skirmishers of `unit` give this `distance` before a charge.
    FallBack { unit: PieceId, distance: Distance<Ud> },
    /// Has `unit` await a charge, or leave fire unanswered.
    Stand { unit: PieceId },
    /// Rolls the shock that `unit` has charged into.
    Fight { unit: PieceId },
    /// Ends the side's orders, the division's moves, or a stage with nothing in it; or forgoes opportunity fire.
    Done,
}

impl Describe for Part {
    fn describe(&self, voice: Voice<'_>) -> String {
        match *self {
            Self::Go(manoeuvre) => manoeuvre.text(voice),
            Self::Form(Formation::Limbered) => say!("limber", "atteler").text(voice),
            Self::Form(Formation::Unlimbered) => say!("unlimber", "mettre en batterie").text(voice),
            Self::Form(formation) => say!("form {formation}", "passer en {formation}").text(voice),
        }
    }
}

impl Describe for Action {
    fn describe(&self, voice: Voice<'_>) -> String {
        let to = |member: UnitId, what: Message| voice.addressing(&[member], &what.text(voice));
        match *self {
            Self::Move { ref units, ref parts, operational } => {
                let pace = voice.language().pick("operational move, ", "mouvement opérationnel, ");
                let pace = if operational { pace } else { "" };
                voice.addressing(units, &format!("{pace}{}", describe_parts(parts, voice)))
            }
            Self::Fire { unit, target, ref supports, battalion_guns } => {
                let guns =
                    say!("fire battalion guns at {target}", "tirer au canon de bataillon sur {target}");
                let fire = if battalion_guns { guns } else { say!("fire at {target}", "tirer sur {target}") };
                let with = format!(", {} {}", voice.language().pick("with", "avec"), voice.units(supports));
                to(unit.into(), fire) + if supports.is_empty() { "" } else { &with }
            }
            Self::Deploy { ref units, at, .. } => {
                voice.addressing(units, &say!("deploy at {at}", "se déployer en {at}").text(voice))
            }
            Self::Enter { at } => say!("enter at {at}", "entrer à {at}").text(voice),
            Self::Gift => {
                say!("take 1 CP from the commander-in-chief", "recevoir 1 PC du général en chef").text(voice)
            }
            Self::Done => say!("done", "terminer").text(voice),
            Self::Order { command, order } => to(command.into(), say!("order {order}", "ordre {order}")),
            Self::FlankMarch { command, flank } => {
                to(command.into(), say!("march round the {flank}", "marcher sur le {flank}"))
            }
            Self::Activate { command, guns: None } => to(command.into(), say!("activate", "s'activer")),
            Self::Activate { command, guns: Some(guns) } => {
                to(command.into(), say!("activate with {guns}", "s'activer avec {guns}"))
            }
            Self::Charge { unit, target } => to(unit.into(), say!("charge {target}", "charger {target}")),
            Self::Rally { unit, harm } => to(unit.into(), say!("rally from {harm}", "se remettre de {harm}")),
            Self::Reopen { unit } => to(unit.into(), say!("reopen fire", "reprendre le tir")),
            Self::Transfer { unit } => to(unit.into(), say!("take the general", "recevoir le général")),
            Self::Hold { ref units } => {
                voice.addressing(units, &say!("hold", "rester sur place").text(voice))
            }
            Self::FallBack { unit, distance } => {
                to(unit.into(), say!("fall back {distance}", "se replier de {distance}"))
            }
            Self::Stand { unit } => to(unit.into(), say!("stand", "ne pas réagir")),
            Self::Fight { unit } => to(unit.into(), say!("fight", "combattre")),
        }
    }
}
