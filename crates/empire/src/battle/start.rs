//! A scenario's first state, and whether play could go on from any state.

use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use mitraille_core::{BySide, Distance, Fault, Faults, NoLog, Set, Side, UnitId};
use mitraille_table::Angle;
use mitraille_table::ud::{Ground, Layout, Pose, UD};

use super::movement::MOST_MOVES;
use super::setup::Setup;
use super::state::Reaction;
use super::units::base_at;
use super::{
    Activation, DivisionState, EmpireBattle, Flag, Presence, Route, Scenario, Stage, State, Terrain, Unit,
};
use crate::{DivisionEntry, Reserve, Settings, Troop, UnitEntry};

impl EmpireBattle {
    pub(super) fn set_up(scenario: &Scenario, settings: &Settings) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let setup = Setup::read(scenario, settings, &mut faults);
        let Some(setup) = faults.take(setup) else { return Err(faults) };
        let (mut units, mut divisions, mut paths) = (Vec::new(), Vec::new(), Vec::new());
        for (side, army) in scenario.sides.iter() {
            for (number, entry) in army.divisions.iter().enumerate() {
                let path = format!("sides[{}].divisions[{number}]", side.index());
                faults.append(misplaced(entry, &setup.ground).inside(&path));
                divisions.push(fresh_division(entry, units.len()));
                units.extend(entry.units.iter().map(|unit| fresh_unit(unit, side, &setup.ground)));
                paths.extend((0..entry.units.len()).map(|index| format!("{path}.units[{index}].at")));
            }
        }
        let turn = scenario.start.turn.unwrap_or(1);
        faults.note(Fault::unless_within("start.turn", turn, 1..=scenario.turn_limit.max(1)));
        if scenario.start.division.is_none() && scenario.start.command_points > 0 {
            faults.add("start.command_points", "expected a `division` to have them");
        }
        let state = State {
            turn,
            side: setup.initiative,
            stage: Stage::Orders,
            chief_points: BySide::default(),
            activation: None,
            reaction: None,
            report: None,
            units,
            divisions,
        };
        let mut battle =
            Self::assemble(Arc::new(setup), state, |unit| paths[unit.index()].clone(), &mut faults);
        let acting = scenario.start.division.as_ref().map(|id| battle.division_on_table(id));
        let acting = acting.and_then(|division| faults.take(division));
        faults.into_result()?;

        battle.begin_turn(&mut NoLog);
        if let Some(division) = acting {
            let state = battle.division_mut(division);
            (state.activated, state.face_down) = (true, false);
            (battle.state.side, battle.state.stage) = (battle.setup.roster(division).side, Stage::Moves);
            battle.state.activation =
                Some(Activation { division, points: scenario.start.command_points, guns: None });
        }
        Ok(battle)
    }

    fn division_on_table(&self, id: &str) -> Result<UnitId, Fault> {
        let is_there = |&found: &UnitId| {
            self.state.divisions.get(self.setup.slot(found)).is_some_and(|division| division.route.is_none())
        };
        let found = self.setup.names.find(id).filter(is_there);
        found.ok_or_else(|| {
            Fault::new("start.division", format_args!("no division on the table has the id `{id}`"))
        })
    }

    /// Lays the units out, and notes those that cannot stand where they are.
    fn assemble(
        setup: Arc<Setup>,
        state: State,
        path: impl Fn(UnitId) -> String,
        faults: &mut Faults,
    ) -> Self {
        let mut layout = Layout::new(setup.ground.size(), state.units.len(), 2 * UD);
        for (id, unit) in UnitId::all(state.units.len()).zip(&state.units) {
            let Some(front) = unit.front else { continue };
            if let Err(problem) =
                layout.admit(id, base_at(front, unit.formation), &setup.ground, &setup.names)
            {
                faults.add(path(id), problem);
            }
        }
        Self { setup, state, layout }
    }

    pub(super) fn resume(&self, state: State) -> Result<Self, Faults> {
        let (setup, mut faults) = (&self.setup, Faults::default());
        let (units, divisions) = (setup.profiles.len(), setup.rosters.len());
        faults.note(Fault::unless_within("units", state.units.len(), units..=units));
        faults.note(Fault::unless_within("divisions", state.divisions.len(), divisions..=divisions));
        core::mem::take(&mut faults).into_result()?;
        faults.note(Fault::unless_within("turn", state.turn, 1..=setup.turn_limit));
        let battle =
            Self::assemble(setup.clone(), state, |unit| format!("units[{}].front", unit.0), &mut faults);
        for unit in UnitId::all(units) {
            faults.append(battle.validate_unit(unit).inside(format_args!("units[{}]", unit.0)));
        }
        for slot in 0..divisions {
            let found = battle.validate_division(UnitId((units + slot) as u16));
            faults.append(found.inside(format_args!("divisions[{slot}]")));
        }
        if !battle.fits_its_stage() {
            faults.add("stage", "the divisions and units are not as this stage would have them");
        }
        faults.into_result().map(|()| battle)
    }

    fn validate_unit(&self, id: UnitId) -> Faults {
        let (unit, profile, mut faults) = (self.unit(id), self.profile(id), Faults::default());
        let most = profile.endurance() - u8::from(unit.presence != Presence::Removed);
        faults.note(Fault::unless_within("attritions", unit.attritions, 0..=most));
        faults.note(Fault::unless_within("moves", unit.moves, 0..=MOST_MOVES));
        faults
            .note(profile.troop.may_take(unit.formation).map_err(|refusal| Fault::new("formation", refusal)));
        if self.is(id, Flag::Silenced) && profile.troop != Troop::OttomanArtillery {
            faults.add("flags", "only Ottoman artillery is ever silenced");
        }
        let is_coming = self.division(profile.division).route.is_some();
        if unit.front.is_some() != (unit.presence == Presence::OnTable)
            || is_coming != (unit.presence == Presence::Coming)
        {
            faults.add("presence", "it does not agree with its `front`, or with its division's `route`");
        }
        let can_strike = |target| {
            let bases = self.own(self.state.side, id).ok().zip(self.own(!self.state.side, target).ok());
            self.state.stage >= Stage::Moves
                && bases.is_some_and(|(base, theirs)| base.touches(theirs))
                && self.bare_shock(id, target, self.is(id, Flag::Outflanking)).is_allowed().is_ok()
        };
        if !unit.charging.is_none_or(can_strike) {
            faults.add("charging", "expected an enemy that this unit could have charged");
        }
        faults
    }

    fn validate_division(&self, id: UnitId) -> Faults {
        let (division, roster, mut faults) = (self.division(id), self.setup.roster(id), Faults::default());
        let can_lead =
            |unit: UnitId| roster.units.contains(&unit.0) && self.unit(unit).presence != Presence::Removed;
        if !division.general.is_none_or(can_lead) {
            faults.add("general", "expected a unit of this division that has not been removed");
        }
        if let Some(Route::Reserve { at, .. }) = division.route {
            faults.note(within_edge("route.at", at, &self.setup.ground));
        }
        if division.order.is_none() {
            faults.add("order", "expected an order");
        }
        faults
    }

    fn fits_its_stage(&self) -> bool {
        let State { side, stage, activation, ref reaction, .. } = self.state;
        let is_own = |division| self.setup.is_division_of(side, division);
        let is_acting = activation.map_or(stage < Stage::Entry, |Activation { division, guns, .. }| {
            stage >= Stage::Entry
                && is_own(division)
                && guns.is_none_or(|guns| is_own(guns) && self.setup.roster(guns).is_army_guns)
                && self.division(division).activated
                && self.division(division).route.is_some() == (stage == Stage::Entry)
                && !self.division(division).face_down
        });
        let is_answerable = |unit, foes: &[UnitId]| {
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

fn within_edge(field: &str, at: Distance<mitraille_core::Ud>, ground: &Ground<Terrain>) -> Result<(), Fault> {
    Fault::unless_within(field, at, Distance::ZERO..=ground.size().x.into())
}

/// What is amiss with where a division and its units start.
fn misplaced(entry: &DivisionEntry, ground: &Ground<Terrain>) -> Faults {
    let (is_coming, mut faults) = (route(entry).is_some(), Faults::default());
    faults.note(entry.reserve.map_or(Ok(()), |reserve| within_edge("reserve.at", reserve.at, ground)));
    for (index, unit) in entry.units.iter().enumerate() {
        let problem = match (is_coming, unit.at) {
            (true, _) if unit.troop == Troop::OttomanArtillery => {
                "Ottoman artillery never moves, so it starts on the table"
            }
            (true, Some(_)) => "a unit in reserve or on a flank march has no place",
            (false, None) => "expected a place, or a `reserve` or `flank_march` for its division",
            _ => continue,
        };
        faults.add(format_args!("units[{index}].at"), problem);
    }
    faults
}

fn route(entry: &DivisionEntry) -> Option<Route> {
    let march = entry.flank_march.map(|flank| Route::Flank { flank, turn: None });
    march.or(entry.reserve.map(|Reserve { turn, at }| Route::Reserve { turn, at }))
}

fn fresh_division(entry: &DivisionEntry, first: usize) -> DivisionState {
    let named = entry.units.iter().position(|unit| Some(&unit.id) == entry.with.as_ref());
    let general = UnitId((first + named.unwrap_or(entry.units.len() / 2)) as u16);
    DivisionState {
        general: (!entry.general_lost).then_some(general),
        order: Some(entry.order),
        face_down: true,
        instructed: false,
        activated: false,
        route: route(entry),
    }
}

fn fresh_unit(unit: &UnitEntry, side: Side, ground: &Ground<Terrain>) -> Unit {
    let facing = unit.facing.unwrap_or(Angle::from_edge_of(side));
    let flags = [
        (Flag::Disordered, unit.disordered),
        (Flag::Silenced, unit.silenced),
        (Flag::Marker, unit.marker),
        (Flag::Fought, unit.fought),
    ];
    Unit {
        presence: if unit.at.is_some() { Presence::OnTable } else { Presence::Coming },
        // A place far off the table is brought near enough to measure, and is still off it.
        front: unit.at.map(|at| Pose::new(ground.clamp(at, -10 * UD), facing)),
        formation: unit.fighter().drawn_up(),
        attritions: unit.attritions,
        moves: 0,
        charging: None,
        flags: flags
            .into_iter()
            .filter(|&(_, is_set)| is_set)
            .fold(Set::default(), |set, (flag, _)| set.with(flag)),
    }
}
