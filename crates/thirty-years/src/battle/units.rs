//! Who is where: bases, the ground under them, and who fights whom.

use mitraille_core::{NoLog, Refusal, Side, Term, UnitId, term};
use mitraille_table::Face;
use mitraille_table::ud::{Length, Pose, Rect, UD};

use super::{Profile, Terrain, ThirtyYearsBattle, Unit};
use crate::cohesion::Cohesion;
use crate::{Footing, Going, Obstacle, rule};

pub(super) const ORDER: Term = term!("order", "order", "ordre");
/// How far short of an enemy a unit stops when it must not touch it.
pub(super) const CLEARANCE: Length = Length::thousandths(100);

#[inline]
pub(super) fn base_at(front: Pose) -> Rect {
    Rect::new(front, UD, UD)
}

impl ThirtyYearsBattle {
    #[inline]
    pub(super) fn unit(&self, unit: UnitId) -> &Unit {
        &self.state.units[unit.index()]
    }

    #[inline]
    pub(super) fn unit_mut(&mut self, unit: UnitId) -> &mut Unit {
        &mut self.state.units[unit.index()]
    }

    #[inline]
    pub(super) fn profile(&self, unit: UnitId) -> &Profile {
        &self.setup.profiles[unit.index()]
    }

    #[inline]
    pub(super) fn side(&self, unit: UnitId) -> Side {
        self.profile(unit).side
    }

    /// The base of `unit`, if it is one of this side's and on the table.
    #[inline]
    pub(super) fn own(&self, side: Side, unit: UnitId) -> Result<&Rect, Refusal> {
        self.layout.own(side, unit, |unit| self.side(unit), rule::TURN_SEQUENCE)
    }

    #[inline]
    pub(super) fn cohesion(&self, unit: UnitId) -> Cohesion {
        Cohesion::of(
            self.profile(unit).troop,
            self.unit(unit).cohesion_lost,
            &self.setup.settings,
            ORDER,
            &mut NoLog,
        )
    }

    /// The enemies of `side` whose gap to `base` is at most `distance`.
    #[inline]
    pub(super) fn enemies_within<'a>(
        &'a self,
        side: Side,
        base: &'a Rect,
        distance: Length,
    ) -> impl Iterator<Item = (UnitId, &'a Rect)> {
        let near = self.layout.near(base.centre(), distance + UD * 3 / 4);
        near.filter(move |&(other, theirs)| self.side(other) != side && theirs.is_within(base, distance))
    }

    pub(super) fn is_near_enemy(&self, side: Side, base: &Rect) -> bool {
        self.enemies_within(side, base, self.setup.settings.table.near_enemy.into()).next().is_some()
    }

    /// The enemy that a base of `side` has its front squarely against, and that enemy's face.
    #[inline]
    pub(super) fn enemy_ahead(&self, side: Side, base: &Rect) -> Option<(UnitId, Face)> {
        let enemies =
            self.layout.near(base.front().at, Length::ZERO).filter(|&(other, _)| self.side(other) != side);
        enemies.filter_map(|(other, theirs)| Some((other, base.is_against(theirs)?))).min()
    }

    #[inline]
    pub(super) fn opponent(&self, unit: UnitId) -> Option<(UnitId, Face)> {
        self.enemy_ahead(self.side(unit), self.layout.get(unit)?)
    }

    /// The enemies whose front is against `unit`, each with the face that it attacks.
    #[inline]
    pub(super) fn attackers(&self, unit: UnitId) -> impl Iterator<Item = (UnitId, Face)> {
        self.layout.get(unit).into_iter().flat_map(move |base| {
            let enemies = self
                .layout
                .near(base.centre(), UD / 2)
                .filter(move |&(other, _)| self.side(other) != self.side(unit));
            enemies.filter_map(|(other, theirs)| Some((other, theirs.is_against(base)?)))
        })
    }

    #[inline]
    pub(super) fn is_in_melee(&self, unit: UnitId) -> bool {
        self.layout.get(unit).is_some_and(|base| {
            let mut enemies = self
                .layout
                .near(base.centre(), UD / 2)
                .filter(|&(other, _)| self.side(other) != self.side(unit));
            enemies.any(|(_, theirs)| theirs.is_against(base).is_some() || base.is_against(theirs).is_some())
        })
    }

    /// Each kind of ground under any part of `area`.
    pub(super) fn terrains(&self, area: &Rect) -> impl Iterator<Item = Footing> {
        self.setup.ground.under(area).map(|(kind, _)| kind.footing())
    }

    /// The worst going under any part of `area`.
    pub(super) fn going(&self, area: &Rect) -> Going {
        let goings = self.terrains(area).map(|terrain| self.setup.settings.terrain.going(terrain));
        goings.max().unwrap_or(Going::Open)
    }

    pub(super) fn stands_in(&self, base: &Rect, test: impl FnMut(Terrain) -> bool) -> bool {
        self.setup.ground.kinds_at(base.centre()).any(test)
    }

    pub(super) fn is_hiding_place(&self, base: &Rect) -> bool {
        self.stands_in(base, Terrain::conceals)
    }

    /// What a base has to its front: a work that it stands at, facing the same way.
    pub(super) fn obstacle(&self, base: &Rect) -> Obstacle {
        let front = base.front();
        let mut works = self.state.works.iter().filter(|work| work.front.at.is_within(front.at, UD / 4));
        works
            .find(|work| work.front.facing.to(front.facing).abs() <= 15)
            .map_or(Obstacle::None, |work| work.obstacle)
    }
}
