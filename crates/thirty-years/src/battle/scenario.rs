//! A scenario, as its author writes it.

use mitraille_battle::scenario;
use mitraille_core::Side;
use mitraille_table::ud::{Point, Table};

use super::Stage;
use crate::Army;

scenario! {
    /// A table, two armies, and the point at which play starts. Side 0 has the bottom edge, and plays first.
    pub struct Scenario(sides, turn_limit) at Point {
        /// The table and its terrain, in UD; by default an empty one of 30 by 20.
        #[serde(default = "Table::bare::<30, 20>")]
        pub table: Table,
    }

    pub struct Start {
        /// The side whose turn it is.
        pub side: Side,
        /// The stage of its turn; by default `command`. With `orders`, its first corps is moving.
        pub stage: Option<Stage>,
        /// With `orders`, the command points that the corps has left.
        pub command_points: u8,
    }
}
