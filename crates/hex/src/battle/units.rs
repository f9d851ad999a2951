//! The battle, with who is near whom and who may still act.

use alloc::sync::Arc;

use mitraille_battle::{Board, Field, Member, PieceId, Presence, battle};
use mitraille_core::{BySide, Refusal, Side, Tags};
use smallvec::SmallVec;

use super::map::Grid;
use super::{Cell, Readiness, Scenario};
use crate::{OptionalRules, Troop};

/// Some units, in the order of their numbers.
pub(crate) type Units = SmallVec<[PieceId; 16]>;

battle! {
    /// A battle on hexagons. Its methods are those of [`Battle`](mitraille_battle::Battle).
    pub struct HexBattle {
        // These follow from the field, and are kept so that no token costs a count of every unit.
        /// The units not yet tried.
        pub(crate) bowl: BySide<Units>,
        /// The units that are named, active or ready.
        pub(crate) group: Units,
        /// The elements that each side has left.
        pub(crate) elements: BySide<u32>,
    }
}

impl From<Field<Self>> for HexBattle {
    fn from(field: Field<Self>) -> Self {
        let readiness = |unit| field.piece(unit).readiness;
        let untried = |side| field.units_of(side).filter(|&unit| readiness(unit) == Readiness::Untried);
        let left = |side| field.units_of(side).map(|unit| u32::from(field.strength(unit))).sum();
        let bowl = BySide::from_fn(|side| untried(side).collect());
        let group = field.all_units().filter(|&unit| readiness(unit).is_in_group()).collect();
        let mut battle = Self { bowl, group, elements: BySide::from_fn(left), field };
        battle.enter(battle.play.stage);
        battle
    }
}

impl HexBattle {
    #[inline]
    pub(crate) fn grid(&self) -> &Grid {
        self.board().map()
    }

    #[inline]
    pub(crate) fn scenario(&self) -> &Scenario {
        &self.setup().scenario
    }

    #[inline]
    pub(crate) fn optional(&self) -> &OptionalRules {
        &self.settings().optional
    }

    /// The hex of a unit that is on the map.
    #[inline]
    pub(crate) fn at(&self, unit: PieceId) -> Cell {
        self.base(unit).copied().unwrap_or_default()
    }

    /// The `troop`, `own_troop`, `tags` and `ground` that `unit` has in a situation.
    #[inline]
    pub(crate) fn marks(&self, unit: PieceId) -> (Option<Troop>, Option<Arc<str>>, Tags, Tags) {
        let profile = self.profile(unit);
        (
            Some(profile.troop),
            profile.own_troop.clone(),
            profile.tags.clone(),
            self.ground_under(self.base(unit)),
        )
    }

    /// How ready `unit`, which may be any number, is; refused unless it is on the map for `side`.
    #[inline]
    pub(crate) fn readiness_for(&self, side: Side, unit: PieceId) -> Result<Readiness, Refusal> {
        self.own(side, unit).map(|_| self.piece(unit).readiness)
    }

    /// All do but grand batteries that are switched off.
    pub(crate) fn takes_part(&self, unit: PieceId) -> bool {
        self.profile(unit).strength > 0
    }

    /// The leader of `side`, on the field or not.
    pub(crate) fn leader_of(&self, side: Side) -> Option<Member> {
        self.commands_of(side).next().map(Member::Command)
    }

    #[inline]
    pub(crate) fn touches(&self, unit: PieceId, other: PieceId) -> bool {
        self.at(unit).distance(self.at(other)) == 1
    }

    #[inline]
    pub(crate) fn set_readiness(&mut self, unit: PieceId, readiness: Readiness) {
        let side = self.side(unit);
        let was = core::mem::replace(&mut self.piece_mut(unit).readiness, readiness);
        if (was == Readiness::Untried) != (readiness == Readiness::Untried) {
            toggle(&mut self.bowl[side], unit);
        }
        if was.is_in_group() != readiness.is_in_group() {
            toggle(&mut self.group, unit);
        }
    }

    /// The units of the group that are this ready.
    #[inline]
    pub(crate) fn those(&self, readiness: Readiness) -> impl Iterator<Item = PieceId> {
        self.group.iter().copied().filter(move |&unit| self.piece(unit).readiness == readiness)
    }

    pub(crate) fn undeployed(&self, side: Side) -> impl Iterator<Item = PieceId> {
        self.units_of(side).filter(|&unit| self.presence(unit) == Presence::Waiting)
    }

    /// The units of `side` that are next to `cell`.
    #[inline]
    pub(crate) fn next_to(&self, cell: Cell, side: Side) -> impl Iterator<Item = PieceId> {
        let neighbours = cell.neighbours().into_iter().filter_map(|hex| self.occupant(hex));
        neighbours.filter(move |&unit| self.has_unit(side, unit))
    }

    /// Whether `side` has more units than there are hexes within `range` of one, and so is quicker found by the map.
    #[inline]
    fn outnumbers_hexes(&self, side: Side, range: u32) -> bool {
        self.units_of(side).len() as u64 > 3 * u64::from(range) * u64::from(range + 1)
    }

    /// The units of `side` within `range` of `cell`.
    #[inline]
    pub(crate) fn within(&self, range: u32, cell: Cell, side: Side) -> Units {
        if !self.outnumbers_hexes(side, range) {
            let near = self.in_sight(self.units_of(side)).filter(|&(_, &at)| cell.distance(at) <= range);
            return near.map(|(unit, _)| unit).collect();
        }
        let units = cell.disc(range).filter_map(|hex| self.occupant(hex));
        let mut units: Units = units.filter(|&unit| self.has_unit(side, unit)).collect();
        units.sort_unstable();
        units
    }

    /// The hexes of those enemies of `side` that are nearest to `from`.
    #[inline]
    pub(crate) fn nearest_enemies(&self, side: Side, from: Cell) -> SmallVec<[Cell; 4]> {
        let (mut nearest, mut least) = (SmallVec::new(), u32::MAX);
        let consider = |(_, &at): (PieceId, &Cell)| {
            let distance = from.distance(at);
            if distance < least {
                nearest.clear();
                least = distance;
            }
            if distance == least {
                nearest.push(at);
            }
        };
        let ranges = [2, 4, 8, 16].into_iter().take_while(|&range| self.outnumbers_hexes(!side, range));
        match ranges.map(|range| self.within(range, from, !side)).find(|near| !near.is_empty()) {
            Some(near) => self.in_sight(near.iter().copied()).for_each(consider),
            None => self.in_sight(self.units_of(!side)).for_each(consider),
        }
        nearest
    }

    #[inline]
    pub(crate) fn occupant(&self, cell: Cell) -> Option<PieceId> {
        self.board().occupant(&cell)
    }

    #[inline]
    pub(crate) fn is_free(&self, cell: Cell) -> bool {
        self.grid().is_passable(cell) && self.occupant(cell).is_none()
    }

    /// How many enemies of `side` have `cell` in their zone of control.
    #[inline]
    pub(crate) fn enemies_beside(&self, side: Side, cell: Cell) -> u8 {
        self.board().crowd(cell).neighbours[!side]
    }

    /// Whether an enemy of `side` is at `cell` or next to it.
    #[inline]
    pub(crate) fn is_within_enemy_grasp(&self, side: Side, cell: Cell) -> bool {
        self.enemies_beside(side, cell) > 0
            || self.occupant(cell).is_some_and(|unit| self.has_unit(!side, unit))
    }
}

/// Takes `unit` out of `units`, or puts it in.
#[inline]
fn toggle(units: &mut Units, unit: PieceId) {
    match units.binary_search(&unit) {
        Ok(index) => _ = units.remove(index),
        Err(index) => units.insert(index, unit),
    }
}
