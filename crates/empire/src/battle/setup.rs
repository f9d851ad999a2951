//! What never changes in a battle. Both sides know all of it.

use alloc::format;
use alloc::vec::Vec;
use core::ops::Range;

use mitraille_core::{
    BySide, Fault, Faults, Log, Names, RulesetSettings, Set, Side, Step, TURNS, UnitId, term,
};
use mitraille_table::ud::{Ground, Table};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Scenario, Terrain};
use crate::{Ability, Class, Settings, Standing, Troop, UnitEntry};

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Setup {
    pub(super) settings: Settings,
    pub(super) names: Names,
    pub(super) table: Table<Terrain>,
    pub(super) ground: Ground<Terrain>,
    pub(super) turn_limit: u16,
    pub(super) initiative: Side,
    pub(super) assault: Option<Side>,
    pub(super) night: bool,
    pub(super) chiefs: BySide<u8>,
    pub(super) profiles: Vec<Profile>,
    pub(super) rosters: Vec<Roster>,
    pub(super) units_of: BySide<Range<u16>>,
    pub(super) warnings: Vec<Step>,
}

/// What a unit is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Profile {
    /// Its side.
    pub side: Side,
    /// Its division.
    pub division: UnitId,
    /// Its type of troop.
    pub troop: Troop,
    /// Its status.
    pub status: Standing,
    /// Its morale when fresh.
    pub morale: u8,
    /// Its cohesion when fresh.
    pub cohesion: u8,
    /// Its manoeuvre class.
    pub class: Class,
    /// What it has on top of its troop type.
    pub abilities: Set<Ability>,
    /// Its skirmish factor.
    pub skirmishers: u8,
}

/// What a division is made of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Roster {
    pub(super) side: Side,
    pub(super) units: Range<u16>,
    pub(super) general: u8,
    pub(super) is_army_guns: bool,
}

impl Setup {
    pub(super) fn read(scenario: &Scenario, settings: &Settings, faults: &mut Faults) -> Result<Self, Fault> {
        faults.append(Faults::from(settings.validate()).inside("settings"));
        faults.note(Fault::unless_within("turn_limit", scenario.turn_limit, TURNS));
        let mut setup = Self {
            settings: settings.clone(),
            names: Names::of_sides(|side| &scenario.sides[side].name, faults),
            table: scenario.table.clone(),
            ground: Ground::read(&scenario.table, faults),
            turn_limit: scenario.turn_limit,
            initiative: scenario.initiative,
            assault: scenario.assault,
            night: scenario.night,
            chiefs: BySide::from_fn(|side| scenario.sides[side].chief),
            profiles: Vec::new(),
            rosters: Vec::new(),
            units_of: BySide::default(),
            warnings: Vec::new(),
        };
        scenario.table.expect_lines(Terrain::is_line, faults);
        for (side, army) in scenario.sides.iter() {
            let (path, mut own) = (format!("sides[{}]", side.index()), Faults::default());
            let enrolled = army.enrol(&mut setup.names, settings, &mut own);
            faults.append(own.inside(&path));
            enrolled.map_err(|fault| fault.inside(path))?;
            if let Some(excess) = army.excess_artillery() {
                setup.warnings.ruling(excess.rule, term!("army", "army", "armée"), excess.reason);
            }
        }
        for (side, army) in scenario.sides.iter() {
            let first_of_side = setup.profiles.len() as u16;
            for (index, entry) in army.divisions.iter().enumerate() {
                let field = format_args!("sides[{}].divisions[{index}].id", side.index());
                let (division, first) =
                    (setup.names.enrol_group(&entry.id, field, faults), setup.profiles.len() as u16);
                setup
                    .profiles
                    .extend(entry.units.iter().map(|unit| Profile::of(unit, side, division, settings)));
                let units = first..setup.profiles.len() as u16;
                setup.rosters.push(Roster {
                    side,
                    units,
                    general: entry.general,
                    is_army_guns: entry.army_guns,
                });
            }
            setup.units_of[side] = first_of_side..setup.profiles.len() as u16;
        }
        Ok(setup)
    }

    #[inline]
    pub(super) fn units(&self, side: Side) -> impl Iterator<Item = UnitId> + Clone + use<> {
        self.units_of[side].clone().map(UnitId)
    }

    /// A division's place in the lists of divisions. Its number comes after every unit's.
    #[inline]
    pub(super) fn slot(&self, division: UnitId) -> usize {
        division.index().wrapping_sub(self.profiles.len())
    }

    #[inline]
    pub(super) fn roster(&self, division: UnitId) -> &Roster {
        &self.rosters[self.slot(division)]
    }

    #[inline]
    pub(super) fn members(&self, division: UnitId) -> impl Iterator<Item = UnitId> + Clone + use<> {
        self.rosters.get(self.slot(division)).map_or(0..0, |roster| roster.units.clone()).map(UnitId)
    }

    pub(super) fn divisions(&self, side: Side) -> impl Iterator<Item = UnitId> {
        let all = (self.profiles.len() as u16..).map(UnitId).zip(&self.rosters);
        all.filter(move |(_, roster)| roster.side == side).map(|(id, _)| id)
    }

    pub(super) fn is_division_of(&self, side: Side, division: UnitId) -> bool {
        self.rosters.get(self.slot(division)).is_some_and(|roster| roster.side == side)
    }
}

impl Profile {
    fn of(unit: &UnitEntry, side: Side, division: UnitId, settings: &Settings) -> Self {
        let UnitEntry { troop, status, morale, class, abilities, skirmishers, .. } = *unit;
        let cohesion = settings.cohesion_of(troop, abilities);
        Self { side, division, troop, status, morale, cohesion, class, abilities, skirmishers }
    }

    /// The attritions that remove it.
    #[inline]
    pub(super) fn endurance(&self) -> u8 {
        self.cohesion.saturating_mul(2)
    }
}
