//! The catalogue: a constant for each rule.

mod combat;
mod movement;
mod orders;
mod setup;

pub use combat::*;
pub use movement::*;
pub use orders::*;
pub use setup::*;

const RULESET: &str = <crate::Principles as mitraille_battle::Ruleset>::NAME.id();

mitraille_battle::scenario_rules!(RULESET);
mitraille_battle::book_rules!(RULESET);
