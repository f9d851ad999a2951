//! The worth of closing with the enemy or a task's place, facing it, and keeping in line.

use mitraille_table::ud::{Body, Length, Point, Pose, UD};
use mitraille_table::{Angle, Tabletop};

use super::Outset;
use crate::battle::heading::Heading;
use crate::{Category, ThirtyYearsBattle};

/// The worth to each unit of a UD toward the enemy, and to a group of a degree toward facing him.
const CLOSING: i32 = 100;
const FACING: i32 = 4;
/// What it costs each unit that is dug in to do more than turn.
const ENTRENCHMENT: i32 = 1100;
/// Troops that defend go for an enemy as near as this.
const SALLY: Length = Length::whole(5);
/// For so many turns a group keeps in line with the friends within so far.
const APPROACH: u16 = 6;
const NEIGHBOURS: Length = Length::whole(8);
/// How far it may get ahead of them, and the cost of wheeling out of line.
const LEAD: Length = UD;
const SWERVE: i32 = 400;
/// Each such length beyond its lead costs it 1.
const CREEP: Length = Length::thousandths(3);

impl ThirtyYearsBattle {
    /// The worth of going from `start` to `end`, whatever either place is worth in itself.
    pub(super) fn progress(&self, start: &Body, end: &Body, Outset { fire, heading, .. }: Outset) -> i32 {
        let ((from, width), (to, _)) = (start.front(), end.front());
        let (goal, is_free, count) = (heading.to, !heading.has_task, start.bases().len() as i32);
        if is_free && self.is_dug_in(start, heading) {
            return if from.facing == to.facing { -ENTRENCHMENT * count } else { 0 };
        }
        if is_free && !start.pieces().any(|unit| self.is_for_melee(unit)) && fire > 0 {
            return 0;
        }
        let haste = CLOSING * if is_free { 1 } else { 2 } + self.impatience(self.side) / 4;
        // A step to or from a detour is measured the same way as the step back, or it would be taken again and again.
        let next = (!self.ground().crossings().is_empty()).then(|| self.heading(end));
        if let Some(next) = next.filter(|next| heading.is_detour || next.is_detour) {
            return (way_left(start, heading) - way_left(end, next)) * haste / 100 * count;
        }
        let squint = |front: Pose| {
            // A goal that is anywhere ahead of the front needs no wheel.
            let Point { x, y } = front.local(goal);
            let is_ahead = y > Length::ZERO && x.abs() < width / 2 + y / 2;
            if is_ahead { 0 } else { front.facing.to(front.at.bearing_to(goal)).abs() }
        };
        let turning = FACING * (squint(from) - squint(to));
        if is_free && self.stays_in_reserve(start, heading) {
            return turning;
        }
        let is_sidestep = from.facing == to.facing && from.local(to.at).y.abs() <= Length::TOLERANCE;
        let opening =
            if is_sidestep { self.room_before(end) - self.room_before(start) } else { Length::ZERO };
        let closing =
            (from.at.distance(goal) - to.at.distance(goal) + opening) / (UD / 100) * haste / 100 * count;
        if self.turn >= APPROACH || from.facing != Angle::from_edge_of(self.side) {
            return closing + turning;
        }
        let line = self.line_round(from.at) + LEAD;
        let lead = |front: Pose| (self.depth(front.at) - line).max(Length::ZERO);
        let swerve = if from.facing != to.facing && squint(from) < 60 { SWERVE } else { 0 };
        closing + turning - (lead(to) - lead(from)) / CREEP - swerve
    }

    /// Whether `body` has wagons or troops in shelter, who await an enemy that is not behind them.
    fn is_dug_in(&self, body: &Body, heading: Heading) -> bool {
        let is_placed = |&(unit, ref base): &(_, _)| {
            self.is_sheltered(unit, base) || (self.category(unit) == Category::Wwg && self.waits(self.side))
        };
        body.bases().iter().any(is_placed) && body.lead().1.front().local(heading.enemy).y > -UD
    }

    /// An army that has time lets the enemy come, but for its guns, which must reach him.
    fn stays_in_reserve(&self, body: &Body, heading: Heading) -> bool {
        let (unit, base) = body.lead();
        self.has_time(self.side)
            && heading.to == heading.enemy
            && self.category(unit) != Category::Art
            && !base.centre().is_within(heading.enemy, SALLY)
            && !self.is_pressed(unit)
    }

    /// How far `body` could advance before it met a friend, up to 2 UD.
    fn room_before(&self, body: &Body) -> Length {
        let by = body.lead().1.front().facing.step(2 * UD);
        let met = body.sweep(self.board(), by, |mover, other| {
            self.side(other) == self.side && self.stops(mover, other)
        });
        met.map_or(2 * UD, |(room, ..)| room)
    }

    /// How far from its own edge the side in play has come `at` a point.
    fn depth(&self, at: Point) -> Length {
        self.ground().edge_of(self.side).local(at).y
    }

    /// How far its line has come round there, guns aside.
    fn line_round(&self, at: Point) -> Length {
        let friends = self.board().near_of(self.side, at, NEIGHBOURS);
        let marching = friends.filter(|&(unit, _)| !self.profile(unit).is_wagon_or_gun());
        let (count, sum) = marching
            .fold((0, Point::default()), |(count, sum), (_, base)| (count + 1, sum + (base.front().at - at)));
        self.depth(at + Point::new(sum.x / count.max(1), sum.y / count.max(1)))
    }
}

/// What the rest of a way round by a crossing costs `body`, in hundredths of a UD: its length, and turning toward it.
fn way_left(body: &Body, heading: Heading) -> i32 {
    let middle = body.front().0.advanced(-UD / 2);
    let length = middle.at.distance(heading.to) + heading.beyond;
    length / (UD / 100) + middle.facing.to(middle.at.bearing_to(heading.to)).abs()
}
