//! The texts of a table of phrases, and the fields that fill them.

use core::cell::RefCell;

use super::{Hearing, Phrase, Speech};

/// One piece of a text.
pub(super) enum Token {
    Space,
    Colon,
    Comma,
    /// Its spellings, with a `/` between each two, and whether it may be left out.
    Word(&'static str, bool),
    /// A field's name, and its style.
    Field(&'static str, &'static str),
    Optional(&'static str),
}

/// The first piece of `text`, and the rest.
pub(super) fn split(text: &'static str) -> Option<(Token, &'static str)> {
    let enclosed = |closing| text[1..].split_once(closing);
    Some(match text.chars().next()? {
        ' ' => (Token::Space, &text[1..]),
        ':' => (Token::Colon, &text[1..]),
        ',' => (Token::Comma, &text[1..]),
        '[' => enclosed(']').map(|(inner, rest)| (Token::Optional(inner), rest))?,
        '{' => {
            let (field, rest) = enclosed('}')?;
            let (name, style) = field.split_once('|').unwrap_or((field, ""));
            (Token::Field(name, style), rest)
        }
        _ => {
            let (word, rest) = text.split_at(text.find([' ', ':', ',', '[', '{']).unwrap_or(text.len()));
            (Token::Word(word.trim_end_matches('?'), word.ends_with('?')), rest)
        }
    })
}

pub(super) fn named<'a>(blanks: &[&'a dyn Blank], name: &str) -> Option<&'a dyn Blank> {
    blanks.iter().copied().find(|blank| blank.name() == name)
}

/// A field of any type, so that the code that follows a text is compiled once.
#[doc(hidden)]
pub trait Blank {
    fn name(&self) -> &'static str;
    fn is_unsaid(&self) -> bool;
    fn say(&self, speech: &mut Speech<'_>, style: &str);
    /// Takes each value that can be read `at` a place in turn, and goes `on` from its end.
    fn hear(&self, hearing: &Hearing<'_>, at: usize, style: &str, on: &mut dyn FnMut(usize));
}

#[doc(hidden)]
pub struct Slot<T>(&'static str, RefCell<Option<T>>);

impl<T: Phrase> Slot<T> {
    pub fn empty(name: &'static str) -> Self {
        Self(name, RefCell::new(None))
    }

    pub fn holding(name: &'static str, value: &T) -> Self {
        Self(name, RefCell::new(Some(value.clone())))
    }

    pub fn value(&self) -> Option<T> {
        self.1.borrow().clone().or_else(T::unsaid)
    }
}

impl<T: Phrase> Blank for Slot<T> {
    fn name(&self) -> &'static str {
        self.0
    }

    fn is_unsaid(&self) -> bool {
        self.1.borrow().as_ref().is_none_or(T::is_unsaid)
    }

    fn say(&self, speech: &mut Speech<'_>, style: &str) {
        if let Some(value) = &*self.1.borrow() {
            value.say(speech, style);
        }
    }

    fn hear(&self, hearing: &Hearing<'_>, at: usize, style: &str, on: &mut dyn FnMut(usize)) {
        for (value, end) in T::hear(hearing, at, style) {
            self.1.replace(Some(value));
            on(end);
        }
        self.1.replace(None);
    }
}
