//! What keeps the time and the memory that a file costs within bounds.

use serde_json::Value;

pub(super) const DEEPEST: usize = 64;
/// A value costs up to 200 bytes of memory for its few of text, so the size of a file is not limit enough.
pub(super) const MOST_VALUES: usize = 1_000_000;
/// For what is copied as it is read: settings, and a request less its files.
const MOST_COPIED: usize = 100_000;
/// The TOML parser holds a whole file, at up to 300 bytes a token, before a value can be counted.
const MOST_TOKENS: usize = 500_000;
/// Ids are copied into the names of other things, and into errors.
const LONGEST_TEXT: usize = 1000;

/// The values in `value`, itself included.
pub(super) fn count(value: &Value) -> usize {
    1 + match value {
        Value::Array(items) => items.iter().map(count).sum(),
        Value::Object(table) => table.values().map(count).sum(),
        _ => 0,
    }
}

/// Whether `value` is small enough to be copied.
pub(crate) fn check_copied(value: &Value) -> Result<(), String> {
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

/// Counts words, punctuation marks and line ends, of which there are at least as many as tokens that are not blank.
pub(super) fn check_toml(text: &str) -> Result<(), String> {
    let mut tokens = 0;
    for line in text.split_inclusive('\n') {
        // With a quote in it, it might instead be the end of a string of several lines.
        let is_comment = line.starts_with('#') && !line.contains('"') && !line.contains('\'');
        let mut was_word = false;
        for byte in if is_comment { "\n" } else { line }.bytes() {
            let is_word = byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_' | 128..);
            tokens += usize::from(if is_word { !was_word } else { byte != b' ' });
            was_word = is_word;
            if tokens > MOST_TOKENS {
                return Err(format!("more than the limit of {MOST_TOKENS} words, marks and lines in TOML"));
            }
        }
    }
    Ok(())
}
