//! Values whose types have been erased, with their text beside them.

use std::fmt;
use std::str::FromStr;

use mitraille_battle::{Battle, Ruleset, Sample, SampleKind};
use mitraille_core::{Basis, Describe, Detail, Language, Refusal, Rule, Step, Voice};
use schemars::{JsonSchema, Schema};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::files::{self, Context, InputError, Tree};
use crate::{Credits, Error};

/// A value of some ruleset's own type. It serialises as that type does, and displays and parses as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Json(#[schemars(with = "Value")] pub(crate) Tree);

impl Json {
    pub(crate) fn of(value: &impl Serialize) -> Self {
        Self(Tree::of(value).unwrap_or_default())
    }

    /// Whatever order `schema` is held in, its main keywords come first, and its required fields before the others.
    pub(crate) fn of_schema(mut schema: Schema) -> Self {
        if let Some(keywords) = schema.as_object_mut() {
            keywords.sort_keys();
            keywords.values_mut().for_each(Value::sort_all_objects);
        }
        let mut json = Self::of(&schema);
        put_required_first(&mut json.0);
        json
    }

    /// The value with its type back, if `T` is that type.
    pub fn to<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::to_value(self).and_then(serde_json::from_value).ok()
    }

    /// The value as a `T`. Errors call it `name`.
    pub(crate) fn read<T: DeserializeOwned + JsonSchema + 'static>(
        &self,
        name: &str,
    ) -> Result<T, InputError> {
        files::read(&self.0, name, Context::default()).map_err(|problems| InputError::of("", problems))
    }

    /// The verb of an action, such as `move`; or of an event.
    pub fn verb(&self) -> Option<&str> {
        self.0.get("action").or(self.0.get("event"))?.as_str()
    }

    /// The value as an action in `battle`: an order in words, or a table that has numbers or names for pieces.
    pub(crate) fn action<B: Battle>(&self, battle: &B) -> Result<B::Action, Error> {
        match &self.0 {
            Tree::Text(order) => Ok(battle.read_order(order)?),
            table => files::read(table, "action", Context::of_a_battle(B::Ruleset::UNIT, battle.names()))
                .map_err(|problems| InputError::of("", problems).into()),
        }
    }
}

/// An order in words, which may stand wherever an action does.
impl From<&str> for Json {
    fn from(order: &str) -> Self {
        Self(Tree::Text(order.into()))
    }
}

fn put_required_first(schema: &mut Tree) {
    match schema {
        Tree::List(schemas) => schemas.iter_mut().for_each(put_required_first),
        Tree::Table(keywords) => {
            if let [Some(Tree::Table(fields)), Some(Tree::List(required))] =
                keywords.get_disjoint_mut(["properties", "required"])
            {
                let rank =
                    |field: &str| required.iter().take_while(|own| own.as_str() != Some(field)).count();
                fields.sort_by_cached_key(|field, _| rank(field));
            }
            keywords.values_mut().for_each(put_required_first);
        }
        _ => {}
    }
}

impl FromStr for Json {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        files::parse_json(text).map(Self).map_err(|message| InputError::new("", message))
    }
}

impl fmt::Display for Json {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text =
            if f.alternate() { serde_json::to_string_pretty(self) } else { serde_json::to_string(self) };
        f.write_str(&text.map_err(|_| fmt::Error)?)
    }
}

/// A step or a refusal, with its words and its rule's basis.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[schemars(rename = "Explained{T}")]
#[non_exhaustive]
pub struct Explained<T> {
    /// The step or refusal.
    #[serde(flatten)]
    pub item: T,
    /// Where its rule comes from.
    pub basis: Basis,
    /// The book that it is credited to, if its basis is `book`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// What a player is told.
    pub text: String,
}

impl Explained<Step> {
    pub(crate) fn steps(
        steps: impl IntoIterator<Item = Step>,
        voice: Voice<'_>,
        credits: &Credits,
    ) -> Vec<Self> {
        let explain = |step: Step| {
            let (basis, source) = credits.basis_of_step(&step);
            Self { basis, source, text: step.text(voice), item: step }
        };
        steps.into_iter().map(explain).collect()
    }

    /// The rule that cancelled this step's own, if one did.
    pub fn cancelled_by(&self) -> Option<Rule> {
        match self.item.detail {
            Detail::Cancelled { by, .. } => Some(by),
            Detail::Prospect { cancelled_by, .. } => cancelled_by,
            _ => None,
        }
    }
}

impl Explained<Refusal> {
    /// Puts a refusal into words.
    pub fn refusal<'a>(refusal: Refusal, voice: impl Into<Voice<'a>>) -> Self {
        Self { item: refusal, basis: refusal.rule.basis(), source: None, text: refusal.text(voice) }
    }

    /// The same, where its rule may be among these `credits`.
    #[must_use]
    pub fn under(self, credits: &Credits) -> Self {
        let (basis, source) = credits.basis_of(self.item.rule);
        Self { basis, source, ..self }
    }
}

/// An entry of a catalogue, in one language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct RuleEntry {
    /// Its ruleset.
    pub ruleset: &'static str,
    /// Its id.
    pub id: &'static str,
    /// Where it comes from.
    pub basis: Basis,
    /// The book that it is credited to, if its basis is `book`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// Its short label.
    pub label: &'static str,
    /// The rule in full.
    pub text: String,
}

impl RuleEntry {
    /// `rule`, in `language`, with the figures of the default settings.
    pub fn new(rule: Rule, language: Language) -> Self {
        Self::under(rule, &Tree::Null, &Credits::default(), language)
    }

    /// The catalogue of `R`, with the figures and the credits of these `settings`.
    pub(crate) fn all<R: Ruleset>(settings: &R::Settings, language: Language) -> Vec<Self> {
        let (figures, credits) = (Tree::of(settings).unwrap_or_default(), Credits::of::<R>(settings));
        R::rules().map(|rule| Self::under(rule, &figures, &credits, language)).collect()
    }

    fn under(rule: Rule, settings: &Tree, credits: &Credits, language: Language) -> Self {
        let figure = |path: &str| quoted(path.split('.').try_fold(settings, part_of)?, language);
        let (label, text) = (rule.label(language), rule.text_with(language, figure));
        let (basis, source) = credits.basis_of(rule);
        Self { ruleset: rule.ruleset(), id: rule.id(), basis, source, label, text }
    }
}

/// What a table has under `key`, or a list at that place.
fn part_of<'a>(tree: &'a Tree, key: &str) -> Option<&'a Tree> {
    match tree {
        Tree::List(items) => items.get(key.parse::<usize>().ok()?),
        _ => tree.get(key),
    }
}

/// A figure of the settings, as a rule's text gives it.
fn quoted(figure: &Tree, language: Language) -> Option<String> {
    match figure {
        Tree::Whole(number) => Some(number.to_string()),
        Tree::Negative(number) => Some(format!("−{}", number.unsigned_abs())),
        Tree::Decimal(number) => Some(number.to_string().replace('.', language.pick(".", ","))),
        Tree::Text(text) => Some(text.clone()),
        Tree::List(items) => {
            let items: Option<Vec<_>> = items.iter().map(|item| quoted(item, language)).collect();
            Some(items?.join(", "))
        }
        Tree::Null | Tree::Truth(_) | Tree::Table(_) => None,
    }
}

/// A sample, as a list shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct SampleEntry {
    /// The name that it is asked for by.
    pub name: &'static str,
    /// Its ruleset.
    pub ruleset: &'static str,
    /// What it holds.
    pub kind: SampleKind,
    /// The comment that it opens with.
    pub summary: &'static str,
    #[serde(skip)]
    french: Option<&'static str>,
}

impl SampleEntry {
    pub(crate) fn new(ruleset: &'static str, sample: &Sample) -> Self {
        let summary = sample.text.lines().next().and_then(|line| line.strip_prefix("# "));
        let french = sample.text.lines().find_map(|line| line.strip_prefix("# fr: "));
        Self { name: sample.name, ruleset, kind: sample.kind, summary: summary.unwrap_or_default(), french }
    }

    /// The same, for a reader of `language`. A sample gives its French in a comment that starts `# fr: `.
    #[must_use]
    pub fn read_in(self, language: Language) -> Self {
        Self { summary: language.pick(None, self.french).unwrap_or(self.summary), ..self }
    }
}
