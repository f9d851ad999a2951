//! What never changes in a battle. Both sides know all of it, so it holds no place and no order.

use alloc::format;
use alloc::vec::Vec;
use core::ops::Range;

use mitraille_core::{BySide, Fault, Faults, Log, Names, RulesetSettings, Side, Step, TURNS, UnitId, say};
use mitraille_table::cm::{Ground, Table};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Scenario, Terrain};
use crate::army::{MOST_DIVISIONS, MOST_DUMMIES};
use crate::initiative::GENERAL;
use crate::{Army, Drill, Footing, Nation, Quality, Settings, Troop, UnitEntry, rule};

pub(super) const MOST_OBJECTIVES: usize = 100;
const SICILIAN_LISTS: [&str; 3] = ["TP05", "TP19", "EU15"];

/// Units are numbered first, then bases, then divisions.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Setup {
    pub(super) settings: Settings,
    pub(super) names: Names,
    pub(super) table: Table<Terrain>,
    pub(super) ground: Ground<Terrain>,
    pub(super) turn_limit: u16,
    /// Each objective's place among the features.
    pub(super) objectives: Vec<usize>,
    pub(super) profiles: Vec<Profile>,
    pub(super) rosters: Vec<Roster>,
    pub(super) units_of: BySide<Range<u16>>,
    pub(super) bases_of: BySide<Range<u16>>,
    pub(super) divisions_of: BySide<Range<u16>>,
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
    /// Its strength when fresh.
    pub strength: u8,
    /// It has skirmishers.
    pub skirmishers: bool,
    /// It is irregular.
    pub irregular: bool,
}

/// What a division is made of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Roster {
    pub(super) units: Range<u16>,
    pub(super) quality: Quality,
    pub(super) drill: Drill,
    pub(super) nation: Nation,
    pub(super) is_irregular: bool,
}

impl Setup {
    pub(super) fn read(scenario: &Scenario, settings: &Settings, faults: &mut Faults) -> Result<Self, Fault> {
        faults.append(Faults::from(settings.validate()).inside("settings"));
        faults.note(Fault::unless_within("turn_limit", scenario.turn_limit, TURNS));
        scenario.table.expect_lines(|kind| kind == Terrain::River, faults);
        Fault::unless_within("objectives", scenario.objectives.len(), 0..=MOST_OBJECTIVES)?;
        let objectives = scenario.objectives.iter().enumerate().filter_map(|(index, name)| {
            let is_it = |feature: &mitraille_table::cm::Feature<Terrain>| {
                feature.name.as_ref() == Some(name) && feature.kind.footing() != Footing::Open
            };
            let missing = || {
                Fault::new(
                    format_args!("objectives[{index}]"),
                    format_args!("no area of terrain has the name `{name}`"),
                )
            };
            faults.take(scenario.table.terrain.iter().position(is_it).ok_or_else(missing))
        });
        let mut setup = Self {
            objectives: objectives.collect(),
            settings: settings.clone(),
            names: Names::of_sides(|side| &scenario.sides[side].name, faults),
            table: scenario.table.clone(),
            ground: Ground::read(&scenario.table, faults),
            turn_limit: scenario.turn_limit,
            profiles: Vec::new(),
            rosters: Vec::new(),
            units_of: BySide::default(),
            bases_of: BySide::default(),
            divisions_of: BySide::default(),
            warnings: Vec::new(),
        };
        let mut can_be_numbered = Ok(());
        for (side, army) in scenario.sides.iter() {
            let (path, mut own) = (format!("sides[{}]", side.index()), Faults::default());
            let mustered = setup.muster(side, army, &mut own);
            faults.append(own.inside(&path));
            if let Err(fault) = mustered {
                faults.note(core::mem::replace(&mut can_be_numbered, Err(fault.inside(path))));
            }
        }
        can_be_numbered?;
        let mut next = setup.profiles.len() as u16;
        for (side, army) in scenario.sides.iter() {
            let count = army.divisions.len() as u16 + u16::from(army.dummies.min(MOST_DUMMIES));
            let mut clashes = Faults::default();
            for number in 1..=count {
                setup.names.enrol_group(&format!("{} base {number}", army.name), "name", &mut clashes);
            }
            let field = format!("sides[{}].name", side.index());
            if let Some(clash) = clashes.iter().next()
                && faults.iter().all(|fault| fault.field != field)
            {
                faults.add(field, format_args!("its bases take their ids from it: {}", clash.problem));
            }
            (setup.bases_of[side], next) = (next..next + count, next + count);
        }
        let mut rosters = setup.rosters.iter();
        for (side, army) in scenario.sides.iter() {
            for ((index, entry), roster) in army.divisions.iter().enumerate().zip(&mut rosters) {
                let id = setup.names.enrol_group(
                    &entry.id,
                    format_args!("sides[{}].divisions[{index}].id", side.index()),
                    faults,
                );
                roster.units.clone().for_each(|unit| setup.profiles[usize::from(unit)].division = id);
            }
            let end = next + army.divisions.len() as u16;
            (setup.divisions_of[side], next) = (next..end, end);
        }
        Ok(setup)
    }

    fn muster(&mut self, side: Side, army: &Army, faults: &mut Faults) -> Result<(), Fault> {
        faults.note(Fault::unless_within("dummies", army.dummies, 0..=MOST_DUMMIES));
        Fault::unless_within("divisions", army.divisions.len(), 1..=MOST_DIVISIONS)?;
        for (index, base) in army.bases.iter().enumerate() {
            Fault::unless_within(
                format_args!("bases[{index}].divisions"),
                base.divisions.len(),
                0..=MOST_DIVISIONS,
            )?;
        }
        let first_of_side = self.profiles.len() as u16;
        let has_ps_generals = army
            .list
            .as_ref()
            .is_some_and(|list| SICILIAN_LISTS.iter().any(|code| code.eq_ignore_ascii_case(list.trim())));
        for (number, entry) in army.divisions.iter().enumerate() {
            let first = self.profiles.len() as u16;
            if entry.units.is_empty() && (number > 0 || army.divisions.len() == 1) {
                faults.add(format_args!("divisions[{number}].units"), "expected at least one unit");
            }
            for (index, unit) in entry.units.iter().enumerate() {
                let path = format!("divisions[{number}].units[{index}]");
                self.names.enrol(&unit.id, format_args!("{path}.id"), faults)?;
                faults.append(unit.faults().inside(path));
                let UnitEntry { troop, strength, skirmishers, irregular, .. } = *unit;
                self.profiles.push(Profile {
                    side,
                    division: UnitId(0),
                    troop,
                    strength,
                    skirmishers,
                    irregular: irregular || troop.is_partisan(),
                });
            }
            let is_misclassed =
                has_ps_generals && entry.nation == Nation::Sicilian && entry.drill == Drill::Fs;
            if is_misclassed {
                let message = say!(
                    "{side}: general {number} is Sicilian, and so Ps, not Fs",
                    "{side} : le général {number} est sicilien, donc Ps et non Fs",
                    side,
                    number = number + 1
                );
                self.warnings.ruling(rule::SETUP_SICILIAN_GENERALS, GENERAL, message);
            }
            let (units, drill) =
                (first..self.profiles.len() as u16, if is_misclassed { Drill::Ps } else { entry.drill });
            self.rosters.push(Roster {
                units,
                quality: entry.quality,
                drill,
                nation: entry.nation,
                is_irregular: entry.irregular,
            });
        }
        self.units_of[side] = first_of_side..self.profiles.len() as u16;
        Ok(())
    }

    #[inline]
    pub(super) fn units(&self, side: Side) -> impl Iterator<Item = UnitId> + Clone + use<> {
        self.units_of[side].clone().map(UnitId)
    }

    #[inline]
    pub(super) fn bases(&self, side: Side) -> impl Iterator<Item = UnitId> + Clone + use<> {
        self.bases_of[side].clone().map(UnitId)
    }

    /// Its units, and then its bases.
    #[inline]
    pub(super) fn pieces(&self, side: Side) -> impl Iterator<Item = UnitId> + Clone + use<> {
        self.units(side).chain(self.bases(side))
    }

    #[inline]
    pub(super) fn divisions(&self, side: Side) -> impl Iterator<Item = UnitId> + Clone + use<> {
        self.divisions_of[side].clone().map(UnitId)
    }

    #[inline]
    pub(super) fn chief(&self, side: Side) -> UnitId {
        UnitId(self.divisions_of[side].start)
    }

    /// How many units and bases there are.
    #[inline]
    pub(super) fn piece_count(&self) -> usize {
        self.bases_of[Side::Second].end.into()
    }

    /// A division's place in the lists of divisions.
    #[inline]
    pub(super) fn slot(&self, division: UnitId) -> usize {
        division.index().wrapping_sub(self.piece_count())
    }

    #[inline]
    pub(super) fn roster(&self, division: UnitId) -> &Roster {
        &self.rosters[self.slot(division)]
    }

    #[inline]
    pub(super) fn members(&self, division: UnitId) -> impl Iterator<Item = UnitId> + Clone + use<> {
        self.rosters.get(self.slot(division)).map_or(0..0, |roster| roster.units.clone()).map(UnitId)
    }

    /// The side of a unit, a base or a division.
    #[inline]
    pub(super) fn side(&self, id: UnitId) -> Side {
        let is_first = [&self.units_of, &self.bases_of, &self.divisions_of]
            .iter()
            .any(|numbers| numbers[Side::First].contains(&id.0));
        if is_first { Side::First } else { Side::Second }
    }
}

impl UnitEntry {
    fn faults(&self) -> Faults {
        let (fighter, mut faults) = (self.fighter(), Faults::default());
        faults.note(fighter.figures());
        faults.note(Fault::unless_within("lost", self.lost, 0..=self.strength.saturating_sub(1)));
        faults.note(
            self.troop.may_take(fighter.drawn_up()).map_err(|refusal| Fault::new("formation", refusal)),
        );
        faults
    }
}
