//! What a player may mean by taking a unit and pointing at something.

use alloc::vec;
use alloc::vec::Vec;

use mitraille_battle::{Aim, Member, PieceId, Presence};
use mitraille_table::ud::{Body, Manoeuvre, Point, Pose};

use super::charge::WIDEST_WHEEL;
use super::units::base_at;
use super::{Action, Stage, ThirtyYearsBattle};

impl ThirtyYearsBattle {
    pub(crate) fn intents(&self, member: Member, at: Aim) -> Vec<Action> {
        let unit = match member {
            Member::Piece(unit) => unit,
            Member::Command(command) if self.play.stage == Stage::Command => {
                return vec![Action::Activate { command }];
            }
            Member::Command(_) => return Vec::new(),
        };
        match (self.play.stage, at) {
            _ if !self.play.evaders.is_empty() => vec![Action::Evade { unit }, Action::Stand { unit }],
            (Stage::Command, _) => vec![Action::Activate { command: self.command_of(unit) }],
            (Stage::Melee, _) => {
                [Action::Fight { unit }].into_iter().chain(self.change_of_mind(unit)).collect()
            }
            (Stage::Pursuit, _) => vec![Action::Pursue { unit }, Action::Stand { unit }],
            (_, Aim::Place(spot)) => self.going_to(unit, Point::from_spot(spot)),
            (Stage::Orders, Aim::Itself) => self.on_the_spot(unit),
            (_, Aim::Friend(friend)) => vec![Action::Transfer { unit: friend }],
            (Stage::Shooting, Aim::Enemy(target)) => vec![Action::Fire { unit, target }],
            (_, Aim::Enemy(target)) => self.charges_at(unit, target),
            _ => Vec::new(),
        }
    }

    /// `unit` with its group, with its squadron, and alone.
    fn bodies(&self, unit: PieceId) -> Vec<Body> {
        let Some(&base) = self.base(unit) else { return Vec::new() };
        let is_mate = |other| self.are_mates(unit, other);
        let mut bodies = vec![self.natural_group(unit, base), self.board().group(unit, base, is_mate)];
        bodies.extend((!self.is_bound(unit)).then(|| Body::new(unit, base)));
        bodies.dedup_by(|one, other| one.bases().len() == other.bases().len());
        bodies
    }

    fn going_to(&self, unit: PieceId, at: Point) -> Vec<Action> {
        if self.presence(unit) == Presence::Waiting {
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
        ways.into_iter().map(|(body, parts)| Action::Move { units: body.pieces().collect(), parts }).collect()
    }

    /// Onto the flank of a `target` that it overlaps; straight ahead if that meets it; or else after a wheel toward it.
    fn charges_at(&self, unit: PieceId, target: PieceId) -> Vec<Action> {
        let Some(theirs) = self.base(target) else { return Vec::new() };
        if let Some(&base) = self.base(unit)
            && let Some((_, post)) =
                self.flanks_open_to(&Body::new(unit, base)).find(|&(enemy, _)| enemy == target)
        {
            let hand = base.front().facing.to(post.front().facing).signum() as i16;
            return vec![Action::Charge { units: vec![unit], wheel: hand * WIDEST_WHEEL }];
        }
        let charge = |body: Body| {
            let base = body.bases()[0].1;
            let (front, goal) = (base.front(), theirs.centre());
            let wheel = match base.sweep(front.facing.step(front.at.distance(goal)), theirs) {
                Some(_) => 0,
                None => body.wheel_toward(goal).unwrap_or(front.facing.to(front.at.bearing_to(goal)) as i16),
            };
            Action::Charge { units: body.pieces().collect(), wheel: wheel.clamp(-WIDEST_WHEEL, WIDEST_WHEEL) }
        };
        let alone = self.base(unit).filter(|_| self.is_bound(unit)).map(|&base| Body::new(unit, base));
        let mut charges: Vec<_> = self.bodies(unit).into_iter().chain(alone).map(charge).collect();
        charges.dedup();
        charges
    }

    fn on_the_spot(&self, unit: PieceId) -> Vec<Action> {
        let units: Vec<_> = self.bodies(unit).first().map_or(vec![unit], |body| body.pieces().collect());
        let mut actions = Vec::new();
        actions.extend((self.presence(unit) == Presence::Hidden).then_some(Action::Reveal { unit }));
        actions.extend((self.lost(unit) > 0).then_some(Action::Rally { unit }));
        actions.extend([Action::Hold { units: units.clone() }, Action::Transfer { unit }]);
        actions.extend(self.change_of_mind(unit));
        if units.len() > 1 {
            let changes = [(1, false), (1, true), (-1, false), (-1, true)];
            actions.extend(changes.map(|(bases, left)| Action::Extend { units: units.clone(), bases, left }));
        }
        actions
    }
}
