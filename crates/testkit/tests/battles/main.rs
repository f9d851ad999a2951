//! The laws of battles, tried on the toy that core is tested with.

mod breaches;
mod careless;
#[path = "../../../core/tests/core/toy/mod.rs"]
#[expect(dead_code, reason = "core's tests use more of it")]
mod toy;
