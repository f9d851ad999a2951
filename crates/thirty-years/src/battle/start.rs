//! A scenario's first state, and whether play could go on from any state.

use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use mitraille_core::{BySide, Fault, Faults, Side, UnitId};
use mitraille_table::Angle;
use mitraille_table::ud::{Layout, Length, Pose, UD};

use super::movement::MOST_MOVES;
use super::setup::{Setup, picks};
use super::units::base_at;
use super::{Activation, CorpsState, Presence, Scenario, Stage, State, ThirtyYearsBattle, Unit};
use crate::{Settings, UnitEntry, rule};

impl ThirtyYearsBattle {
    pub(super) fn set_up(scenario: &Scenario, settings: &Settings) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let setup = Setup::read(scenario, settings, &mut faults);
        let Some(setup) = faults.take(setup) else { return Err(faults) };
        let (mut units, mut paths) = (Vec::new(), Vec::new());
        for (side, pick, bases, path) in picks(scenario) {
            // A place far off the table is brought near enough to measure, and is still off it.
            let at = pick.at.map(|at| setup.ground.clamp(at, -10 * UD));
            let front = at.map(|at| Pose::new(at, pick.facing.unwrap_or(Angle::from_edge_of(side))));
            let presence = match (front, pick.ambush) {
                (None, _) => Presence::Undeployed,
                (_, true) => Presence::Hidden,
                _ => Presence::OnTable,
            };
            if pick.ambush && front.is_none() {
                faults.add(
                    format_args!("{path}.ambush"),
                    "expected `at` with it: a player who deploys a squadron says then whether it hides",
                );
            }
            let place = |index: usize| {
                front.map(|front| {
                    front.shifted((2 * index as i32 + 1 - bases.len() as i32) * UD / 2, Length::ZERO)
                })
            };
            units.extend(bases.iter().enumerate().map(|(index, base)| fresh(base, presence, place(index))));
            paths.extend(bases.iter().map(|_| format!("{path}.at")));
        }
        let entries = scenario.sides.iter().flat_map(|(side, army)| {
            army.corps.iter().enumerate().map(move |(index, corps)| (side, index, corps))
        });
        let corps = entries.zip(&setup.corps).map(|((side, index, entry), corps)| {
            let path = format!("sides[{}].corps[{index}]", side.index());
            let named = entry
                .with
                .as_ref()
                .map(|id| setup.names.find(id).filter(|unit| corps.units.contains(&unit.0)));
            if named == Some(None) {
                faults.add(
                    format_args!("{path}.with"),
                    "expected the id of a unit of this corps; a squadron's are its own id and a number",
                );
            }
            if entry.flank_march.is_some() && entry.troops.iter().any(|pick| pick.at.is_some()) {
                faults.add(
                    format_args!("{path}.flank_march"),
                    "a corps on a flank march has no unit `at` a place",
                );
            }
            let general = named.flatten().unwrap_or(UnitId(corps.units.start.midpoint(corps.units.end)));
            CorpsState { general: Some(general), activated: false, arrived_in: None, general_moved: false }
        });
        let start = &scenario.start;
        let state = State {
            turn: start.turn.unwrap_or(1),
            side: start.side,
            stage: start.stage.unwrap_or(Stage::Command).max(Stage::Command),
            activation: None,
            cursor: 0,
            evaders: Vec::new(),
            camps_sacked: BySide::default(),
            report: None,
            units,
            corps: corps.collect(),
            works: Vec::new(),
        };
        faults.note(Fault::unless_within("start.turn", state.turn, 1..=scenario.turn_limit.max(1)));
        let mut battle =
            Self::assemble(Arc::new(setup), state, |unit| paths[unit.index()].clone(), &mut faults);
        battle.validate_squadrons(&paths, &mut faults);
        faults.into_result()?;

        for unit in UnitId::all(battle.state.units.len()) {
            battle.raise_work(unit);
        }
        if let Some(side) = Side::BOTH.into_iter().find(|&side| battle.next_to_deploy(side).is_some()) {
            (battle.state.stage, battle.state.side) = (Stage::Deployment, side);
        } else if let Some(corps) =
            battle.setup.corps_of(start.side).next().filter(|_| battle.state.stage == Stage::Orders)
        {
            battle.state.activation = Some(Activation { corps, points: start.command_points });
            battle.state.corps[battle.setup.slot(corps)].activated = true;
        }
        Ok(battle)
    }

    fn validate_squadrons(&self, paths: &[String], faults: &mut Faults) {
        for (number, squadron) in (0..).zip(&self.setup.squadrons) {
            let (first, mut units) = (UnitId(squadron.units.start), self.setup.squadron(number));
            if squadron.units.is_empty() {
                continue;
            }
            let (path, presence) = (&paths[first.index()], self.unit(first).presence);
            if presence == Presence::Hidden
                && !units.all(|unit| {
                    self.unit(unit).front.is_some_and(|front| self.is_hiding_place(&base_at(front)))
                })
            {
                faults.add(path, format_args!("an ambush lies in a wood or a village ({})", rule::AMBUSH));
            }
            if let Some([front, rear]) = squadron.deep.filter(|pair| pair[1] == number) {
                let fronts =
                    |squadron| self.setup.squadron(squadron).map(|unit| self.unit(unit).front.map(base_at));
                let is_behind = fronts(front).zip(fronts(rear)).all(|pair| match pair {
                    (Some(front), Some(rear)) => rear.is_behind(&front),
                    (front, rear) => front.is_none() && rear.is_none(),
                });
                if !is_behind {
                    faults.add(
                        path,
                        format_args!(
                            "a deep formation's second squadron stands 1 UD behind the first ({})",
                            rule::DEEP_FORMATION
                        ),
                    );
                }
            }
        }
    }

    /// Lays the units out, and notes those that cannot stand where they are.
    fn assemble(
        setup: Arc<Setup>,
        state: State,
        path: impl Fn(UnitId) -> String,
        faults: &mut Faults,
    ) -> Self {
        let mut layout = Layout::new(setup.ground.size(), state.units.len(), UD);
        let name = |unit| setup.names.unit(unit).unwrap_or_default();
        for (id, unit) in UnitId::all(state.units.len()).zip(&state.units) {
            let Some(base) = unit.front.map(base_at) else { continue };
            let obstacle = layout.under(&base).next().filter(|_| unit.presence == Presence::OnTable);
            match obstacle {
                _ if !setup.ground.holds_rect(&base) => {
                    faults.add(path(id), format_args!("`{}` is off the table", name(id)))
                }
                Some(other) => {
                    faults.add(path(id), format_args!("`{}` overlaps `{}`", name(id), name(other)))
                }
                None if unit.presence == Presence::OnTable => layout.set(id, Some(base)),
                None => {}
            }
        }
        Self { setup, state, layout }
    }

    pub(super) fn resume(&self, state: State) -> Result<Self, Faults> {
        let (setup, mut faults) = (&self.setup, Faults::default());
        let (units, corps) = (setup.profiles.len(), setup.corps.len());
        faults.note(Fault::unless_within("units", state.units.len(), units..=units));
        faults.note(Fault::unless_within("corps", state.corps.len(), corps..=corps));
        faults.note(Fault::unless_within("works", state.works.len(), 0..=units));
        core::mem::take(&mut faults).into_result()?;
        faults.note(Fault::unless_within("turn", state.turn, 1..=setup.turn_limit));
        for (index, (unit, profile)) in state.units.iter().zip(&setup.profiles).enumerate() {
            // A unit that has lost everything in melee stays until the routs.
            let may_be_spent = unit.presence == Presence::Routed
                || (unit.presence == Presence::OnTable && unit.done && state.stage == Stage::Melee);
            let most = profile.troop.cohesion() - u8::from(!may_be_spent);
            faults.note(Fault::unless_within(
                format_args!("units[{index}].cohesion_lost"),
                unit.cohesion_lost,
                0..=most,
            ));
            faults.note(Fault::unless_within(
                format_args!("units[{index}].moves"),
                unit.moves,
                0..=MOST_MOVES,
            ));
            let has_routed = unit.presence == Presence::Routed;
            if unit.routed_in.map_or(has_routed, |turn| !has_routed || turn > state.turn) {
                faults.add(
                    format_args!("units[{index}].routed_in"),
                    "expected a turn so far for a routed unit, and none for any other",
                );
            }
            let is_with_squadron = |other: UnitId| {
                (state.units[other.index()].presence == unit.presence)
                    || !matches!(unit.presence, Presence::Hidden | Presence::Undeployed)
            };
            if unit.front.is_some() != (unit.presence <= Presence::Hidden)
                || !setup.squadron(profile.squadron).all(is_with_squadron)
            {
                faults.add(
                    format_args!("units[{index}].presence"),
                    "it does not agree with its `front`, or with its squadron's",
                );
            }
        }
        for (index, (corps, command)) in state.corps.iter().zip(&setup.corps).enumerate() {
            let can_lead = |unit: UnitId| {
                command.units.contains(&unit.0) && state.units[unit.index()].presence != Presence::Routed
            };
            if !corps.general.is_none_or(can_lead) {
                faults.add(
                    format_args!("corps[{index}].general"),
                    "expected a unit of this corps that has not routed",
                );
            }
            if corps.arrived_in.is_some_and(|turn| command.flank_march.is_none() || turn > state.turn) {
                faults.add(
                    format_args!("corps[{index}].arrived_in"),
                    "expected a turn so far, and only for a flank march",
                );
            }
        }
        for (index, work) in state.works.iter().enumerate() {
            if !setup.ground.holds(work.front.at) {
                faults.add(format_args!("works[{index}].front"), "it is off the table");
            }
        }
        let battle =
            Self::assemble(setup.clone(), state, |unit| format!("units[{}].front", unit.0), &mut faults);
        let State { side, stage, activation, ref evaders, .. } = battle.state;
        let can_evade = |&[unit, charger]: &[UnitId; 2]| {
            battle.own(!side, unit).is_ok() && battle.own(side, charger).is_ok()
        };
        let orders_fit = activation.map_or(stage != Stage::Orders, |Activation { corps, .. }| {
            stage == Stage::Orders && setup.corps_of(side).any(|own| own == corps)
        });
        if !orders_fit || !evaders.iter().all(can_evade) {
            faults.add("stage", "the corps and units are not as this stage would have them");
        }
        faults.into_result().map(|()| battle)
    }
}

fn fresh(base: &UnitEntry, presence: Presence, front: Option<Pose>) -> Unit {
    let UnitEntry { cohesion_lost, charged, .. } = *base;
    Unit {
        presence,
        front,
        cohesion_lost,
        bound_until: 1,
        routed_in: None,
        charged,
        moves: 0,
        done: false,
        victor: false,
    }
}
