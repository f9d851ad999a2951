//! What the operating system reports, in words. Its own are in English alone.

use std::io::{self, ErrorKind};

use mitraille_core::{Wording, wording};

use super::InputError;

impl InputError {
    /// That `file` cannot be read, and why.
    pub fn unreadable(file: impl Into<String>, error: &io::Error) -> Self {
        let (opening, reason) = (wording!("cannot be read:", "lecture impossible :"), system_reason(error));
        Self::new(
            file,
            Wording::by(|language| {
                format!("{} {}", opening.in_language(language), reason.in_language(language))
            }),
        )
    }
}

/// Why the system refused, in a player's words. An error that was made from [`Wording::both`] gives that back.
pub fn system_reason(error: &io::Error) -> Wording {
    match error.kind() {
        ErrorKind::NotFound => {
            wording!("there is no such file or folder", "ce fichier ou ce dossier n'existe pas")
        }
        ErrorKind::PermissionDenied => wording!("permission is denied", "vous n'en avez pas le droit"),
        ErrorKind::IsADirectory => wording!("it is a folder", "c'est un dossier"),
        ErrorKind::NotADirectory => wording!(
            "its path goes through a file, as if that were a folder",
            "son chemin passe par un fichier, comme si c'était un dossier"
        ),
        ErrorKind::AlreadyExists => wording!("it is there already", "il existe déjà"),
        ErrorKind::InvalidFilename | ErrorKind::InvalidInput => {
            wording!("no file can have that name", "aucun fichier ne peut porter ce nom")
        }
        ErrorKind::InvalidData => wording!("it is not text", "ce n'est pas du texte"),
        ErrorKind::ReadOnlyFilesystem => {
            wording!("the disk is for reading only", "le disque est en lecture seule")
        }
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
            wording!("there is no room left", "il n'y a plus de place")
        }
        ErrorKind::FileTooLarge => {
            wording!("the file is too large for the disk", "le fichier est trop gros pour le disque")
        }
        ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy => {
            wording!("another program is using it", "un autre programme s'en sert")
        }
        ErrorKind::BrokenPipe => wording!("nobody is reading it any more", "plus personne ne le lit"),
        ErrorKind::OutOfMemory | ErrorKind::WouldBlock => {
            wording!("the system is short of resources", "le système manque de ressources")
        }
        _ => Wording::parse(&error.to_string()).unwrap_or_else(|| match error.raw_os_error() {
            Some(code) => wording!("the system gives error {code}", "le système signale l'erreur {code}"),
            None => wording!("the system refuses", "le système refuse"),
        }),
    }
}
