//! The decisions of a skirmish.

use alloc::string::String;
use alloc::vec::Vec;

use mitraille_battle::{CommandId, PieceId};
use mitraille_core::{Describe, Message, UnitId, Voice, actions, say, vocabulary};
use mitraille_table::Angle;
use mitraille_table::cm::Point;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Formation;

vocabulary! {
    /// A turn on the spot.
    pub enum Pivot {
        Left = "left", "a quarter turn left", "un quart de tour à gauche";
        Right = "right", "a quarter turn right", "un quart de tour à droite";
        About = "about", "a half turn", "un demi-tour";
    }
}

impl Pivot {
    pub(crate) fn degrees(self) -> i32 {
        match self {
            Self::Left => -90,
            Self::Right => 90,
            Self::About => 180,
        }
    }
}

/// Where one figure is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Place {
    /// The figure.
    pub figure: PieceId,
    /// Its centre.
    pub at: Point,
}

/// One decision. A `unit` is a figure, and a `command` a group, whose figures obey if they can.
#[actions(command = "group", unit = "figure")]
pub enum Action {
    /// Places `command` with the middle of its front rank `at` a point, with this `facing`, `hidden` or not.
    Deploy {
        command: CommandId,
        at: Point,
        facing: Angle,
        #[serde(default)]
        hidden: bool,
    },
    /// Moves `command` `by` so much to the right and down.
    Move { command: CommandId, by: Point },
    /// Moves one `unit` `by` so much.
    MoveFigure { unit: PieceId, by: Point },
    /// Has `command` make its way `to` a point in loose order, each figure by the nearest bridge or ford.
    FileOver { command: CommandId, to: Point },
    /// Sends `command` into contact with the group `target`.
    Charge { command: CommandId, target: CommandId },
    /// Has `command` take a `formation`: in a `column`, or in a line.
    Form {
        command: CommandId,
        formation: Formation,
        #[serde(default)]
        column: bool,
    },
    /// Has `command`, in close order, make a `pivot`.
    Pivot { command: CommandId, pivot: Pivot },
    /// Has the front rank of `command` kneel to await cavalry.
    Kneel { command: CommandId },
    /// Has `command` mount.
    Mount { command: CommandId },
    /// Has `command` dismount.
    Dismount { command: CommandId },
    /// Turns a hidden `command` into two decoys, of which the marker `real`, 0 or 1, is the group.
    Decoys { command: CommandId, real: u8 },
    /// Moves a `marker` of a concealed `command` `by` so much.
    Sneak { command: CommandId, marker: u8, by: Point },
    /// Has `command` fire at the group `target`, with `both_barrels` or not; or one figure `alone`, who may `pick` his man.
    Fire {
        command: CommandId,
        target: CommandId,
        #[serde(default)]
        both_barrels: bool,
        alone: Option<PieceId>,
        pick: Option<PieceId>,
    },
    /// Has `command` load a barrel.
    Reload { command: CommandId },
    /// Springs the ambush of `command`, which then moves, fires, or both. Some of it may appear at chosen `places`.
    Spring {
        command: CommandId,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        places: Vec<Place>,
    },
    /// Has `unit` strike the figure `target`.
    #[serde(rename = "strike")]
    Fight { unit: PieceId, target: PieceId },
    /// Has a leader reassure `command`.
    Rally { command: CommandId },
    /// Has `command` do no more in this stage.
    Hold { command: CommandId },
    /// Ends the side's part in this stage.
    Done,
}

impl Action {
    /// Has `group` spring its ambush where it lies.
    pub fn spring(group: CommandId) -> Self {
        Self::Spring { command: group, places: Vec::new() }
    }

    /// Has `command` fire at `target` in the ordinary way.
    pub fn fire(group: CommandId, target: CommandId) -> Self {
        Self::Fire { command: group, target, both_barrels: false, alone: None, pick: None }
    }
}

impl Describe for Action {
    fn describe(&self, voice: Voice<'_>) -> String {
        let tell = |who: UnitId, what: Message| voice.addressing(&[who], &what.text(voice));
        let (group, order) = match *self {
            Self::Done => return say!("done", "terminer").text(voice),
            Self::MoveFigure { unit, by } => {
                return tell(unit.into(), say!("move by {by}", "se déplacer de {by}"));
            }
            Self::Fight { unit, target } => {
                return tell(unit.into(), say!("strike {target}", "frapper {target}"));
            }
            Self::Fire { alone: Some(unit), target, pick, .. } => {
                let target = pick.map_or(UnitId::from(target), UnitId::from);
                return tell(unit.into(), say!("fire alone at {target}", "tirer seul sur {target}"));
            }
            Self::Fire { command, target, both_barrels: true, .. } => {
                (command, say!("fire both barrels at {target}", "tirer des deux canons sur {target}"))
            }
            Self::Fire { command, target, .. } => (command, say!("fire at {target}", "tirer sur {target}")),
            Self::Deploy { command, at, hidden: false, .. } => {
                (command, say!("deploy at {at}", "se déployer en {at}"))
            }
            Self::Deploy { command, at, .. } => (command, say!("hide at {at}", "se cacher en {at}")),
            Self::Move { command, by } => (command, say!("move by {by}", "se déplacer de {by}")),
            Self::FileOver { command, to } => (command, say!("file over toward {to}", "défiler vers {to}")),
            Self::Charge { command, target } => (command, say!("charge {target}", "charger {target}")),
            Self::Form { command, formation, column: false } => {
                (command, say!("form a line, {formation}", "se former en ligne, {formation}"))
            }
            Self::Form { command, formation, column: true } => {
                (command, say!("form a column, {formation}", "se former en colonne, {formation}"))
            }
            Self::Pivot { command, pivot } => (command, say!("make {pivot}", "faire {pivot}")),
            Self::Kneel { command } => (command, say!("front rank kneels", "premier rang genou à terre")),
            Self::Mount { command } => (command, say!("mount", "monter en selle")),
            Self::Dismount { command } => (command, say!("dismount", "mettre pied à terre")),
            Self::Decoys { command, real } => {
                let order = say!(
                    "become two decoys, of which {real} is real",
                    "devenir deux leurres, dont le {real} est le vrai"
                );
                (command, order)
            }
            Self::Sneak { command, marker, by } => {
                let order = say!("move marker {marker} by {by}", "déplacer le marqueur {marker} de {by}");
                (command, order)
            }
            Self::Reload { command } => (command, say!("reload", "recharger")),
            Self::Spring { command, .. } => (command, say!("spring the ambush", "déclencher l'embuscade")),
            Self::Rally { command } => (command, say!("rally", "se rallier")),
            Self::Hold { command } => (command, say!("do no more", "ne rien faire de plus")),
        };
        tell(group.into(), order)
    }
}
