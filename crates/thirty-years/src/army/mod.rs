//! An army: its list, and what is taken from it. A scenario's sides are armies too, with places added.

mod audit;
mod composition;
mod validate;

use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::{MOST_UNITS, Set, Tags, record, tagged, vocabulary, within};
use mitraille_table::ud::Point;
use mitraille_table::{Angle, Flank};

use crate::troops::COHESION_LOST;
use crate::{Ability, Obstacle, Quality, Troop, Weapon};

vocabulary! {
    /// How good a general is.
    #[derive(Default)]
    pub enum General {
        #[default]
        Ordinary = "ordinary", "ordinary", "ordinaire";
        Competent = "competent", "competent", "compétent";
        Brilliant = "brilliant", "brilliant", "brillant";
        Strategist = "strategist", "strategist", "stratège";
    }
}

/// An army.
#[record(name, corps)]
pub struct Army {
    /// What it is called.
    pub name: String,
    /// Its points: 200, 300 or 400. A scenario's army needs none, and is held to the army rules only if it has one.
    pub budget: Option<u16>,
    /// The fortification elements that it buys.
    #[serde(default)]
    pub fortifications: u8,
    /// Where its camp is, in a scenario.
    pub camp: Option<Point>,
    /// What it may take.
    #[serde(default)]
    #[schemars(length(max = MOST_UNITS))]
    pub list: Vec<ListEntry>,
    /// Its corps: vanguard, battle and rearguard.
    #[schemars(length(min = 1, max = MOST_UNITS))]
    pub corps: Vec<CorpsEntry>,
}

/// A line of an army list: a squadron of two or three bases, or a single base.
#[record(id, bases, cost, max)]
pub struct ListEntry {
    /// Its name.
    pub id: String,
    /// Its bases, from left to right.
    #[schemars(length(min = 1))]
    pub bases: Vec<UnitEntry>,
    /// What one costs, all its bases included.
    pub cost: u16,
    /// The fewest that must be taken.
    #[serde(default)]
    pub min: u8,
    /// The most that may be taken.
    pub max: u8,
    /// Its `max` is for each infantry squadron fielded.
    #[serde(default)]
    pub per_squadron: bool,
    /// Two of them may make a deep formation.
    #[serde(default)]
    pub deep: bool,
}

/// A general, and those whom he commands.
#[record(id, general, troops)]
pub struct CorpsEntry {
    /// Its name.
    pub id: String,
    /// How good its general is.
    #[serde(default)]
    pub general: General,
    /// The id of the unit that he rides with; by default the one in the middle of its list.
    pub with: Option<String>,
    /// He starts the battle staying out of his unit's melees.
    #[serde(default)]
    pub stays_out: bool,
    /// The flank that it marches on, instead of deploying.
    pub flank_march: Option<Flank>,
    /// Its squadrons and single bases.
    #[schemars(length(min = 1))]
    pub troops: Vec<SquadronEntry>,
}

/// A squadron or a single base in a [`CorpsEntry`]: an `entry` of the list, or in a scenario `bases` of its own.
#[record(id, bases)]
pub struct SquadronEntry {
    /// Its name. A squadron's units are called by it and their number, from 1 on the left.
    pub id: String,
    /// The line of the list that it is taken from.
    pub entry: Option<String>,
    /// Its bases, from left to right, if it is taken from no list.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bases: Vec<UnitEntry>,
    /// The id of the squadron of this corps that it stands behind, in a deep formation.
    pub deep_behind: Option<String>,
    /// The middle of its front edge. Without it, its player deploys it.
    pub at: Option<Point>,
    /// Its facing, in degrees clockwise from the top; by default away from its own edge.
    pub facing: Option<Angle>,
    /// What each of its bases has to its front where it is first placed.
    #[serde(default)]
    pub obstacle: Obstacle,
    /// It starts hidden, in a wood or a village.
    #[serde(default)]
    pub ambush: bool,
}

/// One unit.
#[tagged]
#[record(troop)]
pub struct UnitEntry {
    /// Its type of troop.
    pub troop: Troop,
    /// What it has on top of its troop type.
    #[serde(default)]
    pub abilities: Set<Ability>,
    /// How good it is.
    #[serde(default)]
    pub quality: Quality,
    /// What it shoots with, if not its troop's own weapon.
    pub weapon: Option<Weapon>,
    /// The cohesion that it has lost before the battle.
    #[serde(default)]
    #[schemars(transform = within(COHESION_LOST))]
    pub cohesion_lost: u8,
    /// It has charged in the turn that play starts in.
    #[serde(default)]
    pub charged: bool,
}

impl Army {
    /// Its squadrons and single bases, corps by corps.
    pub(crate) fn picks(&self) -> impl Iterator<Item = &SquadronEntry> {
        self.corps.iter().flat_map(|corps| &corps.troops)
    }

    /// How many units it fields.
    pub(crate) fn units(&self) -> usize {
        self.picks().map(|pick| self.bases_of(pick).len()).sum()
    }

    /// The line of its list that `pick` is taken from.
    pub(crate) fn entry_of(&self, pick: &SquadronEntry) -> Option<&ListEntry> {
        self.list.iter().find(|entry| Some(&entry.id) == pick.entry.as_ref())
    }

    /// The bases of `pick`: its entry's, or its own.
    pub(crate) fn bases_of<'a>(&'a self, pick: &'a SquadronEntry) -> &'a [UnitEntry] {
        self.entry_of(pick).map_or(&pick.bases, |entry| &entry.bases)
    }
}

impl SquadronEntry {
    /// One taken from this line of the list.
    pub fn from_list(id: impl Into<String>, entry: impl Into<String>) -> Self {
        Self { entry: Some(entry.into()), ..Self::new(id, []) }
    }
}

impl UnitEntry {
    /// Gives it one more ability.
    #[must_use]
    pub fn with(self, ability: Ability) -> Self {
        Self { abilities: self.abilities.with(ability), ..self }
    }
}
