//! Who is where: bases, contact, and who hears whom.

use mitraille_core::{Refusal, Side, Term, UnitId, say, term};
use mitraille_table::Angle;
use mitraille_table::cm::{CM, Disc, Layout, Length, Point, Pose, Rect};
use smallvec::SmallVec;

use super::setup::Profile;
use super::{ChouannerieBattle, Figure, GroupState};
use crate::{Mount, rule};

pub(super) const GROUP: Term = term!("group", "group", "groupe");
pub(super) const VOICE: Length = Length::whole(20);
/// How far music and signals carry.
pub(super) const EARSHOT: Length = Length::whole(60);

/// Some of a group's figures.
pub(super) type Party = SmallVec<[UnitId; 24]>;

/// No two bases touch whose centres are further apart than this.
pub(super) const NEAR: Length = Length::whole(4);

impl ChouannerieBattle {
    #[inline]
    pub(super) fn figure(&self, figure: UnitId) -> &Figure {
        &self.state.figures[figure.index()]
    }

    #[inline]
    pub(super) fn figure_mut(&mut self, figure: UnitId) -> &mut Figure {
        &mut self.state.figures[figure.index()]
    }

    #[inline]
    pub(super) fn profile(&self, figure: UnitId) -> &Profile {
        &self.setup.profiles[figure.index()]
    }

    #[inline]
    pub(super) fn group(&self, group: UnitId) -> &GroupState {
        &self.state.groups[self.setup.slot(group)]
    }

    #[inline]
    pub(super) fn group_mut(&mut self, group: UnitId) -> &mut GroupState {
        &mut self.state.groups[self.setup.slot(group)]
    }

    #[inline]
    pub(super) fn side_of(&self, group: UnitId) -> Side {
        self.setup.groups[self.setup.slot(group)].side
    }

    pub(super) fn all_groups(&self) -> impl Iterator<Item = UnitId> + use<> {
        self.setup.groups_of(Side::First).chain(self.setup.groups_of(Side::Second))
    }

    /// Every figure on a group's roll, wherever it is.
    #[inline]
    pub(super) fn members(&self, group: UnitId) -> impl Iterator<Item = UnitId> + Clone + use<> {
        self.setup.groups[self.setup.slot(group)].figures.clone().map(UnitId)
    }

    /// A group's figures that are on the table.
    #[inline]
    pub(super) fn present(&self, group: UnitId) -> impl Iterator<Item = UnitId> + Clone {
        self.members(group).filter(|&figure| self.figure(figure).is_on_table())
    }

    /// A side's figures that are on the table, civilians aside.
    #[inline]
    pub(super) fn soldiers(&self, side: Side) -> impl Iterator<Item = UnitId> + Clone {
        self.setup.figures_of(side).filter(|&figure| self.is_soldier(figure))
    }

    #[inline]
    fn is_soldier(&self, figure: UnitId) -> bool {
        self.figure(figure).is_on_table() && self.profile(figure).fights()
    }

    /// `group`, if it is one of this side's.
    #[inline]
    pub(super) fn own_group(&self, side: Side, group: UnitId) -> Result<UnitId, Refusal> {
        rule::TURN_SEQUENCE.requires(self.setup.sides[side].groups.contains(&group.0), || {
            say!("{group} is not a group of {side}", "{group} n'est pas un groupe de {side}", group, side)
        })?;
        Ok(group)
    }

    /// `figure`, if it is one of this side's and on the table.
    #[inline]
    pub(super) fn own_figure(&self, side: Side, figure: UnitId) -> Result<UnitId, Refusal> {
        rule::TURN_SEQUENCE.requires(
            self.setup.sides[side].figures.contains(&figure.0) && self.figure(figure).is_on_table(),
            || {
                say!(
                    "{figure} is not on the table for {side}",
                    "{figure} n'est pas sur la table pour {side}",
                    figure,
                    side
                )
            },
        )?;
        Ok(figure)
    }

    #[inline]
    pub(super) fn base(&self, figure: UnitId) -> Disc {
        Disc::new(self.figure(figure).at, self.profile(figure).radius())
    }

    #[inline]
    pub(super) fn mount(&self, figure: UnitId) -> Mount {
        if self.figure(figure).mounted { self.profile(figure).mount } else { Mount::None }
    }

    #[inline]
    pub(super) fn nearest(&self, to: Point, among: impl Iterator<Item = UnitId>) -> Option<UnitId> {
        among.min_by_key(|&figure| self.figure(figure).at.square_distance(to))
    }

    /// Where the enemy soldier nearest to `to` stands.
    #[inline]
    pub(super) fn nearest_enemy(&self, side: Side, to: Point) -> Option<Point> {
        self.nearest(to, self.soldiers(!side)).map(|enemy| self.figure(enemy).at)
    }

    /// The enemies that a figure touches.
    #[inline]
    pub(super) fn opponents(&self, figure: UnitId) -> impl Iterator<Item = UnitId> {
        let (at, enemies) = (self.figure(figure).at, self.setup.figures_of(!self.profile(figure).side));
        let near = enemies.filter(move |&enemy| self.figure(enemy).at.is_within(at, NEAR));
        near.filter(move |&enemy| self.is_opponent(figure, enemy))
    }

    #[inline]
    pub(super) fn is_opponent(&self, figure: UnitId, other: UnitId) -> bool {
        let profile = self.profile(figure);
        self.is_soldier(other)
            && self.profile(other).side != profile.side
            && self.base(other).touches(self.base(figure))
            && profile.fights()
    }

    #[inline]
    pub(super) fn is_in_contact(&self, figure: UnitId) -> bool {
        self.opponents(figure).next().is_some()
    }

    /// The centres of the figures on the table, indexed by place, for the checks that go through all of them.
    pub(super) fn centres(&self) -> Layout {
        let mut centres = Layout::new(self.setup.ground.size(), self.state.figures.len(), Length::ZERO);
        for (id, figure) in UnitId::all(self.state.figures.len()).zip(&self.state.figures) {
            let centre = Pose::new(figure.at, Angle::default());
            centres.set(id, figure.is_on_table().then(|| Rect::new(centre, Length::ZERO, Length::ZERO)));
        }
        centres
    }

    /// The figure, other than `figure`, that its base would overlap `at` a point.
    #[inline]
    pub(super) fn in_the_way(&self, figure: UnitId, at: Point) -> Option<UnitId> {
        let base = Disc::new(at, self.profile(figure).radius());
        let others = UnitId::all(self.state.figures.len()).zip(&self.state.figures);
        let mut near = others.filter(|(_, other)| other.at.is_within(at, 3 * CM) && other.is_on_table());
        near.find(|&(other, _)| other != figure && self.base(other).overlaps(base)).map(|(other, _)| other)
    }

    /// A side's leaders, ensigns and musicians who are on the table and not fleeing.
    #[inline]
    pub(super) fn notables(&self, side: Side) -> impl Iterator<Item = UnitId> {
        self.setup.sides[side].notables.iter().copied().filter(|&notable| self.figure(notable).obeys())
    }

    /// The leaders of its own kind that a figure hears, itself included.
    #[inline]
    pub(super) fn leaders_heard(&self, figure: UnitId) -> impl Iterator<Item = UnitId> {
        self.notables(self.profile(figure).side).filter(move |&leader| self.hears(figure, leader))
    }

    #[inline]
    pub(super) fn hears(&self, figure: UnitId, leader: UnitId) -> bool {
        let profile = self.profile(leader);
        profile.leads()
            && profile.is_chouan() == self.profile(figure).is_chouan()
            && self.base(leader).is_within(self.base(figure), VOICE)
    }

    #[inline]
    pub(super) fn hears_leader(&self, figure: UnitId) -> bool {
        self.leaders_heard(figure).next().is_some()
    }
}
