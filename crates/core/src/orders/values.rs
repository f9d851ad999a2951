//! The plain values that stand in orders.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::{Expected, Hearing, Phrase, Speech};
use crate::{Distance, LengthUnit, Term, Vocabulary, term};

/// More than any group has pieces.
const MOST_ITEMS: usize = 200;

const LEFT: Term = term!("left", "left", "à gauche");
const RIGHT: Term = term!("right", "right", "à droite");

impl<W: Vocabulary> Phrase for W {
    fn say(&self, speech: &mut Speech<'_>, _: &str) {
        speech.term(self.term());
    }

    fn hear(hearing: &Hearing<'_>, at: usize, _: &str) -> Vec<(Self, usize)> {
        hearing.vocable(at)
    }
}

macro_rules! counts {
    ($($count:ty),*) => {$(
        impl Phrase for $count {
            fn say(&self, speech: &mut Speech<'_>, _: &str) {
                speech.text += &self.to_string();
            }

            fn hear(hearing: &Hearing<'_>, at: usize, _: &str) -> Vec<(Self, usize)> {
                let count = hearing.whole(at, Self::MIN.into(), Self::MAX.into());
                Vec::from_iter(count.map(|(count, end)| (count as Self, end)))
            }

            fn unsaid() -> Option<Self> {
                Some(0)
            }

            fn is_unsaid(&self) -> bool {
                *self == 0
            }
        }
    )*};
}
counts!(u8, i8, u16);

/// Degrees clockwise, which are written as so many to the left or the right.
impl Phrase for i16 {
    fn say(&self, speech: &mut Speech<'_>, _: &str) {
        speech.degrees(self.unsigned_abs());
        speech.text.push(' ');
        speech.term(if *self < 0 { LEFT } else { RIGHT });
    }

    fn hear(hearing: &Hearing<'_>, at: usize, _: &str) -> Vec<(Self, usize)> {
        let degrees = |at| {
            let (degrees, end) = hearing.whole(at, 0, 180)?;
            let sign = ["°", "degrees", "degrés"].into_iter().find_map(|sign| hearing.words(end, sign));
            Some((degrees as Self, sign.unwrap_or(end)))
        };
        let hand = |at| {
            let find = |term: Term, bare| hearing.term(at, term).or_else(|| hearing.words(at, bare));
            find(LEFT, "gauche").map(|end| (-1, end)).or_else(|| find(RIGHT, "droite").map(|end| (1, end)))
        };
        let usual = degrees(at).and_then(|(size, end)| hand(end).map(|(sign, end)| (sign * size, end)));
        let reversed = || hand(at).and_then(|(sign, end)| degrees(end).map(|(size, end)| (sign * size, end)));
        Vec::from_iter(usual.or_else(reversed))
    }

    fn unsaid() -> Option<Self> {
        Some(0)
    }

    fn is_unsaid(&self) -> bool {
        *self == 0
    }
}

impl<U: LengthUnit> Phrase for Distance<U> {
    fn say(&self, speech: &mut Speech<'_>, _: &str) {
        speech.length(self.thousandths(), U::SYMBOL);
    }

    fn hear(hearing: &Hearing<'_>, at: usize, _: &str) -> Vec<(Self, usize)> {
        let Some((length, end)) = hearing.number(at) else { return Vec::new() };
        if Self::from_thousandths(length).thousandths() != length {
            hearing.miss(at, Expected::Number);
            return Vec::new();
        }
        [(Self::from_thousandths(length), hearing.words(end, U::SYMBOL.id()).unwrap_or(end))].into()
    }
}

impl<P: Phrase> Phrase for Option<P> {
    fn say(&self, speech: &mut Speech<'_>, style: &str) {
        self.iter().for_each(|value| value.say(speech, style));
    }

    fn hear(hearing: &Hearing<'_>, at: usize, style: &str) -> Vec<(Self, usize)> {
        P::hear(hearing, at, style).into_iter().map(|(value, end)| (Some(value), end)).collect()
    }

    fn unsaid() -> Option<Self> {
        Some(None)
    }

    fn is_unsaid(&self) -> bool {
        self.is_none()
    }
}

/// One or more, with commas between them. "And" and "then" are read too.
impl<P: Phrase> Phrase for Vec<P> {
    fn say(&self, speech: &mut Speech<'_>, style: &str) {
        for (index, item) in self.iter().enumerate() {
            speech.text += if index > 0 { ", " } else { "" };
            item.say(speech, style);
        }
    }

    fn hear(hearing: &Hearing<'_>, mut at: usize, style: &str) -> Vec<(Self, usize)> {
        let joint = |end: usize| {
            let comma = hearing.sign(end, &[',']);
            let words = ["and", "then", "et", "puis"].into_iter();
            words.fold(comma, |joined, word| hearing.words(joined.unwrap_or(end), word).or(joined))
        };
        // A piece may be called "and".
        let onward = |end: usize| {
            let starts = hearing.sign(end, &[',']).into_iter().chain(joint(end));
            starts.into_iter().find(|&start| !P::hear(hearing, start, style).is_empty())
        };
        let (mut lists, mut so_far) = (Vec::new(), Vec::new());
        while so_far.len() < MOST_ITEMS {
            let items = P::hear(hearing, at, style);
            lists.extend(
                items
                    .iter()
                    .rev()
                    .map(|(item, end)| ([&so_far[..], core::slice::from_ref(item)].concat(), *end)),
            );
            let Some((item, next)) = items.into_iter().find_map(|(item, end)| Some((item, onward(end)?)))
            else {
                break;
            };
            so_far.push(item);
            at = next;
        }
        lists.reverse();
        lists
    }

    fn unsaid() -> Option<Self> {
        Some(Vec::new())
    }

    fn is_unsaid(&self) -> bool {
        self.is_empty()
    }
}
