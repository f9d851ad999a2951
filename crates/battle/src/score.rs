//! How near each side is to defeat.

use core::cmp::Ordering;

use mitraille_core::{BySide, Side};

/// How much of a force counts as lost, out of how much it had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, schemars::JsonSchema)]
pub struct Attrition {
    /// What counts as lost.
    pub lost: u32,
    /// What it is set against.
    pub strength: u32,
}

impl Attrition {
    /// Whether this share, in per cent, is lost.
    #[inline]
    pub fn reaches(self, percent: u8) -> bool {
        u64::from(self.lost) * 100 >= u64::from(self.strength) * u64::from(percent)
    }
}

impl core::iter::Sum for Attrition {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        let add = |sum: Self, part: Self| Self {
            lost: sum.lost + part.lost,
            strength: sum.strength + part.strength,
        };
        parts.fold(Self { lost: 0, strength: 0 }, add)
    }
}

/// Where the battle stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The turn.
    pub turn: u16,
    /// The last turn.
    pub turn_limit: u16,
    /// The share of its strength, in per cent, whose loss breaks an army.
    pub breaking_point: u8,
    /// Each side's losses.
    pub sides: BySide<Attrition>,
}

impl Score {
    /// Whether `side` is at its breaking point.
    pub fn is_broken(&self, side: Side) -> bool {
        self.sides[side].reaches(self.breaking_point)
    }

    /// The side that has lost the smaller share, unless they are level.
    pub fn better_off(&self) -> Option<Side> {
        let share = |side: Side| u64::from(self.sides[side].lost) * u64::from(self.sides[!side].strength);
        match share(Side::First).cmp(&share(Side::Second)) {
            Ordering::Less => Some(Side::First),
            Ordering::Equal => None,
            Ordering::Greater => Some(Side::Second),
        }
    }
}
