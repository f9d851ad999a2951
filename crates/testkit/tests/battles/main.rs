//! The laws of battles, tried on the toy that the engine is tested with.

mod breaches;
mod careless;
#[path = "../../../battle/tests/battle/toy/mod.rs"]
#[expect(dead_code, reason = "the engine's tests use more of it")]
mod toy;
