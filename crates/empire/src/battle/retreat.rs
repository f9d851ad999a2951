//! Retreats and flights: through friends, over buildings, and off the table.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use mitraille_battle::{PieceId, Rolling};
use mitraille_core::{Log, Rule, say};
use mitraille_table::ud::{Length, Rect, Segment, UD};
use mitraille_table::{Angle, Tabletop, nearest_of_all};

use super::{EmpireBattle, Flag};
use crate::disorder::Cause;
use crate::fighter::UNIT;
use crate::{Troop, rule};

/// A `unit` that is driven from its `base`, straight `away`.
#[derive(Clone, Copy)]
pub(crate) struct Run {
    pub(crate) unit: PieceId,
    pub(crate) base: Rect,
    pub(crate) away: Angle,
}

impl EmpireBattle {
    pub(crate) fn retreat(&mut self, unit: PieceId, away: Angle, events: &mut impl Rolling<Self>) {
        self.shake(unit, Cause::Defeat, events);
        let Some(&base) = self.base(unit) else { return };
        let run = Run { unit, base, away };
        let (end, crossed) = if self.troop(unit) == Troop::Skirmishers {
            self.flight(run, self.rules().retreat.into(), events)
        } else {
            let (end, passed) = self.past_one(run, events);
            let is_open = self.cutting_off(unit, &end, passed.as_slice()).is_none();
            let Some(pushed) = is_open.then(|| self.make_room(run, end, passed)).flatten() else {
                let rule = self.cutting_off(unit, &end, passed.as_slice()).unwrap_or(rule::RETREAT_CUT_OFF);
                return self.destroy(unit, rule, events);
            };
            for (friend, base) in pushed {
                self.move_through(friend, [base], rule::RETREAT_THROUGH_FRIENDS, events);
            }
            (end, passed.into_iter().collect())
        };
        for friend in self.give_way(unit, end, crossed, events) {
            self.upset(friend, Cause::RetreatingFriend, events);
        }
    }

    /// Where `run` stops if it goes `distance`, and then until it has room, and whom it goes through.
    pub(crate) fn flight(&self, run: Run, distance: Length, log: &mut impl Log) -> (Rect, Vec<PieceId>) {
        let mut distance = self.way_to_run(run, distance, log);
        loop {
            let (end, crossed) = self.board().run(run.unit, &run.base, run.away, distance);
            if self.may_lodge(run.unit, end.centre()).is_ok() {
                return (end, crossed);
            }
            distance = self.out_of_buildings(run, run.base.centre().distance(end.centre()) + UD / 4);
        }
    }

    /// Where a retreat stops: at its distance, or once it is past the first unit in its way; and which that is.
    fn past_one(&self, run: Run, events: &mut impl Rolling<Self>) -> (Rect, Option<PieceId>) {
        let Run { unit, base, away } = run;
        let distance = self.out_of_buildings(run, self.way_to_run(run, self.rules().retreat.into(), events));
        let (_, met) = self.board().first_met(unit, &base, away.step(distance));
        let passed = events.by_lot(&met, rule::RETREAT_PANIC, UNIT);
        let past =
            passed.and_then(|other| self.base(other)).map_or(distance, |other| base.clearance(other, away));
        (base.moved_by(away.step(self.out_of_buildings(run, distance.max(past)))), passed)
    }

    /// Horse and guns that would stop in a building go on until they are out of it.
    fn out_of_buildings(&self, Run { unit, base, away }: Run, distance: Length) -> Length {
        let is_out =
            |&distance: &Length| self.may_lodge(unit, base.moved_by(away.step(distance)).centre()).is_ok();
        distance.steps_to(Length::MAX, UD / 4).find(is_out).unwrap_or(distance)
    }

    /// The friends that `run` drives before it on its way to `end`, but for the one `passed`; none if one cannot go.
    ///
    /// Each goes as far as the longest push that it gets, so it does not matter who pushes first.
    fn make_room(&self, run: Run, end: Rect, passed: Option<PieceId>) -> Option<Vec<(PieceId, Rect)>> {
        let Run { unit, away, .. } = run;
        let (mut pushed, mut moves) = (BTreeMap::new(), Vec::from([(unit, end)]));
        while let Some((mover, to)) = moves.pop() {
            let from = self.base(mover)?;
            let in_the_way = self.board().crossed(mover, from, to.front().at - from.front().at).into_iter();
            for other in in_the_way.filter(|&other| other != unit && (mover != unit || Some(other) != passed))
            {
                let push = Run { unit: other, base: *self.own(self.side(unit), other).ok()?, away };
                let distance = self.out_of_buildings(push, push.base.clearance(&to, away));
                let base = push.base.moved_by(away.step(distance));
                if self.troop(other) == Troop::OttomanArtillery
                    || self.cutting_off(other, &base, &[]).is_some()
                {
                    return None;
                }
                if pushed.get(&other).is_none_or(|&(so_far, _)| so_far < distance) {
                    pushed.insert(other, (distance, base));
                    moves.push((other, base));
                }
            }
        }
        pushed.into_iter().map(|(other, (_, base))| (!base.overlaps(&end)).then_some((other, base))).collect()
    }

    /// How much of `distance` lies open to `unit`: all of it, unless it is in good order and meets a building.
    fn way_to_run(&self, Run { unit, base, away }: Run, distance: Length, log: &mut impl Log) -> Length {
        let meets_a_building = |distance| {
            let path = Segment::new(base.centre(), base.centre() + away.step(distance));
            self.buildings_along(path).next().is_some()
        };
        if self.troop(unit) == Troop::Skirmishers || !meets_a_building(distance) {
            return distance;
        }
        if self.is(unit, Flag::Disordered) {
            let message = say!("is not stopped by a building", "n'est pas arrêtée par un bâtiment");
            log.ruling(rule::RETREAT_BUILDINGS, UNIT, message);
            return distance;
        }
        let mut shorter = (0..8).rev().map(|eighths| distance * eighths / 8);
        shorter.find(|&shorter| !meets_a_building(shorter)).unwrap_or(Length::ZERO)
    }

    /// The rule, if there is one, that keeps `unit` from getting to `end` through the units `crossed`.
    fn cutting_off(&self, unit: PieceId, end: &Rect, crossed: &[PieceId]) -> Option<Rule> {
        if !self.ground().holds_base(end) || crossed.iter().any(|&other| self.side(other) != self.side(unit))
        {
            return Some(rule::RETREAT_CUT_OFF);
        }
        self.is_barred(unit, self.base(unit)?.centre(), end.centre()).then_some(rule::GROUND_KINDS)
    }

    /// Takes `unit` to `end` through the units `crossed`, if it can get there, and gives those that it upsets.
    pub(crate) fn give_way(
        &mut self,
        unit: PieceId,
        end: Rect,
        mut crossed: Vec<PieceId>,
        events: &mut impl Rolling<Self>,
    ) -> Vec<PieceId> {
        if let Some(rule) = self.cutting_off(unit, &end, &crossed) {
            self.destroy(unit, rule, events);
            return Vec::new();
        }
        if self.troop(unit) == Troop::Skirmishers {
            for friend in crossed.drain(..) {
                let message = say!("{unit} slips through {friend}", "{unit} se glisse à travers {friend}");
                events.ruling(rule::RETREAT_SKIRMISHERS, UNIT, message);
            }
        }
        let upset = self.in_order_met(unit, &end, crossed, events);
        self.move_through(unit, [end], rule::RETREAT_DISTANCES, events);
        self.retire(unit);
        upset
    }

    /// These `friends` as `unit` meets them on its way to `end`. Of two that will flee at once, a die says who goes first.
    fn in_order_met(
        &self,
        unit: PieceId,
        end: &Rect,
        friends: Vec<PieceId>,
        events: &mut impl Rolling<Self>,
    ) -> Vec<PieceId> {
        let (mut shaken, mut met): (Vec<_>, _) =
            friends.into_iter().partition(|&friend| self.is(friend, Flag::Disordered));
        let distance = |friend| {
            let (base, theirs) = (self.base(unit)?, self.base(friend)?);
            Some((base.sweep(end.front().at - base.front().at, theirs)?, friend))
        };
        loop {
            let (_, tied) = nearest_of_all(shaken.iter().copied().filter_map(distance));
            let Some(first) = events.by_lot(&tied, rule::RETREAT_PANIC, UNIT) else { break };
            shaken.retain(|&friend| friend != first);
            met.push(first);
        }
        // Any that it only grazes.
        met.extend(shaken);
        met
    }
}
