//! What happens in a battle.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{Describe, Report, Side, Status, UnitId, Voice, say};
use mitraille_table::Face;
use mitraille_table::ud::Shift;
use schemars::JsonSchema;
use serde::Serialize;

use crate::{MeleeOutcome, ShootingOutcome};

/// Something that happened. Only the laying of an ambush is secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's own line names its fields")]
pub enum Event {
    /// `side` began its part of this `turn`.
    TurnBegan { turn: u16, side: Side },
    /// `corps` rolled so many command `points`.
    Activated { corps: UnitId, points: u8 },
    /// `corps` rolled for its flank march, which `arrives` in the next turn, or not.
    FlankMarch { corps: UnitId, arrives: bool },
    /// Units made these `shifts`.
    Moved { shifts: Vec<Shift> },
    /// `unit` struck this `face` of `target`.
    Charged { unit: UnitId, target: UnitId, face: Face },
    /// `unit` and its `supports` shot at `target`, with this `outcome`.
    Shot { unit: UnitId, supports: Vec<UnitId>, target: UnitId, outcome: ShootingOutcome },
    /// `attacker` fought `defender`, with this `outcome`.
    Fought { attacker: UnitId, defender: UnitId, outcome: MeleeOutcome },
    /// `unit` had so much cohesion `before`, and so much `after`.
    Worn { unit: UnitId, before: u8, after: u8 },
    /// `unit` `needed` this score to regain 1 cohesion, and `passed` or not.
    Rallied { unit: UnitId, needed: u8, passed: bool },
    /// `unit` left the table.
    Routed { unit: UnitId },
    /// `unit` lost nothing by the rout in front of it.
    Spared { unit: UnitId },
    /// The deep formation that `unit` was in is no more.
    DeepLost { unit: UnitId },
    /// The general of `corps` is now `with` this unit, or is lost.
    General { corps: UnitId, with: Option<UnitId> },
    /// The camp of `side` was sacked.
    CampSacked { side: Side },
    /// The squadrons' units are free to part.
    Released,
    /// The battle ended, with this `report`.
    Ended { report: Report },
}

impl Describe for Event {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match *self {
            Self::TurnBegan { turn, side } => {
                say!("turn {turn} begins for {side}", "début du tour {turn} pour {side}", turn, side)
            }
            Self::Activated { corps, points } => {
                say!("{corps}: {points} CP", "{corps} : {points} PC", corps, points)
            }
            Self::FlankMarch { corps, arrives: true } => {
                say!("{corps} will arrive in the next turn", "{corps} arrivera au prochain tour", corps)
            }
            Self::FlankMarch { corps, arrives: false } => {
                say!("{corps} is still on the march", "{corps} est encore en marche", corps)
            }
            Self::Moved { ref shifts } => return Shift::describe_all(shifts, voice),
            Self::Charged { unit, target, face } => {
                say!("{unit} charges {target}: {face}", "{unit} charge {target} : {face}", unit, target, face)
            }
            Self::Shot { unit, target, outcome, .. } => {
                return format!(
                    "{} {}",
                    say!("{unit} shoots at {target}:", "{unit} tire sur {target} :", unit, target)
                        .text(voice),
                    outcome.text(voice)
                );
            }
            Self::Fought { attacker, defender, outcome } => {
                return format!(
                    "{} {}",
                    say!(
                        "{attacker} against {defender}:",
                        "{attacker} contre {defender} :",
                        attacker,
                        defender
                    )
                    .text(voice),
                    outcome.text(voice)
                );
            }
            Self::Worn { unit, after, .. } => {
                say!("{unit}: cohesion {after}", "{unit} : cohésion {after}", unit, after)
            }
            Self::Rallied { unit, passed: true, .. } => {
                say!("{unit} regains 1 cohesion", "{unit} regagne 1 point de cohésion", unit)
            }
            Self::Rallied { unit, passed: false, .. } => {
                say!("{unit} fails to rally", "{unit} ne se rallie pas", unit)
            }
            Self::Routed { unit } => say!("{unit} routs", "{unit} part en déroute", unit),
            Self::Spared { unit } => {
                say!("{unit} stands firm behind the rout", "{unit} tient bon derrière la déroute", unit)
            }
            Self::DeepLost { unit } => say!(
                "the deep formation of {unit} is no more",
                "la formation profonde de {unit} n'est plus",
                unit
            ),
            Self::General { corps, with: Some(unit) } => say!(
                "the general of {corps} joins {unit}",
                "le général de {corps} rejoint {unit}",
                corps,
                unit
            ),
            Self::General { corps, with: None } => {
                say!("{corps} has lost its general", "{corps} a perdu son général", corps)
            }
            Self::CampSacked { side } => {
                say!("{side}: the camp is sacked", "{side} : le camp est pillé", side)
            }
            Self::Released => say!("squadrons may now part", "les escadrons peuvent désormais se séparer"),
            Self::Ended { report } => return Status::Over(report).text(voice),
        };
        message.describe(voice)
    }
}
