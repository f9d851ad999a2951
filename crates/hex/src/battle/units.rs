//! Who stands where, kept beside the state so that nothing has to be searched for.

use alloc::vec::Vec;

use mitraille_core::{BySide, Side, UnitId};

use super::map::Field;
use super::setup::Profile;
use super::{Cell, HexBattle, Readiness, Unit};

#[derive(Clone, Copy, Debug, Default)]
struct Presence {
    unit: Option<UnitId>,
    /// How many units of each side are next to the hex.
    neighbours: BySide<u8>,
}

#[derive(Clone, Debug)]
pub(super) struct Board(Vec<Presence>);

impl Board {
    pub(super) fn new(field: &Field) -> Self {
        Self(alloc::vec![Presence::default(); field.columns * field.rows])
    }
}

impl HexBattle {
    #[inline]
    pub(super) fn unit(&self, unit: UnitId) -> &Unit {
        &self.state.units[unit.index()]
    }

    #[inline]
    pub(super) fn unit_mut(&mut self, unit: UnitId) -> &mut Unit {
        &mut self.state.units[unit.index()]
    }

    #[inline]
    pub(super) fn profile(&self, unit: UnitId) -> &Profile {
        &self.setup.profiles[unit.index()]
    }

    /// The units of `side` that are this ready.
    #[inline]
    pub(super) fn those(&self, side: Side, readiness: Readiness) -> impl Iterator<Item = UnitId> {
        self.setup.units_of(side).filter(move |&unit| self.unit(unit).readiness == readiness)
    }

    /// The units of `side` that are on the map.
    #[inline]
    pub(super) fn army(&self, side: Side) -> impl Iterator<Item = UnitId> {
        self.setup.units_of(side).filter(|&unit| self.unit(unit).is_on_map())
    }

    /// The units of `side` that are next to `cell`.
    #[inline]
    pub(super) fn next_to(&self, cell: Cell, side: Side) -> impl Iterator<Item = UnitId> {
        let neighbours = cell.neighbours().into_iter().filter_map(|hex| self.occupant(hex));
        neighbours.filter(move |&unit| self.profile(unit).side == side)
    }

    #[inline]
    fn presence(&self, cell: Cell) -> Presence {
        self.setup.field.index(cell).map_or_else(Presence::default, |index| self.board.0[index])
    }

    #[inline]
    pub(super) fn occupant(&self, cell: Cell) -> Option<UnitId> {
        self.presence(cell).unit
    }

    #[inline]
    pub(super) fn is_free(&self, cell: Cell) -> bool {
        self.setup.field.is_passable(cell) && self.occupant(cell).is_none()
    }

    /// How many enemies of `side` have `cell` in their zone of control.
    #[inline]
    pub(super) fn enemies_beside(&self, side: Side, cell: Cell) -> u8 {
        self.presence(cell).neighbours[!side]
    }

    /// Whether an enemy of `side` is at `cell` or next to it.
    #[inline]
    pub(super) fn is_within_enemy_grasp(&self, side: Side, cell: Cell) -> bool {
        self.enemies_beside(side, cell) > 0
            || self.occupant(cell).is_some_and(|unit| self.profile(unit).side != side)
    }

    pub(super) fn put(&mut self, unit: UnitId, at: Cell) {
        self.unit_mut(unit).at = at;
        self.mark(unit, Some(unit), 1);
    }

    pub(super) fn lift(&mut self, unit: UnitId) {
        self.mark(unit, None, -1);
    }

    #[inline]
    fn mark(&mut self, unit: UnitId, occupant: Option<UnitId>, change: i8) {
        let (at, side, field) = (self.unit(unit).at, self.profile(unit).side, &self.setup.field);
        if let Some(index) = field.index(at) {
            self.board.0[index].unit = occupant;
        }
        for index in at.neighbours().into_iter().filter_map(|hex| field.index(hex)) {
            let count = &mut self.board.0[index].neighbours[side];
            *count = count.wrapping_add_signed(change);
        }
    }
}
