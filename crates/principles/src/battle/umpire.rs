//! What the umpire may change.
//!
//! The umpire may set a unit's `condition` (`in-order`, `shaken`), the `formation` of a unit or a base, and a
//! division's `order`, by naming it, its marker or any of its units. Attack or Engage with no arrow gets one straight
//! to the enemy's edge. A general or a marker takes a `pose`, and a general the `condition` `fallen`. Until the bases
//! are down, nothing is brought on or removed. A base is removed only once no unit is under it.

use alloc::vec::Vec;

use mitraille_battle::{
    Aspect, Audience, CommandId, Happening, Member, PieceId, Presence, Rolling, Sink, Stance, Track,
    Umpiring, terms_of,
};
use mitraille_core::{Distance, Refusal, Term, UnitId, Vocabulary, say};
use mitraille_table::cm::{Pose, Rect};

use super::command::HORSE;
use super::orders::MARKER;
use super::portraits::{FALLEN, IN_COMMAND, MARKER_TOKEN, Role};
use super::{Flag, Post, PrinciplesBattle, Stage};
use crate::{Condition, Formation, Order, rule};

impl Umpiring for PrinciplesBattle {
    fn words(&self, member: Member, aspect: Aspect) -> Vec<Term> {
        match (self.role(member), aspect) {
            (Role::Unit(_), Aspect::Condition) => terms_of(&[Condition::InOrder, Condition::Shaken]),
            (Role::Unit(unit), Aspect::Formation) => terms_of(self.troop(unit).formations()),
            (Role::Base(_), Aspect::Formation) => terms_of(&[Formation::Line, Formation::MarchColumn]),
            (Role::General(_), Aspect::Condition) => [IN_COMMAND, FALLEN].into(),
            (Role::Unit(_) | Role::Division(_) | Role::Marker(_), Aspect::Order) => terms_of(Order::ALL),
            _ => Vec::new(),
        }
    }

    fn restyle(&mut self, member: Member, aspect: Aspect, word: Term) -> Result<(), Refusal> {
        match (self.role(member), aspect) {
            (Role::Unit(unit), Aspect::Condition) => {
                self.set(unit, Flag::Shaken, word == Condition::Shaken.term())
            }
            (Role::Unit(piece) | Role::Base(piece), Aspect::Formation) => {
                Formation::from_term(word).into_iter().for_each(|formation| self.draw_up(piece, formation));
            }
            (Role::Unit(unit), _) => {
                self.reorder(self.command_of(unit), Order::from_term(word))?;
                self.set(unit, Flag::Following, false);
                self.piece_mut(unit).holding = None;
            }
            (Role::General(division), _) if word == FALLEN => {
                self.has_begun(member)?;
                self.set_post(division, Post::Killed);
            }
            (Role::General(division), _) => rule::UMPIRE
                .requires(self.command(division).general != Post::Killed, || {
                    say!("a general who comes back needs a place", "il faut une place au général qui revient")
                })?,
            (Role::Division(division) | Role::Marker(division), _) => {
                self.reorder(division, Order::from_term(word))?
            }
            (Role::Base(_), _) => {}
        }
        Ok(())
    }

    fn repose(&mut self, member: Member, pose: Stance, events: &mut impl Sink<Self>) -> Result<(), Refusal> {
        let pose = Pose::from(pose);
        match self.role(member) {
            Role::Unit(_) | Role::Base(_) => Ok(()),
            Role::General(division) => {
                self.has_begun(member).map(|()| self.put_general(division, pose, events))
            }
            Role::Marker(division) => self.put_marker(division, pose, events),
            Role::Division(division) => Err(rule::UMPIRE.refuses(say!(
                "{division} has no place of its own: move its units, its general or its marker",
                "{division} n'a pas de place propre : déplacez ses unités, son général ou son marqueur"
            ))),
        }
    }

    fn settle(
        &mut self,
        before: &Self,
        member: Option<Member>,
        events: &mut impl Rolling<Self>,
    ) -> Result<(), Refusal> {
        match member.map(|member| self.role(member)) {
            Some(Role::Unit(piece) | Role::Base(piece)) => self.settle_piece(before, piece, events)?,
            Some(Role::General(division)) if self.host_of(division) != before.host_of(division) => {
                self.leave(division, before.host_of(division), events);
            }
            _ => {}
        }
        self.go_on(events);
        Ok(())
    }
}

impl PrinciplesBattle {
    /// Refuses a change to `member` that the players can still make themselves, as they set up.
    fn has_begun(&self, member: Member) -> Result<(), Refusal> {
        rule::UMPIRE.requires(self.play.stage >= Stage::Orders, || {
            say!(
                "{piece} cannot be changed so until the bases are down",
                "{piece} ne peut être ainsi changé avant que les bases soient posées",
                piece = UnitId::from(member)
            )
        })
    }

    /// An order that needs an arrow keeps the one that it has, or else gets one straight to the enemy's edge.
    fn reorder(&mut self, division: CommandId, order: Option<Order>) -> Result<(), Refusal> {
        self.has_begun(division.into())?;
        let (marker, straight) = (self.marker(division), self.straight_arrow(division));
        let state = self.command_mut(division);
        if order == Some(Order::Hold) {
            state.arrow = [marker].into();
        } else if state.arrow.len() < 2 {
            state.arrow = straight;
        }
        (state.order_known, state.order) = (state.order_known && state.order == order, order);
        Ok(())
    }

    /// On a unit in sight that he may join he is attached to it, and anywhere else on his own.
    fn put_general(&mut self, division: CommandId, pose: Pose, events: &mut impl Sink<Self>) {
        let side = self.side(division);
        let own = self
            .units_of(side)
            .filter(|&unit| division == self.chief(side) || self.is_member(division, unit));
        let host = self.in_sight(own).find(|(_, base)| base.contains(pose.at)).map(|(unit, _)| unit);
        self.set_post(division, host.map_or(Post::Detached(pose.at), Post::Attached));
        let track = Track::onto(division, Rect::new(pose, HORSE, HORSE));
        self.announce(rule::UMPIRE, events, || Happening::Moved { tracks: [track].into() });
    }

    fn put_marker(
        &mut self,
        division: CommandId,
        pose: Pose,
        events: &mut impl Sink<Self>,
    ) -> Result<(), Refusal> {
        let (side, state) = (self.side(division), self.command_mut(division));
        let audience = if state.order_known { Audience::Everyone } else { Audience::Only(side) };
        *state.arrow.first_mut().ok_or_else(|| {
            rule::UMPIRE.refuses(say!("{division} has no order yet", "{division} n'a pas encore d'ordre"))
        })? = pose.at;
        let track = Track::onto(division, Rect::new(pose, MARKER, MARKER)).of_token(MARKER_TOKEN as u8);
        self.tell(audience, rule::UMPIRE, events, || Happening::Moved { tracks: [track].into() });
        Ok(())
    }

    fn settle_piece(
        &mut self,
        before: &Self,
        piece: PieceId,
        events: &mut impl Sink<Self>,
    ) -> Result<(), Refusal> {
        let place = |battle: &Self| battle.footprint(piece).map(Rect::front);
        let is_put_down = self.play.stage == Stage::Placement && self.is_stand_in(piece);
        if self.presence(piece) != before.presence(piece) || (place(self) != place(before) && !is_put_down) {
            self.has_begun(piece.into())?;
        }
        if self.presence(piece) != Presence::Away {
            self.piece_mut(piece).away = Distance::ZERO;
        }
        if !self.is_in_melee(piece) {
            for flag in [Flag::Charged, Flag::Charging, Flag::UnderAttackOrder] {
                self.set(piece, flag, false);
            }
        }
        if self.presence(piece) != Presence::Removed {
            return Ok(());
        }
        // Its generals stay where they were.
        for division in Vec::from_iter(self.divisions_at(piece)) {
            if self.is_stand_in(piece) {
                rule::UMPIRE.requires(self.members(division).all(|unit| !self.is_in_base(unit)), || {
                    say!(
                        "{piece} covers units: put each on the table, or remove it, first",
                        "{piece} couvre des unités : posez ou retirez d'abord chacune"
                    )
                })?;
                self.cover(division, None);
            }
            if self.host_of(division) == Some(piece) || self.command(division).general == Post::Concealed {
                let post = before.general_at(division).map_or(Post::Killed, Post::Detached);
                self.post(division, post, rule::UMPIRE, events);
            }
        }
        Ok(())
    }
}
