//! What happens in a battle.

use alloc::string::String;
use alloc::vec::Vec;

use mitraille_battle::{CommandId, Field, Happening, Member, PieceId, Retelling, sentences};
use mitraille_core::{Describe, Rule, Voice, events, say};

use super::{Approach, EmpireBattle};
use crate::{FireOutcome, ManoeuvreOutcome, MoraleOutcome, Order, ShockOutcome};

/// Something that happens in this game alone. What a new order says is secret, and so is the way that a division is coming.
#[events]
pub enum Event {
    /// `division` was given an `order`. Everyone is told with none, and then its own side with it.
    Ordered { division: CommandId, order: Option<Order> },
    /// `division` turned up this `order`, and rolled so many command `points`.
    Activated { division: CommandId, order: Order, points: u8 },
    /// `division` was given a command point, and has so many `points`.
    Gifted { division: CommandId, points: u8 },
    /// `division` is `coming` this way. Only its own side is told.
    OnItsWay { division: CommandId, coming: Approach },
    /// `unit` took a manoeuvre test, with this `outcome`.
    ManoeuvreTested { unit: PieceId, outcome: ManoeuvreOutcome },
    /// `unit` declared a charge at `target`.
    Charged { unit: PieceId, target: PieceId },
    /// `unit` and its `supports` fired at `target`, with this `outcome`.
    Fired { unit: PieceId, supports: Vec<PieceId>, target: PieceId, outcome: FireOutcome },
    /// `attacker` fought `defender`, with this `outcome`.
    Fought { attacker: PieceId, defender: PieceId, outcome: ShockOutcome },
    /// `unit` tested its morale, with this `outcome`.
    MoraleTested { unit: PieceId, outcome: MoraleOutcome },
    /// `unit` had cause for disorder, and stays as it was.
    Unshaken { unit: PieceId },
    /// The general of `division` is now `with` this unit, or has fallen.
    General { division: CommandId, with: Option<PieceId> },
}

impl Describe for Event {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match *self {
            Self::ManoeuvreTested { unit, outcome } => {
                return voice.addressing(&[unit], &outcome.text(voice));
            }
            Self::MoraleTested { unit, outcome } => return voice.addressing(&[unit], &outcome.text(voice)),
            Self::Fired { unit, target, outcome, .. } => {
                return say!("{unit} fires at {target}: ", "{unit} tire sur {target} : ").text(voice)
                    + &outcome.text(voice);
            }
            Self::Fought { attacker, defender, outcome } => {
                return sentences::fought([attacker, defender], &outcome, voice);
            }
            Self::Ordered { division, order: None } => {
                say!("{division} is given an order, face down", "{division} reçoit un ordre, face cachée")
            }
            Self::Ordered { division, order: Some(order) } => {
                say!("the order of {division} is {order}", "l'ordre de {division} est {order}")
            }
            Self::Activated { division, order, points } => {
                say!("{division}: {order}, {points} CP", "{division} : {order}, {points} PC")
            }
            Self::Gifted { division, points } => {
                say!("{division} now has {points} CP", "{division} a maintenant {points} PC")
            }
            Self::OnItsWay { division, coming: Approach::Reserve { turn, at } } => say!(
                "{division} is due in turn {turn}, at {at}",
                "{division} doit entrer au tour {turn}, à {at}"
            ),
            Self::OnItsWay { division, coming: Approach::Flank { flank, turn: None } } => {
                say!("{division} is marching round the {flank}", "{division} marche sur le {flank}")
            }
            Self::OnItsWay { division, coming: Approach::Flank { flank, turn: Some(turn) } } => say!(
                "{division} arrives on the {flank} in turn {turn}",
                "{division} arrive sur le {flank} au tour {turn}"
            ),
            Self::Unshaken { unit } => say!("{unit} is none the worse", "{unit} n'en souffre pas"),
            Self::Charged { unit, target } => say!("{unit} charges {target}", "{unit} charge {target}"),
            Self::General { division, with } => sentences::general(division, with),
        };
        message.describe(voice)
    }
}

/// A common event, as this game tells it.
#[events]
pub enum Telling {
    /// `unit` had so many attritions `before`, and so many `after`.
    Worn { unit: PieceId, before: u8, after: u8 },
    /// The general of `division` has ridden over, and is now `with` this unit.
    General { division: CommandId, with: Option<PieceId> },
}

impl Describe for Telling {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match *self {
            Self::Worn { unit, after, .. } => {
                say!("{unit}: attritions {after}", "{unit} : attritions {after}")
            }
            Self::General { division, with } => sentences::general(division, with),
        };
        message.describe(voice)
    }
}

impl Retelling<EmpireBattle> for Telling {
    fn of(field: &Field<EmpireBattle>, _: Rule, what: &Happening<EmpireBattle>) -> Option<Self> {
        match *what {
            Happening::Worn { unit, before, .. } => {
                Some(Self::Worn { unit, before: field.full_strength(unit) - before, after: field.lost(unit) })
            }
            Happening::Moved { ref tracks } => {
                let Member::Command(division) = tracks.first()?.mover else { return None };
                Some(Self::General { division, with: field.command(division).general })
            }
            _ => None,
        }
    }
}
