//! What every command needs: the rulesets, the files named, and how to answer.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind};
use std::path::Path;

use mitraille::author::wording;
use mitraille::{Credits, Document, InputError, Language, Registry};
use serde::Serialize;

use crate::arguments::{self, Arguments, Input, program};
use crate::failure::Failure;
use crate::output;

pub(crate) struct Context<'a> {
    pub(crate) registry: &'a Registry,
    pub(crate) language: Language,
    pub(crate) json: bool,
}

impl<'a> Context<'a> {
    pub(crate) fn new(registry: &'a Registry, arguments: &Arguments) -> Self {
        Self { registry, language: arguments.lang.unwrap_or_else(arguments::locale), json: arguments.json }
    }

    /// The file named, and the settings file if there is one.
    pub(crate) fn open(&self, input: &Input) -> Result<(Document, Option<Document>), InputError> {
        Ok((
            self.document(&input.file)?,
            input.settings.as_deref().map(|path| self.document(path)).transpose()?,
        ))
    }

    pub(crate) fn document(&self, path: &Path) -> Result<Document, InputError> {
        let name = path.to_string_lossy();
        if name == "-" {
            return Document::from_reader("<stdin>", io::stdin().lock());
        }
        let sample = self.registry.sample(&name);
        match (File::open(path), sample) {
            (Ok(file), _) if !path.is_dir() => Document::from_reader(&name, file),
            (_, Ok(sample)) => Document::from_sample(sample),
            (Err(error), Err(unknown)) if error.kind() == ErrorKind::NotFound => {
                let mut missing = InputError::new(
                    name.as_ref(),
                    wording!(
                        "no such file or sample (`{0} sample` lists the samples)",
                        "ni fichier ni exemple de ce nom (`{0} sample` liste les exemples)",
                        program()
                    ),
                );
                if !name.contains(['/', '\\', '.']) {
                    missing.problems[0].nearest =
                        unknown.problems.into_iter().find_map(|problem| problem.nearest);
                }
                Err(missing)
            }
            (Err(error), _) if !path.is_dir() => Err(mitraille::InputError::unreadable(&*name, &error)),
            _ => Err(mitraille::InputError::unreadable(&*name, &ErrorKind::IsADirectory.into())),
        }
    }

    /// Which rules the settings of `file`, and then those in `settings`, take from a book.
    pub(crate) fn credits(
        &self,
        file: &Document,
        settings: Option<&Document>,
    ) -> Result<Credits, InputError> {
        self.registry.ruleset_of(file)?.credits(Some(file), settings)
    }

    /// Prints `answer` as JSON, or else what `text` makes of it.
    pub(crate) fn answer<T: Serialize>(
        &self,
        answer: &T,
        text: impl FnOnce(&T) -> String,
    ) -> Result<(), Failure> {
        if self.json { output::print_json(answer) } else { output::print(&text(answer)) }
    }
}

/// A seed that is short enough to type again.
pub(crate) fn new_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000_000
}
