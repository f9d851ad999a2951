//! What happens in a battle.

use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{Describe, Report, Status, UnitId, Voice, say};
use mitraille_table::ud::Shift;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Flag, Route};
use crate::{FireOutcome, Formation, ManoeuvreOutcome, MoraleOutcome, Order, ShockOutcome};

/// Something that happened. Only what a new order says is secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's own line names its fields")]
pub enum Event {
    /// This `turn` began.
    TurnBegan { turn: u16 },
    /// `division` was given an `order`. Everyone is told with none, and then its own side with it.
    Ordered { division: UnitId, order: Option<Order> },
    /// `division` turned up this `order`, and rolled so many command `points`.
    Activated { division: UnitId, order: Order, points: u8 },
    /// `division` was given a command point, and has so many `points`.
    Gifted { division: UnitId, points: u8 },
    /// `division` is `coming` this way.
    OnItsWay { division: UnitId, coming: Route },
    /// Units made these `shifts`.
    Moved { shifts: Vec<Shift> },
    /// `units` stayed where they were.
    Held { units: Vec<UnitId> },
    /// `unit` took this `formation`.
    Formed { unit: UnitId, formation: Formation },
    /// `unit` took a manoeuvre test, with this `outcome`.
    ManoeuvreTested { unit: UnitId, outcome: ManoeuvreOutcome },
    /// `unit` declared a charge at `target`.
    Charged { unit: UnitId, target: UnitId },
    /// `unit` and its `supports` fired at `target`, with this `outcome`.
    Fired { unit: UnitId, supports: Vec<UnitId>, target: UnitId, outcome: FireOutcome },
    /// `attacker` fought `defender`, with this `outcome`.
    Fought { attacker: UnitId, defender: UnitId, outcome: ShockOutcome },
    /// `unit` tested its morale, with this `outcome`.
    MoraleTested { unit: UnitId, outcome: MoraleOutcome },
    /// `unit` had so many attritions `before`, and so many `after`.
    Worn { unit: UnitId, before: u8, after: u8 },
    /// `unit` is now as this `flag` says, or if not `set`, is not.
    Flagged { unit: UnitId, flag: Flag, set: bool },
    /// `unit` left the battle.
    Removed { unit: UnitId },
    /// The general of `division` is now `with` this unit, or has fallen.
    General { division: UnitId, with: Option<UnitId> },
    /// The battle ended, with this `report`.
    Ended { report: Report },
}

impl Describe for Event {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match *self {
            Self::Moved { ref shifts } => return Shift::describe_all(shifts, voice),
            Self::Held { ref units } => {
                return voice.addressing(units, &say!("no move", "pas de mouvement").text(voice));
            }
            Self::ManoeuvreTested { unit, outcome } => {
                return voice.addressing(&[unit], &outcome.text(voice));
            }
            Self::MoraleTested { unit, outcome } => return voice.addressing(&[unit], &outcome.text(voice)),
            Self::Fired { unit, target, outcome, .. } => {
                return say!("{unit} fires at {target}: ", "{unit} tire sur {target} : ", unit, target)
                    .text(voice)
                    + &outcome.text(voice);
            }
            Self::Fought { attacker, defender, outcome } => {
                let pair = say!(
                    "{attacker} against {defender}: ",
                    "{attacker} contre {defender} : ",
                    attacker,
                    defender
                );
                return pair.text(voice) + &outcome.text(voice);
            }
            Self::Ended { report } => return Status::Over(report).text(voice),
            Self::TurnBegan { turn } => say!("turn {turn} begins", "début du tour {turn}", turn),
            Self::Ordered { division, order: None } => {
                say!(
                    "{division} is given an order, face down",
                    "{division} reçoit un ordre, face cachée",
                    division
                )
            }
            Self::Ordered { division, order: Some(order) } => {
                say!(
                    "the order of {division} is {order}",
                    "l'ordre de {division} est {order}",
                    division,
                    order
                )
            }
            Self::Activated { division, order, points } => {
                say!(
                    "{division}: {order}, {points} CP",
                    "{division} : {order}, {points} PC",
                    division,
                    order,
                    points
                )
            }
            Self::Gifted { division, points } => {
                say!(
                    "{division} now has {points} CP",
                    "{division} a maintenant {points} PC",
                    division,
                    points
                )
            }
            Self::OnItsWay { division, coming: Route::Reserve { turn, at } } => {
                say!(
                    "{division} is due in turn {turn}, at {at}",
                    "{division} doit entrer au tour {turn}, à {at}",
                    division,
                    turn,
                    at
                )
            }
            Self::OnItsWay { division, coming: Route::Flank { flank, turn: None } } => {
                say!(
                    "{division} is marching round the {flank}",
                    "{division} marche sur le {flank}",
                    division,
                    flank
                )
            }
            Self::OnItsWay { division, coming: Route::Flank { flank, turn: Some(turn) } } => {
                say!(
                    "{division} arrives on the {flank} in turn {turn}",
                    "{division} arrive sur le {flank} au tour {turn}",
                    division,
                    flank,
                    turn
                )
            }
            Self::Formed { unit, formation } => {
                say!("{unit}: {formation}", "{unit} : {formation}", unit, formation)
            }
            Self::Charged { unit, target } => {
                say!("{unit} charges {target}", "{unit} charge {target}", unit, target)
            }
            Self::Worn { unit, after, .. } => {
                say!("{unit}: attritions {after}", "{unit} : attritions {after}", unit, after)
            }
            Self::Flagged { unit, flag, set: true } => {
                say!("{unit} is {flag}", "l'unité {unit} est {flag}", unit, flag)
            }
            Self::Flagged { unit, flag, set: false } => {
                say!("{unit} is not {flag}", "l'unité {unit} n'est pas {flag}", unit, flag)
            }
            Self::Removed { unit } => say!("{unit} is removed", "l'unité {unit} est retirée", unit),
            Self::General { division, with: Some(unit) } => {
                say!(
                    "the general of {division} joins {unit}",
                    "le général de {division} rejoint {unit}",
                    division,
                    unit
                )
            }
            Self::General { division, with: None } => {
                say!("{division} has lost its general", "{division} a perdu son général", division)
            }
        };
        message.describe(voice)
    }
}
