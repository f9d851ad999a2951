//! Talking with a human.

use std::io::{self, BufRead, IsTerminal, Read};

use mitraille::Document;

use crate::context::Context;
use crate::failure::Failure;
use crate::output;

/// With `--json`, standard output is kept for the JSON.
pub(super) fn say(text: &str, context: &Context<'_>) -> Result<(), Failure> {
    if context.json {
        output::print_error(text);
        return Ok(());
    }
    output::print(text)
}

/// The line typed, or none at the end of input.
pub(super) fn ask(prompt: &str, context: &Context<'_>) -> Result<Option<String>, Failure> {
    say(&format!("{}> ", prompt.replace('\n', " ")), context)?;
    let mut line = Vec::new();
    let read = io::stdin().lock().take(Document::LARGEST as u64).read_until(b'\n', &mut line);
    let is_read = read.is_ok_and(|length| 0 < length && length < Document::LARGEST);
    if !is_read || !io::stdin().is_terminal() {
        // No echo has ended the prompt's line.
        say("\n", context)?;
    }
    Ok(is_read.then(|| String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().into()))
}
