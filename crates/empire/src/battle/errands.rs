//! Where a unit has reason to go, other than straight at the enemy, and its way there over a river.

use mitraille_battle::{Battle, PieceId};
use mitraille_table::ud::{Length, Point, Rect, UD};
use mitraille_table::{Angle, Tabletop};
use smallvec::SmallVec;

use super::EmpireBattle;

/// A unit guards a place from up to this far off.
pub(crate) const GUARD: Length = Length::whole(7);
/// A bridge or a ford is approached from this far off its middle.
const APPROACH: Length = Length::whole(3);

/// A way to a place.
#[derive(Clone, Copy)]
pub(crate) struct Course {
    /// Where it first leads.
    pub(crate) next: Point,
    pub(crate) length: Length,
}

impl EmpireBattle {
    /// The place that `unit` has to make for: that of a task, or a `foe` beyond a river. An enemy at hand comes first.
    pub(crate) fn destination(
        &self,
        unit: PieceId,
        base: &Rect,
        foe: Option<(Length, &Rect)>,
    ) -> Option<Point> {
        let (from, is_gun) = (base.centre(), self.troop(unit).is_artillery());
        let is_cut_off =
            |enemy: &Rect| self.crossings().next().is_some() && self.is_barred(unit, from, enemy.centre());
        let at_hand = self.fighting_range(unit).filter(|_| is_gun).unwrap_or(self.rules().near_enemy.into());
        if foe.is_some_and(|(gap, enemy)| gap <= at_hand && (is_gun || !is_cut_off(enemy))) {
            return None;
        }
        let Some(errand) = self.errand(unit) else {
            return foe.filter(|(_, enemy)| is_cut_off(enemy)).map(|(_, enemy)| enemy.centre());
        };
        let to = Point::from_spot(errand.to);
        (!errand.is_there && (errand.is_own || !from.is_within(to, GUARD))).then_some(to)
    }

    /// The middle of each bridge and ford.
    fn crossings(&self) -> impl Iterator<Item = Point> {
        let crossings = self.ground().features().filter(|(kind, _)| kind.carries && !kind.line);
        crossings.map(|(_, outline)| outline.middle())
    }

    /// The way for `unit` `from` one point `to` another: straight, or if that is barred by the best crossing.
    pub(crate) fn course(&self, unit: PieceId, from: Point, to: Point) -> Course {
        let is_barred = self.crossings().next().is_some() && self.is_barred(unit, from, to);
        let detours =
            self.crossings().filter(|_| is_barred).filter_map(|middle| self.detour(unit, [from, middle, to]));
        detours.min_by_key(|course| course.length).unwrap_or(Course { next: to, length: from.distance(to) })
    }

    /// The shortest way over the crossing at `middle`, by the points round it that lead there.
    fn detour(&self, unit: PieceId, [from, middle, to]: [Point; 3]) -> Option<Course> {
        let is_open = |from, to| !self.is_barred(unit, from, to);
        let round = (0..4).map(|quarter| middle + Angle::degrees(90 * quarter).step(APPROACH));
        let gates: SmallVec<[_; 5]> = round.filter(|&gate| is_open(middle, gate)).chain([middle]).collect();
        let exits: SmallVec<[_; 5]> = gates.iter().copied().filter(|&gate| is_open(gate, to)).collect();
        let onward = exits.iter().map(|&exit| middle.distance(exit) + exit.distance(to)).min()?;
        let by = |next: Point| {
            let rest = if exits.contains(&next) { next.distance(to) } else { next.distance(middle) + onward };
            Course { next, length: from.distance(next) + rest }
        };
        let ahead = gates.iter().copied().filter(|&gate| !from.is_within(gate, UD) && is_open(from, gate));
        ahead.map(by).min_by_key(|course| course.length)
    }
}
