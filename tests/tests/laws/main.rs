//! The testkit's laws, for each ruleset.

mod common;
mod hex;
mod thirty_years;
