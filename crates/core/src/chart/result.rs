//! A chart's results, in figures or in a player's words.

use alloc::borrow::Cow;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use core::marker::PhantomData;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::orders::plain;
use crate::{Data, Language, Wording, same_word, wording};

const NOTHING: [&str; 10] = ["", "-", "–", "—", ".", "none", "nothing", "no effect", "rien", "aucun effet"];
const JOINS: [&str; 7] = ["and", "then", "et", "puis", ",", "+", "&"];
const COUNTS: [(&str, u8); 11] = [
    ("a", 1),
    ("an", 1),
    ("one", 1),
    ("un", 1),
    ("une", 1),
    ("two", 2),
    ("deux", 2),
    ("three", 3),
    ("trois", 3),
    ("four", 4),
    ("quatre", 4),
];

/// What a result may do: for each thing its English names, its French names, and how to do it so many times.
///
/// The first name is the one that errors offer. The English name `""` is what a bare number means.
pub type Effects<T> = &'static [(&'static [&'static str], &'static [&'static str], fn(&mut T, u8))];

/// What a cell of a [`Chart`](crate::Chart) holds. A file writes it as serde does, or in words: `"2 losses and a morale test"`.
pub trait ChartResult: Data + Copy + Default {
    /// What those words may say. They start from the default, which is no effect.
    const EFFECTS: Effects<Self>;

    /// A shorter way to write it that means the same, such as a bare number.
    fn shorthand(self) -> Option<impl Serialize> {
        None::<u8>
    }
}

impl ChartResult for u8 {
    const EFFECTS: Effects<Self> = &[(&[""], &[], |result, count| *result = result.saturating_add(count))];
}

/// Whether a test is passed.
impl ChartResult for bool {
    const EFFECTS: Effects<Self> = &[
        (
            &["pass", "passes", "passed", "yes", "true", "ok"],
            &["réussi", "réussite", "oui", "vrai"],
            |passes, _| *passes = true,
        ),
        (&["fail", "failed", "no", "false"], &["raté", "échec", "non", "faux"], |passes, _| {
            *passes = false
        }),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell<T>(pub(super) T);

/// The numbers, words and signs of `text`, in lower case and with no accents.
fn words(text: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut last = ' ';
    for letter in text.chars().map(|letter| if letter.is_whitespace() { letter } else { plain(letter) }) {
        let goes_on = (last.is_alphabetic() && letter.is_alphabetic())
            || (last.is_ascii_digit() && letter.is_ascii_digit());
        let is_gap = letter.is_whitespace()
            || matches!(letter, '\'' | '’' | '_')
            || (letter == '-' && last.is_alphabetic());
        match words.last_mut() {
            Some(word) if goes_on => word.push(letter),
            _ if is_gap => {}
            _ => words.push(letter.into()),
        }
        last = letter;
    }
    words
}

pub(super) fn parse<T: ChartResult>(typed: &str) -> Result<T, Wording> {
    let (mut result, all) = (T::default(), words(typed));
    if NOTHING.contains(&all.join(" ").as_str()) {
        return Ok(result);
    }
    let count_of = |word: &str| {
        word.parse().ok().or(COUNTS.into_iter().find(|&(own, _)| own == word).map(|(_, count)| count))
    };
    for part in all.split(|word| JOINS.contains(&word.as_str())).filter(|part| !part.is_empty()) {
        let counted = part.iter().position(|word| count_of(word).is_some());
        let count = counted.and_then(|at| count_of(&part[at])).unwrap_or(1);
        let name = Vec::from_iter(
            part.iter().enumerate().filter(|&(at, _)| Some(at) != counted).map(|(_, word)| word),
        );
        let is_named = |own: &&str| {
            let own = words(own);
            own.len() == name.len() && own.iter().zip(&name).all(|(own, typed)| same_word(typed, own))
        };
        let effect =
            T::EFFECTS.iter().find(|(english, french, _)| english.iter().chain(*french).any(is_named));
        // `2+` and a lone `a` are no counts.
        let is_bare = name.is_empty() && (typed.trim_end().ends_with('+') || part[0].parse::<u8>().is_err());
        let (.., apply) = effect.filter(|_| !is_bare).ok_or_else(|| not_a_result::<T>(typed))?;
        if count > 0 {
            apply(&mut result, count);
        }
    }
    Ok(result)
}

fn not_a_result<T: ChartResult>(typed: &str) -> Wording {
    let [english, french] = [Language::English, Language::French].map(offered::<T>);
    wording!(
        "`{typed:.80}` is no result of this chart: expected {english}",
        "`{typed:.80}` n'est pas un résultat de cette table : il faut {french}"
    )
}

/// What a cell may say, for one who has written something else.
fn offered<T: ChartResult>(language: Language) -> String {
    let names = T::EFFECTS.iter().filter_map(|(english, french, _)| {
        language.pick(english, french).iter().find(|name| !name.is_empty())
    });
    let names = Vec::from_iter(names.map(|name| format!("`{name}`"))).join(", ");
    let number = language.pick("a number from 0 to 255", "un nombre de 0 à 255");
    match (T::EFFECTS.iter().any(|(english, ..)| english.contains(&"")), names.is_empty()) {
        (true, true) => number.into(),
        (true, false) => {
            format!("{number}, {} {names}", language.pick("or words among", "ou des mots parmi"))
        }
        (false, _) => format!("{} {names}", language.pick("words among", "des mots parmi")),
    }
}

impl<T: ChartResult> Serialize for Cell<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.shorthand() {
            Some(shorthand) => shorthand.serialize(serializer),
            None => self.0.serialize(serializer),
        }
    }
}

impl<'de, T: ChartResult> Deserialize<'de> for Cell<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Written<T>(PhantomData<T>);

        impl<'de, T: ChartResult> Visitor<'de> for Written<T> {
            type Value = T;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&Wording::by(offered::<T>).both())
            }

            fn visit_str<E: de::Error>(self, typed: &str) -> Result<T, E> {
                parse(typed).map_err(|problem| E::custom(problem.both()))
            }

            fn visit_bool<E: de::Error>(self, truth: bool) -> Result<T, E> {
                self.visit_str(&truth.to_string())
            }

            fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
                self.visit_str(&number.to_string())
            }

            fn visit_i64<E: de::Error>(self, number: i64) -> Result<T, E> {
                self.visit_str(&number.to_string())
            }

            fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<T, A::Error> {
                T::deserialize(MapAccessDeserializer::new(table))
            }
        }

        deserializer.deserialize_any(Written(PhantomData)).map(Self)
    }
}

impl<T: ChartResult> JsonSchema for Cell<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Cell_{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut forms = alloc::vec![generator.subschema_for::<T>(), json_schema!({ "type": "string" })];
        forms.extend(parse::<T>("1").is_ok().then(|| generator.subschema_for::<u8>()));
        json_schema!({ "anyOf": forms })
    }
}
