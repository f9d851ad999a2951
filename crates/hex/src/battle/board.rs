//! The map with the units on it, as the engine's board.

use alloc::sync::Arc;
use alloc::vec;
use alloc::vec::Vec;

use mitraille_battle::{Board, Edge, Footprint, PieceId, Site, Stance};
use mitraille_core::{BySide, Fault, Side, Spot, Tags, Value, wording};

use super::map::Grid;
use super::{Cell, Facing};
use crate::Terrain;

/// The map, and who stands where.
#[derive(Clone, Debug)]
pub struct HexBoard {
    grid: Arc<Grid>,
    places: Vec<Option<Cell>>,
    crowds: Vec<Crowd>,
}

/// Who is in a hex and round it, so that nothing has to be searched for.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Crowd {
    pub(crate) unit: Option<PieceId>,
    /// How many units of each side are next to the hex.
    pub(crate) neighbours: BySide<u8>,
}

impl HexBoard {
    pub(crate) fn new(grid: Arc<Grid>, pieces: usize) -> Self {
        Self { places: vec![None; pieces], crowds: vec![Crowd::default(); grid.columns * grid.rows], grid }
    }

    /// What fills a hex; nothing if it is off the map.
    pub fn terrain(&self, cell: Cell) -> Option<Terrain> {
        self.grid.index(cell).map(|_| self.grid.ground(cell).terrain)
    }

    #[inline]
    pub(crate) fn crowd(&self, cell: Cell) -> Crowd {
        self.grid.index(cell).map_or_else(Crowd::default, |index| self.crowds[index])
    }

    #[inline]
    fn mark(&mut self, at: Cell, unit: Option<PieceId>, side: Side) {
        if let Some(index) = self.grid.index(at) {
            self.crowds[index].unit = unit;
        }
        for index in at.neighbours().into_iter().filter_map(|hex| self.grid.index(hex)) {
            let count = &mut self.crowds[index].neighbours[side];
            *count = count.saturating_add_signed(if unit.is_some() { 1 } else { -1 });
        }
    }
}

impl Board for HexBoard {
    type Footprint = Cell;
    type Map = Grid;
    type Point = Cell;

    fn size(&self) -> Spot {
        self.grid.size()
    }

    fn locate(&self, site: &Site<Cell>, field: &str) -> Result<Spot, Fault> {
        match site {
            Site::At(cell) => self.grid.check_dry(*cell, field).map(|()| cell.centre()),
            Site::Named(_) => Err(Fault::new(
                field,
                wording!("expected a hex, such as [4, 6]", "il faut une case, comme [4, 6]"),
            )),
        }
    }

    fn is_at(&self, site: &Site<Cell>, cell: &Cell, _: i32) -> bool {
        *site == Site::At(*cell)
    }

    fn is_at_edge(&self, edge: Edge, cell: &Cell, _: i32) -> bool {
        match edge {
            Edge::Top => cell.row() == 0,
            Edge::Left => cell.column() == 0,
            Edge::Right => cell.column() as usize + 1 == self.grid.columns,
            _ => cell.row() as usize + 1 == self.grid.rows,
        }
    }

    fn kinds_under(&self, cell: &Cell) -> Tags {
        self.grid.kinds_at(*cell)
    }

    #[inline]
    fn map(&self) -> &Grid {
        &self.grid
    }

    fn cleared(&self, pieces: usize) -> Self {
        Self::new(self.grid.clone(), pieces)
    }

    #[inline]
    fn get(&self, piece: PieceId) -> Option<&Cell> {
        self.places.get(piece.index())?.as_ref()
    }

    #[inline]
    fn set(&mut self, piece: PieceId, side: Side, cell: Option<Cell>) {
        if let Some(left) = core::mem::replace(&mut self.places[piece.index()], cell) {
            self.mark(left, None, side);
        }
        if let Some(entered) = cell {
            self.mark(entered, Some(piece), side);
        }
    }

    fn holds(&self, cell: &Cell) -> bool {
        self.grid.index(*cell).is_some()
    }

    #[inline]
    fn occupant(&self, cell: &Cell) -> Option<PieceId> {
        self.crowd(*cell).unit
    }
}

impl Cell {
    /// The pose of what stands in it with this `facing`.
    pub(crate) fn stance_facing(self, facing: Facing) -> Stance {
        Stance::new(self.centre(), facing.degrees())
    }
}

impl Footprint for Cell {
    type Place = Self;

    fn place(&self) -> Self {
        *self
    }

    fn coordinates(spot: Spot) -> Value {
        Self::under(spot).into()
    }

    fn spot_at(coordinates: Spot) -> Option<Spot> {
        Self::written(coordinates).map(Self::centre)
    }

    fn whereabouts(&self) -> Value {
        (*self).into()
    }

    fn spot(&self) -> Spot {
        self.centre()
    }

    fn place_at(stance: Stance) -> Option<Self> {
        Some(Self::under(stance.at))
    }

    fn outline(&self) -> Vec<Spot> {
        self.corners().into()
    }

    fn overlaps(&self, other: &Self) -> bool {
        self == other
    }

    /// A leg that skips hexes runs into whatever its line touches.
    fn runs_into(&self, to: &Self, other: &Self) -> bool {
        to == other || self.line_to(*to).any(|pair| pair.contains(other))
    }
}
