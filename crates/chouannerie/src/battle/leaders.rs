//! Who hears a leader, in sight or concealed.

use mitraille_battle::{CommandId, PieceId, Sink};
use mitraille_core::Side;
use mitraille_table::Gather;
use mitraille_table::cm::Disc;
use smallvec::SmallVec;

use super::ChouannerieBattle;
use super::event::Telling;
use super::units::{Party, VOICE};
use crate::{Condition, Troop, rule};

/// A leader in sight.
#[derive(Clone, Copy)]
pub(super) struct Leader {
    figure: PieceId,
    base: Disc,
    is_chouan: bool,
}

impl ChouannerieBattle {
    /// The leaders of `side` who are in sight, and can lead.
    pub(super) fn leaders(&self, side: Side) -> impl Iterator<Item = Leader> {
        self.setup().sides[side].leaders.iter().filter_map(|&figure| self.leading(figure))
    }

    #[inline]
    fn leading(&self, figure: PieceId) -> Option<Leader> {
        let leader =
            || Leader { figure, base: self.disc(figure), is_chouan: self.profile(figure).is_chouan() };
        self.stands(figure).then(leader)
    }

    /// Those of them that a figure hears, itself included.
    pub(super) fn leaders_heard(&self, figure: PieceId) -> impl Iterator<Item = PieceId> {
        self.heard_among(figure, self.leaders(self.side(figure)))
    }

    /// It hears those of its own kind, in voice range.
    #[inline]
    fn heard_among(
        &self,
        figure: PieceId,
        leaders: impl Iterator<Item = Leader>,
    ) -> impl Iterator<Item = PieceId> {
        let (base, is_chouan) = (self.disc(figure), self.profile(figure).is_chouan());
        let heard =
            leaders.filter(move |leader| leader.is_chouan == is_chouan && leader.base.is_within(base, VOICE));
        heard.map(|leader| leader.figure)
    }

    /// The troop of each leader that it hears, a concealed one included.
    fn voices(&self, figure: PieceId) -> impl Iterator<Item = Troop> {
        let in_sight = self.leaders_heard(figure).map(|leader| self.profile(leader).troop);
        self.piece(figure).unseen_leader.into_iter().chain(in_sight)
    }

    pub(crate) fn hears_leader(&self, figure: PieceId) -> bool {
        self.hears_any(figure, self.leaders(self.side(figure)))
    }

    /// Whether it hears one of these `leaders`, or a concealed one.
    #[inline]
    pub(super) fn hears_any(&self, figure: PieceId, leaders: impl Iterator<Item = Leader>) -> bool {
        self.piece(figure).unseen_leader.is_some() || self.heard_among(figure, leaders).next().is_some()
    }

    pub(super) fn hears_officer(&self, figure: PieceId) -> bool {
        self.voices(figure).any(|troop| troop != Troop::Priest)
    }

    pub(super) fn hears_priest(&self, figure: PieceId) -> bool {
        let is_priest = |&other: &PieceId| self.profile(other).troop == Troop::Priest;
        let priests = self.setup().sides[self.side(figure)].leaders.iter().copied().filter(is_priest);
        let mut heard = self.heard_among(figure, priests.filter_map(|priest| self.leading(priest)));
        !is_priest(&figure)
            && (self.piece(figure).unseen_leader == Some(Troop::Priest) || heard.next().is_some())
    }

    /// Chouans who are about to fall into disorder listen for a concealed leader.
    ///
    /// What they hear is told and kept, so that no later ruling rests on where he is.
    pub(super) fn listen(&mut self, side: Side, events: &mut impl Sink<Self>) {
        let concealed = |&leader: &PieceId| {
            let profile = self.profile(leader);
            Some((Disc::new(self.lair_of(leader)?, profile.radius()), profile.troop))
        };
        let leaders: SmallVec<[_; 4]> =
            self.setup().sides[side].leaders.iter().filter_map(concealed).gather();
        if leaders.is_empty() {
            return;
        }
        for group in self.commands_of(side) {
            let is_at_a_loss = |&figure: &PieceId| {
                let (condition, profile) = (self.piece(figure).condition, self.profile(figure));
                condition == Condition::Steady
                    && profile.is_chouan()
                    && profile.needs_leader
                    && !self.hears_leader(figure)
            };
            let listeners: Party = self.soldiers(group).filter(is_at_a_loss).collect();
            for &figure in &listeners {
                let heard = leaders.iter().filter(|(base, _)| base.is_within(self.disc(figure), VOICE));
                // A priest does more for them than an officer.
                let best = heard.map(|&(_, troop)| troop).max_by_key(|troop| troop.morale());
                self.piece_mut(figure).unseen_leader = best;
            }
            if !listeners.is_empty() {
                let figures = listeners.into_iter().filter(|&figure| self.hears_leader(figure)).collect();
                Telling::Listened { group, figures }.disclose(rule::TABLE_UNSEEN_LEADER, events);
            }
        }
    }

    /// Those of these `figures` who heard a concealed leader have to listen again.
    pub(super) fn listen_again(
        &mut self,
        figures: impl Iterator<Item = PieceId>,
        events: &mut impl Sink<Self>,
    ) {
        let had_one = figures.filter(|&figure| self.piece_mut(figure).unseen_leader.take().is_some());
        if let Some(figure) = had_one.reduce(Ord::min) {
            self.listen(self.side(figure), events);
        }
    }

    /// A concealed `group` has moved or appeared, and so have any leaders in it.
    pub(super) fn follow_leaders_of(&mut self, group: CommandId, events: &mut impl Sink<Self>) {
        if self.charter(group).notables.iter().any(|&notable| self.profile(notable).leads()) {
            self.listen_again(self.units_of(self.side(group)), events);
        }
    }
}
