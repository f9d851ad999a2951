//! The catalogue: a constant for each rule.

mod army;
mod melee;
mod shooting;
mod table;
mod troops;

pub use army::*;
pub use melee::*;
pub use shooting::*;
pub use table::*;
pub use troops::*;

const RULESET: &str = <crate::ThirtyYears as mitraille_battle::Ruleset>::NAME.id();

mitraille_battle::scenario_rules!(RULESET);
mitraille_battle::book_rules!(RULESET);
