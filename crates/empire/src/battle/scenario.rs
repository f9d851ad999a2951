//! A scenario, as its author writes it.

use alloc::string::String;

use mitraille_battle::scenario;
use mitraille_core::Side;
use mitraille_table::ud::{Point, Table};

use crate::Army;

scenario! {
    /// A table, two armies, and the point at which play starts. Side 0 has the bottom edge.
    pub struct Scenario(sides, turn_limit) at Point {
        /// The side that won the initiative for the battle.
        #[serde(default)]
        pub initiative: Side,
        /// If the battle is an Assault, the side that makes it.
        pub assault: Option<Side>,
        /// It is fought at night.
        #[serde(default)]
        pub night: bool,
        /// The table and its terrain, in UD; by default an empty one of 45 by 30.
        #[serde(default = "Table::bare::<45, 30>")]
        pub table: Table,
    }

    pub struct Start {
        /// The id of a division that has just activated. With none, the turn's orders are still to be given.
        pub division: Option<String>,
        /// The command points that it has.
        pub command_points: u8,
    }
}
