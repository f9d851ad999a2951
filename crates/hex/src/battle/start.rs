//! Whether play could go on from a state, be it a scenario's first or a save's.

use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;

use mitraille_core::{Fault, Faults, Side, UnitId};

use super::setup::Setup;
use super::state::{Charge, Stage};
use super::units::Board;
use super::{HexBattle, Post, Readiness, State};
use crate::settings::FURTHEST;

/// Where a state came from, which decides what its faults call things.
#[derive(Clone, Copy)]
pub(super) enum Origin {
    Scenario,
    Save,
}

impl Origin {
    fn unit(self, unit: UnitId, setup: &Setup) -> String {
        match (self, unit.0.checked_sub(setup.second_side)) {
            (Self::Save, _) => format!("units[{}]", unit.0),
            (Self::Scenario, None) => format!("sides[0].units[{}]", unit.0),
            (Self::Scenario, Some(index)) => format!("sides[1].units[{index}]"),
        }
    }

    fn pick(self, in_scenario: String, in_save: String) -> String {
        if matches!(self, Self::Scenario) { in_scenario } else { in_save }
    }
}

impl HexBattle {
    /// The battle in `state`, or those of `faults` and its own.
    pub(super) fn assemble(
        setup: Arc<Setup>,
        state: State,
        origin: Origin,
        mut faults: Faults,
    ) -> Result<Self, Faults> {
        let (units, objectives) = (setup.profiles.len(), setup.scenario.objectives.len());
        Fault::unless_within("units", state.units.len(), units..=units)?;
        Fault::unless_within("objectives", state.objectives.len(), objectives..=objectives)?;
        let mut battle = Self { board: Board::new(&setup.field), setup, state };
        for unit in UnitId::all(units) {
            faults.note(battle.admit(unit).map_err(|fault| fault.inside(origin.unit(unit, &battle.setup))));
        }
        for side in Side::BOTH {
            let index = side.index();
            faults.note(battle.validate_leader(
                side,
                &origin.pick(format!("sides[{index}].leader"), format!("leaders[{index}]")),
            ));
            faults.note(battle.validate_zone(side));
        }
        let turns = 1..=battle.setup.scenario.turn_limit.max(1);
        faults.note(Fault::unless_within(
            origin.pick("start.turn".into(), "turn".into()),
            battle.state.turn,
            turns,
        ));
        faults.into_result()?;
        if !battle.stage_is_possible() {
            return Err(Fault::new("stage", "the units are not as this stage would have them").into());
        }
        Ok(battle)
    }

    /// Checks a unit, and puts it on the board.
    fn admit(&mut self, id: UnitId) -> Result<(), Fault> {
        let (unit, strength) = (*self.unit(id), self.profile(id).strength);
        let is_gone = matches!(unit.readiness, Readiness::Destroyed | Readiness::Absent);
        Fault::unless_within("elements", unit.elements, if is_gone { 0..=0 } else { 1..=strength })?;
        if !unit.is_on_map() {
            return Ok(());
        }
        self.setup.field.locate_dry(unit.at, "at")?;
        if let Some(other) = self.occupant(unit.at).and_then(|other| self.setup.names.unit(other)) {
            return Err(Fault::new("at", format_args!("`{other}` is already at {}", unit.at)));
        }
        self.put(id, unit.at);
        if unit.crossing && self.setup.field.ground(unit.at).river.is_none() {
            return Err(Fault::new("crossing", format_args!("no river runs through {}", unit.at)));
        }
        Ok(())
    }

    fn validate_leader(&self, side: Side, path: &str) -> Result<(), Fault> {
        let is_in_play =
            self.setup.optional().renowned_leaders && self.setup.scenario.sides[side].leader.is_some();
        match self.state.leaders[side] {
            Some(_) if !is_in_play => Err(Fault::new(path, "this side has no leader")),
            Some(Post::Attached(unit))
                if !self.setup.units_of(side).any(|own| own == unit) || self.unit(unit).elements == 0 =>
            {
                Err(Fault::new(
                    format_args!("{path}.with"),
                    "expected a unit of his own side that takes part",
                ))
            }
            Some(Post::Killed | Post::Captured) if self.state.command_points[side] > 0 => {
                Err(Fault::new(path, "an army that has lost its leader has no command points"))
            }
            Some(Post::Detached { at, .. }) => {
                self.setup.field.locate_dry(at, format_args!("{path}.at"))?;
                let captured = || {
                    Fault::new(
                        format_args!("{path}.at"),
                        "he would already be captured: an enemy is within 1 UD",
                    )
                };
                if self.is_within_enemy_grasp(side, at) { Err(captured()) } else { Ok(()) }
            }
            _ => Ok(()),
        }
    }

    /// A side's rows must hold its undeployed units, whatever the other side does.
    fn validate_zone(&self, side: Side) -> Result<(), Fault> {
        let (path, [first, last]) = (format!("sides[{}].deploys_in", side.index()), self.setup.zone(side));
        let last_row = self.setup.field.rows as i16 - 1;
        if self.setup.scenario.sides[side].deploys_in.is_some()
            && !(0 <= first && first <= last && last <= last_row)
        {
            return Err(Fault::new(
                path,
                format_args!("expected a first and a last row, from 0 to {last_row}"),
            ));
        }
        let [their_first, their_last] = self.setup.zone(!side);
        let waiting = |side| self.those(side, Readiness::Undeployed).count();
        if waiting(side) > 0 && waiting(!side) > 0 && first <= their_last && their_first <= last {
            return Err(Fault::new(path, "the two sides would deploy in the same rows"));
        }
        let room = self.deployment_hexes(side).count();
        if room < waiting(side) {
            return Err(Fault::new(
                path,
                format_args!("these rows have room for {room} units, and {} are to deploy", waiting(side)),
            ));
        }
        Ok(())
    }

    fn stage_is_possible(&self) -> bool {
        use Readiness::{Active, Named, Ready, Undeployed, Untried};
        let is = |unit: UnitId, readiness| {
            self.state.units.get(unit.index()).is_some_and(|unit| unit.readiness == readiness)
        };
        let stands = |unit: UnitId| self.state.units.get(unit.index()).is_some_and(|unit| unit.is_on_map());
        let any = |side, readiness| self.those(side, readiness).next().is_some();
        let is_declared = |charge: Charge| {
            [charge.attacker, charge.defender].into_iter().chain(charge.supporters()).all(stands)
                && self.profile(charge.attacker).side != self.profile(charge.defender).side
                && self.unit(charge.attacker).at.distance(self.unit(charge.defender).at) == 1
        };
        // Whether the stage's own units fit it, and the side whose group may be named or acting.
        let side_of = |unit: UnitId| self.setup.profiles.get(unit.index()).map(|profile| profile.side);
        let (fits, naming, acting) = match self.state.stage {
            Stage::Over(_) => return true,
            Stage::Deployment(side) => {
                return any(side, Undeployed)
                    && self.state.units.iter().all(|unit| !matches!(unit.readiness, Named | Active | Ready));
            }
            Stage::Leaders(_) => (true, None, None),
            Stage::Token(side) => (any(side, Untried), None, None),
            Stage::Grouping(main) => (
                is(main, Named)
                    && self
                        .activation(main, 0, 0)
                        .prepare(&self.setup.settings, &mut mitraille_core::NoLog)
                        .is_ok(),
                side_of(main),
                None,
            ),
            Stage::Ordering(side) => (any(side, Active), None, Some(side)),
            Stage::Acting(unit, march) => {
                (is(unit, Active) && march.spent <= FURTHEST + 1, None, side_of(unit))
            }
            Stage::Reaction(charge) => (is_declared(charge), None, side_of(charge.attacker)),
            Stage::Advance(charge, to) => {
                let can_advance = stands(charge.attacker)
                    && self.is_free(to)
                    && self.unit(charge.attacker).at.distance(to) == 1;
                (can_advance, None, side_of(charge.attacker))
            }
            Stage::Breakthrough(unit) => (stands(unit), None, side_of(unit)),
        };
        fits && Side::BOTH.into_iter().all(|side| {
            !any(side, Undeployed)
                && (naming == Some(side) || !any(side, Named))
                && (acting == Some(side) || !(any(side, Active) || any(side, Ready)))
        })
    }
}
