//! What a game of any ruleset says, with its text beside it.

use mitraille_battle::{Battle, Status, Trail};
use mitraille_core::{Basis, Language, Phrase, Rule, Step, UnitId};
use schemars::JsonSchema;
use serde::Serialize;
use xxhash_rust::xxh64::xxh64;

use crate::{Explained, Json, OddsReport};

/// An action that a side may take.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Choice {
    /// The action.
    pub action: Json,
    /// The action in words.
    pub text: String,
    /// The action as an order, which reads back as it.
    pub order: String,
    /// Those who take it, and then the others that it names.
    pub pieces: Vec<UnitId>,
}

impl Choice {
    pub(super) fn of<B: Battle>(battle: &B, action: &B::Action, language: Language) -> Self {
        let (text, order) = (battle.caption(action, language), action.order(battle.names().voice(language)));
        Self { action: Json::of(action), text, order, pieces: battle.concerned(action) }
    }
}

/// One of the best actions for the side that must decide.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct AdviceReport {
    /// The action.
    #[serde(flatten)]
    pub choice: Choice,
    /// The share of games that were then won between greedy bots, a draw counting half.
    pub win: f64,
    /// How many were played.
    pub games: u32,
}

/// What a legal action costs, and what it would do.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CostReport {
    /// The command points spent.
    pub points: i32,
    /// The working, for movement as well as points.
    pub steps: Vec<Explained<Step>>,
    /// The moves that it makes, unless dice or a secret step in.
    pub tracks: Vec<Trail>,
    /// Each combat that it brings.
    pub fights: Vec<FightReport>,
}

/// A combat that an action would bring.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct FightReport {
    /// The attacker, the defender, and any others that take part.
    pub pieces: Vec<UnitId>,
    /// Its odds, unless they would take too long.
    pub odds: Option<OddsReport>,
}

/// The action that a drag comes to, with all that a check gives.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DragReport {
    /// The action.
    #[serde(flatten)]
    pub choice: Choice,
    /// Its check.
    #[serde(flatten)]
    pub check: CostReport,
}

/// The situation that two units would be in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SituationReport {
    /// It, as a situation file, with the game's settings if they are not the usual ones.
    pub file: Json,
    /// Its odds.
    pub odds: OddsReport,
}

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct EventReport {
    /// What it was, in the ruleset's own terms.
    pub event: Json,
    /// The event in words.
    pub text: String,
    /// The rule under which it happened.
    pub rule: Rule,
    /// Where that rule comes from.
    pub basis: Basis,
    /// The book that it is credited to, if its basis is `book`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// The costs, modifiers and dice that led to it.
    pub steps: Vec<Explained<Step>>,
    /// The pieces that it is about.
    pub pieces: Vec<UnitId>,
    /// The way that each went, if any moved.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tracks: Vec<Trail>,
}

/// The status is hashed too, as a concession leaves the state as it was.
pub(super) fn digest<B: Battle>(battle: &B, status: Status) -> String {
    let json = serde_json::to_vec(&(battle.state(), status)).unwrap_or_default();
    format!("{:016x}", xxh64(&json, 0))
}
