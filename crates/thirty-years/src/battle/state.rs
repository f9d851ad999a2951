//! What this game keeps of a battle, besides what the engine does.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::ops::Range;

use mitraille_battle::PieceId;
use mitraille_core::{BySide, Distance, Set, Tags, Ud, vocabulary};
use mitraille_table::Flank;
use mitraille_table::ud::{Length, Point, Pose};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Ability, Category, General, Going, Obstacle, Quality, Troop, Weapon};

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

/// What never changes in a battle, besides the table and the armies.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Setup {
    pub(crate) camps: BySide<Option<Point>>,
    #[serde(skip)]
    pub(crate) squadrons: Vec<Squadron>,
}

/// A squadron, or a single base.
#[derive(Debug)]
pub(crate) struct Squadron {
    pub(crate) numbers: Range<u16>,
    pub(crate) obstacle: Obstacle,
    /// The places of the front and the rear squadron of its deep formation.
    pub(crate) deep: Option<[usize; 2]>,
}

impl Squadron {
    pub(crate) fn units(&self) -> impl Iterator<Item = PieceId> + Clone + use<> {
        self.numbers.clone().map(PieceId)
    }
}

/// What a unit is. Its strength is its cohesion.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Profile {
    /// The place of its squadron, or of itself if it is a single base, among the scenario's.
    pub squadron: u16,
    /// Its type of troop.
    pub troop: Troop,
    /// What it has on top of its troop type.
    pub abilities: Set<Ability>,
    /// How good it is.
    pub quality: Quality,
    /// What it shoots with, if not its troop's own weapon.
    pub weapon: Option<Weapon>,
    /// Words of the user's own.
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    pub tags: Tags,
    /// Its troop type among those of the settings.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own_troop: Option<Arc<str>>,
    /// The range that this type gives it.
    #[serde(skip)]
    pub(crate) own_range: Option<Distance<Ud>>,
    /// How far it shoots, if it does.
    #[serde(skip)]
    pub(crate) range: Option<Length>,
    /// The allowances that its own type gives it, or else its troop's.
    #[serde(skip)]
    pub(crate) allowances: [Length; 3],
}

impl Profile {
    /// How far it moves in this going.
    pub(crate) fn allowance(&self, going: Going) -> Length {
        self.allowances[going as usize]
    }

    /// Whether its own type changes how far it moves.
    pub(crate) fn has_own_allowance(&self) -> bool {
        self.own_troop.is_some() && self.allowances != self.troop.allowances()
    }

    pub(crate) fn is_wagon_or_gun(&self) -> bool {
        matches!(self.troop.category(), Category::Wwg | Category::Art)
    }

    pub(crate) fn is_impetuous(&self) -> bool {
        self.abilities.has(Ability::Impetuous)
    }
}

/// What a corps is.
#[derive(Debug)]
pub struct Charter {
    pub(crate) general: General,
    pub(crate) flank_march: Option<Flank>,
}

/// Where the turn has got to, and what has been built or sacked.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Play {
    /// The part of the turn.
    pub stage: Stage,
    /// In the shooting, it is now for the side that is not in play to shoot.
    #[serde(default)]
    pub replying: bool,
    /// Units that have just been charged and may evade, each with its charger.
    pub evaders: Vec<[PieceId; 2]>,
    /// Whether each side's camp has been sacked.
    pub camps_sacked: BySide<bool>,
    /// The stakes and fortifications.
    pub works: Vec<Work>,
}

/// How a unit stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Unit {
    /// The last turn in which it must stay with its squadron.
    pub bound_until: u16,
    /// The turn in which it routed.
    pub routed_in: Option<u16>,
    /// It has charged, and its first round is yet to be fought.
    pub charged: bool,
    /// It charged into the melee that it is in, and so holds no wall there.
    #[serde(default)]
    pub storming: bool,
    /// The cohesion that this stage's shooting has cost it, which does not spoil its own.
    #[serde(default)]
    pub hits: u8,
    /// The moves that it has made in this player's turn.
    pub moves: u8,
    /// It takes no more part in this stage.
    pub(crate) done: bool,
    /// Its opponent has just routed.
    pub(crate) victor: bool,
}

/// How a corps stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Corps {
    /// The unit that its general rides with; none once he is lost.
    pub general: Option<PieceId>,
    /// For a flank march, the turn in which its arrival was rolled.
    pub arrived_in: Option<u16>,
    /// Its general stays out of his unit's melees.
    #[serde(default)]
    pub stays_out: bool,
    pub(crate) general_moved: bool,
    /// He has changed his mind on that in this player's turn.
    #[serde(default)]
    pub(crate) has_chosen: bool,
}

/// Stakes or a fortification, one base wide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Work {
    /// Which it is.
    pub obstacle: Obstacle,
    /// The front of a unit that stands behind it.
    pub front: Pose,
}
