//! Where a bot would have its leader be. Without him, an army has no command points.

use mitraille_battle::PieceId;
use mitraille_core::Side;

use super::HEX;
use crate::battle::leaders::LEADER_MOVE;
use crate::{Cell, HexBattle, Readiness};

/// A unit with fewer elements may be wiped out in one attack, and its leader with it.
const STURDY: u8 = 3;

impl HexBattle {
    /// The strongest unit is the best, and of those one that is out of contact.
    pub(super) fn weigh_escort(&self, unit: PieceId) -> i32 {
        HEX * i32::from(self.strength(unit)) + self.gap(self.side(unit), self.at(unit)).min(2)
    }

    /// He leaves weak units for a sturdy one that he can ride to, unless he would be captured on the spot.
    pub(super) fn weigh_detaching(&self, side: Side) -> i32 {
        let Some(at) = self.leader_hex(side).filter(|&at| self.gap(side, at) > 1) else { return -HEX };
        let is_refuge = |&unit: &PieceId| self.strength(unit) >= STURDY && self.gap(side, self.at(unit)) > 1;
        let has_refuge = self.within(LEADER_MOVE, at, side).iter().any(is_refuge);
        if has_refuge { HEX * i32::from(STURDY) - HEX / 2 } else { 0 }
    }

    /// Unless he is in danger or the turn is ending, he waits for a unit that will not march off without him.
    pub(super) fn weigh_ride(&self, side: Side, to: Cell) -> Option<i32> {
        let (from, unit) = (self.leader_hex(side)?, self.occupant(to)?);
        let shelter = |hex| {
            let escort = self.occupant(hex).map_or(0, |unit| self.strength(unit));
            i32::from(escort) + 2 * self.gap(side, hex)
        };
        let is_time = self.piece(unit).readiness == Readiness::Spent
            || self.gap(side, from) <= 2
            || self.bowl[side].len() == 1;
        (is_time && shelter(to) > shelter(from)).then(|| 100 * HEX + shelter(to))
    }
}
