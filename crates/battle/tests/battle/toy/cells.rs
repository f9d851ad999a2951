//! The plainest board: a row of cells.

use mitraille_battle::{Board, Edge, Footprint, PieceId, Site};
use mitraille_core::{Fault, Side, Spot, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cell(pub(crate) u8);

impl Footprint for Cell {
    type Place = u8;

    fn place(&self) -> u8 {
        self.0
    }

    fn whereabouts(&self) -> Value {
        self.0.into()
    }

    fn spot(&self) -> Spot {
        [i32::from(self.0) * 1000 + 500, 500]
    }

    fn overlaps(&self, other: &Self) -> bool {
        self == other
    }

    fn runs_into(&self, to: &Self, other: &Self) -> bool {
        other != self && (self.0.min(to.0)..=self.0.max(to.0)).contains(&other.0)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Row {
    length: u8,
    pieces: Vec<Option<Cell>>,
}

impl Row {
    pub(crate) fn new(length: u8) -> Self {
        Self { length, pieces: Vec::new() }
    }
}

impl Board for Row {
    type Footprint = Cell;
    type Map = u8;
    type Point = u8;

    fn size(&self) -> Spot {
        [i32::from(self.length) * 1000, 1000]
    }

    fn locate(&self, site: &Site<u8>, field: &str) -> Result<Spot, Fault> {
        match *site {
            Site::At(cell) if cell < self.length => Ok(Cell(cell).spot()),
            _ => Err(Fault::new(
                field,
                mitraille_core::wording!("there is no such cell", "cette case n'existe pas"),
            )),
        }
    }

    fn is_at(&self, site: &Site<u8>, cell: &Cell, _: i32) -> bool {
        *site == Site::At(cell.0)
    }

    fn is_at_edge(&self, edge: Edge, cell: &Cell, _: i32) -> bool {
        cell.0 == if edge == Edge::Left { 0 } else { self.length - 1 }
    }

    fn map(&self) -> &u8 {
        &self.length
    }

    fn cleared(&self, pieces: usize) -> Self {
        Self { length: self.length, pieces: vec![None; pieces] }
    }

    fn get(&self, piece: PieceId) -> Option<&Cell> {
        self.pieces.get(piece.index())?.as_ref()
    }

    fn set(&mut self, piece: PieceId, _: Side, cell: Option<Cell>) {
        self.pieces[piece.index()] = cell;
    }

    fn holds(&self, cell: &Cell) -> bool {
        cell.0 < self.length
    }

    fn occupant(&self, &cell: &Cell) -> Option<PieceId> {
        self.pieces.iter().position(|&taken| taken == Some(cell)).map(|index| PieceId(index as u16))
    }
}
