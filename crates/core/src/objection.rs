//! The two ways of saying no: the rules forbid it, or the input makes no sense.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::Serialize;
use thiserror::Error;

use crate::{Describe, Language, Message, Rule, Voice, Wording, wording};

/// The rules forbid it: which rule, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema, Error)]
#[error("{} ({rule})", reason.text(Language::English))]
#[non_exhaustive]
pub struct Refusal {
    /// The rule that forbids it.
    pub rule: Rule,
    /// Why, with the figures.
    #[serde(rename = "data")]
    pub reason: Message,
}

impl Refusal {
    #[inline]
    pub(crate) fn new(rule: Rule, reason: Message) -> Self {
        Self { rule, reason }
    }
}

impl Describe for Refusal {
    fn describe(&self, voice: Voice<'_>) -> String {
        self.reason.describe(voice)
    }
}

/// A mistake in the input: which field, and what is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Error)]
#[error("{field}: {problem}")]
#[non_exhaustive]
pub struct Fault {
    /// The path to the field, such as `attacker.overlaps` or `units[3].at`.
    pub field: String,
    /// What was expected, and what was found, in English. The fault [describes](Describe) itself in either language.
    pub problem: String,
    #[serde(skip)]
    french: Box<str>,
    /// If it is a name that is not known: that name, and those that are.
    #[serde(skip)]
    pub names: Option<Box<(String, Vec<String>)>>,
}

impl Fault {
    /// A fault in `field`.
    #[cold]
    pub fn new(field: impl Display, problem: impl Into<Wording>) -> Self {
        let problem = problem.into();
        let french = problem.in_language(Language::French).into();
        Self { field: field.to_string(), problem: problem.to_string(), french, names: None }
    }

    /// What was `typed` in `field` is not among the `valid` names for this `kind` of thing.
    #[cold]
    pub fn unknown<'a>(
        field: impl Display,
        kind: impl Into<Wording>,
        typed: &str,
        valid: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        const MOST_LISTED: usize = 60;
        let valid = Vec::from_iter(valid.into_iter().map(String::from));
        let kind = kind.into();
        let (english, french) = (kind.in_language(Language::English), kind.in_language(Language::French));
        let more = if valid.len() > MOST_LISTED { ", …" } else { "" };
        let choices = valid[..valid.len().min(MOST_LISTED)].join(", ") + more;
        let cut = if typed.chars().nth(80).is_some() { "…" } else { "" };
        let problem = if valid.is_empty() {
            wording!(
                "unknown {english} `{typed:.80}{cut}`: expected none",
                "{french} `{typed:.80}{cut}` : n'existe pas, et il n'y en a pas d'autre ici"
            )
        } else {
            wording!(
                "unknown {english} `{typed:.80}{cut}`: expected one of {choices}",
                "{french} `{typed:.80}{cut}` : n'existe pas ; choix possibles : {choices}"
            )
        };
        Self { names: Some(Box::new((typed.into(), valid))), ..Self::new(field, problem) }
    }

    /// A fault in `field`, unless all `is_well`.
    pub fn unless(is_well: bool, field: impl Display, problem: impl Into<Wording>) -> Result<(), Self> {
        if is_well { Ok(()) } else { Err(Self::new(field, problem)) }
    }

    /// A fault in `field`, unless the number of things that it lists, `count`, is in `range`.
    #[inline]
    pub fn unless_as_many(
        field: impl Display,
        count: usize,
        range: RangeInclusive<usize>,
    ) -> Result<(), Self> {
        let (least, most) = (*range.start(), *range.end());
        let problem = match least {
            _ if range.contains(&count) => return Ok(()),
            _ if least == most => {
                wording!("expected {most} of them, found {count}", "il en faut {most}, et non {count}")
            }
            0 => wording!(
                "expected {most} of them at most, found {count}",
                "il en faut {most} au plus, et non {count}"
            ),
            _ => wording!(
                "expected {least} to {most} of them, found {count}",
                "il en faut de {least} à {most}, et non {count}"
            ),
        };
        Err(Self::new(field, problem))
    }

    /// A fault in `field`, unless its `value` is in `range`.
    #[inline]
    pub fn unless_within<T: PartialOrd + Display>(
        field: impl Display,
        value: T,
        range: RangeInclusive<T>,
    ) -> Result<(), Self> {
        if range.contains(&value) {
            return Ok(());
        }
        // Moved, so that only this way needs them in memory.
        let (field, value, (least, most)) = (field, value, range.into_inner());
        Err(Self::outside(&field, &value, &least, &most))
    }

    #[cold]
    fn outside(field: &dyn Display, value: &dyn Display, least: &dyn Display, most: &dyn Display) -> Self {
        Self::new(
            field,
            wording!(
                "expected {least} to {most}, found {value}",
                "il faut de {least} à {most}, et non {value}"
            ),
        )
    }

    /// The same fault, seen from the table that holds its field.
    #[cold]
    #[must_use]
    pub fn inside(self, table: impl Display) -> Self {
        Self { field: format!("{table}.{}", self.field), ..self }
    }
}

/// It gives the problem, without the field.
impl Describe for Fault {
    fn describe(&self, voice: Voice<'_>) -> String {
        voice.language().pick(&*self.problem, &self.french).into()
    }
}

/// Every mistake found in one input.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Faults(Vec<Fault>);

impl Faults {
    /// Adds a fault in `field`.
    pub fn add(&mut self, field: impl Display, problem: impl Into<Wording>) {
        self.0.push(Fault::new(field, problem));
    }

    /// The same, unless `field` already has one: an entry that stands for several units is at fault only once.
    pub(crate) fn add_once(&mut self, field: impl Display, problem: impl Into<Wording>) {
        let fault = Fault::new(field, problem);
        if self.0.iter().all(|known| known.field != fault.field) {
            self.0.push(fault);
        }
    }

    /// Adds the fault that a check found, if it found one.
    pub fn note(&mut self, checked: Result<(), Fault>) {
        self.0.extend(checked.err());
    }

    /// Adds every fault in `others`.
    pub fn append(&mut self, others: Self) {
        self.0.extend(others.0);
    }

    /// The faults, in the order found.
    pub fn iter(&self) -> impl Iterator<Item = &Fault> {
        self.0.iter()
    }

    /// The same faults, seen from the table that holds their fields.
    #[must_use]
    pub fn inside(self, table: impl Display) -> Self {
        self.0.into_iter().map(|fault| fault.inside(&table)).collect()
    }

    /// The value that a check gave, or none, having added the fault that it found.
    pub fn take<T>(&mut self, checked: Result<T, Fault>) -> Option<T> {
        checked.map_err(|fault| self.0.push(fault)).ok()
    }

    /// `Ok` if there are none.
    pub fn into_result(self) -> Result<(), Self> {
        if self.0.is_empty() { Ok(()) } else { Err(self) }
    }
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self([fault].into())
    }
}

impl From<Result<(), Faults>> for Faults {
    fn from(checked: Result<(), Faults>) -> Self {
        checked.err().unwrap_or_default()
    }
}

impl FromIterator<Fault> for Faults {
    fn from_iter<I: IntoIterator<Item = Fault>>(faults: I) -> Self {
        Self(Vec::from_iter(faults))
    }
}

impl Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter()
            .enumerate()
            .try_for_each(|(i, fault)| write!(f, "{}{fault}", if i == 0 { "" } else { "\n" }))
    }
}

impl core::error::Error for Faults {}

/// Why a situation cannot be resolved.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Objection {
    /// The rules forbid it.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// It makes no sense as written.
    #[error(transparent)]
    Invalid(#[from] Fault),
}

impl Objection {
    /// The rule that forbids it, if one does.
    pub fn rule(&self) -> Option<Rule> {
        match self {
            Self::Refused(refusal) => Some(refusal.rule),
            Self::Invalid(_) => None,
        }
    }
}
