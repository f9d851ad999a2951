//! How near each side is to defeat.

use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Ordering;

use mitraille_core::{Basis, BySide, Describe, Language, Rule, Side, Term, UnitId, term};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Battle, View, tasks};

const TOWARD_DEFEAT: Term = term!("toward-defeat", "toward defeat", "vers la défaite");

/// How much of a force counts as lost, out of how much it had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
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

/// Where the battle stands, with the working, as far as a viewer knows.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Scoreboard {
    /// The turn.
    pub turn: u16,
    /// The last turn.
    pub turn_limit: u16,
    /// The points that the acting command has left, if one is acting and they are no secret.
    pub points: Option<u8>,
    /// What the game calls them.
    pub points_label: &'static str,
    /// How near each side is to defeat.
    pub sides: BySide<SideScore>,
}

/// How near one side is to defeat, and to doing its tasks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SideScore {
    /// What counts toward its defeat.
    pub count: u32,
    /// The count at which it breaks.
    pub limit: u32,
    /// What adds up to the count.
    pub steps: Vec<Toll>,
    /// How far each of its tasks has got, in words.
    pub tasks: Vec<String>,
}

/// One thing that counts toward a side's defeat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Toll {
    /// The rule that counts it.
    pub rule: Rule,
    /// Where that rule comes from.
    pub basis: Basis,
    /// The piece that it is about, if it is about one.
    pub piece: Option<UnitId>,
    /// How much it adds.
    pub change: u32,
    /// It in words.
    pub text: String,
}

impl<R: Battle> View<R> {
    /// The score, in `language`.
    pub fn scoreboard(&self, language: Language) -> Scoreboard {
        let (battle, voice) = (&self.known, self.names().voice(language));
        let side = |side| {
            let Attrition { lost: count, strength } = battle.attrition(side);
            let mut steps = Vec::new();
            battle.tolls(side, |rule, piece, change| {
                // That rule is often the one on victory, whose label would mislead here.
                let label =
                    if rule == R::DEFEAT { TOWARD_DEFEAT.name(language) } else { rule.label(language) };
                let what = alloc::format!("{change:+}, {label}");
                let text = piece.map_or_else(|| what.clone(), |piece| voice.addressing(&[piece], &what));
                steps.extend((change > 0).then_some(Toll { rule, basis: rule.basis(), piece, change, text }));
            });
            let own = battle.tasks().filter(|task| task.side == side);
            let tasks = own.map(|task| tasks::progress(battle, task).0.describe(voice)).collect();
            SideScore {
                count,
                limit: (strength * u32::from(battle.breaking_point())).div_ceil(100),
                steps,
                tasks,
            }
        };
        let (points, points_label) = (battle.points_left(), R::POINTS.name(language));
        Scoreboard {
            turn: self.turn,
            turn_limit: self.turn_limit(),
            points,
            points_label,
            sides: BySide::from_fn(side),
        }
    }
}
