//! Why a save does not replay.

use alloc::format;
use alloc::string::String;

use mitraille_core::{Describe, Faults, GivenError, Language, Rule, Voice, say};
use thiserror::Error;

use crate::{Battle, PlayError};

/// Why a save does not replay.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ReplayError {
    /// The save makes no sense, and cannot be opened either.
    #[error(transparent)]
    Invalid(#[from] Faults),
    /// The save opens, but its history does not lead to its state.
    #[error(transparent)]
    Differs(#[from] Mismatch),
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
    pub(crate) fn at<B: Battle>(entry: usize, cause: PlayError) -> Self {
        let rule = match cause {
            PlayError::Refused(refusal) => refusal.rule,
            PlayError::Dice(GivenError::Missing(needed) | GivenError::Impossible { needed, .. }) => {
                needed.rule
            }
            PlayError::Dice(_) => B::SEQUENCE,
        };
        Self { entry: Some(entry), rule, cause: Some(cause) }
    }

    pub(crate) fn at_end<B: Battle>() -> Self {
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
        let place =
            say!("entry {entry} of the history differs:", "l'entrée {entry} de l'historique diffère :");
        format!("{} {cause}", place.describe(voice))
    }
}
