//! Explanations: the steps of a resolution, and where they go.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use crate::{Describe, Die, Language, Message, Rule, Term, Vocabulary, Voice};

/// One line of an explanation.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Step {
    /// The rule that says so.
    pub rule: Rule,
    /// Whom it is about, such as the attacker.
    pub who: Term,
    /// What happened.
    #[serde(flatten)]
    pub detail: Detail,
}

/// What a [`Step`] records.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Detail {
    /// An item of a tally.
    #[non_exhaustive]
    Modifier {
        /// What the tally counts.
        quantity: Term,
        /// The difference that it made.
        change: i32,
        /// The user's own label, for a modifier of theirs.
        #[serde(skip_serializing_if = "Option::is_none")]
        label: Option<String>,
    },
    /// An item of a tally that did not count.
    #[non_exhaustive]
    Cancelled {
        /// What the tally counts.
        quantity: Term,
        /// The difference that it would have made.
        change: i32,
        /// The rule that cancelled it.
        by: Rule,
    },
    /// The end of a tally.
    #[non_exhaustive]
    Total {
        /// What the tally counts.
        quantity: Term,
        /// The sum of its modifiers.
        total: i32,
    },
    /// Dice were rolled, or a token drawn.
    #[non_exhaustive]
    Roll {
        /// Which die; none for a draw.
        die: Option<Die>,
        /// What came up.
        faces: Vec<u8>,
    },
    /// A rule decided something.
    #[non_exhaustive]
    Ruling {
        /// What it decided.
        #[serde(rename = "data")]
        message: Message,
    },
    /// A unit is of a troop type of the user's own.
    #[non_exhaustive]
    Troop {
        /// The name of that type.
        label: String,
        /// The built-in type whose rules it follows.
        like: Term,
    },
    /// A rule stands ready, and the dice will say whether it matters.
    #[non_exhaustive]
    Prospect {
        /// What it would do.
        #[serde(rename = "data")]
        message: Message,
        /// The rule that stops it, if one does.
        #[serde(rename = "by", skip_serializing_if = "Option::is_none")]
        cancelled_by: Option<Rule>,
    },
}

impl Step {
    /// The rule that decided something here: none for a prospect, and the canceller for a cancelled item.
    pub fn deciding_rule(&self) -> Option<Rule> {
        match self.detail {
            Detail::Prospect { .. } => None,
            Detail::Cancelled { by, .. } => Some(by),
            _ => Some(self.rule),
        }
    }
}

impl Describe for Step {
    fn describe(&self, voice: Voice<'_>) -> String {
        let language = voice.language();
        let what = match &self.detail {
            Detail::Modifier { quantity, change, label } => {
                let label = label.as_deref().unwrap_or(self.rule.label(language));
                format!("{} {change:+}, {label}", quantity.name(language))
            }
            Detail::Cancelled { quantity, change, by } => cancelled(
                &format!("{} {change:+}, {}", quantity.name(language), self.rule.label(language)),
                *by,
                language,
            ),
            Detail::Troop { label, like } => {
                format!(
                    "{label}, {} {}",
                    language.pick("with the rules of", "avec les règles de :"),
                    like.name(language)
                )
            }
            Detail::Total { quantity, total } => format!("{} = {total}", quantity.name(language)),
            Detail::Roll { die, faces } => {
                let shown = faces.iter().map(u8::to_string).collect::<Vec<_>>().join(", ");
                match die {
                    Some(die) => {
                        format!("{} {} → {shown}", language.pick("rolls", "lance"), die.times(faces.len()))
                    }
                    None => format!("{} → {shown}", language.pick("draws", "pioche")),
                }
            }
            Detail::Ruling { message } | Detail::Prospect { message, cancelled_by: None } => {
                message.describe(voice)
            }
            Detail::Prospect { message, cancelled_by: Some(by) } => {
                cancelled(&message.describe(voice), *by, language)
            }
        };
        format!("{}{} {what}", self.who.name(language), language.pick(":", " :"))
    }
}

fn cancelled(what: &str, by: Rule, language: Language) -> String {
    format!("({what}) {} {}", language.pick("cancelled:", "sans effet :"), by.label(language))
}

/// Where steps go: nowhere ([`NoLog`]), into a `Vec<Step>`, or into a count ([`RulesUsed`]).
pub trait Log {
    /// False if steps are thrown away, so that none need be made.
    const KEEPS_STEPS: bool = true;

    /// Takes a step.
    fn push(&mut self, step: Step);

    /// Logs the step that `detail` describes, which is not called if steps are thrown away.
    #[inline]
    fn step(&mut self, rule: Rule, who: Term, detail: impl FnOnce() -> Detail) {
        if Self::KEEPS_STEPS {
            self.push(Step { rule, who, detail: detail() });
        }
    }

    /// Logs what a rule decided.
    #[inline]
    fn ruling(&mut self, rule: Rule, who: Term, message: Message) {
        self.step(rule, who, || Detail::Ruling { message });
    }

    /// Logs that `who` is of the user's `own` troop type, if it is, since that changes the figures of the one that it is `like`.
    #[inline]
    fn own_troop(&mut self, rule: Rule, who: Term, like: impl Vocabulary, own: Option<&str>) {
        if let Some(label) = own {
            self.step(rule, who, || Detail::Troop { label: label.into(), like: like.term() });
        }
    }

    /// Logs what a rule will do if the dice call on it.
    #[inline]
    fn prospect(&mut self, rule: Rule, who: Term, message: Message) {
        self.step(rule, who, || Detail::Prospect { message, cancelled_by: None });
    }
}

/// Keeps nothing, and costs nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct NoLog;

impl Log for NoLog {
    const KEEPS_STEPS: bool = false;

    fn push(&mut self, _: Step) {}
}

impl Log for Vec<Step> {
    fn push(&mut self, step: Step) {
        Vec::push(self, step);
    }
}

/// How often each rule decided something. It serialises as a map of ids.
#[derive(Clone, Default)]
pub struct RulesUsed {
    /// By address, since comparing ids took a fifth of a simulation. A constant may have several addresses.
    uses: BTreeMap<usize, (Rule, u64)>,
}

impl RulesUsed {
    /// Counts one use of `rule`.
    pub fn cite(&mut self, rule: Rule) {
        self.add(rule, 1);
    }

    /// Adds another count to this one.
    pub fn merge(&mut self, other: &Self) {
        other.uses.values().for_each(|&(rule, uses)| self.add(rule, uses));
    }

    /// How often `rule` was used.
    pub fn count(&self, rule: Rule) -> u64 {
        self.uses.values().filter(|(own, _)| *own == rule).map(|(_, uses)| uses).sum()
    }

    /// Each rule used, by id, with its count.
    pub fn iter(&self) -> impl Iterator<Item = (Rule, u64)> {
        let rules: BTreeSet<Rule> = self.uses.values().map(|&(rule, _)| rule).collect();
        rules.into_iter().map(|rule| (rule, self.count(rule)))
    }

    fn add(&mut self, rule: Rule, uses: u64) {
        self.uses.entry(rule.address()).or_insert((rule, 0)).1 += uses;
    }
}

impl PartialEq for RulesUsed {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl Eq for RulesUsed {}

impl fmt::Debug for RulesUsed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

impl Serialize for RulesUsed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl Log for RulesUsed {
    fn push(&mut self, step: Step) {
        if let Some(rule) = step.deciding_rule() {
            self.cite(rule);
        }
    }
}
