//! A scenario, as its author writes it.

use alloc::string::String;
use alloc::vec::Vec;

use mitraille_battle::scenario;
use mitraille_core::Side;
use mitraille_table::cm::{Point, Table};

use super::Stage;
use crate::Army;

pub(crate) const MOST_OBJECTIVES: usize = 100;

scenario! {
    /// A table, two armies, and the point at which play starts. Side 0 has the bottom edge.
    pub struct Scenario(sides, turn_limit) at Point {
        /// The names of the features that either side wins by holding.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[schemars(length(max = MOST_OBJECTIVES))]
        pub objectives: Vec<String>,
        /// The table and its terrain, in cm; by default an empty one of 180 by 120.
        #[serde(default = "Table::bare::<180, 120>")]
        pub table: Table,
    }

    /// From `orders` on, the scenario is a position, and says where everything is.
    pub struct Start {
        /// The stage, which cannot be `placement`. By default `opening`; or if most units have a place, `orders`, or with any order `reactions`.
        pub stage: Option<Stage>,
        /// The side that attacks.
        pub attacker: Side,
        /// The side that is to act; by default the one that begins that stage.
        pub side: Option<Side>,
        /// The battle is an encounter, and not a pitched one.
        pub encounter: bool,
        /// With `initiative`, the id of a division whose general has just rolled.
        pub division: Option<String>,
        /// The initiative points that he has.
        pub command_points: u8,
    }
}
