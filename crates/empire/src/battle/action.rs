//! The decisions of a battle.

use alloc::vec::Vec;

use mitraille_battle::{CommandId, PieceId};
use mitraille_core::{Distance, Ud, actions, phrases, vocabulary};
use mitraille_table::ud::{Manoeuvre, Point};
use mitraille_table::{Angle, Face, Flank};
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

phrases! {
    Part;
    Go(manoeuvre) => "{manoeuvre}", "{manoeuvre}";
    Form(Formation::Limbered) => "limber", "atteler";
    Form(Formation::Unlimbered) => "unlimber", "mettre en batterie";
    Form(formation) => "form {formation}", "passer en {formation}";
    Form(Formation::Unlimbered) => "unlimber", "dételer";
    Form(formation) => "into? {formation}", "former? le/la/en? {formation}";
}

phrases! {
    Action;
    Deploy { units, at, facing } => "{units}: deploy at? {at}[, facing {facing}]", "{units} : se? déployer en/à? {at}[, face à/au? {facing}]";
    Order { command, order } => "{command}: order? {order}", "{command} : ordre? {order}";
    FlankMarch { command, flank } => "{command}: march round the? {flank}", "{command} : marcher sur le? {flank}";
    Activate { command, guns } => "{command}: activate[ with {guns}]", "{command} : s'activer/activer[ avec {guns}]";
    Enter { at } => "enter at? {at}", "entrer à? {at}";
    Gift {} => "take 1 CP from? the? commander-in-chief?", "recevoir 1 PC du? général? en? chef?";
    Move { units, parts, operational: false } => "{units}: {parts}", "{units} : {parts}";
    Move { units, parts, operational: true } => "{units}: operational move?, {parts}", "{units} : mouvement? opérationnel, {parts}";
    Charge { unit, target } => "{unit}: charge {target}", "{unit} : charger {target}";
    Fire { unit, target, supports, battalion_guns: false } => "{unit}: fire/shoot at? {target}[, with {supports}]", "{unit} : tirer sur? {target}[, avec {supports}]";
    Fire { unit, target, supports, battalion_guns: true } => "{unit}: fire/shoot battalion guns at? {target}[, with {supports}]", "{unit} : tirer au canon de bataillon sur? {target}[, avec {supports}]";
    Rally { unit, harm } => "{unit}: rally from? {harm}", "{unit} : se remettre de {harm}";
    Reopen { unit } => "{unit}: reopen fire?", "{unit} : reprendre le tir";
    Transfer { unit } => "{unit}: take the? general", "{unit} : recevoir le? général";
    Hold { units } => "{units}: hold", "{units} : rester sur? place?";
    FallBack { unit, distance } => "{unit}: fall back {distance}", "{unit} : se? replier de? {distance}";
    Stand { unit } => "{unit}: stand", "{unit} : ne pas réagir";
    Fight { unit } => "{unit}: fight", "{unit} : combattre";
    Activate { command, guns } => "activate {command}[ with {guns}]", "activer {command}[ avec {guns}]";
    Gift {} => "gift", "don";
    Rally { unit, harm: Harm::Disorder } => "{unit}: rally", "{unit} : se? rallier";
    Rally { unit, harm: Harm::Loss } => "{unit}: rally loss", "{unit} : se? rallier perte";
    Transfer { unit } => "general to {unit}", "général vers {unit}";
    Stand { unit } => "{unit}: stand fast", "{unit} : faire face";
    Done {} => "done", "terminer/fini";
}
