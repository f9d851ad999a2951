//! A scenario's first state, and whether play could go on from any state.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use mitraille_battle::{CommandId, Enrolment, Mustering, PieceId, Presence, Recruit};
use mitraille_core::{BySide, Fault, Faults, Log, MOST_UNITS, Muster, NoLog, Side, say, term, wording};
use mitraille_table::Tabletop;
use mitraille_table::ud::{Board, Ground, Length, UD};

use super::movement::MOST_MOVES;
use super::state::{Charter, Setup, Squadron};
use super::units::place_in_ranks;
use super::{Corps, Play, Profile, Scenario, Stage, Terrain, ThirtyYearsBattle, Unit};
use crate::book::Line;
use crate::shooting::Reach;
use crate::{CorpsEntry, Settings, SquadronEntry, Troop, UnitEntry, rule};

impl Mustering for ThirtyYearsBattle {
    fn muster(scenario: &Scenario, settings: &Settings, faults: &mut Faults) -> Result<Self, Fault> {
        let Scenario { turn_limit, ref table, ref start, ref sides, .. } = *scenario;
        let mut roll = Enrolment::new(|side| &sides[side].name, turn_limit, settings, faults);
        roll.terms = scenario.terms();
        roll.terms.reinforcements.iter_mut().for_each(|due| due.units = units_named(scenario, &due.units));
        let board = Board::new(Ground::read(table, &settings.ground_in_force(), UD, roll.faults), UD);
        let mut reading = Reading {
            scenario,
            settings,
            ground: board.ground(),
            roll,
            squadrons: Vec::new(),
            paths: Vec::new(),
        };
        Side::BOTH.into_iter().try_for_each(|side| reading.army(side))?;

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
            wording!(
                "expected a turn so far for a routed unit, and none for any other",
                "il faut un tour déjà atteint pour une unité en déroute, et aucun pour les autres"
            ),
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
        Fault::unless(
            agrees,
            "presence",
            wording!(
                "it does not agree with its `place`, or with its squadron's",
                "cela ne s'accorde pas avec sa position (`place`), ou avec celle de son escadron"
            ),
        )
    }

    fn validate_command(&self, id: CommandId) -> Result<(), Fault> {
        let can_lead = |unit| self.is_member(id, unit) && self.presence(unit) != Presence::Removed;
        let is_led = self.command(id).general.is_none_or(can_lead);
        Fault::unless(
            is_led,
            "general",
            wording!(
                "expected a unit of this corps that has not routed",
                "il faut une unité de ce corps qui ne soit pas en déroute"
            ),
        )?;
        let can_arrive = |turn| self.charter(id).flank_march.is_some() && turn <= self.turn;
        let is_dated = self.command(id).arrived_in.is_none_or(can_arrive);
        Fault::unless(
            is_dated,
            "arrived_in",
            wording!(
                "expected a turn so far, and only for a flank march",
                "il faut un tour déjà atteint, et seulement pour une marche de flanc"
            ),
        )
    }

    fn validate(&self, faults: &mut Faults) {
        let Play { stage, replying, ref evaders, ref works, .. } = self.play;
        faults.note(Fault::unless_as_many("play.works", works.len(), 0..=self.all_units().len()));
        for (index, _) in works.iter().enumerate().filter(|(_, work)| !self.ground().holds(work.front.at)) {
            faults.add(
                format_args!("play.works[{index}].front"),
                wording!("it is off the table", "c'est hors de la table"),
            );
        }
        let can_evade = |&[unit, charger]: &[PieceId; 2]| {
            self.own(!self.side, unit).and(self.own(self.side, charger)).is_ok()
        };
        let fits =
            self.activation.is_some() == (stage == Stage::Orders) && (!replying || stage == Stage::Shooting);
        if !fits || !evaders.iter().all(can_evade) {
            faults.add(
                "play.stage",
                wording!(
                    "the corps and units are not as this stage would have them",
                    "l'état des corps et des unités ne correspond pas à cette phase"
                ),
            );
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
    settings: &'a Settings,
    ground: &'a Ground<Terrain>,
    roll: Enrolment<'a, ThirtyYearsBattle>,
    squadrons: Vec<Squadron>,
    /// The path of each squadron in the file.
    paths: Vec<String>,
}

impl Reading<'_> {
    fn army(&mut self, side: Side) -> Result<(), Fault> {
        let (army, path, settings) = (&self.scenario.sides[side], side.path(), self.settings);
        let entries = army.corps.len().max(army.picks().count());
        Fault::unless_as_many(format_args!("{path}.corps"), entries, 0..=MOST_UNITS)?;
        let mut own = Faults::default();
        army.validate(settings, &mut own);
        army.composition().into_iter().for_each(|(path, refusal)| own.add(path, refusal));
        if army.camp.is_some_and(|camp| !self.ground.holds(camp)) {
            own.add("camp", wording!("it is off the table", "c'est hors de la table"));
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
            if let Some(front) = entry.troops.iter().position(|front| front.id == *id)
                && !self.is_unknown(side, pick)
                && !self.is_unknown(side, &entry.troops[front])
            {
                let pair = [first_squadron + front, first_squadron + rear];
                pair.into_iter().for_each(|squadron| self.squadrons[squadron].deep = Some(pair));
            }
        }
        let general = match &entry.with {
            Some(id) => self.roll.roster().find_piece(id).filter(|unit| unit.0 >= first_unit),
            None => Some(PieceId(first_unit.midpoint(self.enrolled()))),
        };
        let is_in_unknown = |id: &String| {
            entry.troops.iter().any(|pick| self.is_unknown(side, pick) && id.starts_with(&pick.id))
        };
        if general.is_none() && !entry.with.as_ref().is_some_and(is_in_unknown) {
            let problem = wording!(
                "expected the id of a unit of this corps; a squadron's are its own id and a number",
                "il faut l'identifiant d'une unité de ce corps ; dans un escadron, c'est celui de l'escadron suivi d'un numéro"
            );
            self.roll.faults.add(format_args!("{path}.with"), problem);
        }
        if entry.flank_march.is_some() && entry.troops.iter().any(|pick| pick.at.is_some()) {
            let problem = wording!(
                "a corps on a flank march has no unit `at` a place",
                "un corps en marche de flanc n'a aucune unité placée (`at`)"
            );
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
        // A base stands in for those that are not known, so that whatever names them is not at fault too.
        let (stand_in, first) = ([UnitEntry::new(Troop::Levy)], self.enrolled());
        let bases =
            if self.is_unknown(side, pick) { &stand_in } else { self.scenario.sides[side].bases_of(pick) };
        let front = pick.at.map(|at| self.ground.pose(side, at, pick.facing));
        if pick.ambush && front.is_none() {
            let problem = wording!(
                "expected `at` with it: a player who deploys a squadron says then whether it hides",
                "il faut aussi une position (`at`) : un joueur qui déploie un escadron dit à ce moment-là s'il se cache"
            );
            self.roll.faults.add(format_args!("{path}.ambush"), problem);
        }
        for (index, base) in bases.iter().enumerate() {
            let UnitEntry { troop, abilities, quality, weapon, cohesion_lost: lost, charged, .. } = *base;
            let line = Line::of(troop, &base.own_troop, self.settings);
            let own_allowances = line.own(|own| own.allowance).map(|(_, own)| own.map(Length::of));
            let id = if bases.len() == 1 { pick.id.clone() } else { format!("{} {}", pick.id, index + 1) };
            let reach = Reach::of(troop, weapon, self.settings).map(|reach| reach.or_own(line.range()));
            let profile = Profile {
                squadron: self.squadrons.len() as u16,
                troop,
                abilities,
                quality,
                weapon,
                tags: base.tags.clone(),
                own_troop: base.own_troop.clone(),
                own_range: line.range(),
                range: reach.ok().map(|reach| reach.limit().into()),
                allowances: own_allowances.unwrap_or(troop.allowances()),
            };
            let place = front.map(|front| place_in_ranks(front, index, bases.len()));
            let fresh =
                Recruit::new(line.cohesion(), place, Unit { bound_until: 1, charged, ..Unit::default() });
            let presence = if pick.ambush && front.is_some() { Presence::Hidden } else { fresh.presence };
            self.roll.unit((side, &id, &path), profile, Recruit { lost, presence, ..fresh })?;
        }
        let numbers = first..self.enrolled();
        self.squadrons.push(Squadron { numbers, obstacle: pick.obstacle, deep: None });
        self.paths.push(path + ".at");
        Ok(())
    }

    /// Whether `pick` has no bases, which is a fault of its army.
    fn is_unknown(&self, side: Side, pick: &SquadronEntry) -> bool {
        self.scenario.sides[side].bases_of(pick).is_empty()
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
        // The ground that should hide it may be what is at fault, or its place may be already.
        let is_explained = |faults: &Faults| {
            faults.iter().any(|fault| fault.field == path || fault.field.starts_with("table."))
        };
        if is_ambush
            && !bases(number).flatten().all(|base| self.is_hiding_place(base))
            && !is_explained(faults)
        {
            let problem = wording!(
                "an ambush lies in ground that hides it, such as a wood or a village ({})",
                "une embuscade se tend dans un terrain qui la cache, comme un bois ou un village ({})",
                rule::AMBUSH
            );
            faults.add(path, problem);
        }
        let Some([front, rear]) = squadrons[number].deep.filter(|&[_, rear]| rear == number) else { return };
        let is_behind = bases(front).zip(bases(rear)).all(|pair| match pair {
            (Some(front), Some(rear)) => rear.is_behind(front),
            (front, rear) => front.is_none() && rear.is_none(),
        });
        if !is_behind {
            let problem = wording!(
                "a deep formation's second squadron stands 1 UD behind the first ({})",
                "le second escadron d'une formation profonde se tient à 1 UD derrière le premier ({})",
                rule::DEEP_FORMATION
            );
            faults.add(path, problem);
        }
    }
}
