//! All that changes during a battle.

use alloc::vec::Vec;

use mitraille_core::{BySide, Report, Side, UnitId, vocabulary};
use mitraille_table::ud::Pose;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Obstacle;

vocabulary! {
    /// A part of a player's turn.
    pub enum Stage {
        Deployment = "deployment", "deploy a squadron", "déployer un escadron";
        Command = "command", "activate a corps", "activer un corps";
        Orders = "orders", "give orders", "donner des ordres";
        Shooting = "shooting", "shooting", "tirs";
        Melee = "melee", "melee", "mêlées";
        Pursuit = "pursuit", "pursuit", "poursuites";
    }
}

vocabulary! {
    /// Where a unit is.
    pub enum Presence {
        OnTable = "on-table", "on the table", "sur la table";
        Hidden = "hidden", "in ambush", "en embuscade";
        Undeployed = "undeployed", "not yet on the table", "pas encore sur la table";
        Routed = "routed", "routed", "en déroute";
    }
}

/// All that changes during a battle. A [`View`](super::View) shows what a viewer knows of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct State {
    pub(super) turn: u16,
    /// The side whose turn it is.
    pub(super) side: Side,
    pub(super) stage: Stage,
    pub(super) activation: Option<Activation>,
    /// In shooting, melee and pursuit, no unit numbered below this has anything left to do.
    pub(super) cursor: u16,
    /// Units that have just been charged and may evade, each with its charger.
    pub(super) evaders: Vec<[UnitId; 2]>,
    pub(super) camps_sacked: BySide<bool>,
    pub(super) report: Option<Report>,
    pub(super) units: Vec<Unit>,
    pub(super) corps: Vec<CorpsState>,
    pub(super) works: Vec<Work>,
}

/// The corps that is being given orders.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Activation {
    /// Its number.
    pub corps: UnitId,
    /// The command points that it has left.
    pub points: u8,
}

/// Where a unit is, and how it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Unit {
    /// Whether it is on the table.
    pub presence: Presence,
    /// The middle of its front edge and its facing, while it is on the table or in ambush. An enemy's view has none for an ambush.
    pub front: Option<Pose>,
    /// The cohesion that it has lost.
    pub cohesion_lost: u8,
    /// The last turn in which it must stay with its squadron.
    pub bound_until: u16,
    /// The turn in which it routed.
    pub routed_in: Option<u16>,
    /// It has charged, and its first round is yet to be fought.
    pub charged: bool,
    /// The moves that it has made in this player's turn.
    pub moves: u8,
    /// It takes no more part in this stage.
    pub(super) done: bool,
    /// Its opponent has just routed.
    pub(super) victor: bool,
}

/// How a corps stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CorpsState {
    /// The unit that its general rides with; none once he is lost.
    pub general: Option<UnitId>,
    /// It has been activated in this turn.
    pub activated: bool,
    /// For a flank march, the turn in which its arrival was rolled.
    pub arrived_in: Option<u16>,
    pub(super) general_moved: bool,
}

/// Stakes or a fortification, one base wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Work {
    /// Which it is.
    pub obstacle: Obstacle,
    /// The front of a unit that stands behind it.
    pub front: Pose,
}
