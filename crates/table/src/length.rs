//! Signed lengths, whose unit is part of their type.

use core::cmp::Ordering;
use core::fmt::{self, Debug};
use core::iter::Sum;
use core::marker::PhantomData;
use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use mitraille_core::{Distance, Language, LengthUnit, Value};

use crate::notation::Coordinate;

/// A signed length in the unit `U`, kept in thousandths. Its arithmetic is that of an `i32`.
///
/// It adds to, compares with and converts from a [`Distance`], which is what files and actions give.
/// As a `Distance`, and so in a message, it is kept between zero and [`Distance::MAX`].
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Length<U: LengthUnit>(pub(crate) i32, PhantomData<U>);

impl<U: LengthUnit> Length<U> {
    /// No length at all.
    pub const ZERO: Self = Self::thousandths(0);
    /// The least length above zero.
    pub const THOUSANDTH: Self = Self::thousandths(1);
    /// Bases *touch* when they are at most this far apart, and *overlap* when they penetrate deeper than this.
    pub const TOLERANCE: Self = Self::thousandths(20);
    /// No length is greater.
    pub const MAX: Self = Self::thousandths(i32::MAX);
    /// No length is less.
    pub const MIN: Self = Self::thousandths(i32::MIN);
    /// Steps and sides are cut to this, the longest `Distance`, so that no length can overflow a point.
    pub(crate) const LONGEST: Self = Self::of(Distance::MAX);

    /// So many whole units.
    #[inline]
    pub const fn whole(units: i32) -> Self {
        Self::thousandths(units.saturating_mul(1000))
    }

    /// So many thousandths of a unit.
    #[inline]
    pub const fn thousandths(thousandths: i32) -> Self {
        Self(thousandths, PhantomData)
    }

    /// As long as `distance`.
    #[inline]
    pub const fn of(distance: Distance<U>) -> Self {
        Self::thousandths(distance.thousandths())
    }

    /// Its thousandths of a unit, which is how a scene measures.
    #[inline]
    pub const fn to_thousandths(self) -> i32 {
        self.0
    }

    /// The same length without its sign.
    #[inline]
    #[must_use]
    pub const fn abs(self) -> Self {
        Self::thousandths(self.0.abs())
    }

    /// Halfway to `other`, rounded toward zero.
    #[inline]
    #[must_use]
    pub const fn midpoint(self, other: Self) -> Self {
        Self::thousandths(self.0.midpoint(other.0))
    }

    /// The sum, stopping at [`MIN`](Self::MIN) and [`MAX`](Self::MAX).
    #[inline]
    #[must_use]
    pub const fn saturating_add(self, other: Self) -> Self {
        Self::thousandths(self.0.saturating_add(other.0))
    }

    /// The difference, stopping at [`MIN`](Self::MIN) and [`MAX`](Self::MAX).
    #[inline]
    #[must_use]
    pub const fn saturating_sub(self, other: Self) -> Self {
        Self::thousandths(self.0.saturating_sub(other.0))
    }

    /// This length, then one every `step` as far as `last`, inclusive. A step is at least a thousandth.
    #[inline]
    pub fn steps_to(self, last: Self, step: Self) -> impl Iterator<Item = Self> + Clone {
        (self.0..=last.0).step_by(step.0.max(1) as usize).map(Self::thousandths)
    }

    /// Cut to the longest step, either way.
    #[inline]
    pub(crate) fn limited(self) -> Self {
        self.clamp(-Self::LONGEST, Self::LONGEST)
    }

    /// Its thousandths, with room to multiply them.
    #[inline]
    pub(crate) fn wide(self) -> i64 {
        self.0.into()
    }

    #[inline]
    pub(crate) fn square(self) -> i64 {
        self.wide() * self.wide()
    }

    /// The square root, rounded up, so that what is past a limit stays past it.
    #[inline]
    pub(crate) fn root(square: i64) -> Self {
        if square <= 0 {
            return Self::ZERO;
        }
        // A float's root is rounded alike everywhere, and that of a whole square is whole, so this is exact.
        let root = libm::sqrt(square as f64) as i64;
        i32::try_from(root + i64::from(root * root < square)).map_or(Self::MAX, Self::thousandths)
    }
}

impl<U: LengthUnit, T: Into<Self>> Add<T> for Length<U> {
    type Output = Self;

    #[inline]
    fn add(self, other: T) -> Self {
        Self::thousandths(self.0 + other.into().0)
    }
}

impl<U: LengthUnit, T: Into<Self>> Sub<T> for Length<U> {
    type Output = Self;

    #[inline]
    fn sub(self, other: T) -> Self {
        Self::thousandths(self.0 - other.into().0)
    }
}

impl<U: LengthUnit, T: Into<Self>> AddAssign<T> for Length<U> {
    #[inline]
    fn add_assign(&mut self, other: T) {
        *self = *self + other;
    }
}

impl<U: LengthUnit, T: Into<Self>> SubAssign<T> for Length<U> {
    #[inline]
    fn sub_assign(&mut self, other: T) {
        *self = *self - other;
    }
}

impl<U: LengthUnit> Neg for Length<U> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::thousandths(-self.0)
    }
}

impl<U: LengthUnit> Mul<i32> for Length<U> {
    type Output = Self;

    #[inline]
    fn mul(self, times: i32) -> Self {
        Self::thousandths(self.0 * times)
    }
}

impl<U: LengthUnit> Mul<Length<U>> for i32 {
    type Output = Length<U>;

    #[inline]
    fn mul(self, length: Length<U>) -> Length<U> {
        length * self
    }
}

impl<U: LengthUnit> Div<i32> for Length<U> {
    type Output = Self;

    /// Rounds toward zero.
    #[inline]
    fn div(self, parts: i32) -> Self {
        Self::thousandths(self.0 / parts)
    }
}

impl<U: LengthUnit> Div for Length<U> {
    type Output = i32;

    /// How many whole times `other` goes into it.
    #[inline]
    fn div(self, other: Self) -> i32 {
        self.0 / other.0
    }
}

impl<U: LengthUnit> Sum for Length<U> {
    #[inline]
    fn sum<I: Iterator<Item = Self>>(lengths: I) -> Self {
        lengths.fold(Self::ZERO, Add::add)
    }
}

impl<U: LengthUnit> From<Distance<U>> for Length<U> {
    #[inline]
    fn from(distance: Distance<U>) -> Self {
        Self::of(distance)
    }
}

impl<U: LengthUnit> From<Length<U>> for Distance<U> {
    #[inline]
    fn from(length: Length<U>) -> Self {
        Self::from_thousandths(length.0)
    }
}

impl<U: LengthUnit> From<Length<U>> for Value {
    #[inline]
    fn from(length: Length<U>) -> Self {
        Distance::from(length).into()
    }
}

impl<U: LengthUnit> PartialEq<Distance<U>> for Length<U> {
    #[inline]
    fn eq(&self, other: &Distance<U>) -> bool {
        self.0 == other.thousandths()
    }
}

impl<U: LengthUnit> PartialEq<Length<U>> for Distance<U> {
    #[inline]
    fn eq(&self, other: &Length<U>) -> bool {
        other == self
    }
}

impl<U: LengthUnit> PartialOrd<Distance<U>> for Length<U> {
    #[inline]
    fn partial_cmp(&self, other: &Distance<U>) -> Option<Ordering> {
        self.0.partial_cmp(&other.thousandths())
    }
}

impl<U: LengthUnit> PartialOrd<Length<U>> for Distance<U> {
    #[inline]
    fn partial_cmp(&self, other: &Length<U>) -> Option<Ordering> {
        self.thousandths().partial_cmp(&other.0)
    }
}

impl<U: LengthUnit> Debug for Length<U> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", Coordinate(self.0), U::SYMBOL.name(Language::English))
    }
}
