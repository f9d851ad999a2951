//! The laws of battles, tried on the toy that the engine is tested with, and on one that has a table.

mod breaches;
#[cfg(feature = "table")]
mod generated;
#[cfg(feature = "table")]
mod patrol;
#[path = "../../../battle/tests/battle/toy/mod.rs"]
#[expect(dead_code, reason = "the engine's tests use more of it")]
mod toy;
