//! A scenario's first state, and whether play could go on from any state.

use alloc::format;
use alloc::vec::Vec;

use mitraille_battle::{CommandId, Enrolment, Mustering, PieceId, Presence, Recruit};
use mitraille_core::{BySide, Distance, Fault, Faults, Log, NoLog, Side, Ud, term, wording};
use mitraille_table::Tabletop;
use mitraille_table::ud::{Board, Ground, UD};

use super::movement::MOST_MOVES;
use super::state::{Charter, Reaction, Setup, Sighting};
use super::{Approach, Division, EmpireBattle, Flag, Play, Profile, Scenario, Stage, Terrain, Unit};
use crate::army::never_silenced;
use crate::{DivisionEntry, Reserve, Settings, Troop, UnitEntry};

impl Mustering for EmpireBattle {
    fn muster(scenario: &Scenario, settings: &Settings, faults: &mut Faults) -> Result<Self, Fault> {
        let Scenario { turn_limit, initiative, assault, night, ref start, ref sides, .. } = *scenario;
        let mut roll = Enrolment::new(|side| &sides[side].name, turn_limit, settings, faults);
        roll.terms = scenario.terms();
        let board = Board::new(Ground::read(&scenario.table, &settings.ground, UD, roll.faults), 2 * UD);
        for (side, army) in sides.iter() {
            let path = side.path();
            roll.faults.append(army.validate(settings).map_err(|fault| fault.inside(path))?.inside(path));
            if let Some(excess) = army.excess_artillery() {
                roll.warnings.ruling(excess.rule, term!("army", "army", "armée"), excess.reason);
            }
            for (number, entry) in army.divisions.iter().enumerate() {
                let path = format!("{path}.divisions[{number}]");
                enrol(&mut roll, (side, &path), entry, (scenario, settings), board.ground())?;
            }
        }
        if start.division.is_some() {
            roll.faults.note(all_are_placed(scenario));
        }
        if start.division.is_none() && start.command_points > 0 {
            roll.faults.add(
                "start.command_points",
                wording!("expected a `division` to have them", "il faut une `division` qui en dispose"),
            );
        }
        let units = || sides.iter().flat_map(|(_, army)| army.units()).map(UnitEntry::fighter);
        let ranges = units().filter_map(|unit| unit.reach(settings));
        let rides = units().filter(|unit| unit.troop.is_mounted()).flat_map(|unit| unit.rates(settings));
        let setup = Setup {
            initiative,
            assault,
            night,
            chiefs: BySide::from_fn(|side| sides[side].chief),
            longest_range: ranges.fold(settings.ranges.battalion_guns, Distance::max),
            longest_ride: rides.fold(Distance::ZERO, Distance::max),
        };
        let play = Play {
            stage: Stage::Orders,
            chief_points: BySide::default(),
            guns: None,
            reaction: None,
            sightings: Vec::new(),
        };
        let mut battle = Self::from(roll.finish(&board, setup, (start.turn, initiative), play));
        match [initiative, !initiative].into_iter().find(|&side| battle.undeployed(side).next().is_some()) {
            Some(side) => (battle.side, battle.play.stage) = (side, Stage::Deployment),
            None => battle.begin_turn(&mut NoLog),
        }
        if let Some(id) = &start.division {
            let is_there = |&division: &CommandId| {
                battle.command(division).route.is_none()
                    && battle.members(division).any(|unit| battle.presence(unit) != Presence::Due)
            };
            let division = battle.find_command(id).filter(is_there);
            let division = division.ok_or_else(|| {
                let ids = battle.all_commands().filter(is_there).map(|division| battle.name(division));
                let kind = term!("division", "division on the table", "division sur la table");
                Fault::unknown("start.division", kind, id, ids)
            })?;
            battle.activate(division, start.command_points);
            battle.command_mut(division).face_down = false;
            (battle.side, battle.play.stage) = (battle.side(division), Stage::Moves);
        }
        Ok(battle)
    }

    fn validate_piece(&self, id: PieceId) -> Result<(), Fault> {
        let (unit, troop) = (self.piece(id), self.troop(id));
        Fault::unless_within("own.moves", unit.moves, 0..=MOST_MOVES)?;
        troop.may_take(unit.formation).map_err(|refusal| Fault::new("own.formation", refusal))?;
        let is_fit = !self.is(id, Flag::Silenced) || troop == Troop::OttomanArtillery;
        Fault::unless(is_fit, "flags", never_silenced())?;
        let agrees = match self.command(self.command_of(id)).route {
            Some(_) => self.presence(id) == Presence::Waiting && self.footprint(id).is_none(),
            None => match self.presence(id) {
                Presence::OnTable | Presence::Removed | Presence::Exited => true,
                Presence::Waiting | Presence::Veiled => self.play.stage == Stage::Deployment,
                Presence::Due => self.arrival_of(id).is_some(),
                _ => false,
            },
        };
        Fault::unless(
            agrees,
            "presence",
            wording!(
                "it does not agree with its division's `route`",
                "ne s'accorde pas avec la `route` de sa division"
            ),
        )?;
        let can_strike = |target| {
            let are_foes = self.is_acting(id) && self.own(!self.side, target).is_ok();
            self.play.stage >= Stage::Moves && are_foes && self.is_joined(id, target)
        };
        let expected = wording!(
            "expected an enemy that this unit could have charged",
            "il faut un ennemi que cette unité aurait pu charger"
        );
        Fault::unless(unit.charging.is_none_or(can_strike), "own.charging", expected)
    }

    fn validate_command(&self, id: CommandId) -> Result<(), Fault> {
        let Division { general, route, order, .. } = *self.command(id);
        let is_led =
            general.is_none_or(|unit| self.is_member(id, unit) && self.presence(unit) != Presence::Removed);
        Fault::unless(
            is_led,
            "general",
            wording!(
                "expected a unit of this division that has not been removed",
                "il faut une unité de cette division qui n'ait pas été retirée"
            ),
        )?;
        if let Some(Approach::Reserve { at, .. }) = route {
            within_edge("route.at", at, self.ground())?;
        }
        Fault::unless(order.is_some(), "order", wording!("expected an order", "il faut un ordre"))
    }

    fn validate(&self, faults: &mut Faults) {
        let is_of_foes = |seen: &Sighting| {
            self.has_unit(!self.side, seen.unit)
                && self.is_acting(seen.target)
                && self.troop(seen.target).may_take(seen.formation).is_ok()
        };
        if !self.play.sightings.iter().all(is_of_foes) {
            faults.add(
                "play.sightings",
                wording!(
                    "expected units of the acting division, as their enemies saw them",
                    "il faut des unités de la division qui agit, telles que leurs ennemis les ont vues"
                ),
            );
        }
        if !self.fits_its_stage() {
            faults.add(
                "play.stage",
                wording!(
                    "the divisions and units are not as this stage would have them",
                    "les divisions et les unités ne sont pas dans l'état que veut cette phase"
                ),
            );
        }
    }
}

fn enrol(
    roll: &mut Enrolment<'_, EmpireBattle>,
    (side, path): (Side, &str),
    entry: &DivisionEntry,
    (scenario, settings): (&Scenario, &Settings),
    ground: &Ground<Terrain>,
) -> Result<(), Fault> {
    let march = entry.flank_march.map(|flank| Approach::Flank { flank, turn: None });
    let route = march.or(entry.reserve.map(|Reserve { turn, at }| Approach::Reserve { turn, at }));
    let field = format!("{path}.reserve.at");
    roll.faults.note(entry.reserve.map_or(Ok(()), |reserve| within_edge(&field, reserve.at, ground)));
    let named = entry.units.iter().position(|unit| Some(&unit.id) == entry.with.as_ref());
    let is_due =
        |unit: &UnitEntry| scenario.reinforcements.iter().any(|coming| coming.units.contains(&unit.id));
    let present = Vec::from_iter((0..entry.units.len()).filter(|&index| !is_due(&entry.units[index])));
    let middle = present.get(present.len() / 2).copied().unwrap_or(entry.units.len() / 2);
    let mut general = None;
    if route.is_some() {
        roll.faults.append(misplaced(entry).inside(path));
    }
    for (index, unit) in entry.units.iter().enumerate() {
        let path = format!("{path}.units[{index}]");
        let profile = Profile::of(&unit.fighter(), settings);
        let Profile { troop, cohesion, .. } = profile;
        let flags = [
            (Flag::Disordered, unit.disordered && troop != Troop::Cossacks),
            (Flag::Silenced, unit.silenced),
            (Flag::Marker, unit.marker),
            (Flag::Fought, unit.fought),
        ];
        let flags = flags.into_iter().filter_map(|(flag, is_set)| is_set.then_some(flag)).collect();
        let state = Unit { formation: unit.fighter().drawn_up(), moves: 0, charging: None };
        let place = unit.at.map(|at| ground.pose(side, at, unit.facing));
        let fresh = Recruit::new(cohesion.saturating_mul(2), place, state);
        let id =
            roll.unit((side, &unit.id, path), profile, Recruit { lost: unit.attritions, flags, ..fresh })?;
        if index == named.unwrap_or(middle) && !entry.general_lost {
            general = Some(id);
        }
    }
    let division = Division {
        general,
        order: Some(entry.order),
        face_down: true,
        instructed: false,
        route,
        driven_back: false,
    };
    let charter =
        Charter { general: entry.general, is_army_guns: entry.army_guns, comes_later: route.is_some() };
    roll.command((side, &entry.id, path), charter, division);
    Ok(())
}

/// What is wrong with the places of a `division` that is to come on later.
fn misplaced(division: &DivisionEntry) -> Faults {
    let mut faults = Faults::default();
    let (fixed, mobile): (Vec<_>, Vec<_>) =
        division.units.iter().enumerate().partition(|(_, unit)| unit.troop == Troop::OttomanArtillery);
    if let Some((index, _)) = mobile.iter().find(|(_, unit)| unit.at.is_some()) {
        let problem = wording!(
            "no unit of a division in reserve or on a flank march has a place",
            "aucune unité d'une division en réserve ou en marche de flanc n'a de place"
        );
        faults.add(format_args!("units[{index}].at"), problem);
    }
    for (index, _) in fixed {
        let problem = wording!(
            "Ottoman artillery never moves, so it starts on the table",
            "l'artillerie ottomane ne se déplace jamais : elle commence sur la table"
        );
        faults.add(format_args!("units[{index}].at"), problem);
    }
    faults
}

/// One fault, at the first of them, for all the units that a battle under way would have had to deploy.
fn all_are_placed(scenario: &Scenario) -> Result<(), Fault> {
    let mut unplaced = Vec::new();
    for (side, army) in scenario.sides.iter() {
        let divisions = army.divisions.iter().enumerate();
        for (number, division) in
            divisions.filter(|(_, own)| own.reserve.is_none() && own.flank_march.is_none())
        {
            let units = division.units.iter().enumerate().filter(|(_, unit)| unit.at.is_none());
            unplaced.extend(units.map(|(index, _)| (side.path(), number, index)));
        }
    }
    let Some((side, number, index)) = unplaced.first() else { return Ok(()) };
    let problem = wording!(
        "expected a place, since a division has already activated (units with none: {})",
        "il faut une place, puisqu'une division s'est déjà activée (unités sans place : {})",
        unplaced.len()
    );
    Err(Fault::new(format_args!("{side}.divisions[{number}].units[{index}].at"), problem))
}

fn within_edge(field: &str, at: Distance<Ud>, ground: &Ground<Terrain>) -> Result<(), Fault> {
    Fault::unless_within(field, at, Distance::ZERO..=ground.size().x.into())
}

impl EmpireBattle {
    fn fits_its_stage(&self) -> bool {
        let (side, &Play { stage, guns, ref reaction, .. }) = (self.side, &self.play);
        let is_acting = self.acting().map_or(stage < Stage::Entry && guns.is_none(), |division| {
            stage >= Stage::Entry
                && guns.is_none_or(|guns| self.has_command(side, guns) && self.charter(guns).is_army_guns)
                && self.is_activated(division)
                && self.command(division).route.is_some() == (stage == Stage::Entry)
                && !self.command(division).face_down
        });
        let is_answerable = |unit, foes: &[PieceId]| {
            let are_there = foes.iter().all(|&foe| self.own(side, foe).is_ok());
            stage == Stage::Moves && self.own(!side, unit).is_ok() && !foes.is_empty() && are_there
        };
        is_acting
            && match *reaction {
                None => true,
                Some(Reaction::Reply { unit, ref firers, .. }) => is_answerable(unit, firers),
                Some(Reaction::GiveGround { unit, charger }) => {
                    is_answerable(unit, &[charger])
                        && self.troop(unit) == Troop::Skirmishers
                        && self.onset(charger, unit, &mut NoLog).is_ok()
                }
            }
    }
}
