//! What keeps the time and the memory that a file costs within bounds.

use super::tree::Tree;

pub(super) const DEEPEST: usize = 64;
/// A value costs hundreds of bytes of memory for its few of text, so the size of a file is not limit enough.
pub(super) const MOST_VALUES: usize = 1_000_000;
/// For what is copied as it is read: settings, and a request less its files.
const MOST_COPIED: usize = 100_000;
/// The TOML parser holds a whole file, at up to 300 bytes a token, before a value can be counted.
pub(super) const MOST_TOKENS: usize = 500_000;
/// Ids are copied into the names of other things, and into errors.
const LONGEST_TEXT: usize = 1000;

/// The values in `value`, itself included.
pub(super) fn count(value: &Tree) -> usize {
    1 + match value {
        Tree::List(items) => items.iter().map(count).sum(),
        Tree::Table(table) => table.values().map(count).sum(),
        _ => 0,
    }
}

/// Whether `value` is small enough to be copied.
pub(crate) fn check_copied(value: &Tree) -> Result<(), String> {
    if count(value) > MOST_COPIED {
        return Err(format!("more than the limit of {MOST_COPIED} values"));
    }
    Ok(())
}

pub(super) fn check_text(text: &str) -> Result<&str, String> {
    if text.len() > LONGEST_TEXT {
        return Err(format!("a key or a text is longer than the limit of {LONGEST_TEXT} bytes"));
    }
    Ok(text)
}

pub(super) fn too_deep() -> String {
    format!("nested deeper than the limit of {DEEPEST} levels")
}
