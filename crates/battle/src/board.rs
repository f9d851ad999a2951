//! What the engine asks of a playing surface, be it a measured table or a grid.

use alloc::vec::Vec;
use core::fmt::Debug;

use mitraille_core::{Data, Fault, Landmark, Spot, Tags, Value};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Edge, PieceId, Rules, Site, Stance};

/// The ground that a piece covers.
pub trait Footprint: Copy + Debug + PartialEq + Send + Sync + 'static {
    /// Where it is, as files and events give it. With the piece's own state, it fixes the footprint.
    type Place: Data + Copy + Eq + core::hash::Hash;

    /// Where it is.
    fn place(&self) -> Self::Place;

    /// Where it is, as a message gives it.
    fn whereabouts(&self) -> Value;

    /// Its middle, in a scene.
    fn spot(&self) -> Spot;

    /// The point that its pose is at, and its facing if it has one of its own.
    fn stance(&self) -> (Spot, Option<u16>) {
        (self.spot(), None)
    }

    /// The place of one that has this `stance`, or the nearest; none if the umpire cannot move pieces.
    fn place_at(_stance: Stance) -> Option<Self::Place> {
        None
    }

    /// A `spot` of a scene, in the coordinates that orders use.
    fn coordinates(spot: Spot) -> Value {
        Value::Spot(spot)
    }

    /// The spot that such `coordinates` name, if any. They are in thousandths.
    fn spot_at(coordinates: Spot) -> Option<Spot> {
        Some(coordinates)
    }

    /// Its corners, in a scene.
    fn outline(&self) -> Vec<Spot> {
        Vec::new()
    }

    /// Whether two pieces could not stand on both.
    fn overlaps(&self, other: &Self) -> bool;

    /// Whether it goes through `other`, or ends on it, in one leg of a move that takes it `to` there.
    fn runs_into(&self, to: &Self, other: &Self) -> bool;
}

/// The ground, and the pieces that are in sight on it. Only the [`Field`](crate::Field) changes it.
pub trait Board: Clone + Debug + Send + Sync + 'static {
    /// What its pieces cover.
    type Footprint: Footprint;
    /// Its ground, as a view gives it.
    type Map: Serialize + JsonSchema;
    /// A point of it, as a scenario writes one.
    type Point: Data + PartialEq;

    /// Its bottom right corner, in a scene.
    fn size(&self) -> Spot;

    /// The middle of `site` in a scene, or a fault in `field` if it has no such place.
    fn locate(&self, site: &Site<Self::Point>, field: &str) -> Result<Spot, Fault>;

    /// Whether `footprint` is at `site`, if so many thousandths from a point count as `near`.
    fn is_at(&self, site: &Site<Self::Point>, footprint: &Self::Footprint, near: i32) -> bool;

    /// Whether `footprint` is that `near` to an `edge`.
    fn is_at_edge(&self, edge: Edge, footprint: &Self::Footprint, near: i32) -> bool;

    /// Its features that have names, by which texts name places.
    fn landmarks(&self) -> Vec<Landmark> {
        Vec::new()
    }

    /// The names of the kinds of ground that a piece on `footprint` stands on.
    fn kinds_under(&self, _footprint: &Self::Footprint) -> Tags {
        Tags::default()
    }

    /// Its ground.
    fn map(&self) -> &Self::Map;

    /// The same ground, with nothing on it, and room for so many `pieces`.
    fn cleared(&self, pieces: usize) -> Self;

    /// What `piece`, which may be any number, covers if it is in sight.
    fn get(&self, piece: PieceId) -> Option<&Self::Footprint>;

    /// Puts a piece of `side` down, or with none takes it off.
    fn set(&mut self, piece: PieceId, side: mitraille_core::Side, footprint: Option<Self::Footprint>);

    /// Whether all of `footprint` is on it.
    fn holds(&self, footprint: &Self::Footprint) -> bool;

    /// A piece in sight that `footprint` overlaps.
    fn occupant(&self, footprint: &Self::Footprint) -> Option<PieceId>;
}

/// What the pieces of `R` cover.
pub type FootprintOf<R> = <<R as Rules>::Board as Board>::Footprint;

/// Where a piece of `R` may be.
pub type PlaceOf<R> = <FootprintOf<R> as Footprint>::Place;

/// A point of the board of `R`, as a scenario writes one.
pub type PointOf<R> = <<R as Rules>::Board as Board>::Point;
