//! The manoeuvres that take a body to a place that a player points at.

use alloc::vec;
use alloc::vec::Vec;

use mitraille_core::{LengthUnit, Spot};

use crate::notation::FARTHEST;
use crate::walk::WIDEST_WHEEL;
use crate::{Body, Face, Length, Manoeuvre, Point};

impl<U: LengthUnit> Point<U> {
    /// The place at `spot` in a scene, or the nearest one that a file could give.
    pub fn from_spot(spot: Spot) -> Self {
        let [x, y] = spot.map(|length| length.clamp(-FARTHEST * 1000, FARTHEST * 1000));
        Self::thousandths(x, y)
    }
}

impl<U: LengthUnit> Body<U> {
    /// The moves that take its first base to `place`, however far that is, the plainest first.
    ///
    /// An advance brings the middle of its front there; a slide or a step back, the edge that leads.
    /// The last move only faces it that way, if it does not already.
    pub fn ways_to(&self, place: Point<U>) -> Vec<Vec<Manoeuvre<U>>> {
        let base = self.bases()[0].1;
        let (Point { x, y }, face) = (base.front().local(place), base.face_toward(place));
        let (aside, behind) = (x.abs() - base.width() / 2, -y - base.depth());

        let straight = match face {
            Face::Front if aside <= Length::ZERO => Some(Manoeuvre::Advance(y.into())),
            Face::Rear if aside <= Length::ZERO && behind > Length::ZERO => {
                Some(Manoeuvre::Retire(behind.into()))
            }
            Face::Left if behind <= Length::ZERO => Some(Manoeuvre::SlideLeft(aside.into())),
            Face::Right if behind <= Length::ZERO => Some(Manoeuvre::SlideRight(aside.into())),
            _ => None,
        };
        let (turn, bearing) =
            (Manoeuvre::Turn(face), base.front().facing.to(base.centre().bearing_to(place)));
        let turning = || Some([vec![turn], self.after(turn).0.approach(place)?].concat());
        let (approach, facing) = match face {
            Face::Front => (self.approach(place), Manoeuvre::Wheel(bearing as i16)),
            _ => (turning(), turn),
        };
        let facing = (facing != Manoeuvre::Wheel(0)).then(|| vec![facing]);
        let mut ways: Vec<_> =
            [straight.map(|part| vec![part]), approach, facing].into_iter().flatten().collect();
        ways.dedup();
        ways
    }

    /// The wheel, of 90° at most, that leaves `place` straight ahead of its first base, if there is one.
    pub fn wheel_toward(&self, place: Point<U>) -> Option<i16> {
        let ((front, width), lead) = (self.front(), self.bases()[0].1.front());
        let aim = |degrees: i16| {
            let pivot = front.offset(i32::from(degrees.signum()) * width / 2, Length::ZERO);
            let Point { x, y } = lead.wheeled(pivot, degrees.into()).local(place);
            // Whole degrees miss by up to a hundredth of the distance.
            (y > Length::ZERO && x.abs() <= y / 100 + Length::TOLERANCE).then_some((
                x.abs(),
                degrees.abs(),
                degrees,
            ))
        };
        (-WIDEST_WHEEL..=WIDEST_WHEEL).filter_map(aim).min().map(|(.., degrees)| degrees)
    }

    /// A wheel if one is needed, and then an advance.
    fn approach(&self, place: Point<U>) -> Option<Vec<Manoeuvre<U>>> {
        let wheel = Manoeuvre::Wheel(self.wheel_toward(place)?);
        let ahead = self.after(wheel).0.bases()[0].1.front().local(place).y;
        let advance = Manoeuvre::Advance(ahead.into());
        Some(if wheel == Manoeuvre::Wheel(0) { vec![advance] } else { vec![wheel, advance] })
    }
}
