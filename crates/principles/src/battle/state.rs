//! All that changes during a battle.

use alloc::vec::Vec;

use mitraille_core::{Cm, Distance, Report, Set, Side, UnitId, vocabulary};
use mitraille_table::cm::{Point, Pose};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Formation, Order};

vocabulary! {
    /// A step of setting up, or from `Reactions` on a part of a side's bound.
    pub enum Stage {
        Opening = "opening", "roll for the initiative", "lancer pour l'initiative";
        Choice = "choice", "choose the kind of battle", "choisir le genre de bataille";
        Plan = "plan", "draw the plan", "tracer le plan";
        Placement = "placement", "put down the bases", "poser les bases";
        Orders = "orders", "write orders", "écrire les ordres";
        Reactions = "reactions", "answer charges", "répondre aux charges";
        Fire = "fire", "fire", "tirs";
        Melee = "melee", "melee", "mêlées";
        Initiative = "initiative", "initiative and movement", "initiative et mouvements";
    }
}

vocabulary! {
    /// Where a unit or a base is.
    pub enum Presence {
        OnTable = "on-table", "on the table", "sur la table";
        /// A unit under a base or hidden in the terrain; a base that is only on the plan, or unused.
        Concealed = "concealed", "not revealed", "non dévoilée";
        OffTable = "off-table", "off the table", "hors de la table";
        Removed = "removed", "removed", "retirée";
    }
}

vocabulary! {
    /// Something that is true of a unit or a base for a time.
    pub enum Flag {
        Shaken = "shaken", "shaken", "ébranlée";
        Following = "following", "under Follow me", "sous Suivez-moi";
        /// It has yet to answer a charge.
        Charged = "charged", "charged", "chargée";
        /// Until the next melees have been fought.
        Charging = "charging", "charging", "en train de charger";
        UnderAttackOrder = "under-attack-order", "charging under Attack", "en train de charger sous Attaquer";
        /// This and the rest last until the bound ends.
        Fired = "fired", "has fired", "a tiré";
        Moved = "moved", "has moved", "a bougé";
        Reformed = "reformed", "has changed formation", "a changé de formation";
        /// Until the stage ends.
        Done = "done", "does no more", "ne fait plus rien";
    }
}

/// All that changes during a battle. A [`View`](super::View) shows what a viewer knows of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct State {
    pub(super) turn: u16,
    pub(super) side: Side,
    pub(super) stage: Stage,
    pub(super) attacker: Side,
    pub(super) pitched: bool,
    pub(super) activation: Option<Activation>,
    pub(super) report: Option<Report>,
    pub(super) units: Vec<Unit>,
    pub(super) bases: Vec<Base>,
    pub(super) divisions: Vec<DivisionState>,
}

/// The general who is acting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Activation {
    /// His division.
    pub division: UnitId,
    /// The initiative points that he has left.
    pub points: u8,
}

/// Where a unit is, and how it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Unit {
    /// Whether it is on the table.
    pub presence: Presence,
    /// The middle of its front edge and its facing: where it stands or hides, or where it left the table.
    pub front: Option<Pose>,
    /// Its formation.
    pub formation: Formation,
    /// The strength that it has left.
    pub strength: u8,
    /// Off the table, how far it has to come back.
    pub away: Distance<Cm>,
    /// The place that it holds apart from its division, as a garrison or after Follow me.
    pub holding: Option<Point>,
    /// What is true of it for now.
    pub flags: Set<Flag>,
}

/// A movement base. Nothing here says what is under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Base {
    /// Whether it is on the table.
    pub presence: Presence,
    /// The middle of its front edge and its facing, on the table or on the plan.
    pub front: Option<Pose>,
    /// It is formed, and not in column.
    pub formed: bool,
    /// What is true of it for now.
    pub flags: Set<Flag>,
}

/// How a division stands. An enemy's view has only its general, if he is in sight, and its order, if that is known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct DivisionState {
    /// Where its general is.
    pub general: Post,
    /// The base that its unrevealed units are under.
    pub base: Option<UnitId>,
    /// Its written order.
    pub order: Option<Order>,
    /// The enemy has seen that order.
    pub order_known: bool,
    /// Where its marker is, and then the rest of its arrow.
    pub arrow: Vec<Point>,
    /// Its general has been activated in this bound.
    pub activated: bool,
}

/// Where a general is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Post {
    /// Under his base, or otherwise out of sight.
    #[default]
    Concealed,
    /// Attached to this unit.
    Attached(UnitId),
    /// On his own, at this point.
    Detached(Point),
    /// Out of the battle.
    Killed,
}
