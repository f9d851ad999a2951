//! The catalogue: a constant for each rule.

mod command;
mod fire;
mod ground;
mod movement;
mod shock;
mod units;

pub use command::*;
pub use fire::*;
pub use ground::*;
pub use movement::*;
pub use shock::*;
pub use units::*;

const RULESET: &str = <crate::Empire as mitraille_battle::Ruleset>::NAME.id();

mitraille_battle::scenario_rules!(RULESET);
mitraille_battle::book_rules!(RULESET);
