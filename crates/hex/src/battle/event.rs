//! What happens in the hex game.

use alloc::string::String;
use alloc::vec::Vec;

use mitraille_battle::{Field, Happening, Member, PieceId, Retelling};
use mitraille_core::{Describe, Message, Rule, Side, Voice, events, say};

use super::action::supported_by;
use super::{Cell, Facing, HexBattle, Post};
use crate::{AssaultOutcome, FireOutcome, rule};

/// Something that only this game has. Everyone sees each of these.
#[events]
pub enum Event {
    /// The leader of `side` is now at this `post`: he joined a unit, left one, died or was captured, without moving.
    Leader { side: Side, post: Post },
    /// `side` has no more command points, for good.
    Demoralised { side: Side },
    /// A token of `side` was drawn.
    TokenDrawn { side: Side },
    /// These `units`, the main one first, rolled to activate, and `passed` or not.
    Activated { units: Vec<PieceId>, passed: bool },
    /// `unit` declared a crossing.
    Crossing { unit: PieceId },
    /// `unit` reached the far bank.
    Crossed { unit: PieceId },
    /// `unit` improvised defences.
    DugIn { unit: PieceId },
    /// `unit` fired at `target`, with this `outcome`.
    Fired { unit: PieceId, target: PieceId, outcome: FireOutcome },
    /// `unit` declared an assault on `target`, with these `supports`.
    Charged { unit: PieceId, target: PieceId, supports: Vec<PieceId> },
    /// The assault of `unit` on `target` had this `outcome`.
    #[serde(rename = "assaulted")]
    Fought { unit: PieceId, target: PieceId, outcome: AssaultOutcome },
    /// `side` took the objective `at` a hex.
    ObjectiveTaken { side: Side, at: Cell },
}

impl Describe for Event {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match *self {
            Self::Leader { side, post } => posted(side, post),
            Self::Demoralised { side } => {
                say!("{side}: the army is demoralised", "{side} : l'armée est démoralisée")
            }
            Self::TokenDrawn { side } => say!("a token is drawn for {side}", "un pion sort pour {side}"),
            Self::Activated { ref units, passed } => {
                let result = if passed {
                    say!("activation passed", "activation réussie")
                } else {
                    say!("activation failed", "activation manquée")
                };
                return voice.addressing(units, &result.text(voice));
            }
            Self::Crossing { unit } => {
                say!("{unit} starts to cross the river", "{unit} entreprend de franchir la rivière")
            }
            Self::Crossed { unit } => say!("{unit} is on the far bank", "{unit} est sur l'autre rive"),
            Self::DugIn { unit } => say!("{unit} improvises defences", "{unit} improvise des défenses"),
            Self::Fired { unit, target, outcome } => {
                let fire = say!("{unit} fires at {target}", "{unit} tire sur {target}");
                return fire.text(voice) + voice.language().pick(": ", " : ") + &outcome.text(voice);
            }
            Self::Charged { unit, target, ref supports } => {
                return say!("{unit} assaults {target}", "{unit} donne l'assaut à {target}").text(voice)
                    + &supported_by(supports, voice);
            }
            Self::Fought { outcome, .. } => return outcome.text(voice),
            Self::ObjectiveTaken { side, at } => {
                say!("the objective at {at} falls to {side}", "l'objectif en {at} passe à {side}")
            }
        };
        message.describe(voice)
    }
}

fn posted(side: Side, post: Post) -> Message {
    match post {
        Post::Attached(unit) => {
            say!("{side}: the leader is with {unit}", "{side} : le chef accompagne {unit}")
        }
        Post::Detached { at, .. } => {
            say!("{side}: the leader is detached, at {at}", "{side} : le chef est détaché, en {at}")
        }
        Post::Killed => say!("{side}: the leader is killed", "{side} : le chef est tué"),
        Post::Captured => say!("{side}: the leader is captured", "{side} : le chef est capturé"),
    }
}

/// The common events, in the terms of the map.
#[events]
pub enum Telling {
    /// `unit` was deployed, or came on, `at` a hex, with this `facing`.
    Deployed { unit: PieceId, at: Cell, facing: Facing },
    /// `unit` moved along a `path` that starts where it stood.
    Moved { unit: PieceId, path: Vec<Cell> },
    /// `unit` turned `from` one facing `to` another.
    Pivoted { unit: PieceId, from: Facing, to: Facing },
    /// `unit` retreated along a `path` that starts where it stood.
    Retreated { unit: PieceId, path: Vec<Cell> },
    /// The leader of `side` rode along a `path` that starts where he stood, to this `post`.
    Leader { side: Side, post: Post, path: Vec<Cell> },
    /// `unit` had so many elements `before`, and so many `after`. With none it leaves the map.
    Worn { unit: PieceId, before: u8, after: u8 },
}

impl Retelling<HexBattle> for Telling {
    fn of(field: &Field<HexBattle>, rule: Rule, what: &Happening<HexBattle>) -> Option<Self> {
        let track = match *what {
            Happening::Worn { unit, before, after } => return Some(Self::Worn { unit, before, after }),
            Happening::Moved { ref tracks } => tracks.first()?,
            _ => return None,
        };
        let (side, path) = (field.side(track.mover), Vec::from_iter(track.path().copied()));
        Some(match track.mover {
            Member::Command(_) | Member::Token(_) => {
                Self::Leader { side, post: field.play.leaders[side]?, path }
            }
            Member::Piece(unit) if track.from.is_none() => {
                Self::Deployed { unit, at: track.to, facing: field.piece(unit).facing }
            }
            Member::Piece(unit) if path == [track.to; 2] => {
                let to = Facing::nearest(field.trail(track).path.last()?.facing);
                Self::Pivoted { unit, from: field.piece(unit).facing, to }
            }
            Member::Piece(unit) if rule == rule::RETREAT => Self::Retreated { unit, path },
            Member::Piece(unit) => Self::Moved { unit, path },
        })
    }
}

impl Describe for Telling {
    fn describe(&self, voice: Voice<'_>) -> String {
        let end = |path: &[Cell]| path.last().copied().unwrap_or_default();
        let message = match *self {
            Self::Deployed { unit, at, .. } => say!("{unit} deploys at {at}", "{unit} se déploie en {at}"),
            Self::Moved { unit, ref path } => {
                say!("{unit} moves to {to}", "{unit} va en {to}", to = end(path))
            }
            Self::Pivoted { unit, to, .. } => {
                say!("{unit} faces {hour} o'clock", "{unit} fait face à {hour} h", hour = to.hour())
            }
            Self::Retreated { unit, ref path } => {
                say!("{unit} retreats to {to}", "{unit} recule en {to}", to = end(path))
            }
            Self::Leader { side, post, .. } => posted(side, post),
            Self::Worn { unit, after: 0, .. } => say!("{unit} is destroyed", "{unit} n'a plus d'élément"),
            Self::Worn { unit, after, .. } => say!(
                "{unit} is down to {after|element|elements}",
                "{unit} n'a plus que {after|élément|éléments}"
            ),
        };
        message.describe(voice)
    }
}
