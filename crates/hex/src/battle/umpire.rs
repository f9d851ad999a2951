//! What the umpire may change, and how play goes on from it.
//!
//! | of | he may set |
//! |---|---|
//! | a unit | `pose`, which off the middle of a river hex also picks the bank; `strength`, up to what it began with; `present` |
//! | | `condition`: `untried`, `named`, `active`, `ready`, `spent` |
//! | | `formation`: `formed`, `dug-in`, `crossing` |
//! | a leader | `pose`; `condition`: `attached` to the unit in his hex, `detached`, `killed`, `captured` |
//! | the deciding side | `points`: its command points |
//!
//! A unit that he puts down takes an objective or a lone leader as if it had moved there. One that he removes is
//! destroyed, with its leader; one that he brings on in mid-turn is `spent`. Making the main unit `active` or `spent`
//! stands for its group's roll. An assault whose units no longer touch lapses.

use alloc::vec::Vec;

use mitraille_battle::{Aspect, Member, PieceId, Presence, Rolling, Sink, Stance, Umpiring, terms_of};
use mitraille_core::{Refusal, Side, Term, Vocabulary, distance, say};

use super::portrait::{Lot, Posture};
use super::state::{Charge, Stage};
use super::{Cell, Facing, HexBattle, Post, Readiness, switched_on};
use crate::rule;

/// A pose that is further than this from the middle of a river hex is on the bank on that side.
const MIDSTREAM: i32 = 200;

impl Umpiring for HexBattle {
    fn words(&self, member: Member, aspect: Aspect) -> Vec<Term> {
        match (member, aspect) {
            (Member::Piece(_), Aspect::Condition) => terms_of(Readiness::ALL),
            (Member::Piece(_), Aspect::Formation) => terms_of(Posture::ALL),
            (_, Aspect::Condition) => terms_of(Lot::ALL),
            _ => Vec::new(),
        }
    }

    fn restyle(&mut self, member: Member, _: Aspect, word: Term) -> Result<(), Refusal> {
        let Member::Piece(unit) = member else {
            return Lot::from_term(word).map_or(Ok(()), |lot| self.set_lot(self.side(member), lot));
        };
        if let Some(readiness) = Readiness::from_term(word) {
            self.set_readiness(unit, readiness);
        }
        Posture::from_term(word).map_or(Ok(()), |posture| self.set_posture(unit, posture))
    }

    fn repose(&mut self, member: Member, pose: Stance, events: &mut impl Sink<Self>) -> Result<(), Refusal> {
        let (side, at) = (self.side(member), Cell::under(pose.at));
        if let Member::Piece(unit) = member {
            self.repose_unit(unit, pose, events);
            return Ok(());
        }
        self.is_open_to_leader(side, at)?;
        self.play.leaders[side] = Some(match (self.play.leaders[side], self.occupant(at)) {
            (Some(Post::Attached(_)), Some(unit)) => Post::Attached(unit),
            (post, _) => {
                Post::Detached { at, moved: matches!(post, Some(Post::Detached { moved: true, .. })) }
            }
        });
        Ok(())
    }

    fn set_points(&mut self, points: u8) -> Result<(), Refusal> {
        let side = self.side;
        rule::LEADER_LOST.requires(points == 0 || !self.is_demoralised(side), || {
            say!("{side}: a demoralised army has no CP", "{side} : une armée démoralisée n'a pas de PC")
        })?;
        self.play.command_points[side] = points;
        Ok(())
    }

    fn settle(
        &mut self,
        before: &Self,
        member: Option<Member>,
        events: &mut impl Rolling<Self>,
    ) -> Result<(), Refusal> {
        match member {
            Some(Member::Piece(unit)) => self.settle_unit(before, unit, events)?,
            Some(leader) => self.settle_leader(before, self.side(leader), events)?,
            None => {}
        }
        if !self.end_if_broken(events) {
            self.resume(events);
        }
        Ok(())
    }
}

impl HexBattle {
    fn set_posture(&mut self, unit: PieceId, posture: Posture) -> Result<(), Refusal> {
        switched_on(posture != Posture::DugIn || self.optional().improvised_defences, rule::DEFENCES)?;
        let stance = self.piece_mut(unit);
        (stance.defences, stance.crossing) = (posture == Posture::DugIn, posture == Posture::Crossing);
        Ok(())
    }

    fn set_lot(&mut self, side: Side, lot: Lot) -> Result<(), Refusal> {
        let at = self.leader_hex(side).ok_or_else(|| {
            rule::UMPIRE.refuses(say!("the leader needs a place to stand", "il faut une place au chef"))
        });
        let alone = || {
            rule::JOINING
                .refuses(say!("no unit is in the leader's hex", "aucune unité n'est dans la case du chef"))
        };
        self.play.leaders[side] = Some(match (lot, self.play.leaders[side]) {
            (Lot::Attached, _) => Post::Attached(self.occupant(at?).ok_or_else(alone)?),
            (Lot::Detached, Some(post @ Post::Detached { .. })) => post,
            (Lot::Detached, _) => Post::Detached { at: at?, moved: false },
            (Lot::Killed, _) => Post::Killed,
            (Lot::Captured, _) => Post::Captured,
        });
        Ok(())
    }

    fn repose_unit(&mut self, unit: PieceId, pose: Stance, events: &mut impl Sink<Self>) {
        let (at, facing) = (Cell::under(pose.at), Facing::nearest(pose.facing));
        if self.base(unit).is_some() && facing != self.piece(unit).facing {
            self.face(unit, facing, rule::UMPIRE, events);
        }
        if self.footprint(unit) != Some(&at) {
            self.take_stance(unit, at, facing);
        }
        let is_ashore = distance(at.centre(), pose.at) > MIDSTREAM;
        let toward =
            at.neighbours().into_iter().zip(0..).min_by_key(|(hex, _)| distance(hex.centre(), pose.at));
        let bank = toward.and_then(|(_, direction)| self.grid().ground(at).river?.bank(direction));
        let stance = self.piece_mut(unit);
        (stance.facing, stance.bank) = (facing, bank.filter(|_| is_ashore).unwrap_or(stance.bank));
    }

    fn settle_unit(
        &mut self,
        before: &Self,
        unit: PieceId,
        events: &mut impl Rolling<Self>,
    ) -> Result<(), Refusal> {
        let (side, most) = (self.side(unit), self.profile(unit).strength);
        rule::UMPIRE.requires(self.strength(unit) <= most, || {
            say!(
                "{unit} began the battle with {most|element|elements}",
                "{unit} a commencé la bataille avec {most|élément|éléments}"
            )
        })?;
        let is_restyled = {
            let words = |battle: &Self| (battle.piece(unit).readiness, battle.piece(unit).posture());
            words(self) != words(before)
        };
        let Some(&at) = self.base(unit) else {
            rule::UMPIRE.requires(!is_restyled, || {
                say!("{unit} is not on the map", "{unit} n'est pas sur la carte")
            })?;
            return match (self.presence(unit), self.footprint(unit)) {
                (Presence::Veiled, Some(&at)) => self.may_deploy_at(unit, at),
                (Presence::Removed, _) => {
                    self.strike_off(unit, events);
                    Ok(())
                }
                _ => Ok(()),
            };
        };
        rule::RIVER.requires(!self.piece(unit).crossing || self.grid().ground(at).river.is_some(), || {
            say!("{unit} is in no river hex", "{unit} n'est pas dans une case de rivière")
        })?;
        // One that comes on once tokens are being drawn waits for the next turn, unless it is said to be untried.
        if before.base(unit).is_none() && matches!(self.play.stage, Stage::Deployment(_) | Stage::Leaders(_))
        {
            self.set_readiness(unit, Readiness::Untried);
        }
        self.seize(side, at, events);
        Ok(())
    }

    /// A unit that is taken off counts as destroyed.
    fn strike_off(&mut self, unit: PieceId, events: &mut impl Sink<Self>) {
        let (side, left) = (self.side(unit), self.strength(unit));
        self.wear(unit, left, rule::UMPIRE, events);
        self.elements[side] -= u32::from(left);
        self.set_readiness(unit, Readiness::Spent);
        if self.has_leader(unit) {
            self.post_leader(side, Post::Killed, &[], rule::SHARED_FATE, events);
        }
    }

    /// Takes the leader from his old post to his new one, so that everyone is told.
    fn settle_leader(
        &mut self,
        before: &Self,
        side: Side,
        events: &mut impl Sink<Self>,
    ) -> Result<(), Refusal> {
        let Some(post) = core::mem::replace(&mut self.play.leaders[side], before.play.leaders[side]) else {
            return Ok(());
        };
        let is_doomed = matches!(post, Post::Detached { at, .. } if self.is_within_enemy_grasp(side, at));
        rule::CAPTURED.requires(!is_doomed, || {
            say!("alone there, the leader would be captured", "seul à cet endroit, le chef serait capturé")
        })?;
        self.take_post(side, post, rule::UMPIRE, events);
        Ok(())
    }

    /// Goes on to the next decision, if the one that was pending has lost its object.
    fn resume(&mut self, events: &mut impl Rolling<Self>) {
        let side = self.side;
        let is_beside = |unit, hex: Cell| self.base(unit).is_some_and(|at| at.distance(hex) == 1);
        match self.play.stage {
            Stage::Deployment(_) if self.undeployed(side).next().is_none() => {
                self.next_deployment(side, events)
            }
            Stage::Deployment(_) | Stage::Leaders(_) | Stage::Over(_) => {}
            Stage::Token(_) if !self.bowl[side].is_empty() => {}
            Stage::Grouping(main) => self.regroup(main, events),
            Stage::Acting(unit, _) if self.piece(unit).readiness == Readiness::Active => {}
            Stage::Reaction(charge @ Charge { attacker, defender, .. })
                if self.base(defender).is_some_and(|&at| is_beside(attacker, at)) =>
            {
                let mut supporters = charge.supporters().filter(|&unit| is_beside(unit, self.at(defender)));
                let supports = [supporters.next(), supporters.next()];
                drop(supporters);
                self.enter(Stage::Reaction(Charge { supports, ..charge }));
            }
            Stage::Advance(charge, to) if is_beside(charge.attacker, to) && self.is_free(to) => {}
            Stage::Breakthrough(unit) if self.base(unit).is_some() => {}
            _ => self.next_unit(events),
        }
    }

    /// A `main` unit that is made active or spent has passed or failed for its group. Without it, the side picks again.
    fn regroup(&mut self, main: PieceId, events: &mut impl Rolling<Self>) {
        match self.base(main).map(|_| self.piece(main).readiness) {
            Some(Readiness::Named) => {}
            Some(result @ (Readiness::Active | Readiness::Spent)) => {
                self.change_readiness(Readiness::Named, result);
                self.next_unit(events);
            }
            _ => {
                self.change_readiness(Readiness::Named, Readiness::Untried);
                self.enter(Stage::Token(self.side));
                self.resume(events);
            }
        }
    }
}
