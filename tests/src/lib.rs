//! Tests that span crates are in `tests/`.

pub mod hosts;
pub mod released;

/// The examples in the manual are tests.
#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
#[doc = include_str!("../../docs/guide.md")]
#[doc = include_str!("../../docs/battles.md")]
struct Manual;
