//! From a scenario to what never changes in its battle, and to its first state.

use alloc::format;
use alloc::vec::Vec;

use mitraille_core::{BySide, Fault, Faults, Names, RulesetSettings, Side, TURNS, UnitId};
use schemars::JsonSchema;
use serde::Serialize;

use super::map::Field;
use super::state::{March, Stage};
use super::{Army, Cell, Facing, Post, Readiness, Scenario, State, Unit, UnitEntry};
use crate::troops::BEST_LEADER;
use crate::{Doctrine, Experience, OptionalRules, Ratings, Settings, Troop, Weapon, rule};

pub(super) const MOST_OBJECTIVES: usize = 100;

/// What never changes in a battle.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Setup {
    pub(super) scenario: Scenario,
    pub(super) settings: Settings,
    pub(super) names: Names,
    pub(super) field: Field,
    pub(super) profiles: Vec<Profile>,
    /// The number of side 1's first unit.
    pub(super) second_side: u16,
}

/// What a unit is, less whatever is switched off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Profile {
    /// Its side.
    pub side: Side,
    /// Its kind.
    pub troop: Troop,
    /// The figures of that kind.
    pub ratings: Ratings,
    /// What it fires, if anything.
    pub weapon: Option<Weapon>,
    /// How it fights.
    pub doctrine: Doctrine,
    /// Its experience.
    pub experience: Experience,
    /// It is raw, and untrained in firing.
    pub untrained: bool,
    /// It is stoic.
    pub stoic: bool,
    /// Its elements when fresh.
    pub full_strength: u8,
    /// Its elements as the battle begins; 0 if it is left out.
    #[serde(skip)]
    pub(super) strength: u8,
}

impl Profile {
    fn of(entry: &UnitEntry, side: Side, army: &Army, settings: &Settings) -> Self {
        let (troop, optional) = (entry.troop, &settings.optional);
        let usual_weapon = if troop.is_battery() {
            Some(Weapon::Smoothbore)
        } else {
            troop.is_infantry().then_some(Weapon::Musket)
        };
        let experience = match entry.experience {
            Experience::Raw if optional.raw_troops => Experience::Raw,
            Experience::Veteran if optional.veterans => Experience::Veteran,
            _ => Experience::Standard,
        };
        let full_strength = troop.elements() + u8::from(entry.oversize && optional.oversize_units);
        let takes_part = optional.grand_batteries || !troop.is_battery();
        Self {
            side,
            troop,
            ratings: settings.ratings(troop),
            weapon: entry.weapon.or(usual_weapon),
            doctrine: match entry.doctrine_in(army) {
                Doctrine::DenseColumns if !optional.dense_columns => Doctrine::Line,
                doctrine => doctrine,
            },
            experience,
            untrained: entry.untrained && experience == Experience::Raw,
            stoic: entry.stoic && optional.stoics,
            full_strength,
            strength: if takes_part { full_strength.saturating_sub(entry.elements_lost) } else { 0 },
        }
    }
}

impl UnitEntry {
    pub(super) fn doctrine_in(&self, army: &Army) -> Doctrine {
        let of_army = army.doctrine.filter(|_| self.troop.is_infantry());
        self.doctrine.or(of_army).unwrap_or(Doctrine::usual(self.troop.is_battery()))
    }

    fn validate(&self, army: &Army, profile: &Profile, path: &str, faults: &mut Faults) {
        let (doctrine, is_battery) = (self.doctrine_in(army), self.troop.is_battery());
        let mistakes = [
            (
                self.oversize && is_battery,
                "oversize",
                "a grand battery has 3 elements at most",
                rule::BATTERY_PROFILE,
            ),
            (
                self.oversize && !is_battery && doctrine == Doctrine::Dispersed,
                "oversize",
                "an oversize unit may not be dispersed",
                rule::OVERSIZE,
            ),
            (
                doctrine == Doctrine::DenseColumns && !self.troop.is_infantry(),
                "doctrine",
                "only infantry forms dense columns",
                rule::DENSE_COLUMNS,
            ),
            (
                self.untrained && self.experience != Experience::Raw,
                "untrained",
                "only a raw unit is untrained",
                rule::UNTRAINED,
            ),
            (
                self.weapon.is_some_and(|weapon| weapon.is_gun() != is_battery),
                "weapon",
                "batteries have guns, and no other unit does",
                rule::BATTERY_TABLE,
            ),
        ];
        for (_, field, problem, rule) in mistakes.into_iter().filter(|mistake| mistake.0) {
            faults.add(format_args!("{path}.{field}"), format_args!("{problem} ({rule})"));
        }
        faults.note(Fault::unless_within(
            format_args!("{path}.elements_lost"),
            self.elements_lost,
            0..=profile.full_strength - 1,
        ));
    }
}

impl Setup {
    /// Checks all of a scenario but where its units stand, which is a matter of the state.
    pub(super) fn read(scenario: &Scenario, settings: &Settings, faults: &mut Faults) -> Result<Self, Fault> {
        if let Err(bad_settings) = settings.validate() {
            bad_settings.inside("settings").iter().for_each(|fault| faults.add(&fault.field, &fault.problem));
        }
        Fault::unless_within("objectives", scenario.objectives.len(), 0..=MOST_OBJECTIVES)?;
        faults.note(Fault::unless_within("turn_limit", scenario.turn_limit, TURNS));
        let field = Field::read(&scenario.map, &settings.optional, faults);
        let (mut names, mut profiles) =
            (Names::of_sides(|side| &scenario.sides[side].name, faults), Vec::new());
        for (side, army) in scenario.sides.iter() {
            for (index, entry) in army.units.iter().enumerate() {
                let (path, unit) = (
                    format!("sides[{}].units[{index}]", side.index()),
                    Profile::of(entry, side, army, settings),
                );
                names.enrol(&entry.id, format_args!("{path}.id"), faults)?;
                entry.validate(army, &unit, &path, faults);
                profiles.push(unit);
            }
        }
        for (index, &objective) in scenario.objectives.iter().enumerate() {
            faults.take(field.locate_dry(objective, format_args!("objectives[{index}]")));
            if scenario.objectives[..index].contains(&objective) {
                faults.add(format_args!("objectives[{index}]"), format_args!("{objective} is listed twice"));
            }
        }
        let second_side = scenario.sides[Side::First].units.len() as u16;
        Ok(Self {
            scenario: scenario.clone(),
            settings: settings.clone(),
            names,
            field,
            profiles,
            second_side,
        })
    }

    #[inline]
    pub(super) fn optional(&self) -> &OptionalRules {
        &self.settings.optional
    }

    #[inline]
    pub(super) fn units_of(&self, side: Side) -> impl Iterator<Item = UnitId> + use<> {
        let numbers = if side == Side::First {
            0..self.second_side
        } else {
            self.second_side..self.profiles.len() as u16
        };
        numbers.map(UnitId)
    }

    /// The first and last rows that a side deploys in.
    pub(super) fn zone(&self, side: Side) -> [i16; 2] {
        let last = self.field.rows as i16 - 1;
        self.scenario.sides[side].deploys_in.unwrap_or(if side == Side::First {
            [(last - 1).max(0), last]
        } else {
            [0, last.min(1)]
        })
    }

    pub(super) fn usual_facing(&self, side: Side) -> Facing {
        if (self.zone(side), !side) > (self.zone(!side), side) { Facing::UP } else { Facing::DOWN }
    }

    pub(super) fn first_state(&self, faults: &mut Faults) -> State {
        let Scenario { sides, start, objectives, .. } = &self.scenario;
        let entries = sides.iter().flat_map(|(_, army)| &army.units);
        let mut state = State {
            turn: start.turn.unwrap_or(1),
            stage: Stage::Leaders(Side::First),
            command_points: start.command_points.unwrap_or(BySide([self.settings.command_points; 2])),
            tactical_bonus: None,
            leaders: BySide::from_fn(|side| self.first_post(side, faults)),
            objectives: alloc::vec![None; objectives.len()],
            units: entries
                .zip(&self.profiles)
                .map(|(entry, profile)| self.first_stance(entry, profile))
                .collect(),
        };
        for (side, army) in sides.iter() {
            if self.units_of(side).all(|unit| self.profiles[unit.index()].strength == 0) {
                faults.add(
                    format_args!("sides[{}].units", side.index()),
                    "expected at least one unit that takes part",
                );
            }
            for (index, hex) in army.holds.iter().enumerate() {
                let objective = objectives.iter().position(|objective| objective == hex);
                if objective.is_none_or(|objective| state.objectives[objective].replace(side).is_some()) {
                    faults.add(
                        format_args!("sides[{}].holds[{index}]", side.index()),
                        format_args!("{hex} is no objective, or is held twice"),
                    );
                }
            }
        }
        for (unit, profile) in state.units.iter().zip(&self.profiles).filter(|(unit, _)| unit.is_on_map()) {
            objectives
                .iter()
                .zip(&mut state.objectives)
                .filter(|(at, _)| **at == unit.at)
                .for_each(|(_, holder)| *holder = Some(profile.side));
        }
        state.stage = self.first_stage(&mut state, faults);
        state
    }

    fn first_stance(&self, entry: &UnitEntry, profile: &Profile) -> Unit {
        let readiness = match entry.at {
            _ if profile.strength == 0 => Readiness::Absent,
            None => Readiness::Undeployed,
            Some(_) if entry.tried || entry.crossing => Readiness::Spent,
            Some(_) => Readiness::Untried,
        };
        Unit {
            readiness,
            at: entry.at.unwrap_or(Cell::new(0, 0)),
            facing: entry.facing.unwrap_or(self.usual_facing(profile.side)),
            elements: profile.strength,
            bank: entry.bank,
            crossing: entry.crossing && self.optional().rivers,
            defences: entry.defences && self.optional().improvised_defences,
        }
    }

    fn first_post(&self, side: Side, faults: &mut Faults) -> Option<Post> {
        let leader = self.scenario.sides[side].leader.as_ref()?;
        let path = format!("sides[{}].leader", side.index());
        faults.note(Fault::unless_within(format_args!("{path}.rating"), leader.rating, 1..=BEST_LEADER));
        let post = match (&leader.with, leader.at) {
            (Some(id), None) => self.names.resolve(id, format_args!("{path}.with")).map(Post::Attached),
            (None, Some(at)) => Ok(Post::Detached { at, moved: false }),
            _ => Err(Fault::new(path, "expected either `with` a unit or `at` a hex")),
        };
        faults.take(post).filter(|_| self.optional().renowned_leaders)
    }

    /// Activates the units that the scenario says have just passed their roll.
    fn first_group(&self, state: &mut State, faults: &mut Faults) -> Vec<UnitId> {
        let mut group = Vec::new();
        for (index, id) in self.scenario.start.active.iter().enumerate() {
            let path = format!("start.active[{index}]");
            let Some(unit) = faults.take(self.names.resolve(id, &path)) else { continue };
            let side = self.profiles[group.first().unwrap_or(&unit).index()].side;
            let readiness = &mut state.units[unit.index()].readiness;
            if self.profiles[unit.index()].side == side && *readiness == Readiness::Untried {
                *readiness = Readiness::Active;
                group.push(unit);
            } else {
                faults.add(path, "expected untried units of one side, each once");
            }
        }
        group
    }

    fn first_stage(&self, state: &mut State, faults: &mut Faults) -> Stage {
        let start = &self.scenario.start;
        let has = |state: &State, side, readiness| {
            self.units_of(side).any(|unit| state.units[unit.index()].readiness == readiness)
        };
        if start.token.is_some() && !start.active.is_empty() {
            faults.add("start", "expected `token` or `active`, not both");
        }
        if let Some(side) = Side::BOTH.into_iter().find(|&side| has(state, side, Readiness::Undeployed)) {
            if start.token.is_some() || !start.active.is_empty() {
                faults.add("start", "every unit needs `at` for play to start in mid-turn");
            }
            return Stage::Deployment(side);
        }
        if start.token.is_some_and(|side| !has(state, side, Readiness::Untried)) {
            faults.add("start.token", "this side has no unit left to try");
        }
        match (self.first_group(state, faults).as_slice(), start.token) {
            ([unit], _) => Stage::Acting(*unit, March::default()),
            ([unit, ..], _) => Stage::Ordering(self.profiles[unit.index()].side),
            ([], Some(side)) => Stage::Token(side),
            ([], None) => Stage::Leaders(
                Side::BOTH.into_iter().find(|&side| state.leaders[side].is_some()).unwrap_or(Side::First),
            ),
        }
    }
}
