//! Coming onto the table by deployment, and leaving it by an exit.

use alloc::vec::Vec;

use mitraille_battle::{Battle, PieceId, Presence, Rolling, Sink};
use mitraille_core::{Refusal, Rule, Side, say};
use mitraille_table::ud::{Body, Length, Point, Pose, UD, Zone};
use mitraille_table::{Angle, Tabletop};

use super::units::base_at;
use super::{Action, EmpireBattle};
use crate::rule;

/// The most units that one action deploys.
const LONGEST_RANK: usize = 200;
/// A zone is searched for room in so many lanes at most on each side of its middle.
const LANES: i32 = 24;
const MOST_OFFERED: usize = 7;

impl EmpireBattle {
    /// The units that `side` has yet to deploy.
    pub(crate) fn undeployed(&self, side: Side) -> impl Iterator<Item = PieceId> + Clone {
        self.units_of(side).filter(move |&unit| self.is_undeployed(unit))
    }

    pub(crate) fn is_undeployed(&self, unit: PieceId) -> bool {
        self.presence(unit) == Presence::Waiting && self.command(self.command_of(unit)).route.is_none()
    }

    fn zone_depth(&self) -> Length {
        (self.ground().middle().y - Self::STAND_OFF / 2).min(self.rules().deployment_depth.into())
    }

    pub(crate) fn zone(&self, side: Side) -> Zone {
        self.ground().strip(self.ground().edge_of(side), self.zone_depth())
    }

    /// `units` of the side that is deploying, in one rank, if they may be put so.
    pub(crate) fn deploying(
        &self,
        units: &[PieceId],
        at: Point,
        facing: Option<Angle>,
    ) -> Result<Body, Refusal> {
        self.are_to_deploy(units)?;
        self.rank_at(units, self.ground().pose(self.side, at, facing))
    }

    pub(crate) fn are_to_deploy(&self, units: &[PieceId]) -> Result<(), Refusal> {
        for (index, &unit) in units.iter().enumerate() {
            let is_new =
                index < LONGEST_RANK && self.has_unit(self.side, unit) && !units[..index].contains(&unit);
            rule::DEPLOYMENT_ZONE.requires(is_new && self.is_undeployed(unit), || {
                say!("{unit} is not to be deployed now", "{unit} n'est pas à déployer maintenant")
            })?;
        }
        Ok(())
    }

    /// `units` side by side, with the middle of their `front` there, if that is in their zone and has room.
    pub(crate) fn rank_at(&self, units: &[PieceId], front: Pose) -> Result<Body, Refusal> {
        let base = |unit, right| base_at(front.shifted(right, Length::ZERO), self.piece(unit).formation);
        let width = |unit| base(unit, Length::ZERO).width();
        let mut reached = -units.iter().fold(Length::ZERO, |whole, &unit| whole + width(unit)) / 2;
        let bases = units.iter().map(|&unit| {
            reached += width(unit);
            (unit, base(unit, reached - width(unit) / 2))
        });
        let body = Body::gather(bases).ok_or_else(|| {
            rule::DEPLOYMENT_ZONE.refuses(say!("no unit is named", "aucune unité n'est désignée"))
        })?;
        let (zone, depth) = (self.zone(self.side(body.lead().0)), self.zone_depth());
        for &(unit, ref base) in body.bases() {
            rule::DEPLOYMENT_ZONE.requires(zone.holds_base(base), || {
                say!(
                    "{unit} must be on the table, wholly within {depth} of its own edge",
                    "{unit} doit être sur la table, tout entier à {depth} au plus de son bord"
                )
            })?;
        }
        self.may_end(&body).map(|()| body)
    }

    /// Where the front of `units` could be, in the foremost row of their zone that has room for them.
    pub(crate) fn places_for(&self, units: &[PieceId]) -> Vec<Pose> {
        let Some(edge) = units.first().map(|&unit| self.ground().edge_of(self.side(unit))) else {
            return Vec::new();
        };
        let (half, depth) = (self.ground().middle().x, self.zone_depth());
        let step = UD.max(half / LANES);
        let row = |back: Length| {
            let fronts = (-(half / step)..=half / step).map(|lane| edge.shifted(lane * step, depth - back));
            Vec::from_iter(fronts.filter(|&front| self.rank_at(units, front).is_ok()))
        };
        Length::ZERO.steps_to(depth, UD).map(row).find(|row| !row.is_empty()).unwrap_or_default()
    }

    /// A few places for the next unit that has room: with the rest of its division if they fit, and otherwise alone.
    pub(crate) fn deployments(&self) -> Vec<Action> {
        let offers = |units: &[PieceId]| {
            let places = self.places_for(units);
            let spread = places.iter().step_by(places.len().div_ceil(MOST_OFFERED).max(1));
            Vec::from_iter(spread.map(|front| Action::Deploy {
                units: units.into(),
                at: front.at,
                facing: None,
            }))
        };
        let ways = self.undeployed(self.side).flat_map(|unit| {
            let mates = self.members(self.command_of(unit)).filter(|&mate| self.is_undeployed(mate));
            [mates.take(LONGEST_RANK).collect(), Vec::from([unit])]
        });
        ways.map(|units: Vec<_>| offers(&units)).find(|offers| !offers.is_empty()).unwrap_or_default()
    }

    /// Refuses to end a side's deployment while it has a unit that there is room for.
    pub(crate) fn has_deployed_all(&self) -> Result<(), Refusal> {
        self.undeployed(self.side).find(|&unit| !self.places_for(&[unit]).is_empty()).map_or(Ok(()), |unit| {
            Err(rule::DEPLOYMENT_ZONE.refuses(say!("{unit} has yet to deploy", "{unit} reste à déployer")))
        })
    }

    fn deployment_rule(&self) -> Rule {
        if self.terms().hidden_deployment { rule::HIDDEN_DEPLOYMENT } else { rule::DEPLOYMENT_ZONE }
    }

    pub(crate) fn put_down(&mut self, body: &Body, events: &mut impl Sink<Self>) {
        self.deploy(body, self.deployment_rule(), events);
    }

    /// Shows what was hidden, removes what found no room, and begins the battle.
    pub(crate) fn close_deployment(&mut self, events: &mut impl Rolling<Self>) {
        self.end_deployment(rule::HIDDEN_DEPLOYMENT, events);
        for unit in self.all_units() {
            if self.is_undeployed(unit) || self.presence(unit) == Presence::Veiled {
                self.remove(unit, rule::DEPLOYMENT_ZONE, events);
            }
        }
        for division in self.all_commands() {
            if self.command(division).general.is_some_and(|unit| self.presence(unit) == Presence::Removed) {
                self.post_general(division, None, self.first_to_join(division), events);
            }
        }
        self.begin_turn(events);
    }

    /// Marches off the units at their side's exit. A general stays with those that are left, if there are any.
    pub(crate) fn take_exits(&mut self, events: &mut impl Rolling<Self>) {
        let leavers =
            Vec::from_iter(self.in_sight(self.leavers().iter().copied()).map(|(unit, &base)| (unit, base)));
        leavers.iter().for_each(|&(unit, _)| self.march_off(unit, events));
        for (unit, base) in leavers {
            let division = self.command_of(unit);
            if self.general_of(unit) == Some(unit)
                && let Some(with) = self.refuge(division, &base, events)
            {
                self.post_general(division, Some(&base), Some(with), events);
            }
        }
    }
}
