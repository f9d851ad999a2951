//! What many games add up to, and how sure that is.

use std::collections::BTreeMap;

use mitraille_battle::{Battle, Ending, Presence, Report};
use mitraille_core::{BySide, RulesUsed, Side};
use schemars::JsonSchema;
use serde::Serialize;

/// A normal variable is within so many deviations of its mean 95 times in 100.
const Z: f64 = 1.959_964;

/// What some games add up to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Totals {
    /// How many were played.
    pub games: u64,
    /// How many each side won.
    pub wins: BySide<u64>,
    /// How many were drawn.
    pub draws: u64,
    /// How many ended in each way.
    #[schemars(with = "BTreeMap<String, u64>")]
    pub endings: BTreeMap<Ending, u64>,
    /// How many turns were begun.
    pub turns: u64,
    /// How many actions were taken.
    pub actions: u64,
    /// How often each rule decided something.
    #[schemars(with = "BTreeMap<String, u64>")]
    pub rules_used: RulesUsed,
    /// What became of each unit, in the scenario's order.
    pub units: Vec<UnitTotals>,
}

impl Totals {
    /// Adds other games to these. The order makes no difference.
    pub fn merge(&mut self, other: &Self) {
        self.games += other.games;
        other.wins.iter().for_each(|(side, wins)| self.wins[side] += wins);
        self.draws += other.draws;
        other.endings.iter().for_each(|(&ending, games)| *self.endings.entry(ending).or_default() += games);
        self.turns += other.turns;
        self.actions += other.actions;
        self.rules_used.merge(&other.rules_used);
        for (own, unit) in self.units.iter_mut().zip(&other.units) {
            (own.lost, own.removed) = (own.lost + unit.lost, own.removed + unit.removed);
        }
        self.units.extend(other.units.iter().skip(self.units.len()).cloned());
    }

    /// The 95% interval of each side's rate of wins.
    pub fn intervals(&self) -> BySide<[f64; 2]> {
        BySide::from_fn(|side| wilson(self.wins[side], self.games))
    }

    pub(super) fn count(&mut self, battle: &impl Battle, report: Report, actions: usize) {
        for unit in battle.all_units().skip(self.units.len()) {
            let (id, side, strength) =
                (battle.name(unit).into(), battle.side(unit), battle.losses(unit).strength);
            self.units.push(UnitTotals { id, side, strength, lost: 0, removed: 0 });
        }
        for (unit, own) in battle.all_units().zip(&mut self.units) {
            own.lost += u64::from(battle.losses(unit).lost);
            own.removed += u64::from(battle.presence(unit) == Presence::Removed);
        }
        self.games += 1;
        match report.winner {
            Some(side) => self.wins[side] += 1,
            None => self.draws += 1,
        }
        *self.endings.entry(report.ending).or_default() += 1;
        self.turns += u64::from(report.turns);
        self.actions += actions as u64;
    }
}

/// What became of one unit in some games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct UnitTotals {
    /// The scenario's id for it.
    pub id: String,
    /// Its side.
    pub side: Side,
    /// Its strength when fresh.
    pub strength: u32,
    /// How much of that it had lost at the end, added up over the games.
    pub lost: u64,
    /// In how many it was removed.
    pub removed: u64,
}

/// Wilson's 95% interval for a rate, which holds even near 0 or 1.
pub fn wilson(successes: u64, trials: u64) -> [f64; 2] {
    let (successes, trials) = (successes as f64, trials as f64);
    let centre = successes + Z * Z / 2.0;
    let spread = Z * (successes * (trials - successes) / trials.max(1.0) + Z * Z / 4.0).sqrt();
    [centre - spread, centre + spread].map(|bound| (bound / (trials + Z * Z)).clamp(0.0, 1.0))
}

/// Agresti and Min's 95% interval for a change in a rate, from `pairs` of games of which it `gained` some and `lost` others.
pub fn paired_difference(gained: u64, lost: u64, pairs: u64) -> [f64; 2] {
    let (gained, lost, pairs) = (gained as f64 + 0.5, lost as f64 + 0.5, pairs as f64 + 2.0);
    let spread = Z * (gained + lost - (gained - lost).powi(2) / pairs).sqrt();
    [gained - lost - spread, gained - lost + spread].map(|bound| (bound / pairs).clamp(-1.0, 1.0))
}
