//! The decisions of a battle.

use alloc::vec::Vec;

use mitraille_battle::{CommandId, PieceId};
use mitraille_core::{actions, phrases};
use mitraille_table::Angle;
use mitraille_table::ud::{Manoeuvre, Point};

/// One decision. Several `units` must be a group. Corps are numbered after the units.
#[actions(command = "corps")]
pub enum Action {
    /// Places `units` from left to right, in one rank or in ranks of so many `files`, with the middle of their front `at` a point; `hidden` or not.
    Deploy {
        units: Vec<PieceId>,
        at: Point,
        facing: Angle,
        files: Option<u8>,
        #[serde(default)]
        hidden: bool,
    },
    /// Rolls for the command points of the corps `command`, or for its arrival.
    Activate { command: CommandId },
    /// Moves `units` by these `parts`, in order.
    Move { units: Vec<PieceId>, parts: Vec<Manoeuvre> },
    /// Widens the front of `units` by so many `bases`, or if negative narrows it, on the `left` or the right.
    Extend {
        units: Vec<PieceId>,
        bases: i8,
        #[serde(default)]
        left: bool,
    },
    /// Has `units` `wheel` so many degrees clockwise, then charge straight ahead. One in overlap swings onto the flank instead.
    Charge {
        units: Vec<PieceId>,
        #[serde(default)]
        wheel: i16,
    },
    /// Has `unit` try to regain cohesion.
    Rally { unit: PieceId },
    /// Sends the general to `unit`.
    Transfer { unit: PieceId },
    /// Says whether the general of the corps `command` `fights` in his unit's melees from now on. Either side may, at any time.
    General { command: CommandId, fights: bool },
    /// Brings the squadron of `unit` out of ambush.
    Reveal { unit: PieceId },
    /// Gives `units` no more orders in this turn. It costs a point only to restrain an impetuous unit.
    Hold { units: Vec<PieceId> },
    /// Has `unit` run from a charge.
    Evade { unit: PieceId },
    /// Has `unit` stand against a charge, or stay where it has won.
    Stand { unit: PieceId },
    /// Has `unit` shoot at `target`, with all that can support it. The side that is not in play need not wait to be asked.
    #[serde(rename = "shoot")]
    Fire { unit: PieceId, target: PieceId },
    /// Rolls the melee that `unit` is in. Of several that attack one enemy, name the one that leads.
    Fight { unit: PieceId },
    /// Has `unit` advance after its opponent's rout.
    Pursue { unit: PieceId },
    /// Ends a corps' orders, the side's shooting, or a stage with nothing left in it.
    Done,
}

phrases! {
    Action;
    Deploy { units, at, facing, files, hidden: false } => "{units}: deploy at? {at}, facing {facing}[, in {files} files]", "{units} : se? déployer en/à? {at}, face à/au? {facing}[, sur {files} files]";
    Deploy { units, at, facing, files, hidden: true } => "{units}: hide at? {at}, facing {facing}[, in {files} files]", "{units} : s'embusquer en/à? {at}, face à/au? {facing}[, sur {files} files]";
    Activate { command } => "{command}: activate", "{command} : s'activer/activer";
    Move { units, parts } => "{units}: {parts}", "{units} : {parts}";
    Extend { units, bases: 1, left: true } => "{units}: widen on? the? left", "{units} : s'élargir/élargir à? gauche";
    Extend { units, bases: 1, left: false } => "{units}: widen on? the? right", "{units} : s'élargir/élargir à? droite";
    Extend { units, bases: -1, left: true } => "{units}: narrow on? the? left", "{units} : se? resserrer à? gauche";
    Extend { units, bases: -1, left: false } => "{units}: narrow on? the? right", "{units} : se? resserrer à? droite";
    Extend { units, bases, left: true } => "{units}: change width by? {bases}, on? the? left", "{units} : changer de largeur de? {bases}, à? gauche";
    Extend { units, bases, left: false } => "{units}: change width by? {bases}, on? the? right", "{units} : changer de largeur de? {bases}, à? droite";
    Charge { units, wheel } => "{units}: [wheel {wheel}, and? ]charge", "{units} : [converser de? {wheel}, et? ]charger";
    Rally { unit } => "{unit}: rally", "{unit} : se? rallier";
    Transfer { unit } => "{unit}: take the? general", "{unit} : recevoir le? général";
    General { command, fights: true } => "{command}: the? general fights with? his? unit?", "{command} : le? général se bat avec? son? unité?";
    General { command, fights: false } => "{command}: the? general stays out of? melee?", "{command} : le? général reste hors de? la? mêlée?";
    Reveal { unit } => "{unit}: come out of? ambush?", "{unit} : sortir d'embuscade?";
    Hold { units } => "{units}: hold/halt", "{units} : rester sur? place?";
    Evade { unit } => "{unit}: evade", "{unit} : esquiver";
    Stand { unit } => "{unit}: stand", "{unit} : ne pas bouger";
    Fire { unit, target } => "{unit}: shoot/fire at? {target}", "{unit} : tirer sur? {target}";
    Fight { unit } => "{unit}: fight", "{unit} : combattre";
    Pursue { unit } => "{unit}: pursue", "{unit} : poursuivre";
    Done {} => "done/end", "terminer/fini";
    Activate { command } => "activate {command}", "activer {command}";
    Rally { unit } => "rally {unit}", "rallier {unit}";
    Transfer { unit } => "general to/join/joins {unit}", "le? général rejoint {unit}";
    Reveal { unit } => "{unit}: reveal", "{unit} : se? montrer";
    Hold { units } => "hold {units}", "{units} : halte";
    Stand { unit } => "{unit}: stay", "{unit} : faire face";
}
