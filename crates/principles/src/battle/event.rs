//! What happens in a battle.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::orders::MARKER;
use mitraille_battle::{CommandId, Field, Happening, Member, PieceId, Retelling, sentences};
use mitraille_core::{Cm, Describe, Distance, Rule, Side, Voice, events, say};
use mitraille_table::Face;
use mitraille_table::cm::{Point, Pose};

use super::{Post, PrinciplesBattle};
use crate::{FireOutcome, Formation, MeleeOutcome, MoraleOutcome, Order, rule};

/// Something that happens in this game alone. Plans, orders, markers, initiative and what anything costs are told to their own side alone.
#[events]
pub enum Event {
    /// The opening roll made a side the `attacker`, or was a tie.
    Opened { attacker: Option<Side> },
    /// The battle is a `pitched` one, or an encounter.
    Chosen { pitched: bool },
    /// `piece` is on the plan with this `front`.
    Planned { piece: PieceId, front: Pose },
    /// `division` has this `order`.
    Ordered { division: CommandId, order: Order },
    /// The general of `division` has so many initiative `points`, having rolled or spent some.
    Activated { division: CommandId, points: u8 },
    /// `unit` is so far `away` from the table.
    OffTable { unit: PieceId, away: Distance<Cm> },
    /// `unit` holds a `place` of its own, or with none is back under its division's order.
    Holding { unit: PieceId, place: Option<Point> },
    /// `unit` struck this `face` of `target`.
    Charged { unit: PieceId, target: PieceId, face: Face },
    /// `unit` did not charge, since `protector` covers the flank.
    Balked { unit: PieceId, protector: PieceId },
    /// `units` fired at `targets`, with this `outcome`.
    Fired { units: Vec<PieceId>, targets: Vec<PieceId>, outcome: FireOutcome },
    /// `attacker` fought `defender`, with this `outcome`.
    Fought { attacker: PieceId, defender: PieceId, outcome: MeleeOutcome },
    /// `unit` tested its morale, with this `outcome`.
    MoraleTested { unit: PieceId, outcome: MoraleOutcome },
    /// The general of `division` is now at this `post`.
    General { division: CommandId, post: Post },
}

impl Describe for Event {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match *self {
            Self::MoraleTested { unit, outcome } => return voice.addressing(&[unit], &outcome.text(voice)),
            Self::Fired { ref units, ref targets, outcome } => {
                let result = voice.addressing(targets, &outcome.text(voice));
                return format!("{} {} {result}", voice.units(units), voice.language().pick("at", "sur"));
            }
            Self::Fought { attacker, defender, outcome } => {
                return sentences::fought([attacker, defender], &outcome, voice);
            }
            Self::Opened { attacker: None } => {
                say!("the opening roll is a tie", "le jet d'ouverture est à égalité")
            }
            Self::Opened { attacker: Some(side) } => say!(
                "the initiative and the attack go to {side}",
                "l'initiative et l'attaque reviennent à {side}"
            ),
            Self::Chosen { pitched: true } => say!("it is a pitched battle", "c'est une bataille rangée"),
            Self::Chosen { pitched: false } => say!("it is an encounter", "c'est une rencontre"),
            Self::Planned { piece, front } => {
                say!("{piece} is planned at {at}", "{piece} figure au plan en {at}", at = front.at)
            }
            Self::Ordered { division, order } => {
                say!("the order of {division} is {order}", "l'ordre de {division} est {order}")
            }
            Self::Activated { division, points } => {
                say!("{division} has {points} IP", "{division} a {points} PI")
            }
            Self::OffTable { unit, away } => {
                say!("{unit} is {away} off the table", "{unit} est à {away} hors de la table")
            }
            Self::Holding { unit, place: Some(at) } => say!("{unit} holds at {at}", "{unit} tient en {at}"),
            Self::Holding { unit, place: None } => {
                say!("{unit} is under its division's order", "{unit} suit l'ordre de sa division")
            }
            Self::Charged { unit, target, face } => {
                say!("{unit} charges {target}: {face}", "{unit} charge {target} : {face}")
            }
            Self::Balked { unit, protector } => say!(
                "{unit} holds back, for fear of {protector}",
                "{unit} renonce, par crainte de {protector}"
            ),
            Self::General { division, post: Post::Attached(unit) } => {
                say!("the general of {division} is with {unit}", "le général de {division} est avec {unit}")
            }
            Self::General { division, post: Post::Detached(at) } => {
                say!("the general of {division} is at {at}", "le général de {division} est en {at}")
            }
            Self::General { division, .. } => sentences::general(division, None),
        };
        message.describe(voice)
    }
}

/// A common event, as this game tells it.
#[events]
pub enum Telling {
    /// The marker of `division` now has this `front`.
    Marker { division: CommandId, front: Pose },
    /// `pieces` did nothing.
    Held { pieces: Vec<PieceId> },
    /// `piece` took this `formation`.
    Formed { piece: PieceId, formation: Formation },
    /// `piece` left the battle.
    Removed { piece: PieceId },
    /// A unit's hiding place, or a general's ride.
    #[serde(untagged)]
    Own(Event),
}

impl Retelling<PrinciplesBattle> for Telling {
    fn of(field: &Field<PrinciplesBattle>, rule: Rule, what: &Happening<PrinciplesBattle>) -> Option<Self> {
        Some(match *what {
            Happening::Held { ref units } => Self::Held { pieces: units.clone() },
            Happening::Formed { unit, .. } => {
                Self::Formed { piece: unit, formation: field.piece(unit).formation }
            }
            Happening::Removed { unit } => Self::Removed { piece: unit },
            Happening::Moved { ref tracks } => match (tracks.first()?.mover, tracks[0].to.front()) {
                (Member::Command(division), front) if tracks[0].to.width() == MARKER => {
                    Self::Marker { division, front }
                }
                (Member::Command(division), _) => {
                    Self::Own(Event::General { division, post: field.command(division).general })
                }
                (Member::Piece(piece), front) if rule == rule::SPANISH_HIDDEN => {
                    Self::Own(Event::Planned { piece, front })
                }
                _ => return None,
            },
            _ => return None,
        })
    }
}

impl Describe for Telling {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match *self {
            Self::Own(ref event) => return event.describe(voice),
            Self::Held { ref pieces } => {
                return voice.addressing(pieces, &say!("nothing", "rien").text(voice));
            }
            Self::Marker { division, front: Pose { at, .. } } => {
                say!("the marker of {division} is at {at}", "le marqueur de {division} est en {at}")
            }
            Self::Formed { piece, formation } => say!("{piece}: {formation}", "{piece} : {formation}"),
            Self::Removed { piece } => say!("{piece} is removed", "{piece} quitte le jeu"),
        };
        message.describe(voice)
    }
}
