//! The manoeuvres that take a body to a place that a player points at.

use alloc::vec;
use alloc::vec::Vec;

use mitraille_core::{Distance, LengthUnit, Spot};

use crate::notation::FARTHEST;
use crate::{Body, Face, Manoeuvre, Point, TOLERANCE};

const WIDEST_WHEEL: i16 = 90;

impl Point {
    /// The place at `spot` in a scene, or the nearest one that a file could give.
    pub fn from_spot(spot: Spot) -> Self {
        let [x, y] = spot.map(|length| length.clamp(-FARTHEST * 1000, FARTHEST * 1000));
        Self::new(x, y)
    }
}

impl Body {
    /// The moves that take its first base to `place`, however far that is, the plainest first.
    ///
    /// An advance brings the middle of its front there; a slide or a step back, the edge that leads.
    /// The last move only faces it that way, if it does not already.
    pub fn ways_to<U: LengthUnit>(&self, place: Point) -> Vec<Vec<Manoeuvre<U>>> {
        let base = self.bases()[0].1;
        let (Point { x, y }, face) = (base.front().local(place), base.face_toward(place));
        let (aside, behind) = (x.abs() - base.width() / 2, -y - base.depth());
        let length = Distance::from_thousandths;
        let straight = match face {
            Face::Front if aside <= 0 => Some(Manoeuvre::Advance(length(y))),
            Face::Rear if aside <= 0 && behind > 0 => Some(Manoeuvre::Retire(length(behind))),
            Face::Left if behind <= 0 => Some(Manoeuvre::SlideLeft(length(aside))),
            Face::Right if behind <= 0 => Some(Manoeuvre::SlideRight(length(aside))),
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
    pub fn wheel_toward(&self, place: Point) -> Option<i16> {
        let ((front, width), lead) = (self.front(), self.bases()[0].1.front());
        let aim = |degrees: i16| {
            let pivot = front.offset(i32::from(degrees.signum()) * width / 2, 0);
            let Point { x, y } = lead.wheeled(pivot, degrees.into()).local(place);
            // Whole degrees miss by up to a hundredth of the distance.
            (y > 0 && x.abs() <= y / 100 + TOLERANCE).then_some((x.abs(), degrees.abs(), degrees))
        };
        (-WIDEST_WHEEL..=WIDEST_WHEEL).filter_map(aim).min().map(|(.., degrees)| degrees)
    }

    /// A wheel if one is needed, and then an advance.
    fn approach<U: LengthUnit>(&self, place: Point) -> Option<Vec<Manoeuvre<U>>> {
        let wheel = Manoeuvre::Wheel(self.wheel_toward(place)?);
        let ahead = self.after(wheel).0.bases()[0].1.front().local(place).y;
        let advance = Manoeuvre::Advance(Distance::from_thousandths(ahead));
        Some(if wheel == Manoeuvre::Wheel(0) { vec![advance] } else { vec![wheel, advance] })
    }
}
