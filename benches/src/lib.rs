//! Times mitraille beside hand-written loops and its peers. `docs/speed.md` has the figures.
//!
//! A [`Job`] sets up a [`Race`] between two [`Runner`]s. Each ruleset lists its own in [`jobs`].

pub mod battles;
mod by_hand;
pub mod jobs;
mod python;
mod race;

pub use race::{Job, Race, Runner, Times};

/// A job that fails is only ever reported, so any error will do.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;
