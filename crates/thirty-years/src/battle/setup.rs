//! What never changes in a battle. Both sides know all of it, so it holds no unit's place.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use mitraille_core::{
    BySide, Fault, Faults, MOST_UNITS, Muster, Names, RulesetSettings, Set, Side, Step, TURNS, UnitId,
};
use mitraille_table::Flank;
use mitraille_table::ud::{Ground, Length, Point, Table, UD};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Scenario, Terrain};
use crate::{
    Ability, Army, Category, General, Obstacle, Quality, Settings, SquadronEntry, Troop, UnitEntry, Weapon,
    rule,
};

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Setup {
    pub(super) settings: Settings,
    pub(super) names: Names,
    pub(super) table: Table<Terrain>,
    pub(super) ground: Ground<Terrain>,
    pub(super) turn_limit: u16,
    pub(super) profiles: Vec<Profile>,
    pub(super) squadrons: Vec<Squadron>,
    pub(super) corps: Vec<Command>,
    pub(super) units_of: BySide<Range<u16>>,
    pub(super) camps: BySide<Option<Point>>,
    pub(super) warnings: Vec<Step>,
}

/// What a unit is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Profile {
    /// Its side.
    pub side: Side,
    /// Its corps.
    pub corps: UnitId,
    /// The place of its squadron, or of itself if it is a single base, among the scenario's.
    pub squadron: u16,
    /// Its type of troop.
    pub troop: Troop,
    /// What it has on top of its troop type.
    pub abilities: Set<Ability>,
    /// How good it is.
    pub quality: Quality,
    /// What it shoots with, if not its troop's own weapon.
    pub weapon: Option<Weapon>,
}

/// A squadron, or a single base.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Squadron {
    pub(super) units: Range<u16>,
    pub(super) obstacle: Obstacle,
    /// The front and the rear squadron of its deep formation.
    pub(super) deep: Option<[u16; 2]>,
}

/// A corps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Command {
    pub(super) side: Side,
    pub(super) units: Range<u16>,
    pub(super) general: General,
    pub(super) flank_march: Option<Flank>,
}

impl Profile {
    #[inline]
    pub(super) fn category(&self) -> Category {
        self.troop.category()
    }

    #[inline]
    pub(super) fn is_wagon_or_gun(&self) -> bool {
        matches!(self.category(), Category::Wwg | Category::Art)
    }

    #[inline]
    pub(super) fn is_impetuous(&self) -> bool {
        self.abilities.has(Ability::Impetuous)
    }
}

/// Each squadron or single base of a scenario, with its side, its bases and its path in the file.
pub(super) fn picks(
    scenario: &Scenario,
) -> impl Iterator<Item = (Side, &SquadronEntry, &[UnitEntry], String)> {
    scenario.sides.iter().flat_map(|(side, army)| {
        army.corps.iter().enumerate().flat_map(move |(corps, entry)| {
            let path = move |index| format!("sides[{}].corps[{corps}].troops[{index}]", side.index());
            entry
                .troops
                .iter()
                .enumerate()
                .map(move |(index, pick)| (side, pick, army.bases_of(pick), path(index)))
        })
    })
}

/// Runs a check, and keeps what it finds only in fields that have no fault yet.
fn once_a_field<T>(faults: &mut Faults, check: impl FnOnce(&mut Faults) -> T) -> T {
    let mut found = Faults::default();
    let value = check(&mut found);
    for fault in found.iter() {
        if faults.iter().all(|known| known.field != fault.field) {
            faults.add(&fault.field, &fault.problem);
        }
    }
    value
}

impl Setup {
    pub(super) fn read(scenario: &Scenario, settings: &Settings, faults: &mut Faults) -> Result<Self, Fault> {
        faults.append(Faults::from(settings.validate()).inside("settings"));
        faults.note(Fault::unless_within("turn_limit", scenario.turn_limit, TURNS));
        scenario.table.expect_lines(|_| false, faults);
        let mut setup = Self {
            settings: settings.clone(),
            names: Names::of_sides(|side| &scenario.sides[side].name, faults),
            table: scenario.table.clone(),
            ground: Ground::read(&scenario.table, faults),
            turn_limit: scenario.turn_limit,
            profiles: Vec::new(),
            squadrons: Vec::new(),
            corps: Vec::new(),
            units_of: BySide::default(),
            camps: BySide::from_fn(|side| scenario.sides[side].camp),
            warnings: Vec::new(),
        };
        for (side, army) in scenario.sides.iter() {
            let mut own = Faults::default();
            let mustered = setup.muster(side, army, &mut own);
            faults.append(own.inside(format_args!("sides[{}]", side.index())));
            mustered.map_err(|fault| fault.inside(format_args!("sides[{}]", side.index())))?;
        }
        let entries = scenario.sides.iter().flat_map(|(side, army)| {
            army.corps.iter().enumerate().map(move |(index, corps)| (side, index, corps))
        });
        for ((side, index, entry), corps) in entries.zip(&setup.corps) {
            // Both armies may well have a "centre".
            let is_shared = scenario.sides[!side].corps.iter().any(|theirs| theirs.id == entry.id);
            let name = if is_shared {
                format!("{} {}", scenario.sides[side].name, entry.id)
            } else {
                entry.id.clone()
            };
            let field = format_args!("sides[{}].corps[{index}].id", side.index());
            let id = once_a_field(faults, |faults| setup.names.enrol_group(&name, field, faults));
            corps.units.clone().for_each(|unit| setup.profiles[usize::from(unit)].corps = id);
        }
        Ok(setup)
    }

    fn muster(&mut self, side: Side, army: &Army, faults: &mut Faults) -> Result<(), Fault> {
        Fault::unless_within("corps", army.corps.len().max(army.picks().count()), 0..=MOST_UNITS)?;
        army.validate(faults);
        army.composition().into_iter().for_each(|(path, refusal)| faults.add(path, refusal));
        if army.budget.is_some() && army.audit(&self.settings).is_ok_and(|audit| !audit.faults.is_empty()) {
            let message = mitraille_core::say!(
                "{side}: the army breaks the army rules; `army` lists how",
                "{side} : l'armée enfreint les règles d'armée ; `army` dit en quoi",
                side
            );
            mitraille_core::Log::ruling(
                &mut self.warnings,
                rule::ARMY_BUDGET,
                mitraille_core::term!("scenario", "scenario", "scénario"),
                message,
            );
        }
        if army.camp.is_some_and(|camp| !self.ground.holds(camp)) {
            faults.add("camp", "it is off the table");
        }
        let first_of_side = self.profiles.len() as u16;
        for (number, corps) in army.corps.iter().enumerate() {
            let (first_of_corps, first_squadron) = (self.profiles.len() as u16, self.squadrons.len());
            for (index, pick) in corps.troops.iter().enumerate() {
                let (first, bases, squadron) =
                    (self.profiles.len() as u16, army.bases_of(pick), self.squadrons.len() as u16);
                for (place, base) in (1..).zip(bases) {
                    let id = if bases.len() == 1 { pick.id.clone() } else { format!("{} {place}", pick.id) };
                    let field = format_args!("corps[{number}].troops[{index}].id");
                    once_a_field(faults, |faults| self.names.enrol(&id, field, faults))?;
                    let UnitEntry { troop, abilities, quality, weapon, .. } = *base;
                    self.profiles.push(Profile {
                        side,
                        corps: UnitId(0),
                        squadron,
                        troop,
                        abilities,
                        quality,
                        weapon,
                    });
                }
                self.squadrons.push(Squadron {
                    units: first..self.profiles.len() as u16,
                    obstacle: pick.obstacle,
                    deep: None,
                });
            }
            for (rear, pick) in corps.troops.iter().enumerate() {
                if let Some(front) =
                    corps.troops.iter().position(|front| Some(&front.id) == pick.deep_behind.as_ref())
                {
                    let pair = [front, rear].map(|index| first_squadron + index);
                    pair.iter().for_each(|&squadron| {
                        self.squadrons[squadron].deep = Some(pair.map(|index| index as u16))
                    });
                }
            }
            self.corps.push(Command {
                side,
                units: first_of_corps..self.profiles.len() as u16,
                general: corps.general,
                flank_march: corps.flank_march,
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
    pub(super) fn squadron(&self, squadron: u16) -> impl Iterator<Item = UnitId> + Clone + use<> {
        self.squadrons[usize::from(squadron)].units.clone().map(UnitId)
    }

    /// A corps' place in the lists of corps. Its number comes after every unit's.
    #[inline]
    pub(super) fn slot(&self, corps: UnitId) -> usize {
        corps.index().wrapping_sub(self.profiles.len())
    }

    pub(super) fn corps_of(&self, side: Side) -> impl Iterator<Item = UnitId> {
        (self.profiles.len() as u16..)
            .map(UnitId)
            .zip(&self.corps)
            .filter(move |(_, corps)| corps.side == side)
            .map(|(id, _)| id)
    }
}

impl General {
    /// What he adds to his roll for command points, and his range.
    #[rustfmt::skip]
    pub(super) fn value_and_range(self) -> (i32, Length) {
        match self {
            Self::Ordinary   => (0, 4 * UD),
            Self::Competent  => (1, 6 * UD),
            Self::Brilliant  => (2, 8 * UD),
            Self::Strategist => (3, 8 * UD),
        }
    }
}
