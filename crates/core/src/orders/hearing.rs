//! Reading an order: words, names, numbers and places, and what was expected where it fails.

use alloc::string::String;
use alloc::vec::Vec;
use core::cell::RefCell;
use core::cmp::Reverse;

use super::template::{Blank, Token, named, split};
use super::{Expected, Speech};
use crate::{Language, Names, Spot, Term, UnitId, Vocabulary};

/// A line being read. A place in it is the number of bytes before.
#[derive(Debug)]
pub struct Hearing<'a> {
    line: &'a str,
    names: &'a Names,
    language: Language,
    /// Names may be cut short, and verbs conjugated.
    is_loose: bool,
    /// The furthest place at which something was missed, and all that was expected there.
    pub(super) missed: RefCell<(usize, Vec<Expected>)>,
}

pub(super) fn ends_a_word(letter: char) -> bool {
    letter.is_whitespace() || ",:;\"[]()".contains(letter)
}

/// A letter with no case and no accent; and one sign for all that joins two words.
pub(crate) fn plain(letter: char) -> char {
    match letter.to_lowercase().next().unwrap_or(letter) {
        'à' | 'â' | 'ä' => 'a',
        'é' | 'è' | 'ê' | 'ë' => 'e',
        'î' | 'ï' => 'i',
        'ô' | 'ö' => 'o',
        'ù' | 'û' | 'ü' => 'u',
        'ç' => 'c',
        '’' => '\'',
        joint if joint == '_' || joint.is_whitespace() => '-',
        other => other,
    }
}

/// What is left of `text` after `start`, however either is typed.
pub(crate) fn after<'t>(text: &'t str, start: &str) -> Option<&'t str> {
    let mut letters = text.chars();
    start.chars().all(|letter| letters.next().map(plain) == Some(plain(letter))).then_some(letters.as_str())
}

impl<'a> Hearing<'a> {
    pub(super) fn new(line: &'a str, names: &'a Names, language: Language, is_loose: bool) -> Self {
        Self { line, names, language, is_loose, missed: RefCell::default() }
    }

    /// The line from the first thing that counts `at` a place or after it.
    fn rest(&self, at: usize) -> &'a str {
        self.line[at..].trim_start_matches(|letter: char| letter.is_whitespace() || letter == ':')
    }

    fn place_of(&self, rest: &str) -> usize {
        self.line.len() - rest.len()
    }

    fn next_word(&self, at: usize) -> (&'a str, usize) {
        let rest = self.rest(at);
        let (word, rest) = rest.split_at(rest.find(ends_a_word).unwrap_or(rest.len()));
        (word, self.place_of(rest))
    }

    /// Notes that this was `expected` `at` a place, and is not there.
    pub fn miss(&self, at: usize, expected: Expected) {
        let (at, (furthest, all)) = (self.place_of(self.rest(at)), &mut *self.missed.borrow_mut());
        if at > *furthest {
            (*furthest, *all) = (at, Vec::new());
        }
        if at == *furthest && !all.contains(&expected) {
            all.push(expected);
        }
    }

    pub(super) fn ends(&self, at: usize) -> bool {
        let is_over = self.rest(at).trim_end_matches(['.', '!', ' ', '\r', '\n']).is_empty();
        if !is_over {
            self.miss(at, Expected::End);
        }
        is_over
    }

    /// Where one of these `signs` ends, if it comes next.
    pub fn sign(&self, at: usize, signs: &[char]) -> Option<usize> {
        self.rest(at).strip_prefix(signs).map(|rest| self.place_of(rest))
    }

    /// Where these whole `words` end, if they come next.
    pub fn words(&self, at: usize, words: &str) -> Option<usize> {
        let rest = after(self.rest(at), words)?;
        rest.trim_start_matches(['.', '!'])
            .chars()
            .next()
            .is_none_or(ends_a_word)
            .then(|| self.place_of(rest))
    }

    /// Where this word of the game ends, if it comes next, by its name or its id.
    pub fn term(&self, at: usize, term: Term) -> Option<usize> {
        let name = term.name(self.language);
        let end = self.words(at, name).or_else(|| self.words(at, term.id()).filter(|_| self.is_loose));
        end.or_else(|| self.missing(at, Expected::Word(name)))
    }

    /// Each word of a vocabulary that comes next, with its end.
    pub fn vocable<W: Vocabulary>(&self, at: usize) -> Vec<(W, usize)> {
        W::ALL.iter().filter_map(|&word| Some((word, self.term(at, word.term())?))).collect()
    }

    fn missing<T>(&self, at: usize, expected: Expected) -> Option<T> {
        self.miss(at, expected);
        None
    }

    fn keyword(&self, at: usize, spellings: &'static str) -> Option<usize> {
        let at = self.sign(at, &[',']).unwrap_or(at);
        let (typed, end) = self.next_word(at);
        // "avancer", "avancez" and "avance" are one verb, as "fire" and "fires" are.
        let stem = |word: &'a str| word.strip_suffix(['r', 'z', 's', 'R', 'Z', 'S']).unwrap_or(word);
        let is_alike = |word| self.is_loose && typed.len() > 3 && after(stem(typed), stem(word)) == Some("");
        let found =
            spellings.split('/').find_map(|word| self.words(at, word).or(is_alike(word).then_some(end)));
        found.or_else(|| self.missing(at, Expected::Word(spellings.split('/').next()?)))
    }

    /// The number that comes next, in thousandths, with its end. A comma may be its decimal sign.
    pub fn number(&self, at: usize) -> Option<(i32, usize)> {
        self.decimal(at, &['.', ',']).or_else(|| self.missing(at, Expected::Number))
    }

    fn decimal(&self, at: usize, signs: &[char]) -> Option<(i32, usize)> {
        let digits =
            |text: &'a str| text.split_at(text.find(|it: char| !it.is_ascii_digit()).unwrap_or(text.len()));
        let minus = self.rest(at).strip_prefix(['-', '−']);
        let (whole, rest) = digits(minus.unwrap_or(self.rest(at).trim_start_matches('+')));
        let part = rest.strip_prefix(signs).map(digits).filter(|(part, _)| !part.is_empty());
        let (part, rest) = part.unwrap_or(("", rest));
        let part =
            part.bytes().chain([b'0'; 3]).take(3).fold(0, |sum, digit| 10 * sum + i32::from(digit - b'0'));
        let size = whole.parse::<i32>().ok()?.checked_mul(1000)?.checked_add(part)?;
        Some((if minus.is_some() { -size } else { size }, self.place_of(rest)))
    }

    /// The whole number from `least` to `most` that comes next, with its end.
    pub fn whole(&self, at: usize, least: i32, most: i32) -> Option<(i32, usize)> {
        let number = self.decimal(at, &['.', ',']).filter(|(number, _)| number % 1000 == 0);
        let number = number.map(|(number, end)| (number / 1000, end));
        let number = number.filter(|(number, _)| (least..=most).contains(number));
        number.or_else(|| self.missing(at, Expected::Whole(least, most)))
    }

    /// The two coordinates that come next, in thousandths, with their end.
    pub fn pair(&self, at: usize) -> Option<(Spot, usize)> {
        let opened = self.sign(at, &['[', '(']);
        let read = |signs: &[char]| {
            let (x, end) = self.decimal(opened.unwrap_or(at), signs)?;
            // Nobody can tell what "1,5,2" means.
            let is_tight = |comma: usize| self.line[comma..].starts_with(|next: char| !next.is_whitespace());
            let comma = self.sign(end, &[',']).filter(|&comma| !signs.contains(&',') || !is_tight(comma));
            let (y, end) = self.decimal(comma.or(self.sign(end, &[';'])).unwrap_or(end), signs)?;
            Some(([x, y], if opened.is_some() { self.sign(end, &[']', ')'])? } else { end }))
        };
        read(&['.', ',']).or_else(|| read(&['.'])).or_else(|| self.missing(at, Expected::Place))
    }

    /// Each place that comes next, as coordinates or by a feature's name, with its end.
    pub fn places(&self, at: usize) -> Vec<(Spot, usize)> {
        let landmarks = self.names.landmarks.iter().filter(|_| self.is_loose);
        let named = landmarks.filter_map(|landmark| Some((landmark.at, self.words(at, &landmark.name)?)));
        self.pair(at).into_iter().chain(named).collect()
    }

    /// Each piece whose name comes next, with its end; or each command, if that `is_command`.
    pub fn members(&self, at: usize, is_command: bool) -> Vec<(UnitId, usize)> {
        let all = || self.names.of_kind(is_command);
        let (word, end) =
            self.quoted(at).unwrap_or_else(|| (self.next_word(at).0.into(), self.next_word(at).1));
        let numbered = || word.strip_prefix('#')?.parse().ok().map(UnitId);
        let exact =
            self.names.find(&word).filter(|&it| self.names.is_of_kind(it, is_command)).or_else(numbered);
        let mut found = Vec::from_iter(exact.map(|piece| (piece, end)));
        if self.is_loose {
            found.extend(all().filter_map(|(piece, name)| Some((piece, self.words(at, name)?))));
            found.retain(|&(piece, own_end)| own_end != end || exact.is_none_or(|exact| exact == piece));
            if found.is_empty() && !word.is_empty() {
                found.extend(
                    all().filter(|(_, name)| after(name, &word).is_some()).map(|(piece, _)| (piece, end)),
                );
            }
            found.sort_by_key(|&(_, end)| Reverse(end));
            found.dedup();
        }
        if found.windows(2).any(|pair| pair[0].1 == pair[1].1) {
            let names = found.drain(..).filter_map(|(piece, _)| self.names.unit(piece));
            self.miss(at, Expected::OneOf(names.map(String::from).collect()));
        } else if found.is_empty() {
            self.miss(at, if is_command { Expected::Command } else { Expected::Piece });
        }
        found
    }

    /// Each piece, command, leader or marker whose name comes next, with its end.
    pub fn anyone(&self, at: usize) -> Vec<(UnitId, usize)> {
        let quoted = self.quoted(at).and_then(|(name, end)| Some((self.names.recognise(&name)?, end)));
        let whole = self.names.all().filter_map(|(piece, name)| Some((piece, self.words(at, name)?)));
        let mut found = Vec::from_iter(quoted.into_iter().chain(whole));
        found.sort_by_key(|&(_, end)| Reverse(end));
        if found.is_empty() || found.windows(2).any(|pair| pair[0].1 == pair[1].1) {
            found = [self.members(at, false), self.members(at, true)].concat();
        }
        found
    }

    /// All that comes next, up to one of these `signs` or to the end of the line, with its end.
    pub fn until(&self, at: usize, signs: &[char]) -> (&'a str, usize) {
        let rest = self.rest(at);
        let (text, rest) = rest.split_at(rest.find(signs).unwrap_or(rest.len()));
        (text.trim_end(), self.place_of(rest))
    }

    /// The text between the quotes that come next, in which two stand for one.
    fn quoted(&self, at: usize) -> Option<(String, usize)> {
        let (mut text, mut rest) = (String::new(), self.rest(at).strip_prefix('"')?);
        loop {
            let (part, after) = rest.split_once('"')?;
            text += part;
            let Some(more) = after.strip_prefix('"') else { return Some((text, self.place_of(after))) };
            text.push('"');
            rest = more;
        }
    }

    /// Calls `found` with the end of each way in which the line fits a text, while its `blanks` hold what was read.
    #[doc(hidden)]
    pub fn fit(
        &self,
        [english, french]: [&'static str; 2],
        at: usize,
        blanks: &[&dyn Blank],
        found: &mut dyn FnMut(usize),
    ) {
        let Some((token, rest)) = split(self.language.pick(english, french)) else { return found(at) };
        let mut on = |at| self.fit([rest; 2], at, blanks, found);
        match token {
            Token::Space | Token::Colon => on(at),
            Token::Comma => on(self.sign(at, &[',']).unwrap_or(at)),
            Token::Word(spellings, is_optional) => {
                self.keyword(at, spellings).into_iter().chain(is_optional.then_some(at)).for_each(on);
            }
            Token::Field(name, style) => {
                _ = named(blanks, name).inspect(|blank| blank.hear(self, at, style, &mut on))
            }
            Token::Optional(inner) => {
                self.fit([inner; 2], at, blanks, &mut on);
                on(at);
            }
        }
    }

    /// What was expected at the end of the line, as it would be typed.
    pub(super) fn continuations(self) -> Vec<String> {
        let (furthest, expected) = self.missed.take();
        let typed = |piece| {
            let mut speech = Speech::of(&None::<u8>, self.names.voice(self.language), true);
            speech.name(piece);
            speech.text
        };
        let spellings = |expected| match expected {
            Expected::Word(word) => Vec::from([word.into()]),
            Expected::Piece => self.names.of_kind(false).map(|(piece, _)| typed(piece)).collect(),
            Expected::Command => self.names.of_kind(true).map(|(piece, _)| typed(piece)).collect(),
            Expected::Place => self.names.landmarks.iter().map(|landmark| landmark.name.clone()).collect(),
            _ => Vec::new(),
        };
        expected.into_iter().filter(|_| furthest == self.line.len()).flat_map(spellings).collect()
    }
}
