//! What happens in a skirmish.

use alloc::string::String;
use alloc::vec::Vec;

use mitraille_battle::{Audience, CommandId, Field, Happening, Member, PieceId, Retelling, Sink, Track};
use mitraille_core::{Describe, Rule, Term, Voice, events, say};
use mitraille_table::Angle;
use mitraille_table::cm::{Disc, Point};
use schemars::JsonSchema;
use serde::Serialize;

use super::ChouannerieBattle;
use super::view::whereabouts;
use crate::{Condition, MeleeOutcome};

/// Something that happens in this game alone.
#[events(command = "group", unit = "figure", units = "figures")]
pub enum Event {
    /// These `figures` of `group`, and no others, are now in close order.
    CloseOrder { group: CommandId, figures: Vec<PieceId> },
    /// These `figures` of `group` knelt.
    Knelt { group: CommandId, figures: Vec<PieceId> },
    /// These `figures` of `group` are now `mounted`, or not.
    Saddle { group: CommandId, figures: Vec<PieceId>, mounted: bool },
    /// These `units` of `command` fired at the group `target`, and scored so many `hits`.
    Fired { command: CommandId, units: Vec<PieceId>, target: CommandId, hits: u8 },
    /// These `figures` of `group` each loaded a barrel.
    Reloaded { group: CommandId, figures: Vec<PieceId> },
    /// `group` sprang an ambush on `victims`, which is the nearest group, and the surprise was `total` or not.
    Ambush { group: CommandId, victims: Option<CommandId>, total: bool },
    /// `unit` struck at `target`, with this `outcome`.
    #[serde(rename = "struck")]
    Fought { unit: PieceId, target: PieceId, outcome: MeleeOutcome },
    /// So many of `group` were `tested`, and so many `passed`.
    MoraleTested { group: CommandId, tested: u8, passed: u8 },
    /// These `figures` of `group` are now in this `condition`.
    Condition { group: CommandId, figures: Vec<PieceId>, condition: Condition },
}

impl Describe for Event {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match *self {
            Self::CloseOrder { group, ref figures } => {
                let count = figures.len();
                say!("{group}: {count} in close order", "{group} : {count} en ordre serré")
            }
            Self::Knelt { group, .. } => {
                say!("{group}: the front rank kneels", "{group} : le premier rang met genou à terre")
            }
            Self::Saddle { group, mounted: true, .. } => {
                say!("{group} mounts", "{group} monte en selle")
            }
            Self::Saddle { group, mounted: false, .. } => {
                say!("{group} dismounts", "{group} met pied à terre")
            }
            Self::Fired { command: group, target, hits, .. } => say!(
                "{group} fires at {target}: {hits|hit|hits}",
                "{group} tire sur {target} : {hits|touche|touches}"
            ),
            Self::Reloaded { group, .. } => say!("{group} reloads", "{group} recharge"),
            Self::Ambush { group, total: true, .. } => {
                say!("{group} springs an ambush: a total surprise", "{group} surgit : la surprise est totale")
            }
            Self::Ambush { group, total: false, .. } => say!(
                "{group} springs an ambush, but not a total surprise",
                "{group} surgit, sans surprise totale"
            ),
            Self::Fought { unit, target, outcome } => {
                let blow = say!("{unit} strikes at {target}: ", "{unit} frappe {target} : ");
                return blow.text(voice) + &outcome.text(voice);
            }
            Self::MoraleTested { group, tested, passed } => say!(
                "{group} tests morale: {passed} of {tested} pass",
                "{group} teste son moral : {passed} sur {tested} réussissent"
            ),
            Self::Condition { group, ref figures, condition } => say!(
                "{group}: {count} now {condition}",
                "{group} : {count} désormais {condition}",
                count = figures.len()
            ),
        };
        message.describe(voice)
    }
}

/// One figure's move, in a straight line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Stride {
    /// The figure.
    pub(super) figure: PieceId,
    /// Where it was.
    pub(super) from: Point,
    /// Where it is.
    pub(super) to: Point,
}

/// A common event, as this game tells it. Only the placing of a hidden group is secret.
#[events]
pub enum Telling {
    /// `group` was put on the table, by these `strides` from where it lay.
    Appeared { group: CommandId, strides: Vec<Stride> },
    /// A `marker` of `group` is now `at` a point, or has proved false and is gone.
    Marker { group: CommandId, marker: u8, at: Option<Point> },
    /// Figures of `group` made these `strides`.
    Moved { group: CommandId, strides: Vec<Stride> },
    /// `group` turned to this `facing`.
    Pivoted { group: CommandId, facing: Angle },
    /// These `figures` of `group`, of those who had no leader, hear a concealed one.
    Listened { group: CommandId, figures: Vec<PieceId> },
    /// Runaways or reinforcements of `group` look for what is concealed.
    Searched { group: CommandId },
    /// `figure` left the table, to this `fate`.
    Removed { figure: PieceId, fate: Term },
}

impl Telling {
    /// Tells of a secret that is out though nobody is revealed, so that it cannot be undone.
    pub(super) fn disclose(self, rule: Rule, events: &mut impl Sink<ChouannerieBattle>) {
        events.record(Audience::Everyone, rule, || (Happening::Revealed { units: Vec::new() }, Some(self)));
    }
}

/// The tellings that follow from the common event alone. Those of markers and lairs are given where they happen.
impl Retelling<ChouannerieBattle> for Telling {
    fn of(field: &Field<ChouannerieBattle>, _: Rule, what: &Happening<ChouannerieBattle>) -> Option<Self> {
        let stride = |track: &Track<Disc>| {
            let Member::Piece(figure) = track.mover else { return None };
            Some(Stride { figure, from: track.from?.centre, to: track.to.centre })
        };
        match *what {
            Happening::Moved { ref tracks } => {
                let strides: Vec<_> = tracks.iter().filter_map(stride).collect();
                Some(Self::Moved { group: field.command_of(strides.first()?.figure), strides })
            }
            Happening::Removed { unit } => {
                Some(Self::Removed { figure: unit, fate: whereabouts(field, unit) })
            }
            _ => None,
        }
    }
}

impl Describe for Telling {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match *self {
            Self::Appeared { group, ref strides } => {
                let at = strides.first().map(|stride| stride.from).unwrap_or_default();
                say!("{group} appears at {at}", "{group} apparaît en {at}")
            }
            Self::Marker { group, marker, at: Some(at) } => {
                say!("{group}: marker {marker} is at {at}", "{group} : le marqueur {marker} est en {at}")
            }
            Self::Marker { group, marker, at: None } => {
                say!("{group}: marker {marker} was a decoy", "{group} : le marqueur {marker} était un leurre")
            }
            Self::Moved { group, ref strides } => say!(
                "{group}: a move by {count|figure|figures}, the first to {to}",
                "{group} : mouvement de {count|figurine|figurines}, la première en {to}",
                count = strides.len(),
                to = strides.first().map(|stride| stride.to).unwrap_or_default()
            ),
            Self::Pivoted { group, facing } => {
                let degrees = facing.to_degrees();
                say!("{group} faces {degrees}°", "{group} fait face à {degrees}°")
            }
            Self::Listened { group, ref figures } => say!(
                "{group}: {count} in voice range of an unseen leader",
                "{group} : {count} à portée de voix d'un chef invisible",
                count = figures.len()
            ),
            Self::Searched { group } => {
                say!("{group} keeps a look-out", "{group} fait le guet")
            }
            Self::Removed { figure, fate } => say!("{figure}: {fate}", "{figure} : {fate}"),
        };
        message.describe(voice)
    }
}
