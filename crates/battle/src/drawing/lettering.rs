//! How much room a text takes, and where there is room left.

use alloc::vec;
use alloc::vec::Vec;

use mitraille_core::Spot;

/// The table is cut into so many squares a side, so that a search looks only at what is near.
const SQUARES: i32 = 32;

/// The width of `text` in letters of this `size`, in the widest of the usual faces.
pub(super) fn width_of(text: &str, size: i32) -> i32 {
    let hundredths = |letter| match letter {
        'i' | 'j' | 'l' | 'I' | ' ' | '.' | ',' | '\'' | '/' => 32,
        'f' | 'r' | 't' | '-' => 41,
        'm' | 'w' | 'M' | 'W' | '\u{2000}'.. => 100,
        'A'..='Z' => 75,
        _ => 63,
    };
    (text.chars().take(200).map(hundredths).sum::<i64>() * i64::from(size) / 100) as i32
}

/// An upright rectangle, by its top left and bottom right corners.
#[derive(Clone, Copy)]
pub(super) struct Area(pub(super) Spot, pub(super) Spot);

impl Area {
    pub(super) fn at([x, y]: Spot, [right, down]: Spot) -> Self {
        Self([x - right, y - down], [x + right, y + down])
    }

    /// What `text` covers, with a little air.
    pub(super) fn of_text(centre: Spot, size: i32, text: &str) -> Self {
        Self::at(centre, [width_of(text, size) / 2 + size / 8, size * 11 / 20])
    }

    pub(super) fn around(points: &[Spot]) -> Option<Self> {
        points.iter().map(|&point| Self(point, point)).reduce(Self::with)
    }

    pub(super) fn with(self, other: Self) -> Self {
        Self(
            [0, 1].map(|axis| self.0[axis].min(other.0[axis])),
            [0, 1].map(|axis| self.1[axis].max(other.1[axis])),
        )
    }

    pub(super) fn centre(self) -> Spot {
        [0, 1].map(|axis| self.0[axis].midpoint(self.1[axis]))
    }

    pub(super) fn half(self) -> Spot {
        [0, 1].map(|axis| (self.1[axis] - self.0[axis]) / 2)
    }

    pub(super) fn holds(self, point: Spot) -> bool {
        (0..2).all(|axis| (self.0[axis]..=self.1[axis]).contains(&point[axis]))
    }

    pub(super) fn meets(self, other: Self) -> bool {
        (0..2).all(|axis| self.0[axis] < other.1[axis] && other.0[axis] < self.1[axis])
    }
}

/// The parts of the table that are taken.
pub(super) struct Taken {
    side: i32,
    squares: Vec<Vec<Area>>,
}

impl Taken {
    pub(super) fn new(span: i32) -> Self {
        Self { side: span / SQUARES + 1, squares: vec![Vec::new(); (SQUARES * SQUARES) as usize] }
    }

    fn under(&self, area: Area) -> impl Iterator<Item = usize> + use<> {
        let [[left, top], [right, bottom]] =
            [area.0, area.1].map(|corner| corner.map(|at| (at / self.side).clamp(0, SQUARES - 1)));
        (top..=bottom)
            .flat_map(move |row| (left..=right).map(move |column| (row * SQUARES + column) as usize))
    }

    pub(super) fn take(&mut self, area: Area) {
        self.under(area).for_each(|square| self.squares[square].push(area));
    }

    pub(super) fn meets(&self, area: Area) -> bool {
        self.under(area).any(|square| self.squares[square].iter().any(|other| other.meets(area)))
    }
}
