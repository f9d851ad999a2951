//! Reach: the points that a drag gets to, found by trying them, so that the two cannot disagree.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use mitraille_core::{Spot, distance};

use crate::search::{Judge, Mode, Search};
use crate::{Shape, Stance, Way};

/// A cell of the grid is one part in so many of the piece's frontage.
const PARTS: i32 = 7;
/// The grid has no more cells than this along a side, and is coarser if it must be.
const MOST_CELLS: i32 = 400;
/// One cell in so many, each way, is tried at first. The others are tried only where the answer changes.
const STRIDE: usize = 6;
/// A reach of no more cells than this is tried all over, since a hole would be a good part of it.
const FEW_CELLS: usize = 800;

/// Where these `ways` lead, less the points at which a drop is a charge.
pub(crate) fn reach<A: Clone>(
    ways: &[Way<'_, A>],
    table: Spot,
    judge: Judge<'_, A>,
    is_charge: &dyn Fn(Spot) -> bool,
) -> Vec<Shape> {
    let (mut shapes, mut seeds) = (Vec::new(), Vec::new());
    for way in ways {
        for (end, _) in way.legal_ends(judge) {
            let disc = Shape::Circle { centre: end.at, radius: way.frontage * 6 / 25 };
            match way.bounds {
                Some(_) => seeds.push(end.at),
                None if !shapes.contains(&disc) => shapes.push(disc),
                None => {}
            }
        }
    }
    let free = || ways.iter().filter_map(|way| Some((way.bounds?, way.frontage)));
    let Some((cell, margin)) = grain_of(ways) else { return shapes };
    let low = [0, 1].map(|axis| (free().map(|([low, _], _)| low[axis]).min().unwrap_or(0) - margin).max(0));
    let low = low.map(|length| length / cell * cell);
    let high = [0, 1]
        .map(|axis| (free().map(|([_, high], _)| high[axis]).max().unwrap_or(0) + margin).min(table[axis]));
    let is_reached = |goal: Spot| {
        let is_near = within(ways, margin, goal, judge).is_some()
            || seeds.iter().any(|&seed| distance(seed, goal) <= margin);
        is_near && !is_charge(goal)
    };
    shapes.extend(Grid::survey([low, high], cell, &seeds, &is_reached).polygons());
    shapes
}

/// Gives `search` the action that puts its goal in reach, if it has found none as near: its own tries may miss a narrow gap.
pub(crate) fn honour<A: Clone>(ways: &[Way<'_, A>], search: &mut Search<'_, A>, judge: Judge<'_, A>) {
    let Some((cell, margin)) = grain_of(ways) else { return };
    if search.facing().is_none()
        && search.found.last().is_none_or(|&(end, _)| search.miss(end) > margin.into())
    {
        let centre = search.goal().map(|length| length / cell * cell + cell / 2);
        if let Some((end, action)) = within(ways, margin, centre, judge) {
            search.attempt(end, || action);
        }
    }
}

/// The side of a cell, and how near its centre a drag must end to put it in reach: a little under a quarter of the frontage.
fn grain_of<A>(ways: &[Way<'_, A>]) -> Option<(i32, i32)> {
    let frontage = ways.iter().filter(|way| way.bounds.is_some()).map(|way| way.frontage).min()?;
    Some(((frontage / PARTS).max(1), (frontage * 2 / 9).max(1)))
}

fn within<A: Clone>(
    ways: &[Way<'_, A>],
    margin: i32,
    goal: Spot,
    judge: Judge<'_, A>,
) -> Option<(Stance, A)> {
    let mut search = Search::new(Mode::Within(margin), goal, None, judge);
    ways.iter().for_each(|way| way.seek(&mut search));
    search.found.pop()
}

struct Grid {
    origin: Spot,
    side: i32,
    columns: usize,
    inside: Vec<bool>,
}

impl Grid {
    fn survey([low, high]: [Spot; 2], finest: i32, seeds: &[Spot], is_inside: &dyn Fn(Spot) -> bool) -> Self {
        let side = finest.max((high[0] - low[0]).max(high[1] - low[1]) / MOST_CELLS);
        let [columns, rows] =
            [0, 1].map(|axis| ((high[axis] - low[axis]).max(1) as usize).div_ceil(side as usize));
        let mut grid = Self { origin: low, side, columns, inside: vec![false; columns * rows] };
        let mut is_tried = vec![false; columns * rows];
        let sample = |index: usize, count: usize| (index / STRIDE * STRIDE + STRIDE / 2).min(count - 1);
        for cell in 0..columns * rows {
            let sample = sample(cell / columns, rows) * columns + sample(cell % columns, columns);
            if !core::mem::replace(&mut is_tried[sample], true) {
                grid.inside[sample] = is_inside(grid.centre(sample));
            }
            grid.inside[cell] = grid.inside[sample];
        }
        let neighbours = |cell: usize| {
            let span = |index: usize, count: usize| index.saturating_sub(1)..(index + 2).min(count);
            span(cell / columns, rows)
                .flat_map(move |row| span(cell % columns, columns).map(move |column| row * columns + column))
        };
        let is_on_an_edge =
            |grid: &Self, cell: usize| neighbours(cell).any(|other| grid.inside[other] != grid.inside[cell]);
        let index = |seed: &Spot, axis: usize, count: usize| {
            (((seed[axis] - low[axis]) / side).max(0) as usize).min(count - 1)
        };
        let mut doubtful = Vec::from_iter((0..columns * rows).filter(|&cell| is_on_an_edge(&grid, cell)));
        let inside = (0..columns * rows).filter(|&cell| grid.inside[cell]);
        doubtful.extend(inside.clone().nth(FEW_CELLS).is_none().then_some(inside).into_iter().flatten());
        doubtful.extend(seeds.iter().map(|seed| index(seed, 1, rows) * columns + index(seed, 0, columns)));
        while let Some(cell) = doubtful.pop() {
            if !core::mem::replace(&mut is_tried[cell], true)
                && is_inside(grid.centre(cell)) != grid.inside[cell]
            {
                grid.inside[cell] ^= true;
                doubtful.extend(neighbours(cell));
            }
        }
        grid
    }

    fn corner(&self, column: usize, row: usize) -> Spot {
        [self.origin[0] + column as i32 * self.side, self.origin[1] + row as i32 * self.side]
    }

    fn centre(&self, cell: usize) -> Spot {
        self.corner(cell % self.columns, cell / self.columns).map(|length| length + self.side / 2)
    }

    /// Polygons with no holes that tile what is inside: each is a stack of runs of cells, one to a row.
    fn polygons(&self) -> Vec<Shape> {
        let mut open: Vec<(usize, Vec<Range<usize>>)> = Vec::new();
        let mut closed = Vec::new();
        for (row, cells) in self.inside.chunks(self.columns).enumerate() {
            let (mut next, mut start) = (Vec::new(), 0);
            for alike in cells.chunk_by(|one, other| one == other) {
                let run = start..start + alike.len();
                start = run.end;
                if alike[0] {
                    let meets = |above: &Range<usize>| above.start < run.end && run.start < above.end;
                    let above = open.iter().position(|(_, runs)| runs.last().is_some_and(meets));
                    let (top, mut runs) = above.map_or((row, Vec::new()), |index| open.swap_remove(index));
                    runs.push(run);
                    next.push((top, runs));
                }
            }
            closed.append(&mut core::mem::replace(&mut open, next));
        }
        closed.into_iter().chain(open).map(|(top, runs)| self.polygon(top, &runs)).collect()
    }

    fn polygon(&self, top: usize, runs: &[Range<usize>]) -> Shape {
        let edge = |end: fn(&Range<usize>) -> usize| {
            let mut points = Vec::from([self.corner(end(&runs[0]), top)]);
            for (row, pair) in
                (top + 1..).zip(runs.windows(2)).filter(|(_, pair)| end(&pair[0]) != end(&pair[1]))
            {
                // Cutting each corner turns steps into slopes.
                let ([from, y], [to, _]) = (self.corner(end(&pair[0]), row), self.corner(end(&pair[1]), row));
                let cut = if end(&pair[0]).abs_diff(end(&pair[1])) <= 2 { self.side / 2 } else { 0 };
                points.extend([[from, y - cut], [to, y + cut]]);
            }
            points.push(self.corner(end(&runs[runs.len() - 1]), top + runs.len()));
            points
        };
        let mut points =
            Vec::from_iter(edge(|run| run.end).into_iter().chain(edge(|run| run.start).into_iter().rev()));
        points.dedup();
        Shape::Polygon { points }
    }
}

/// Whether `spot` is inside the polygon with these `corners`.
pub(crate) fn encloses(corners: &[Spot], spot: Spot) -> bool {
    let [x, y] = spot.map(i128::from);
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let is_crossed = |(from, to): &(&Spot, &Spot)| {
        let ([from_x, from_y], [to_x, to_y]) = (from.map(i128::from), to.map(i128::from));
        (from_y > y) != (to_y > y)
            && ((to_x - from_x) * (y - from_y) > (x - from_x) * (to_y - from_y)) == (to_y > from_y)
    };
    edges.filter(is_crossed).count() % 2 == 1
}

impl Shape {
    /// Whether `spot` is inside it. A line or a label has no inside.
    pub fn contains(&self, spot: Spot) -> bool {
        match self {
            Self::Polygon { points } => encloses(points, spot),
            Self::Circle { centre, radius } => distance(*centre, spot) <= *radius,
            _ => false,
        }
    }
}
