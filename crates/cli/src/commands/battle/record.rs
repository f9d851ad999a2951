//! Keeping the game that is being played.

use std::path::{Path, PathBuf};

use mitraille::{AnyGame, InputError};

use crate::context::Context;
use crate::failure::Failure;
use crate::{output, store};

pub(super) struct Record<'a> {
    path: Option<&'a Path>,
    /// Whether a human has decided something that no file holds.
    is_behind: bool,
}

impl<'a> Record<'a> {
    pub(super) fn new(path: Option<&'a Path>) -> Result<Self, InputError> {
        if path == Some(Path::new("-")) {
            return Err(InputError::new("", "--record takes the name of a file, not `-`"));
        }
        Ok(Self { path, is_behind: false })
    }

    /// Notes a human's decision. If it cannot be written, play goes on, so that it can be saved elsewhere.
    pub(super) fn note(&mut self, game: &AnyGame, context: &Context<'_>) {
        self.is_behind = true;
        if let Some(Err(failure)) = self.path.map(|path| self.write(path, game)) {
            output::print_error(&failure.text(context));
        }
    }

    /// Saves to `path`, or to the record, or under a new name; and says where.
    pub(super) fn save(
        &mut self,
        path: Option<&Path>,
        game: &AnyGame,
        context: &Context<'_>,
    ) -> Result<(), Failure> {
        let path = path.or(self.path).map_or_else(|| new_name(game), PathBuf::from);
        self.write(&path, game)?;
        let saved = context.language.pick("saved in", "partie sauvegardée dans");
        output::print_error(&output::line(&format!("{saved} {}", path.display())));
        Ok(())
    }

    /// Writes the record. Failing that, an unfinished game with a human's decisions in it gets a new name.
    pub(super) fn close(&mut self, game: &AnyGame, context: &Context<'_>) -> Result<(), Failure> {
        let recorded = self.path.map_or(Ok(()), |path| self.write(path, game));
        if self.is_behind && game.status().side().is_some() {
            let rescued = self.save(Some(&new_name(game)), game, context);
            return recorded.and(rescued);
        }
        recorded
    }

    fn write(&mut self, path: &Path, game: &AnyGame) -> Result<(), Failure> {
        let save = game.save().or_else(|error| {
            output::print_error(&output::line(&format!("warning: keeping only the position, as {error}")));
            game.save_position()
        })?;
        store::write(path, &format!("{save}\n"))?;
        self.is_behind = false;
        Ok(())
    }
}

/// A name from the digest, so that only a save of the same position can be written over.
fn new_name(game: &AnyGame) -> PathBuf {
    format!("{}-{}.json", game.ruleset(), game.digest()).into()
}
