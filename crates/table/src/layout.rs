//! Where every rectangular base is, indexed by place, so that a query costs the same on a table of any size.

use alloc::vec::Vec;

use mitraille_core::UnitId;

use crate::{Point, Rect, TOLERANCE};

/// Cells are no smaller than this, and a table has no more than so many along a side.
const SMALLEST_CELL: i32 = 3000;
const MOST_CELLS: i32 = 64;

/// The rectangular bases on a table. What it yields, and in what order, depends only on where they are.
#[derive(Clone, Debug)]
pub struct Layout {
    cell: i32,
    last: Point,
    /// The lowest-numbered unit whose centre is in each cell.
    first: Vec<Option<UnitId>>,
    slots: Vec<Slot>,
    /// No corner is further than this from its base's centre.
    radius: i32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Slot {
    base: Option<Rect>,
    /// The next unit in the same cell.
    next: Option<UnitId>,
}

impl Layout {
    /// An empty table of this `size`, for so many `units`, none with a side longer than `longest`.
    pub fn new(size: Point, units: usize, longest: i32) -> Self {
        let cell = SMALLEST_CELL.max(size.x.max(size.y) / MOST_CELLS + 1);
        let last = Point::new(size.x.max(0) / cell, size.y.max(0) / cell);
        let first = alloc::vec![None; ((last.x + 1) * (last.y + 1)) as usize];
        Self {
            cell,
            last,
            first,
            slots: alloc::vec![Slot::default(); units],
            radius: longest / 4 * 3 + TOLERANCE,
        }
    }

    /// The base of `unit`, if it is on the table.
    #[inline]
    pub fn get(&self, unit: UnitId) -> Option<&Rect> {
        self.slots.get(unit.index())?.base.as_ref()
    }

    /// Puts `unit` on `base`, or with none takes it off the table. A unit beyond its count is ignored.
    pub fn set(&mut self, unit: UnitId, base: Option<Rect>) {
        let Some(&Slot { base: old, next }) = self.slots.get(unit.index()) else { return };
        if let Some(old) = old {
            *self.link_to(unit, old.centre()) = next;
        }
        let next = base.and_then(|base| self.link_to(unit, base.centre()).replace(unit));
        self.slots[unit.index()] = Slot { base, next };
    }

    /// The link that leads, or would lead, to `unit` in the ordered list of the cell at `centre`.
    fn link_to(&mut self, unit: UnitId, centre: Point) -> &mut Option<UnitId> {
        let cell = self.index(self.cell_at(centre));
        match self.in_cell(cell).take_while(|&other| other < unit).last() {
            Some(before) => &mut self.slots[before.index()].next,
            None => &mut self.first[cell],
        }
    }

    /// Every base within `distance` of `point`, and perhaps some a little further.
    #[inline]
    pub fn near(&self, point: Point, distance: i32) -> impl Iterator<Item = (UnitId, &Rect)> {
        let reach = distance.saturating_add(self.radius).min(crate::LONGEST);
        let (from, to) =
            (self.cell_at(point - Point::new(reach, reach)), self.cell_at(point + Point::new(reach, reach)));
        let cells = (from.y..=to.y)
            .flat_map(move |y| self.index(Point::new(from.x, y))..=self.index(Point::new(to.x, y)));
        let units =
            cells.flat_map(|cell| self.in_cell(cell)).filter_map(|unit| Some((unit, self.get(unit)?)));
        units.filter(move |(_, base)| base.centre().is_within(point, reach))
    }

    /// The bases whose gap to `base` is at most `distance`: with 0, those that touch it.
    #[inline]
    pub fn within<'a>(&'a self, base: &'a Rect, distance: i32) -> impl Iterator<Item = (UnitId, &'a Rect)> {
        let own_radius = (base.width() + base.depth()) / 2;
        self.near(base.centre(), own_radius.saturating_add(distance))
            .filter(move |(_, other)| other.is_within(base, distance))
    }

    /// The units that `base` would overlap.
    #[inline]
    pub fn under<'a>(&'a self, base: &'a Rect) -> impl Iterator<Item = UnitId> {
        let near = self.near(base.centre(), (base.width() + base.depth()) / 2);
        near.filter(|(_, other)| other.overlaps(base)).map(|(unit, _)| unit)
    }

    /// How far `base` goes along `by` before it meets a unit that `blocks`, and which.
    #[inline]
    pub fn sweep(
        &self,
        base: &Rect,
        by: Point,
        mut blocks: impl FnMut(UnitId) -> bool,
    ) -> Option<(i32, UnitId)> {
        let middle = base.centre().midpoint(base.centre() + by);
        let near = self.near(middle, by.length() / 2 + self.radius).filter(|&(unit, _)| blocks(unit));
        near.filter_map(|(unit, other)| Some((base.sweep(by, other)?, unit))).min()
    }

    #[inline]
    fn cell_at(&self, point: Point) -> Point {
        Point::new((point.x / self.cell).clamp(0, self.last.x), (point.y / self.cell).clamp(0, self.last.y))
    }

    #[inline]
    fn index(&self, cell: Point) -> usize {
        (cell.y * (self.last.x + 1) + cell.x) as usize
    }

    #[inline]
    fn in_cell(&self, cell: usize) -> impl Iterator<Item = UnitId> {
        core::iter::successors(self.first[cell], |unit| self.slots[unit.index()].next)
    }
}
