//! Routs, what they do to those behind, and pursuit.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use mitraille_battle::{PieceId, Rolling, Sink};
use mitraille_core::NoLog;
use mitraille_table::Tabletop;
use mitraille_table::ud::{Body, Length, Pose, Rect, UD};

use super::state::Squadron;
use super::units::base_at;
use super::{Event, ThirtyYearsBattle};
use crate::{Troop, rule};

impl ThirtyYearsBattle {
    /// Takes off those of `units` that have no cohesion left, all at once, and then any that their rout carries away.
    pub(crate) fn rout_the_spent(&mut self, units: &[PieceId], events: &mut impl Rolling<Self>) {
        let (mut wave, mut generals) = (self.spent(units.iter().copied()), Vec::new());
        while !wave.is_empty() {
            let mut behind: Vec<_> = wave.iter().flat_map(|(unit, base)| self.behind(*unit, base)).collect();
            for (unit, base) in wave {
                (self.piece_mut(unit).routed_in, self.piece_mut(unit).victor) = (Some(self.turn), false);
                self.play.evaders.retain(|pair| !pair.contains(&unit));
                self.remove(unit, rule::ROUT, events);
                self.look_again_round(&base);
                generals.extend(self.has_general(unit).then_some((self.command_of(unit), base.centre())));
            }
            behind.retain(|&(friend, _)| self.base(friend).is_some());
            for &(friend, is_spared) in &behind {
                if is_spared {
                    events.announce(rule::DEEP_ROUT, || Event::Spared { unit: friend });
                } else {
                    self.wear(friend, 1, rule::ROUT_BEHIND, events);
                }
            }
            wave = self.spent(behind.into_iter().map(|(friend, _)| friend));
        }
        generals.into_iter().for_each(|(corps, from)| self.rejoin(corps, from, events));
    }

    /// Those of `units` that are on the table with no cohesion left, each once.
    fn spent(&self, units: impl Iterator<Item = PieceId> + Clone) -> BTreeMap<PieceId, Rect> {
        let spent = units.filter(|&unit| self.strength(unit) == 0);
        self.in_sight(spent).map(|(unit, &base)| (unit, base)).collect()
    }

    /// The friends in the way of the rout of `unit` from `base`, and whether each is spared.
    fn behind(&self, unit: PieceId, base: &Rect) -> Vec<(PieceId, bool)> {
        let path = base_at(base.front().advanced(-UD));
        let friends = self.board().under(&path).filter(|&friend| self.side(friend) == self.side(unit));
        friends.map(|friend| (friend, self.is_deep_behind(friend, unit))).collect()
    }

    /// The turn in which the pikemen of `squadron` routed.
    pub(crate) fn pikes_fell(&self, squadron: &Squadron) -> Option<u16> {
        self.piece(squadron.units().find(|&unit| self.profile(unit).troop == Troop::Pikemen)?).routed_in
    }

    /// Whether `unit` stands behind `ahead` in a deep formation that still holds.
    fn is_deep_behind(&self, unit: PieceId, ahead: PieceId) -> bool {
        let shared =
            self.deep_formation(unit).filter(|_| self.squadron(unit).deep == self.squadron(ahead).deep);
        let (Some([front, rear]), Some(base), Some(theirs)) = (shared, self.base(unit), self.base(ahead))
        else {
            return false;
        };
        // The place of each unit left in a squadron, across the rank that it should be in; none if it has left it.
        let files = |squadron: &Squadron, rank: Pose| {
            self.in_sight(squadron.units()).map(move |(_, other)| {
                let place = rank.local(other.front().at);
                (other.front().facing == rank.facing && place.y.abs() <= Length::TOLERANCE).then_some(place.x)
            })
        };
        let span = files(front, theirs.front())
            .chain(files(rear, base.front()))
            .try_fold((Length::ZERO, Length::ZERO), |(left, right), file| {
                Some((left.min(file?), right.max(file?)))
            });
        base.is_behind(theirs)
            && span.is_some_and(|(left, right)| right - left <= 2 * UD + Length::TOLERANCE)
            && self.pikes_fell(front).is_none_or(|turn| turn == self.turn)
    }

    /// Where a victor would advance to, if it is free to.
    pub(crate) fn pursuing(&self, unit: PieceId) -> Option<Rect> {
        let may_pursue = self.piece(unit).victor && !self.profile(unit).is_wagon_or_gun();
        let base = self.base(unit).filter(|_| may_pursue && !self.is_in_melee(unit))?;
        let (longest, ahead) = (Length::of(self.rules().pursuit), base.front().facing);
        let length = self.board().first_met(unit, base, ahead.step(longest)).0.unwrap_or(longest);
        let after = |length: Length| base.moved_by(ahead.step(length));
        let is_barred = self.enemies_ahead(unit, &after(length)).any(|(enemy, face)| {
            self.is_in_melee(enemy) || self.may_charge(unit, enemy, face, &mut NoLog).is_err()
        });
        let length = if is_barred { length - Self::STAND_OFF } else { length };
        let has_room = |end: &Rect| {
            let (start, end) = (Body::new(unit, *base), Body::new(unit, *end));
            self.has_room_in_sight(&end, rule::PURSUIT)
                .and_then(|()| self.crosses_no_bar(&start, &end))
                .is_ok()
        };
        Some(after(length)).filter(|end| length > Length::TOLERANCE && has_room(end))
    }

    pub(crate) fn pursue(&mut self, unit: PieceId, end: Option<Rect>, events: &mut impl Sink<Self>) {
        self.piece_mut(unit).victor = false;
        if let Some(end) = end {
            self.move_through(unit, [end], rule::PURSUIT, events);
        }
        // A pursuit that runs squarely into a fresh enemy counts as a charge.
        let has_charged = self.opponents(unit).next().is_some();
        self.piece_mut(unit).charged = has_charged;
        // It may have made room for a victor that had none.
        self.bookmark = 0;
    }
}
