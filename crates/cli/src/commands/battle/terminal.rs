//! Talking with a human: through a line editor on a terminal, and plainly through anything else.

use std::io::{self, BufRead, ErrorKind, IsTerminal, Read};
use std::mem;
use std::sync::Arc;

use mitraille::{Document, Side};
use rustyline::error::ReadlineError;
use rustyline::history::MemHistory;
use rustyline::{CompletionType, Config, Editor};
use signal_hook::consts::SIGINT;

use super::completion::Completion;
use super::sitting::Sitting;
use crate::context::Context;
use crate::failure::Failure;
use crate::output;

pub(super) struct Terminal<'a> {
    context: &'a Context<'a>,
    editor: Option<Editor<Completion, MemHistory>>,
    /// What the side that is not at the keyboard has typed, which may be secret.
    other_history: MemHistory,
}

impl<'a> Terminal<'a> {
    pub(super) fn new(sitting: &Arc<Sitting>, context: &'a Context<'a>) -> Self {
        // The editor draws on standard output, which `--json` keeps for the result.
        let is_edited = !context.json && io::stdin().is_terminal() && io::stdout().is_terminal();
        let editor = || {
            let config = Config::builder().completion_type(CompletionType::List).bracketed_paste(false);
            // Its question about a long list is in English alone.
            let config = config.completion_prompt_limit(usize::MAX);
            let mut editor = Editor::with_history(config.build(), MemHistory::new()).ok()?;
            let (sitting, language) = (Arc::clone(sitting), context.language);
            editor.set_helper(Some(Completion { sitting, side: Side::First, language }));
            Some(editor)
        };
        Self { context, editor: is_edited.then(editor).flatten(), other_history: MemHistory::new() }
    }

    /// Gives `side` its own history and completion.
    pub(super) fn turn_to(&mut self, side: Side) {
        let Some(editor) = &mut self.editor else { return };
        if editor.helper_mut().is_some_and(|completion| mem::replace(&mut completion.side, side) != side) {
            mem::swap(editor.history_mut(), &mut self.other_history);
        }
    }

    /// Keeps `line` for the arrow keys to bring back.
    pub(super) fn remember(&mut self, line: &str) {
        let _ = self.editor.as_mut().map(|editor| editor.add_history_entry(line));
    }

    /// With `--json`, standard output is kept for the JSON.
    pub(super) fn say(&self, text: &str) -> Result<(), Failure> {
        if self.context.json {
            output::print_error(text);
            return Ok(());
        }
        output::print(text)
    }

    /// The line typed, or none at the end of input. Let go of the game first: completion looks at it.
    pub(super) fn ask(&mut self, prompt: &str) -> Result<Option<String>, Failure> {
        let prompt = format!("{}> ", output::harmless(&prompt.replace('\n', " ")));
        let line = match &mut self.editor {
            Some(editor) => edit(editor, &prompt),
            None => self.read(&prompt)?,
        };
        Ok(line.map(|line| line.trim_start_matches('\u{feff}').trim().into()))
    }

    fn read(&self, prompt: &str) -> Result<Option<String>, Failure> {
        self.say(prompt)?;
        let mut line = Vec::new();
        let read = io::stdin().lock().take(Document::LARGEST as u64).read_until(b'\n', &mut line);
        let is_read = read.is_ok_and(|length| 0 < length && length < Document::LARGEST);
        if !is_read || !io::stdin().is_terminal() {
            // No echo has ended the prompt's line.
            self.say("\n")?;
        }
        Ok(is_read.then(|| String::from_utf8_lossy(&line).into()))
    }
}

fn edit(editor: &mut Editor<Completion, MemHistory>, prompt: &str) -> Option<String> {
    loop {
        match modes::noted_during(|| editor.readline(prompt)) {
            Ok(line) => return Some(line),
            // A key that is not UTF-8.
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {}
            Err(ReadlineError::Interrupted) => {
                // The editor takes Ctrl-C as a key. It means here what it does while a bot thinks.
                let _ = signal_hook::low_level::raise(SIGINT);
                return None;
            }
            Err(_) => return None,
        }
    }
}

/// The editor turns the terminal's echo off, and a signal would end the process before it has turned it back on.
#[cfg(unix)]
pub(super) mod modes {
    use std::io::stdin;
    use std::sync::Mutex;

    use rustix::termios::{OptionalActions, Termios, tcgetattr, tcsetattr};

    static BEFORE: Mutex<Option<Termios>> = Mutex::new(None);

    pub(super) fn noted_during<T>(editing: impl FnOnce() -> T) -> T {
        let note = |modes| drop(BEFORE.lock().map(|mut before| *before = modes));
        note(tcgetattr(stdin()).ok());
        let line = editing();
        note(None);
        line
    }

    pub(in super::super) fn restore() {
        if let Ok(Some(before)) = BEFORE.lock().as_deref() {
            let _ = tcsetattr(stdin(), OptionalActions::Now, before);
        }
    }
}

/// Elsewhere, the shell sets the console's modes again.
#[cfg(not(unix))]
pub(super) mod modes {
    pub(super) fn noted_during<T>(editing: impl FnOnce() -> T) -> T {
        editing()
    }

    pub(in super::super) fn restore() {}
}
