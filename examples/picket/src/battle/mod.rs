//! The skirmish. The engine keeps the units, their places and their losses; these files say what is this game's own.

mod scenario;
mod table;
mod turn;
mod view;

pub use scenario::{Army, Scenario, Troop, UnitEntry};
pub use turn::Action;

mitraille::author::battle! {
    /// A skirmish between pickets.
    pub struct Skirmish;
}

impl mitraille::author::Advice for Skirmish {}
impl mitraille::author::Umpiring for Skirmish {}
