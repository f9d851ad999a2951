//! Where a battle stands, what an action costs, and how it all ended.

use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{Describe, Detail, Side, Step, Term, Voice, say, term};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Who must decide what, or how the battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "status", rename_all = "kebab-case")]
pub enum Status {
    /// A side must act.
    Deciding(Decision),
    /// Nobody may act any more.
    Over(Report),
}

impl Status {
    /// The side that must act, unless the battle is over.
    #[inline]
    pub fn side(self) -> Option<Side> {
        match self {
            Self::Deciding(decision) => Some(decision.side),
            Self::Over(_) => None,
        }
    }

    /// The turn being played, or the last one played.
    pub fn turn(self) -> u16 {
        match self {
            Self::Deciding(decision) => decision.turn,
            Self::Over(report) => report.turns,
        }
    }
}

/// What a side is being asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Decision {
    /// The side that must act.
    pub side: Side,
    /// The turn, from 1.
    pub turn: u16,
    /// The point reached in the turn's sequence.
    pub stage: Term,
}

impl Decision {
    /// `side` must act in this turn and stage.
    #[inline]
    pub fn new(side: Side, turn: u16, stage: Term) -> Self {
        Self { side, turn, stage }
    }
}

mitraille_core::vocabulary! {
    /// Why a battle ended.
    pub enum Ending {
        Victory = "victory", "by the victory rule", "selon la règle de victoire";
        TurnLimit = "turn-limit", "at the turn limit", "à la limite de tours";
        Concession = "concession", "by concession", "par abandon";
        Objective = "objective", "by a task of the scenario", "par une mission du scénario";
    }
}

/// How a battle ended. [`Battle::units`](crate::Battle::units) has each unit's fate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Report {
    /// The side that won; none for a draw.
    pub winner: Option<Side>,
    /// Why it ended.
    pub ending: Ending,
    /// How many turns were begun.
    pub turns: u16,
    /// The umpire changed something on the way.
    #[serde(default, skip_serializing_if = "core::ops::Not::not")]
    pub amended: bool,
}

impl Report {
    /// A battle won by `winner`, or drawn, in the last of these `turns`.
    pub fn new(winner: Option<Side>, ending: Ending, turns: u16) -> Self {
        Self { winner, ending, turns, amended: false }
    }

    /// A battle that `side` gave up in the last of these `turns`.
    pub fn conceded_by(side: Side, turns: u16) -> Self {
        Self::new(Some(!side), Ending::Concession, turns)
    }
}

impl Describe for Status {
    fn describe(&self, voice: Voice<'_>) -> String {
        let message = match *self {
            Self::Deciding(Decision { side, turn, stage }) => {
                say!("turn {turn}, {side}: {stage}", "tour {turn}, {side} : {stage}")
            }
            Self::Over(Report { winner: Some(side), ending, turns, .. }) => {
                say!(
                    "a win for {side} in turn {turns}, {ending}",
                    "victoire pour {side} au tour {turns}, {ending}"
                )
            }
            Self::Over(Report { winner: None, ending, turns, .. }) => {
                say!("a draw in turn {turns}, {ending}", "partie nulle au tour {turns}, {ending}")
            }
        };
        message.describe(voice)
    }
}

/// How a unit has fared: enough to carry it into the next battle of a campaign.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct UnitReport {
    /// The scenario's id for it.
    pub id: String,
    /// Its side.
    pub side: Side,
    /// What has become of it.
    pub fate: Term,
    /// Its strength when fresh, in the ruleset's own measure.
    pub strength: u16,
    /// How much of that it has lost, counting what it had lost before the battle.
    pub lost: u16,
}

/// What a legal action costs, with the rules that say so.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Cost {
    /// The command points spent: the total of every tally of [`Cost::POINTS`].
    pub points: i32,
    /// The working, for movement as well as points.
    pub steps: Vec<Step>,
}

impl Cost {
    /// The quantity that a ruleset tallies command points under.
    pub const POINTS: Term = term!("cost", "cost in points", "coût en points");

    pub(crate) fn of(steps: Vec<Step>) -> Self {
        let points = steps.iter().filter_map(|step| match step.detail {
            Detail::Total { quantity: Self::POINTS, total, .. } => Some(total),
            _ => None,
        });
        Self { points: points.sum(), steps }
    }
}
