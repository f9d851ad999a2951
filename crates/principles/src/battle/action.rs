//! The decisions of a battle.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::slice::from_ref as one;

use mitraille_core::__private::no_fields;
use mitraille_core::{Describe, UnitId, Voice, say, vocabulary};
use mitraille_table::Face;
use mitraille_table::cm::{Manoeuvre, Point, Pose};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Post;
use crate::{Formation, Order};

vocabulary! {
    /// What a charged unit means to do, if its morale holds.
    pub enum Reaction {
        Stand = "stand", "stand", "faire face";
        CounterCharge = "counter-charge", "counter-charge", "contre-charger";
        FormSquare = "form-square", "form square", "former le carré";
    }
}

/// One decision. A `piece` is a unit or a base. Units are numbered first, then bases, then divisions.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "action", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's own line names its fields")]
pub enum Action {
    /// Rolls both commanders-in-chief's dice.
    #[serde(deserialize_with = "no_fields")]
    Open,
    /// Chooses a `pitched` battle, or an encounter.
    Choose { pitched: bool },
    /// Draws `base` on the plan, or draws it again, with this `front`, `formed` or not, over these `divisions`.
    Plan { base: UnitId, front: Pose, formed: bool, divisions: Vec<UnitId> },
    /// Hides `unit` in the terrain, with this `front`.
    Hide { unit: UnitId, front: Pose },
    /// Hides the general of `unit` with it.
    Host { unit: UnitId },
    /// Puts `base` down where the plan has it; or its units, if it is to `reveal` them.
    Place { base: UnitId, reveal: bool },
    /// Writes an `order` for `division`, with the points that its `arrow` runs through after its marker.
    Order { division: UnitId, order: Order, arrow: Vec<Point> },
    /// Has the charged `unit` test its morale, for this `reaction`.
    React { unit: UnitId, reaction: Reaction },
    /// Has `unit` evade a charge, or break off a melee.
    Disengage { unit: UnitId },
    /// Has `units` fire together at `targets`: one, or all of a square's first targets.
    Fire { units: Vec<UnitId>, targets: Vec<UnitId> },
    /// Rolls the melee that `unit` is in.
    Fight { unit: UnitId },
    /// Rolls for the initiative points of the general of `division`.
    Activate { division: UnitId },
    /// Moves `pieces` by these `parts`, in order. Several must be a group, or a divisional square.
    Move { pieces: Vec<UnitId>, parts: Vec<Manoeuvre> },
    /// Puts `piece` into this `formation`.
    Form { piece: UnitId, formation: Formation },
    /// Has `unit` charge this `face` of `target`.
    Charge { unit: UnitId, target: UnitId, face: Face },
    /// Moves `unit` out of its base `to` a place, as a `garrison` or not.
    Detach { unit: UnitId, to: Pose, garrison: bool },
    /// Has a base give way to its units, or a hidden unit come out.
    Reveal { piece: UnitId },
    /// Makes one move of the way back to the table for `unit`.
    Return { unit: UnitId },
    /// Steadies `unit`.
    Rally { unit: UnitId },
    /// Has the general ride `to` a unit or a point.
    Ride { to: Post },
    /// Has the commander-in-chief give Follow me to the unit that he is with.
    #[serde(deserialize_with = "no_fields")]
    FollowMe,
    /// Has `pieces` do no more in this stage.
    Hold { pieces: Vec<UnitId> },
    /// Ends the acting general's turn, or else the stage.
    #[serde(deserialize_with = "no_fields")]
    Done,
}

impl Describe for Action {
    fn describe(&self, voice: Voice<'_>) -> String {
        let (pieces, message) = match self {
            Self::Open => return say!("roll for the initiative", "lancer pour l'initiative").text(voice),
            Self::Choose { pitched: true } => {
                return say!("a pitched battle", "une bataille rangée").text(voice);
            }
            Self::Choose { pitched: false } => return say!("an encounter", "une rencontre").text(voice),
            Self::FollowMe => return say!("Follow me", "Suivez-moi").text(voice),
            Self::Done => return say!("done", "terminer").text(voice),
            Self::Ride { to: Post::Attached(unit) } => {
                return say!("ride to {unit}", "rejoindre {unit}", unit = *unit).text(voice);
            }
            Self::Ride { to: Post::Detached(at) } => {
                return say!("ride to {at}", "se rendre en {at}", at = *at).text(voice);
            }
            Self::Ride { .. } => return say!("ride nowhere", "ne se rendre nulle part").text(voice),
            Self::Move { pieces, parts } => {
                return voice.addressing(
                    pieces,
                    &parts.iter().map(|part| part.text(voice)).collect::<Vec<_>>().join(", "),
                );
            }
            Self::Fire { units, targets } => {
                return voice.addressing(
                    units,
                    &format!("{} {}", voice.language().pick("fire at", "tirer sur"), voice.units(targets)),
                );
            }
            Self::Plan { base, front, formed, divisions } => {
                let formation = if *formed { Formation::Line } else { Formation::MarchColumn };
                let place =
                    say!("in {formation} at {at}", "en {formation} en {at}", formation, at = front.at)
                        .text(voice);
                let over = if divisions.is_empty() {
                    voice.language().pick("a dummy", "un leurre").into()
                } else {
                    voice.units(divisions)
                };
                return voice.addressing(one(base), &format!("{over}, {place}"));
            }
            Self::Order { division, order, arrow } => match arrow.last() {
                Some(&tip) => {
                    (one(division), say!("{order}, to {tip}", "{order}, jusqu'en {tip}", order = *order, tip))
                }
                None => (one(division), say!("{order}", "{order}", order = *order)),
            },
            Self::Hide { unit, front } => {
                (one(unit), say!("hide at {at}", "se cacher en {at}", at = front.at))
            }
            Self::Host { unit } => (one(unit), say!("hide the general", "cacher le général")),
            Self::Place { base, reveal: false } => (one(base), say!("put it down", "la poser")),
            Self::Place { base, reveal: true } => (one(base), say!("put down its units", "poser ses unités")),
            Self::React { unit, reaction } => {
                (one(unit), say!("{reaction}", "{reaction}", reaction = *reaction))
            }
            Self::Disengage { unit } => (one(unit), say!("evade", "s'esquiver")),
            Self::Fight { unit } => (one(unit), say!("fight", "combattre")),
            Self::Activate { division } => {
                (one(division), say!("roll for initiative", "lancer l'initiative"))
            }
            Self::Form { piece, formation } => (
                one(piece),
                say!(
                    "change formation: {formation}",
                    "changer de formation : {formation}",
                    formation = *formation
                ),
            ),
            Self::Charge { unit, target, face } => (
                one(unit),
                say!("charge {target} ({face})", "charger {target} ({face})", target = *target, face = *face),
            ),
            Self::Detach { unit, to, garrison: false } => {
                (one(unit), say!("leave the base, for {at}", "quitter la base, vers {at}", at = to.at))
            }
            Self::Detach { unit, to, garrison: true } => {
                (one(unit), say!("guard {at}", "garder {at}", at = to.at))
            }
            Self::Reveal { piece } => (one(piece), say!("reveal", "se dévoiler")),
            Self::Return { unit } => (one(unit), say!("march back to the table", "revenir vers la table")),
            Self::Rally { unit } => (one(unit), say!("rally", "se rallier")),
            Self::Hold { pieces } => (&pieces[..], say!("do nothing", "ne rien faire")),
        };
        voice.addressing(pieces, &message.text(voice))
    }
}
