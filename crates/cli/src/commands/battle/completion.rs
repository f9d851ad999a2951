//! What Tab offers: the words and names that may come next, in an order or in a command.

use std::sync::Arc;

use mitraille::author::{continuations, read_order};
use mitraille::{AnyGame, Language, Side};
use rustyline::completion::{Completer, Pair};
use rustyline::highlight::Highlighter;
use rustyline::hint::Hinter;
use rustyline::validate::Validator;
use rustyline::{Context, Helper};

use super::command::{Command, Setting};
use super::fields::ANY_TEXT;
use super::sitting::Sitting;
use super::umpire;
use crate::output;

/// No name is looked for further back than so many words.
const LONGEST_NAME: usize = 6;

pub(super) struct Completion {
    pub(super) sitting: Arc<Sitting>,
    pub(super) side: Side,
    pub(super) language: Language,
}

impl Completion {
    /// What may come after `start`, which ends between two words.
    fn after(&self, start: &str, game: &AnyGame) -> Vec<String> {
        let (names, language) = (game.names(), self.language);
        let mut next = continuations::<Command>(start, names, language);
        // Free text is read whatever it is, so a mark shows whether the line stops in some.
        match read_order(&format!("{start}{ANY_TEXT}"), names) {
            Ok(Command::Why { action: Some(action) }) => {
                let action = action.0.trim_end_matches(ANY_TEXT);
                next = game.continuations(action, language);
                match action.is_empty() {
                    true => next.push(language.pick("send", "envoyer").into()),
                    false => next.extend(continuations::<Command>(action, names, language)),
                }
            }
            Ok(Command::Amend { piece, changes }) => {
                if let Some(Setting::Word { aspect, word: Some(word) }) = changes.last()
                    && word.0 == ANY_TEXT
                {
                    let known = game.pieces(self.side.into(), language);
                    next = umpire::words(game, self.side, &known, (piece.0, *aspect), language);
                }
            }
            _ => next.extend(game.continuations(start, language)),
        }
        next.retain(|word| word != ANY_TEXT && output::harmless(word) == *word && !word.contains('\n'));
        next.sort();
        next.dedup();
        next
    }
}

impl Completer for Completion {
    type Candidate = Pair;

    fn complete(&self, line: &str, end: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<Pair>)> {
        let (line, game) = (&line[..end], self.sitting.game());
        let plain = |text: &str| text.trim_start_matches('"').to_lowercase();
        let starts =
            Vec::from_iter([0].into_iter().chain(line.match_indices([' ', ',']).map(|(at, _)| at + 1)));
        // A name may have spaces in it, so the longest beginning is tried first.
        for &start in &starts[starts.len().saturating_sub(LONGEST_NAME)..] {
            let (begun, mut next) = (plain(&line[start..]), self.after(&line[..start], &game));
            next.retain(|word| plain(word).starts_with(&begun));
            if !next.is_empty() {
                let pair = |word: String| Pair { replacement: format!("{word} "), display: word };
                return Ok((start, next.into_iter().map(pair).collect()));
            }
        }
        Ok((end, Vec::new()))
    }
}

impl Hinter for Completion {
    type Hint = String;
}

impl Highlighter for Completion {}
impl Validator for Completion {}
impl Helper for Completion {}
