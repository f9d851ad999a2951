//! What happens in a battle.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{Cm, Describe, Distance, Report, Side, Status, UnitId, Voice, say};
use mitraille_table::Face;
use mitraille_table::cm::{Point, Pose, Shift};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Flag, Post};
use crate::{FireOutcome, Formation, MeleeOutcome, MoraleOutcome, Order};

/// Something that happened. Plans, orders, markers, initiative and what anything costs are told to their own side alone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's own line names its fields")]
pub enum Event {
    /// The opening roll made a side the `attacker`, or was a tie.
    Opened { attacker: Option<Side> },
    /// The battle is a `pitched` one, or an encounter.
    Chosen { pitched: bool },
    /// `piece` is on the plan with this `front`.
    Planned { piece: UnitId, front: Pose },
    /// `side` began its bound in this `turn`.
    TurnBegan { turn: u16, side: Side },
    /// `division` has this `order`.
    Ordered { division: UnitId, order: Order },
    /// The marker of `division` now has this `front`.
    Marker { division: UnitId, front: Pose },
    /// The general of `division` has so many initiative `points`, having rolled or spent some.
    Activated { division: UnitId, points: u8 },
    /// Pieces made these `shifts`.
    Moved { shifts: Vec<Shift> },
    /// `pieces` did nothing.
    Held { pieces: Vec<UnitId> },
    /// `piece` took this `formation`.
    Formed { piece: UnitId, formation: Formation },
    /// `unit` is so far `away` from the table.
    OffTable { unit: UnitId, away: Distance<Cm> },
    /// `unit` holds a `place` of its own, or with none is back under its division's order.
    Holding { unit: UnitId, place: Option<Point> },
    /// `unit` struck this `face` of `target`.
    Charged { unit: UnitId, target: UnitId, face: Face },
    /// `unit` did not charge, since `protector` covers the flank.
    Balked { unit: UnitId, protector: UnitId },
    /// `units` fired at `targets`, with this `outcome`.
    Fired { units: Vec<UnitId>, targets: Vec<UnitId>, outcome: FireOutcome },
    /// `attacker` fought `defender`, with this `outcome`.
    Fought { attacker: UnitId, defender: UnitId, outcome: MeleeOutcome },
    /// `unit` tested its morale, with this `outcome`.
    MoraleTested { unit: UnitId, outcome: MoraleOutcome },
    /// `unit` had so much strength `before`, and so much `after`.
    Worn { unit: UnitId, before: u8, after: u8 },
    /// `unit` is now as this `flag` says, or if not `set`, is not.
    Flagged { unit: UnitId, flag: Flag, set: bool },
    /// `piece` left the battle.
    Removed { piece: UnitId },
    /// The general of `division` is now at this `post`.
    General { division: UnitId, post: Post },
    /// The battle ended, with this `report`.
    Ended { report: Report },
}

impl Describe for Event {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match *self {
            Self::Moved { ref shifts } => return Shift::describe_all(shifts, voice),
            Self::Held { ref pieces } => {
                return voice.addressing(pieces, &say!("nothing", "rien").text(voice));
            }
            Self::MoraleTested { unit, outcome } => return voice.addressing(&[unit], &outcome.text(voice)),
            Self::Fired { ref units, ref targets, outcome } => {
                return format!(
                    "{} {} {}",
                    voice.units(units),
                    voice.language().pick("at", "sur"),
                    voice.addressing(targets, &outcome.text(voice))
                );
            }
            Self::Fought { attacker, defender, outcome } => {
                return say!(
                    "{attacker} against {defender}: ",
                    "{attacker} contre {defender} : ",
                    attacker,
                    defender
                )
                .text(voice)
                    + &outcome.text(voice);
            }
            Self::Ended { report } => return Status::Over(report).text(voice),
            Self::Opened { attacker: None } => {
                say!("the opening roll is a tie", "le jet d'ouverture est à égalité")
            }
            Self::Opened { attacker: Some(side) } => say!(
                "the initiative and the attack go to {side}",
                "l'initiative et l'attaque reviennent à {side}",
                side
            ),
            Self::Chosen { pitched: true } => say!("it is a pitched battle", "c'est une bataille rangée"),
            Self::Chosen { pitched: false } => say!("it is an encounter", "c'est une rencontre"),
            Self::Planned { piece, front } => {
                say!("{piece} is planned at {at}", "{piece} figure au plan en {at}", piece, at = front.at)
            }
            Self::TurnBegan { turn, side } => {
                say!("turn {turn} begins for {side}", "début du tour {turn} pour {side}", turn, side)
            }
            Self::Ordered { division, order } => say!(
                "the order of {division} is {order}",
                "l'ordre de {division} est {order}",
                division,
                order
            ),
            Self::Marker { division, front } => say!(
                "the marker of {division} is at {at}",
                "le marqueur de {division} est en {at}",
                division,
                at = front.at
            ),
            Self::Activated { division, points } => {
                say!("{division} has {points} IP", "{division} a {points} PI", division, points)
            }
            Self::Formed { piece, formation } => {
                say!("{piece}: {formation}", "{piece} : {formation}", piece, formation)
            }
            Self::OffTable { unit, away } => {
                say!("{unit} is {away} off the table", "{unit} est à {away} hors de la table", unit, away)
            }
            Self::Holding { unit, place: Some(at) } => {
                say!("{unit} holds at {at}", "{unit} tient en {at}", unit, at)
            }
            Self::Holding { unit, place: None } => {
                say!("{unit} is under its division's order", "{unit} suit l'ordre de sa division", unit)
            }
            Self::Charged { unit, target, face } => {
                say!("{unit} charges {target}: {face}", "{unit} charge {target} : {face}", unit, target, face)
            }
            Self::Balked { unit, protector } => say!(
                "{unit} holds back, for fear of {protector}",
                "{unit} renonce, par crainte de {protector}",
                unit,
                protector
            ),
            Self::Worn { unit, after, .. } => {
                say!("{unit}: strength {after}", "{unit} : force {after}", unit, after)
            }
            Self::Flagged { unit, flag, set: true } => {
                say!("{unit} is {flag}", "l'unité {unit} est {flag}", unit, flag)
            }
            Self::Flagged { unit, flag, set: false } => {
                say!("{unit} is no longer {flag}", "l'unité {unit} n'est plus {flag}", unit, flag)
            }
            Self::Removed { piece } => say!("{piece} is removed", "{piece} quitte le jeu", piece),
            Self::General { division, post: Post::Attached(unit) } => say!(
                "the general of {division} is with {unit}",
                "le général de {division} est avec {unit}",
                division,
                unit
            ),
            Self::General { division, post: Post::Detached(at) } => say!(
                "the general of {division} is at {at}",
                "le général de {division} est en {at}",
                division,
                at
            ),
            Self::General { division, .. } => {
                say!("{division} has lost its general", "{division} a perdu son général", division)
            }
        };
        message.describe(voice)
    }
}
