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
const JOINS: [&str; 8] = ["and", "then", "et", "puis", ",", ";", "+", "&"];
/// What may come before the name of a party, and after it.
const ARTICLES: [&str; 2] = ["the", "le"];
const LINKS: [&str; 8] = [":", "takes", "suffers", "loses", "is", "subit", "perd", "est"];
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

/// Those whom a result may befall: for each its names in either language, and what the words after such a name may say.
pub type Parties<T> = &'static [(&'static [&'static str], &'static [&'static str], Effects<T>)];

/// What a cell of a [`Chart`](crate::Chart) holds. A file writes it as serde does, or in words: `"2 losses and a morale test"`.
pub trait ChartResult: Data + Copy + Default {
    /// What those words may say. They start from the default, which is no effect.
    const EFFECTS: Effects<Self>;

    /// Whom they may name, as in `"winner 1 loss, loser 2 losses and a rout"`. Until they do, they are `EFFECTS`.
    const PARTIES: Parties<Self> = &[];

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
    // In `0,5` the comma joins nothing.
    let is_number = |word: &String| word.starts_with(|own: char| own.is_ascii_digit());
    if all.windows(3).any(|three| is_number(&three[0]) && three[1] == "," && is_number(&three[2])) {
        return Err(not_a_result(typed, T::EFFECTS));
    }
    let mut effects = T::EFFECTS;
    for mut part in all.split(|word| JOINS.contains(&word.as_str())).filter(|part| !part.is_empty()) {
        if let Some(addressed) = addressed(part) {
            (effects, part) = addressed;
            if NOTHING.contains(&part.join(" ").as_str()) {
                continue;
            }
        }
        let counted = part.iter().position(|word| count_of(word).is_some());
        let count = counted.and_then(|at| count_of(&part[at])).unwrap_or(1);
        let name = Vec::from_iter(
            part.iter().enumerate().filter(|&(at, _)| Some(at) != counted).map(|(_, word)| word),
        );
        let is_named = |own: &&str| {
            let own = words(own);
            own.len() == name.len() && own.iter().zip(&name).all(|(own, typed)| same_word(typed, own))
        };
        let effect = effects.iter().find(|(english, french, _)| english.iter().chain(*french).any(is_named));
        // `2+` and a lone `a` are no counts.
        let is_bare = name.is_empty() && (typed.trim_end().ends_with('+') || part[0].parse::<u8>().is_err());
        let &(.., apply) = effect.filter(|_| !is_bare).ok_or_else(|| not_a_result(typed, effects))?;
        let bare = effects.iter().find(|(english, ..)| english.contains(&""));
        let is_short = part[0].parse::<u8>().is_ok() && name.len() == 1 && name[0].len() <= 2;
        match bare {
            // In `2R`, the number is not the retreat's.
            Some((.., bare)) if is_short && !is_counted(apply) => {
                bare(&mut result, count);
                apply(&mut result, 1);
            }
            _ if count > 1 && !is_counted(apply) => return Err(not_a_result(typed, effects)),
            _ if count > 0 => apply(&mut result, count),
            _ => {}
        }
    }
    Ok(result)
}

/// What may befall the party that `part` starts by naming, and the words that say what does.
fn addressed<T: ChartResult>(part: &[String]) -> Option<(Effects<T>, &[String])> {
    let (name, rest) = part[usize::from(ARTICLES.contains(&part.first()?.as_str()))..].split_first()?;
    let is_named = |own: &&str| same_word(name, own);
    let &(.., effects) =
        T::PARTIES.iter().find(|(english, french, _)| english.iter().chain(*french).any(is_named))?;
    Some((effects, &rest[rest.iter().position(|word| !LINKS.contains(&word.as_str()))?..]))
}

/// Whether doing it twice differs from doing it once.
fn is_counted<T: ChartResult>(apply: fn(&mut T, u8)) -> bool {
    let [once, twice] = [1, 2].map(|count| {
        let mut result = T::default();
        apply(&mut result, count);
        format!("{result:?}")
    });
    once != twice
}

fn not_a_result<T: ChartResult>(typed: &str, effects: Effects<T>) -> Wording {
    let [english, french] = [Language::English, Language::French].map(|language| offered(effects, language));
    wording!(
        "`{typed:.80}` is no result of this chart: expected {english}",
        "`{typed:.80}` n'est pas un résultat de cette table : il faut {french}"
    )
}

/// What a cell may say, for one who has written something else.
fn offered<T: ChartResult>(effects: Effects<T>, language: Language) -> String {
    let names = effects.iter().filter_map(|(english, french, _)| {
        language.pick(english, french).iter().find(|name| !name.is_empty())
    });
    let names = Vec::from_iter(names.map(|name| format!("`{name}`"))).join(", ");
    let parties = T::PARTIES.iter().flat_map(|(english, french, _)| language.pick(english, french).first());
    let parties = Vec::from_iter(parties.map(|name| format!("`{name}`"))).join(language.pick(" or ", " ou "));
    let names = match parties.is_empty() {
        true => names,
        false => format!("{names}, {} {parties}", language.pick("after", "après")),
    };
    let number = language.pick("a number from 0 to 255", "un nombre de 0 à 255");
    match (effects.iter().any(|(english, ..)| english.contains(&"")), names.is_empty()) {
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
                f.write_str(&Wording::by(|language| offered(T::EFFECTS, language)).both())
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
        let truth = generator.subschema_for::<bool>();
        forms.extend((parse::<T>("true").is_ok() && forms[0] != truth).then_some(truth));
        json_schema!({ "anyOf": forms })
    }
}
