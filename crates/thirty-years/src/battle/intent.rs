//! What a player may mean by taking a unit and pointing at something.

use alloc::vec;
use alloc::vec::Vec;

use mitraille_core::{Pointed, UnitId};
use mitraille_table::ud::{Body, Manoeuvre, Point, Pose};

use super::charge::WIDEST_WHEEL;
use super::units::base_at;
use super::{Action, Presence, Stage, ThirtyYearsBattle};

impl ThirtyYearsBattle {
    pub(super) fn meanings(&self, unit: UnitId, at: Pointed) -> Vec<Action> {
        let side = self.decider();
        let is_own = |unit: UnitId| self.setup.units_of[side].contains(&unit.0);
        if self.state.stage == Stage::Command && self.setup.corps_of(side).any(|corps| corps == unit) {
            return vec![Action::Activate { corps: unit }];
        }
        match (self.state.stage, at) {
            _ if !is_own(unit) => Vec::new(),
            _ if !self.state.evaders.is_empty() => vec![Action::Evade { unit }, Action::Stand { unit }],
            (Stage::Command, _) => vec![Action::Activate { corps: self.profile(unit).corps }],
            (Stage::Melee, _) => vec![Action::Fight { unit }],
            (Stage::Pursuit, _) => vec![Action::Pursue { unit }, Action::Stand { unit }],
            (_, Pointed::Place(spot)) => self.going_to(unit, Point::from_spot(spot)),
            (Stage::Orders, Pointed::Unit(friend)) if friend == unit => self.on_the_spot(unit),
            (_, Pointed::Unit(friend)) if is_own(friend) => vec![Action::Transfer { unit: friend }],
            (Stage::Shooting, Pointed::Unit(target)) => vec![Action::Shoot { unit, target }],
            (_, Pointed::Unit(target)) => self.charges_at(unit, target),
        }
    }

    /// `unit` with its group, with its squadron, and alone.
    fn bodies(&self, unit: UnitId) -> Vec<Body> {
        let Some(&base) = self.layout.get(unit) else { return Vec::new() };
        let is_mate = |other| self.profile(other).squadron == self.profile(unit).squadron;
        let mut bodies = vec![self.natural_group(unit, base), self.layout.group(unit, base, is_mate)];
        bodies.extend((!self.is_bound(unit)).then(|| Body::new(unit, base)));
        bodies.dedup_by(|one, other| one.bases().len() == other.bases().len());
        bodies
    }

    fn going_to(&self, unit: UnitId, at: Point) -> Vec<Action> {
        if self.unit(unit).presence == Presence::Undeployed {
            let (units, facing, files) = self.line_up(unit);
            let deploy = |hidden| Action::Deploy { units: units.clone(), at, facing, files, hidden };
            let can_hide = self.is_hiding_place(&base_at(Pose::new(at, facing)));
            return [deploy(false)].into_iter().chain(can_hide.then(|| deploy(true))).collect();
        }
        let bodies = self.bodies(unit);
        let mut ways: Vec<_> = bodies
            .iter()
            .flat_map(|body| body.ways_to(at).into_iter().map(move |parts| (body, parts)))
            .collect();
        // A wide group may only be able to face a place that a part of it can go to.
        ways.sort_by_key(|(_, parts)| matches!(parts[..], [Manoeuvre::Wheel(_) | Manoeuvre::Turn(_)]));
        ways.into_iter().map(|(body, parts)| Action::Move { units: body.units().collect(), parts }).collect()
    }

    /// Straight ahead if that meets `target`, or else after a wheel toward it.
    fn charges_at(&self, unit: UnitId, target: UnitId) -> Vec<Action> {
        let Some(theirs) = self.layout.get(target) else { return Vec::new() };
        let charge = |body: Body| {
            let base = body.bases()[0].1;
            let (front, goal) = (base.front(), theirs.centre());
            let wheel = match base.sweep(front.facing.step(front.at.distance(goal)), theirs) {
                Some(_) => 0,
                None => body.wheel_toward(goal).unwrap_or(front.facing.to(front.at.bearing_to(goal)) as i16),
            };
            Action::Charge { units: body.units().collect(), wheel: wheel.clamp(-WIDEST_WHEEL, WIDEST_WHEEL) }
        };
        let alone = self.layout.get(unit).filter(|_| self.is_bound(unit)).map(|&base| Body::new(unit, base));
        let mut charges: Vec<_> = self.bodies(unit).into_iter().chain(alone).map(charge).collect();
        charges.dedup();
        charges
    }

    fn on_the_spot(&self, unit: UnitId) -> Vec<Action> {
        let state = self.unit(unit);
        let units: Vec<_> = self.bodies(unit).first().map_or(vec![unit], |body| body.units().collect());
        let mut actions = Vec::new();
        actions.extend((state.presence == Presence::Hidden).then_some(Action::Reveal { unit }));
        actions.extend((state.cohesion_lost > 0).then_some(Action::Rally { unit }));
        actions.extend([Action::Hold { units: units.clone() }, Action::Transfer { unit }]);
        if units.len() > 1 {
            let changes = [(1, false), (1, true), (-1, false), (-1, true)];
            actions.extend(changes.map(|(bases, left)| Action::Extend { units: units.clone(), bases, left }));
        }
        actions
    }
}
