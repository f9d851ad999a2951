//! What happens in the hex game.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{Describe, Report, Side, Status, UnitId, Voice, say};
use schemars::JsonSchema;
use serde::Serialize;

use super::action::supported_by;
use super::{Cell, Facing, Post};
use crate::{AssaultOutcome, FireOutcome};

/// Something that happened. The game has no secrets, so everyone sees every event.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "event", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's own line names its fields")]
pub enum Event {
    /// `unit` was placed `at` a hex, with this `facing`.
    Deployed { unit: UnitId, at: Cell, facing: Facing },
    /// This `turn` began.
    TurnBegan { turn: u16 },
    /// The leader of `side` is now at this `post`: he joined a unit, left one, moved, died or was captured.
    Leader { side: Side, post: Post },
    /// `side` has no more command points, for good.
    Demoralised { side: Side },
    /// A token of `side` was drawn.
    TokenDrawn { side: Side },
    /// These `units`, the main one first, rolled to activate, and `passed` or not.
    Activated { units: Vec<UnitId>, passed: bool },
    /// `unit` moved along a `path` that starts where it stood.
    Moved { unit: UnitId, path: Vec<Cell> },
    /// `unit` retreated along a `path` that starts where it stood.
    Retreated { unit: UnitId, path: Vec<Cell> },
    /// `unit` turned `from` one facing `to` another.
    Pivoted { unit: UnitId, from: Facing, to: Facing },
    /// `unit` declared a crossing.
    Crossing { unit: UnitId },
    /// `unit` reached the far bank.
    Crossed { unit: UnitId },
    /// `unit` improvised defences.
    DugIn { unit: UnitId },
    /// `unit` fired at `target`, with this `outcome`.
    Fired { unit: UnitId, target: UnitId, outcome: FireOutcome },
    /// `unit` declared an assault on `target`, with these `supports`.
    Charged { unit: UnitId, target: UnitId, supports: Vec<UnitId> },
    /// The assault of `unit` on `target` had this `outcome`.
    Assaulted { unit: UnitId, target: UnitId, outcome: AssaultOutcome },
    /// `unit` had so many elements `before`, and so many `after`. With none it leaves the map.
    Worn { unit: UnitId, before: u8, after: u8 },
    /// `side` took the objective `at` a hex.
    ObjectiveTaken { side: Side, at: Cell },
    /// The battle ended, with this `report`.
    Ended { report: Report },
}

impl Describe for Event {
    fn describe(&self, voice: Voice<'_>) -> String {
        let colon = voice.language().pick(":", " :");
        let end = |path: &[Cell]| path.last().copied().unwrap_or_default();
        let message = match *self {
            Self::Deployed { unit, at, .. } => {
                say!("{unit} deploys at {at}", "{unit} se déploie en {at}", unit, at)
            }
            Self::TurnBegan { turn } => say!("turn {turn} begins", "début du tour {turn}", turn),
            Self::Leader { side, post } => match post {
                Post::Attached(unit) => say!(
                    "{side}: the leader is with {unit}",
                    "{side} : le chef accompagne {unit}",
                    side,
                    unit
                ),
                Post::Detached { at, .. } => say!(
                    "{side}: the leader is detached, at {at}",
                    "{side} : le chef est détaché, en {at}",
                    side,
                    at
                ),
                Post::Killed => say!("{side}: the leader is killed", "{side} : le chef est tué", side),
                Post::Captured => {
                    say!("{side}: the leader is captured", "{side} : le chef est capturé", side)
                }
            },
            Self::Demoralised { side } => {
                say!("{side}: the army is demoralised", "{side} : l'armée est démoralisée", side)
            }
            Self::TokenDrawn { side } => {
                say!("a token is drawn for {side}", "un pion sort pour {side}", side)
            }
            Self::Activated { ref units, passed } => {
                let result = if passed {
                    say!("activation passed", "activation réussie")
                } else {
                    say!("activation failed", "activation manquée")
                };
                return format!("{}{colon} {}", voice.units(units), result.text(voice));
            }
            Self::Moved { unit, ref path } => {
                say!("{unit} moves to {to}", "{unit} va en {to}", unit, to = end(path))
            }
            Self::Retreated { unit, ref path } => {
                say!("{unit} retreats to {to}", "{unit} recule en {to}", unit, to = end(path))
            }
            Self::Pivoted { unit, to, .. } => {
                say!("{unit} faces {hour} o'clock", "{unit} fait face à {hour} h", unit, hour = to.hour())
            }
            Self::Crossing { unit } => {
                say!("{unit} starts to cross the river", "{unit} entreprend de franchir la rivière", unit)
            }
            Self::Crossed { unit } => say!("{unit} is on the far bank", "{unit} est sur l'autre rive", unit),
            Self::DugIn { unit } => say!("{unit} improvises defences", "{unit} improvise des défenses", unit),
            Self::Fired { unit, target, outcome } => {
                let fire = say!("{unit} fires at {target}", "{unit} tire sur {target}", unit, target);
                return format!("{}{colon} {}", fire.text(voice), outcome.text(voice));
            }
            Self::Charged { unit, target, ref supports } => {
                return say!("{unit} assaults {target}", "{unit} donne l'assaut à {target}", unit, target)
                    .text(voice)
                    + &supported_by(supports, voice);
            }
            Self::Assaulted { outcome, .. } => return outcome.text(voice),
            Self::Worn { unit, after: 0, .. } => {
                say!("{unit} is destroyed", "{unit} n'a plus d'élément", unit)
            }
            Self::Worn { unit, after, .. } => say!(
                "{unit} is down to {after|element|elements}",
                "{unit} n'a plus que {after|élément|éléments}",
                unit,
                after
            ),
            Self::ObjectiveTaken { side, at } => {
                say!("the objective at {at} falls to {side}", "l'objectif en {at} passe à {side}", at, side)
            }
            Self::Ended { report } => return Status::Over(report).text(voice),
        };
        message.describe(voice)
    }
}
