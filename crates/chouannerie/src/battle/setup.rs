//! What never changes in a battle. Both sides know all of it, so it holds no starting position.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use mitraille_core::{BySide, Fault, Faults, MOST_UNITS, Names, RulesetSettings, Side, TURNS, UnitId};
use mitraille_table::cm::{CM, Ground, Length, Point, Table};
use schemars::JsonSchema;
use serde::Serialize;

use super::scenario::{BASE_CLASSES, GROUP_SIZE, MORALE};
use super::{Army, Cause, FigureEntry, GroupEntry, Role, Scenario, Terrain};
use crate::troops::PERCEPTIONS;
use crate::{Arm, Firearm, Mount, Settings, Troop, rule};

/// No more than can fire in one pool, both barrels at once.
pub(super) const LARGEST_GROUP: usize = 100;

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Setup {
    pub(super) settings: Settings,
    pub(super) names: Names,
    pub(super) table: Table<Terrain>,
    pub(super) ground: Ground<Terrain>,
    pub(super) turn_limit: u16,
    pub(super) profiles: Vec<Profile>,
    pub(super) groups: Vec<Roll>,
    pub(super) sides: BySide<Camp>,
    /// The side that goes first in each stage.
    pub(super) first: Side,
}

/// What a figure is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Profile {
    /// Its side.
    pub side: Side,
    /// Its group.
    pub group: UnitId,
    /// Whom it fights for.
    pub cause: Cause,
    /// Its troop.
    pub troop: Troop,
    /// What it is besides.
    pub role: Role,
    /// Its class.
    pub class: u8,
    /// Its perception, if the scenario sets it.
    pub perception: Option<u8>,
    /// Its firearms.
    pub firearms: [Option<Firearm>; 2],
    /// What it strikes with.
    pub arm: Arm,
    /// What it rides, when it does.
    pub mount: Mount,
    /// It wears a cuirass.
    pub cuirass: bool,
}

/// A group's muster roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Roll {
    pub(super) side: Side,
    pub(super) figures: Range<u16>,
    pub(super) files: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Camp {
    pub(super) figures: Range<u16>,
    pub(super) groups: Range<u16>,
    /// Its leaders, ensigns and musicians: the few whom everyone has to look for.
    pub(super) notables: Vec<UnitId>,
    pub(super) signal: bool,
    pub(super) objective: Option<Point>,
    pub(super) zone: Option<[Point; 2]>,
}

impl Profile {
    fn of(entry: &FigureEntry, side: Side, group: UnitId, cause: Cause) -> Self {
        let is_cavalry = entry.troop == Troop::LightCavalry;
        let firearms = match &entry.firearms {
            _ if entry.role == Role::Civilian => [None; 2],
            Some(firearms) => [0, 1].map(|index| firearms.get(index).copied()),
            None => [entry.troop.usual_firearm(), is_cavalry.then_some(Firearm::Pistol)],
        };
        Self {
            side,
            group,
            cause,
            troop: entry.troop,
            role: entry.role,
            class: entry.class.unwrap_or(entry.troop.class()),
            perception: entry.perception,
            firearms,
            arm: entry.arm.unwrap_or(entry.troop.usual_arm()),
            mount: entry.mount.unwrap_or(if is_cavalry { Mount::Horse } else { Mount::None }),
            cuirass: entry.cuirass,
        }
    }

    #[inline]
    pub(super) fn is_chouan(&self) -> bool {
        self.cause == Cause::Chouan
    }

    #[inline]
    pub(super) fn fights(&self) -> bool {
        self.role != Role::Civilian
    }

    #[inline]
    pub(super) fn leads(&self) -> bool {
        self.role == Role::Nco
            || (self.troop.is_leader() && !matches!(self.role, Role::Lukewarm | Role::Civilian))
    }

    /// Whether it is in disorder with no leader in voice range.
    #[inline]
    pub(super) fn needs_leader(&self) -> bool {
        let troop = if self.role == Role::Lukewarm { Troop::Chouans } else { self.troop };
        !self.leads() && troop.needs_leader(self.class)
    }

    /// A leader, an ensign or a musician: someone to form on.
    #[inline]
    pub(super) fn is_notable(&self) -> bool {
        self.leads() || matches!(self.role, Role::Ensign | Role::Musician)
    }

    #[inline]
    pub(super) fn radius(&self) -> Length {
        if self.mount == Mount::None { CM } else { CM * 3 / 2 }
    }

    fn validate(&self, entry: &FigureEntry, path: &str, faults: &mut Faults) {
        let figures = [
            ("class", entry.class, BASE_CLASSES),
            ("morale", entry.morale, MORALE),
            ("perception", entry.perception, PERCEPTIONS),
            ("count", entry.count, GROUP_SIZE),
        ];
        for (field, value, range) in figures {
            faults.note(Fault::unless_within(format_args!("{path}.{field}"), value.unwrap_or(1), range));
        }
        let suits_cause =
            !self.fights() || self.troop == Troop::Officer || self.troop.is_regular() != self.is_chouan();
        let suits_role = match self.role {
            Role::Nco => self.troop.is_regular(),
            Role::Figurehead => self.troop == Troop::Officer && self.cause != Cause::Republican,
            Role::Lukewarm => self.troop == Troop::Priest,
            _ => true,
        };
        let mistakes = [
            (!suits_cause, "troop", "chouans and priests need the cause `chouan`, and regulars another"),
            (
                !suits_role,
                "role",
                "an nco is a regular, a figurehead a royalist officer, and a lukewarm figure a priest",
            ),
            (self.troop.pace(self.mount, self.class).is_none(), "mount", "this troop has no such mount"),
            (
                entry.firearms.as_ref().is_some_and(|firearms| firearms.len() > 2),
                "firearms",
                "expected two at most",
            ),
            (
                entry.at.is_some() && entry.count.unwrap_or(1) > 1,
                "at",
                "only a single figure has a place of its own",
            ),
        ];
        for (_, field, problem) in mistakes.into_iter().filter(|mistake| mistake.0) {
            faults.add(format_args!("{path}.{field}"), format_args!("{problem} ({})", rule::TROOPS_TABLE));
        }
    }
}

/// Each group of a scenario, with its side and its path in the file.
pub(super) fn group_entries(scenario: &Scenario) -> impl Iterator<Item = (Side, &Army, &GroupEntry, String)> {
    scenario.sides.iter().flat_map(|(side, army)| {
        let path = move |index| format!("sides[{}].groups[{index}]", side.index());
        army.groups.iter().enumerate().map(move |(index, group)| (side, army, group, path(index)))
    })
}

/// Each figure of a group, with the index of its entry.
pub(super) fn figure_entries(group: &GroupEntry) -> impl Iterator<Item = (usize, &FigureEntry)> {
    group
        .figures
        .iter()
        .enumerate()
        .flat_map(|entry| core::iter::repeat_n(entry, entry.1.count.unwrap_or(1).max(1).into()))
}

impl Setup {
    pub(super) fn read(scenario: &Scenario, settings: &Settings, faults: &mut Faults) -> Result<Self, Fault> {
        Faults::from(settings.validate())
            .inside("settings")
            .iter()
            .for_each(|fault| faults.add(&fault.field, &fault.problem));
        faults.note(Fault::unless_within("turn_limit", scenario.turn_limit, TURNS));
        let ground = Ground::read(&scenario.table, faults);
        for (index, feature) in scenario
            .table
            .terrain
            .iter()
            .enumerate()
            .filter(|(_, feature)| feature.kind.is_line() == feature.line.is_empty())
        {
            let shape = if feature.kind.is_line() { "a `line`" } else { "an `area`" };
            faults.add(
                format_args!("table.terrain[{index}]"),
                format_args!("expected {shape} for a {}", feature.kind),
            );
        }
        for (side, army) in scenario.sides.iter() {
            Fault::unless_within(
                format_args!("sides[{}].groups", side.index()),
                army.groups.len(),
                0..=MOST_UNITS,
            )?;
        }
        let mut names = Names::of_sides(|side| &scenario.sides[side].name, faults);
        let (mut profiles, mut groups) = (Vec::new(), Vec::new());
        for (side, army, group, path) in group_entries(scenario) {
            let first = profiles.len() as u16;
            for (number, (index, entry)) in (1..).zip(figure_entries(group)) {
                let id = match (&entry.id, entry.count) {
                    (Some(id), None | Some(1)) => id.clone(),
                    (id, _) => format!("{} {number}", id.as_ref().unwrap_or(&group.id)),
                };
                names.enrol(&id, format_args!("{path}.figures[{index}].id"), faults)?;
                profiles.push(Profile::of(entry, side, UnitId(0), group.cause.unwrap_or(army.cause)));
            }
            for (index, entry) in group.figures.iter().enumerate() {
                Profile::of(entry, side, UnitId(0), group.cause.unwrap_or(army.cause)).validate(
                    entry,
                    &format!("{path}.figures[{index}]"),
                    faults,
                );
            }
            let count = profiles.len() - usize::from(first);
            faults.note(Fault::unless_within(format_args!("{path}.figures"), count, 1..=LARGEST_GROUP));
            groups.push(Roll { side, figures: first..profiles.len() as u16, files: group.files });
        }
        for (roll, (.., group, path)) in groups.iter().zip(group_entries(scenario)) {
            let id = names.enrol_group(&group.id, format_args!("{path}.id"), faults);
            roll.figures.clone().for_each(|figure| profiles[usize::from(figure)].group = id);
        }
        let sides = BySide::from_fn(|side| Camp::of(side, &scenario.sides[side], &profiles, &groups));
        let has_chouans =
            |side| profiles.iter().any(|profile: &Profile| profile.side == side && profile.is_chouan());
        let first =
            if has_chouans(Side::First) && !has_chouans(Side::Second) { Side::Second } else { Side::First };
        let (settings, table) = (settings.clone(), scenario.table.clone());
        let setup = Self {
            settings,
            names,
            table,
            ground,
            turn_limit: scenario.turn_limit,
            profiles,
            groups,
            sides,
            first,
        };
        Side::BOTH.into_iter().for_each(|side| setup.validate_side(side, faults));
        Ok(setup)
    }

    fn validate_side(&self, side: Side, faults: &mut Faults) {
        let (camp, path) = (&self.sides[side], format!("sides[{}]", side.index()));
        if !self.figures_of(side).any(|figure| self.profiles[figure.index()].fights()) {
            faults.add(format_args!("{path}.groups"), "expected at least one figure that fights");
        }
        if camp.objective.is_some_and(|objective| !self.ground.holds(objective)) {
            faults.add(format_args!("{path}.objective"), "it is off the table");
        }
        if camp.zone.is_some_and(|[from, to]| {
            !(self.ground.holds(from) && self.ground.holds(to) && from.x <= to.x && from.y <= to.y)
        }) {
            faults.add(
                format_args!("{path}.zone"),
                "expected a top left and a bottom right corner, on the table",
            );
        }
        // This much room ensures that a group that appears always finds some.
        let size = self.ground.size();
        if i64::from(size.x / CM - 4).max(0) * i64::from(size.y / CM - 4).max(0)
            < 100 * camp.figures.len() as i64
        {
            faults.add(
                "table.size",
                format_args!(
                    "too small for {}: allow 100 cm² for each of a side's figures",
                    self.names.side(side)
                ),
            );
        }
    }

    #[inline]
    pub(super) fn figures_of(&self, side: Side) -> impl Iterator<Item = UnitId> + Clone + use<> {
        self.sides[side].figures.clone().map(UnitId)
    }

    #[inline]
    pub(super) fn groups_of(&self, side: Side) -> impl Iterator<Item = UnitId> + Clone + use<> {
        self.sides[side].groups.clone().map(UnitId)
    }

    /// A group's place in the lists of groups. Its number comes after every figure's.
    #[inline]
    pub(super) fn slot(&self, group: UnitId) -> usize {
        group.index() - self.profiles.len()
    }
}

impl Camp {
    fn of(side: Side, army: &Army, profiles: &[Profile], groups: &[Roll]) -> Self {
        let half = |split: usize, len: usize, offset: usize| {
            let range = if side == Side::First { 0..split } else { split..len };
            (range.start + offset) as u16..(range.end + offset) as u16
        };
        let figures =
            half(profiles.partition_point(|profile| profile.side == Side::First), profiles.len(), 0);
        Self {
            notables: figures
                .clone()
                .map(UnitId)
                .filter(|figure| profiles[figure.index()].is_notable())
                .collect(),
            figures,
            groups: half(
                groups.partition_point(|roll| roll.side == Side::First),
                groups.len(),
                profiles.len(),
            ),
            signal: army.signal,
            objective: army.objective,
            zone: army.zone,
        }
    }
}
