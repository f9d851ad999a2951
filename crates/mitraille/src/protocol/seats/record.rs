//! Keeping a match an action at a time.
//!
//! Its pages and its last standing, laid over one another, make a save with the keys `marks` and `seats` besides.

use mitraille_core::{Wording, wording};
use serde::de::DeserializeOwned;

use super::{Ledger, Match};
use crate::files::{Table, Tree};
use crate::{AnyGame, Document, Error, InputError, Json, Registry};

/// What has changed in a [`Match`], as JSON to be kept. It holds secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The pages that were kept so far are no longer needed.
    pub starts_afresh: bool,
    /// To be kept after the earlier pages.
    pub page: Option<String>,
    /// To be kept in place of the last.
    pub standing: String,
}

impl Match {
    /// What has changed since this was last asked. Keep all of it or none, before any seat is told of the change.
    pub fn record(&mut self) -> Record {
        let (game, ledger) = (self.game.watched(), &mut self.ledger);
        let recorded = ledger.recorded.replace(game.entries());
        let page = (recorded != ledger.recorded).then(|| {
            let mut page = match recorded {
                Some(since) => Table::from_iter([("history".into(), game.history_since(since).0)]),
                None => game.whole().0.into_table(),
            };
            page.insert("marks".into(), Json::of(&&ledger.marks[recorded.unwrap_or(0)..]).0);
            Json(Tree::Table(page)).to_string()
        });
        let ([dice, state], seats) = (game.dice_and_state(), Json::of(&ledger.standing));
        let standing = format!(r#"{{"dice":{dice},"state":{state},"seats":{seats}}}"#);
        Record { starts_afresh: recorded.is_none(), page, standing }
    }

    /// The match whose [records](Self::record) left these `pages`, in order, and this `standing`.
    ///
    /// If a rule has since been corrected, and its history no longer replays, it goes on from its state.
    pub fn restore(registry: &Registry, pages: &[impl AsRef<str>], standing: &str) -> Result<Self, Error> {
        let mut save = Table::new();
        for text in pages.iter().map(AsRef::as_ref).chain([standing]) {
            let Json(page) = serde_json::from_str(text).map_err(damaged)?;
            for (key, value) in page.into_table() {
                match (save.entry(key).or_default(), value) {
                    (Tree::List(earlier), Tree::List(more)) => earlier.extend(more),
                    (slot, value) => *slot = value,
                }
            }
        }
        let seats =
            Table::from_iter(["marks", "seats"].into_iter().filter_map(|key| save.shift_remove_entry(key)));
        let file = Document::from_table("match", save);
        file.expect_save()?;
        let game = registry.game(&file, None, 0)?;
        Ok(Self { ledger: Ledger::read(&game, Json(Tree::Table(seats)))?, game })
    }
}

impl Ledger {
    pub(super) fn written(&self) -> Json {
        let parts = [("marks", Json::of(&self.marks)), ("seats", Json::of(&self.standing))];
        Json(Tree::Table(parts.into_iter().map(|(key, value)| (key.into(), value.0)).collect()))
    }

    pub(super) fn read(game: &AnyGame, Json(mut written): Json) -> Result<Self, InputError> {
        let marks: Vec<_> = part(&mut written, "marks")?;
        if marks.len() != game.watched().entries() {
            let problem = wording!(
                "the seats were kept at another moment than the game",
                "les places ont été gardées à un autre moment que la partie"
            );
            return Err(InputError::new("", problem));
        }
        Ok(Self::resumed(game, part(&mut written, "seats")?, marks))
    }
}

fn part<T: DeserializeOwned>(written: &mut Tree, key: &str) -> Result<T, InputError> {
    serde_json::from_str(&Json(written.take(key).unwrap_or_default()).to_string()).map_err(damaged)
}

fn damaged(error: serde_json::Error) -> InputError {
    let cause = Wording::by(|language| {
        format!("{} ({error})", language.pick("what was kept is damaged", "ce qui a été gardé est abîmé"))
    });
    InputError::new("", cause)
}
