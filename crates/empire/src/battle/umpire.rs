//! What the umpire may change, and how play goes on from there.
//!
//! The umpire may set a unit's place, strength (in attritions), formation and condition (`steady` or `disordered`); a
//! division's order; the unit that a general is with, even if he has fallen; and the division's points, or the
//! commander-in-chief's while orders are being changed. A general whose unit is taken away joins the nearest. A charge
//! or a reply that a change makes impossible lapses. The units of a reserve or of a flank march cannot be put down or
//! removed before it enters.

use alloc::vec::Vec;

use mitraille_battle::{Aspect, Member, PieceId, Presence, Rolling, Sink, Stance, Umpiring, terms_of};
use mitraille_core::{NoLog, Refusal, Term, Vocabulary, say};
use mitraille_table::Tabletop;
use mitraille_table::ud::Point;

use super::state::Reaction;
use super::units::SUPPORT_RANGE;
use super::{EmpireBattle, Flag, Stage};
use crate::{Condition, Formation, Order, Troop, rule};

impl Umpiring for EmpireBattle {
    fn words(&self, member: Member, aspect: Aspect) -> Vec<Term> {
        match (member, aspect) {
            (Member::Piece(_) | Member::Command(_), Aspect::Order) => terms_of(Order::ALL),
            (Member::Piece(unit), Aspect::Formation) if self.presence(unit) != Presence::Due => {
                terms_of(self.troop(unit).formations())
            }
            (Member::Piece(unit), Aspect::Condition) if self.troop(unit) == Troop::Cossacks => {
                terms_of(&[Condition::Steady])
            }
            (Member::Piece(_), Aspect::Condition) => terms_of(&[Condition::Steady, Condition::Disordered]),
            _ => Vec::new(),
        }
    }

    fn restyle(&mut self, member: Member, aspect: Aspect, term: Term) -> Result<(), Refusal> {
        match (member, aspect) {
            (Member::Piece(unit), Aspect::Condition) => {
                self.set(unit, Flag::Disordered, term == Condition::Disordered.term());
            }
            (Member::Piece(unit), Aspect::Formation) => {
                let state = self.piece_mut(unit);
                state.formation = Formation::from_term(term).unwrap_or(state.formation);
            }
            _ => {
                let division = self.command_for(member);
                self.command_mut(division).order = Order::from_term(term);
            }
        }
        Ok(())
    }

    /// A general joins the nearest of his units, even if he had fallen.
    fn repose(&mut self, member: Member, pose: Stance, events: &mut impl Sink<Self>) -> Result<(), Refusal> {
        if let Some(unit) = self.host_at(member, Point::from_spot(pose.at), SUPPORT_RANGE, rule::UMPIRE)? {
            self.transfer(unit, events);
        }
        Ok(())
    }

    /// While orders are being changed, they are the commander-in-chief's.
    fn set_points(&mut self, points: u8) -> Result<(), Refusal> {
        let side = self.side;
        match self.acting() {
            Some(division) => self.activate(division, points),
            None if self.play.stage == Stage::Orders => self.play.chief_points[side] = points,
            None => return Err(rule::UMPIRE.refuses(say!("no division is acting", "aucune division n'agit"))),
        }
        Ok(())
    }

    fn settle(
        &mut self,
        before: &Self,
        member: Option<Member>,
        events: &mut impl Rolling<Self>,
    ) -> Result<(), Refusal> {
        if let Some(Member::Piece(unit)) = member {
            self.settle_unit(before, unit, events)?;
        }
        self.settle_reaction();
        self.take_stock(events);
        self.go_on(events);
        Ok(())
    }
}

impl EmpireBattle {
    fn settle_unit(
        &mut self,
        before: &Self,
        unit: PieceId,
        events: &mut impl Rolling<Self>,
    ) -> Result<(), Refusal> {
        let (division, presence) = (self.command_of(unit), self.presence(unit));
        rule::UMPIRE.requires(
            self.command(division).route.is_none() || presence == Presence::Waiting,
            || {
                say!(
                    "{division} is on its way, and comes on whole",
                    "{division} est en route, et entre tout entière"
                )
            },
        )?;
        if self.base(unit) != before.base(unit) {
            self.play.sightings.retain(|seen| seen.unit != unit && seen.target != unit);
        }
        // The umpire does not roll for his life.
        if presence == Presence::Removed && self.general_of(unit) == Some(unit) {
            let from = before.base(unit);
            let with = from.map_or(self.first_to_join(division), |base| self.refuge(division, base, events));
            self.post_general(division, from, with, events);
        }
        Ok(())
    }

    /// Drops a question that no longer arises.
    fn settle_reaction(&mut self) {
        let mut reaction = self.play.reaction.take();
        if let Some(Reaction::Reply { firers, .. }) = &mut reaction {
            firers.retain(|&firer| self.base(firer).is_some());
        }
        self.play.reaction = reaction;
        let stands = match self.play.reaction {
            Some(Reaction::Reply { unit, .. }) => self.has_a_target(unit),
            Some(Reaction::GiveGround { unit, charger }) => self.onset(charger, unit, &mut NoLog).is_ok(),
            None => true,
        };
        self.play.reaction.take_if(|_| !stands);
    }
}
