//! The decisions of a battle.

use alloc::vec::Vec;

use mitraille_battle::{CommandId, PieceId};
use mitraille_core::{actions, phrases, vocabulary};
use mitraille_table::Face;
use mitraille_table::cm::{Manoeuvre, Point, Pose};

use super::Post;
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

phrases! {
    Action;
    Open {} => "roll for? the? initiative", "lancer pour? l'initiative";
    Choose { pitched: true } => "a? pitched battle", "une? bataille rangée";
    Choose { pitched: false } => "an? encounter", "une? rencontre";
    Plan { base, front, formed: true, commands } => "{base}: draw? in line at? {front}[, over {commands}]", "{base} : tracer? en ligne en/à? {front}[, sur {commands}]";
    Plan { base, front, formed: false, commands } => "{base}: draw? in column at? {front}[, over {commands}]", "{base} : tracer? en colonne en/à? {front}[, sur {commands}]";
    Hide { unit, front } => "{unit}: hide at? {front}", "{unit} : se? cacher en/à? {front}";
    Host { unit } => "{unit}: hide the? general", "{unit} : cacher le? général";
    Place { base, reveal: false } => "{base}: put it? down", "{base} : la? poser";
    Place { base, reveal: true } => "{base}: put down its? units", "{base} : poser ses? unités";
    Order { command, order, arrow } => "{command}: {order}[, to {arrow}]", "{command} : {order}[, jusqu'en/jusqu'à/vers {arrow}]";
    React { unit, reaction } => "{unit}: {reaction}", "{unit} : {reaction}";
    Disengage { unit } => "{unit}: evade/disengage", "{unit} : s'esquiver/esquiver";
    Fire { units, targets } => "{units}: fire/shoot at? {targets}", "{units} : tirer sur? {targets}";
    Fight { unit, target } => "{unit}: fight[ {target}]", "{unit} : combattre[ {target}]";
    Activate { command } => "{command}: roll for? initiative?", "{command} : lancer l'initiative?";
    Activate { command } => "activate {command}", "activer {command}";
    Move { units, parts } => "{units}: {parts}", "{units} : {parts}";
    Form { unit, formation } => "{unit}: change formation: {formation}", "{unit} : changer de formation : {formation}";
    Form { unit, formation } => "{unit}: form {formation}", "{unit} : se? former en? {formation}";
    Form { unit, formation: Formation::Limbered } => "{unit}: limber up?", "{unit} : atteler";
    Form { unit, formation: Formation::Deployed } => "{unit}: unlimber", "{unit} : dételer";
    Charge { unit, target, face: Face::Front } => "{unit}: charge {target}", "{unit} : charger {target}";
    Charge { unit, target, face } => "{unit}: charge {target}, on? its? {face}", "{unit} : charger {target}, côté? {face}";
    Detach { unit, to, garrison: false } => "{unit}: leave the? base, for? {to}", "{unit} : quitter la? base, vers? {to}";
    Detach { unit, to, garrison: true } => "{unit}: guard {to}", "{unit} : garder {to}";
    Reveal { unit } => "{unit}: reveal", "{unit} : se? dévoiler";
    Return { unit } => "{unit}: return to? the? table?", "{unit} : revenir vers? la? table?";
    Rally { unit } => "{unit}: rally", "{unit} : se? rallier";
    Ride { to: Post::Attached(unit) } => "ride to? {unit}", "rejoindre {unit}";
    Ride { to: Post::Attached(unit) } => "join {unit}", "rejoindre {unit}";
    Ride { to: Post::Detached(at) } => "ride to? {at}", "se rendre en/à? {at}";
    Ride { to: Post::Concealed } => "ride nowhere", "ne se rendre nulle part";
    Ride { to: Post::Killed } => "ride off", "quitter le champ";
    FollowMe {} => "Follow me", "Suivez-moi";
    Hold { units } => "{units}: do nothing", "{units} : ne rien faire";
    Hold { units } => "{units}: hold", "{units} : rester sur? place?";
    Done {} => "done", "terminer/fini";
}
