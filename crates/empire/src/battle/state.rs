//! All that changes during a battle.

use alloc::vec::Vec;

use mitraille_core::{BySide, Distance, Report, Set, Side, Ud, UnitId, vocabulary};
use mitraille_table::Flank;
use mitraille_table::ud::Pose;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Formation, Order};

vocabulary! {
    /// A part of a turn. From `Entry` on, they are parts of one division's activation.
    pub enum Stage {
        Orders = "orders", "change orders", "changer les ordres";
        Activation = "activation", "activate a division", "activer une division";
        Entry = "entry", "enter the table", "entrer sur la table";
        Moves = "moves", "move, charge and fire", "bouger, charger et tirer";
        Opportunity = "opportunity", "opportunity fire", "tir d'opportunité";
        Shock = "shock", "shocks", "chocs";
    }
}

vocabulary! {
    /// Where a unit is.
    pub enum Presence {
        OnTable = "on-table", "on the table", "sur la table";
        Coming = "coming", "not yet on the table", "pas encore sur la table";
        Removed = "removed", "removed", "retirée";
    }
}

vocabulary! {
    /// Something that is true of a unit for a time.
    pub enum Flag {
        Disordered = "disordered", "in disorder", "en désordre";
        Silenced = "silenced", "silenced", "réduite au silence";
        /// Until the turn ends.
        Marker = "marker", "under an action marker", "sous un marqueur d'action";
        /// It has been attacked, or has returned fire, since its last activation.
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
    }
}

/// All that changes during a battle. A [`View`](super::View) shows what a viewer knows of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct State {
    pub(super) turn: u16,
    /// The side that is changing orders, or whose activation it is.
    pub(super) side: Side,
    pub(super) stage: Stage,
    pub(super) chief_points: BySide<u8>,
    pub(super) activation: Option<Activation>,
    pub(super) reaction: Option<Reaction>,
    pub(super) report: Option<Report>,
    pub(super) units: Vec<Unit>,
    pub(super) divisions: Vec<DivisionState>,
}

/// The division that is acting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Activation {
    /// Its number.
    pub division: UnitId,
    /// The command points that it has left.
    pub points: u8,
    /// The army's guns, if they have activated with it.
    pub guns: Option<UnitId>,
}

/// What the other side must answer before the activation goes on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "reaction", rename_all = "kebab-case", deny_unknown_fields)]
pub(super) enum Reaction {
    /// The skirmishers of `unit` have been charged, and `charger` is yet to move.
    GiveGround { unit: UnitId, charger: UnitId },
    /// `unit` has been fired at by these `firers`, the main one first.
    Reply { unit: UnitId, firers: Vec<UnitId>, is_skirmish: bool, by_battalion_guns: bool },
}

/// Where a unit is, and how it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Unit {
    /// Whether it is on the table.
    pub presence: Presence,
    /// The middle of its front edge and its facing, while it is on the table.
    pub front: Option<Pose>,
    /// The formation that it is in, or was in before its disorder.
    pub formation: Formation,
    /// What it has lost. Two attritions make a loss.
    pub attritions: u8,
    /// The moves that it has made in this activation.
    pub moves: u8,
    /// The enemy that it has charged, until the shock is rolled.
    pub charging: Option<UnitId>,
    /// What is true of it for now.
    pub flags: Set<Flag>,
}

/// How a division stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct DivisionState {
    /// The unit that its general rides with; none once he has fallen.
    pub general: Option<UnitId>,
    /// Its order. An enemy's view has none while it lies face down.
    pub order: Option<Order>,
    /// The order has not been turned up yet.
    pub face_down: bool,
    /// The commander-in-chief has sent it word in this turn.
    pub instructed: bool,
    /// It has been activated in this turn.
    pub activated: bool,
    /// How it is coming to the table; none once it is there.
    pub route: Option<Route>,
}

/// How a division comes to the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "route", rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's own line names its fields")]
pub enum Route {
    /// By its own edge, from this `turn`, `at` so far from the left of the map.
    Reserve { turn: u16, at: Distance<Ud> },
    /// Round this `flank`. Once its arrival has been rolled, `turn` is when it enters.
    Flank { flank: Flank, turn: Option<u16> },
}
