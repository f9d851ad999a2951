//! Places on the table, and the steps between them.

use core::ops::{Add, Neg, Sub};

use mitraille_core::{Spot, Value};

use crate::{Angle, LONGEST};

/// A place on the table or a step across it, in thousandths of the ruleset's unit.
///
/// Files give `[x, y]` in units, each within ±2,000: `[12.5, 3]` or `["12,5", 3]`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// To the right.
    pub x: i32,
    /// Down.
    pub y: i32,
}

#[inline]
pub(crate) fn square(length: i32) -> i64 {
    i64::from(length) * i64::from(length)
}

/// The square root, rounded up, so that what is past a limit stays past it.
#[inline]
pub(crate) fn root(square: i64) -> i32 {
    if square <= 0 { 0 } else { i32::try_from((square - 1).isqrt() + 1).unwrap_or(i32::MAX) }
}

impl Point {
    /// So many thousandths right and down.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// So many whole units right and down.
    #[inline]
    pub const fn whole(x: i32, y: i32) -> Self {
        Self::new(x.saturating_mul(1000), y.saturating_mul(1000))
    }

    /// Its length as a step, rounded up.
    #[inline]
    pub fn length(self) -> i32 {
        root(self.dot(self))
    }

    /// How far away `other` is, rounded up.
    #[inline]
    pub fn distance(self, other: Self) -> i32 {
        (other - self).length()
    }

    /// The square of the distance, which is exact, and quicker.
    #[inline]
    pub fn square_distance(self, other: Self) -> i64 {
        let step = other - self;
        step.dot(step)
    }

    /// Whether `other` is at most `distance` away, exactly.
    #[inline]
    pub fn is_within(self, other: Self, distance: i32) -> bool {
        distance >= 0 && self.square_distance(other) <= square(distance)
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.x) + i64::from(self.y) * i64::from(other.y)
    }

    /// The cross product: positive if `other` points clockwise of this.
    #[inline]
    pub(crate) fn cross(self, other: Self) -> i64 {
        i64::from(self.x) * i64::from(other.y) - i64::from(self.y) * i64::from(other.x)
    }

    /// A step the same way, never longer than `length`. A negative length goes back; zero stays zero.
    #[inline]
    #[must_use]
    pub fn resized(self, length: i32) -> Self {
        let bits = self.x.unsigned_abs() | self.y.unsigned_abs();
        if bits == 0 {
            return self;
        }
        // Enlarged first, or rounding the length of a short step would spoil the result.
        let shift = bits.leading_zeros().saturating_sub(2);
        let large = Self::new(self.x << shift, self.y << shift);
        let (wanted, own) = (i64::from(length.clamp(-LONGEST, LONGEST)), i64::from(large.length()));
        let scaled = |part: i32| (i64::from(part) * wanted / own) as i32;
        Self::new(scaled(large.x), scaled(large.y))
    }

    /// The place at most `distance` along the way to `target`, stopping there.
    #[inline]
    #[must_use]
    pub fn toward(self, target: Self, distance: i32) -> Self {
        if self.is_within(target, distance) { target } else { self + (target - self).resized(distance) }
    }

    /// The place halfway to `other`.
    #[inline]
    #[must_use]
    pub fn midpoint(self, other: Self) -> Self {
        Self::new(self.x.midpoint(other.x), self.y.midpoint(other.y))
    }

    /// The way to `other`, to the nearest degree. It is up if they are the same place.
    #[inline]
    pub fn bearing_to(self, other: Self) -> Angle {
        Angle::of(other - self)
    }

    /// The same place in a scene.
    #[inline]
    pub const fn spot(self) -> Spot {
        [self.x, self.y]
    }

    /// This point, then points `step` apart on so many ever larger squares round it: a search for room.
    pub fn squares_round(self, step: i32, squares: i32) -> impl Iterator<Item = Self> {
        let square = move |ring: i32| {
            let edges = move |along: i32| [(along, -ring), (ring, along), (-along, ring), (-ring, -along)];
            (-ring..ring).flat_map(edges).map(move |(x, y)| self + Self::new(x * step, y * step))
        };
        [self].into_iter().chain((1..=squares).flat_map(square))
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Neg for Point {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl From<Point> for Value {
    #[inline]
    fn from(point: Point) -> Self {
        Self::Spot(point.spot())
    }
}
