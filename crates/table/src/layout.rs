//! Where every rectangular base is, indexed by place, so that a query costs the same on a table of any size.

use alloc::vec::Vec;

use mitraille_core::UnitId;

use crate::bounds::Bounds;
use crate::{Point, Rect, TOLERANCE};

/// Cells are no smaller than this, and a table has no more than so many along a side.
const SMALLEST_CELL: i32 = 3000;
const MOST_CELLS: i32 = 64;

/// The rectangular bases on a table. What it yields, and in what order, depends only on where they are.
#[derive(Clone, Debug)]
pub struct Layout {
    /// Cells to a thousandth, with 32 binary places: multiplying is quicker than dividing.
    density: i64,
    last: Point,
    /// The lowest-numbered unit whose centre is in each cell.
    first: Vec<Option<UnitId>>,
    /// Apart from the bases, so that a search reads little memory.
    links: Vec<Link>,
    bases: Vec<Option<Rect>>,
    /// No corner is further than this from its base's centre.
    radius: i32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Link {
    centre: Point,
    /// The next unit in the same cell.
    next: Option<UnitId>,
}

/// A search of a block of cells, row by row. Written out, it is much quicker than nested adapters.
struct Search<'a, F> {
    layout: &'a Layout,
    /// A test of a base's centre.
    is_wanted: F,
    next: Option<UnitId>,
    cell: usize,
    row_end: usize,
    last_cell: usize,
    /// The block's width, less one.
    span: usize,
}

impl<'a, F: Fn(Point) -> bool> Iterator for Search<'a, F> {
    type Item = (UnitId, &'a Rect);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            while let Some(unit) = self.next {
                let link = self.layout.links[unit.index()];
                self.next = link.next;
                if (self.is_wanted)(link.centre) {
                    return Some((unit, self.layout.get(unit)?));
                }
            }
            if self.cell < self.row_end {
                self.cell += 1;
            } else if self.cell < self.last_cell {
                self.row_end += self.layout.last.x as usize + 1;
                self.cell = self.row_end - self.span;
            } else {
                return None;
            }
            self.next = self.layout.first[self.cell];
        }
    }
}

impl Layout {
    /// An empty table of this `size`, for so many `units`, none with a side longer than `longest`.
    pub fn new(size: Point, units: usize, longest: i32) -> Self {
        let cell = SMALLEST_CELL.max(longest / 2 * 3).max(size.x.max(size.y) / MOST_CELLS + 1);
        let last = Point::new(size.x.max(0) / cell, size.y.max(0) / cell);
        Self {
            density: (1 << 32) / i64::from(cell) + 1,
            last,
            first: alloc::vec![None; ((last.x + 1) * (last.y + 1)) as usize],
            links: alloc::vec![Link::default(); units],
            bases: alloc::vec![None; units],
            radius: longest / 4 * 3 + TOLERANCE,
        }
    }

    /// The base of `unit`, if it is on the table.
    #[inline]
    pub fn get(&self, unit: UnitId) -> Option<&Rect> {
        self.bases.get(unit.index())?.as_ref()
    }

    /// Puts `unit` on `base`, or with none takes it off the table. A unit beyond its count is ignored.
    pub fn set(&mut self, unit: UnitId, base: Option<Rect>) {
        let Some(&Link { centre, next }) = self.links.get(unit.index()) else { return };
        if core::mem::replace(&mut self.bases[unit.index()], base).is_some() {
            *self.link_to(unit, centre) = next;
        }
        if let Some(centre) = base.map(|base| base.centre()) {
            self.links[unit.index()] = Link { centre, next: self.link_to(unit, centre).replace(unit) };
        }
    }

    /// The link that leads, or would lead, to `unit` in the ordered list of the cell at `centre`.
    fn link_to(&mut self, unit: UnitId, centre: Point) -> &mut Option<UnitId> {
        let cell = self.index(self.cell_at(centre));
        let in_cell = core::iter::successors(self.first[cell], |unit| self.links[unit.index()].next);
        match in_cell.take_while(|&other| other < unit).last() {
            Some(before) => &mut self.links[before.index()].next,
            None => &mut self.first[cell],
        }
    }

    /// Every base within `distance` of `point`, and perhaps some a little further.
    #[inline]
    pub fn near(&self, point: Point, distance: i32) -> impl Iterator<Item = (UnitId, &Rect)> {
        let reach = distance.saturating_add(self.radius).min(crate::LONGEST);
        let corner = Point::new(reach.max(0), reach.max(0));
        self.search(Bounds { low: point - corner, high: point + corner }, move |centre| {
            centre.is_within(point, reach)
        })
    }

    /// The bases whose bounds meet these.
    #[inline]
    pub(crate) fn meeting(&self, bounds: Bounds) -> impl Iterator<Item = (UnitId, &Rect)> {
        let corner = Point::new(self.radius, self.radius);
        let wider = Bounds { low: bounds.low - corner, high: bounds.high + corner };
        self.search(wider, move |centre| wider.meets(Bounds::at(centre)))
            .filter(move |(_, base)| base.bounds().meets(bounds))
    }

    #[inline]
    fn search<F: Fn(Point) -> bool>(&self, bounds: Bounds, is_wanted: F) -> Search<'_, F> {
        let (from, to) = (self.cell_at(bounds.low), self.cell_at(bounds.high));
        let (cell, span) = (self.index(from), (to.x - from.x) as usize);
        Search {
            layout: self,
            is_wanted,
            next: self.first[cell],
            cell,
            row_end: cell + span,
            last_cell: self.index(to),
            span,
        }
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
        let along = |at: i32, last: i32| (((i64::from(at) * self.density) >> 32) as i32).min(last).max(0);
        Point::new(along(point.x, self.last.x), along(point.y, self.last.y))
    }

    #[inline]
    fn index(&self, cell: Point) -> usize {
        (cell.y * (self.last.x + 1) + cell.x) as usize
    }
}
