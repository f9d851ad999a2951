//! How near each side is to defeat.

use core::cmp::Ordering;

use mitraille_core::{BySide, Side};

use crate::{Ending, Report};

/// How much of a force counts as lost, out of how much it had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// Each side's losses.
    pub sides: BySide<Attrition>,
}

impl Score {
    /// The end of the battle, if an army is at its `breaking_point`, in per cent.
    pub fn collapse(&self, breaking_point: u8) -> Option<Report> {
        let is_broken = self.sides.iter().any(|(_, losses)| losses.reaches(breaking_point));
        is_broken.then(|| Report::new(self.better_off(), Ending::Victory, self.turn))
    }

    /// How the battle ends with this turn, if it does.
    ///
    /// First comes a [`collapse`](Self::collapse); then a side that has won its `objectives`; then the turn limit.
    pub fn verdict(&self, breaking_point: u8, objectives: Option<Side>) -> Option<Report> {
        let is_last = self.turn >= self.turn_limit;
        self.collapse(breaking_point)
            .or(objectives.map(|side| Report::new(Some(side), Ending::Victory, self.turn)))
            .or(is_last.then(|| Report::new(self.better_off(), Ending::TurnLimit, self.turn)))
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
