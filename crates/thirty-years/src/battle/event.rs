//! What happens in a battle.

use alloc::string::String;
use alloc::vec::Vec;

use super::ThirtyYearsBattle;
use mitraille_battle::{CommandId, Field, Happening, Member, PieceId, Retelling, sentences};
use mitraille_core::{Describe, Rule, Side, Voice, events, say};
use mitraille_table::Face;

use crate::{MeleeOutcome, ShootingOutcome};

/// Something that happens in this game alone. None is secret.
#[events]
pub enum Event {
    /// `corps` rolled so many command `points`.
    Activated { corps: CommandId, points: u8 },
    /// `corps` rolled for its flank march, which `arrives` in the next turn, or not.
    FlankMarch { corps: CommandId, arrives: bool },
    /// `unit` struck this `face` of `target`.
    Charged { unit: PieceId, target: PieceId, face: Face },
    /// `unit` and its `supports` shot at `target`, with this `outcome`.
    #[serde(rename = "shot")]
    Fired { unit: PieceId, supports: Vec<PieceId>, target: PieceId, outcome: ShootingOutcome },
    /// `attacker` fought `defender`, with this `outcome`.
    Fought { attacker: PieceId, defender: PieceId, outcome: MeleeOutcome },
    /// `unit` `needed` this score to regain 1 cohesion, and `passed` or not.
    Rallied { unit: PieceId, needed: u8, passed: bool },
    /// `unit` left the table. It is how this game tells of a piece removed.
    Routed { unit: PieceId },
    /// `unit` lost nothing by the rout in front of it.
    Spared { unit: PieceId },
    /// The deep formation that `unit` was in is no more.
    DeepLost { unit: PieceId },
    /// The general of `corps` is now `with` this unit, or is lost. It is also how this game tells of his ride.
    General { corps: CommandId, with: Option<PieceId> },
    /// From now on the general of `corps` `fights` in his unit's melees, or stays out of them.
    GeneralChose { corps: CommandId, fights: bool },
    /// The camp of `side` was sacked.
    CampSacked { side: Side },
    /// The squadrons' units are free to part.
    Released,
}

impl Describe for Event {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match *self {
            Self::Activated { corps, points } => say!("{corps}: {points} CP", "{corps} : {points} PC"),
            Self::FlankMarch { corps, arrives: true } => {
                say!("{corps} will arrive in the next turn", "{corps} arrivera au prochain tour")
            }
            Self::FlankMarch { corps, arrives: false } => {
                say!("{corps} is still on the march", "{corps} est encore en marche")
            }
            Self::Charged { unit, target, face } => {
                say!("{unit} charges {target}: {face}", "{unit} charge {target} : {face}")
            }
            Self::Fired { unit, target, outcome, .. } => {
                let pair = say!("{unit} shoots at {target}: ", "{unit} tire sur {target} : ");
                return pair.text(voice) + &outcome.text(voice);
            }
            Self::Fought { attacker, defender, outcome } => {
                return sentences::fought([attacker, defender], &outcome, voice);
            }
            Self::Rallied { unit, passed: true, .. } => {
                say!("{unit} regains 1 cohesion", "{unit} regagne 1 point de cohésion")
            }
            Self::Rallied { unit, passed: false, .. } => {
                say!("{unit} fails to rally", "{unit} ne se rallie pas")
            }
            Self::Routed { unit } => say!("{unit} routs", "{unit} part en déroute"),
            Self::Spared { unit } => {
                say!("{unit} stands firm behind the rout", "{unit} tient bon derrière la déroute")
            }
            Self::DeepLost { unit } => {
                say!("the deep formation of {unit} is no more", "la formation profonde de {unit} n'est plus")
            }
            Self::General { corps, with } => sentences::general(corps, with),
            Self::GeneralChose { corps, fights: true } => {
                say!("the general of {corps} will fight", "le général de {corps} se battra")
            }
            Self::GeneralChose { corps, fights: false } => {
                say!(
                    "the general of {corps} will stay out of melee",
                    "le général de {corps} restera hors de la mêlée"
                )
            }
            Self::CampSacked { side } => say!("{side}: the camp is sacked", "{side} : le camp est pillé"),
            Self::Released => say!("squadrons may now part", "les escadrons peuvent désormais se séparer"),
        };
        message.describe(voice)
    }
}

impl Retelling<ThirtyYearsBattle> for Event {
    fn of(field: &Field<ThirtyYearsBattle>, _: Rule, what: &Happening<ThirtyYearsBattle>) -> Option<Self> {
        match *what {
            Happening::Removed { unit } => Some(Self::Routed { unit }),
            Happening::Moved { ref tracks } => {
                let Member::Command(corps) = tracks.first()?.mover else { return None };
                Some(Self::General { corps, with: field.command(corps).general })
            }
            _ => None,
        }
    }
}
