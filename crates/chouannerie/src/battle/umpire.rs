//! What the umpire may change.
//!
//! The umpire may set the `pose`, `condition` and `formation` of a figure or a group, whether a figure is `present`,
//! and a marker's `pose`. A facing and a formation are the whole group's. Of a concealed group only the markers can be
//! changed. The turn stays where it is.

use alloc::vec::Vec;

use mitraille_battle::{
    Aspect, Audience, CommandId, Member, PieceId, Presence, Rolling, Sink, Stance, Umpiring, terms_of,
};
use mitraille_core::{NoLog, Refusal, Term, Vocabulary, say};
use mitraille_table::cm::{Disc, Point, Pose};

use super::units::Party;
use super::{ChouannerieBattle, Flag, Guise, Stage};
use crate::{Condition, Formation, rule};

impl Umpiring for ChouannerieBattle {
    fn words(&self, member: Member, aspect: Aspect) -> Vec<Term> {
        match (member, aspect) {
            (Member::Token(_), _) => Vec::new(),
            (_, Aspect::Condition) => terms_of(Condition::ALL),
            (_, Aspect::Formation) => terms_of(Formation::ALL),
            _ => Vec::new(),
        }
    }

    fn restyle(&mut self, member: Member, aspect: Aspect, word: Term) -> Result<(), Refusal> {
        let group = self.command_for(member);
        self.is_in_the_open(group)?;
        if let Some(condition) = Condition::from_term(word).filter(|_| aspect == Aspect::Condition) {
            let is_meant = |&figure: &PieceId| member == group.into() || member == figure.into();
            self.members(group)
                .filter(is_meant)
                .for_each(|figure| self.piece_mut(figure).condition = condition);
        }
        let formation = Formation::from_term(word).filter(|_| aspect == Aspect::Formation);
        formation.map_or(Ok(()), |formation| self.reorder(member, formation))
    }

    fn repose(&mut self, member: Member, pose: Stance, events: &mut impl Sink<Self>) -> Result<(), Refusal> {
        let (group, pose) = (self.command_for(member), Pose::from(pose));
        match (member, self.concealment(group).and_then(|all| all.real)) {
            (Member::Token(token), _) => {
                self.put_marker((group, self.holder(token).1 as u8), pose.at, events)
            }
            (Member::Command(_), Some(real)) => self.put_marker((group, real), pose.at, events),
            (Member::Command(_), None) => self.put_group(group, pose, events),
            // A figure has no facing but its group's.
            (Member::Piece(_), _) => {
                self.is_in_the_open(group).map(|()| self.command_mut(group).facing = pose.facing)
            }
        }
    }

    /// The turn stays where it is, so that several changes can be made at one point of it.
    fn settle(
        &mut self,
        before: &Self,
        member: Option<Member>,
        events: &mut impl Rolling<Self>,
    ) -> Result<(), Refusal> {
        let Some(member) = member else { return Ok(()) };
        let group = self.command_for(member);
        if let Member::Piece(figure) = member {
            self.is_in_the_open(group)?;
            if self.presence(figure) != Presence::Removed {
                self.play.falling.retain(|place| place.figure != figure);
                self.set(figure, Flag::Fled, false);
            }
        }
        self.thin_ranks(group, events);
        if self.play.stage != Stage::Deployment {
            self.look_all_round(events);
        }
        for figure in self.all_units() {
            let [was, is] = [before, &*self].map(|battle| battle.is_in_contact(figure));
            if was != is {
                let so_far = &mut self.piece_mut(figure).so_far;
                (so_far.began_in_contact, so_far.closed) = (is && !so_far.moved, is && so_far.moved);
            }
        }
        self.listen_again(self.units_of(self.side(group)), events);
        Ok(())
    }
}

impl ChouannerieBattle {
    /// Refuses a group that has no figures to change yet.
    fn is_in_the_open(&self, group: CommandId) -> Result<(), Refusal> {
        rule::UMPIRE.requires(self.concealment(group).is_none(), || {
            say!(
                "{group} is concealed: only its markers can be changed",
                "{group} est caché : seuls ses marqueurs se corrigent"
            )
        })?;
        rule::UMPIRE.requires(!self.command(group).undeployed, || {
            say!("{group} has yet to be deployed", "{group} n'est pas encore déployé")
        })
    }

    /// A formation is a whole group's. A figure is then in it only if he stands as it asks.
    fn reorder(&mut self, member: Member, formation: Formation) -> Result<(), Refusal> {
        let group = self.command_for(member);
        self.is_trained_for(group, formation)?;
        self.command_mut(group).order = formation;
        self.set_close_order(group, &[], rule::UMPIRE, &mut NoLog);
        self.dress_ranks(group, &mut NoLog);
        let Member::Piece(figure) = member else { return Ok(()) };
        rule::UMPIRE.requires(self.base(figure).is_some() && self.formation(figure) == formation, || {
            say!(
                "{figure} does not stand as {formation} asks: set that of {group}",
                "{figure} n'est pas placé en {formation} : corrigez plutôt {group}"
            )
        })
    }

    /// Carries all of a group's figures to a `pose`, as they stand to each other.
    fn put_group(
        &mut self,
        group: CommandId,
        pose: Pose,
        events: &mut impl Sink<Self>,
    ) -> Result<(), Refusal> {
        let (figures, at) = (Party::from_iter(self.present(group)), self.centre(group));
        let from = at.ok_or_else(|| {
            rule::UMPIRE.refuses(say!("{group} has nobody in sight", "{group} n'a personne en vue"))
        })?;
        let (turn, mut ends) = (self.command(group).facing.to(pose.facing), Vec::new());
        for figure in figures {
            let centre = Pose { at: self.at(figure), ..pose }.wheeled(from, turn).at + (pose.at - from);
            let base = Disc { centre, ..self.disc(figure) };
            self.may_put(figure, &base, |other| self.is_member(group, other))?;
            ends.push((figure, [base]));
        }
        self.go((group, Some(pose.facing)), &ends, rule::UMPIRE, events);
        Ok(())
    }

    /// Figures that lie scattered go with their marker, and a hidden group must still have a hiding place.
    fn put_marker(
        &mut self,
        (group, index): (CommandId, u8),
        at: Point,
        events: &mut impl Sink<Self>,
    ) -> Result<(), Refusal> {
        let absent = || {
            rule::UMPIRE.refuses(say!("{group} has no marker {index}", "{group} n'a pas de marqueur {index}"))
        };
        let mut all = self.concealment(group).cloned().ok_or_else(absent)?;
        let marker = all.markers[usize::from(index)].as_mut().ok_or_else(absent)?;
        let from = core::mem::replace(&mut marker.at, at);
        all.scattered.iter_mut().for_each(|place| place.at = place.at + (at - from));
        let is_hidden = all.guise == Guise::Hidden;
        let mut spots = all.scattered.iter().map(|place| place.at).chain([at]);
        if let Some(at) =
            spots.find(|&at| is_hidden && !(self.ground().holds(at) && self.is_hiding_place(at)))
        {
            return Err(
                rule::HIDDEN_START.refuses(say!("{at} is no hiding place", "{at} n'est pas une cachette"))
            );
        }
        self.command_mut(group).concealment = Some(all);
        let audience = if is_hidden { Audience::Only(self.side(group)) } else { Audience::Everyone };
        self.tell_marker(audience, (group, index), Some(from), at, events);
        Ok(())
    }
}
