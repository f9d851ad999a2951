//! The manoeuvres that take a body to a place that a player points at.

use alloc::rc::Rc;
use alloc::vec::Vec;

use mitraille_battle::{Mobility, Pace, Search, Stance, Way};
use mitraille_core::{LengthUnit, Spot, Vocabulary};

use crate::notation::FARTHEST;
use crate::walk::WIDEST_WHEEL;
use crate::{Angle, Body, Face, Length, Manoeuvre, Point, Pose, Segment, Tabletop, TerrainKind};

/// The ways round go by the ends of so many of the things that are in the way.
const MOST_OBSTACLES: usize = 3;

impl<U: LengthUnit> Point<U> {
    /// The place at `spot` in a scene, or the nearest one that a file could give.
    pub fn from_spot(spot: Spot) -> Self {
        let [x, y] = spot.map(|length| length.clamp(-FARTHEST * 1000, FARTHEST * 1000));
        Self::thousandths(x, y)
    }
}

impl<U: LengthUnit> From<Pose<U>> for Stance {
    fn from(pose: Pose<U>) -> Self {
        Self::new(pose.at.spot(), pose.facing.to_degrees())
    }
}

impl<U: LengthUnit> From<Stance> for Pose<U> {
    fn from(stance: Stance) -> Self {
        Self::new(Point::from_spot(stance.at), Angle::degrees(stance.facing))
    }
}

impl<U: LengthUnit> Body<U> {
    /// The wheel, of 90° at most, that leaves `place` straight ahead of its first base, if there is one.
    pub fn wheel_toward(&self, place: Point<U>) -> Option<i16> {
        let ((front, width), lead) = (self.front(), self.lead().1.front());
        let hand = if lead.local(place).x < Length::ZERO { -1 } else { 1 };
        let pivot = front.offset(hand * width / 2, Length::ZERO);
        let seen = |degrees: i32| lead.wheeled(pivot, hand * degrees).local(place);
        let (mut short, mut past) = (0, WIDEST_WHEEL.into());
        while past - short > 1 {
            let middle = i32::midpoint(short, past);
            *(if hand * seen(middle).x > Length::ZERO { &mut short } else { &mut past }) = middle;
        }
        let degrees = if seen(short).x.abs() <= seen(past).x.abs() { short } else { past };
        // Whole degrees miss by up to a hundredth of the distance.
        let Point { x, y } = seen(degrees);
        (y > Length::ZERO && x.abs() <= y / 100 + Length::TOLERANCE).then_some((hand * degrees) as i16)
    }

    /// The wheel to one `hand`, −1 or 1, that alone brings the middle of its first base's front nearest to `place`.
    fn swing_toward(&self, place: Point<U>, hand: i32) -> i32 {
        let (front, width) = self.front();
        let pivot = front.offset(hand * width / 2, Length::ZERO);
        (hand * pivot.bearing_to(self.lead().1.front().at).to(pivot.bearing_to(place)))
            .min(WIDEST_WHEEL.into())
    }
}

type Straight<U> = fn(mitraille_core::Distance<U>) -> Manoeuvre<U>;

/// The start of a move.
#[derive(Clone)]
struct Draft<U: LengthUnit> {
    parts: Vec<Manoeuvre<U>>,
    body: Body<U>,
    used: Length<U>,
}

impl<U: LengthUnit> Draft<U> {
    fn then(&self, part: Manoeuvre<U>) -> Self {
        let (body, length) = self.body.after(part);
        let is_nothing = match part {
            Manoeuvre::Turn(face) => face == Face::Front,
            Manoeuvre::Wheel(degrees) => degrees == 0,
            _ => length <= Length::TOLERANCE,
        };
        if is_nothing {
            return self.clone();
        }
        Self { parts: [&self.parts[..], &[part]].concat(), body, used: self.used + length }
    }

    fn pose(&self) -> Pose<U> {
        self.body.lead().1.front()
    }

    fn aimed_at(&self, place: Point<U>) -> Option<Self> {
        self.body.wheel_toward(place).map(|degrees| self.then(Manoeuvre::Wheel(degrees)))
    }

    /// A wheel to `facing`; with a turn first, if it `turns` or has more than a right angle to go.
    fn faced(&self, facing: Angle, turns: bool) -> Self {
        let face = match self.pose().facing.to(facing) {
            -45..=45 => Face::Front,
            -90..=90 if !turns => Face::Front,
            46..=135 => Face::Right,
            -135..=-46 => Face::Left,
            _ => Face::Rear,
        };
        let turned = self.then(Manoeuvre::Turn(face));
        turned.then(Manoeuvre::Wheel(turned.pose().facing.to(facing) as i16))
    }
}

/// A move with one straight part that may be cut short: what comes before, that part and its length, and what follows.
struct Approach<U: LengthUnit>(Draft<U>, Straight<U>, Length<U>, Vec<Manoeuvre<U>>);

/// How a move is planned, given the place that it is to end at.
type Planner<'a, U> = &'a dyn Fn(Point<U>) -> Option<(Draft<U>, Straight<U>, Length<U>)>;

struct Pilot<'a, R: Tabletop, A> {
    battle: &'a R,
    start: Draft<R::Unit>,
    range: Length<R::Unit>,
    make: &'a dyn Fn(Vec<Manoeuvre<R::Unit>>) -> A,
}

/// The way of `body`, by manoeuvres that go `range` at most, each list of which `make` turns into an action.
pub(crate) fn manoeuvring<'a, R: Tabletop>(
    battle: &'a R,
    body: Body<R::Unit>,
    range: Length<R::Unit>,
    make: impl Fn(Vec<Manoeuvre<R::Unit>>) -> R::Action + 'a,
) -> Way<'a, R::Action> {
    let (lead, range) = (*body.lead().1, range.max(Length::ZERO));
    let radius = range + body.front().1 + lead.depth();
    let bounds = [-radius, radius].map(|by| (lead.front().at + Point::new(by, by)).spot());
    let start = Draft { parts: Vec::new(), body, used: Length::ZERO };
    let make = Rc::new(make);
    let (again, make_too) = (start.clone(), make.clone());
    Way::new(
        lead.width().to_thousandths(),
        bounds,
        move |search| Pilot { battle, start: start.clone(), range, make: &*make }.seek(search),
        move |search| Pilot { battle, start: again.clone(), range, make: &*make_too }.fan(search),
    )
}

impl<R: Tabletop, A> Pilot<'_, R, A> {
    fn grain(&self) -> i32 {
        self.start.body.lead().1.width().to_thousandths() / 16
    }

    fn attempt(&self, draft: &Draft<R::Unit>, search: &mut Search<'_, A>) {
        if !draft.parts.is_empty() {
            search.attempt(draft.pose().into(), || (self.make)(draft.parts.clone()));
        }
    }

    /// Goes as far along `approach` as the rules allow.
    fn press(
        &self,
        Approach(before, straight, length, after): &Approach<R::Unit>,
        search: &mut Search<'_, A>,
    ) -> Option<i32> {
        let most = self.range.min(*length);
        let far = before.then(straight(most.into()));
        let last = after.iter().fold(far.clone(), |draft, &part| draft.then(part));
        let back = before.pose().at - far.pose().at;
        let end = |length| {
            Pose { at: last.pose().at + back.resized(most - Length::thousandths(length)), ..last.pose() }
                .into()
        };
        let make = |length| {
            (self.make)([&before.parts[..], &[straight(Length::thousandths(length).into())], after].concat())
        };
        let likely = self.range - (last.used - most);
        search.furthest([most.to_thousandths(), likely.to_thousandths(), self.grain()], &end, &make)
    }

    /// Tries the move that `plan` gives, in full. Those that might do if cut short are added to `rest`.
    fn consider(
        &self,
        plan: Planner<'_, R::Unit>,
        rest: &mut Vec<Approach<R::Unit>>,
        search: &mut Search<'_, A>,
    ) {
        let (goal, facing) = (Point::from_spot(search.goal()), search.facing().map(Angle::degrees));
        let endings = facing.into_iter().flat_map(|facing| [Some((facing, false)), Some((facing, true))]);
        for ending in endings.chain([None]) {
            if search.is_settled() {
                return;
            }
            // The last wheel shifts the piece, so it makes for a place that allows for that.
            let (mut aim, mut found) = (goal, None);
            for _ in 0..if ending.is_some() { 3 } else { 1 } {
                let Some((before, straight, length)) = plan(aim) else { break };
                let far = before.then(straight(length.into()));
                let last = ending.map_or_else(|| far.clone(), |(facing, turns)| far.faced(facing, turns));
                aim = goal - (last.pose().at - far.pose().at);
                found =
                    Some((Approach(before, straight, length, last.parts[far.parts.len()..].into()), last));
            }
            let Some((approach, whole)) = found else { continue };
            if approach.2 <= self.range {
                self.attempt(&whole, search);
            }
            rest.extend((approach.2 > Length::TOLERANCE).then_some(approach));
        }
    }

    fn seek(&self, search: &mut Search<'_, A>) {
        let (start, goal, mut rest) = (&self.start, Point::from_spot(search.goal()), Vec::new());
        let ahead = |draft: Draft<R::Unit>, to| {
            let length = draft.pose().local(to).y;
            Some((draft, Manoeuvre::Advance as Straight<_>, length.max(Length::ZERO)))
        };
        let aside = |draft: Draft<R::Unit>, to| {
            let x = draft.pose().local(to).x;
            (
                draft,
                if x < Length::ZERO { Manoeuvre::SlideLeft as Straight<_> } else { Manoeuvre::SlideRight },
                x.abs(),
            )
        };
        let slid = |to| {
            let (draft, slide, length) = aside(start.clone(), to);
            (length <= self.range).then(|| draft.then(slide(length.into())))
        };
        let back = |draft: Draft<R::Unit>, to| {
            let length = -draft.pose().local(to).y;
            (length > Length::ZERO).then_some((draft, Manoeuvre::Retire as Straight<_>, length))
        };
        let mut consider =
            |plan: Planner<'_, R::Unit>, search: &mut Search<'_, A>| self.consider(plan, &mut rest, search);

        consider(&|to| ahead(start.clone(), to), search);
        consider(&|to| Some(aside(start.clone(), to)), search);
        consider(&|to| back(start.clone(), to), search);
        for hand in [-1, 1] {
            let wheeled = |degrees: i32| start.then(Manoeuvre::Wheel((hand * degrees) as i16));
            let (most, make) = (start.body.swing_toward(goal, hand), |it| (self.make)(wheeled(it).parts));
            if !search.is_settled() {
                search.furthest([most, most, 1], &|degrees| wheeled(degrees).pose().into(), &make);
            }
        }
        consider(&|to| ahead(start.aimed_at(to)?, to), search);
        consider(&|to| ahead(slid(to)?, to), search);
        let toward = start.body.lead().1.face_toward(goal);
        for face in [toward].into_iter().chain(Face::ALL.iter().copied().filter(|&face| face != toward)) {
            if face != Face::Front && !search.is_settled() {
                let turned = start.then(Manoeuvre::Turn(face));
                consider(&|to| ahead(turned.clone(), to), search);
                consider(&|to| ahead(turned.aimed_at(to)?, to), search);
            }
        }
        consider(
            &|to| Some(aside(start.then(Manoeuvre::Advance(start.pose().local(to).y.into())), to)),
            search,
        );
        consider(&|to| back(slid(to)?, to), search);
        let bearing = start.pose().facing.to(start.pose().at.bearing_to(goal));
        if bearing.abs() > 60 {
            let wheeled = start.then(Manoeuvre::Wheel(bearing.signum() as i16 * WIDEST_WHEEL));
            consider(&|to| ahead(wheeled.aimed_at(to)?, to), search);
        }
        // A move that cannot afford its whole wheel may do better with part of it.
        for share in [3, 2].into_iter().filter(|_| search.takes_the_nearest()).collect::<Vec<_>>() {
            consider(
                &|to| ahead(start.then(Manoeuvre::Wheel((bearing.clamp(-90, 90) / share) as i16)), to),
                search,
            );
        }
        for corner in if search.is_settled() { Vec::new() } else { self.corners(goal) } {
            let there = start
                .aimed_at(corner)
                .map(|it| it.then(Manoeuvre::Advance(it.pose().local(corner).y.into())));
            consider(
                &|to| ahead(there.as_ref().filter(|it| it.used <= self.range)?.aimed_at(to)?, to),
                search,
            );
            consider(&|_| ahead(start.aimed_at(corner)?, corner), search);
        }
        for approach in rest {
            if !search.is_settled() {
                self.press(&approach, search);
            }
        }
    }

    /// Places beside the bases and the bad ground on the straight way to `goal`, and the crossings, in range.
    fn corners(&self, goal: Point<R::Unit>) -> Vec<Point<R::Unit>> {
        let (body, ground, from) = (&self.start.body, self.battle.ground(), self.start.pose().at);
        let (line, (front, width)) = (Segment::new(from, from.toward(goal, self.range)), body.front());
        let (axis, shift) = (Pose::new(from, from.bearing_to(goal)), front.local(from).x);
        let hinders =
            |kind: R::Terrain| Mobility::ALL.iter().any(|&arm| kind.common().pace(arm) > Pace::Usual);
        let areas = ground.along(line).filter(|&(kind, outline)| hinders(kind) && !outline.contains(from));
        let areas = areas.map(|(_, it)| {
            Vec::from_iter(it.parts().iter().flat_map(|part| part.edges()).flat_map(|it| [it.from, it.to]))
        });
        let lane = body.lead().1.moved_to(axis);
        let bases = self
            .battle
            .board()
            .crossed(body.lead().0, &lane, line.step())
            .into_iter()
            .filter(|&it| !body.holds(it));
        let bases = bases.filter_map(|other| Some(Vec::from(self.battle.base(other)?.corners())));
        let beside = |points: Vec<Point<R::Unit>>| {
            [-1, 1].map(|hand| {
                // The point that hides most, as seen from the start.
                let end = points
                    .iter()
                    .copied()
                    .max_by_key(|&point| hand * axis.facing.to(from.bearing_to(point)))?;
                Some(Pose::new(end, from.bearing_to(end)).offset(hand * width * 5 / 8 + shift, width / 2))
            })
        };
        let round = bases.take(1).chain(areas).take(MOST_OBSTACLES).flat_map(beside).flatten();
        let crossings =
            ground.crossings().iter().flat_map(|line| [line.from, line.from.midpoint(line.to), line.to]);
        round.chain(crossings.filter(|at| at.is_within(from, self.range)).take(3 * MOST_OBSTACLES)).collect()
    }

    /// As far ahead as it can and half of that, the same after a wheel, each turn, and a step each way.
    fn fan(&self, search: &mut Search<'_, A>) {
        let (start, width) = (&self.start, self.start.body.lead().1.width());
        let straight = |draft: &Draft<R::Unit>, part: Straight<R::Unit>, most| {
            Approach(draft.clone(), part, most, Vec::new())
        };
        if let Some(full) = self.press(&straight(start, Manoeuvre::Advance, self.range), search) {
            self.attempt(
                &start.then(Manoeuvre::Advance(Length::thousandths(full / 200 * 100).into())),
                search,
            );
        }
        for degrees in [-30, 30] {
            let wheeled = start.then(Manoeuvre::Wheel(degrees));
            self.attempt(&wheeled, search);
            self.press(&straight(&wheeled, Manoeuvre::Advance, self.range), search);
        }
        for face in [Face::Left, Face::Right, Face::Rear] {
            self.attempt(&start.then(Manoeuvre::Turn(face)), search);
        }
        for step in [Manoeuvre::SlideLeft as Straight<_>, Manoeuvre::SlideRight, Manoeuvre::Retire] {
            self.attempt(&start.then(step(width.min(self.range / 4).into())), search);
        }
    }
}
