//! The measure that victory rules share.

use core::cmp::Ordering;

use super::{BySide, Ending, Report, Side};

/// How much of a force counts as lost, out of how much it had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attrition {
    lost: u64,
    strength: u64,
}

impl Attrition {
    /// So much `lost`, of this `strength`.
    #[inline]
    pub fn new(lost: u32, strength: u32) -> Self {
        Self { lost: lost.into(), strength: strength.into() }
    }

    /// Whether this share, in per cent, is lost.
    #[inline]
    pub fn reaches(self, percent: u8) -> bool {
        self.lost * 100 >= self.strength * u64::from(percent)
    }
}

impl BySide<Attrition> {
    /// How a battle ends with this `turn`, if it does.
    ///
    /// First comes an army at its `breaking_point`, in per cent; then a side that has won its `objectives`; then the turn limit.
    pub fn verdict(
        &self,
        breaking_point: u8,
        objectives: Option<Side>,
        turn: u16,
        is_last: bool,
    ) -> Option<Report> {
        let (winner, ending) = match objectives {
            _ if self.iter().any(|(_, losses)| losses.reaches(breaking_point)) => {
                (self.better_off(), Ending::Victory)
            }
            Some(side) => (Some(side), Ending::Victory),
            None if is_last => (self.better_off(), Ending::TurnLimit),
            None => return None,
        };
        Some(Report::new(winner, ending, turn))
    }

    /// The side that has lost the smaller share, unless they are level.
    pub fn better_off(&self) -> Option<Side> {
        let [first, second] = self.0;
        match (first.lost * second.strength).cmp(&(second.lost * first.strength)) {
            Ordering::Less => Some(Side::First),
            Ordering::Equal => None,
            Ordering::Greater => Some(Side::Second),
        }
    }
}
