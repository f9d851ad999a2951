//! A scenario's first state.

use alloc::vec::Vec;

use mitraille_battle::{CommandId, Enrolment, Mustering, PieceId, Presence, Site, Task};
use mitraille_core::{Fault, Faults, NoLog, Side, term, wording};
use mitraille_table::Tabletop;
use mitraille_table::cm::{Board, Ground, Point};

use super::enrolment::{enrol_bases, enrol_division};
use super::scenario::MOST_OBJECTIVES;
use super::state::Setup;
use super::terrain::ROAD;
use super::units::LINE_FRONT;
use super::{Flag, Play, Post, PrinciplesBattle, Scenario, Stage, Start, Terrain};
use crate::{Army, Order, Settings, rule};

impl Mustering for PrinciplesBattle {
    fn muster(scenario: &Scenario, settings: &Settings, faults: &mut Faults) -> Result<Self, Fault> {
        let Scenario { turn_limit, objectives, table, start, sides, .. } = scenario;
        let mut roll = Enrolment::new(|side| &sides[side].name, *turn_limit, settings, faults);
        roll.terms = scenario.terms();
        let board = Board::new(Ground::read(table, &settings.ground, ROAD, roll.faults), LINE_FRONT);
        let stage = scenario.stage();
        start.check(stage, roll.faults);
        scenario.check_objectives(roll.faults);
        let hold = |side| Task::hold(side, objectives.iter().cloned().map(Site::Named));
        // Hidden irregulars could otherwise win before the enemy had moved.
        let tasks = Side::BOTH.map(|side| hold(side).from(settings.table.objectives_from));
        roll.tasks.extend(tasks.into_iter().filter(|_| !objectives.is_empty()));
        for division in scenario.divisions() {
            let has_its_order =
                stage > Stage::Orders || (division.entry.order.is_some() && scenario.is_late(division));
            enrol_division(&mut roll, division, has_its_order, (settings, board.ground()))?;
        }
        let [first, second] =
            Side::BOTH.map(|side| sides[side].counts().map_err(|fault| fault.inside(side.path())));
        if first.is_err() {
            roll.faults.note(second.clone());
        }
        first.and(second)?;
        for (side, army) in sides.iter() {
            roll.faults.note(army.may_hide().map_err(|fault| fault.inside(side.path())));
            enrol_bases(&mut roll, (side, army), board.ground());
        }

        let Start { attacker, turn, .. } = *start;
        let first = if (Stage::Plan..Stage::Reactions).contains(&stage) { !attacker } else { attacker };
        let tasks = roll.terms.victory.tasks.iter().chain(&roll.tasks);
        let setup = Setup { objectives: objectives.clone(), places: places_of(tasks, &board) };
        let play = Play { stage, attacker, pitched: !start.encounter };
        let mut battle = Self::from(roll.finish(&board, setup, (turn, start.side.unwrap_or(first)), play));
        if faults.iter().next().is_some() {
            *faults = scenario.with_sizes(faults);
        }
        scenario.check_position(stage, faults);
        sides.iter().for_each(|(side, army)| battle.post_generals(side, army, faults));
        if stage >= Stage::Reactions && faults.iter().next().is_none() {
            battle.reinforce(rule::REINFORCEMENTS, &mut NoLog);
        }
        if let Some(id) = &start.division {
            let may_act = |&division: &CommandId| {
                stage == Stage::Initiative
                    && battle.side(division) == battle.side
                    && !battle.is_on_the_road(division)
            };
            let expected = wording!(
                "expected the stage `initiative`, and a division of the side that is to act that has come on",
                "il faut l'étape `initiative`, et une division du camp qui doit agir qui soit déjà entrée"
            );
            match battle.find_command(id).filter(may_act) {
                Some(division) => battle.activate(division, start.command_points),
                None => faults.add("start.division", expected),
            }
        }
        // Units that start a bound in contact have been charged.
        for unit in battle.units_of(battle.side).filter(|_| stage == Stage::Reactions) {
            for foe in Vec::from_iter(battle.opponents(unit)) {
                battle.set(unit, Flag::Charged, true);
                battle.set(foe, Flag::Charging, true);
            }
        }
        Ok(battle)
    }

    fn validate_piece(&self, piece: PieceId) -> Result<(), Fault> {
        self.is_sound_piece(piece)
    }

    fn validate_command(&self, division: CommandId) -> Result<(), Fault> {
        self.is_sound_division(division)
    }

    fn validate(&self, faults: &mut Faults) {
        if self.activation.is_some() && self.play.stage != Stage::Initiative {
            faults.add(
                "activation",
                wording!(
                    "a general acts only in the stage `initiative`",
                    "un général n'agit qu'à l'étape `initiative`"
                ),
            );
        }
    }
}

/// The middle of each place that `tasks` are about, once each. Bots have no use for more than the first hundred.
fn places_of<'a>(tasks: impl Iterator<Item = &'a Task<Point>>, board: &Board<Terrain>) -> Vec<Point> {
    let sites = tasks.flat_map(Task::sites).take(MOST_OBJECTIVES);
    let spots = sites.filter_map(|site| mitraille_battle::Board::locate(board, site, "").ok());
    let mut places = Vec::from_iter(spots.map(Point::from_spot));
    places.sort_unstable();
    places.dedup();
    places
}

impl Start {
    fn check(&self, stage: Stage, faults: &mut Faults) {
        if stage == Stage::Placement {
            faults.add(
                "start.stage",
                wording!(
                    "expected `plan`, or a position from `orders` on",
                    "il faut `plan`, ou une position à partir de `orders`"
                ),
            );
        }
        if stage < Stage::Reactions && self.side.is_some() {
            faults.add(
                "start.side",
                wording!(
                    "a side is named only if `start.stage` is `reactions` or later",
                    "on ne désigne un camp que si `start.stage` vaut `reactions` ou une étape suivante"
                ),
            );
        }
        if self.command_points > 0 && self.division.is_none() {
            faults.add(
                "start.command_points",
                wording!(
                    "expected `start.division`, whose general has them",
                    "il faut `start.division`, dont le général a ces points"
                ),
            );
        }
    }
}

impl Scenario {
    /// It goes by the features as written, since one that is badly drawn has a fault of its own.
    fn check_objectives(&self, faults: &mut Faults) {
        faults.note(Fault::unless_as_many("objectives", self.objectives.len(), 0..=MOST_OBJECTIVES));
        let names = || self.table.terrain.iter().filter_map(|feature| feature.name.as_deref());
        for (index, name) in self.objectives.iter().enumerate().take(MOST_OBJECTIVES) {
            if names().all(|own| own != name) {
                let kind = term!("feature", "feature", "élément de terrain");
                faults.note(Err(Fault::unknown(format_args!("objectives[{index}]"), kind, name, names())));
            }
        }
    }
}

impl PrinciplesBattle {
    /// Puts the divisions of `army` under their bases, and its generals and markers at their posts.
    fn post_generals(&mut self, side: Side, army: &Army, faults: &mut Faults) {
        let is_there =
            |battle: &Self, unit| matches!(battle.presence(unit), Presence::OnTable | Presence::Hidden);
        for (number, (division, entry)) in self.commands_of(side).zip(&army.divisions).enumerate() {
            let base =
                self.stand_ins_of(side).zip(&army.bases).find(|(_, base)| base.divisions.contains(&entry.id));
            self.cover(division, base.map(|(base, _)| base));
            // The general of a division that comes later comes with its first unit.
            let is_late = self.members(division).all(|unit| self.is_due(unit));
            let mut later = Vec::from_iter(self.members(division).filter(|_| is_late && base.is_none()));
            later.sort_by_key(|&unit| self.arrival_of(unit));
            let may_host =
                |&unit: &PieceId| self.has_unit(side, unit) && is_there(self, unit) || later.contains(&unit);
            let host = match &entry.with {
                Some(id) => self.find_piece(id).filter(may_host),
                None => later
                    .iter()
                    .copied()
                    .chain(self.members(division))
                    .find(may_host)
                    .filter(|_| base.is_none()),
            };
            match host {
                Some(unit) => self.set_post(division, Post::Attached(unit)),
                None if entry.with.is_some() => faults.add(
                    format_args!("{}.divisions[{number}].with", side.path()),
                    wording!(
                        "expected the id of a unit of this army that has a place",
                        "il faut l'identifiant d'une unité de cette armée qui ait une place"
                    ),
                ),
                None if base.is_some() || self.play.stage <= Stage::Placement => {}
                None => self.set_post(division, Post::Detached(self.ground().edge_of(side).at)),
            }
            self.command_mut(division).arrow = match self.command(division).order {
                Some(Order::Hold) if entry.arrow.is_empty() => {
                    self.general_at(division).into_iter().collect()
                }
                Some(_) if entry.arrow.is_empty() => self.straight_arrow(division),
                _ => continue,
            };
        }
    }
}
