use std::collections::BTreeMap;
use std::fmt::{self, Display};

use mitraille_battle::{Ending, Report};
use mitraille_core::{BySide, Side};

use crate::Coverage;

/// What came of games that kept the laws.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Played {
    pub(super) coverage: Coverage,
    actions: u64,
    units: usize,
    pub(super) unlisted: u64,
    /// How many actions each kind of twin was given.
    pub(super) followed: BTreeMap<&'static str, u64>,
    wins: BySide<u32>,
    endings: BTreeMap<Ending, u32>,
}

impl Played {
    /// The rules that events, their steps, refusals and warnings cited.
    pub fn coverage(&self) -> &Coverage {
        &self.coverage
    }

    /// How many games there were.
    pub fn games(&self) -> u32 {
        self.endings.values().sum()
    }

    /// How many actions they took in all.
    pub fn actions(&self) -> u64 {
        self.actions
    }

    /// How many of those no list had offered.
    pub fn unlisted(&self) -> u64 {
        self.unlisted
    }

    /// How many were compared with a recut table, a reordered one and a mirrored one, whichever is the fewest.
    pub fn compared(&self) -> u64 {
        self.followed.values().copied().min().unwrap_or(0)
    }

    /// How many games `side` won.
    pub fn wins(&self, side: Side) -> u32 {
        self.wins[side]
    }

    /// How many games ended in this way.
    pub fn ended(&self, ending: Ending) -> u32 {
        self.endings.get(&ending).copied().unwrap_or(0)
    }

    pub(super) fn count(&mut self, report: Report, actions: usize, units: usize) {
        self.units += units;
        self.actions += actions as u64;
        *self.endings.entry(report.ending).or_default() += 1;
        if let Some(winner) = report.winner {
            self.wins[winner] += 1;
        }
    }
}

impl Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let BySide([first, second]) = self.wins;
        write!(f, "{} games, {} actions, won {first} to {second}", self.games(), self.actions)?;
        self.endings.iter().try_for_each(|(ending, games)| write!(f, ", {ending}: {games}"))?;
        if !self.followed.is_empty() {
            write!(f, "; {} units; actions unlisted: {}", self.units, self.unlisted)?;
        }
        self.followed.iter().try_for_each(|(twin, actions)| write!(f, ", {twin}: {actions}"))
    }
}
