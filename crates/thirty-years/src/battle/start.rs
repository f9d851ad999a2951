//! A scenario's first state, and whether play could go on from any state.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_battle::{CommandId, Enrolment, Mustering, PieceId, Presence, Recruit};
use mitraille_core::{BySide, Fault, Faults, Log, MOST_UNITS, Muster, NoLog, Side, say, term};
use mitraille_table::Tabletop;
use mitraille_table::ud::{Board, Ground, UD};

use super::movement::MOST_MOVES;
use super::state::{Charter, Setup, Squadron};
use super::units::place_in_ranks;
use super::{Corps, Play, Profile, Scenario, Stage, Terrain, ThirtyYearsBattle, Unit};
use crate::{CorpsEntry, Settings, SquadronEntry, UnitEntry, rule};

impl Mustering for ThirtyYearsBattle {
    fn muster(scenario: &Scenario, settings: &Settings, faults: &mut Faults) -> Result<Self, Fault> {
        let Scenario { turn_limit, ref table, ref start, ref sides, .. } = *scenario;
        let mut roll = Enrolment::new(|side| &sides[side].name, turn_limit, settings, faults);
        roll.terms = scenario.terms();
        roll.terms.reinforcements.iter_mut().for_each(|due| due.units = units_named(scenario, &due.units));
        let board = Board::new(Ground::read(table, &settings.ground_in_force(), UD, roll.faults), UD);
        let mut reading =
            Reading { scenario, ground: board.ground(), roll, squadrons: Vec::new(), paths: Vec::new() };
        Side::BOTH.into_iter().try_for_each(|side| reading.army(side, settings))?;

        let Reading { roll, squadrons, paths, .. } = reading;
        let setup = Setup { camps: BySide::from_fn(|side| sides[side].camp), squadrons };
        let stage = start.stage.unwrap_or(Stage::Command).max(Stage::Command);
        let (evaders, camps_sacked, works) = Default::default();
        let play = Play { stage, replying: false, evaders, camps_sacked, works };
        let mut battle = Self::from(roll.finish(&board, setup, (start.turn, start.side), play));
        paths.iter().enumerate().for_each(|(squadron, path)| battle.validate_places(squadron, path, faults));

        battle.all_units().for_each(|unit| battle.raise_work(unit));
        if let Some(side) = Side::BOTH.into_iter().find(|&side| battle.next_to_deploy(side).is_some()) {
            (battle.play.stage, battle.side) = (Stage::Deployment, side);
            return Ok(battle);
        }
        battle.bring_on_reinforcements(&mut NoLog);
        if let Some(corps) = battle.commands_of(start.side).next().filter(|_| stage == Stage::Orders) {
            battle.activate(corps, start.command_points);
        }
        Ok(battle)
    }

    fn validate_piece(&self, id: PieceId) -> Result<(), Fault> {
        let (unit, presence) = (self.piece(id), self.presence(id));
        let has_routed = presence == Presence::Removed;
        // A unit that has lost everything in melee stays until the routs.
        let may_be_spent =
            has_routed || (presence == Presence::OnTable && self.has_had_its_go(id, Stage::Melee));
        Fault::unless_within("lost", self.lost(id), 0..=self.full_strength(id) - u8::from(!may_be_spent))?;
        Fault::unless_within("own.moves", unit.moves, 0..=MOST_MOVES)?;
        let is_dated = unit.routed_in.map_or(!has_routed, |turn| has_routed && turn <= self.turn);
        Fault::unless(
            is_dated,
            "own.routed_in",
            "expected a turn so far for a routed unit, and none for any other",
        )?;
        let is_with_squadron = self.squadron(id).units().all(|other| self.presence(other) == presence);
        let agrees = match presence {
            Presence::OnTable | Presence::Removed | Presence::Exited => true,
            Presence::Due => self.arrival_of(id).is_some(),
            Presence::Veiled => is_with_squadron && self.play.stage == Stage::Deployment,
            Presence::Hidden => is_with_squadron,
            Presence::Waiting => is_with_squadron && self.footprint(id).is_none(),
            _ => false,
        };
        Fault::unless(agrees, "presence", "it does not agree with its `place`, or with its squadron's")
    }

    fn validate_command(&self, id: CommandId) -> Result<(), Fault> {
        let can_lead = |unit| self.is_member(id, unit) && self.presence(unit) != Presence::Removed;
        let is_led = self.command(id).general.is_none_or(can_lead);
        Fault::unless(is_led, "general", "expected a unit of this corps that has not routed")?;
        let can_arrive = |turn| self.charter(id).flank_march.is_some() && turn <= self.turn;
        let is_dated = self.command(id).arrived_in.is_none_or(can_arrive);
        Fault::unless(is_dated, "arrived_in", "expected a turn so far, and only for a flank march")
    }

    fn validate(&self, faults: &mut Faults) {
        let Play { stage, replying, ref evaders, ref works, .. } = self.play;
        faults.note(Fault::unless_within("play.works", works.len(), 0..=self.all_units().len()));
        for (index, _) in works.iter().enumerate().filter(|(_, work)| !self.ground().holds(work.front.at)) {
            faults.add(format_args!("play.works[{index}].front"), "it is off the table");
        }
        let can_evade = |&[unit, charger]: &[PieceId; 2]| {
            self.own(!self.side, unit).and(self.own(self.side, charger)).is_ok()
        };
        let fits =
            self.activation.is_some() == (stage == Stage::Orders) && (!replying || stage == Stage::Shooting);
        if !fits || !evaders.iter().all(can_evade) {
            faults.add("play.stage", "the corps and units are not as this stage would have them");
        }
    }
}

/// These `ids`, with those of its units in place of a squadron's.
fn units_named(scenario: &Scenario, ids: &[String]) -> Vec<String> {
    let picks =
        scenario.sides.0.iter().flat_map(|army| army.picks().take(MOST_UNITS).map(move |pick| (army, pick)));
    let sizes = BTreeMap::from_iter(picks.map(|(army, pick)| (&pick.id, army.bases_of(pick).len())));
    let units = |id: &String| match sizes.get(id) {
        Some(&size @ 2..=3) => (1..=size).map(|place| format!("{id} {place}")).collect(),
        _ => Vec::from([id.clone()]),
    };
    ids.iter().flat_map(units).collect()
}

/// A scenario being read.
struct Reading<'a> {
    scenario: &'a Scenario,
    ground: &'a Ground<Terrain>,
    roll: Enrolment<'a, ThirtyYearsBattle>,
    squadrons: Vec<Squadron>,
    /// The path of each squadron in the file.
    paths: Vec<String>,
}

impl Reading<'_> {
    fn army(&mut self, side: Side, settings: &Settings) -> Result<(), Fault> {
        let (army, path) = (&self.scenario.sides[side], side.path());
        let entries = army.corps.len().max(army.picks().count());
        Fault::unless_within(format_args!("{path}.corps"), entries, 0..=MOST_UNITS)?;
        let mut own = Faults::default();
        army.validate(&mut own);
        army.composition().into_iter().for_each(|(path, refusal)| own.add(path, refusal));
        if army.camp.is_some_and(|camp| !self.ground.holds(camp)) {
            own.add("camp", "it is off the table");
        }
        self.roll.faults.append(own.inside(path));
        if army.budget.is_some() && army.audit(settings).is_ok_and(|audit| !audit.faults.is_empty()) {
            let message = say!(
                "{side}: the army breaks the army rules; `army` lists how",
                "{side} : l'armée enfreint les règles d'armée ; `army` dit en quoi"
            );
            self.roll.warnings.ruling(rule::ARMY_BUDGET, term!("scenario", "scenario", "scénario"), message);
        }
        let mut corps = army.corps.iter().enumerate();
        corps.try_for_each(|(index, entry)| self.corps(side, entry, format!("{path}.corps[{index}]")))
    }

    fn corps(&mut self, side: Side, entry: &CorpsEntry, path: String) -> Result<(), Fault> {
        let (first_unit, first_squadron) = (self.enrolled(), self.squadrons.len());
        for (index, pick) in entry.troops.iter().enumerate() {
            self.squadron(side, pick, format!("{path}.troops[{index}]"))?;
        }
        for (rear, pick) in entry.troops.iter().enumerate() {
            let Some(id) = &pick.deep_behind else { continue };
            if let Some(front) = entry.troops.iter().position(|front| front.id == *id) {
                let pair = [first_squadron + front, first_squadron + rear];
                pair.into_iter().for_each(|squadron| self.squadrons[squadron].deep = Some(pair));
            }
        }
        let general = match &entry.with {
            Some(id) => self.roll.roster().find_piece(id).filter(|unit| unit.0 >= first_unit),
            None => Some(PieceId(first_unit.midpoint(self.enrolled()))),
        };
        if general.is_none() {
            let problem = "expected the id of a unit of this corps; a squadron's are its own id and a number";
            self.roll.faults.add(format_args!("{path}.with"), problem);
        }
        if entry.flank_march.is_some() && entry.troops.iter().any(|pick| pick.at.is_some()) {
            let problem = "a corps on a flank march has no unit `at` a place";
            self.roll.faults.add(format_args!("{path}.flank_march"), problem);
        }
        // Both armies may well have a "centre".
        let sides = &self.scenario.sides;
        let is_shared = sides[!side].corps.iter().any(|theirs| theirs.id == entry.id);
        let name = if is_shared { format!("{} {}", sides[side].name, entry.id) } else { entry.id.clone() };
        let charter = Charter { general: entry.general, flank_march: entry.flank_march };
        let corps = Corps {
            general,
            arrived_in: None,
            stays_out: entry.stays_out,
            general_moved: false,
            has_chosen: false,
        };
        self.roll.command((side, &name, path), charter, corps);
        Ok(())
    }

    fn squadron(&mut self, side: Side, pick: &SquadronEntry, path: String) -> Result<(), Fault> {
        let (bases, first) = (self.scenario.sides[side].bases_of(pick), self.enrolled());
        let front = pick.at.map(|at| self.ground.pose(side, at, pick.facing));
        if pick.ambush && front.is_none() {
            let problem = "expected `at` with it: a player who deploys a squadron says then whether it hides";
            self.roll.faults.add(format_args!("{path}.ambush"), problem);
        }
        for (index, base) in bases.iter().enumerate() {
            let UnitEntry { troop, abilities, quality, weapon, cohesion_lost: lost, charged } = *base;
            let id = if bases.len() == 1 { pick.id.clone() } else { format!("{} {}", pick.id, index + 1) };
            let profile =
                Profile { squadron: self.squadrons.len() as u16, troop, abilities, quality, weapon };
            let place = front.map(|front| place_in_ranks(front, index, bases.len()));
            let fresh =
                Recruit::new(troop.cohesion(), place, Unit { bound_until: 1, charged, ..Unit::default() });
            let presence = if pick.ambush && front.is_some() { Presence::Hidden } else { fresh.presence };
            self.roll.unit((side, &id, &path), profile, Recruit { lost, presence, ..fresh })?;
        }
        let numbers = first..self.enrolled();
        self.squadrons.push(Squadron { numbers, obstacle: pick.obstacle, deep: None });
        self.paths.push(path + ".at");
        Ok(())
    }

    fn enrolled(&self) -> u16 {
        self.roll.roster().all_units().len() as u16
    }
}

impl ThirtyYearsBattle {
    fn validate_places(&self, number: usize, path: &str, faults: &mut Faults) {
        let squadrons = &self.setup().squadrons;
        let bases = |number: usize| squadrons[number].units().map(|unit| self.footprint(unit));
        let is_ambush = squadrons[number].units().any(|unit| self.presence(unit) == Presence::Hidden);
        if is_ambush && !bases(number).flatten().all(|base| self.is_hiding_place(base)) {
            faults.add(
                path,
                format_args!(
                    "an ambush lies in ground that hides it, such as a wood or a village ({})",
                    rule::AMBUSH
                ),
            );
        }
        let Some([front, rear]) = squadrons[number].deep.filter(|&[_, rear]| rear == number) else { return };
        let is_behind = bases(front).zip(bases(rear)).all(|pair| match pair {
            (Some(front), Some(rear)) => rear.is_behind(front),
            (front, rear) => front.is_none() && rear.is_none(),
        });
        if !is_behind {
            let problem = "a deep formation's second squadron stands 1 UD behind the first";
            faults.add(path, format_args!("{problem} ({})", rule::DEEP_FORMATION));
        }
    }
}
