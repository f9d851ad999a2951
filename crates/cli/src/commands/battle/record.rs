//! The files that hold the game that is being played.

use std::collections::HashMap;
use std::env;
use std::hash::{DefaultHasher, Hasher};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, Once, OnceLock, PoisonError};

use mitraille::author::wording;
use mitraille::{AnyGame, Describe, Document, InputError, Language};

use crate::arguments::{Play, command_to_go_on};
use crate::failure::{Failure, Occupant};
use crate::store::{self, Destination, Overwrite};
use crate::{complaint, output};

/// The thread that saves on a signal shares it, so no lock is held while a terminal or a pipe is waited for.
pub(super) struct Record {
    destination: Option<Destination>,
    /// Where the game goes while the record cannot be written.
    spare: OnceLock<Destination>,
    /// For each file, a hash of what this game last wrote there, or was opened from. It may always replace that.
    own: Mutex<HashMap<PathBuf, u64>>,
    /// Whether a human has decided something that no file holds.
    is_behind: AtomicBool,
    too_long: Once,
    language: Language,
    seating: String,
}

/// The file that a game is opened from, with a hash of what it holds.
pub(super) struct Origin(PathBuf, u64);

impl Origin {
    /// Take it before the game is opened: if another run writes in between, its work is not taken for ours.
    pub(super) fn of(name: &Path) -> Option<Self> {
        let path = name.canonicalize().ok().filter(|path| name != Path::new("-") && path.is_file())?;
        let hash = hash(&store::contents(&path).ok()?);
        Some(Self(path, hash))
    }
}

impl Record {
    /// Writes the record at once, so that one that cannot be kept is known before play starts.
    pub(super) fn begin(
        play: &Play,
        game: &AnyGame,
        save: Option<Origin>,
        language: Language,
    ) -> Result<Self, Failure> {
        if play.record.as_deref() == Some(Path::new("-")) {
            let complaint = wording!(
                "--record takes the name of a file, not `-`",
                "`--record` attend le nom d'un fichier, et non `-`"
            );
            return Err(InputError::new("", complaint).into());
        }
        let record = Self {
            destination: play.record.as_deref().map(Destination::open).transpose()?,
            spare: OnceLock::new(),
            own: Mutex::new(HashMap::from_iter(save.map(|Origin(path, hash)| (path, hash)))),
            is_behind: false.into(),
            too_long: Once::new(),
            language,
            seating: play.seating(),
        };
        if let Some(file) = record.file() {
            record.write(file, game, Overwrite::of(play.force))?;
        }
        Ok(record)
    }

    pub(super) fn fall_behind(&self) {
        self.is_behind.store(true, SeqCst);
    }

    /// Brings the record up to date. If it cannot be written, play goes on, and is kept in a spare file.
    pub(super) fn update(&self, game: &AnyGame) {
        if let Some(Err(failure)) = self.file().map(|file| self.write(file, game, Overwrite::IfNothingIsLost))
        {
            let rescued = self.rescue(game);
            [Err(failure), rescued]
                .into_iter()
                .filter_map(Result::err)
                .for_each(|failure| self.complain(failure));
        }
    }

    /// Saves under `name`, or in the record, or under a new name; and says where.
    pub(super) fn save(
        &self,
        name: Option<&Path>,
        overwrite: Overwrite,
        game: &AnyGame,
    ) -> Result<(), Failure> {
        let named = name.map(Destination::open).transpose()?;
        let Some(destination) = named.as_ref().or(self.destination.as_ref()) else {
            return self.save_anew(game).map(|destination| self.say_saved(&destination));
        };
        self.write(destination, game, overwrite)?;
        self.say_saved(destination);
        Ok(())
    }

    /// Saves a game that is about to be given up for another state beside the record, under a name that nothing has; and says where.
    pub(super) fn keep_abandoned(&self, game: &AnyGame) -> Result<(), Failure> {
        let text = format!("{}\n", game.save()?);
        let beside = self.file().map_or_else(|| stem(game).into(), |record| record.name().with_extension(""));
        let mut number = 0;
        let destination = loop {
            number += 1;
            let mut name = beside.clone().into_os_string();
            name.push(format!("-abandoned-{number}.json"));
            if Path::new(&name).symlink_metadata().is_err() {
                let destination = Destination::open(name.as_ref())?;
                match destination.write(&text, Overwrite::IfNothingIsLost, |_| Some(Occupant::Other)) {
                    Err(Failure::Occupied(..)) => {}
                    written => break written.map(|()| destination)?,
                }
            }
        };
        let kept = self
            .language
            .pick("the game as it stood is saved in", "la partie telle qu'elle était est sauvegardée dans");
        output::print_error(&output::line(&format!("{kept} {}", destination.name().display())));
        Ok(())
    }

    /// Writes the record, or else a spare file. With no record, only a human's unfinished game is kept.
    pub(super) fn close(&self, game: &AnyGame) -> Result<(), Failure> {
        match &self.destination {
            Some(record) => self.write(record, game, Overwrite::IfNothingIsLost).inspect_err(|_| {
                self.rescue(game).unwrap_or_else(|failure| self.complain(failure));
            }),
            None if self.is_behind.load(SeqCst) && game.status().side().is_some() => self.rescue(game),
            None => Ok(()),
        }
    }

    pub(super) fn complain(&self, failure: Failure) {
        output::print_error(&complaint::text(failure, self.language));
    }

    /// The record, unless it is a stream: that gets the game once, at the end, so as to hold one save.
    fn file(&self) -> Option<&Destination> {
        self.destination.as_ref().filter(|record| record.file().is_some())
    }

    fn rescue(&self, game: &AnyGame) -> Result<(), Failure> {
        let kept =
            self.spare.get().filter(|spare| self.write(spare, game, Overwrite::IfNothingIsLost).is_ok());
        let fresh = kept.is_none().then(|| self.save_anew(game)).transpose()?;
        if let Some(spare) = kept.or(fresh.as_ref()) {
            self.say_saved(spare);
            let heading = self.language.pick("To go on with it:", "Pour la reprendre :");
            let command = command_to_go_on(spare.name());
            output::print_error(&output::line(&format!("  {heading} {command}{}", self.seating)));
        }
        let _ = fresh.map(|fresh| self.spare.set(fresh));
        Ok(())
    }

    /// Saves under the first name that is free, in the current folder or else in the temporary one.
    fn save_anew(&self, game: &AnyGame) -> Result<Destination, Failure> {
        let stem = stem(game);
        let save_in = |folder: &Path| {
            let (mut name, mut number) = (format!("{stem}.json"), 1);
            loop {
                let path = folder.join(&name);
                // A pipe or a folder of that name is passed over unopened.
                if path.is_file() || !path.exists() {
                    let destination = Destination::open(&path)?;
                    match self.write(&destination, game, Overwrite::IfNothingIsLost) {
                        Err(Failure::Occupied(..)) => {}
                        written => return written.map(|()| destination),
                    }
                }
                number += 1;
                name = format!("{stem}-{number}.json");
            }
        };
        save_in(Path::new("")).or_else(|failure| save_in(&env::temp_dir()).map_err(|_| failure))
    }

    fn write(&self, destination: &Destination, game: &AnyGame, overwrite: Overwrite) -> Result<(), Failure> {
        let text = self.text(game)?;
        let Some(path) = destination.file() else { return destination.write(&text, overwrite, |_| None) };
        let mut own = self.own.lock().unwrap_or_else(PoisonError::into_inner);
        destination.write(&text, overwrite, |old| {
            if own.get(path) == Some(&hash(old)) {
                return None;
            }
            match Document::parse("", old) {
                Ok(file) if game.continues(&file) => None,
                Ok(file) if file.is_save() => Some(Occupant::OtherGame),
                _ => Some(Occupant::Other),
            }
        })?;
        own.insert(path.into(), hash(text.as_bytes()));
        self.is_behind.store(false, SeqCst);
        Ok(())
    }

    fn text(&self, game: &AnyGame) -> Result<String, Failure> {
        let save = game.save().or_else(|error| {
            let heading = self
                .language
                .pick("warning: keeping only the position, as", "attention : seule la position est gardée :");
            self.too_long.call_once(|| {
                output::print_error(&output::line(&format!("{heading} {}", error.text(self.language))))
            });
            game.save_position()
        })?;
        Ok(format!("{save}\n"))
    }

    fn say_saved(&self, destination: &Destination) {
        let saved = self.language.pick("saved in", "partie sauvegardée dans");
        output::print_error(&output::line(&format!("{saved} {}", destination.name().display())));
    }
}

fn stem(game: &AnyGame) -> String {
    format!("{}-{}", game.ruleset(), game.digest())
}

fn hash(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish()
}
