//! Hexagons with a corner at the top, and the twelve ways to face in one.

use alloc::borrow::Cow;
use core::fmt;

use mitraille_core::{Spot, Value};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

/// One hex: `[column, row]` from the top left, with odd rows set half a hex to the right.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[i16; 2]", into = "[i16; 2]")]
pub struct Cell {
    // Axial coordinates, in which a direction is the same step everywhere.
    r: i32,
    q: i32,
}

/// Further out than the edge of any map, in a scene.
const FARTHEST: i32 = 1_000_000;

/// A step across the grid, in axial coordinates.
type Offset = (i32, i32);

/// The six directions, clockwise from the east.
const DIRECTIONS: [Offset; 6] = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)];

/// Has the sign of the true dot product, and keeps its order.
#[inline]
fn dot(a: Offset, b: Offset) -> i64 {
    let [aq, ar, bq, br] = [a.0, a.1, b.0, b.1].map(i64::from);
    2 * (aq * bq + ar * br) + aq * br + ar * bq
}

impl Cell {
    /// The hex in this column and row.
    #[inline]
    pub const fn new(column: i16, row: i16) -> Self {
        Self { q: column as i32 - (row as i32 >> 1), r: row as i32 }
    }

    /// The hex whose column and row an order gives, in thousandths, if both are whole.
    pub(crate) fn written([column, row]: Spot) -> Option<Self> {
        let whole = |length: i32| i16::try_from(length / 1000).ok().filter(|_| length % 1000 == 0);
        Some(Self::new(whole(column)?, whole(row)?))
    }

    /// Its column, from 0 at the left.
    #[inline]
    pub const fn column(self) -> i16 {
        (self.q + (self.r >> 1)) as i16
    }

    /// Its row, from 0 at the top.
    #[inline]
    pub const fn row(self) -> i16 {
        self.r as i16
    }

    /// How many hexes away `other` is.
    #[inline]
    pub fn distance(self, other: Self) -> u32 {
        let (q, r) = self.offset_to(other);
        q.unsigned_abs().max(r.unsigned_abs()).max((q + r).unsigned_abs())
    }

    /// The six hexes round it, clockwise from the east.
    #[inline]
    pub fn neighbours(self) -> [Self; 6] {
        core::array::from_fn(|index| self.plus(DIRECTIONS[index]))
    }

    /// Every hex within `range` of it, itself included.
    #[inline]
    pub(crate) fn disc(self, range: u32) -> impl Iterator<Item = Self> {
        let range = range as i32;
        let row = move |r: i32| (-range - r.min(0)..range - r.max(0) + 1).map(move |q| self.plus((q, r)));
        (-range..range + 1).flat_map(row)
    }

    /// Its centre in a scene, where neighbours are 1,000 apart.
    pub fn centre(self) -> Spot {
        [self.q * 1000 + self.r * 500 + 500, self.r * 866 + 577]
    }

    /// The hex that holds a `spot` of a scene, on the map or off it.
    pub(crate) fn under(spot: Spot) -> Self {
        let [x, y] = spot.map(|length| length.clamp(-FARTHEST, FARTHEST));
        let guess = Self::new(x.div_euclid(1000) as i16, y.div_euclid(866) as i16);
        let miss = |cell: &Self| (cell.centre()[0] - x).pow(2) + (cell.centre()[1] - y).pow(2);
        guess.disc(1).min_by_key(miss).unwrap_or(guess)
    }

    pub(crate) fn corners(self) -> [Spot; 6] {
        let [x, y] = self.centre();
        [[0, -577], [500, -289], [500, 289], [0, 577], [-500, 289], [-500, -289]]
            .map(|[dx, dy]| [x + dx, y + dy])
    }

    /// Which of its [`neighbours`](Self::neighbours) `other` is.
    #[inline]
    pub(crate) fn direction_to(self, other: Self) -> Option<u8> {
        let offset = self.offset_to(other);
        DIRECTIONS.iter().position(|&direction| direction == offset).map(|direction| direction as u8)
    }

    /// How far the step to `next` turns from the line that comes from `origin`: to the left if it is negative.
    pub(crate) fn veer(self, next: Self, origin: Self) -> i32 {
        let (line, step) = (origin.offset_to(self), self.offset_to(next));
        line.0 * step.1 - line.1 * step.0
    }

    /// The hexes that the line to `other` passes through: at each step one hex twice, or the two that it runs between.
    pub(crate) fn line_to(self, other: Self) -> impl Iterator<Item = [Self; 2]> {
        let (steps, (q, r)) = (self.distance(other) as i32, self.offset_to(other));
        (1..steps).map(move |step| {
            [1, -1].map(|nudge| {
                self.plus(nearest_hex(q * step * 16 + nudge, r * step * 16 + 2 * nudge, steps * 16))
            })
        })
    }

    #[inline]
    fn plus(self, (q, r): Offset) -> Self {
        Self { q: self.q + q, r: self.r + r }
    }

    #[inline]
    fn offset_to(self, other: Self) -> Offset {
        (other.q - self.q, other.r - self.r)
    }
}

/// The hex that holds the point `(q, r) / scale`.
fn nearest_hex(q: i32, r: i32, scale: i32) -> Offset {
    let round = |exact: i32| {
        let rounded = (2 * exact + scale).div_euclid(2 * scale);
        (rounded, (rounded * scale - exact).abs())
    };
    let [(q, q_error), (r, r_error), (s, s_error)] = [q, r, -q - r].map(round);
    match q_error.max(r_error).max(s_error) {
        worst if worst == q_error => (-r - s, r),
        worst if worst == r_error => (q, -q - s),
        _ => (q, r),
    }
}

impl From<[i16; 2]> for Cell {
    fn from([column, row]: [i16; 2]) -> Self {
        Self::new(column, row)
    }
}

impl From<Cell> for [i16; 2] {
    fn from(cell: Cell) -> Self {
        [cell.column(), cell.row()]
    }
}

impl From<Cell> for Value {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self::Cell(cell.into())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.column(), self.row())
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl JsonSchema for Cell {
    fn schema_name() -> Cow<'static, str> {
        "Cell".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        <[i16; 2]>::json_schema(generator)
    }
}

/// A facing, as an hour on a clock: 12 is the top of the map. Even hours are corners, and odd ones sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Facing(u8);

/// Each hour from 1, as the shortest step that points that way.
const HOURS: [Offset; 12] = [
    (1, -1),
    (2, -1),
    (1, 0),
    (1, 1),
    (0, 1),
    (-1, 2),
    (-1, 1),
    (-2, 1),
    (-1, 0),
    (-1, -1),
    (0, -1),
    (1, -2),
];

impl Facing {
    /// Toward the top of the map.
    pub const UP: Self = Self(12);
    /// Toward the bottom of the map.
    pub const DOWN: Self = Self(6);

    /// The facing at this hour, if it is from 1 to 12.
    pub const fn new(hour: u8) -> Option<Self> {
        if matches!(hour, 1..=12) { Some(Self(hour)) } else { None }
    }

    /// Its hour, from 1 to 12.
    pub const fn hour(self) -> u8 {
        self.0
    }

    /// Its angle, clockwise from the top of the map.
    pub const fn degrees(self) -> u16 {
        self.0 as u16 % 12 * 30
    }

    /// The one that is nearest to so many `degrees`.
    pub(crate) fn nearest(degrees: i32) -> Self {
        Self::UP.turned(((degrees.rem_euclid(360) + 15) / 30) as u8)
    }

    /// Whether `target` is ahead of the front line of a unit at `from`. Along the line is not ahead.
    #[inline]
    pub fn has_ahead(self, from: Cell, target: Cell) -> bool {
        dot(self.offset(), from.offset_to(target)) > 0
    }

    /// So many hours clockwise.
    #[inline]
    pub(crate) const fn turned(self, hours: u8) -> Self {
        Self((self.0 + hours - 1) % 12 + 1)
    }

    /// The facing that points most nearly from one hex to another.
    pub(crate) fn toward(from: Cell, target: Cell) -> Self {
        let offset = from.offset_to(target);
        // A step to a corner is √3 times as long as one to a side.
        let alignment =
            |facing: &Self| dot(facing.offset(), offset) * if facing.0.is_multiple_of(2) { 56 } else { 97 };
        (1..=12).map(Self).max_by_key(alignment).unwrap_or(Self::UP)
    }

    /// A step of 1,000 this way, in a scene.
    pub(crate) fn unit_vector(self) -> Spot {
        const SINES: [i32; 12] = [0, 500, 866, 1000, 866, 500, 0, -500, -866, -1000, -866, -500];
        [SINES[usize::from(self.0 % 12)], -SINES[usize::from((self.0 + 3) % 12)]]
    }

    #[inline]
    fn offset(self) -> Offset {
        HOURS[usize::from(self.0 - 1)]
    }
}

impl TryFrom<u8> for Facing {
    type Error = &'static str;

    fn try_from(hour: u8) -> Result<Self, Self::Error> {
        Self::new(hour)
            .ok_or("expected an hour of the clock, from 1 to 12\nfr: il faut une heure du cadran, de 1 à 12")
    }
}

impl From<Facing> for u8 {
    fn from(facing: Facing) -> u8 {
        facing.0
    }
}

impl JsonSchema for Facing {
    fn schema_name() -> Cow<'static, str> {
        "Facing".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": "integer", "minimum": 1, "maximum": 12 })
    }
}
