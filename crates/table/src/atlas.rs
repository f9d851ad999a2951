//! Boxes indexed by place, so that a query costs much the same however many features or bases a table has.

use alloc::boxed::Box;
use alloc::vec::Vec;

use mitraille_core::LengthUnit;

use crate::bounds::Bounds;
use crate::{Length, Point};

/// The table is cut into so many bands, both across and down.
const BANDS: usize = 64;
/// So many boxes are on one sheet.
pub(crate) const SHEET: usize = u64::BITS as usize;
/// So few sheets are all looked at.
const FEW_SHEETS: usize = 4;

/// Which of some numbered boxes might meet another.
#[derive(Clone, Debug)]
pub(crate) struct Atlas {
    /// Bands to a thousandth, across and then down, with 32 binary places: multiplying is quicker than dividing.
    density: [i64; 2],
    sheets: Vec<Sheet>,
    /// If there are more than a few: for each of the first 64, a box round every place that its boxes have had.
    overview: Option<Box<Sheet>>,
}

/// With a bit for each box: across and then down, those that have begun by each band, and those yet to end.
#[derive(Clone, Debug)]
struct Sheet {
    begun: [[u64; BANDS]; 2],
    unended: [[u64; BANDS]; 2],
}

/// The first and the last bands of a box, across and then down.
#[derive(Clone, Copy)]
struct Block {
    first: [usize; 2],
    last: [usize; 2],
}

impl Atlas {
    /// For a table of this `size` and so many `boxes`, none of which is on it yet.
    pub(crate) fn new<U: LengthUnit>(size: Point<U>, boxes: usize) -> Self {
        Self {
            density: size.spot().map(|side| ((BANDS as i64) << 32) / i64::from(side).max(BANDS as i64)),
            sheets: alloc::vec![Sheet::BLANK; boxes.div_ceil(SHEET)],
            overview: (boxes > FEW_SHEETS * SHEET).then(|| Sheet::BLANK.into()),
        }
    }

    /// Takes the box of this `number` `from` one place `to` another. None is off the table.
    pub(crate) fn carry<U: LengthUnit>(
        &mut self,
        number: usize,
        from: Option<Bounds<U>>,
        to: Option<Bounds<U>>,
    ) {
        let [from, to] = [from, to].map(|bounds| bounds.map(|bounds| self.block(bounds)));
        self.sheets[number / SHEET].carry(1 << (number % SHEET), [from, to]);
        if let Some((overview, block)) = self.overview.as_mut().zip(to).filter(|_| number / SHEET < SHEET) {
            overview.widen(1 << (number / SHEET), block);
        }
    }

    /// In order, every box that meets `bounds`, and perhaps some that come near.
    #[inline]
    pub(crate) fn meeting<U: LengthUnit>(&self, bounds: Bounds<U>) -> impl Iterator<Item = usize> {
        self.meeting_among(bounds, |_| u64::MAX)
    }

    /// The same, of those whose bits are `among` the ones given for their sheet.
    #[inline(always)]
    pub(crate) fn meeting_among<U: LengthUnit>(
        &self,
        bounds: Bounds<U>,
        among: impl Fn(usize) -> u64,
    ) -> impl Iterator<Item = usize> {
        let (sheets, block) = (&self.sheets[..], self.block(bounds));
        let (found, likely, unsurveyed) = match (&self.overview, sheets.first()) {
            (Some(overview), _) => (0, overview.meeting(block), SHEET),
            (None, first) => (first.map_or(0, |first| first.meeting(block) & among(0)), 0, 1),
        };
        Meeting { sheets, block, among, likely, unsurveyed, found, first: 0 }
    }

    #[inline]
    fn block<U: LengthUnit>(&self, bounds: Bounds<U>) -> Block {
        let band =
            |at: Length<U>, density: i64| ((at.wide() * density) >> 32).clamp(0, BANDS as i64 - 1) as usize;
        let bands = |point: Point<U>| [band(point.x, self.density[0]), band(point.y, self.density[1])];
        Block { first: bands(bounds.low), last: bands(bounds.high) }
    }
}

impl Sheet {
    const BLANK: Self = Self { begun: [[0; BANDS]; 2], unended: [[0; BANDS]; 2] };

    #[inline]
    fn meeting(&self, Block { first: [left, top], last: [right, bottom] }: Block) -> u64 {
        let Self { begun, unended } = self;
        begun[0][right % BANDS]
            & unended[0][left % BANDS]
            & begun[1][bottom % BANDS]
            & unended[1][top % BANDS]
    }

    /// Only the bands between its two `places` change.
    fn carry(&mut self, bit: u64, places: [Option<Block>; 2]) {
        let toggle = |bands: &mut [u64; BANDS], [one, other]: [usize; 2]| {
            bands[one.min(other)..one.max(other)].iter_mut().for_each(|band| *band ^= bit);
        };
        for axis in 0..2 {
            toggle(&mut self.begun[axis], places.map(|place| place.map_or(BANDS, |it| it.first[axis])));
            toggle(&mut self.unended[axis], places.map(|place| place.map_or(0, |it| it.last[axis] + 1)));
        }
    }

    /// Has a box take in `block` too.
    fn widen(&mut self, bit: u64, block: Block) {
        for axis in 0..2 {
            let begun = self.begun[axis][block.first[axis]..].iter_mut();
            begun.take_while(|band| **band & bit == 0).for_each(|band| *band |= bit);
            let unended = self.unended[axis][..=block.last[axis]].iter_mut().rev();
            unended.take_while(|band| **band & bit == 0).for_each(|band| *band |= bit);
        }
    }
}

/// Written out, it is much quicker than nested adapters.
struct Meeting<'a, F> {
    sheets: &'a [Sheet],
    block: Block,
    among: F,
    /// The sheets that are left to look at: a bit for each that the overview points to, and all from the first that it does not cover.
    likely: u64,
    unsurveyed: usize,
    /// A bit for each box that is left on this sheet, from the number `first`.
    found: u64,
    first: usize,
}

impl<F: Fn(usize) -> u64> Iterator for Meeting<'_, F> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.found == 0 {
            let number = take_lowest(&mut self.likely).unwrap_or_else(|| {
                self.unsurveyed += 1;
                self.unsurveyed - 1
            });
            self.found = self.sheets.get(number)?.meeting(self.block) & (self.among)(number);
            self.first = number * SHEET;
        }
        Some(self.first + take_lowest(&mut self.found)?)
    }
}

/// Clears the lowest of these `bits` that is set, and gives its place.
#[inline(always)]
pub(crate) fn take_lowest(bits: &mut u64) -> Option<usize> {
    let lowest = core::num::NonZero::new(*bits)?.trailing_zeros();
    *bits &= *bits - 1;
    Some(lowest as usize)
}
