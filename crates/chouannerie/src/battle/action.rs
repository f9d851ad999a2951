//! The decisions of a skirmish.

use alloc::string::String;

use mitraille_battle::{CommandId, PieceId};
use mitraille_core::__private::no_fields;
use mitraille_core::{Describe, UnitId, Voice, say, vocabulary};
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

/// One decision. A `unit` is a figure, and a `command` a group, whose figures obey if they can. Groups are numbered after the figures.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "action", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's own line names its fields")]
pub enum Action {
    /// Places `command` with the middle of its front rank `at` a point, with this `facing`, `hidden` or not.
    Deploy {
        #[serde(rename = "group")]
        command: CommandId,
        at: Point,
        facing: Angle,
        #[serde(default)]
        hidden: bool,
    },
    /// Moves `command` `by` so much to the right and down.
    Move {
        #[serde(rename = "group")]
        command: CommandId,
        by: Point,
    },
    /// Moves one `unit` `by` so much.
    MoveFigure {
        #[serde(rename = "figure")]
        unit: PieceId,
        by: Point,
    },
    /// Sends `command` into contact with the group `target`.
    Charge {
        #[serde(rename = "group")]
        command: CommandId,
        target: CommandId,
    },
    /// Has `command` take a `formation`: in a `column`, or in a line.
    Form {
        #[serde(rename = "group")]
        command: CommandId,
        formation: Formation,
        #[serde(default)]
        column: bool,
    },
    /// Has `command`, in close order, make a `pivot`.
    Pivot {
        #[serde(rename = "group")]
        command: CommandId,
        pivot: Pivot,
    },
    /// Has the front rank of `command` kneel to await cavalry.
    Kneel {
        #[serde(rename = "group")]
        command: CommandId,
    },
    /// Has `command` mount.
    Mount {
        #[serde(rename = "group")]
        command: CommandId,
    },
    /// Has `command` dismount.
    Dismount {
        #[serde(rename = "group")]
        command: CommandId,
    },
    /// Turns a hidden `command` into two decoys, of which the marker `real`, 0 or 1, is the group.
    Decoys {
        #[serde(rename = "group")]
        command: CommandId,
        real: u8,
    },
    /// Moves a `marker` of a concealed `command` `by` so much.
    Sneak {
        #[serde(rename = "group")]
        command: CommandId,
        marker: u8,
        by: Point,
    },
    /// Has `command` fire at the group `target`, with `both_barrels` or not; or one figure `alone`, who may `pick` his man.
    Fire {
        #[serde(rename = "group")]
        command: CommandId,
        target: CommandId,
        #[serde(default)]
        both_barrels: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        alone: Option<PieceId>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pick: Option<PieceId>,
    },
    /// Has `command` load a barrel.
    Reload {
        #[serde(rename = "group")]
        command: CommandId,
    },
    /// Springs the ambush of `command`, which then moves, fires, or both.
    Spring {
        #[serde(rename = "group")]
        command: CommandId,
    },
    /// Has `unit` strike the figure `target`.
    #[serde(rename = "strike")]
    Fight {
        #[serde(rename = "figure")]
        unit: PieceId,
        target: PieceId,
    },
    /// Has a leader reassure `command`.
    Rally {
        #[serde(rename = "group")]
        command: CommandId,
    },
    /// Has `command` do no more in this stage.
    Hold {
        #[serde(rename = "group")]
        command: CommandId,
    },
    /// Ends the side's part in this stage.
    #[serde(deserialize_with = "no_fields")]
    Done,
}

impl Action {
    /// Has `command` fire at `target` in the ordinary way.
    pub fn fire(group: CommandId, target: CommandId) -> Self {
        Self::Fire { command: group, target, both_barrels: false, alone: None, pick: None }
    }
}

impl Describe for Action {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match *self {
            Self::Deploy { command: group, at, hidden: false, .. } => {
                say!("{group}: deploy at {at}", "{group} : se déployer en {at}", group, at)
            }
            Self::Deploy { command: group, at, hidden: true, .. } => {
                say!("{group}: hide at {at}", "{group} : se cacher en {at}", group, at)
            }
            Self::MoveFigure { unit, by } => {
                say!("{unit}: move by {by}", "{unit} : se déplacer de {by}", unit, by)
            }
            Self::Move { command: group, by } => {
                say!("{group}: move by {by}", "{group} : se déplacer de {by}", group, by)
            }
            Self::Charge { command: group, target } => {
                say!("{group}: charge {target}", "{group} : charger {target}", group, target)
            }
            Self::Form { command: group, formation, column: false } => say!(
                "{group}: form a line, {formation}",
                "{group} : se former en ligne, {formation}",
                group,
                formation
            ),
            Self::Form { command: group, formation, column: true } => say!(
                "{group}: form a column, {formation}",
                "{group} : se former en colonne, {formation}",
                group,
                formation
            ),
            Self::Pivot { command: group, pivot } => {
                say!("{group}: make {pivot}", "{group} : faire {pivot}", group, pivot)
            }
            Self::Kneel { command: group } => {
                say!("{group}: front rank kneels", "{group} : premier rang genou à terre", group)
            }
            Self::Mount { command: group } => say!("{group}: mount", "{group} : monter en selle", group),
            Self::Dismount { command: group } => {
                say!("{group}: dismount", "{group} : mettre pied à terre", group)
            }
            Self::Decoys { command: group, real } => say!(
                "{group}: become two decoys, of which {real} is real",
                "{group} : devenir deux leurres, dont le {real} est le vrai",
                group,
                real
            ),
            Self::Sneak { command: group, marker, by } => say!(
                "{group}: move marker {marker} by {by}",
                "{group} : déplacer le marqueur {marker} de {by}",
                group,
                marker,
                by
            ),
            Self::Fire { alone: Some(figure), target, pick, .. } => {
                let target = pick.map_or(UnitId::from(target), UnitId::from);
                say!("{figure}: fire alone at {target}", "{figure} : tirer seul sur {target}", figure, target)
            }
            Self::Fire { command: group, target, both_barrels: true, .. } => say!(
                "{group}: fire both barrels at {target}",
                "{group} : tirer des deux canons sur {target}",
                group,
                target
            ),
            Self::Fire { command: group, target, .. } => {
                say!("{group}: fire at {target}", "{group} : tirer sur {target}", group, target)
            }
            Self::Reload { command: group } => say!("{group}: reload", "{group} : recharger", group),
            Self::Spring { command: group } => {
                say!("{group}: spring the ambush", "{group} : déclencher l'embuscade", group)
            }
            Self::Fight { unit: figure, target } => {
                say!("{figure}: strike {target}", "{figure} : frapper {target}", figure, target)
            }
            Self::Rally { command: group } => say!("{group}: rally", "{group} : se rallier", group),
            Self::Hold { command: group } => {
                say!("{group}: do no more", "{group} : ne rien faire de plus", group)
            }
            Self::Done => say!("done", "terminer"),
        };
        message.describe(voice)
    }
}
