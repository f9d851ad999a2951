#![doc = include_str!("../README.md")]

mod army;
mod battle;
mod error;
mod files;
mod json;
mod protocol;
mod registry;
mod schema;
mod situation;

#[cfg(feature = "chouannerie")]
pub use mitraille_chouannerie as chouannerie;
pub use mitraille_core::*;
#[cfg(feature = "empire")]
pub use mitraille_empire as empire;
#[cfg(feature = "hex")]
pub use mitraille_hex as hex;
#[cfg(feature = "principles")]
pub use mitraille_principles as principles;
#[cfg(feature = "table")]
pub use mitraille_table as table;
#[cfg(feature = "thirty-years")]
pub use mitraille_thirty_years as thirty_years;

pub use army::{ArmyFault, ArmyReport};
pub use battle::{AnyGame, BotKind, Choice, CostReport, EventReport};
#[cfg(feature = "simulation")]
pub use battle::{GameReport, Simulation, Totals};
pub use error::Error;
pub use files::{Document, InputError, Problem};
pub use json::{Explained, Json, RuleEntry, SampleEntry};
pub use protocol::Server;
pub use registry::{AnyRuleset, Registry};
pub use situation::{AnySituation, Chance, OddsReport, RollReport, Throw};
