//! The decisions of a skirmish.

use alloc::string::String;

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
    pub(super) fn degrees(self) -> i32 {
        match self {
            Self::Left => -90,
            Self::Right => 90,
            Self::About => 180,
        }
    }
}

/// One decision. An order to a `group` is obeyed by those of its figures that can. Groups are numbered after the figures.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "action", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's own line names its fields")]
pub enum Action {
    /// Places `group` with the middle of its front rank `at` a point, with this `facing`, `hidden` or not.
    Deploy {
        group: UnitId,
        at: Point,
        facing: Angle,
        #[serde(default)]
        hidden: bool,
    },
    /// Moves `group` `by` so much to the right and down.
    Move { group: UnitId, by: Point },
    /// Moves one `figure` `by` so much.
    MoveFigure { figure: UnitId, by: Point },
    /// Sends `group` into contact with the group `target`.
    Charge { group: UnitId, target: UnitId },
    /// Has `group` take a `formation`: in a `column`, or in a line.
    Form {
        group: UnitId,
        formation: Formation,
        #[serde(default)]
        column: bool,
    },
    /// Has `group`, in close order, make a `pivot`.
    Pivot { group: UnitId, pivot: Pivot },
    /// Has the front rank of `group` kneel to await cavalry.
    Kneel { group: UnitId },
    /// Has `group` mount.
    Mount { group: UnitId },
    /// Has `group` dismount.
    Dismount { group: UnitId },
    /// Turns a hidden `group` into two decoys, of which the marker `real`, 0 or 1, is the group.
    Decoys { group: UnitId, real: u8 },
    /// Moves a `marker` of a concealed `group` `by` so much.
    Sneak { group: UnitId, marker: u8, by: Point },
    /// Has `group` fire at the group `target`, with `both_barrels` or not; or one figure `alone`, who may `pick` his man.
    Fire {
        group: UnitId,
        target: UnitId,
        #[serde(default)]
        both_barrels: bool,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        alone: Option<UnitId>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pick: Option<UnitId>,
    },
    /// Has `group` load a barrel.
    Reload { group: UnitId },
    /// Springs the ambush of `group`, which then moves, fires, or both.
    Spring { group: UnitId },
    /// Has `figure` strike the figure `target`.
    Strike { figure: UnitId, target: UnitId },
    /// Has a leader reassure `group`.
    Rally { group: UnitId },
    /// Has `group` do no more in this stage.
    Hold { group: UnitId },
    /// Ends the side's part in this stage.
    #[serde(deserialize_with = "no_fields")]
    Done,
}

impl Action {
    /// Has `group` fire at `target` in the ordinary way.
    pub fn fire(group: UnitId, target: UnitId) -> Self {
        Self::Fire { group, target, both_barrels: false, alone: None, pick: None }
    }
}

impl Describe for Action {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match *self {
            Self::Deploy { group, at, hidden: false, .. } => {
                say!("{group}: deploy at {at}", "{group} : se déployer en {at}", group, at)
            }
            Self::Deploy { group, at, hidden: true, .. } => {
                say!("{group}: hide at {at}", "{group} : se cacher en {at}", group, at)
            }
            Self::Move { group, by } | Self::MoveFigure { figure: group, by } => {
                say!("{group}: move by {by}", "{group} : se déplacer de {by}", group, by)
            }
            Self::Charge { group, target } => {
                say!("{group}: charge {target}", "{group} : charger {target}", group, target)
            }
            Self::Form { group, formation, column: false } => say!(
                "{group}: form a line, {formation}",
                "{group} : se former en ligne, {formation}",
                group,
                formation
            ),
            Self::Form { group, formation, column: true } => say!(
                "{group}: form a column, {formation}",
                "{group} : se former en colonne, {formation}",
                group,
                formation
            ),
            Self::Pivot { group, pivot } => {
                say!("{group}: make {pivot}", "{group} : faire {pivot}", group, pivot)
            }
            Self::Kneel { group } => {
                say!("{group}: front rank kneels", "{group} : premier rang genou à terre", group)
            }
            Self::Mount { group } => say!("{group}: mount", "{group} : monter en selle", group),
            Self::Dismount { group } => say!("{group}: dismount", "{group} : mettre pied à terre", group),
            Self::Decoys { group, real } => say!(
                "{group}: become two decoys, of which {real} is real",
                "{group} : devenir deux leurres, dont le {real} est le vrai",
                group,
                real
            ),
            Self::Sneak { group, marker, by } => say!(
                "{group}: move marker {marker} by {by}",
                "{group} : déplacer le marqueur {marker} de {by}",
                group,
                marker,
                by
            ),
            Self::Fire { alone: Some(figure), target, pick, .. } => {
                say!(
                    "{figure}: fire alone at {target}",
                    "{figure} : tirer seul sur {target}",
                    figure,
                    target = pick.unwrap_or(target)
                )
            }
            Self::Fire { group, target, both_barrels: true, .. } => say!(
                "{group}: fire both barrels at {target}",
                "{group} : tirer des deux canons sur {target}",
                group,
                target
            ),
            Self::Fire { group, target, .. } => {
                say!("{group}: fire at {target}", "{group} : tirer sur {target}", group, target)
            }
            Self::Reload { group } => say!("{group}: reload", "{group} : recharger", group),
            Self::Spring { group } => {
                say!("{group}: spring the ambush", "{group} : déclencher l'embuscade", group)
            }
            Self::Strike { figure, target } => {
                say!("{figure}: strike {target}", "{figure} : frapper {target}", figure, target)
            }
            Self::Rally { group } => say!("{group}: rally", "{group} : se rallier", group),
            Self::Hold { group } => say!("{group}: do no more", "{group} : ne rien faire de plus", group),
            Self::Done => say!("done", "terminer"),
        };
        message.describe(voice)
    }
}
