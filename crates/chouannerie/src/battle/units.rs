//! Who is where: bases and contact.

use core::cmp::Ordering;

use mitraille_battle::{CommandId, PieceId, Presence};
use mitraille_core::{Refusal, Side, Term, say, term};
use mitraille_table::Gather;
use mitraille_table::cm::{Disc, Length, Point};
use smallvec::SmallVec;

use super::ChouannerieBattle;
use crate::{Condition, Mount, rule};

pub(super) const GROUP: Term = term!("group", "group", "groupe");
pub(super) const VOICE: Length = Length::whole(20);
/// How far music and signals carry.
pub(super) const EARSHOT: Length = Length::whole(60);

/// That of a rider's base.
pub(super) const WIDEST_RADIUS: Length = Length::thousandths(1500);

/// Some of a group's figures.
pub(super) type Party = SmallVec<[PieceId; 24]>;

impl ChouannerieBattle {
    /// The base of a figure that is known to be on the table, or to be falling.
    #[inline]
    pub(super) fn disc(&self, figure: PieceId) -> Disc {
        self.base(figure).copied().unwrap_or_else(|| self.fallen_disc(figure))
    }

    #[cold]
    fn fallen_disc(&self, figure: PieceId) -> Disc {
        Disc::new(self.falls_at(figure).unwrap_or_default(), self.profile(figure).radius())
    }

    /// Where a figure stood, if the fire that is still going on has hit it.
    pub(super) fn falls_at(&self, figure: PieceId) -> Option<Point> {
        self.play.falling.iter().find(|place| place.figure == figure).map(|place| place.at)
    }

    /// Whether it obeys, or did until that fire hit it.
    pub(super) fn stands(&self, figure: PieceId) -> bool {
        self.obeys(figure) || self.falls_at(figure).is_some()
    }

    #[inline]
    pub(crate) fn at(&self, figure: PieceId) -> Point {
        self.disc(figure).centre
    }

    /// Whether it is on the table, and not fleeing.
    pub(crate) fn obeys(&self, figure: PieceId) -> bool {
        self.presence(figure) == Presence::OnTable && self.piece(figure).condition != Condition::Fleeing
    }

    pub(crate) fn fights(&self, figure: PieceId) -> bool {
        self.profile(figure).fights()
    }

    pub(crate) fn mount(&self, figure: PieceId) -> Mount {
        if self.piece(figure).mounted { self.profile(figure).mount } else { Mount::None }
    }

    /// A group's figures that are on the table.
    #[inline]
    pub(crate) fn present(&self, group: CommandId) -> impl Iterator<Item = PieceId> + Clone {
        self.board().present(self.member_numbers(group))
    }

    /// Those of them that are not civilians, and so can be attacked.
    pub(crate) fn soldiers(&self, group: CommandId) -> impl Iterator<Item = PieceId> + Clone {
        self.present(group).filter(|&figure| self.fights(figure))
    }

    /// A side's figures, wherever they are, civilians aside.
    pub(super) fn fighters(&self, side: Side) -> impl Iterator<Item = PieceId> + Clone {
        self.units_of(side).filter(|&figure| self.fights(figure))
    }

    /// `group`, if it is one of this side's.
    pub(super) fn own_group(&self, side: Side, group: CommandId) -> Result<CommandId, Refusal> {
        rule::TURN_SEQUENCE.requires(self.has_command(side, group), || {
            say!("{group} is not a group of {side}", "{group} n'est pas un groupe de {side}")
        })?;
        Ok(group)
    }

    /// The soldiers of `side` whose bases are within `gap` of that of `figure`, but for itself.
    #[inline]
    pub(super) fn soldiers_near(
        &self,
        side: Side,
        figure: PieceId,
        gap: Length,
    ) -> impl Iterator<Item = PieceId> {
        let base = self.disc(figure);
        let is_near = move |&(other, theirs): &(PieceId, &Disc)| {
            other != figure && theirs.is_within(base, gap) && self.fights(other)
        };
        self.board().near_base_of(side, &base, gap).filter(is_near).map(|(other, _)| other)
    }

    /// The groups of the enemies who may be within `gap` of one of these `figures`.
    pub(super) fn enemies_near(&self, figures: &[PieceId], gap: Length) -> SmallVec<[CommandId; 8]> {
        let Some(&first) = figures.first() else { return SmallVec::new() };
        let (places, mut last) = (figures.iter().map(|&figure| self.at(figure)), None);
        let enemies = self.board().near_any_of(!self.side(first), places, gap + WIDEST_RADIUS);
        enemies
            .map(|(enemy, _)| self.command_of(enemy))
            .filter(|&group| last.replace(group) != Some(group))
            .gather()
    }

    pub(super) fn centrality_of(&self, figure: PieceId) -> (i64, Point) {
        self.ground().centrality(self.at(figure))
    }

    /// Puts first the place that is nearer `to` a point, or else the more central.
    #[inline]
    pub(crate) fn nearer(&self, to: Point, one: Point, other: Point) -> Ordering {
        let by_centrality = || self.ground().centrality(one).cmp(&self.ground().centrality(other));
        to.square_distance(one).cmp(&to.square_distance(other)).then_with(by_centrality)
    }

    /// The most central of the nearest.
    pub(crate) fn a_nearest(&self, to: Point, among: impl Iterator<Item = PieceId>) -> Option<PieceId> {
        let squares = among.map(|figure| (to.square_distance(self.at(figure)), figure));
        let by_centrality = |one, other| self.centrality_of(one).cmp(&self.centrality_of(other));
        let nearest =
            squares.min_by(|one, other| one.0.cmp(&other.0).then_with(|| by_centrality(one.1, other.1)));
        nearest.map(|(_, figure)| figure)
    }

    /// Puts the nearest to a point first.
    pub(super) fn sort_from(&self, point: Point, figures: &mut [PieceId]) {
        figures.sort_unstable_by(|&one, &other| self.nearer(point, self.at(one), self.at(other)));
    }

    /// Where the enemy soldier nearest to `to` stands; or the middle of several that are as near.
    pub(crate) fn nearest_enemy(&self, side: Side, to: Point) -> Option<Point> {
        self.middle_of(self.board().all_nearest(!side, to, |enemy| self.fights(enemy)).into_iter())
    }

    /// The middle of a group's figures on the table.
    pub(crate) fn centre(&self, group: CommandId) -> Option<Point> {
        middle(self.in_sight(self.present(group)).map(|(_, base)| base.centre))
    }

    pub(super) fn middle_of(&self, figures: impl Iterator<Item = PieceId>) -> Option<Point> {
        middle(figures.map(|figure| self.at(figure)))
    }

    /// Whether a figure touches an enemy, and both are soldiers.
    #[inline]
    pub(crate) fn is_in_contact(&self, figure: PieceId) -> bool {
        self.base(figure).filter(|_| self.fights(figure)).is_some_and(|base| {
            self.board()
                .within_of(!self.side(figure), base, Length::TOLERANCE)
                .any(|(enemy, _)| self.fights(enemy))
        })
    }

    /// The enemies that it touches.
    pub(super) fn opponents(&self, figure: PieceId) -> impl Iterator<Item = PieceId> {
        self.soldiers_near(!self.side(figure), figure, Length::TOLERANCE).filter(move |_| self.fights(figure))
    }
}

#[inline]
pub(super) fn middle(places: impl Iterator<Item = Point>) -> Option<Point> {
    let (count, sum) = places.fold((0, Point::default()), |(count, sum), at| (count + 1, sum + at));
    (count > 0).then(|| Point::new(sum.x / count, sum.y / count))
}
