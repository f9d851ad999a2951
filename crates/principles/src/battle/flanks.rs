//! The protection of flanks.

use alloc::vec::Vec;

use mitraille_battle::{PieceId, Sink};
use mitraille_core::{Log, NoLog, Refusal, Rule, say};
use mitraille_table::cm::{CM, Length, Point, Rect, Segment};
use mitraille_table::{Face, Tabletop};

use super::units::edge_of;
use super::way::Way;
use super::{Event, Flag, PrinciplesBattle};
use crate::fighter::UNIT;
use crate::{Order, rule};

const PROTECTION: Length = Length::whole(5);

pub(crate) fn is_flank(face: Face) -> bool {
    matches!(face, Face::Left | Face::Right)
}

/// Whether any part of `base` is straight ahead of `theirs`.
pub(crate) fn is_in_frontal_zone(base: &Rect, theirs: &Rect) -> bool {
    let depth = theirs.centre().distance(base.centre()) + base.width();
    Rect::new(theirs.front().advanced(depth), theirs.width(), depth).overlaps(base)
}

/// Whether all of `flank` lies behind the rear of `base`.
fn has_its_back_to(base: &Rect, flank: &Rect) -> bool {
    flank.corners().into_iter().all(|corner| base.front().local(corner).y <= Length::TOLERANCE - base.depth())
}

impl PrinciplesBattle {
    /// The friends that are placed to protect this `face` of `target` from `charger`, whatever their orders, the nearest first.
    fn protectors(&self, charger: PieceId, target: PieceId, face: Face) -> Vec<PieceId> {
        // A square has no flank to protect.
        let Some(theirs) = self.base(target).filter(|_| is_flank(face) && !self.is_square(target)) else {
            return Vec::new();
        };
        let flank = edge_of(theirs, face);
        let protects = |&(friend, base): &(PieceId, &Rect)| {
            let line = Segment::new(base.nearest(flank.front().at), flank.front().at);
            let way =
                || self.way(friend, base, line.to - line.from, |other| other == target || other == charger);
            friend != target
                && self.can_charge(friend)
                && !self.is_in_melee(friend)
                && (self.is_square(friend) || !has_its_back_to(base, &flank))
                && way().is_ok_and(|(way, _)| way == Way::CLEAR)
                && !theirs.blocks(line)
        };
        let mut friends =
            Vec::from_iter(self.enemies_within(self.side(charger), &flank, PROTECTION).filter(protects));
        friends.sort_by_key(|(_, base)| base.gap(&flank));
        friends.into_iter().map(|(friend, _)| friend).collect()
    }

    fn is_order_known(&self, unit: PieceId) -> bool {
        self.is(unit, Flag::Following)
            || self.piece(unit).holding.is_some()
            || self.command(self.command_of(unit)).order_known
    }

    /// The rule by which its order keeps `friend` from charging at this `face` of `target`, if it does.
    fn kept_away_by(&self, friend: PieceId, target: PieceId, face: Face) -> Option<Rule> {
        let (base, flank) = (self.base(friend)?, edge_of(self.base(target)?, face).front());
        let Point { x, y } = base.front().local(flank.offset(Length::ZERO, 3 * CM / 2));
        let is_in_its_lane = y > Length::ZERO && x.abs() <= base.width() / 2;
        if self.order_of(friend)? == Order::Attack && !is_in_its_lane {
            return Some(rule::FLANK_ATTACK_ORDER);
        }
        let there = base.moved_by(flank.at - base.nearest(flank.at));
        let leave = self.keeps_radius(self.command_of(friend), friend, Some(base), &there, &mut NoLog);
        leave.err().map(|refusal| refusal.rule)
    }

    fn protection(&self, friend: PieceId) -> Rule {
        if self.is_square(friend) { rule::FLANK_SQUARE_PROTECTS } else { rule::FLANK_PROTECTED }
    }

    /// Refuses on what the charger's side knows. A protector whose order is secret is ruled on when the charge is made.
    pub(crate) fn is_unprotected(
        &self,
        unit: PieceId,
        target: PieceId,
        face: Face,
        log: &mut impl Log,
    ) -> Result<(), Refusal> {
        let protectors = self.protectors(unit, target, face);
        for friend in protectors.into_iter().filter(|&friend| self.is_order_known(friend)) {
            let rule = self.kept_away_by(friend, target, face).ok_or_else(|| {
                self.protection(friend).refuses(say!(
                    "{friend} protects that flank of {target}",
                    "{friend} protège ce flanc de {target}"
                ))
            })?;
            let message = say!(
                "its order keeps {friend} away, and it protects nothing",
                "son ordre retient {friend} ailleurs : il ne protège rien"
            );
            log.ruling(rule, UNIT, message);
        }
        Ok(())
    }

    /// Shows the secret orders that the charge of `unit` hangs on, the nearest first, until one of them stops it.
    pub(crate) fn balks(
        &mut self,
        unit: PieceId,
        target: PieceId,
        face: Face,
        events: &mut impl Sink<Self>,
    ) -> bool {
        let protectors = self.protectors(unit, target, face);
        while let Some(&friend) = protectors.iter().find(|&&friend| !self.is_order_known(friend)) {
            let (division, order) = (self.command_of(friend), self.order_of(friend).unwrap_or(Order::Hold));
            let rule = self.kept_away_by(friend, target, face).unwrap_or(rule::ORDERS_WRITTEN);
            self.command_mut(division).order_known = true;
            events.announce(rule, || Event::Ordered { division, order });
            let mut known = protectors.iter().filter(|&&friend| self.is_order_known(friend));
            if let Some(&protector) = known.find(|&&friend| self.kept_away_by(friend, target, face).is_none())
            {
                events.announce(self.protection(protector), || Event::Balked { unit, protector });
                return true;
            }
        }
        false
    }
}
