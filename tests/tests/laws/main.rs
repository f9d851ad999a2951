//! The testkit's laws, for each ruleset.

mod chouannerie;
mod common;
mod hex;
mod thirty_years;
