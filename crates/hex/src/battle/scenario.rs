//! A scenario, as its author writes it.

use alloc::string::String;
use alloc::vec::Vec;

use mitraille_battle::scenario;
use mitraille_core::{BySide, Side, Tags, record, tagged};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::map::WIDEST;
use super::setup::MOST_OBJECTIVES;
use super::{Bank, Cell, Facing, Map};
use crate::troops::{BEST_LEADER, MOST_ELEMENTS};
use crate::{Doctrine, Experience, Troop, Weapon};

scenario! {
    /// A map, two armies, and the point at which play starts. The optional rules are in the [`Settings`](crate::Settings).
    pub struct Scenario(map, sides, turn_limit) at Cell {
        /// The hexes that are worth holding.
        #[serde(default)]
        #[schemars(length(max = MOST_OBJECTIVES))]
        pub objectives: Vec<Cell>,
        /// The map.
        pub map: Map,
    }

    pub struct Start {
        /// The side whose token has just been drawn.
        pub token: Option<Side>,
        /// The ids of units of one side that have just activated, and have yet to act.
        pub active: Vec<String>,
        /// The command points that each side has left; by default a turn's worth.
        pub command_points: Option<BySide<u8>>,
    }
}

impl Scenario {
    /// The first and last rows that a side deploys in.
    pub(crate) fn zone(&self, side: Side) -> [i16; 2] {
        let last = self.map.rows.len().min(WIDEST) as i16 - 1;
        let usual = if side == Side::First { [(last - 1).max(0), last] } else { [0, last.min(1)] };
        self.sides[side].deploys_in.unwrap_or(usual)
    }

    pub(crate) fn usual_facing(&self, side: Side) -> Facing {
        if (self.zone(side), !side) > (self.zone(!side), side) { Facing::UP } else { Facing::DOWN }
    }
}

/// One side of a [`Scenario`].
#[record(name, units)]
pub struct Army {
    /// What it is called.
    pub name: String,
    /// The first and last rows that it deploys in; by default the bottom two for side 0, and the top two for side 1.
    #[schemars(inner(range(min = 0, max = WIDEST - 1)))]
    pub deploys_in: Option<[i16; 2]>,
    /// The doctrine of its infantry, unless a unit has its own.
    pub doctrine: Option<Doctrine>,
    /// The objectives that it holds at the start.
    #[serde(default)]
    pub holds: Vec<Cell>,
    /// Its renowned leader.
    pub leader: Option<Leader>,
    /// Its units.
    pub units: Vec<UnitEntry>,
}

/// A renowned leader, who starts either `with` a unit or alone `at` a hex.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Leader {
    /// From 1 (competent) to 3 (exceptional).
    #[schemars(range(min = 1, max = BEST_LEADER))]
    pub rating: u8,
    /// The id of the unit that he is attached to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub with: Option<String>,
    /// The hex where he stands, detached.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<Cell>,
}

impl Leader {
    /// A leader attached to the unit with this id.
    pub fn attached(rating: u8, unit: impl Into<String>) -> Self {
        Self { rating, with: Some(unit.into()), at: None }
    }

    /// A leader on his own.
    pub fn detached(rating: u8, at: Cell) -> Self {
        Self { rating, with: None, at: Some(at) }
    }
}

/// A unit in an [`Army`].
#[tagged]
#[record(id, troop)]
pub struct UnitEntry {
    /// Its name, which no other unit has.
    pub id: String,
    /// Its kind.
    pub troop: Troop,
    /// What it fires; by default muskets for infantry, smoothbores for a battery, and nothing for cavalry.
    pub weapon: Option<Weapon>,
    /// Its doctrine, if not the usual one.
    pub doctrine: Option<Doctrine>,
    /// How much it has seen of war.
    #[serde(default)]
    pub experience: Experience,
    /// It is raw, and fires with d8s.
    #[serde(default)]
    pub untrained: bool,
    /// It is stoic.
    #[serde(default)]
    pub stoic: bool,
    /// It has one more element.
    #[serde(default)]
    pub oversize: bool,
    /// The number of its army corps.
    #[serde(default)]
    pub corps: u8,
    /// The elements that it has lost before the battle.
    #[serde(default)]
    #[schemars(range(min = 0, max = MOST_ELEMENTS - 1))]
    pub elements_lost: u8,
    /// Its hex. Without one, its player deploys it.
    pub at: Option<Cell>,
    /// Its facing; by default away from the edge that its side deploys on.
    pub facing: Option<Facing>,
    /// In a river hex, the bank that it is on.
    #[serde(default)]
    pub bank: Bank,
    /// It has declared a crossing in this turn.
    #[serde(default)]
    pub crossing: bool,
    /// It has improvised defences.
    #[serde(default)]
    pub defences: bool,
    /// It has already been tried in this turn.
    #[serde(default)]
    pub tried: bool,
}
