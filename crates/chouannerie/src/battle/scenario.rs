//! A scenario, as its author writes it.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use mitraille_battle::scenario;
use mitraille_core::{MOST_UNITS, Side, record, vocabulary, within};
use mitraille_table::Angle;
use mitraille_table::cm::{Point, Table};

use super::{Guise, Stage};
use crate::troops::{BEST_MORALE, PERCEPTIONS};
use crate::{Arm, Condition, Firearm, Formation, Mount, Troop};

/// No more than can fire in one pool, both barrels at once.
pub(super) const LARGEST_GROUP: usize = 100;
pub(super) const BASE_CLASSES: RangeInclusive<u8> = 1..=4;
pub(super) const MORALE: RangeInclusive<u8> = 1..=BEST_MORALE;
pub(super) const GROUP_SIZE: RangeInclusive<u8> = 1..=LARGEST_GROUP as u8;

vocabulary! {
    /// Whom a group fights for.
    pub enum Cause {
        /// Vendéens too.
        Chouan = "chouan", "Chouans", "Chouans";
        Emigre = "emigre", "émigrés", "émigrés";
        Republican = "republican", "Republicans", "républicains";
    }
}

vocabulary! {
    /// What a figure is besides its troop.
    #[derive(Default)]
    pub enum Role {
        #[default]
        Private = "private", "rank and file", "simple combattant";
        /// A regular who leads, as an officer does.
        Nco = "nco", "NCO", "sous-officier";
        Ensign = "ensign", "ensign", "porte-drapeau";
        Musician = "musician", "musician", "musicien";
        /// An officer who is a great royalist figure.
        Figurehead = "figurehead", "great royalist figure", "grande figure royaliste";
        /// A priest who is not motivated, and so leads nobody.
        Lukewarm = "lukewarm", "lukewarm priest", "prêtre tiède";
        Civilian = "civilian", "civilian", "civil";
    }
}

scenario! {
    /// A table, two armies, and the point at which play starts. Lengths are in cm.
    pub struct Scenario(table, sides, turn_limit) at Point {
        /// The table and its terrain.
        pub table: Table,
    }

    pub struct Start {
        /// The stage of that turn; by default movement.
        pub stage: Option<Stage>,
        /// The side that is deciding; by default the one that goes first.
        pub side: Option<Side>,
    }
}

/// One side of a [`Scenario`].
#[record(name, cause, groups)]
pub struct Army {
    /// What it is called.
    pub name: String,
    /// Whom its groups fight for, unless they say otherwise.
    pub cause: Cause,
    /// It has agreed on a signal for an ambush.
    #[serde(default)]
    pub signal: bool,
    /// A point to `reach`, as a task of its own would have it.
    pub objective: Option<Point>,
    /// The top left and bottom right corners of the zone that it deploys in.
    pub zone: Option<[Point; 2]>,
    /// Its groups.
    #[schemars(length(min = 1, max = MOST_UNITS))]
    pub groups: Vec<GroupEntry>,
}

/// Figures that take their orders together.
#[record(id, figures)]
#[serde(expecting = "a table that describes a group")]
pub struct GroupEntry {
    /// Its name, which no other group or figure has.
    pub id: String,
    /// Whom it fights for, if not as its side does.
    pub cause: Option<Cause>,
    /// The middle of its front rank. Without it, its player deploys it, unless each figure has its own.
    pub at: Option<Point>,
    /// The way that it faces, in degrees clockwise from the top of the table.
    #[serde(default)]
    pub facing: Angle,
    /// The order that it is in.
    #[serde(default)]
    pub formation: Formation,
    /// How many figures stand in a rank; by default half of them.
    #[schemars(transform = within(GROUP_SIZE))]
    pub files: Option<u8>,
    /// How it is concealed, if it is.
    pub concealed: Option<Guise>,
    /// For decoys, where the false one is.
    pub decoy: Option<Point>,
    /// Its figures.
    #[schemars(length(min = 1, max = LARGEST_GROUP))]
    pub figures: Vec<FigureEntry>,
}

/// One figure, or several alike. What is left out is as the troop usually has it.
#[record(troop)]
#[serde(expecting = "a table that describes a figure")]
pub struct FigureEntry {
    /// Its troop.
    pub troop: Troop,
    /// Its name; by default its group's and a number.
    pub id: Option<String>,
    /// How many there are; by default one.
    #[schemars(transform = within(GROUP_SIZE))]
    pub count: Option<u8>,
    /// What it is besides its troop.
    #[serde(default)]
    pub role: Role,
    /// Its class, from 1 to 4.
    #[schemars(transform = within(BASE_CLASSES))]
    pub class: Option<u8>,
    /// Its morale, from 1 to 6.
    #[schemars(transform = within(MORALE))]
    pub morale: Option<u8>,
    /// Its perception, from 1 to 5: 4 for old hands at this war, and 2 for those new to it.
    #[schemars(transform = within(PERCEPTIONS))]
    pub perception: Option<u8>,
    /// Up to two firearms; `[]` for none.
    pub firearms: Option<Vec<Firearm>>,
    /// What it strikes with.
    pub arm: Option<Arm>,
    /// What it rides; by default a horse for light cavalry, and nothing for the others.
    pub mount: Option<Mount>,
    /// It has a mount, but starts on foot.
    #[serde(default)]
    pub dismounted: bool,
    /// It wears a cuirass.
    #[serde(default)]
    pub cuirass: bool,
    /// Its own place, instead of one in its group's ranks. In a hidden group, all have one or none has.
    pub at: Option<Point>,
    /// The state of its morale.
    #[serde(default)]
    pub state: Condition,
    /// Its firearms are empty.
    #[serde(default)]
    pub unloaded: bool,
    /// It has moved in the turn that play starts in.
    #[serde(default)]
    pub moved: bool,
}
