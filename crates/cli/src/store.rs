//! Writing files, so that nothing is lost: not what a file held, nor half of it if the writing fails.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use mitraille::Document;
use mitraille::author::wording;

use crate::failure::{Failure, Occupant};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// Whether a file may be replaced whatever it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Overwrite {
    IfNothingIsLost,
    Forced,
}

impl Overwrite {
    pub(crate) fn of(force: bool) -> Self {
        if force { Self::Forced } else { Self::IfNothingIsLost }
    }
}

/// Where a name that the user gave leads.
pub(crate) struct Destination {
    name: PathBuf,
    place: Place,
}

enum Place {
    /// A file to replace or to make, past any links, so that a link stays a link.
    File(PathBuf),
    Stdout,
    Stderr,
    /// A device, a pipe or an open descriptor, which is added to and never replaced.
    Stream(File),
}

impl Destination {
    /// A named pipe makes this wait for its reader.
    pub(crate) fn open(name: &Path) -> Result<Self, Failure> {
        let place = Place::of(name).map_err(|error| Failure::Write(name.into(), error))?;
        Ok(Self { name: name.into(), place })
    }

    pub(crate) fn name(&self) -> &Path {
        &self.name
    }

    /// The file's one true path; none for a stream.
    pub(crate) fn file(&self) -> Option<&Path> {
        if let Place::File(path) = &self.place { Some(path) } else { None }
    }

    /// Writes `text`, unless `loss` finds something that would be lost in what the file holds.
    pub(crate) fn write(
        &self,
        text: &str,
        overwrite: Overwrite,
        loss: impl FnOnce(&[u8]) -> Option<Occupant>,
    ) -> Result<(), Failure> {
        let failed = |error| Failure::Write(self.name.clone(), error);
        let send = |stream: &mut dyn Write| stream.write_all(text.as_bytes()).and_then(|()| stream.flush());
        let written = match &self.place {
            Place::Stdout => send(&mut io::stdout()),
            Place::Stderr => send(&mut io::stderr()),
            Place::Stream(stream) => send(&mut &*stream),
            Place::File(path) => {
                let folder = path.parent().unwrap_or(path);
                let turn = take_turn(folder);
                if overwrite == Overwrite::IfNothingIsLost {
                    let old = contents(path).map_err(failed)?;
                    let is_safe = old.trim_ascii().is_empty() || old == text.as_bytes();
                    if !is_safe && let Some(occupant) = loss(&old) {
                        return Err(Failure::Occupied(self.name.clone(), occupant));
                    }
                }
                replace(path, folder, text).map_err(failed)?;
                // This makes the new name last, where a folder can be synced.
                let _ = turn.map(|folder| folder.sync_all());
                Ok(())
            }
        };
        written.map_err(failed)
    }
}

impl Place {
    fn of(name: &Path) -> io::Result<Self> {
        if name == Path::new("-") {
            return Ok(Self::Stdout);
        }
        let mut path = std::path::absolute(name)?;
        for _ in 0..MOST_LINKS {
            let names_a_folder = path.to_string_lossy().ends_with(std::path::is_separator) || path.is_dir();
            let (Some(folder), Some(file), false) = (path.parent(), path.file_name(), names_a_folder) else {
                return Err(ErrorKind::IsADirectory.into());
            };
            let folder = fs::canonicalize(folder)?;
            path = folder.join(file);
            if folder == Path::new("/dev/fd") || (folder.starts_with("/proc") && folder.ends_with("fd")) {
                return Self::descriptor(&path);
            }
            match fs::read_link(&path) {
                Ok(target) => path = folder.join(target),
                Err(_) if path.exists() && !path.is_file() => return Self::stream(&path),
                Err(_) => return Ok(Self::File(path)),
            }
        }
        Err(io::Error::other(wording!("its links go round in a circle", "ses liens tournent en rond").both()))
    }

    /// Such as `/dev/stdout`, which may lead to a file that the shell has opened and that is not ours to replace.
    fn descriptor(path: &Path) -> io::Result<Self> {
        if path.ends_with("1") {
            Ok(Self::Stdout)
        } else if path.ends_with("2") {
            Ok(Self::Stderr)
        } else if fs::symlink_metadata(path)?.permissions().readonly() {
            Err(io::Error::other(
                wording!("it is open for reading only", "il est ouvert en lecture seule").both(),
            ))
        } else {
            Self::stream(path)
        }
    }

    fn stream(path: &Path) -> io::Result<Self> {
        File::options().append(true).open(path).map(Self::Stream)
    }
}

/// What a file holds, up to a byte more than can be opened; nothing if it is yet to be made.
pub(crate) fn contents(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        file => drop(file?.take(Document::LARGEST as u64 + 1).read_to_end(&mut bytes)?),
    }
    Ok(bytes)
}

/// Locks the folder, so that another run cannot write between our look at a file and our replacing it.
///
/// A lock that cannot be had, or that some other program keeps, must not stop a game from being saved.
fn take_turn(folder: &Path) -> Option<File> {
    let folder = File::open(folder).ok()?;
    #[cfg(unix)]
    for _ in 0..400 {
        use rustix::fs::{FlockOperation, flock};
        if flock(&folder, FlockOperation::NonBlockingLockExclusive) != Err(rustix::io::Errno::WOULDBLOCK) {
            break;
        }
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    Some(folder)
}

fn replace(path: &Path, folder: &Path, text: &str) -> io::Result<()> {
    let permissions = fs::metadata(path).ok().map(|old| old.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let mut file =
        tempfile::Builder::new().prefix(".mitraille").make_in(folder, |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        file.as_file().set_permissions(permissions)?;
    }
    file.as_file_mut().write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
