//! A scenario's first state, and whether play could go on from any state.

use alloc::format;
use alloc::string::String;
use alloc::sync::Arc;
use alloc::vec::Vec;

use mitraille_core::{Distance, Fault, Faults, Set, Side, UnitId};
use mitraille_table::Angle;
use mitraille_table::cm::{CM, Layout, Point, Pose};

use super::orders::LONGEST_ARROW;
use super::setup::Setup;
use super::units::{BASE_FRONT, OFF_TABLE};
use super::{
    Activation, Base, DivisionState, Flag, Post, Presence, PrinciplesBattle, Scenario, Stage, State, Unit,
};
use crate::{Army, DivisionEntry, Order, Settings, UnitEntry};

const UNUSED: Base = Base { presence: Presence::Concealed, front: None, formed: false, flags: Set::EMPTY };

impl PrinciplesBattle {
    pub(super) fn set_up(scenario: &Scenario, settings: &Settings) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let setup = Setup::read(scenario, settings, &mut faults);
        let Some(setup) = faults.take(setup) else { return Err(faults) };
        let (start, stage) = (&scenario.start, scenario.start.stage.unwrap_or(Stage::Opening));
        if stage == Stage::Placement {
            faults.add("start.stage", "expected `plan`, or a position from `orders` on");
        }
        if stage < Stage::Reactions && start.side.is_some() {
            faults.add("start.side", "a side is named only if `start.stage` is `reactions` or later");
        }
        if start.command_points > 0 && start.division.is_none() {
            faults.add("start.command_points", "expected `start.division`, whose general has them");
        }
        let first =
            if (Stage::Plan..Stage::Reactions).contains(&stage) { !start.attacker } else { start.attacker };
        let mut state = State {
            turn: start.turn.unwrap_or(1),
            side: start.side.unwrap_or(first),
            stage,
            attacker: start.attacker,
            pitched: !start.encounter,
            activation: None,
            report: None,
            units: Vec::new(),
            bases: Vec::new(),
            divisions: Vec::new(),
        };
        faults.note(Fault::unless_within("start.turn", state.turn, 1..=scenario.turn_limit.max(1)));
        let (mut unit_paths, mut base_paths) = (Vec::new(), Vec::new());
        for (side, army) in scenario.sides.iter() {
            let (path, mut own) = (format!("sides[{}]", side.index()), Faults::default());
            lay_out(side, army, &setup, &mut state, &mut own);
            faults.append(own.inside(&path));
            for (number, entry) in army.divisions.iter().enumerate() {
                unit_paths.extend(
                    (0..entry.units.len())
                        .map(|index| format!("{path}.divisions[{number}].units[{index}].at")),
                );
            }
            base_paths
                .extend((0..setup.bases(side).count()).map(|index| format!("{path}.bases[{index}].at")));
        }
        if let Some(id) = &start.division {
            let is_ready = |division: &UnitId| {
                stage == Stage::Initiative && setup.divisions_of[state.side].contains(&division.0)
            };
            let division = setup.names.find(id).filter(is_ready);
            let division = faults.take(division.ok_or_else(|| {
                Fault::new(
                    "start.division",
                    "expected the stage `initiative`, and a division of the side that is to act",
                )
            }));
            division.inspect(|&division| state.divisions[setup.slot(division)].activated = true);
            state.activation = division.map(|division| Activation { division, points: start.command_points });
        }
        unit_paths.append(&mut base_paths);
        let mut battle =
            Self::assemble(Arc::new(setup), state, |piece| unit_paths[piece.index()].clone(), &mut faults);
        faults.into_result()?;
        battle.finish_position();
        Ok(battle)
    }

    /// Gives markers their usual places, and has units in contact at the start of a bound answer a charge.
    fn finish_position(&mut self) {
        let State { side, stage, .. } = self.state;
        for division in Side::BOTH.into_iter().flat_map(|side| self.setup.divisions(side)).collect::<Vec<_>>()
        {
            if stage > Stage::Orders && self.division(division).arrow.is_empty() {
                self.division_mut(division).arrow = self.general_at(division).into_iter().collect();
            }
        }
        for unit in self.setup.units(side).filter(|_| stage == Stage::Reactions) {
            for foe in self.opponents(unit).collect::<Vec<_>>() {
                self.set(unit, Flag::Charged, true);
                self.set(foe, Flag::Charging, true);
            }
        }
    }

    /// Lays the pieces out, and notes those that cannot stand where they are.
    fn assemble(
        setup: Arc<Setup>,
        state: State,
        path: impl Fn(UnitId) -> String,
        faults: &mut Faults,
    ) -> Self {
        let layout = Layout::new(setup.ground.size(), setup.piece_count(), BASE_FRONT);
        let mut battle = Self { setup, state, layout };
        for piece in UnitId::all(battle.setup.piece_count()) {
            let Some(base) = battle.place_of(piece) else { continue };
            let (setup, name) = (&battle.setup, |piece| battle.setup.names.unit(piece).unwrap_or_default());
            let presence = battle.presence(piece);
            let may_overhang = battle.is_base(piece) || presence != Presence::OnTable;
            if !(if may_overhang {
                setup.ground.holds(base.front().at)
            } else {
                setup.ground.holds_rect(&base)
            }) {
                faults.add(path(piece), format_args!("`{}` is off the table", name(piece)));
            } else if presence == Presence::OnTable {
                let under = battle.layout.under(&base).next();
                match under {
                    Some(other) => {
                        faults.add(path(piece), format_args!("`{}` overlaps `{}`", name(piece), name(other)))
                    }
                    None => battle.layout.set(piece, Some(base)),
                }
            }
        }
        battle
    }

    pub(super) fn resume(&self, state: State) -> Result<Self, Faults> {
        let (setup, own, mut faults) = (&self.setup, &self.state, Faults::default());
        let counts = [
            ("units", state.units.len(), own.units.len()),
            ("bases", state.bases.len(), own.bases.len()),
            ("divisions", state.divisions.len(), own.divisions.len()),
        ];
        counts.into_iter().for_each(|(field, found, wanted)| {
            faults.note(Fault::unless_within(field, found, wanted..=wanted))
        });
        core::mem::take(&mut faults).into_result()?;
        faults.note(Fault::unless_within("turn", state.turn, 1..=setup.turn_limit));
        let units = state.units.len();
        let path = |piece: UnitId| {
            piece
                .index()
                .checked_sub(units)
                .map_or_else(|| format!("units[{}]", piece.0), |index| format!("bases[{index}]"))
        };
        let battle = Self::assemble(setup.clone(), state, |piece| path(piece) + ".front", &mut faults);
        for piece in UnitId::all(setup.piece_count()) {
            faults.note(battle.validate_piece(piece).map_err(|fault| fault.inside(path(piece))));
        }
        for division in Side::BOTH.into_iter().flat_map(|side| setup.divisions(side)) {
            faults.note(
                battle
                    .validate_division(division)
                    .map_err(|fault| fault.inside(format_args!("divisions[{}]", setup.slot(division)))),
            );
        }
        let State { side, stage, activation, .. } = battle.state;
        if activation.is_some_and(|acting| {
            stage != Stage::Initiative || !setup.divisions_of[side].contains(&acting.division.0)
        }) {
            faults.add(
                "activation",
                "expected a division of the side that is to act, in the stage `initiative`",
            );
        }
        faults.into_result().map(|()| battle)
    }

    fn validate_piece(&self, piece: UnitId) -> Result<(), Fault> {
        let (presence, is_placed) = (self.presence(piece), self.place_of(piece).is_some());
        let agrees = match presence {
            Presence::OnTable => is_placed && self.state.stage >= Stage::Placement,
            Presence::OffTable => is_placed && !self.is_base(piece),
            Presence::Concealed => true,
            Presence::Removed => !is_placed,
        };
        if !agrees {
            return Err(Fault::new("presence", "it does not agree with its `front`, or with the stage"));
        }
        let Some(unit) = self.state.units.get(piece.index()) else { return Ok(()) };
        let profile = self.profile(piece);
        Fault::unless_within(
            "strength",
            unit.strength,
            u8::from(presence != Presence::Removed)..=profile.strength,
        )?;
        Fault::unless_within("away", unit.away, Distance::ZERO..=OFF_TABLE)?;
        self.on_table("holding", unit.holding)?;
        profile.troop.may_take(unit.formation).map_err(|refusal| Fault::new("formation", refusal))
    }

    fn validate_division(&self, id: UnitId) -> Result<(), Fault> {
        let (division, side) = (self.division(id), self.setup.side(id));
        Fault::unless_within("arrow", division.arrow.len(), 0..=LONGEST_ARROW + 1)?;
        self.on_table("arrow", division.arrow.iter().copied())?;
        if division
            .base
            .is_some_and(|base| !self.setup.bases_of[side].contains(&base.0) || self.place_of(base).is_none())
        {
            return Err(Fault::new("base", "expected a base of its own side, on the plan or the table"));
        }
        match division.general {
            Post::Detached(point) => self.on_table("general", [point]),
            Post::Attached(unit)
                if !self.setup.units_of[side].contains(&unit.0) || self.place_of(unit).is_none() =>
            {
                Err(Fault::new("general", "expected a unit of his own side that has a place"))
            }
            _ => Ok(()),
        }
    }

    fn on_table(&self, field: &str, points: impl IntoIterator<Item = Point>) -> Result<(), Fault> {
        points
            .into_iter()
            .all(|point| self.setup.ground.holds(point))
            .then_some(())
            .ok_or_else(|| Fault::new(field, "it is off the table"))
    }
}

/// Adds an army's units, bases and divisions to `state`, and notes what does not fit its stage.
fn lay_out(side: Side, army: &Army, setup: &Setup, state: &mut State, faults: &mut Faults) {
    // A place far off the table is brought near enough to measure, and is still off it.
    let pose = |at: Point, facing: Option<Angle>| {
        Pose::new(setup.ground.clamp(at, -100 * CM), facing.unwrap_or(Angle::from_edge_of(side)))
    };
    let (is_position, slots) = (state.stage > Stage::Placement, setup.bases(side).count());
    if !is_position && !army.bases.is_empty() {
        faults.add("bases", "a base has a place only if `start.stage` is `orders` or later");
    } else if army.bases.len() > slots {
        let found = army.bases.len();
        faults.add(
            "bases",
            format_args!(
                "expected {slots} at most, one for each division and each of `dummies`, found {found}"
            ),
        );
    }
    let placed = army.bases.iter().map(|base| Base {
        presence: Presence::OnTable,
        front: Some(pose(base.at, base.facing)),
        formed: base.formed,
        ..UNUSED
    });
    state.bases.extend(placed.chain(core::iter::repeat(UNUSED)).take(slots));
    for (index, base) in army.bases.iter().enumerate().take(slots) {
        let is_elsewhere = |id| army.bases[..index].iter().any(|other| other.divisions.contains(id));
        if let Some(id) = base
            .divisions
            .iter()
            .find(|&id| army.divisions.iter().all(|entry| entry.id != *id) || is_elsewhere(id))
        {
            faults.add(
                format_args!("bases[{index}].divisions"),
                format_args!("`{id}` is not a division of this army, or is under another base"),
            );
        }
    }
    for (number, entry) in army.divisions.iter().enumerate() {
        let base = setup
            .bases(side)
            .zip(&army.bases)
            .find(|(_, base)| base.divisions.contains(&entry.id))
            .map(|(id, _)| id);
        let (first, mut own) = (state.units.len() as u16, Faults::default());
        for (index, unit) in entry.units.iter().enumerate() {
            let front = unit.at.map(|at| pose(at, unit.facing));
            misplaced(unit, is_position, base.is_some(), setup.may_hide(side, unit.troop))
                .inspect(|problem| own.add(format_args!("units[{index}].at"), problem));
            state.units.push(fresh_unit(unit, front));
        }
        let has_place = |unit: &UnitId| {
            state
                .units
                .get(unit.index())
                .is_some_and(|unit| unit.front.is_some() && unit.presence != Presence::OffTable)
        };
        let general = match &entry.with {
            Some(id) => {
                let found = setup.names.find(id).filter(|unit| setup.units_of[side].contains(&unit.0));
                let is_placed = army
                    .divisions
                    .iter()
                    .flat_map(|entry| &entry.units)
                    .any(|unit| unit.id == *id && unit.at.is_some() && !unit.off_table);
                own.take(found.filter(|_| is_placed).map(Post::Attached).ok_or_else(|| {
                    Fault::new("with", "expected the id of a unit of this army that has a place")
                }))
            }
            None if base.is_some() || !is_position => None,
            None => (first..state.units.len() as u16)
                .map(UnitId)
                .find(has_place)
                .map(Post::Attached)
                .or(Some(Post::Detached(setup.edge_of(side)))),
        };
        state.divisions.push(fresh_division(
            entry,
            base,
            general.unwrap_or_default(),
            state.stage,
            setup,
            &mut own,
        ));
        faults.append(own.inside(format_args!("divisions[{number}]")));
    }
}

fn misplaced(unit: &UnitEntry, is_position: bool, has_base: bool, may_hide: bool) -> Option<&'static str> {
    match unit.at {
        Some(_) if !is_position => Some("a unit has a place only if `start.stage` is `orders` or later"),
        None if unit.hidden || unit.off_table => {
            Some("expected a place for a unit that is hidden or off the table")
        }
        None if is_position && !has_base => Some("expected a place, or a base for its division"),
        _ if unit.hidden && unit.off_table => Some("a unit is hidden or off the table, and not both"),
        _ if unit.hidden && !may_hide => Some(
            "only guerrillas and alarmas hide, and only under a Spanish commander-in-chief (spanish.hidden)",
        ),
        _ => None,
    }
}

fn fresh_unit(unit: &UnitEntry, front: Option<Pose>) -> Unit {
    let presence = match front {
        Some(_) if unit.off_table => Presence::OffTable,
        Some(_) if !unit.hidden => Presence::OnTable,
        _ => Presence::Concealed,
    };
    Unit {
        presence,
        front,
        formation: unit.fighter().drawn_up(),
        strength: unit.strength.saturating_sub(unit.lost),
        away: if unit.off_table { OFF_TABLE } else { Distance::ZERO },
        holding: None,
        flags: if unit.shaken { Set::EMPTY.with(Flag::Shaken) } else { Set::EMPTY },
    }
}

fn fresh_division(
    entry: &DivisionEntry,
    base: Option<UnitId>,
    general: Post,
    stage: Stage,
    setup: &Setup,
    faults: &mut Faults,
) -> DivisionState {
    let order = (stage > Stage::Orders).then(|| entry.order.unwrap_or(Order::Hold));
    let (points, expected) = match order {
        None => (0..=0, "a division has an arrow only if `start.stage` is `reactions` or later"),
        Some(Order::Hold) => (0..=1, "Hold has no arrow: expected only the marker's place"),
        Some(_) => (2..=LONGEST_ARROW + 1, "expected the marker's place, and then 1 to 12 points"),
    };
    if !points.contains(&entry.arrow.len()) {
        faults.add("arrow", expected);
    }
    if !entry.arrow.iter().all(|&point| setup.ground.holds(point)) {
        faults.add("arrow", "it leaves the table");
    }
    if order.is_none() && entry.order.is_some() {
        faults.add("order", "a division has an order only if `start.stage` is `reactions` or later");
    }
    DivisionState {
        general,
        base,
        order,
        order_known: entry.order_known && order.is_some(),
        arrow: entry.arrow.clone(),
        activated: false,
    }
}
