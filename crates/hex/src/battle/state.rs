//! What this game keeps of a battle, besides what the engine does.

use alloc::vec::Vec;

use mitraille_battle::{PieceId, Report};
use mitraille_core::{BySide, Side, vocabulary};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Bank, Cell, Facing};

/// Where the turn has got to, and how the two sides stand.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Play {
    pub(crate) stage: Stage,
    /// The command points that each side has left in this turn.
    pub command_points: BySide<u8>,
    /// The unit for which a tactical bonus has been bought, while its group acts.
    pub tactical_bonus: Option<PieceId>,
    /// Where each side's renowned leader is, if it has one.
    pub leaders: BySide<Option<Post>>,
    /// Who holds each of the scenario's objectives.
    pub objectives: Vec<Option<Side>>,
}

/// How a unit stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Unit {
    /// What it may still do in this turn.
    pub readiness: Readiness,
    /// Its facing, which counts only with Napoleonic formations.
    pub facing: Facing,
    /// In a river hex, the bank that it is on.
    pub bank: Bank,
    /// It will be on the far bank in the next turn.
    pub crossing: bool,
    /// It has improvised defences.
    pub defences: bool,
}

vocabulary! {
    /// What a unit may still do in this turn.
    pub enum Readiness {
        /// Its token is in the bowl.
        Untried = "untried", "not yet tried", "pas encore essayée";
        /// It is in a group that has yet to roll.
        Named = "named", "named for activation", "désignée pour l'activation";
        /// It has activated, and may act.
        Active = "active", "activated", "activée";
        /// It has made no more than a basic move, and may still support its group's assault.
        Ready = "ready", "ready to support", "prête à soutenir";
        /// So is every unit that is not in sight on the map.
        Spent = "spent", "done for the turn", "a fini son tour";
    }
}

impl Readiness {
    #[inline]
    pub(crate) fn is_in_group(self) -> bool {
        matches!(self, Self::Named | Self::Active | Self::Ready)
    }
}

/// Where a renowned leader is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Post {
    /// With this unit.
    Attached(PieceId),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Stage {
    /// This side places a unit.
    Deployment(Side),
    /// This side says where its leader will be for the turn.
    Leaders(Side),
    /// This side's token has been drawn, and it picks a unit.
    Token(Side),
    /// Others may be named to activate with this main unit, before it rolls.
    Grouping(PieceId),
    /// This side picks which of its activated units acts next.
    Ordering(Side),
    /// This unit moves, and may attack.
    Acting(PieceId, March),
    /// The defender may counter-charge.
    Reaction(Charge),
    /// The attacker may advance into this hex.
    Advance(Charge, Cell),
    /// This unit may assault again.
    Breakthrough(PieceId),
    Over(Report),
}

impl Stage {
    /// The one unit that it asks about, if there is one.
    #[inline]
    pub(crate) fn unit(self) -> Option<PieceId> {
        match self {
            Self::Grouping(unit)
            | Self::Acting(unit, _)
            | Self::Reaction(Charge { defender: unit, .. })
            | Self::Advance(Charge { attacker: unit, .. }, _)
            | Self::Breakthrough(unit) => Some(unit),
            _ => None,
        }
    }
}

/// A unit's move so far.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(deny_unknown_fields)]
pub struct March {
    /// The UD used.
    pub(crate) spent: u8,
    pub(crate) has_stepped: bool,
    /// Some hex was off the road, or in an enemy zone of control.
    pub(crate) left_road: bool,
    /// The 1 UD for not moving ahead has been paid.
    pub(crate) stepped_back: bool,
}

/// An assault that has been declared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Charge {
    pub(crate) attacker: PieceId,
    pub(crate) defender: PieceId,
    pub(crate) supports: [Option<PieceId>; 2],
    pub(crate) is_breakthrough: bool,
}

impl Charge {
    pub(crate) fn supporters(self) -> impl Iterator<Item = PieceId> {
        self.supports.into_iter().flatten()
    }
}
