//! What a game of any ruleset says, with its text beside it.

use mitraille_core::{
    Basis, Battle, Describe, GivenError, Language, PlayError, Report, Rule, Status, Step, Voice, say,
};
use schemars::JsonSchema;
use serde::{Serialize, Serializer};
use thiserror::Error;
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

/// How one game of a [`Simulation`](crate::Simulation) went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GameReport {
    /// Its place in the series, from 0.
    pub index: u64,
    /// The seed from which the same bots play it again. It serialises as a string.
    #[serde(serialize_with = "as_string")]
    pub seed: u64,
    /// How it ended.
    #[serde(flatten)]
    pub report: Report,
    /// How many actions were taken.
    pub actions: usize,
    /// As [`AnyGame::digest`](crate::AnyGame::digest).
    pub digest: String,
}

fn as_string<S: Serializer>(number: &u64, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(number)
}

/// The status is hashed too, as a concession leaves the state as it was.
pub(super) fn digest<B: Battle>(battle: &B, status: Status) -> String {
    let json = serde_json::to_vec(&(battle.state(), status)).unwrap_or_default();
    format!("{:016x}", xxh64(&json, 0))
}

/// Where a replay parts from its save.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{}", self.text(Language::English))]
#[non_exhaustive]
pub struct Mismatch {
    /// The first entry of the history that differs, from 0; none if only the final state does.
    pub entry: Option<usize>,
    /// The rule that refuses that entry or calls for other dice; failing that, the turn sequence.
    pub rule: Rule,
    cause: Option<PlayError>,
}

impl Mismatch {
    pub(super) fn at<B: Battle>(entry: usize, cause: PlayError) -> Self {
        let rule = match cause {
            PlayError::Refused(refusal) => refusal.rule,
            PlayError::Dice(GivenError::Missing(needed) | GivenError::Impossible { needed, .. }) => {
                needed.rule
            }
            PlayError::Dice(_) => B::SEQUENCE,
        };
        Self { entry: Some(entry), rule, cause: Some(cause) }
    }

    pub(super) fn at_end<B: Battle>() -> Self {
        Self { entry: None, rule: B::SEQUENCE, cause: None }
    }
}

impl Describe for Mismatch {
    fn describe(&self, voice: Voice<'_>) -> String {
        let Some((entry, cause)) = self.entry.zip(self.cause) else {
            let english = "the history replays, but ends in a different state from the one saved";
            let french = "l'historique se rejoue, mais aboutit à un autre état que celui de la sauvegarde";
            return voice.language().pick(english, french).into();
        };
        let cause = match cause {
            PlayError::Refused(refusal) => refusal.describe(voice),
            PlayError::Dice(error) => error.describe(voice),
        };
        let place = say!(
            "entry {entry} of the history differs:",
            "l'entrée {entry} de l'historique diffère :",
            entry
        );
        format!("{} {cause}", place.describe(voice))
    }
}
