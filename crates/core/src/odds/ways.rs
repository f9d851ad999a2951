//! A number of ways. Nearly all fit a word, and a big integer takes ten times as long to find that out.

use alloc::boxed::Box;
use core::iter::Sum;
use core::ops::{AddAssign, Mul};

use dashu_int::UBig;
use dashu_int::ops::Gcd;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Ways {
    Few(u64),
    /// More than a word holds.
    Many(Box<UBig>),
}

use Ways::{Few, Many};

impl Ways {
    pub(super) const ONE: Self = Few(1);

    pub(super) fn to_big(&self) -> UBig {
        match self {
            Few(few) => (*few).into(),
            Many(many) => UBig::clone(many),
        }
    }

    /// The two, which are not both 0, each divided by all that they have in common.
    pub(super) fn cancel(&self, other: &Self) -> [Self; 2] {
        if let (&Few(own), &Few(other)) = (self, other) {
            let common = own.gcd(other);
            return [Few(own / common), Few(other / common)];
        }
        let [own, other] = [self, other].map(Self::to_big);
        let common = (&own).gcd(&other);
        [(own / &common).into(), (other / common).into()]
    }

    #[inline(never)]
    fn big_product(&self, other: &Self) -> Self {
        match (self, other) {
            (Many(own), Many(other)) => &**own * &**other,
            (Few(few), ways) | (ways, Few(few)) => ways.to_big() * few,
        }
        .into()
    }

    #[inline(never)]
    fn add_big(&mut self, other: &Self) {
        match (&mut *self, other) {
            (Many(own), Many(other)) => **own += &**other,
            (Many(own), Few(other)) => **own += other,
            (Few(own), other) => *self = (other.to_big() + *own).into(),
        }
    }
}

impl Default for Ways {
    fn default() -> Self {
        Few(0)
    }
}

impl From<UBig> for Ways {
    fn from(ways: UBig) -> Self {
        u64::try_from(&ways).map_or_else(|_| Many(ways.into()), Few)
    }
}

impl Mul for &Ways {
    type Output = Ways;

    #[inline]
    fn mul(self, other: Self) -> Ways {
        match (self, other) {
            (&Few(own), &Few(factor)) => own.checked_mul(factor).map_or_else(|| self.big_product(other), Few),
            _ => self.big_product(other),
        }
    }
}

impl AddAssign<&Self> for Ways {
    #[inline]
    fn add_assign(&mut self, other: &Self) {
        if let (Few(own), Few(more)) = (&mut *self, other)
            && let Some(sum) = own.checked_add(*more)
        {
            *own = sum;
        } else {
            self.add_big(other);
        }
    }
}

impl<'a> Sum<&'a Self> for Ways {
    fn sum<I: Iterator<Item = &'a Self>>(all: I) -> Self {
        let mut sum = Few(0);
        all.for_each(|ways| sum += ways);
        sum
    }
}
