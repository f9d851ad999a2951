//! The way that a body goes, kept as a few steps until somebody needs every place on it.

use alloc::boxed::Box;
use alloc::vec::Vec;

use mitraille_battle::{PieceId, Track};
use mitraille_core::LengthUnit;
use smallvec::SmallVec;

use crate::{Body, Length, Manoeuvre, Point, Rect};

/// Where a [`Body`] starts, and the legs that take it on from there.
#[derive(Clone, Debug)]
pub struct Route<U: LengthUnit> {
    start: Body<U>,
    legs: SmallVec<[Leg<U>; 4]>,
}

#[derive(Clone, Debug)]
enum Leg<U: LengthUnit> {
    Manoeuvre(Manoeuvre<U>),
    By(Point<U>),
    To(Box<Body<U>>),
}

impl<U: LengthUnit> From<Body<U>> for Route<U> {
    /// The route that has yet to leave `start`.
    #[inline]
    fn from(start: Body<U>) -> Self {
        Self { start, legs: SmallVec::new() }
    }
}

impl<U: LengthUnit> Route<U> {
    /// Where it starts.
    #[inline]
    pub fn start(&self) -> &Body<U> {
        &self.start
    }

    /// How many legs it has.
    #[inline]
    pub fn legs(&self) -> usize {
        self.legs.len()
    }

    /// Goes on by a manoeuvre.
    #[inline]
    pub fn push(&mut self, manoeuvre: Manoeuvre<U>) {
        self.legs.push(Leg::Manoeuvre(manoeuvre));
    }

    /// Goes on `by` a step, without turning.
    #[must_use]
    pub fn by(mut self, by: Point<U>) -> Self {
        self.legs.push(Leg::By(by));
        self
    }

    /// Goes on until the same pieces are as `body` has them: a pivot, a change of formation, or lining up.
    #[must_use]
    pub fn to(mut self, body: Body<U>) -> Self {
        self.legs.push(Leg::To(Box::new(body)));
        self
    }

    /// The track of each piece, if nothing stops it on the way.
    pub fn tracks(&self) -> Vec<Track<Rect<U>>> {
        let stops = self.stops();
        let track = |(index, &(piece, from)): (usize, &(PieceId, Rect<U>))| {
            Track::along(
                piece.into(),
                from,
                &Vec::from_iter(stops[1..].iter().map(|stop| stop.bases()[index].1)),
            )
        };
        self.start.bases().iter().enumerate().filter_map(track).collect()
    }

    /// The body at the start, part of the way through each wheel, and at the end of each leg.
    pub fn stops(&self) -> Vec<Body<U>> {
        let mut stops = Vec::with_capacity(self.legs.len() + 2);
        stops.push(self.start.clone());
        for leg in &self.legs {
            let last = stops.len() - 1;
            let next = match leg {
                Leg::Manoeuvre(manoeuvre) => stops[last].after(*manoeuvre).0,
                Leg::By(by) => stops[last].map(|base| base.moved_by(*by)),
                Leg::To(next) => Body::clone(next),
            };
            if let Leg::Manoeuvre(Manoeuvre::Wheel(degrees)) = *leg {
                stops.extend(stops[last].clone().wheeling(degrees));
            }
            stops.push(next);
        }
        stops
    }
}

impl<U: LengthUnit> Body<U> {
    /// It part of the way through a wheel, at places too close together for a base like its own to lie between.
    pub fn wheeling(&self, degrees: i16) -> impl Iterator<Item = Self> {
        let depth = self.bases().iter().map(|(_, base)| base.depth()).min().unwrap_or_default();
        let steps = Self::arc(self.front().1, degrees.into()) / (depth * 4 / 5).max(Length::TOLERANCE) + 1;
        let steps = steps.min(degrees.unsigned_abs().into());
        (1..steps).map(move |step| self.after(Manoeuvre::Wheel((i32::from(degrees) * step / steps) as i16)).0)
    }
}
