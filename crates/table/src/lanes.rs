//! Which pieces of a small army are in a block of cells, in four look-ups.

use alloc::vec::Vec;

use mitraille_battle::PieceId;
use mitraille_core::{BySide, Side};

/// A column and a row.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

/// For each line between columns, and then between rows, a bit for each piece that is before it.
///
/// A piece has the bit of its number, counted round the word, so a side's are apart while they fit in one.
#[derive(Clone, Debug)]
pub(crate) struct Lanes {
    before: Vec<BySide<u64>>,
    first_row: usize,
}

impl Lanes {
    /// For an empty grid with this `last` cell.
    pub(crate) fn new(last: Cell) -> Self {
        let first_row = last.x as usize + 2;
        Self { before: alloc::vec![BySide::default(); first_row + last.y as usize + 2], first_row }
    }

    /// Puts `piece` in a `cell`, or takes it out again.
    pub(crate) fn toggle(&mut self, piece: PieceId, side: Side, cell: Cell) {
        let (columns, rows) = self.before.split_at_mut(self.first_row);
        let bit = 1_u64.rotate_left(piece.0.into());
        columns[cell.x as usize + 1..].iter_mut().for_each(|line| line[side] ^= bit);
        rows[cell.y as usize + 1..].iter_mut().for_each(|line| line[side] ^= bit);
    }

    /// Takes `piece` `from` one cell `to` another, which changes only the lines between them.
    pub(crate) fn carry(&mut self, piece: PieceId, side: Side, [from, to]: [Cell; 2]) {
        let bit = 1_u64.rotate_left(piece.0.into());
        for (start, from, to) in [(1, from.x, to.x), (self.first_row + 1, from.y, to.y)] {
            let between = start + from.min(to) as usize..start + from.max(to) as usize;
            self.before[between].iter_mut().for_each(|line| line[side] ^= bit);
        }
    }

    /// A bit for each piece of `side` in the cells `from` one corner `to` another, from the number `first`.
    #[inline]
    pub(crate) fn within(&self, side: Side, [from, to]: [Cell; 2], first: u16) -> u64 {
        self.bits_within(side, [from, to]).rotate_right(first.into())
    }

    /// The same for both sides, from the number 0.
    #[inline]
    pub(crate) fn all_within(&self, cells: [Cell; 2]) -> u64 {
        self.bits_within(Side::First, cells) | self.bits_within(Side::Second, cells)
    }

    #[inline]
    fn bits_within(&self, side: Side, [from, to]: [Cell; 2]) -> u64 {
        let between = |start: usize, from: i32, to: i32| {
            self.before[start + to as usize + 1][side] & !self.before[start + from as usize][side]
        };
        between(0, from.x, to.x) & between(self.first_row, from.y, to.y)
    }
}
