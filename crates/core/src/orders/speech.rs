//! Writing an order, or describing it.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::Phrase;
use super::hearing::ends_a_word;
use super::template::{Blank, Token, named, split};
use crate::distance::Thousandths;
use crate::{Describe, Spot, Term, UnitId, Value, Voice};

/// A line being written: an order, which is exact, or a description, which has units and names places by the terrain.
#[derive(Debug)]
pub struct Speech<'a> {
    voice: Voice<'a>,
    is_order: bool,
    /// The line so far.
    pub text: String,
    /// The pieces that it has named, in order.
    pub named: Vec<UnitId>,
    /// How many of those its first field of names holds.
    pub subjects: usize,
}

impl<'a> Speech<'a> {
    /// All of `phrase`.
    pub fn of(phrase: &impl Phrase, voice: Voice<'a>, is_order: bool) -> Self {
        let mut speech = Self { voice, is_order, text: String::new(), named: Vec::new(), subjects: 0 };
        phrase.say(&mut speech, "");
        speech
    }

    /// Whether it is an order.
    pub fn is_order(&self) -> bool {
        self.is_order
    }

    /// Adds a word of the game.
    pub fn term(&mut self, term: Term) {
        self.text += term.name(self.voice.language());
    }

    /// Adds a piece's name. In an order, one that is more than a word is in quotes.
    pub fn name(&mut self, piece: UnitId) {
        let name = self.voice.unit(piece);
        let is_quoted = self.is_order && name.contains(ends_a_word);
        self.text += &if is_quoted { format!("\"{}\"", name.replace('"', "\"\"")) } else { name };
        self.named.push(piece);
    }

    /// Adds a number of `thousandths`, which a description follows with its `unit`.
    pub fn length(&mut self, thousandths: i32, unit: Term) {
        let language = self.voice.language();
        self.text += &Thousandths(thousandths).to_string().replace('.', language.pick(".", ","));
        if !self.is_order {
            self.text += &format!(" {}", unit.name(language));
        }
    }

    /// Adds so many `degrees`.
    pub fn degrees(&mut self, degrees: u16) {
        self.text += &format!("{degrees}{}", if self.is_order { "" } else { "°" });
    }

    /// Adds a place.
    pub fn place(&mut self, spot: Spot) {
        let voice = if self.is_order { self.voice.language().into() } else { self.voice };
        voice.append(&mut self.text, Value::Spot(spot));
    }

    /// Adds a step to the right and down. A description gives its length in this `unit`, and its direction.
    pub fn step(&mut self, step: Spot, unit: Term) {
        let language = self.voice.language();
        self.text += &match self.is_order {
            true => Value::Spot(step).describe(language.into()),
            false => crate::words::describe_step(step, unit, language),
        };
    }

    #[doc(hidden)]
    pub fn fill(&mut self, [english, french]: [&'static str; 2], blanks: &[&dyn Blank]) {
        let mut rest = self.voice.language().pick(english, french);
        while let Some((token, after)) = split(rest) {
            match token {
                Token::Space => self.text.push(' '),
                Token::Comma => self.text.push(','),
                Token::Colon if self.is_order => self.text.truncate(self.text.trim_end().len()),
                Token::Colon => self.text.push(':'),
                Token::Word(spellings, _) => self.text += spellings.split('/').next().unwrap_or_default(),
                Token::Field(name, style) => {
                    named(blanks, name).inspect(|blank| blank.say(self, style));
                    if self.subjects == 0 {
                        self.subjects = self.named.len();
                    }
                }
                Token::Optional(inner) if is_needed(inner, blanks) => self.fill([inner; 2], blanks),
                Token::Optional(_) => {}
            }
            rest = after;
        }
    }
}

fn is_needed(text: &'static str, blanks: &[&dyn Blank]) -> bool {
    split(text).is_some_and(|(token, rest)| {
        matches!(token, Token::Field(name, _) if named(blanks, name).is_some_and(|blank| !blank.is_unsaid()))
            || is_needed(rest, blanks)
    })
}
