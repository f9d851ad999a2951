//! Where every rectangular base is, indexed by place, so that a query costs the same on a table of any size.

use alloc::vec::Vec;

use mitraille_core::{LengthUnit, UnitId};

use crate::bounds::Bounds;
use crate::{Length, Point, Rect};

/// Cells are no smaller than so many thousandths, and a table has no more than so many along a side.
const SMALLEST_CELL: i32 = 3000;
const MOST_CELLS: i32 = 64;

/// The rectangular bases on a table. What it yields, and in what order, depends only on where they are.
#[derive(Clone, Debug)]
pub struct Layout<U: LengthUnit> {
    /// Cells to a thousandth, with 32 binary places: multiplying is quicker than dividing.
    density: i64,
    last: Cell,
    /// The lowest-numbered unit whose centre is in each cell.
    first: Vec<Option<UnitId>>,
    /// Apart from the bases, so that a search reads little memory.
    links: Vec<Link<U>>,
    bases: Vec<Option<Rect<U>>>,
    /// No corner is further than this from its base's centre.
    radius: Length<U>,
}

/// A column and a row.
#[derive(Clone, Copy, Debug)]
struct Cell {
    x: i32,
    y: i32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Link<U: LengthUnit> {
    centre: Point<U>,
    /// The next unit in the same cell.
    next: Option<UnitId>,
}

/// A search of a block of cells, row by row. Written out, it is much quicker than nested adapters.
struct Search<'a, U: LengthUnit, F> {
    layout: &'a Layout<U>,
    /// A test of a base's centre.
    is_wanted: F,
    next: Option<UnitId>,
    cell: usize,
    row_end: usize,
    last_cell: usize,
    /// The block's width, less one.
    span: usize,
}

impl<'a, U: LengthUnit, F: Fn(Point<U>) -> bool> Iterator for Search<'a, U, F> {
    type Item = (UnitId, &'a Rect<U>);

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

impl<U: LengthUnit> Layout<U> {
    /// An empty table of this `size`, for so many `units`, none with a side longer than `longest`.
    pub fn new(size: Point<U>, units: usize, longest: impl Into<Length<U>>) -> Self {
        let ([width, depth], longest) = (size.spot(), longest.into());
        let cell = SMALLEST_CELL.max(longest.0 / 2 * 3).max(width.max(depth) / MOST_CELLS + 1);
        let last = Cell { x: width.max(0) / cell, y: depth.max(0) / cell };
        Self {
            density: (1 << 32) / i64::from(cell) + 1,
            last,
            first: alloc::vec![None; ((last.x + 1) * (last.y + 1)) as usize],
            links: alloc::vec![Link::default(); units],
            bases: alloc::vec![None; units],
            radius: longest / 4 * 3 + Length::TOLERANCE,
        }
    }

    /// The base of `unit`, if it is on the table.
    #[inline]
    pub fn get(&self, unit: UnitId) -> Option<&Rect<U>> {
        self.bases.get(unit.index())?.as_ref()
    }

    /// Puts `unit` on `base`, or with none takes it off the table. A unit beyond its count is ignored.
    pub fn set(&mut self, unit: UnitId, base: Option<Rect<U>>) {
        let Some(&Link { centre, next }) = self.links.get(unit.index()) else { return };
        if core::mem::replace(&mut self.bases[unit.index()], base).is_some() {
            *self.link_to(unit, centre) = next;
        }
        if let Some(centre) = base.map(|base| base.centre()) {
            self.links[unit.index()] = Link { centre, next: self.link_to(unit, centre).replace(unit) };
        }
    }

    /// The link that leads, or would lead, to `unit` in the ordered list of the cell at `centre`.
    fn link_to(&mut self, unit: UnitId, centre: Point<U>) -> &mut Option<UnitId> {
        let cell = self.index(self.cell_at(centre));
        let in_cell = core::iter::successors(self.first[cell], |unit| self.links[unit.index()].next);
        match in_cell.take_while(|&other| other < unit).last() {
            Some(before) => &mut self.links[before.index()].next,
            None => &mut self.first[cell],
        }
    }

    /// Every base within `distance` of `point`, and perhaps some a little further.
    #[inline]
    pub fn near(
        &self,
        point: Point<U>,
        distance: impl Into<Length<U>>,
    ) -> impl Iterator<Item = (UnitId, &Rect<U>)> {
        let reach = distance.into().saturating_add(self.radius).min(Length::LONGEST);
        let corner = Point::new(reach.max(Length::ZERO), reach.max(Length::ZERO));
        self.search(Bounds { low: point - corner, high: point + corner }, move |centre| {
            centre.is_within(point, reach)
        })
    }

    /// The bases whose bounds meet these.
    #[inline]
    pub(crate) fn meeting(&self, bounds: Bounds<U>) -> impl Iterator<Item = (UnitId, &Rect<U>)> {
        let corner = Point::new(self.radius, self.radius);
        let wider = Bounds { low: bounds.low - corner, high: bounds.high + corner };
        self.search(wider, move |centre| wider.meets(Bounds::at(centre)))
            .filter(move |(_, base)| base.bounds().meets(bounds))
    }

    #[inline]
    fn search<F: Fn(Point<U>) -> bool>(&self, bounds: Bounds<U>, is_wanted: F) -> Search<'_, U, F> {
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
    pub fn within<'a>(
        &'a self,
        base: &'a Rect<U>,
        distance: impl Into<Length<U>>,
    ) -> impl Iterator<Item = (UnitId, &'a Rect<U>)> {
        let (own_radius, distance) = ((base.width() + base.depth()) / 2, distance.into());
        self.near(base.centre(), own_radius.saturating_add(distance))
            .filter(move |(_, other)| other.is_within(base, distance))
    }

    /// The units that `base` would overlap.
    #[inline]
    pub fn under<'a>(&'a self, base: &'a Rect<U>) -> impl Iterator<Item = UnitId> {
        let near = self.near(base.centre(), (base.width() + base.depth()) / 2);
        near.filter(|(_, other)| other.overlaps(base)).map(|(unit, _)| unit)
    }

    /// How far `base` goes along `by` before it meets a unit that `blocks`, and which.
    #[inline]
    pub fn sweep(
        &self,
        base: &Rect<U>,
        by: Point<U>,
        mut blocks: impl FnMut(UnitId) -> bool,
    ) -> Option<(Length<U>, UnitId)> {
        let middle = base.centre().midpoint(base.centre() + by);
        let near = self.near(middle, by.length() / 2 + self.radius).filter(|&(unit, _)| blocks(unit));
        near.filter_map(|(unit, other)| Some((base.sweep(by, other)?, unit))).min()
    }

    #[inline]
    fn cell_at(&self, point: Point<U>) -> Cell {
        let along = |at: Length<U>, last: i32| (((at.wide() * self.density) >> 32) as i32).min(last).max(0);
        Cell { x: along(point.x, self.last.x), y: along(point.y, self.last.y) }
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        (cell.y * (self.last.x + 1) + cell.x) as usize
    }
}
