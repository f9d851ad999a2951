//! What happens in a skirmish.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{Describe, Report, Status, UnitId, Voice, say};
use mitraille_table::Angle;
use mitraille_table::cm::Point;
use schemars::JsonSchema;
use serde::Serialize;

use super::Presence;
use crate::{Condition, MeleeOutcome};

/// One figure's move, in a straight line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Stride {
    /// The figure.
    pub figure: UnitId,
    /// Where it was.
    pub from: Point,
    /// Where it is.
    pub to: Point,
}

/// Something that happened. Only the placing of a hidden group is secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's own line names its fields")]
pub enum Event {
    /// This `turn` began.
    TurnBegan { turn: u16 },
    /// `group` was put on the table, by these `strides` from where it lay.
    Appeared { group: UnitId, strides: Vec<Stride> },
    /// A `marker` of `group` is now `at` a point, or has proved false and is gone.
    Marker { group: UnitId, marker: u8, at: Option<Point> },
    /// Figures of `group` made these `strides`.
    Moved { group: UnitId, strides: Vec<Stride> },
    /// `group` turned to this `facing`.
    Pivoted { group: UnitId, facing: Angle },
    /// These `figures` of `group`, and no others, are now in close order.
    CloseOrder { group: UnitId, figures: Vec<UnitId> },
    /// These `figures` of `group` knelt.
    Knelt { group: UnitId, figures: Vec<UnitId> },
    /// These `figures` of `group` are now `mounted`, or not.
    Saddle { group: UnitId, figures: Vec<UnitId>, mounted: bool },
    /// These `figures` of `group` fired at the group `target`, and scored so many `hits`.
    Fired { group: UnitId, figures: Vec<UnitId>, target: UnitId, hits: u8 },
    /// These `figures` of `group` each loaded a barrel.
    Reloaded { group: UnitId, figures: Vec<UnitId> },
    /// `group` sprang an ambush on its `victims`, and the surprise was `total` or not.
    Ambush { group: UnitId, victims: Option<UnitId>, total: bool },
    /// `figure` struck at `target`, with this `outcome`.
    Struck { figure: UnitId, target: UnitId, outcome: MeleeOutcome },
    /// `figure` left the table, to this `fate`.
    Removed { figure: UnitId, fate: Presence },
    /// So many of `group` were `tested`, and so many `passed`.
    MoraleTested { group: UnitId, tested: u8, passed: u8 },
    /// These `figures` of `group` are now in this `condition`.
    Condition { group: UnitId, figures: Vec<UnitId>, condition: Condition },
    /// The battle ended, with this `report`.
    Ended { report: Report },
}

impl Describe for Event {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match *self {
            Self::TurnBegan { turn } => say!("turn {turn} begins", "début du tour {turn}", turn),
            Self::Appeared { group, ref strides } => {
                say!(
                    "{group} appears at {at}",
                    "{group} apparaît en {at}",
                    group,
                    at = strides.first().map(|stride| stride.from).unwrap_or_default()
                )
            }
            Self::Marker { group, marker, at: Some(at) } => say!(
                "{group}: marker {marker} is at {at}",
                "{group} : le marqueur {marker} est en {at}",
                group,
                marker,
                at
            ),
            Self::Marker { group, marker, at: None } => say!(
                "{group}: marker {marker} was a decoy",
                "{group} : le marqueur {marker} était un leurre",
                group,
                marker
            ),
            Self::Moved { group, ref strides } => say!(
                "{group}: a move by {count|figure|figures}, the first to {to}",
                "{group} : mouvement de {count|figurine|figurines}, la première en {to}",
                group,
                count = strides.len(),
                to = strides.first().map(|stride| stride.to).unwrap_or_default()
            ),
            Self::Pivoted { group, facing } => say!(
                "{group} faces {degrees}°",
                "{group} fait face à {degrees}°",
                group,
                degrees = facing.to_degrees()
            ),
            Self::CloseOrder { group, ref figures } => say!(
                "{group}: {count} in close order",
                "{group} : {count} en ordre serré",
                group,
                count = figures.len()
            ),
            Self::Knelt { group, .. } => {
                say!("{group}: the front rank kneels", "{group} : le premier rang met genou à terre", group)
            }
            Self::Saddle { group, mounted: true, .. } => {
                say!("{group} mounts", "{group} monte en selle", group)
            }
            Self::Saddle { group, mounted: false, .. } => {
                say!("{group} dismounts", "{group} met pied à terre", group)
            }
            Self::Fired { group, target, hits, .. } => say!(
                "{group} fires at {target}: {hits|hit|hits}",
                "{group} tire sur {target} : {hits|touche|touches}",
                group,
                target,
                hits
            ),
            Self::Reloaded { group, .. } => say!("{group} reloads", "{group} recharge", group),
            Self::Ambush { group, total: true, .. } => say!(
                "{group} springs an ambush: a total surprise",
                "{group} surgit : la surprise est totale",
                group
            ),
            Self::Ambush { group, total: false, .. } => say!(
                "{group} springs an ambush, but not a total surprise",
                "{group} surgit, sans surprise totale",
                group
            ),
            Self::Struck { figure, target, outcome } => {
                let blow =
                    say!("{figure} strikes at {target}:", "{figure} frappe {target} :", figure, target);
                return format!("{} {}", blow.text(voice), outcome.text(voice));
            }
            Self::Removed { figure, fate } => say!("{figure}: {fate}", "{figure} : {fate}", figure, fate),
            Self::MoraleTested { group, tested, passed } => say!(
                "{group} tests morale: {passed} of {tested} pass",
                "{group} teste son moral : {passed} sur {tested} réussissent",
                group,
                passed,
                tested
            ),
            Self::Condition { group, ref figures, condition } => say!(
                "{group}: {count} now {condition}",
                "{group} : {count} désormais {condition}",
                group,
                count = figures.len(),
                condition
            ),
            Self::Ended { report } => return Status::Over(report).text(voice),
        };
        message.describe(voice)
    }
}
