//! Where a unit has reason to go, other than straight at the enemy, and its way there over a river.

use mitraille_battle::{Battle, PieceId};
use mitraille_core::Ud;
use mitraille_table::ud::{Length, Point, Rect};
use mitraille_table::{Course, Tabletop};

use super::EmpireBattle;

/// A unit guards a place from up to this far off.
pub(crate) const GUARD: Length = Length::whole(7);
/// A unit whose middle is this near to the line over a bridge or a ford goes along it.
const LANE: Length = Length::thousandths(250);

impl EmpireBattle {
    /// The place that `unit` has to make for: that of a task, or a `foe` beyond a river. An enemy at hand comes first.
    pub(crate) fn destination(
        &self,
        unit: PieceId,
        base: &Rect,
        foe: Option<(Length, &Rect)>,
    ) -> Option<Point> {
        let (from, is_gun) = (base.centre(), self.troop(unit).is_artillery());
        let is_cut_off = |enemy: &Rect| {
            !self.ground().crossings().is_empty() && self.is_barred(unit, from, enemy.centre())
        };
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

    /// The way for `unit` `from` one point `to` another.
    pub(crate) fn course(&self, unit: PieceId, from: Point, to: Point) -> Course<Ud> {
        self.ground().course([from, to], LANE, |from, to| !self.is_barred(unit, from, to))
    }
}
