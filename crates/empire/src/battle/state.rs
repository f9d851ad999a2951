//! What this game keeps of a battle, besides what the engine does.

use alloc::sync::Arc;
use alloc::vec::Vec;

use mitraille_battle::{CommandId, PieceId};
use mitraille_core::{BySide, Distance, Set, Side, Tags, Ud, vocabulary};
use mitraille_table::Flank;
use mitraille_table::ud::Pose;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Ability, Class, Fighter, Formation, Order, Settings, Standing, Troop};

vocabulary! {
    /// A part of a turn. From `Entry` on, they are parts of one division's activation.
    pub enum Stage {
        /// Before the first turn.
        Deployment = "deployment", "deploy", "se déployer";
        Orders = "orders", "change orders", "changer les ordres";
        Activation = "activation", "activate a division", "activer une division";
        Entry = "entry", "enter the table", "entrer sur la table";
        Moves = "moves", "move, charge and fire", "bouger, charger et tirer";
        Opportunity = "opportunity", "opportunity fire", "tir d'opportunité";
        Shock = "shock", "shocks", "chocs";
    }
}

vocabulary! {
    /// Something that is true of a unit for a time.
    pub enum Flag {
        Disordered = "disordered", "in disorder", "en désordre";
        Silenced = "silenced", "silenced", "réduite au silence";
        /// Until the turn ends.
        Marker = "marker", "under an action marker", "sous un marqueur d'action";
        /// It has been charged, or has returned fire, since its last activation.
        Fought = "fought", "has fought", "a combattu";
        /// This and the rest last until the activation ends.
        Done = "done", "takes no more orders", "ne reçoit plus d'ordre";
        Fired = "fired", "has fired", "a tiré";
        UnderFire = "under-fire", "under fire", "sous le feu";
        UnderBattalionGuns = "under-battalion-guns", "under the fire of battalion guns", "sous le feu de canons de bataillon";
        Charged = "charged", "charged", "chargée";
        GaveGround = "gave-ground", "has given ground", "a cédé du terrain";
        Outflanking = "outflanking", "striking a flank or the rear", "frappant de flanc ou à revers";
        Pursuing = "pursuing", "in pursuit", "en poursuite";
        Following = "following", "following a pursuit", "suivant une poursuite";
        Intercepted = "intercepted", "under opportunity fire", "sous un tir d'opportunité";
        /// It has given too much ground to fire. This lasts until the turn ends.
        Scattered = "scattered", "scattered", "dispersée";
    }
}

/// What never changes in a battle, besides the table and the armies.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Setup {
    pub(crate) initiative: Side,
    pub(crate) assault: Option<Side>,
    pub(crate) night: bool,
    pub(crate) chiefs: BySide<u8>,
    /// The longest range of any fire, and the longest move of any horse: no search need go further.
    #[serde(skip)]
    pub(crate) longest_range: Distance<Ud>,
    #[serde(skip)]
    pub(crate) longest_ride: Distance<Ud>,
}

/// What a unit is. Its strength is in attritions, of which two make a loss.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Profile {
    /// Its type of troop.
    pub troop: Troop,
    /// Its status.
    pub status: Standing,
    /// Its morale when fresh.
    pub morale: u8,
    /// Its cohesion when fresh.
    pub cohesion: u8,
    /// Its manoeuvre class.
    pub class: Class,
    /// What it has on top of its troop type.
    pub abilities: Set<Ability>,
    /// Its skirmish factor.
    pub skirmishers: u8,
    /// The user's own words for it.
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    pub tags: Tags,
    /// Its troop type among those of the settings.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_troop: Option<Arc<str>>,
    #[serde(skip)]
    pub(crate) reach: Option<Distance<Ud>>,
    /// The furthest that any of its fire carries.
    #[serde(skip)]
    pub(crate) longest_reach: Option<Distance<Ud>>,
    #[serde(skip)]
    pub(crate) fighting_range: Option<Distance<Ud>>,
    #[serde(skip)]
    pub(crate) rates: [Distance<Ud>; 2],
}

impl Profile {
    pub(crate) fn of(unit: &Fighter, settings: &Settings) -> Self {
        let Fighter { troop, status, morale, class, abilities, skirmishers, .. } = *unit;
        let (reach, has_guns) =
            (unit.reach(settings), troop == Troop::Infantry && abilities.has(Ability::BattalionGuns));
        Self {
            troop,
            status,
            morale,
            class,
            abilities,
            skirmishers,
            cohesion: unit.cohesion(settings),
            tags: unit.tags.clone(),
            own_troop: unit.own_troop.clone(),
            reach,
            longest_reach: reach.max(has_guns.then_some(settings.ranges.battalion_guns)),
            fighting_range: unit.fighting_range(settings),
            rates: unit.rates(settings),
        }
    }
}

/// What a division is.
#[derive(Debug)]
pub struct Charter {
    pub(crate) general: u8,
    pub(crate) is_army_guns: bool,
    /// It starts in reserve or on a flank march. Which, and where, is a secret.
    pub(crate) comes_later: bool,
}

/// Where the turn has got to.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Play {
    /// The part of the turn.
    pub stage: Stage,
    /// The command points that each commander-in-chief has left in this turn.
    pub chief_points: BySide<u8>,
    /// The army's guns, if they have activated with the division that is acting.
    pub guns: Option<CommandId>,
    pub(crate) reaction: Option<Reaction>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) sightings: Vec<Sighting>,
}

/// The front of `target` was `at` this place on its way, where `unit` had a better shot at it than where it stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sighting {
    pub(crate) unit: PieceId,
    pub(crate) target: PieceId,
    pub(crate) at: Pose,
    /// The formation that it had there.
    pub(crate) formation: Formation,
}

/// What the other side must answer before the activation goes on.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "reaction", rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Reaction {
    /// The skirmishers of `unit` have been charged, and `charger` is yet to move.
    GiveGround { unit: PieceId, charger: PieceId },
    /// `unit` has been fired at by these `firers`, the main one first.
    Reply { unit: PieceId, firers: Vec<PieceId>, is_skirmish: bool, by_battalion_guns: bool },
}

/// How a unit stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Unit {
    /// The formation that it is in, or was in before its disorder.
    pub formation: Formation,
    /// The moves that it has made in this activation.
    pub moves: u8,
    /// The enemy that it has charged, until the shock is rolled.
    pub charging: Option<PieceId>,
}

/// How a division stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Division {
    /// The unit that its general rides with; none once he has fallen.
    pub general: Option<PieceId>,
    /// Its order. An enemy's view has none while it lies face down.
    pub order: Option<Order>,
    /// The order has not been turned up yet.
    pub face_down: bool,
    /// The commander-in-chief has sent it word in this turn.
    pub instructed: bool,
    /// How it is coming to the table; none once it is there, and none in an enemy's view.
    pub route: Option<Approach>,
    /// Its flank march has been driven back, so it cannot be sent on another. The enemy is not told.
    #[serde(default, skip_serializing_if = "core::ops::Not::not")]
    pub driven_back: bool,
}

/// How a division comes to the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "route", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's own line names its fields")]
pub enum Approach {
    /// By its own edge, from this `turn`, `at` so far from the left of the map.
    Reserve { turn: u16, at: Distance<Ud> },
    /// Round this `flank`. Once its arrival has been rolled, `turn` is when it enters.
    Flank { flank: Flank, turn: Option<u16> },
}
