//! What is on offer to one piece, when its general acts.

use alloc::vec::Vec;

use mitraille_battle::{Options, PieceId};
use mitraille_core::{NoLog, Vocabulary};
use mitraille_table::cm::{CM, Length, Manoeuvre, Point, Rect};
use mitraille_table::{Face, Tabletop};

use super::obedience::ARRIVED;
use super::units::{LINE_FRONT, formation_of_base};
use super::way::MOVE_AFTER_FIRE;
use super::{Action, Flag, PrinciplesBattle};
use crate::{Formation, Troop};

/// The most units in a divisional square whose move is on offer. It saves following every long line to its end.
const LARGEST_OFFERED: usize = 12;

impl PrinciplesBattle {
    pub(crate) fn list_for(&self, piece: PieceId, out: &mut Options<'_, Self>) {
        let hold = Action::Hold { units: [piece].into() };
        match self.base(piece) {
            None => {
                let form = Action::Form { unit: piece, formation: self.troop(piece).formations()[1] };
                out.offer_all([Action::Reveal { unit: piece }, Action::Return { unit: piece }, form, hold]);
            }
            Some(_) if self.is_in_melee(piece) => out.offer_all([Action::Disengage { unit: piece }, hold]),
            Some(base) => self.list_for_free(piece, base, hold, out),
        }
    }

    /// For a piece that is on the table and out of melee.
    fn list_for_free(&self, piece: PieceId, base: &Rect, hold: Action, out: &mut Options<'_, Self>) {
        let (goal, enemy) = (self.goal(piece), self.enemy_nearest_to(self.side, base.centre()));
        let is_close = enemy.is_some_and(|enemy| base.distance_to(enemy) <= 25 * CM);
        let post = goal.is_none().then(|| self.post_of(piece, base, is_close)).flatten();
        let aim = goal.or(post).or(enemy).unwrap_or(self.ground().edge_of(!self.side).at);
        let can_advance = self.list_plainest(&[piece], aim, out);
        if goal.is_some() && !can_advance && self.points() > 2 {
            // It may be only a friend that is in the way.
            let parts = [Manoeuvre::Advance(self.rate(piece).into())].into();
            out.offer(Action::Move { units: [piece].into(), parts });
        }
        let may_rest =
            goal.is_none_or(|goal| self.may_halt((piece, base), goal, || can_advance, &mut NoLog).is_ok());
        let has_a_point_to_spare = self.points() != 1 || goal.is_none();
        if self.is_stand_in(piece) {
            self.list_detachments(base, out);
        } else {
            self.list_with_others(piece, base, aim, out);
            self.list_for_unit(piece, base, is_close, out);
        }
        if has_a_point_to_spare {
            self.list_changes(piece, is_close, out);
        }
        out.extend(may_rest.then_some(hold));
    }

    /// The marker that `piece` has yet to close on. With an enemy close, only the nearest piece need, or all for some tasks.
    fn post_of(&self, piece: PieceId, base: &Rect, is_close: bool) -> Option<Point> {
        let marker = self.marker(self.masters(piece).next()?);
        let is_needed = || !is_close || self.needs_numbers(self.side) || self.is_nearest_to(piece, marker);
        (base.distance_to(marker) > ARRIVED / 2 && is_needed()).then_some(marker)
    }

    pub(crate) fn is_nearest_to(&self, piece: PieceId, point: Point) -> bool {
        self.board().all_nearest(self.side, point, |_| true).contains(&piece)
    }

    /// Lists the plainest move of `pieces` toward `aim`, and says whether there is one. It is a full move by its nature.
    fn list_plainest(&self, pieces: &[PieceId], aim: Point, out: &mut Options<'_, Self>) -> bool {
        let Some(parts) = self.plainest(pieces, aim) else { return false };
        let action = Action::Move { units: pieces.into(), parts };
        if !out.contains(&action) {
            out.push(action);
        }
        true
    }

    /// The moves of `unit` with its divisional square, and with its group.
    fn list_with_others(&self, unit: PieceId, base: &Rect, aim: Point, out: &mut Options<'_, Self>) {
        let rate = self.rate(unit);
        let is_alike =
            |other| self.is_own_unit(other) && self.rate(other) == rate && self.mobile(other).is_ok();
        let group = Vec::from_iter(self.board().group(unit, *base, is_alike).pieces());
        let ring = self.ring_of(unit, LARGEST_OFFERED).unwrap_or_default();
        // They would only crowd the bank, if some had to go round by a bridge.
        let goes_there = |(unit, base): (PieceId, &Rect)| {
            self.goal(unit).is_none_or(|goal| goal == aim)
                && self.crossing_for(unit, base.centre(), aim).is_none()
        };
        for units in [&ring[..], &group] {
            if units.len() > 1 && self.in_sight(units.iter().copied()).all(goes_there) {
                self.list_plainest(units, aim, out);
            }
        }
    }

    fn list_changes(&self, unit: PieceId, is_close: bool, out: &mut Options<'_, Self>) {
        if self.is_stand_in(unit) {
            let formation = formation_of_base(!self.is_formed(unit));
            return out.offer_all([Action::Form { unit, formation }, Action::Reveal { unit }]);
        }
        let useless =
            [self.formation(unit), if is_close { Formation::MarchColumn } else { Formation::Square }];
        let formations =
            self.troop(unit).formations().iter().filter(|formation| !useless.contains(formation));
        out.offer_all(formations.map(|&formation| Action::Form { unit, formation }));
    }

    fn list_detachments(&self, base: &Rect, out: &mut Options<'_, Self>) {
        let own = || self.acting_units().filter(|&unit| self.is_in_base(unit));
        if let Some(unit) = own().find(|&unit| self.troop(unit) == Troop::Cavalry) {
            let to = base.front().advanced(self.rate_in(unit, Formation::Line));
            out.offer(Action::Detach { unit, to, garrison: false });
        }
        let to = base.front().shifted(base.width() / 2 + 5 * CM, Length::ZERO);
        let guard =
            own().find(|&unit| self.troop(unit) == Troop::Infantry && self.feature_at(to.at).is_some());
        out.offer_all(guard.map(|unit| Action::Detach { unit, to, garrison: true }));
    }

    fn list_for_unit(&self, unit: PieceId, base: &Rect, is_close: bool, out: &mut Options<'_, Self>) {
        let reach =
            if self.has_fired_in_line(unit) { self.rate(unit).min(MOVE_AFTER_FIRE) } else { self.rate(unit) };
        if is_close
            && (self.goal(unit).is_none() || self.is(unit, Flag::Shaken) || self.may_give_ground(unit))
        {
            let length = reach.min(self.rate(unit) / 2);
            out.offer(Action::Move {
                units: [unit].into(),
                parts: [Manoeuvre::Retire(length.into())].into(),
            });
        }
        if self.is(unit, Flag::Shaken) {
            out.offer(Action::Rally { unit });
        } else if self.is_ready_to_charge(unit).is_ok() {
            // A charge is measured at the middle of its front, so a corner that swings round reaches further.
            let near = self.enemies_within(self.side, base, reach + base.width());
            for (target, theirs) in near.filter(|(_, theirs)| base.faces(theirs)) {
                for &face in Face::ALL {
                    let Point { x, y } = theirs.post_against(face).local(base.front().at);
                    let least = Point::new((x.abs() - LINE_FRONT / 2).max(Length::ZERO), y);
                    if y <= Length::ZERO && least.is_within(Point::default(), reach + 2 * Length::TOLERANCE) {
                        out.offer(Action::Charge { unit, target, face });
                    }
                }
            }
        }
    }
}
