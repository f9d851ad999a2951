//! Places on the table, and the steps between them.

use core::ops::{Add, Neg, Sub};

use mitraille_core::{LengthUnit, Spot, Value};
use smallvec::SmallVec;

use crate::{Angle, Length};

/// A place on the table or a step across it.
///
/// Files give `[x, y]` in units, each within ±2,000: `[12.5, 3]` or `["12,5", 3]`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point<U: LengthUnit> {
    /// To the right.
    pub x: Length<U>,
    /// Down.
    pub y: Length<U>,
}

impl<U: LengthUnit> Point<U> {
    /// So far right and down.
    #[inline]
    pub fn new(x: impl Into<Length<U>>, y: impl Into<Length<U>>) -> Self {
        Self { x: x.into(), y: y.into() }
    }

    /// So many thousandths right and down.
    #[inline]
    pub const fn thousandths(x: i32, y: i32) -> Self {
        Self { x: Length::thousandths(x), y: Length::thousandths(y) }
    }

    /// So many whole units right and down.
    #[inline]
    pub const fn whole(x: i32, y: i32) -> Self {
        Self { x: Length::whole(x), y: Length::whole(y) }
    }

    /// Its length as a step, rounded up.
    #[inline]
    pub fn length(self) -> Length<U> {
        Length::root(self.dot(self))
    }

    /// How far away `other` is, rounded up.
    #[inline]
    pub fn distance(self, other: Self) -> Length<U> {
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
    pub fn is_within(self, other: Self, distance: impl Into<Length<U>>) -> bool {
        let distance = distance.into();
        distance >= Length::ZERO && self.square_distance(other) <= distance.square()
    }

    /// All of these `things` whose places are equally the nearest to it.
    #[inline]
    pub fn nearest<T>(self, things: impl Iterator<Item = (T, Self)>) -> SmallVec<[T; 4]> {
        let (mut least, mut nearest) = (i64::MAX, SmallVec::new());
        things.for_each(|(thing, place)| {
            let square = self.square_distance(place);
            if square <= least {
                if square < least {
                    nearest.clear();
                }
                least = square;
                nearest.push(thing);
            }
        });
        nearest
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Self) -> i64 {
        self.x.wide() * other.x.wide() + self.y.wide() * other.y.wide()
    }

    /// The cross product: positive if `other` points clockwise of this.
    #[inline]
    pub(crate) fn cross(self, other: Self) -> i64 {
        self.x.wide() * other.y.wide() - self.y.wide() * other.x.wide()
    }

    /// A step the same way, never longer than `length`. A negative length goes back; zero stays zero.
    #[inline]
    #[must_use]
    pub fn resized(self, length: impl Into<Length<U>>) -> Self {
        let [x, y] = self.spot();
        let bits = x.unsigned_abs() | y.unsigned_abs();
        if bits == 0 {
            return self;
        }
        // Enlarged first, or rounding the length of a short step would spoil the result.
        let shift = bits.leading_zeros().saturating_sub(2);
        let large = Self::thousandths(x << shift, y << shift);
        let (wanted, own) = (length.into().limited().wide(), large.length().wide());
        let scaled = |part: Length<U>| (part.wide() * wanted / own) as i32;
        Self::thousandths(scaled(large.x), scaled(large.y))
    }

    /// The place at most `distance` along the way to `target`, stopping there.
    #[inline]
    #[must_use]
    pub fn toward(self, target: Self, distance: impl Into<Length<U>>) -> Self {
        let distance = distance.into();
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
        [self.x.0, self.y.0]
    }

    /// This point, then points `step` apart on so many ever larger squares round it: a search for room.
    pub fn squares_round(self, step: Length<U>, squares: i32) -> impl Iterator<Item = Self> {
        let square = move |ring: i32| {
            let edges = move |along: i32| [(along, -ring), (ring, along), (-along, ring), (-ring, -along)];
            (-ring..ring).flat_map(edges).map(move |(x, y)| self + Self::new(x * step, y * step))
        };
        [self].into_iter().chain((1..=squares).flat_map(square))
    }
}

impl<U: LengthUnit> Add for Point<U> {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl<U: LengthUnit> Sub for Point<U> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl<U: LengthUnit> Neg for Point<U> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

impl<U: LengthUnit> From<Point<U>> for Value {
    #[inline]
    fn from(point: Point<U>) -> Self {
        Self::Spot(point.spot())
    }
}
