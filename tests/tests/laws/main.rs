//! The testkit's laws, for each ruleset.

mod chouannerie;
mod chouannerie_battle;
mod common;
mod empire;
mod empire_battle;
mod hex;
mod principles;
mod principles_battle;
mod principles_secrets;
mod thirty_years;
mod thirty_years_battle;
