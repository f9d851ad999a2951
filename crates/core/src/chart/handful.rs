//! The dice of a chart, as players write them.

use alloc::borrow::Cow;
use alloc::string::{String, ToString};
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::spread::Spread;
use crate::{Dice, Die, Fault, Log, Roll, Rule, Term, wording};

const MOST_DICE: usize = 6;

/// Dice that are added up, and what is added to them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Handful(Arc<Held>);

#[derive(Debug, PartialEq, Eq)]
struct Held {
    dice: Vec<Die>,
    bonus: i16,
    rolls: Spread,
    leads: Spread,
}

impl Handful {
    fn new(dice: Vec<Die>, bonus: i16) -> Self {
        let rolled = rolled(&dice);
        let (rolls, leads) = (Spread::new(bonus.into(), rolled, &[]), Spread::new(0, rolled, rolled));
        Self(Arc::new(Held { dice, bonus, rolls, leads }))
    }

    /// How one roll is spread.
    #[inline]
    pub(super) fn rolls(&self) -> &Spread {
        &self.0.rolls
    }

    /// How the lead of one roll on another is spread.
    #[inline]
    pub(super) fn leads(&self) -> &Spread {
        &self.0.leads
    }

    /// Reads `2d6`, `D6 + D8` or `2 dAv - 1`.
    pub(super) fn parse(typed: &str) -> Option<Self> {
        let typed = typed.replace(char::is_whitespace, "").replace(['-', '−', '–'], "+-");
        let (mut dice, mut bonus) = (Vec::new(), 0i16);
        for part in typed.split('+') {
            let (count, die) = part
                .split_at(part.find(|own: char| !own.is_ascii_digit() && own != '-').unwrap_or(part.len()));
            if die.is_empty() {
                bonus = bonus.checked_add(count.parse::<i8>().ok()?.into())?;
            } else {
                let count: u8 =
                    if count.is_empty() { 1 } else { count.parse().ok().filter(|&count| count > 0)? };
                dice.extend(core::iter::repeat_n(Die::parse(die)?, count.into()));
            }
        }
        Some(Self::new(dice, bonus))
    }

    pub(super) fn has_dice(&self) -> bool {
        !self.0.dice.is_empty()
    }

    pub(super) fn check(&self, field: impl fmt::Display) -> Result<(), Fault> {
        let found = self.0.dice.len();
        let problem = || {
            wording!(
                "expected 1 to {MOST_DICE} dice, found {found}",
                "il faut de 1 à {MOST_DICE} dés, et non {found}"
            )
        };
        if (1..=MOST_DICE).contains(&found) { Ok(()) } else { Err(Fault::new(field, problem())) }
    }

    #[inline]
    pub(super) fn roll(&self, rule: Rule, who: Term, dice: &mut impl Dice, log: &mut impl Log) -> i32 {
        let each = rolled(&self.0.dice).iter().copied();
        dice.sum(each, |dice, die| dice.roll(Roll::new(rule, who, die), log).into()) + i32::from(self.0.bonus)
    }
}

/// A faulty chart may have more dice than are rolled.
#[inline]
fn rolled(dice: &[Die]) -> &[Die] {
    &dice[..dice.len().min(MOST_DICE)]
}

impl FromIterator<Die> for Handful {
    fn from_iter<I: IntoIterator<Item = Die>>(dice: I) -> Self {
        Self::new(Vec::from_iter(dice), 0)
    }
}

impl Serialize for Handful {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Held { dice, bonus, .. } = &*self.0;
        let bonus = (*bonus != 0).then(|| bonus.to_string());
        serializer.collect_seq(dice.iter().map(Die::to_string).chain(bonus))
    }
}

impl<'de> Deserialize<'de> for Handful {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Written;

        impl<'de> Visitor<'de> for Written {
            type Value = Handful;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let expected = wording!(
                    "dice such as \"2d6\", \"d6+d8\" or \"d10-1\", each from \"d2\" to \"d100\", or \"average\"",
                    "des dés comme \"2d6\", \"d6+d8\" ou \"d10-1\", chacun de \"d2\" à \"d100\", ou \"average\""
                );
                f.write_str(&expected.both())
            }

            fn visit_str<E: de::Error>(self, typed: &str) -> Result<Handful, E> {
                Handful::parse(typed).ok_or_else(|| E::invalid_value(Unexpected::Str(typed), &self))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, parts: A) -> Result<Handful, A::Error> {
                let parts = Vec::<String>::deserialize(de::value::SeqAccessDeserializer::new(parts))?;
                if parts.is_empty() {
                    Ok(Handful::from_iter([]))
                } else {
                    self.visit_str(&parts.join("+").replace("+-", "-"))
                }
            }
        }

        deserializer.deserialize_any(Written)
    }
}

impl JsonSchema for Handful {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Handful".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let written =
            json_schema!({ "type": "string", "pattern": "[dD]([0-9%]|[aAmM])|[aA]verage|^[-+]?[0-9]+$" });
        let listed =
            json_schema!({ "type": "array", "items": written, "minItems": 1, "maxItems": MOST_DICE + 1 });
        json_schema!({ "anyOf": [listed, written] })
    }
}
