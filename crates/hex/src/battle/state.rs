//! All that changes during a battle.

use alloc::vec::Vec;

use mitraille_core::{BySide, Report, Side, UnitId, vocabulary};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Bank, Cell, Facing};

/// All that changes during a battle. A [`View`](super::View) reads it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct State {
    pub(super) turn: u16,
    pub(super) stage: Stage,
    pub(super) command_points: BySide<u8>,
    /// The unit for which a tactical bonus has been bought, while its group acts.
    pub(super) tactical_bonus: Option<UnitId>,
    pub(super) leaders: BySide<Option<Post>>,
    /// Who holds each of the scenario's objectives.
    pub(super) objectives: Vec<Option<Side>>,
    pub(super) units: Vec<Unit>,
}

/// Where a unit is, and how it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Unit {
    /// Whether it is on the map, and what it may still do in this turn.
    pub readiness: Readiness,
    /// Its hex, while it is on the map.
    pub at: Cell,
    /// Its facing, which counts only with Napoleonic formations.
    pub facing: Facing,
    /// The elements that it has left.
    pub elements: u8,
    /// In a river hex, the bank that it is on.
    pub bank: Bank,
    /// It will be on the far bank in the next turn.
    pub crossing: bool,
    /// It has improvised defences.
    pub defences: bool,
}

vocabulary! {
    /// Whether a unit is on the map, and what it may still do in this turn.
    pub enum Readiness {
        /// Its token is in the bowl.
        Untried = "untried", "not yet tried", "pas encore essayée";
        /// It is in a group that has yet to roll.
        Named = "named", "named for activation", "désignée pour l'activation";
        /// It has activated, and may act.
        Active = "active", "activated", "activée";
        /// It has made no more than a basic move, and may still support its group's assault.
        Ready = "ready", "ready to support", "prête à soutenir";
        Spent = "spent", "done for the turn", "a fini son tour";
        Undeployed = "undeployed", "not yet deployed", "pas encore déployée";
        Destroyed = "destroyed", "destroyed", "détruite";
        /// It is a grand battery, and they are switched off.
        Absent = "absent", "left out", "écartée";
    }
}

impl Unit {
    /// Whether it stands on the map.
    #[inline]
    pub fn is_on_map(&self) -> bool {
        self.readiness <= Readiness::Spent
    }
}

/// Where a renowned leader is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Post {
    /// With this unit.
    Attached(UnitId),
    /// On his own.
    #[non_exhaustive]
    Detached {
        /// His hex.
        at: Cell,
        /// He has made his move for this turn.
        moved: bool,
    },
    /// Dead.
    Killed,
    /// A prisoner.
    Captured,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub(super) enum Stage {
    /// This side places a unit.
    Deployment(Side),
    /// This side says where its leader will be for the turn.
    Leaders(Side),
    /// This side's token has been drawn, and it picks a unit.
    Token(Side),
    /// Others may be named to activate with this main unit, before it rolls.
    Grouping(UnitId),
    /// This side picks which of its activated units acts next.
    Ordering(Side),
    /// This unit moves, and may attack.
    Acting(UnitId, March),
    /// The defender may counter-charge.
    Reaction(Charge),
    /// The attacker may advance into this hex.
    Advance(Charge, Cell),
    /// This unit may assault again.
    Breakthrough(UnitId),
    Over(Report),
}

/// A unit's move so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct March {
    /// The UD used.
    pub(super) spent: u8,
    pub(super) has_stepped: bool,
    /// Some hex was off the road, or in an enemy zone of control.
    pub(super) left_road: bool,
    /// The 1 UD for not moving ahead has been paid.
    pub(super) stepped_back: bool,
}

/// An assault that has been declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Charge {
    pub(super) attacker: UnitId,
    pub(super) defender: UnitId,
    pub(super) supports: [Option<UnitId>; 2],
    pub(super) is_breakthrough: bool,
}

impl Charge {
    pub(super) fn supporters(self) -> impl Iterator<Item = UnitId> {
        self.supports.into_iter().flatten()
    }
}
