//! The actions on offer, and the attacks that they would make.

use alloc::vec::Vec;

use mitraille_core::{NoLog, Side, UnitId, attacks};

use super::command::BONUS_PRICE;
use super::state::{March, Stage};
use super::{Action, Facing, HexBattle, Post, Readiness};
use crate::{Activation, Assault, Fire, Settings};

attacks! {
    /// What an action would roll for.
    pub enum Attack for Settings { Activation, Assault, Fire }
}

impl HexBattle {
    #[inline]
    pub(super) fn list(&self, out: &mut Vec<Action>) {
        match self.state.stage {
            Stage::Deployment(side) => {
                for unit in self.those(side, Readiness::Undeployed).take(1) {
                    let facing = self.unit(unit).facing;
                    out.extend(self.deployment_hexes(side).map(|at| Action::Deploy { unit, at, facing }));
                }
            }
            Stage::Leaders(side) if self.leader_hex(side).is_none() => out.push(Action::Done),
            Stage::Leaders(side) => {
                let near =
                    self.army(side).filter(|&unit| self.declaration(side, Some(unit), &mut NoLog).is_ok());
                out.extend(near.map(|unit| Action::Attach { unit }).chain([Action::Detach]));
            }
            Stage::Token(side) => {
                out.extend(self.those(side, Readiness::Untried).map(|unit| Action::Select { unit }));
                self.list_leader_moves(side, out);
            }
            Stage::Grouping(main) => self.list_attempts(main, out),
            Stage::Ordering(side) => {
                out.extend(self.those(side, Readiness::Active).map(|unit| Action::Select { unit }));
            }
            Stage::Acting(unit, march) => self.list_deeds(unit, march, out),
            Stage::Reaction(_) => out.extend([Action::CounterCharge, Action::Done]),
            Stage::Advance(charge, to) => {
                out.extend(
                    self.advance(charge.attacker, to)
                        .map(|_| Action::Advance)
                        .into_iter()
                        .chain([Action::Done]),
                );
            }
            Stage::Breakthrough(unit) => {
                self.list_assaults(unit, out);
                out.push(Action::Done);
            }
            Stage::Over(_) => {}
        }
    }

    /// A detached leader is offered the friendly units that he can safely ride to.
    #[inline]
    fn list_leader_moves(&self, side: Side, out: &mut Vec<Action>) {
        if let Some(Post::Detached { moved: false, .. }) = self.state.leaders[side] {
            let hexes = self.army(side).map(|unit| self.unit(unit).at);
            let safe = hexes
                .filter(|&to| self.leader_move(side, to).is_ok() && !self.is_within_enemy_grasp(side, to));
            out.extend(safe.map(|to| Action::MoveLeader { to }));
        }
    }

    /// Command points are offered as far as they help.
    #[inline]
    fn list_attempts(&self, main: UnitId, out: &mut Vec<Action>) {
        let (side, at) = (self.profile(main).side, self.unit(main).at);
        let available = self.state.command_points[side];
        let needed = self
            .activation(main, 0, 0)
            .prepare(&self.setup.settings, &mut NoLog)
            .map_or(6, |roll| roll.needed());
        for command_points in 0..=available.min((6 - needed).max(0) as u8) {
            out.push(Action::Activate { command_points, tactical_bonus: false });
            if self.setup.optional().tactical_bonus && command_points + BONUS_PRICE <= available {
                out.push(Action::Activate { command_points, tactical_bonus: true });
            }
        }
        if self.room_in_group(main).is_ok() {
            let untried =
                self.next_to(at, side).filter(|&unit| self.unit(unit).readiness == Readiness::Untried);
            out.extend(untried.map(|unit| Action::Join { unit }));
        }
    }

    #[inline]
    fn list_deeds(&self, unit: UnitId, march: March, out: &mut Vec<Action>) {
        let (profile, stride) = (self.profile(unit), self.stride(unit, march));
        if self.has_time_to_attack(unit, march, &mut NoLog).is_ok() {
            if profile.weapon.is_some() {
                out.extend(
                    self.army(!profile.side)
                        .filter(|&target| self.aim(unit, target).is_ok())
                        .map(|target| Action::Fire { target }),
                );
            }
            self.list_assaults(unit, out);
        }
        // With all its move spent, nothing but a crossing that is already paid for can follow.
        if march.spent <= profile.ratings.march {
            for to in stride.at.neighbours() {
                if self.step(unit, stride, to, &mut NoLog).is_ok() {
                    out.push(Action::Move { to });
                }
            }
            self.list_pivots(unit, march, out);
        }
        if self.crossing(unit, march, &mut NoLog).is_ok() {
            out.push(Action::Cross);
        }
        if self.digging(unit, march).is_ok() {
            out.push(Action::DigIn);
        }
        out.push(Action::Done);
    }

    /// Toward the nearest enemy, and about turn.
    #[inline]
    fn list_pivots(&self, unit: UnitId, march: March, out: &mut Vec<Action>) {
        let (at, now) = (self.unit(unit).at, self.unit(unit).facing);
        if self.pivot(unit, march, now.turned(6), &mut NoLog).is_ok() {
            let toward =
                self.nearest_enemy(self.profile(unit).side, at).map(|enemy| Facing::toward(at, enemy));
            let facings = toward
                .filter(|&facing| facing != now && facing != now.turned(6))
                .into_iter()
                .chain([now.turned(6)]);
            out.extend(facings.map(|facing| Action::Pivot { facing }));
        }
    }

    #[inline]
    pub(super) fn nearest_enemy(&self, side: Side, from: super::Cell) -> Option<super::Cell> {
        self.army(!side).map(|enemy| self.unit(enemy).at).min_by_key(|&at| from.distance(at))
    }

    /// Each assault alone, with each support, and with both.
    #[inline]
    fn list_assaults(&self, unit: UnitId, out: &mut Vec<Action>) {
        let (side, at) = (self.profile(unit).side, self.unit(unit).at);
        if self.enemies_beside(side, at) == 0 {
            return;
        }
        for target in self.next_to(at, !side).filter(|&target| self.has_ahead(unit, target)) {
            let supports: Vec<_> = self
                .next_to(at, side)
                .filter(|&friend| self.can_support(friend, unit, target).is_ok())
                .collect();
            out.push(Action::Assault { target, supports: Vec::new() });
            out.extend(supports.iter().map(|&friend| Action::Assault { target, supports: [friend].into() }));
            if supports.len() > 1 {
                out.push(Action::Assault { target, supports });
            }
        }
    }

    /// What a legal `action` would roll for.
    pub(super) fn attack(&self, action: &Action) -> Option<Attack> {
        Some(match (self.state.stage, action) {
            (Stage::Grouping(main), &Action::Activate { command_points, .. }) => {
                Attack::Activation(self.activation(main, 0, command_points))
            }
            (Stage::Acting(unit, _), &Action::Fire { target }) => {
                Attack::Fire(self.fire_at(unit, target).ok()?)
            }
            (Stage::Acting(unit, _) | Stage::Breakthrough(unit), Action::Assault { target, supports }) => {
                Attack::Assault(self.assault(self.charge(unit, *target, supports).ok()?, false))
            }
            (Stage::Reaction(charge), Action::CounterCharge) => Attack::Assault(self.assault(charge, true)),
            (Stage::Reaction(charge), Action::Done) => Attack::Assault(self.assault(charge, false)),
            _ => return None,
        })
    }
}
