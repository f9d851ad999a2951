//! From a scenario to what never changes in its battle, and to its first state.

use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt::Display;

use mitraille_battle::{Enrolment, PieceId, Presence, Recruit, Reinforcement};
use mitraille_core::{BySide, Fault, Faults, NoLog, Side, term, wording};
use schemars::JsonSchema;
use serde::Serialize;

use super::map::Grid;
use super::state::Stage;
use super::{Facing, HexBattle, HexBoard, Play, Post, Profile, Readiness, Scenario, Start, Unit, UnitEntry};
use crate::troops::BEST_LEADER;
use crate::{OptionalRules, Settings};

pub(crate) const MOST_OBJECTIVES: usize = 100;

/// What never changes in a battle.
#[derive(Debug, Serialize, JsonSchema)]
pub struct Setup {
    pub(crate) scenario: Scenario,
    /// The elements that each side begins the battle with.
    #[serde(skip)]
    pub(crate) elements: BySide<u32>,
}

impl UnitEntry {
    fn recruit(&self, profile: &Profile, facing: Facing, optional: &OptionalRules) -> Recruit<HexBattle> {
        let at = self.at.filter(|_| profile.strength > 0);
        let is_untried = at.is_some() && !self.tried && !self.crossing;
        let unit = Unit {
            readiness: if is_untried { Readiness::Untried } else { Readiness::Spent },
            facing: self.facing.unwrap_or(facing),
            bank: self.bank,
            crossing: self.crossing && optional.rivers,
            defences: self.defences && optional.improvised_defences,
        };
        let fresh = Recruit::new(profile.full_strength, at, unit);
        let presence = if profile.strength == 0 { Presence::Removed } else { fresh.presence };
        Recruit { lost: profile.full_strength - profile.strength, presence, ..fresh }
    }
}

impl Scenario {
    /// Its battle. Where the units and leaders stand has yet to be checked.
    pub(crate) fn set_up(&self, settings: &Settings, faults: &mut Faults) -> Result<HexBattle, Fault> {
        let (Self { sides, start, .. }, optional) = (self, &settings.optional);
        faults.note(Fault::unless_as_many("objectives", self.objectives.len(), 0..=MOST_OBJECTIVES));
        let mut roll = Enrolment::new(|side| &sides[side].name, self.turn_limit, settings, faults);
        roll.terms = self.terms();
        roll.warnings = self.warnings(optional);
        let grid = Grid::read(&self.map, settings, roll.faults);
        // A leader is a command with no units, so that he has a number to be moved by.
        for (side, _) in sides.iter().filter(|(_, army)| army.leader.is_some() && optional.renowned_leaders) {
            roll.command((side, &self.leader_id(side), leader_path(side)), (), ());
        }
        let (mut elements, objectives) = (BySide([0; 2]), self.first_holders(&grid, roll.faults));
        for (side, army) in sides.iter() {
            for (index, entry) in army.units.iter().enumerate() {
                let (path, profile) = (unit_path(side, index), Profile::of(entry, army, settings));
                let recruit = entry.recruit(&profile, self.usual_facing(side), optional);
                if profile.strength == 0 {
                    leave_out(&entry.id, &mut roll.terms.reinforcements);
                }
                elements[side] += u32::from(profile.strength);
                let own_faults = entry.faults(army, &profile, settings).inside(&path);
                roll.unit((side, &entry.id, &path), profile, recruit)?;
                roll.faults.append(own_faults);
            }
            if elements[side] == 0 {
                let path = format!("{}.units", side.path());
                roll.faults.add(
                    path,
                    wording!(
                        "expected at least one unit that takes part",
                        "il faut au moins une unité qui prenne part à la bataille"
                    ),
                );
            }
        }
        let command_points = start.command_points.unwrap_or(BySide([settings.command_points; 2]));
        let (stage, leaders) = (Stage::Leaders(Side::First), BySide([None; 2]));
        let play = Play { stage, command_points, tactical_bonus: None, leaders, objectives };
        let (board, setup) = (HexBoard::new(Arc::new(grid), 0), Setup { scenario: self.clone(), elements });
        let mut battle = HexBattle::from(roll.finish(&board, setup, (start.turn, Side::First), play));
        battle.play.leaders = BySide::from_fn(|side| battle.first_post(side, faults));
        battle.take_places();
        let stage = battle.first_stage(start, faults);
        battle.enter(stage);
        Ok(battle)
    }

    /// An id for the leader of `side` that no unit has.
    fn leader_id(&self, side: Side) -> String {
        let is_free =
            |id: &String| self.sides.iter().all(|(_, army)| army.units.iter().all(|unit| unit.id != *id));
        (side.index()..).step_by(2).map(|number| format!("leader-{number}")).find(is_free).unwrap_or_default()
    }

    /// Checks the objectives, and gives the side that is said to hold each.
    fn first_holders(&self, grid: &Grid, faults: &mut Faults) -> Vec<Option<Side>> {
        // Too many are one fault already.
        for (index, &objective) in
            self.objectives.iter().enumerate().filter(|_| self.objectives.len() <= MOST_OBJECTIVES)
        {
            faults.note(grid.check_dry(objective, format_args!("objectives[{index}]")));
            if self.objectives[..index].contains(&objective) {
                faults.add(
                    format_args!("objectives[{index}]"),
                    wording!("{objective} is listed twice", "{objective} figure deux fois"),
                );
            }
        }
        let mut holders = alloc::vec![None; self.objectives.len()];
        for (side, army) in self.sides.iter() {
            for (index, hex) in army.holds.iter().enumerate().take(MOST_OBJECTIVES + 1) {
                let objective = self.objectives.iter().position(|objective| objective == hex);
                if objective.is_none_or(|objective| holders[objective].replace(side).is_some()) {
                    let path = format!("{}.holds[{index}]", side.path());
                    faults.add(
                        path,
                        wording!(
                            "{hex} is no objective, or is held twice",
                            "{hex} n'est pas un objectif, ou est tenu deux fois"
                        ),
                    );
                }
            }
        }
        holders
    }
}

/// Strikes the unit with this `id` from the `reinforcements`.
fn leave_out(id: &str, reinforcements: &mut Vec<Reinforcement>) {
    reinforcements.retain(|wave| wave.units != [id]);
    reinforcements.iter_mut().for_each(|wave| wave.units.retain(|unit| unit != id));
}

pub(crate) fn leader_path(side: Side) -> String {
    format!("{}.leader", side.path())
}

pub(crate) fn unit_path(side: Side, index: usize) -> String {
    format!("{}.units[{index}]", side.path())
}

impl HexBattle {
    fn unit_called(&self, id: &str, path: impl Display) -> Result<PieceId, Fault> {
        let ids = self.all_units().map(|unit| self.name(unit));
        self.find_piece(id).ok_or_else(|| Fault::unknown(path, term!("unit", "unit", "unité"), id, ids))
    }

    /// Gives each side the objectives that it stands on, and holds back the reinforcements whose turn is still to come.
    fn take_places(&mut self) {
        for unit in self.all_units() {
            if self.presence(unit) == Presence::Due {
                self.set_readiness(unit, Readiness::Spent);
                self.piece_mut(unit).crossing = false;
            } else if let Some(objective) = self.base(unit).and_then(|&at| self.objective_at(at)) {
                self.play.objectives[objective] = Some(self.side(unit));
            }
        }
        if Side::BOTH.into_iter().all(|side| self.undeployed(side).next().is_none()) {
            self.reinforce_in_place(&mut NoLog);
        }
    }

    fn first_post(&self, side: Side, faults: &mut Faults) -> Option<Post> {
        let leader = self.scenario().sides[side].leader.as_ref()?;
        let path = leader_path(side);
        faults.note(Fault::unless_within(format_args!("{path}.rating"), leader.rating, 1..=BEST_LEADER));
        let post = match (&leader.with, leader.at) {
            (Some(id), None) => self.unit_called(id, format_args!("{path}.with")).map(Post::Attached),
            (None, Some(at)) => Ok(Post::Detached { at, moved: false }),
            _ => Err(Fault::new(
                path,
                wording!(
                    "expected either `with` a unit or `at` a hex",
                    "il faut soit `with` et une unité, soit `at` et une case"
                ),
            )),
        };
        faults.take(post).filter(|_| self.optional().renowned_leaders)
    }

    /// Activates the units that the scenario says have just passed their roll, and gives the stage that play starts at.
    fn first_stage(&mut self, start: &Start, faults: &mut Faults) -> Stage {
        if start.token.is_some() && !start.active.is_empty() {
            faults.add(
                "start",
                wording!(
                    "expected `token` or `active`, not both",
                    "il faut `token` ou `active`, mais pas les deux"
                ),
            );
        }
        let mut active = Vec::new();
        for (index, id) in start.active.iter().enumerate() {
            let path = format!("start.active[{index}]");
            active.extend(faults.take(self.unit_called(id, &path)).map(|unit| (unit, path)));
        }
        if let Some(side) = Side::BOTH.into_iter().find(|&side| self.undeployed(side).next().is_some()) {
            if start.token.is_some() || !start.active.is_empty() {
                faults.add(
                    "start",
                    wording!(
                        "every unit needs `at` for play to start in mid-turn",
                        "pour commencer en cours de tour, il faut un `at` à chaque unité"
                    ),
                );
            }
            return Stage::Deployment(side);
        }
        if start.token.is_some_and(|side| self.bowl[side].is_empty()) {
            faults.add(
                "start.token",
                wording!("this side has no unit left to try", "ce camp n'a plus d'unité à essayer"),
            );
        }
        for (unit, path) in active {
            if self.bowl[self.side(*self.group.first().unwrap_or(&unit))].contains(&unit) {
                self.set_readiness(unit, Readiness::Active);
            } else {
                faults.add(
                    path,
                    wording!(
                        "expected untried units of one side, each once",
                        "il faut des unités d'un même camp, pas encore essayées, et chacune une seule fois"
                    ),
                );
            }
        }
        let with_leader = Side::BOTH.into_iter().find(|&side| self.play.leaders[side].is_some());
        let opening = start.token.map_or(Stage::Leaders(with_leader.unwrap_or(Side::First)), Stage::Token);
        self.stage_of_group().unwrap_or(opening)
    }
}
