//! The testkit's laws, for each ruleset.

mod thirty_years;
