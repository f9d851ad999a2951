//! The plainest move toward a place: the one that is offered, and that an order is measured by.

use alloc::vec::Vec;

use mitraille_battle::PieceId;
use mitraille_core::{Cm, Distance, NoLog};
use mitraille_table::cm::{Body, CM, Length, Manoeuvre, Point, Pose, Rect, Segment};
use mitraille_table::{Angle, Face, Tabletop};

use super::PrinciplesBattle;
use super::way::{FREE_WHEEL, Gait, Way};

/// A piece that heads this near to the middle of a bridge will get over it.
const IN_LINE: Length = Length::whole(1);
/// A piece that comes along the bank makes for a point so far short of the bridge.
const APPROACH: Length = Length::whole(10);
/// How far past a bridge a piece looks, so that it does not stop on it.
const FAR_BANK: Length = Length::whole(25);

/// The longest step, up to `limit`, that an `allowance` pays for with its `toll`. One with no toll cannot be taken.
pub(crate) fn furthest(limit: Length, allowance: Length, toll: impl Fn(Length) -> Option<Length>) -> Length {
    let excess = |length| toll(length).map(|toll| length + toll - allowance);
    if let Some(over) = excess(limit) {
        // Mostly it ends on slow ground, where each centimetre that is given up saves two; or well past it.
        let guesses = [(over + Length::THOUSANDTH) / 2, over].map(|less| limit - less);
        let is_exact = |&guess: &Length| {
            guess > Length::ZERO
                && excess(guess).is_some_and(|over| (-Length::TOLERANCE..=Length::ZERO).contains(&over))
        };
        if over <= Length::ZERO {
            return limit;
        } else if let Some(length) = guesses.into_iter().find(is_exact) {
            return length;
        }
    }
    let (mut near, mut far) = (Length::ZERO, limit);
    while far - near > Length::TOLERANCE {
        let middle = near.midpoint(far);
        *(if excess(middle).is_some_and(|over| over <= Length::ZERO) { &mut near } else { &mut far }) =
            middle;
    }
    near
}

/// The first parts of a move that would do, the better first.
type Openings = [Option<Manoeuvre>; 2];

/// The free wheel and the turn that bring `base` nearer to this `heading`.
fn facing(base: &Rect, heading: Angle) -> Openings {
    let bearing = base.front().facing.to(heading) as i16;
    let wheel = Manoeuvre::Wheel(bearing.clamp(-FREE_WHEEL, FREE_WHEEL));
    let turn = Manoeuvre::Turn(if bearing < 0 { Face::Left } else { Face::Right });
    match bearing.abs() {
        ..10 => [None, None],
        angle @ 10..80 => [Some(wheel), (angle > FREE_WHEEL).then_some(turn)],
        80..135 => [Some(turn), Some(wheel)],
        _ => [Some(Manoeuvre::Turn(Face::Rear)), None],
    }
}

/// The same for a bridge, which has to be faced and then aimed at exactly. A slide may do it, with so much of the move `left`.
fn lining_up(body: &Body, bridge: Pose, left: Length) -> Openings {
    let base = body.lead().1;
    let aside = base.front().local(bridge.at).x;
    if base.front().facing.to(bridge.facing).abs() > 60 {
        return facing(base, bridge.facing);
    }
    if aside.abs() <= IN_LINE {
        return [None, None];
    }
    let wheel = body.wheel_toward(bridge.at).filter(|degrees| degrees.abs() <= FREE_WHEEL);
    let slide = if aside < Length::ZERO { Manoeuvre::SlideLeft } else { Manoeuvre::SlideRight };
    [wheel.map(Manoeuvre::Wheel), Some(slide(aside.abs().min(left / 2).into()))]
}

/// The point to make for `from` a place; and the way over, once that point is the middle of the `crossing` itself.
fn approach(crossing: Segment, from: Point) -> (Point, Option<Angle>) {
    let middle = Pose::new(crossing.from.midpoint(crossing.to), crossing.from.bearing_to(crossing.to));
    let Point { x, y } = middle.local(from);
    match x.abs() <= y.abs() + 2 * IN_LINE {
        true if y > Length::ZERO => (crossing.to, Some(middle.facing)),
        true => (middle.at, Some(middle.facing)),
        false => (middle.advanced(-APPROACH).at, None),
    }
}

/// The way that a divisional square, led by `base`, goes toward `goal`, and the part of a move that does it.
fn squarely(base: &Rect, goal: Point) -> (Pose, fn(Distance<Cm>) -> Manoeuvre) {
    let Point { x, y } = base.front().local(goal);
    match y.abs() >= x.abs() {
        true if y < Length::ZERO => (base.front().turned(180), Manoeuvre::Retire),
        true => (base.front(), Manoeuvre::Advance),
        false if x < Length::ZERO => (base.front().turned(-90), Manoeuvre::SlideLeft),
        false => (base.front().turned(90), Manoeuvre::SlideRight),
    }
}

impl PrinciplesBattle {
    /// The point that `piece`, on `base`, heads for to get to `goal`: that one, or one beyond the way to a bridge.
    pub(crate) fn bearing_for(&self, piece: PieceId, base: &Rect, goal: Point) -> Point {
        let from = base.centre();
        let past = |bridge: Point| from + (bridge - from).resized(from.distance(bridge) + FAR_BANK);
        self.crossing_for(piece, from, goal).map_or(goal, |crossing| past(approach(crossing, from).0))
    }

    /// The plainest move toward `goal` of a body that is setting out: a wheel or a turn if it is needed, and then on until something is in the way.
    pub(crate) fn toward(&self, start: &Body, gait: Gait, goal: Point) -> Option<Vec<Manoeuvre>> {
        let (piece, base) = start.lead();
        let crossing = self.crossing_for(piece, base.centre(), goal);
        let (goal, over) = crossing.map_or((goal, None), |crossing| approach(crossing, base.centre()));
        let openings = match over {
            _ if start.bases().len() > 1 => [None, None],
            Some(over) => lining_up(start, Pose::new(goal, over), gait.left()),
            None => facing(base, base.centre().bearing_to(goal)),
        };
        let opened = openings
            .into_iter()
            .flatten()
            .find_map(|part| Some((Some(part), self.after(start, gait, part)?)));
        let (first, body, gait) = match opened {
            Some((first, (ref body, gait))) => (first, body, gait),
            None => (None, start, gait),
        };
        let (course, part) = match gait.is_square() {
            true => squarely(body.lead().1, goal),
            false => (body.front().0, Manoeuvre::Advance as fn(_) -> _),
        };
        let Point { x, y } = course.local(goal);
        let wanted = if over.is_some() && x.abs() <= IN_LINE { y + FAR_BANK } else { y };
        let length = self.room_on(body, course, wanted.min(gait.left()).max(Length::ZERO), gait.left());
        let onward = (length >= CM).then(|| part(length.into()));
        first.or(onward).map(|_| first.into_iter().chain(onward).collect())
    }

    /// That move of `pieces`, if it is legal.
    pub(crate) fn plainest(&self, pieces: &[PieceId], goal: Point) -> Option<Vec<Manoeuvre>> {
        let mut walk = self.setting_out(pieces).ok()?;
        let parts = self.toward(&walk.body, walk.gait, goal)?;
        self.march(pieces, &mut walk, &parts, &mut NoLog).is_ok().then_some(parts)
    }

    /// A lone piece after the first `part` of its move, with what is left of it, if it has room for that part.
    fn after(&self, start: &Body, mut gait: Gait, part: Manoeuvre) -> Option<(Body, Gait)> {
        let ((body, length), (piece, from)) = (start.after(part), start.lead());
        let length = if matches!(part, Manoeuvre::Wheel(_)) { Length::ZERO } else { length };
        gait.use_up(length, gait.cost(part, length)).ok()?;
        self.has_room(&body, Self::ROOM).ok()?;
        (self.going(piece, from.centre(), body.lead().1.centre()).obstacles == 0).then_some((body, gait))
    }

    /// How much of the `wanted` distance on a `course` `body` has room for behind its marker, and can pay for with what is `left`.
    fn room_on(&self, body: &Body, course: Pose, mut wanted: Length, left: Length) -> Length {
        let by = course.facing.step(wanted + Self::STAND_OFF);
        if let Some((room, other, _)) = body.sweep(self.board(), by, |_, _| true) {
            let room = if self.side(other) == self.side { room } else { room - Self::STAND_OFF };
            wanted = wanted.min(room.max(Length::ZERO));
        }
        let has_room = |length| {
            body.bases().iter().all(|&(piece, ref base)| {
                let end = base.moved_by(course.facing.step(length));
                let mut leading = self.masters(piece).filter(|&division| self.is_led_on(division, piece));
                (self.ground().holds_base(&end) || self.may_overhang(piece, &end))
                    && leading.all(|division| {
                        self.keeps_radius(division, piece, Some(base), &end, &mut NoLog).is_ok()
                    })
            })
        };
        let toll = |length| {
            body.bases().iter().try_fold(Length::ZERO, |worst, &(piece, ref base)| {
                let going = self.cross(piece, base, course.facing.step(length), &mut Way::default()).ok()?;
                Some(worst.max(self.toll(&going, &mut NoLog).ok()?))
            })
        };
        if wanted < CM {
            return wanted;
        }
        furthest(furthest(wanted, wanted, |length| has_room(length).then_some(Length::ZERO)), left, toll)
    }
}
