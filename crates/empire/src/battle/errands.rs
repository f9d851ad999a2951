//! Where a unit has reason to go, other than straight at the enemy, and its way there over a river.

use mitraille_battle::{Errand, PieceId, Rules};
use mitraille_core::Ud;
use mitraille_table::ud::{Length, Point, Rect};
use mitraille_table::{Course, Tabletop};

use super::EmpireBattle;

/// A unit guards a place from up to this far off.
pub(crate) const GUARD: Length = Length::whole(7);
/// It is taken to hold one from this near.
const GARRISON: Length = Length::whole(2);
/// A unit whose middle is this near to the line over a bridge or a ford goes along it.
const LANE: Length = Length::thousandths(250);

impl EmpireBattle {
    /// The place that `unit` has to make for: that of its `errand`, or a `foe` beyond a river. An enemy at hand comes first.
    pub(crate) fn destination(
        &self,
        unit: PieceId,
        base: &Rect,
        foe: Option<(Length, &Rect)>,
        errand: Option<Errand>,
    ) -> Option<Point> {
        let (from, is_gun) = (base.centre(), self.troop(unit).is_artillery());
        let is_cut_off = |enemy: &Rect| {
            !self.ground().crossings().is_empty() && self.is_barred(unit, from, enemy.centre())
        };
        let at_hand = self.fighting_range(unit).filter(|_| is_gun).unwrap_or(self.rules().near_enemy.into());
        if foe.is_some_and(|(gap, enemy)| gap <= at_hand && (is_gun || !is_cut_off(enemy))) {
            return None;
        }
        let Some(errand) = errand else {
            return foe.filter(|(_, enemy)| is_cut_off(enemy)).map(|(_, enemy)| enemy.centre());
        };
        let to = Point::from_spot(errand.to);
        let is_wanted = errand.is_own || !from.is_within(to, GUARD) || !(is_gun || self.is_manned(unit, to));
        (!errand.is_there && is_wanted).then_some(to)
    }

    /// Whether a friend of `unit` is at `place`, and fit to hold it.
    pub(crate) fn is_manned(&self, unit: PieceId, place: Point) -> bool {
        let mut near = self.board().near_of(self.side(unit), place, GARRISON);
        near.any(|(friend, base)| {
            friend != unit && self.is_fit(friend) && base.distance_to(place) <= GARRISON
        })
    }

    /// The way for `unit` `from` one point `to` another.
    pub(crate) fn course(&self, unit: PieceId, from: Point, to: Point) -> Course<Ud> {
        self.ground().course([from, to], LANE, |from, to| !self.is_barred(unit, from, to))
    }
}
