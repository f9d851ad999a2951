//! A scenario, as its author writes it.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use mitraille_battle::TURNS;
use mitraille_core::{BySide, MOST_UNITS, Side, setters, vocabulary, within};
use mitraille_table::Angle;
use mitraille_table::cm::{Point, Table};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Guise, Stage, Terrain};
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

/// A table, two armies, and the point at which play starts. Lengths are in cm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Scenario {
    /// The last turn, from 1 to 1,000.
    #[schemars(transform = within(TURNS))]
    pub turn_limit: u16,
    /// The table and its terrain.
    pub table: Table<Terrain>,
    /// Where play starts, if not at the beginning.
    #[serde(default)]
    pub start: Start,
    /// The two armies.
    pub sides: BySide<Army>,
}

impl Scenario {
    /// A battle from its beginning.
    pub fn new(table: Table<Terrain>, sides: [Army; 2], turn_limit: u16) -> Self {
        Self { turn_limit, table, start: Start::default(), sides: BySide(sides) }
    }
}

setters!(Scenario { start: Start });

/// A point in the middle of a battle.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Start {
    /// The turn; by default the first.
    #[schemars(transform = within(TURNS))]
    pub turn: Option<u16>,
    /// The stage of that turn; by default movement.
    pub stage: Option<Stage>,
    /// The side that is deciding; by default the one that goes first.
    pub side: Option<Side>,
}

setters!(Start { turn: u16 => Some, stage: Stage => Some, side: Side => Some });

/// One side of a [`Scenario`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Army {
    /// What it is called.
    pub name: String,
    /// Whom its groups fight for, unless they say otherwise.
    pub cause: Cause,
    /// It has agreed on a signal for an ambush.
    #[serde(default)]
    pub signal: bool,
    /// The point that it wins by reaching.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub objective: Option<Point>,
    /// The top left and bottom right corners of the zone that it deploys in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub zone: Option<[Point; 2]>,
    /// Its groups.
    #[schemars(length(min = 1, max = MOST_UNITS))]
    pub groups: Vec<GroupEntry>,
}

impl Army {
    /// An army with no signal, objective or zone.
    pub fn new(name: impl Into<String>, cause: Cause, groups: impl IntoIterator<Item = GroupEntry>) -> Self {
        let (name, groups) = (name.into(), Vec::from_iter(groups));
        Self { name, cause, signal: false, objective: None, zone: None, groups }
    }
}

setters!(Army { signal: bool, objective: Point => Some, zone: [Point; 2] => Some });

/// Figures that take their orders together.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table that describes a group")]
#[non_exhaustive]
pub struct GroupEntry {
    /// Its name, which no other group or figure has.
    pub id: String,
    /// Whom it fights for, if not as its side does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<Cause>,
    /// The middle of its front rank. Without it, its player deploys it, unless each figure has its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub at: Option<Point>,
    /// The way that it faces, in degrees clockwise from the top of the table.
    #[serde(default)]
    pub facing: Angle,
    /// The order that it is in.
    #[serde(default)]
    pub formation: Formation,
    /// How many figures stand in a rank; by default half of them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = within(GROUP_SIZE))]
    pub files: Option<u8>,
    /// How it is concealed, if it is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub concealed: Option<Guise>,
    /// For decoys, where the false one is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub decoy: Option<Point>,
    /// Its figures.
    #[schemars(length(min = 1, max = LARGEST_GROUP))]
    pub figures: Vec<FigureEntry>,
}

impl GroupEntry {
    /// A group in loose order, for its player to deploy.
    pub fn new(id: impl Into<String>, figures: impl IntoIterator<Item = FigureEntry>) -> Self {
        let (cause, at, facing, formation, files, concealed, decoy) = Default::default();
        let (id, figures) = (id.into(), Vec::from_iter(figures));
        Self { id, cause, at, facing, formation, files, concealed, decoy, figures }
    }
}

setters!(GroupEntry {
    cause: Cause => Some,
    at: Point => Some,
    facing: Angle,
    formation: Formation,
    files: u8 => Some,
    concealed: Guise => Some,
    decoy: Point => Some,
});

/// One figure, or several alike. What is left out is as the troop usually has it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table that describes a figure")]
#[non_exhaustive]
pub struct FigureEntry {
    /// Its troop.
    pub troop: Troop,
    /// Its name; by default its group's and a number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    /// How many there are; by default one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = within(GROUP_SIZE))]
    pub count: Option<u8>,
    /// What it is besides its troop.
    #[serde(default)]
    pub role: Role,
    /// Its class, from 1 to 4.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = within(BASE_CLASSES))]
    pub class: Option<u8>,
    /// Its morale, from 1 to 6.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = within(MORALE))]
    pub morale: Option<u8>,
    /// Its perception, from 1 to 5: 4 for old hands at this war, and 2 for those new to it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(transform = within(PERCEPTIONS))]
    pub perception: Option<u8>,
    /// Up to two firearms; `[]` for none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub firearms: Option<Vec<Firearm>>,
    /// What it strikes with.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub arm: Option<Arm>,
    /// What it rides; by default a horse for light cavalry, and nothing for the others.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mount: Option<Mount>,
    /// It has a mount, but starts on foot.
    #[serde(default)]
    pub dismounted: bool,
    /// It wears a cuirass.
    #[serde(default)]
    pub cuirass: bool,
    /// Its own place, instead of one in its group's ranks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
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

impl FigureEntry {
    /// One figure, as its troop usually is.
    pub fn new(troop: Troop) -> Self {
        let (id, count, role, class, morale, perception, firearms, arm, mount, at, state) =
            Default::default();
        let [dismounted, cuirass, unloaded, moved] = [false; 4];
        Self {
            troop,
            id,
            count,
            role,
            class,
            morale,
            perception,
            firearms,
            arm,
            mount,
            dismounted,
            cuirass,
            at,
            state,
            unloaded,
            moved,
        }
    }
}

setters!(FigureEntry {
    id: String => Some,
    count: u8 => Some,
    role: Role,
    class: u8 => Some,
    morale: u8 => Some,
    perception: u8 => Some,
    firearms: Vec<Firearm> => Some,
    arm: Arm => Some,
    mount: Mount => Some,
    dismounted: bool,
    cuirass: bool,
    at: Point => Some,
    state: Condition,
    unloaded: bool,
    moved: bool,
});
