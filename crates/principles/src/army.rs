//! Armies, as a scenario writes them.

use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{Tags, record, tagged};
use mitraille_table::Angle;
use mitraille_table::cm::Point;

use crate::fighter::STRONGEST;
use crate::{Drill, Formation, Nation, Order, Quality, Troop};

pub(crate) const MOST_DIVISIONS: usize = 100;
pub(crate) const MOST_DUMMIES: u8 = 20;

/// An army.
#[record(name, divisions)]
pub struct Army {
    /// What it is called.
    pub name: String,
    /// The book's code for its list, such as `TP19`.
    pub list: Option<String>,
    /// Its dummy bases: 20 at most.
    #[serde(default)]
    #[schemars(range(min = 0, max = MOST_DUMMIES))]
    pub dummies: u8,
    /// Its generals, each with his units. The first is the commander-in-chief, who need have none.
    #[schemars(length(min = 1, max = MOST_DIVISIONS))]
    pub divisions: Vec<DivisionEntry>,
    /// The bases on the table, for a scenario that starts from a position; or those that are reinforcements.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bases: Vec<BaseEntry>,
}

/// A general and his units.
#[record(id, units)]
pub struct DivisionEntry {
    /// Your own id for it.
    pub id: String,
    /// How good its general is.
    #[serde(default)]
    pub quality: Quality,
    /// His class.
    #[serde(default)]
    pub drill: Drill,
    /// His nation.
    #[serde(default)]
    pub nation: Nation,
    /// He is an irregular.
    #[serde(default)]
    pub irregular: bool,
    /// Words of your own for him, which the modifiers to initiative can test.
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    pub tags: Tags,
    /// From a position: the id of the unit that he is attached to. By default he is under his base, or with his first unit.
    pub with: Option<String>,
    /// From a position, or for a reinforcement: its order; by default Hold.
    pub order: Option<Order>,
    /// From a position: the enemy has seen that order.
    #[serde(default)]
    pub order_known: bool,
    /// With an order: where its marker is, and then the rest of its arrow. By default the marker is with the general, and an arrow runs straight to the enemy's edge.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub arrow: Vec<Point>,
    /// Its units.
    #[serde(default)]
    pub units: Vec<UnitEntry>,
}

/// A movement base on the table.
#[record(at)]
pub struct BaseEntry {
    /// The middle of its front edge.
    pub at: Point,
    /// Its facing; by default toward the enemy's edge.
    pub facing: Option<Angle>,
    /// It is formed, and not in column.
    #[serde(default)]
    pub formed: bool,
    /// The ids of the divisions under it; none for a dummy.
    #[serde(default)]
    #[schemars(length(max = MOST_DIVISIONS))]
    pub divisions: Vec<String>,
}

/// A unit, as an army lists it.
#[tagged]
#[record(id, troop, strength)]
pub struct UnitEntry {
    /// Your own id for it.
    pub id: String,
    /// Its type of troop.
    pub troop: Troop,
    /// Its strength when fresh, from 1 to 30.
    #[schemars(range(min = 1, max = STRONGEST))]
    pub strength: u8,
    /// The strength that it has already lost.
    #[serde(default)]
    #[schemars(range(min = 0, max = STRONGEST - 1))]
    pub lost: u8,
    /// It has skirmishers.
    #[serde(default)]
    pub skirmishers: bool,
    /// It is irregular, as guerrillas and alarmas always are.
    #[serde(default)]
    pub irregular: bool,
    /// It is shaken.
    #[serde(default)]
    pub shaken: bool,
    /// From a position, or for a reinforcement: the middle of its front edge. With none, it is under its division's base.
    pub at: Option<Point>,
    /// Its facing; by default toward the enemy's edge.
    pub facing: Option<Angle>,
    /// Its formation; by default line, or deployed.
    pub formation: Option<Formation>,
    /// It is hidden where it stands.
    #[serde(default)]
    pub hidden: bool,
    /// It has left the table, and `at` is where.
    #[serde(default)]
    pub off_table: bool,
}

impl UnitEntry {
    pub(crate) fn drawn_up(&self) -> Formation {
        self.formation.unwrap_or(self.troop.formations()[0])
    }
}
