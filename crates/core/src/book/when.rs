//! A modifier's condition: laid out like a situation, and held against one as JSON.

use alloc::borrow::Cow;
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::distance::Thousandths;
use crate::{Fault, Faults, Term, Wording, same_name, same_word, term, wording};

/// A key that takes built-in words, and the one beside it that holds the user's own.
const COMPANIONS: [(&str, &str); 2] = [("troop", "own_troop"), ("terrain", "ground")];

/// What must be so in a situation. By default, nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct When(Fields);

type Fields = BTreeMap<String, Wanted>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
enum Wanted {
    Truth(bool),
    Number(Thousandths),
    Word(String),
    AnyOf(Vec<Wanted>),
    Fields(Fields),
}

/// What a condition may name, besides the words of the situation's schema.
#[derive(Clone, Copy, Debug)]
pub struct Glossary<'a> {
    /// The user's own troop types.
    pub troops: &'a [&'a str],
    /// The kinds of ground.
    pub ground: &'a [&'a str],
    /// The symbol of the ruleset's unit of length.
    pub unit: Option<Term>,
}

impl When {
    /// The same, where the field at `path`, such as `attacker.troop`, must also have one of these `values`.
    #[must_use]
    pub fn and(mut self, path: &str, values: &[&str]) -> Self {
        fn insert(fields: &mut Fields, path: &str, wanted: Wanted) {
            let Some((key, rest)) = path.split_once('.') else {
                return drop(fields.insert(path.into(), wanted));
            };
            if let Wanted::Fields(inner) = fields.entry(key.into()).or_insert(Wanted::Fields(Fields::new())) {
                insert(inner, rest, wanted);
            }
        }
        insert(
            &mut self.0,
            path,
            Wanted::AnyOf(values.iter().map(|&value| Wanted::Word(value.into())).collect()),
        );
        self
    }

    /// Whether it asks for nothing.
    pub fn is_always(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn holds(&self, situation: &Value) -> bool {
        all_hold(&self.0, situation)
    }

    /// Whatever could never be so in a situation of this `schema`, which holds no references.
    pub fn faults(&self, schema: &Schema, glossary: Glossary<'_>) -> Faults {
        let mut check = Check { glossary, faults: Faults::default() };
        check.fields(&self.0, schema.as_value(), "when");
        check.faults
    }
}

fn all_hold(fields: &Fields, facts: &Value) -> bool {
    fields.iter().all(|(key, wanted)| {
        let companion = COMPANIONS.into_iter().find(|(own, _)| own == key);
        wanted.is_met_by(&facts[key]) || companion.is_some_and(|(_, other)| wanted.is_met_by(&facts[other]))
    })
}

impl Wanted {
    fn of(value: &Value) -> Option<Self> {
        Some(match value {
            Value::Null => return None,
            Value::Bool(truth) => Self::Truth(*truth),
            Value::Number(number) => Self::Number(Thousandths(thousandths(number.as_f64()?))),
            Value::String(word) => Self::Word(word.clone()),
            Value::Array(choices) => Self::AnyOf(choices.iter().map(Self::of).collect::<Option<_>>()?),
            Value::Object(fields) => Self::Fields(
                fields.iter().map(|(key, own)| Some((key.clone(), Self::of(own)?))).collect::<Option<_>>()?,
            ),
        })
    }

    fn is_met_by(&self, fact: &Value) -> bool {
        match (self, fact) {
            (Self::AnyOf(choices), _) => choices.iter().any(|choice| choice.is_met_by(fact)),
            (_, Value::Array(items)) => items.iter().any(|item| self.is_met_by(item)),
            (Self::Fields(fields), Value::Object(_)) => all_hold(fields, fact),
            (_, Value::Bool(truth)) => self.truth() == Some(*truth),
            (_, Value::Number(number)) => (self.span().zip(number.as_f64()))
                .is_some_and(|([least, most], number)| (least..=most).contains(&thousandths(number))),
            (_, Value::String(own)) => self.word().is_some_and(|word| same_word(&word, own)),
            _ => false,
        }
    }

    fn truth(&self) -> Option<bool> {
        match self {
            Self::Truth(truth) => Some(*truth),
            Self::Word(word) => word.trim().to_ascii_lowercase().parse().ok(),
            _ => None,
        }
    }

    fn word(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Word(word) => Some(word.into()),
            Self::Number(number) => Some(number.to_string().into()),
            _ => None,
        }
    }

    /// Its number, and the unit that was typed after it.
    fn number(&self) -> Option<(i32, &str)> {
        match self {
            Self::Number(number) => Some((number.0, "")),
            Self::Word(word) => {
                let (digits, unit) = word.split_at(word.find(char::is_alphabetic).unwrap_or(word.len()));
                Some((thousandths(digits.trim().replace(',', ".").parse().ok()?), unit))
            }
            _ => None,
        }
    }

    /// The least and the most of a number, or of `{ from, up_to }`.
    fn span(&self) -> Option<[i32; 2]> {
        let Self::Fields(ends) = self else { return self.number().map(|(number, _)| [number; 2]) };
        let end = |key, open| ends.get(key).map_or(Some(open), |end| Some(end.number()?.0));
        Some([end("from", i32::MIN)?, end("up_to", i32::MAX)?])
    }
}

fn thousandths(number: f64) -> i32 {
    (number * 1000.0 + if number < 0.0 { -0.5 } else { 0.5 }) as i32
}

struct Check<'a> {
    glossary: Glossary<'a>,
    faults: Faults,
}

impl Check<'_> {
    fn fields(&mut self, fields: &Fields, schema: &Value, field: &str) {
        let all = schema["properties"].as_object().into_iter().flatten();
        let mut keys = Vec::from_iter(
            all.map(|(key, _)| key.as_str()).filter(|key| !["extra", "own_troop"].contains(key)),
        );
        keys.sort_unstable();
        for (key, wanted) in fields {
            let field = format!("{field}.{key}");
            if keys.contains(&key.as_str()) {
                self.value(wanted, &schema["properties"][key], key, &field);
            } else {
                self.faults.note(Err(Fault::unknown(
                    field,
                    term!("key", "key", "clé"),
                    key,
                    keys.iter().copied(),
                )));
            }
        }
    }

    fn value(&mut self, wanted: &Wanted, schema: &Value, key: &str, field: &str) {
        // What may be left out is written as a choice between itself and null.
        let inner = ["anyOf", "allOf"].into_iter().find_map(|choice| schema[choice].get(0));
        let schema = inner.filter(|_| schema.get("type").is_none()).unwrap_or(schema);
        let takes = |kind: &str| {
            schema["type"] == kind || schema["type"].as_array().is_some_and(|all| all.contains(&kind.into()))
        };
        let expected = match wanted {
            Wanted::AnyOf(choices) if choices.is_empty() => {
                wording!("at least one value", "au moins une valeur")
            }
            Wanted::AnyOf(choices) => {
                let numbered = choices.iter().enumerate();
                return numbered.for_each(|(index, choice)| {
                    self.value(choice, schema, key, &format!("{field}[{index}]"))
                });
            }
            _ if takes("array") => return self.value(wanted, &schema["items"], key, field),
            Wanted::Fields(fields) if takes("object") => return self.fields(fields, schema, field),
            _ if takes("object") => {
                wording!("a table, such as {{ troop = \"…\" }}", "une table, comme {{ troop = \"…\" }}")
            }
            _ if takes("integer") || takes("number") => {
                return self.number(wanted, schema, takes("number"), field);
            }
            _ if takes("boolean") && wanted.truth().is_some() => return,
            _ if takes("boolean") => wording!("true or false", "`true` ou `false`"),
            _ => match wanted.word() {
                Some(word) => return self.word(&word, schema, key, field),
                None => wording!("a name, or a list of names", "un nom, ou une liste de noms"),
            },
        };
        self.expect(field, &expected);
    }

    fn expect(&mut self, field: &str, what: &Wording) {
        let problem = Wording::by(|language| {
            format!("{} {}", language.pick("expected", "il faut"), what.in_language(language))
        });
        self.faults.add(field, problem);
    }

    fn word(&mut self, word: &str, schema: &Value, key: &str, field: &str) {
        let built_in = schema["enum"].as_array().into_iter().flatten().filter_map(Value::as_str);
        let own = match key {
            "troop" => self.glossary.troops,
            // One that has words of its own is not the list of kinds, and has no companion.
            "ground" if schema["enum"].is_array() => &[],
            "terrain" | "ground" => self.glossary.ground,
            _ => &[],
        };
        let mut valid = Vec::from_iter(built_in);
        valid.extend(Vec::from_iter(own.iter().filter(|name| !valid.contains(name))));
        if !valid.is_empty() && !valid.iter().any(|name| same_word(word, name)) {
            self.faults.note(Err(Fault::unknown(field, term!("name", "name", "nom"), word, valid)));
        }
    }

    fn number(&mut self, wanted: &Wanted, schema: &Value, is_length: bool, field: &str) {
        let is_in_unit = |end: &Wanted| {
            let is_ours =
                |typed| is_length && self.glossary.unit.is_none_or(|unit| same_name(typed, unit.id()));
            end.number().is_some_and(|(number, unit)| {
                (unit.is_empty() || is_ours(unit)) && (is_length || number % 1000 == 0)
            })
        };
        let is_sound = match wanted {
            Wanted::Fields(ends) => {
                !ends.is_empty()
                    && ends
                        .iter()
                        .all(|(key, end)| ["from", "up_to"].contains(&key.as_str()) && is_in_unit(end))
            }
            _ => is_in_unit(wanted),
        };
        let Some([least, most]) = wanted.span().filter(|[least, most]| is_sound && least <= most) else {
            let expected = wording!(
                "a number, a list of numbers, or a span such as {{ from = 2, up_to = 4 }}",
                "un nombre, une liste de nombres, ou un intervalle comme {{ from = 2, up_to = 4 }}"
            );
            return self.expect(field, &expected);
        };
        if let [Some(lowest), Some(highest)] = ["minimum", "maximum"].map(|bound| schema[bound].as_f64())
            && (most < thousandths(lowest) || least > thousandths(highest))
        {
            self.expect(
                field,
                &wording!("a number from {lowest} to {highest}", "un nombre de {lowest} à {highest}"),
            );
        }
    }
}

impl<'de> Deserialize<'de> for When {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Wanted::of(&Value::deserialize(deserializer)?) {
            Some(Wanted::Fields(fields)) => Ok(Self(fields)),
            _ => Err(serde::de::Error::custom(
                wording!(
                    "expected a table laid out like the situation, such as {{ attacker = {{ troop = \"…\" }} }}",
                    "il faut une table écrite comme la situation, par exemple {{ attacker = {{ troop = \"…\" }} }}"
                )
                .both(),
            )),
        }
    }
}

impl JsonSchema for When {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "When".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "object" })
    }
}
