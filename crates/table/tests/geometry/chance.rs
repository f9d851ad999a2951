//! Seeded shapes. Half are on a coarse grid, where edges and corners often coincide.

use mitraille_table::Angle;
use mitraille_table::ud::{Disc, Length, Point, Pose, Rect, Segment};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

pub(crate) struct Chance {
    bits: Pcg32,
    grid: i32,
}

pub(crate) fn cases(count: u64) -> impl Iterator<Item = Chance> {
    (0..count).map(|seed| Chance { bits: Pcg32::seed_from_u64(seed), grid: [1, 500][seed as usize % 2] })
}

impl Chance {
    pub(crate) fn between(&mut self, low: i32, high: i32) -> i32 {
        low + (self.bits.next_u32() % (high - low + 1) as u32) as i32
    }

    pub(crate) fn length(&mut self, low: i32, high: i32) -> Length {
        Length::thousandths(self.between(low, high) / self.grid * self.grid)
    }

    pub(crate) fn point(&mut self) -> Point {
        Point::new(self.length(-2500, 2500), self.length(-2500, 2500))
    }

    pub(crate) fn points(&mut self, most: i32) -> Vec<Point> {
        (0..self.between(3, most)).map(|_| self.point()).collect()
    }

    pub(crate) fn segment(&mut self) -> Segment {
        Segment::new(self.point(), self.point())
    }

    pub(crate) fn pose(&mut self) -> Pose {
        Pose::new(self.point(), Angle::degrees(self.between(0, 359) * if self.grid > 1 { 45 } else { 1 }))
    }

    pub(crate) fn disc(&mut self) -> Disc {
        Disc::new(self.point(), self.length(500, 1200))
    }

    pub(crate) fn rect(&mut self) -> Rect {
        Rect::new(self.pose(), self.length(500, 3000), self.length(500, 2000))
    }
}
