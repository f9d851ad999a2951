//! Distance bands: what holds at each range.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use schemars::{JsonSchema, Schema, json_schema};
use serde::{Deserialize, Deserializer, Serialize};
use thiserror::Error;

use crate::bounds::bound;
use crate::{Distance, LengthUnit, Wording, within, wording};

/// A stretch of range that starts where the band before it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[serde(bound(serialize = "V: Serialize", deserialize = "V: Deserialize<'de>"))]
#[schemars(bound = "V: JsonSchema", rename = "Band", inline)]
pub struct Band<U: LengthUnit, V> {
    /// Its far edge, which belongs to it.
    #[schemars(transform = within(Band::<U, V>::EDGES))]
    pub up_to: Distance<U>,
    /// What holds in it.
    pub value: V,
}

impl<U: LengthUnit, V> Band<U, V> {
    const EDGES: RangeInclusive<Distance<U>> = Distance::from_thousandths(1)..=Distance::MAX;
}

/// Why a list is not a set of [`Bands`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{}", self.wording())]
#[non_exhaustive]
pub enum BandsError {
    /// The list is empty.
    None,
    /// The band at this index does not end beyond its start.
    Unordered(usize),
}

impl BandsError {
    fn wording(self) -> Wording {
        match self {
            Self::None => wording!("expected at least one band", "il faut au moins une tranche"),
            Self::Unordered(index) => wording!(
                "band {} is empty or out of order: each must reach further than the one before",
                "la tranche {} est vide ou mal placée : chacune doit porter plus loin que la précédente",
                index + 1
            ),
        }
    }
}

/// Bands from zero outwards: at least one, in order, with no gaps and with inclusive edges.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(bound = "V: Serialize")]
#[schemars(bound = "V: JsonSchema", rename = "Bands", inline, extend("minItems" = 1))]
pub struct Bands<U: LengthUnit, V: Copy + 'static>(Cow<'static, [Band<U, V>]>);

impl<U: LengthUnit, V: Copy> Bands<U, V> {
    /// Checks a list of bands. [`bands!`](crate::bands) does the same at compile time.
    pub fn new(bands: Vec<Band<U, V>>) -> Result<Self, BandsError> {
        Self::__check(&bands).map(|()| Self(bands.into()))
    }

    #[doc(hidden)]
    pub const fn __check(bands: &[Band<U, V>]) -> Result<(), BandsError> {
        let (mut index, mut start) = (0, 0);
        while index < bands.len() {
            if bands[index].up_to.thousandths() <= start {
                return Err(BandsError::Unordered(index));
            }
            start = bands[index].up_to.thousandths();
            index += 1;
        }
        if bands.is_empty() { Err(BandsError::None) } else { Ok(()) }
    }

    #[doc(hidden)]
    pub const fn __checked(bands: &'static [Band<U, V>]) -> Self {
        Self(Cow::Borrowed(bands))
    }

    /// What holds at `distance`, or nothing beyond the last band.
    #[inline]
    pub fn at(&self, distance: Distance<U>) -> Option<V> {
        self.0.iter().find(|band| distance <= band.up_to).map(|band| band.value)
    }

    /// The far edge of the last band.
    #[inline]
    pub fn reach(&self) -> Distance<U> {
        self.0.last().map_or(Distance::ZERO, |band| band.up_to)
    }

    /// Bounds the schema of bands that may reach no further than `furthest`, as [`within`] does that of a number.
    pub fn up_to(furthest: Distance<U>) -> impl FnMut(&mut Schema) {
        move |schema| {
            let edge = schema.pointer_mut("/items/properties/up_to").and_then(|edge| edge.try_into().ok());
            edge.into_iter().for_each(|edge| bound(edge, &json_schema!({ "maximum": furthest })));
        }
    }

    /// The bands, nearest first.
    pub fn iter(&self) -> impl Iterator<Item = Band<U, V>> {
        self.0.iter().copied()
    }
}

impl<U: LengthUnit, V: Copy> TryFrom<Vec<Band<U, V>>> for Bands<U, V> {
    type Error = BandsError;

    fn try_from(bands: Vec<Band<U, V>>) -> Result<Self, BandsError> {
        Self::new(bands)
    }
}

impl<'de, U: LengthUnit, V: Copy + Deserialize<'de>> Deserialize<'de> for Bands<U, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(Vec::deserialize(deserializer)?)
            .map_err(|error| serde::de::Error::custom(error.wording().both()))
    }
}

/// Makes [`Bands`] from whole distances, and checks them at compile time.
///
/// ```
/// use mitraille_core::{Bands, Cm, Distance, bands};
///
/// static MUSKET: Bands<Cm, u8> = bands![20 => 5, 40 => 6, 60 => 7];
/// assert_eq!(MUSKET.at(Distance::whole(40)), Some(6));
/// assert_eq!(MUSKET.at(Distance::whole(61)), None);
/// ```
#[macro_export]
macro_rules! bands {
    ($($up_to:expr => $value:expr),+ $(,)?) => {
        const {
            let bands = const { &[$($crate::Band { up_to: $crate::Distance::whole($up_to), value: $value }),+] };
            assert!($crate::Bands::__check(bands).is_ok(), "each band must reach further than the one before");
            $crate::Bands::__checked(bands)
        }
    };
}
