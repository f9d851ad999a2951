//! The decisions of a battle.

use alloc::string::String;
use alloc::vec::Vec;

use mitraille_battle::{CommandId, PieceId, one};
use mitraille_core::{Describe, Voice, actions, say, term};
use mitraille_table::ud::{Manoeuvre, Point};
use mitraille_table::{Angle, describe_parts};

/// One decision. Several `units` must be a group.  Corps are numbered after the units.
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

impl Describe for Action {
    fn describe(&self, voice: Voice<'_>) -> String {
        let (units, message) = match *self {
            Self::Move { ref units, ref parts } => {
                return voice.addressing(units, &describe_parts(parts, voice));
            }
            Self::Activate { command } => {
                return voice.addressing(&[command], &say!("activate", "s'activer").text(voice));
            }
            Self::General { command, fights } => {
                let message = match fights {
                    true => say!("the general fights with his unit", "le général se bat avec son unité"),
                    false => say!("the general stays out of melee", "le général reste hors de la mêlée"),
                };
                return voice.addressing(&[command], &message.text(voice));
            }
            Self::Deploy { ref units, at, hidden: false, .. } => {
                (&units[..], say!("deploy at {at}", "se déployer en {at}"))
            }
            Self::Deploy { ref units, at, hidden: true, .. } => {
                (&units[..], say!("hide at {at}", "s'embusquer en {at}"))
            }
            Self::Extend { ref units, bases, left } => {
                let side =
                    if left { term!("left", "left", "gauche") } else { term!("right", "right", "droite") };
                let message =
                    say!("change width by {bases}, on the {side}", "changer de largeur de {bases}, à {side}");
                (&units[..], message)
            }
            Self::Charge { ref units, wheel: 0 } => (&units[..], say!("charge", "charger")),
            Self::Charge { ref units, wheel } => {
                (&units[..], say!("wheel {wheel}°, and charge", "converser de {wheel}°, et charger"))
            }
            Self::Hold { ref units } => (&units[..], say!("hold", "rester sur place")),
            Self::Rally { ref unit } => (one(unit), say!("rally", "se rallier")),
            Self::Transfer { ref unit } => (one(unit), say!("take the general", "recevoir le général")),
            Self::Reveal { ref unit } => (one(unit), say!("come out of ambush", "sortir d'embuscade")),
            Self::Evade { ref unit } => (one(unit), say!("evade", "esquiver")),
            Self::Stand { ref unit } => (one(unit), say!("stand", "ne pas bouger")),
            Self::Fire { ref unit, target } => (one(unit), say!("shoot at {target}", "tirer sur {target}")),
            Self::Fight { ref unit } => (one(unit), say!("fight", "combattre")),
            Self::Pursue { ref unit } => (one(unit), say!("pursue", "poursuivre")),
            Self::Done => return say!("done", "terminer").text(voice),
        };
        voice.addressing(units, &message.text(voice))
    }
}
