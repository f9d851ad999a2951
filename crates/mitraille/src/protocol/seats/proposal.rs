//! A take-back or a correction, which needs both players.

use mitraille_battle::{Amendment, Aspect, Change};
use mitraille_core::{BySide, Describe, Language, Refusal, Side, UnitId, Vocabulary, same_name, say};
use serde::{Deserialize, Serialize};

use crate::AnyGame;

mitraille_core::vocabulary! {
    /// What has become of a proposal.
    pub(super) enum Outcome {
        Awaited = "awaited", "no answer yet", "sans réponse pour l'instant";
        Agreed = "agreed", "agreed, and done", "accepté, et fait";
        Declined = "declined", "declined", "refusé";
        Withdrawn = "withdrawn", "withdrawn", "retiré";
        Impossible = "impossible", "agreed, but the game does not allow it", "accepté, mais la partie ne le permet pas";
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Motion {
    /// To before this `entry` of the history, which each side knows by a count of its own.
    TakeBack {
        entry: usize,
        since: BySide<usize>,
    },
    Amend(Amendment),
}

impl Motion {
    pub(super) fn carry_out(&self, game: &mut AnyGame) -> Result<(), Refusal> {
        match self {
            Self::TakeBack { entry, .. } => game.rewind(*entry),
            Self::Amend(amendment) => game.amend(amendment.clone()),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Proposal {
    pub(super) by: Side,
    pub(super) motion: Motion,
    pub(super) outcome: Outcome,
}

/// A proposal, as a player is told of it.
#[derive(Serialize)]
pub(super) struct Proposed {
    by: Side,
    outcome: Outcome,
    text: String,
    /// The player's `events` from this count on are those that would be taken back.
    #[serde(skip_serializing_if = "Option::is_none")]
    since: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    amendment: Option<Amendment>,
}

impl Proposal {
    /// Whether it takes back only what its side could undo alone, while that side is still deciding.
    pub(super) fn is_harmless(&self, game: &AnyGame) -> bool {
        let Motion::TakeBack { entry, .. } = self.motion else { return false };
        let mut trial = game.clone();
        game.status().side() == Some(self.by) && (entry..game.actions()).all(|_| trial.undo(self.by).is_ok())
    }

    /// As it is put to `side`, in a game that holds only what that side knows.
    pub(super) fn put_to(&self, side: Side, known: &AnyGame, language: Language) -> Proposed {
        let (&Self { by, outcome, .. }, voice) = (self, known.names().voice(language));
        let colon = language.pick(": ", " : ");
        let (mut text, since, amendment) = match self.motion {
            Motion::TakeBack { since, .. } => {
                let text =
                    say!("a take-back is proposed by {by}", "un retour en arrière est proposé par {by}");
                (text.describe(voice), Some(since[side]), None)
            }
            Motion::Amend(ref amendment) => {
                let text = say!("a correction is proposed by {by}", "une correction est proposée par {by}");
                let what = match *amendment {
                    Amendment::Piece { piece, ref set } => changes(piece, set, known, language),
                    Amendment::Points(points) => {
                        say!("{points|point|points} left", "{points|point restant|points restants}")
                            .describe(voice)
                    }
                    _ => String::new(),
                };
                (text.describe(voice) + colon + &what, None, Some(amendment.clone()))
            }
        };
        if outcome != Outcome::Awaited {
            text = format!("{text} ({})", outcome.describe(voice));
        }
        Proposed { by, outcome, text, since, amendment }
    }
}

fn changes(piece: UnitId, change: &Change, known: &AnyGame, language: Language) -> String {
    let voice = known.names().voice(language);
    let pose = change.pose.map(|pose| {
        let (at, facing) = (known.coordinates(pose.at), pose.facing);
        say!("at {at}, facing {facing}°", "en {at}, face à {facing}°")
    });
    let strength = change.strength.map(|strength| say!("strength {strength}", "force {strength}"));
    let presence = change.present.map(|is_present| match is_present {
        true => say!("in the battle", "dans la bataille"),
        false => say!("out of the battle", "hors de la bataille"),
    });
    let figures = [Some(say!("{piece}", "{piece}")), pose, strength, presence].into_iter().flatten();
    let words = [&change.condition, &change.formation, &change.order].into_iter().zip(Aspect::ALL);
    let words = words.filter_map(|(typed, &aspect)| {
        let typed = typed.as_deref()?;
        let word = known.words(piece, aspect).into_iter().find(|word| same_name(typed, word.id()));
        Some(format!("{} {}", aspect.describe(voice), word.map_or(typed, |word| word.name(language))))
    });
    Vec::from_iter(figures.map(|message| message.describe(voice)).chain(words)).join(", ")
}
