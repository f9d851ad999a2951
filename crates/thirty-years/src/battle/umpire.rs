//! What the umpire may change.
//!
//! | the umpire sets | of a unit | of a general |
//! |---|---|---|
//! | `pose` | anywhere that it has room | on a unit of his corps |
//! | `condition` | `steady`, `disordered` or `routed`, by the least change of cohesion | `in-command` or `lost` |
//! | `order` | | `fights` or `stays-out` |
//!
//! He also sets a unit's `strength` and whether it is `present`, and the acting corps' points. A unit that he takes off
//! counts as routed, but costs those behind it nothing. He cannot part a squadron that is not yet in sight.

use alloc::vec::Vec;

use mitraille_battle::{Aspect, Member, PieceId, Presence, Rolling, Sink, Stance, Umpiring, terms_of};
use mitraille_core::{NoLog, Refusal, Term, Vocabulary, say};
use mitraille_table::Tabletop;
use mitraille_table::ud::{Point, Segment, UD};

use super::ThirtyYearsBattle;
use super::portrait::{Conduct, Life};
use crate::{Condition, rule};

impl Umpiring for ThirtyYearsBattle {
    fn words(&self, member: Member, aspect: Aspect) -> Vec<Term> {
        match (member, aspect) {
            (Member::Piece(unit), Aspect::Condition) if self.base(unit).is_some() => terms_of(Condition::ALL),
            (Member::Token(_), Aspect::Condition) => terms_of(Life::ALL),
            (Member::Token(_), Aspect::Order) => terms_of(Conduct::ALL),
            _ => Vec::new(),
        }
    }

    fn restyle(&mut self, member: Member, aspect: Aspect, word: Term) -> Result<(), Refusal> {
        let corps = self.command_for(member);
        match (member, aspect) {
            (Member::Piece(unit), _) => return self.set_condition(unit, word),
            (_, Aspect::Order) => self.command_mut(corps).stays_out = word == Conduct::StaysOut.term(),
            _ if word == Life::Lost.term() => self.command_mut(corps).general = None,
            _ => {
                let with = self.command(corps).general.or(self.any_post(corps));
                rule::UMPIRE.requires(with.is_some(), || {
                    say!("{corps} has no unit left for a general", "{corps} n'a plus d'unité pour un général")
                })?;
                self.command_mut(corps).general = with;
            }
        }
        Ok(())
    }

    /// A general joins the nearest unit of his corps, even if he was lost.
    fn repose(&mut self, member: Member, pose: Stance, events: &mut impl Sink<Self>) -> Result<(), Refusal> {
        let Some(unit) = self.host_at(member, Point::from_spot(pose.at), UD, rule::GENERAL_POST)? else {
            return Ok(());
        };
        let corps = self.command_of(unit);
        match self.command(corps).general.and_then(|post| self.base(post)).zip(self.base(unit)) {
            Some((from, to)) => {
                self.ride(unit, Segment::new(from.centre(), to.centre()), rule::UMPIRE, events)
            }
            None => self.post_general(corps, Some(unit), rule::UMPIRE, events),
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
        let evaders = self.play.evaders.iter().filter(|&&[unit, charger]| self.attacks(charger, unit));
        self.play.evaders = evaders.copied().collect();
        for unit in self.all_units() {
            if before.is_in_melee(unit) && !self.is_in_melee(unit) {
                (self.piece_mut(unit).charged, self.piece_mut(unit).storming) = (false, false);
            }
        }
        self.go_on(events);
        Ok(())
    }
}

impl ThirtyYearsBattle {
    /// Changes the cohesion of `unit` by the least that gives it this `condition`.
    fn set_condition(&mut self, unit: PieceId, condition: Term) -> Result<(), Refusal> {
        let (now, disorder, full) =
            (self.lost(unit), self.settings().disordered_after, self.full_strength(unit));
        let lost = if condition == Condition::Steady.term() {
            now.min(disorder.min(full) - 1)
        } else if condition == Condition::Disordered.term() {
            rule::DISORDERED.requires(disorder < full, || {
                say!(
                    "{unit} routs before it is in disorder",
                    "{unit} part en déroute avant d'être en désordre"
                )
            })?;
            now.clamp(disorder, full - 1)
        } else {
            full
        };
        self.mend(unit, now, rule::UMPIRE, &mut NoLog);
        self.wear(unit, lost, rule::UMPIRE, &mut NoLog);
        Ok(())
    }

    /// A unit that the umpire takes off costs those behind it nothing.
    fn settle_unit(
        &mut self,
        before: &Self,
        unit: PieceId,
        events: &mut impl Rolling<Self>,
    ) -> Result<(), Refusal> {
        if self.base(unit).is_some() && self.strength(unit) == 0 && before.strength(unit) > 0 {
            self.remove(unit, rule::UMPIRE, events);
        }
        let presence = self.presence(unit);
        let is_parted = |mate| {
            matches!(self.presence(mate), Presence::Hidden | Presence::Veiled | Presence::Waiting)
                && self.presence(mate) != presence
        };
        rule::SQUADRON_DEPLOYMENT.requires(!self.squadron(unit).units().any(is_parted), || {
            say!(
                "{unit} cannot leave a squadron that is not yet in sight",
                "{unit} ne peut quitter un escadron qui n'est pas encore en vue"
            )
        })?;
        let (is_gone, turn, lost) = (presence == Presence::Removed, self.turn, self.lost(unit));
        let state = self.piece_mut(unit);
        state.routed_in = is_gone.then(|| state.routed_in.unwrap_or(turn));
        (state.victor, state.hits) = (state.victor && !is_gone, state.hits.min(lost));
        if is_gone && self.has_general(unit) {
            let corps = self.command_of(unit);
            match before.base(unit) {
                Some(base) => self.rejoin(corps, base.centre(), events),
                None => self.post_general(corps, self.any_post(corps), rule::GENERAL_POST, events),
            }
        }
        Ok(())
    }
}
