//! Where a group would make for, which options and advice share: a task's place or the enemy, by a bridge if need be.

use alloc::vec::Vec;

use mitraille_battle::{Battle, Errand, Mobility, Pace, PieceId};
use mitraille_core::{Side, Ud, Vocabulary};
use mitraille_table::ud::{Body, Ground, Length, Point, Pose, Segment, UD};
use mitraille_table::{Angle, Outline, Tabletop};

use super::going::bar_on;
use super::{Terrain, ThirtyYearsBattle};

/// An enemy as near as this comes before any task.
const AT_HAND: Length = Length::whole(2);
/// One as near as this comes before a place that is further off.
const PRESSING: Length = Length::whole(5);
/// A way is open if it keeps this far from barred ground.
const MARGIN: Length = Length::thousandths(300);

/// Where a group is bound.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Heading {
    /// The nearest enemy.
    pub(crate) enemy: Point,
    /// The next place on its way.
    pub(crate) to: Point,
    /// How much of the way lies beyond that.
    pub(crate) beyond: Length,
    /// It is bound for a place of its own side's tasks.
    pub(crate) has_task: bool,
    /// The next place is part of a crossing.
    pub(crate) is_detour: bool,
}

pub(crate) fn is_bar(kind: Terrain) -> bool {
    Mobility::ALL.iter().any(|&arm| kind.pace(arm) == Pace::Barred)
}

/// The two ends of each bridge or ford over barred ground, on the line that leaves most room to either side.
pub(crate) fn crossings(ground: &Ground<Terrain>) -> Vec<[Point; 2]> {
    let carriers = ground
        .features()
        .filter(|(kind, outline)| kind.carries && ground.kinds_at(outline.middle()).any(is_bar));
    let crossing = |(_, outline): (Terrain, &Outline<Ud>)| {
        let lines = (0..180).step_by(15).filter_map(|degrees| {
            let axis = Pose::new(outline.middle(), Angle::degrees(degrees));
            let lane = |right: Length, reach: Length| [-reach, reach].map(|ahead| axis.offset(right, ahead));
            let is_past =
                |&reach: &Length| !lane(Length::ZERO, reach).iter().any(|&end| outline.contains(end));
            let reach = UD.steps_to(10 * UD, UD / 2).find(is_past)? + UD;
            let is_open = |right: Length| {
                let [from, to] = lane(right, reach);
                bar_on(ground, Segment::new(from, to), Mobility::Foot).is_none()
            };
            let aside = Length::ZERO.steps_to(2 * UD, UD / 8);
            let room = aside.take_while(|&right| is_open(right) && is_open(-right)).last()?;
            Some((room, -reach, lane(Length::ZERO, reach)))
        });
        lines.max().map(|(.., ends)| ends)
    };
    carriers.filter_map(crossing).collect()
}

impl ThirtyYearsBattle {
    /// The centre of the nearest enemy, or of its camp, or of the table.
    pub(crate) fn goal(&self, side: Side, from: Point) -> Point {
        self.enemy_nearest_to(side, from).or(self.setup().camps[!side]).unwrap_or(self.ground().middle())
    }

    pub(crate) fn heading(&self, body: &Body) -> Heading {
        let (unit, front) = (body.lead().0, body.front().0);
        let enemy = self.goal(self.side, front.at);
        let errand = (!front.at.is_within(enemy, AT_HAND)).then(|| self.errand(unit)).flatten();
        let errand = errand.filter(|errand| self.comes_first(errand, front.at, enemy));
        let end = errand.map_or(enemy, |errand| Point::from_spot(errand.to));
        let detour = self.way_round(unit, front.advanced(-UD / 2).at, end);
        let has_task = errand.is_some_and(|errand| errand.is_own);
        let (to, beyond) = detour.unwrap_or((end, Length::ZERO));
        Heading { enemy, to, beyond, has_task, is_detour: detour.is_some() }
    }

    /// Whether a group `at` a place had better see to its `errand` than to the `enemy`.
    fn comes_first(&self, errand: &Errand, at: Point, enemy: Point) -> bool {
        let place = Point::from_spot(errand.to);
        let is_there = |side| {
            self.board().near_of(side, place, UD).any(|(_, base)| base.centre().is_within(place, 2 * UD))
        };
        let needs_numbers = || self.tasks().any(|task| task.side == self.side && task.hold.is_empty());
        !errand.is_there
            && (!at.is_within(enemy, PRESSING) || at.square_distance(place) < at.square_distance(enemy))
            && (needs_numbers() || !is_there(self.side) || is_there(!self.side))
    }

    /// The part of a crossing that `unit` should make for, and how far it is from there, if the ground bars its straight way.
    fn way_round(&self, unit: PieceId, from: Point, to: Point) -> Option<(Point, Length)> {
        let is_barred = |from: Point, to: Point| {
            let margin = Pose::new(Point::default(), from.bearing_to(to)).offset(MARGIN, Length::ZERO);
            let lines = [Segment::new(from + margin, to + margin), Segment::new(from - margin, to - margin)];
            lines.into_iter().any(|line| bar_on(self.ground(), line, self.mobility(unit)).is_some())
        };
        let crossings = Some(&self.setup().crossings).filter(|all| !all.is_empty() && is_barred(from, to))?;
        let ways = crossings.iter().filter(|&&[one, other]| !is_barred(one, other));
        let [near, far] =
            ways.flat_map(|&[one, other]| [[one, other], [other, one]]).min_by_key(|&[near, far]| {
                (is_barred(from, near), is_barred(far, to), from.distance(near) + far.distance(to))
            })?;
        let is_in_lane = Pose::new(near, near.bearing_to(far)).local(from).x.abs() <= MARGIN;
        let next = [far, near.midpoint(far)]
            .into_iter()
            .find(|&next| is_in_lane || !is_barred(from, next))
            .unwrap_or(near);
        Some((next, next.distance(far) + far.distance(to)))
    }
}
