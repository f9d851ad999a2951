//! The catalogue: a constant for each rule.

mod combat;
mod command;
mod ground;
mod movement;
mod units;

pub use combat::*;
pub use command::*;
pub use ground::*;
pub use movement::*;
pub use units::*;

const RULESET: &str = <crate::Hex as mitraille_battle::Ruleset>::NAME.id();

mitraille_battle::scenario_rules!(RULESET);
mitraille_battle::book_rules!(RULESET);
