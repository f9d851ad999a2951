//! Where a group would make for, which options and advice share: a task's place or the enemy, by a bridge if need be.

use mitraille_battle::{Battle, Errand, PieceId};
use mitraille_core::Side;
use mitraille_table::Tabletop;
use mitraille_table::ud::{Body, Length, Point, Pose, Segment, UD};

use super::ThirtyYearsBattle;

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
        let is_open = |from, to| self.is_open_to(unit, from, to);
        let course = self.ground().course([front.advanced(-UD / 2).at, end], MARGIN, is_open);
        let has_task = errand.is_some_and(|errand| errand.is_own);
        Heading { enemy, to: course.next, beyond: course.beyond, has_task, is_detour: course.next != end }
    }

    /// Whether a group `at` a place had better see to its `errand` than to the `enemy`.
    fn comes_first(&self, errand: &Errand, at: Point, enemy: Point) -> bool {
        let place = Point::from_spot(errand.to);
        let is_there = |side| {
            self.board().near_of(side, place, UD).any(|(_, base)| base.centre().is_within(place, 2 * UD))
        };
        !errand.is_there
            && (!at.is_within(enemy, PRESSING) || at.square_distance(place) < at.square_distance(enemy))
            && (self.needs_numbers(self.side) || !is_there(self.side) || is_there(!self.side))
    }

    /// Whether the ground lets `unit` go straight `from` one point `to` another.
    fn is_open_to(&self, unit: PieceId, from: Point, to: Point) -> bool {
        let margin = Pose::new(Point::default(), from.bearing_to(to)).offset(MARGIN, Length::ZERO);
        let lines = [Segment::new(from + margin, to + margin), Segment::new(from - margin, to - margin)];
        let arm = self.mobility(unit);
        lines.into_iter().all(|line| self.ground().bar_along(line, |kind| kind.pace(arm)).is_none())
    }
}
