//! What a game of any ruleset says, with its text beside it.

use mitraille_battle::{Battle, Status};
use mitraille_core::{Basis, Rule, Step};
use schemars::JsonSchema;
use serde::Serialize;
use xxhash_rust::xxh64::xxh64;

use crate::{Explained, Json};

/// An action that a side may take.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Choice {
    /// The action.
    pub action: Json,
    /// The action in words.
    pub text: String,
}

/// What a legal action costs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct CostReport {
    /// The command points spent.
    pub points: i32,
    /// The working, for movement as well as points.
    pub steps: Vec<Explained<Step>>,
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
    /// The costs, modifiers and dice that led to it.
    pub steps: Vec<Explained<Step>>,
}

/// The status is hashed too, as a concession leaves the state as it was.
pub(super) fn digest<B: Battle>(battle: &B, status: Status) -> String {
    let json = serde_json::to_vec(&(battle.state(), status)).unwrap_or_default();
    format!("{:016x}", xxh64(&json, 0))
}
