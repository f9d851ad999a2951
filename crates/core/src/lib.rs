//! What every mitraille ruleset is made of: dice, modifiers, rules and exact odds.
//!
//! A [`Situation`] is checked into a [`Procedure`], whose one `resolve` serves play, dice rolled
//! on a real table, exact [`Odds`] and explanations.
//!
//! # A rule is written once
//!
//! | piece | what it ensures |
//! |---|---|
//! | `catalogue!` | Each rule has one id, one basis, and a label and a text in both languages, which quotes the settings in force. |
//! | `Tally` | A number changes only under a rule, so a total and its itemised list come from one pass. |
//! | `Amendments` | The settings' own modifiers are held against the situation, as JSON, and join its tallies. A battle makes the same situations, so it needs no more. With none, nothing is allocated. |
//! | `Effect` | A rule that waits for the dice keeps the reason why it is cancelled. |
//! | `say!` | Text is data until it is read, so a refusal allocates nothing. |
//! | `wording!` | A fault has both languages. A doc comment or a message for serde gives its French on a last line, after `fr: `. |
//! | `Bands` | Ranges are ordered, with no gaps and inclusive edges. `Distance<Ud>` and `Distance<Cm>` do not mix. |
//! | `#[record]`, `figures!` | A field's default is stated once for files and for Rust, and a setting's range once for its check and its schema. |
//! | `MoraleMachine` | States, triggers and transitions are a table that the ruleset declares. |
//!
//! # Exact odds
//!
//! The walker is a `Dice` that runs `resolve` once for each branch, with big-integer weights.
//!
//! | call | branches |
//! |---|---|
//! | `roll` | one a face |
//! | `pool` | one for each count in each class of faces |
//! | `count` | one for each number of successes; the trial is solved once |
//! | `score` | one for each value; the stretch is solved once |
//! | `sum`, `lead` | one for each total; each part is solved alone |
//! | `repeat` | one for each final state; each state's round is solved once, and its draws are divided out |
//!
//! A `Sampler` is an alias table over all 64-bit words. It is exact when the odds' denominator fits in 64 bits, and
//! says when it is not.
//!
//! # The dice stream
//!
//! The stream never changes, and tests pin it. `Seeded` is `Pcg64Mcg`, seeded by `seed_from_u64`. One die takes one
//! word; a pool takes as many dice from each word as fit in 56 bits (21 for a d6). A face is the high half of `word ×
//! sides`, and the low half is the word for the next die. A word that would favour some faces is thrown away first, so
//! dice are exactly unbiased. Logging and recording never change the stream.
#![no_std]

extern crate alloc;

mod bands;
mod book;
mod bounds;
mod chart;
mod dice;
mod digits;
mod distance;
mod extras;
mod figures;
mod log;
mod morale;
mod muster;
mod objection;
mod odds;
mod orders;
mod procedure;
mod rule;
mod side;
mod tally;
mod words;

pub use bands::{Band, Bands, BandsError};
pub use book::{Amendments, Glossary, Modifier, Tags, TroopType, Troops, When};
pub use bounds::within;
pub use chart::{Chart, ChartResult, Effects, Parties};
pub use dice::{Dice, Die, Faces, Generator, Given, GivenError, Needed, RandomDice, Recorded, Roll, Seeded};
pub use distance::{Cm, Distance, LengthUnit, Ud};
pub use extras::Extras;
pub use log::{Detail, Log, NoLog, RulesUsed, Step};
pub use mitraille_macros::{actions, events, record, tagged};
pub use morale::{MoraleMachine, Transition};
pub use muster::{Audit, Muster};
pub use objection::{Fault, Faults, Objection, Refusal};
pub use odds::{Budget, Odds, OddsError, Probability, Sampler};
pub use orders::{Expected, Hearing, Misread, Phrase, Speech, continuations, read_order};
pub use procedure::{Data, Outcome, Procedure, Rounds, RulesetSettings, Situation, Stalemate};
pub use rule::{Basis, Rule};
pub use side::{BySide, MOST_UNITS, Names, Side, UnitId, Viewer};
pub use tally::{Effect, Item, Tally};
pub use words::{
    Describe, Landmark, Language, Message, Set, Spot, Term, Value, Vocabulary, Voice, Wording, distance,
    same_name, same_word,
};

/// What the exported macros, the rulesets' derives and the battle engine use. Not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use crate::dice::EitherDice;
    pub use crate::digits::{DIGITS_KEY, visit_digits};
    pub use crate::figures::Figure;
    pub use crate::orders::{Blank, Slot};
    pub use crate::rule::Entry;
    pub use crate::words::{Template, deserialize_word, word_schema};
    pub use alloc::borrow::Cow;
    pub use alloc::string::String;
    pub use alloc::sync::Arc;
    pub use alloc::vec::Vec;
    pub use mitraille_macros::with_other_names;
    pub use {schemars, serde};
}
