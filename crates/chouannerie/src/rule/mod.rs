//! The catalogue: a constant for each rule.
//!
//! *Voice range* is 20 cm or less. A *leader* is an officer or NCO of the figure's own side, or for Chouans a
//! motivated priest as well.

mod ambush;
mod battle;
mod fire;
mod ground;
mod melee;
mod morale;
mod movement;
mod troops;

pub use ambush::*;
pub use battle::*;
pub use fire::*;
pub use ground::*;
pub use melee::*;
pub use morale::*;
pub use movement::*;
pub use troops::*;

const RULESET: &str = <crate::Chouannerie as mitraille_battle::Ruleset>::NAME.id();

mitraille_battle::scenario_rules!(RULESET);
mitraille_battle::book_rules!(RULESET);
