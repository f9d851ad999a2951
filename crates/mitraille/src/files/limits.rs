//! What keeps the time and the memory that a file costs within bounds.

use mitraille_core::{Wording, wording};

use super::tree::Tree;

pub(super) const DEEPEST: usize = 64;
/// A value costs hundreds of bytes of memory for its few of text, so the size of a file is not limit enough.
pub(super) const MOST_VALUES: usize = 1_000_000;
/// For what is copied as it is read: settings, and a request less its files.
const MOST_COPIED: usize = 100_000;
/// The TOML parser holds a whole file, at up to 300 bytes a token, before a value can be counted.
pub(super) const MOST_TOKENS: usize = 500_000;
/// Ids are copied into the names of other things, and into errors.
pub(super) const LONGEST_TEXT: usize = 1000;
/// Nobody reads further than this.
pub(super) const MOST_PROBLEMS: usize = 200;
/// A file is read again after each problem, until so many values have been read in all.
pub(super) const MOST_REREAD: usize = 2_000_000;

/// The values in `value`, itself included.
pub(super) fn count(value: &Tree) -> usize {
    1 + match value {
        Tree::List(items) => items.iter().map(count).sum(),
        Tree::Table(table) => table.values().map(count).sum(),
        _ => 0,
    }
}

/// Whether `value` is small enough to be copied.
pub(crate) fn check_copied(value: &Tree) -> Result<(), Wording> {
    if count(value) > MOST_COPIED { Err(too_many(MOST_COPIED)) } else { Ok(()) }
}

pub(super) fn too_many(most: usize) -> Wording {
    wording!("more than the limit of {most} values", "il y a plus de valeurs que la limite de {most}")
}

pub(super) fn check_text(text: &str, longest: usize) -> Result<(), Wording> {
    if text.len() > longest {
        return Err(wording!(
            "a key or a text is longer than the limit of {longest} bytes",
            "une clé ou un texte dépasse la limite de {longest} octets"
        ));
    }
    Ok(())
}

pub(super) fn too_deep() -> Wording {
    wording!(
        "nested deeper than the limit of {DEEPEST} levels",
        "l'imbrication dépasse la limite de {DEEPEST} niveaux"
    )
}
