//! Terrain indexed by place, so that a query costs much the same however many features a table has.

use alloc::vec::Vec;
use core::iter::Enumerate;
use core::slice::Iter;

use mitraille_core::LengthUnit;

use crate::Point;
use crate::bounds::Bounds;

/// The table is cut into so many bands, both across and down.
const BANDS: usize = 64;

/// Which of some boxes might meet another. It gives them by their numbers, in order.
#[derive(Debug)]
pub(crate) struct Atlas {
    /// A band is 2 to this power thousandths wide.
    scale: u32,
    sheets: Vec<Sheet>,
}

/// For 64 boxes, with a bit each: across and then down, those that have begun by each band, and those yet to end.
#[derive(Debug)]
struct Sheet {
    begun: [[u64; BANDS]; 2],
    unended: [[u64; BANDS]; 2],
}

impl Atlas {
    pub(crate) fn new<U: LengthUnit>(size: Point<U>, boxes: &[Bounds<U>]) -> Self {
        let scale = (size.x.max(size.y).0 / BANDS as i32).max(1).ilog2() + 1;
        let sheet = |boxes: &[Bounds<U>]| {
            let mut sheet = Sheet { begun: [[0; BANDS]; 2], unended: [[0; BANDS]; 2] };
            for (bit, bounds) in boxes.iter().enumerate() {
                let (first, last) = (bands(bounds.low, scale), bands(bounds.high, scale));
                for axis in 0..2 {
                    sheet.begun[axis][first[axis]..].iter_mut().for_each(|band| *band |= 1 << bit);
                    sheet.unended[axis][..=last[axis]].iter_mut().for_each(|band| *band |= 1 << bit);
                }
            }
            sheet
        };
        Self { scale, sheets: boxes.chunks(64).map(sheet).collect() }
    }

    /// Every box that meets `bounds`, and perhaps some that come near.
    #[inline]
    pub(crate) fn meeting<U: LengthUnit>(&self, bounds: Bounds<U>) -> impl Iterator<Item = usize> {
        let corners = [bands(bounds.low, self.scale), bands(bounds.high, self.scale)];
        Meeting { sheets: self.sheets.iter().enumerate(), corners, first: 0, found: 0 }
    }
}

/// A search of the sheets, one after the other.
struct Meeting<'a> {
    sheets: Enumerate<Iter<'a, Sheet>>,
    /// The bands of the top left corner, and of the bottom right.
    corners: [[usize; 2]; 2],
    /// A bit for each box that is left on the present sheet, from the number `first`.
    found: u64,
    first: usize,
}

impl Iterator for Meeting<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.found == 0 {
            let (number, Sheet { begun, unended }) = self.sheets.next()?;
            let [[left, top], [right, bottom]] = self.corners;
            self.found = begun[0][right] & unended[0][left] & begun[1][bottom] & unended[1][top];
            self.first = number * 64;
        }
        let bit = self.found.trailing_zeros();
        self.found &= self.found - 1;
        Some(self.first + bit as usize)
    }
}

#[inline]
fn bands<U: LengthUnit>(point: Point<U>, scale: u32) -> [usize; 2] {
    point.spot().map(|length| (length >> scale).clamp(0, BANDS as i32 - 1) as usize)
}
