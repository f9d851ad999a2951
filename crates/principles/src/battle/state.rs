//! What this game keeps of a battle, besides what the engine does.

use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use mitraille_battle::{CommandId, PieceId};
use mitraille_core::{Cm, Distance, Side, Tags, vocabulary};
use mitraille_table::cm::Point;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Drill, Formation, Nation, Order, Quality, Ranges, Troop};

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
        /// It is a base that was put down in secret as its units, which appear as the first turn begins.
        Unfolding = "unfolding", "to be revealed", "à dévoiler";
    }
}

/// What never changes in a battle, besides the table and the armies.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Setup {
    /// The names of the features that either side wins by holding.
    pub(crate) objectives: Vec<String>,
    /// The middle of each place that a task of either side is about.
    #[serde(skip)]
    pub(crate) places: Vec<Point>,
}

/// What a unit is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Profile {
    /// Its type of troop.
    pub troop: Troop,
    /// Its strength when fresh.
    pub strength: u8,
    /// It has skirmishers.
    pub skirmishers: bool,
    /// It is irregular.
    pub irregular: bool,
    /// The user's own words for it.
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    pub tags: Tags,
    /// Its troop type among those of the settings.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_troop: Option<Arc<str>>,
    #[serde(skip)]
    pub(crate) ranges: Ranges,
    /// Its move in each formation.
    #[serde(skip)]
    pub(crate) rates: [Distance<Cm>; 6],
}

/// What a division's general is.
#[derive(Debug)]
pub struct Charter {
    pub(crate) quality: Quality,
    pub(crate) drill: Drill,
    pub(crate) nation: Nation,
    pub(crate) is_irregular: bool,
    pub(crate) tags: Tags,
}

/// Where the battle has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Play {
    /// The step of setting up, or the part of the bound.
    pub stage: Stage,
    /// The side that attacks.
    pub attacker: Side,
    /// It is a pitched battle, and not an encounter.
    pub pitched: bool,
}

/// How a unit or a movement base stands.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Piece {
    /// Its formation. A base is in line or in march column.
    pub formation: Formation,
    /// That formation is a line or a column, and not a march column, a square or that of guns.
    pub formed: bool,
    /// Off the table, how far it has to come back.
    #[serde(default)]
    pub away: Distance<Cm>,
    /// The place that it holds apart from its division, as a garrison or after Follow me.
    pub holding: Option<Point>,
    /// In order, the divisions that a base covers, which is a secret; or those whose generals are with a unit.
    pub divisions: Vec<CommandId>,
}

impl Piece {
    pub(crate) fn new(formation: Formation) -> Self {
        let formed = formation.is_formed();
        Self { formation, formed, away: Distance::ZERO, holding: None, divisions: Vec::new() }
    }
}

/// How a division stands. An enemy's view has only its general, if he is in sight, and its order and its marker, if that order is known.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Division {
    /// Where its general is.
    pub general: Post,
    /// The base that its unrevealed units are under.
    pub base: Option<PieceId>,
    /// Its written order.
    pub order: Option<Order>,
    /// The enemy has seen that order.
    pub order_known: bool,
    /// Where its marker is, and then the rest of its arrow.
    pub arrow: Vec<Point>,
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
    Attached(PieceId),
    /// On his own, at this point.
    Detached(Point),
    /// Out of the battle.
    Killed,
}
