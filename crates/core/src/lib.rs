//! What every mitraille ruleset is made of: dice, modifiers, rules and exact odds.
//!
//! A [`Situation`] is checked into a [`Procedure`], whose one `resolve` serves play, dice rolled
//! on a real table, exact [`Odds`] and explanations.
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
