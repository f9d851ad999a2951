//! Where every base is, indexed by place, so that a query costs the same on a table of any size.

mod nearest;

use alloc::vec::Vec;
use core::ops::Range;

use mitraille_battle::PieceId;
use mitraille_core::{BySide, LengthUnit, Side};
use smallvec::SmallVec;

use crate::bounds::Bounds;
use crate::lanes::{Cell, Lanes};
use crate::{Base, Gather, Length, Point, Segment};

/// Cells are no smaller than so many thousandths, and a table has no more than so many along a side.
const SMALLEST_CELL: i32 = 3000;
const MOST_CELLS: i32 = 64;
/// So few bases of a side are found by their [`Lanes`].
const FEW: usize = u64::BITS as usize;

/// The bases on a table. What it yields, and in what order, depends only on where they are.
#[derive(Clone, Debug)]
pub struct Layout<B: Base> {
    /// Cells to a thousandth, with 32 binary places: multiplying is quicker than dividing.
    density: i64,
    last: Cell,
    /// The lowest-numbered piece whose centre is in each cell.
    first: Vec<Option<PieceId>>,
    /// For each row of cells, a bit for each in which a side has a piece.
    taken: Vec<BySide<u64>>,
    lanes: Lanes,
    /// Apart from the bases, so that a search reads little memory.
    links: Vec<Link<B::Unit>>,
    bases: Vec<Option<B>>,
    /// The numbers between which each side's pieces lie.
    numbers: BySide<Range<u16>>,
    /// A box round every place that each side's centres have had, so that a search for the nearest starts wide enough.
    haunts: BySide<Option<Bounds<B::Unit>>>,
    /// No corner is further than this from its base's centre.
    radius: Length<B::Unit>,
    /// What `radius` is while no base on the table is larger than usual.
    usual_radius: Length<B::Unit>,
    /// How many are.
    large_bases: u16,
    /// The longer side of the table.
    span: Length<B::Unit>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Link<U: LengthUnit> {
    centre: Point<U>,
    /// The next piece in the same cell.
    next: Option<PieceId>,
    side: Side,
}

/// A search of the cells in a block that are taken, row by row. Written out, it is much quicker than nested adapters.
struct Search<'a, B: Base, F> {
    layout: &'a Layout<B>,
    is_wanted: F,
    next: Option<PieceId>,
    /// The block's columns, for each side that is looked for.
    columns: BySide<u64>,
    rows: Range<i32>,
    /// The cells of the row before those that are left to look in.
    cells: u64,
}

impl<'a, B: Base, F: Fn(Link<B::Unit>) -> bool> Iterator for Search<'a, B, F> {
    type Item = (PieceId, &'a B);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            while let Some(piece) = self.next {
                let link = self.layout.links[piece.index()];
                self.next = link.next;
                if (self.is_wanted)(link) {
                    return Some((piece, self.layout.get(piece)?));
                }
            }
            while self.cells == 0 {
                let (BySide([first, second]), columns) =
                    (self.layout.taken[self.rows.next()? as usize], self.columns.0);
                self.cells = (first & columns[0]) | (second & columns[1]);
            }
            let cell = Cell { x: self.cells.trailing_zeros() as i32, y: self.rows.start - 1 };
            self.cells ^= 1 << cell.x;
            self.next = self.layout.first[self.layout.index(cell)];
        }
    }
}

type Listed = SmallVec<[PieceId; 8]>;

/// The pieces that a search of one side has found, each with its base.
struct Found<'a, B: Base, F> {
    layout: &'a Layout<B>,
    is_wanted: F,
    /// In a small army, a bit for each that is left, from the number `first`.
    bits: u64,
    first: u16,
    /// In a large one, those that are left, the last first.
    listed: Listed,
}

impl<'a, B: Base, F: Fn(Point<B::Unit>) -> bool> Iterator for Found<'a, B, F> {
    type Item = (PieceId, &'a B);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        while self.bits != 0 {
            let piece = PieceId(self.first + self.bits.trailing_zeros() as u16);
            self.bits &= self.bits - 1;
            if (self.is_wanted)(self.layout.links[piece.index()].centre)
                && let Some(base) = self.layout.get(piece)
            {
                return Some((piece, base));
            }
        }
        let piece = self.listed.pop()?;
        Some((piece, self.layout.get(piece)?))
    }
}

impl<B: Base> Layout<B> {
    /// An empty table of this `size`, for so many `pieces`. Searches are slower while one has a side longer than `longest`.
    pub fn new(size: Point<B::Unit>, pieces: usize, longest: impl Into<Length<B::Unit>>) -> Self {
        let ([width, depth], longest) = (size.spot(), longest.into());
        let cell = SMALLEST_CELL.max(longest.0 / 2 * 3).max(width.max(depth) / MOST_CELLS + 1);
        let last = Cell { x: width.max(0) / cell, y: depth.max(0) / cell };
        let radius = longest / 4 * 3 + Length::TOLERANCE;
        Self {
            density: (1 << 32) / i64::from(cell) + 1,
            last,
            first: alloc::vec![None; ((last.x + 1) * (last.y + 1)) as usize],
            taken: alloc::vec![BySide::default(); last.y as usize + 1],
            lanes: Lanes::new(last),
            links: alloc::vec![Link::default(); pieces],
            bases: alloc::vec![None; pieces],
            numbers: BySide::default(),
            haunts: BySide::default(),
            radius,
            usual_radius: radius,
            large_bases: 0,
            span: size.x.max(size.y),
        }
    }

    /// The base of `piece`, if it is on the table.
    #[inline]
    pub fn get(&self, piece: PieceId) -> Option<&B> {
        self.bases.get(piece.index())?.as_ref()
    }

    /// Puts a piece of `side` on `base`, or with none takes it off the table. A piece beyond its count is ignored.
    pub fn set(&mut self, piece: PieceId, side: Side, base: Option<B>) {
        let Some(&Link { centre, next, side: own }) = self.links.get(piece.index()) else { return };
        let before = core::mem::replace(&mut self.bases[piece.index()], base);
        self.fit_radius([before, base].map(|base| base.map_or(Length::ZERO, |base| base.radius())));
        let from = before.map(|_| self.cell_at(centre));
        let to = base.map(|base| self.cell_at(base.middle()));
        match (from, to) {
            (Some(from), Some(to)) if own == side => self.lanes.carry(piece, side, [from, to]),
            _ => {
                from.into_iter().for_each(|cell| self.lanes.toggle(piece, own, cell));
                to.into_iter().for_each(|cell| self.lanes.toggle(piece, side, cell));
            }
        }
        if let Some(cell) = from {
            *self.link_to(piece, cell) = next;
            self.survey(cell);
        }
        if let Some((base, cell)) = base.zip(to) {
            let centre = base.middle();
            self.links[piece.index()] = Link { centre, next: self.link_to(piece, cell).replace(piece), side };
            self.taken[cell.y as usize][side] |= 1 << cell.x;
            self.haunts[side] =
                Some(self.haunts[side].map_or(Bounds::at(centre), |haunts| haunts.with(centre)));
            let own = &mut self.numbers[side];
            let start = if Range::is_empty(own) { piece.0 } else { own.start.min(piece.0) };
            *own = start..own.end.max(piece.0 + 1);
        }
    }

    /// Widens searches as a large base is put down, and narrows them as the last one goes.
    fn fit_radius(&mut self, radii: [Length<B::Unit>; 2]) {
        let [before, after] = radii.map(|radius| radius + Length::TOLERANCE);
        self.large_bases += u16::from(after > self.usual_radius);
        self.large_bases -= u16::from(before > self.usual_radius);
        self.radius = if self.large_bases == 0 { self.usual_radius } else { self.radius.max(after) };
    }

    /// Notes which sides are now in `cell`.
    fn survey(&mut self, cell: Cell) {
        let mut row = BySide(self.taken[cell.y as usize].0.map(|cells| cells & !(1 << cell.x)));
        self.pieces_in(cell).for_each(|piece| row[self.links[piece.index()].side] |= 1 << cell.x);
        self.taken[cell.y as usize] = row;
    }

    fn pieces_in(&self, cell: Cell) -> impl Iterator<Item = PieceId> {
        core::iter::successors(self.first[self.index(cell)], |piece| self.links[piece.index()].next)
    }

    /// The link that leads, or would lead, to `piece` in the ordered list of `cell`.
    fn link_to(&mut self, piece: PieceId, cell: Cell) -> &mut Option<PieceId> {
        let index = self.index(cell);
        match self.pieces_in(cell).take_while(|&other| other < piece).last() {
            Some(before) => &mut self.links[before.index()].next,
            None => &mut self.first[index],
        }
    }

    /// Every base within `distance` of `point`, and perhaps some a little further.
    #[inline]
    pub fn near(
        &self,
        point: Point<B::Unit>,
        distance: impl Into<Length<B::Unit>>,
    ) -> impl Iterator<Item = (PieceId, &B)> {
        let distance = distance.into();
        let (bounds, reach) = self.around(point, distance);
        self.search(None, bounds, move |link| link.centre.is_within(point, reach))
            .filter(move |(_, base)| self.is_near_by_its_own_size(base, point, distance))
    }

    /// The same, of `side` alone, in the order of their numbers.
    #[inline]
    pub fn near_of(
        &self,
        side: Side,
        point: Point<B::Unit>,
        distance: impl Into<Length<B::Unit>>,
    ) -> impl Iterator<Item = (PieceId, &B)> {
        let distance = distance.into();
        let (bounds, reach) = self.around(point, distance);
        self.search_side(side, bounds, move |centre| centre.is_within(point, reach))
            .filter(move |(_, base)| self.is_near_by_its_own_size(base, point, distance))
    }

    /// A large base widens every search. What that adds is dropped, or a game would go on otherwise from its save.
    #[inline]
    fn is_near_by_its_own_size(&self, base: &B, point: Point<B::Unit>, distance: Length<B::Unit>) -> bool {
        self.radius == self.usual_radius || {
            let radius = self.usual_radius.max(base.radius() + Length::TOLERANCE);
            base.middle().is_within(point, distance.saturating_add(radius).min(Length::LONGEST))
        }
    }

    /// The same, near any of these `points`. It is one search, of the box round them.
    #[inline]
    pub fn near_any_of(
        &self,
        side: Side,
        points: impl Iterator<Item = Point<B::Unit>>,
        distance: Length<B::Unit>,
    ) -> impl Iterator<Item = (PieceId, &B)> {
        let bounds = points.map(Bounds::at).reduce(Bounds::joined).unwrap_or(Bounds::at(Point::default()));
        let bounds = bounds.grown(self.around(bounds.low, distance).1.max(Length::ZERO));
        self.search_side(side, bounds, move |centre| bounds.meets(Bounds::at(centre)))
    }

    /// The same, near any part of `line`.
    #[inline]
    pub fn near_line_of(
        &self,
        side: Side,
        line: Segment<B::Unit>,
        distance: Length<B::Unit>,
    ) -> impl Iterator<Item = (PieceId, &B)> {
        let reach = self.around(line.from, distance).1.max(Length::ZERO);
        self.search_side(side, line.bounds().grown(reach), line.corridor(reach))
    }

    /// The bases of `side` whose centres are within `bounds` and `is_wanted`, in the order of their numbers.
    #[inline(always)]
    fn search_side<F: Fn(Point<B::Unit>) -> bool>(
        &self,
        side: Side,
        bounds: Bounds<B::Unit>,
        is_wanted: F,
    ) -> Found<'_, B, F> {
        let first = self.numbers[side].start;
        let (bits, listed) = match self.is_few(side) {
            true => {
                let cells = [self.cell_at(bounds.low), self.cell_at(bounds.high)];
                (self.lanes.within(side, cells, first), Listed::new())
            }
            false => (0, self.list_side(side, bounds, &is_wanted)),
        };
        Found { layout: self, is_wanted, bits, first, listed }
    }

    /// The same in a large army, the last first.
    #[inline(never)]
    fn list_side(
        &self,
        side: Side,
        bounds: Bounds<B::Unit>,
        is_wanted: impl Fn(Point<B::Unit>) -> bool,
    ) -> Listed {
        let search = self.search(Some(side), bounds, |link| link.side == side && is_wanted(link.centre));
        let mut listed: Listed = search.map(|(piece, _)| piece).gather();
        listed.sort_unstable_by(|one, other| other.cmp(one));
        listed
    }

    #[inline]
    fn is_few(&self, side: Side) -> bool {
        self.numbers[side].len() <= FEW
    }

    /// Every base of `side`, in the order of their numbers.
    #[inline]
    fn all_of(&self, side: Side) -> impl Iterator<Item = (PieceId, &B)> + Clone {
        let Range { start, end } = self.numbers[side];
        let places = self.links[start.into()..end.into()].iter().zip(&self.bases[start.into()..end.into()]);
        places.zip(start..end).filter_map(move |((link, base), number)| {
            Some((PieceId(number), base.as_ref().filter(|_| link.side == side)?))
        })
    }

    /// The box and the circle that hold the centre of every base within `distance` of `point`.
    #[inline]
    fn around(&self, point: Point<B::Unit>, distance: Length<B::Unit>) -> (Bounds<B::Unit>, Length<B::Unit>) {
        let reach = distance.saturating_add(self.radius).min(Length::LONGEST);
        (Bounds::at(point).grown(reach.max(Length::ZERO)), reach)
    }

    /// The bases whose bounds meet these.
    #[inline]
    pub(crate) fn meeting(&self, bounds: Bounds<B::Unit>) -> impl Iterator<Item = (PieceId, &B)> {
        let wider = bounds.grown(self.radius);
        self.search(None, wider, move |link| wider.meets(Bounds::at(link.centre)))
            .filter(move |(_, base)| boxed(*base).meets(bounds))
    }

    /// Has `visit` take each of those, in no order to rely on. That is quicker where there are few pieces.
    #[inline]
    pub(crate) fn each_meeting<'a>(&'a self, bounds: Bounds<B::Unit>, mut visit: impl FnMut(PieceId, &'a B)) {
        if self.links.len() > FEW {
            return self.meeting(bounds).for_each(|(piece, base)| visit(piece, base));
        }
        let wider = bounds.grown(self.radius);
        let mut bits = self.lanes.all_within([self.cell_at(wider.low), self.cell_at(wider.high)]);
        while bits != 0 {
            let piece = PieceId(bits.trailing_zeros() as u16);
            bits &= bits - 1;
            if let Some(base) = self.get(piece).filter(|&base| boxed(base).meets(bounds)) {
                visit(piece, base);
            }
        }
    }

    /// The first of those that is `wanted`, in the order of [`meeting`](Self::meeting).
    #[inline]
    pub(crate) fn first_meeting(
        &self,
        bounds: Bounds<B::Unit>,
        wanted: impl Fn(PieceId, &B) -> bool,
    ) -> Option<PieceId> {
        let mut first = None;
        self.each_meeting(bounds, |piece, base| {
            if wanted(piece, base) {
                let found = (self.index(self.cell_at(base.middle())), piece);
                first = Some(first.map_or(found, |first| found.min(first)));
            }
        });
        first.map(|(_, piece)| piece)
    }

    /// The bases within `bounds` that are wanted, leaving out the cells that have none of `side`, if it is given.
    #[inline]
    fn search<F: Fn(Link<B::Unit>) -> bool>(
        &self,
        side: Option<Side>,
        bounds: Bounds<B::Unit>,
        is_wanted: F,
    ) -> Search<'_, B, F> {
        let (from, to) = (self.cell_at(bounds.low), self.cell_at(bounds.high));
        let span = (u64::MAX >> (63 - to.x)) & (u64::MAX << from.x);
        let columns = BySide::from_fn(|own| if side == Some(!own) { 0 } else { span });
        Search { layout: self, is_wanted, next: None, columns, rows: from.y..to.y + 1, cells: 0 }
    }

    /// The bases whose gap to `base` is at most `distance`: with 0, those that touch it.
    #[inline]
    pub fn within<'a>(
        &'a self,
        base: &'a B,
        distance: impl Into<Length<B::Unit>>,
    ) -> impl Iterator<Item = (PieceId, &'a B)> {
        let distance = distance.into();
        let near = self.near(base.middle(), base.extent().saturating_add(distance));
        near.filter(move |(_, other)| other.is_near(base, distance))
    }

    /// The same, of `side` alone, in the order of their numbers.
    #[inline]
    pub fn within_of<'a>(
        &'a self,
        side: Side,
        base: &'a B,
        distance: impl Into<Length<B::Unit>>,
    ) -> impl Iterator<Item = (PieceId, &'a B)> {
        let distance = distance.into();
        let near = self.near_of(side, base.middle(), base.extent().saturating_add(distance));
        near.filter(move |(_, other)| other.is_near(base, distance))
    }

    /// The same, of those pieces of `side` that have these `numbers`, such as its units without its stand-ins.
    #[inline]
    pub fn within_among<'a>(
        &'a self,
        side: Side,
        numbers: Range<u16>,
        base: &'a B,
        distance: Length<B::Unit>,
    ) -> impl Iterator<Item = (PieceId, &'a B)> {
        let reach = distance.clamp(Length::ZERO, Length::LONGEST) + 2 * Length::TOLERANCE;
        let (bounds, is_wanted) = (boxed(base).grown(reach), |_| true);
        let found = match self.bases.get(numbers.start.into()..numbers.end.into()) {
            Some(few) if few.len() <= FEW && !self.is_few(side) => {
                let is_near =
                    |other: &Option<B>| other.as_ref().is_some_and(|other| boxed(other).meets(bounds));
                let bits = few.iter().rev().fold(0, |bits, other| bits << 1 | u64::from(is_near(other)));
                Found { layout: self, is_wanted, bits, first: numbers.start, listed: SmallVec::new() }
            }
            _ => self.search_side(side, bounds.grown(self.radius), is_wanted),
        };
        found.filter(move |(piece, other)| numbers.contains(&piece.0) && other.is_near(base, distance))
    }

    /// The pieces that `base` would overlap.
    #[inline]
    pub fn under<'a>(&'a self, base: &'a B) -> impl Iterator<Item = PieceId> {
        let near = self.near(base.middle(), base.extent());
        near.filter(|(_, other)| other.overlaps(base)).map(|(piece, _)| piece)
    }

    #[inline]
    fn cell_at(&self, point: Point<B::Unit>) -> Cell {
        let along =
            |at: Length<B::Unit>, last: i32| (((at.wide() * self.density) >> 32) as i32).min(last).max(0);
        Cell { x: along(point.x, self.last.x), y: along(point.y, self.last.y) }
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        (cell.y * (self.last.x + 1) + cell.x) as usize
    }
}

#[inline]
fn boxed<B: Base>(base: &B) -> Bounds<B::Unit> {
    let [low, high] = base.corners_of_box();
    Bounds { low, high }
}
