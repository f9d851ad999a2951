//! The turn: from one decision to the next, and on to victory.

use mitraille_core::{BySide, Side};
use mitraille_table::Gather;
use mitraille_table::cm::{Length, Point};

use super::state::SoFar;
use super::units::Party;
use super::{ChouannerieBattle, Stage};
use crate::{Surprise, rule};
use mitraille_battle::{Battle, PieceId, Rolling, Sink};

impl ChouannerieBattle {
    /// The next figure of the deciding side to strike a blow; or else one of the next group that has something to decide.
    pub(super) fn next_figure(&self) -> Option<PieceId> {
        let is_idle = |figure| self.has_its_move(figure) && !self.piece(figure).so_far.began_in_contact;
        let mut groups =
            self.commands_of(self.side).filter(|&group| self.member_numbers(group).end > self.bookmark);
        let mut unasked = groups.clone().filter(|&group| !self.command(group).done);
        let group = match self.play.stage {
            Stage::Deployment => unasked.find(|&group| self.command(group).undeployed),
            Stage::Movement => unasked
                .find(|&group| self.command(group).concealment.is_some() || self.present(group).any(is_idle)),
            Stage::Fire => unasked.find(|&group| {
                self.reloaders(group).next().is_some() || self.may_pivot(group) || self.has_a_target(group)
            }),
            Stage::Ambush => None,
            Stage::Melee => return groups.find_map(|group| self.strikers(group, self.bookmark).next()),
            Stage::Rally => unasked.find(|&group| self.rallying(group).is_ok()),
        };
        // Its first may be number 0, which the bookmark cannot mark.
        self.members(group?).last()
    }

    /// What happens `at` a point may give those within `reach` of it something new to decide.
    pub(super) fn reconsider(&mut self, at: Point, reach: Length) {
        let first = self.board().near_of(self.side, at, reach).next().map(|(figure, _)| figure);
        self.look_again(first);
    }

    pub(super) fn is_deploying(&self, side: Side) -> bool {
        self.commands_of(side).any(|group| self.command(group).undeployed)
    }

    /// Whether the deciding side is asked about an ambush. It follows only from what the enemy knows.
    fn may_ambush(&self) -> bool {
        let may_spring =
            || self.concealed(self.side).next().is_some() && self.play.first_ambush != Some(self.turn);
        self.play.stage == Stage::Ambush && (self.play.ambusher.is_some() || may_spring())
    }

    /// Goes on until somebody has something to decide, or the battle is over.
    pub(super) fn go_on(&mut self, events: &mut impl Rolling<Self>) {
        while !self.is_over() && !self.may_ambush() {
            if let Some(figure) = self.next_figure() {
                return self.bookmark = figure.0;
            }
            self.hand_over(events);
        }
    }

    /// Ends the deciding side's part in this stage.
    pub(super) fn hand_over(&mut self, events: &mut impl Rolling<Self>) {
        let (stage, side, first) = (self.play.stage, self.side, self.setup().first);
        self.commands_of(side).for_each(|group| self.command_mut(group).done = false);
        self.side = !side;
        (self.play.ambusher, self.bookmark) = (None, 0);
        // Fire changes nothing here until it ends, since a leader who is hit is heard until then.
        if stage < Stage::Fire || (stage == Stage::Ambush && self.play.first_ambush.is_some()) {
            self.feel_for_leaders(events);
        }
        let is_over = match stage {
            Stage::Deployment => !self.is_deploying(side) && !self.is_deploying(!side),
            _ => side != first,
        };
        if is_over {
            self.side = first;
            self.next_stage(events);
        }
        if self.play.stage == Stage::Movement && !self.is_over() {
            self.flee(self.side, events);
        }
    }

    fn next_stage(&mut self, events: &mut impl Rolling<Self>) {
        self.play.stage = match self.play.stage {
            Stage::Deployment => {
                self.end_deployment(events);
                return self.begin_turn(events);
            }
            Stage::Movement => Stage::Fire,
            Stage::Fire => {
                self.end_fire(events);
                Stage::Ambush
            }
            Stage::Ambush => Stage::Melee,
            Stage::Melee => {
                self.feel_for_leaders(events);
                self.test_morale(events);
                Stage::Rally
            }
            Stage::Rally => return self.end_turn(events),
        };
    }

    fn end_turn(&mut self, events: &mut impl Sink<Self>) {
        self.all_commands().for_each(|group| self.close_ranks(group, events));
        self.let_leave(events);
        if let Some(report) = Battle::verdict(self) {
            return self.end(report, rule::SCENARIO_VICTORY, events);
        }
        self.turn += 1;
        self.play.elite_spent = BySide::default();
        for figure in self.pieces_mut() {
            figure.has_fought |= figure.so_far.struck;
            figure.so_far = SoFar::default();
        }
        for group in self.all_commands() {
            let group = self.command_mut(group);
            (group.pivoted, group.ambushing) = (false, Surprise::None);
            let markers = group.concealment.iter_mut().flat_map(|concealment| &mut concealment.markers);
            markers.flatten().for_each(|marker| marker.moved = false);
        }
        self.begin_turn(events);
    }

    fn begin_turn(&mut self, events: &mut impl Sink<Self>) {
        self.play.stage = Stage::Movement;
        self.note_contacts();
        self.open_turn(None, events);
        self.reinforce(events);
    }

    /// Notes who begins the turn in contact. Where a scenario starts in mid-turn, those who moved have just closed.
    pub(super) fn note_contacts(&mut self) {
        for first in self.units_of(Side::First) {
            if self.is_in_contact(first) {
                let opponents: Party = self.opponents(first).gather();
                opponents.into_iter().for_each(|second| self.note_contact([first, second]));
            }
        }
    }

    fn note_contact(&mut self, pair: [PieceId; 2]) {
        let is_new = pair.iter().any(|&figure| self.piece(figure).so_far.moved);
        for figure in pair {
            let so_far = &mut self.piece_mut(figure).so_far;
            so_far.closed = so_far.moved;
            so_far.began_in_contact |= !is_new;
        }
    }
}
