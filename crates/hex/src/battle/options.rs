//! The actions on offer.

use alloc::vec::Vec;

use mitraille_battle::{Options, PieceId, attacks};
use mitraille_core::{NoLog, Side};

use super::command::BONUS_PRICE;
use super::leaders::LEADER_MOVE;
use super::movement::Stride;
use super::state::Stage;
use super::{Action, Facing, HexBattle, Post, Readiness};
use crate::{Activation, Assault, Fire, Settings, rule};

attacks! {
    /// What an action would roll for.
    pub enum Attack for Settings { Activation, Assault, Fire }
}

/// A kind of thing that an active unit may do. A step is to the neighbouring hex of that number.
#[derive(Clone, Copy)]
enum Deed {
    Attack,
    Step(usize),
    Pivot,
    Stay,
}

const DEEDS: [Deed; 9] = {
    use Deed::{Attack, Pivot, Stay, Step};
    [Attack, Step(0), Step(1), Step(2), Step(3), Step(4), Step(5), Pivot, Stay]
};

impl HexBattle {
    #[inline]
    pub(crate) fn list(&self, out: &mut Options<'_, Self>) {
        match self.play.stage {
            Stage::Deployment(side) => {
                for unit in self.undeployed(side).take(1) {
                    let facing = self.piece(unit).facing;
                    out.extend(self.places_for(unit).map(|at| Action::Deploy { unit, at, facing }));
                }
            }
            Stage::Leaders(side) => match self.leader_hex(side) {
                Some(at) => {
                    out.extend(self.within(1, at, side).iter().map(|&unit| Action::Attach { unit }));
                    out.push(Action::Detach);
                }
                None => out.push(Action::Done),
            },
            Stage::Token(side) => {
                out.each(&self.bowl[side], |out, unit| out.push(Action::Select { unit }));
                self.list_leader_moves(side, out);
            }
            Stage::Grouping(main) => self.list_attempts(main, out),
            Stage::Ordering(_) => {
                out.extend(self.those(Readiness::Active).map(|unit| Action::Select { unit }));
            }
            Stage::Acting(unit, march) => self.list_deeds(self.stride(unit, march), out),
            Stage::Reaction(_) => out.extend([Action::CounterCharge, Action::Done]),
            Stage::Advance(charge, to) => {
                out.extend(self.advance(charge.attacker, to).map(|()| Action::Advance));
                out.push(Action::Done);
            }
            Stage::Breakthrough(unit) => {
                self.list_assaults(unit, out);
                out.push(Action::Done);
            }
            Stage::Over(_) => {}
        }
    }

    /// A detached leader is offered the friendly units that he can safely ride to.
    fn list_leader_moves(&self, side: Side, out: &mut Vec<Action>) {
        if let Some(Post::Detached { at, moved: false }) = self.play.leaders[side] {
            let hexes = self.within(LEADER_MOVE, at, side).into_iter().map(|unit| self.at(unit));
            let safe = hexes
                .filter(|&to| !self.is_within_enemy_grasp(side, to) && self.leader_move(side, to).is_ok());
            out.extend(safe.map(|to| Action::MoveLeader { to }));
        }
    }

    /// Command points are offered as far as they help.
    fn list_attempts(&self, main: PieceId, out: &mut Vec<Action>) {
        let (side, at) = (self.side(main), self.at(main));
        let available = self.play.command_points[side];
        let needed =
            self.activation(main, 0, 0).prepare(self.settings(), &mut NoLog).map_or(6, |roll| roll.needed());
        let wanting = if rule::COMMAND_POINTS.is_among(&self.settings().off) { 0 } else { 6 - needed };
        for command_points in 0..=wanting.clamp(0, available.into()) as u8 {
            out.push(Action::Activate { command_points, tactical_bonus: false });
            if self.optional().tactical_bonus && available - command_points >= BONUS_PRICE {
                out.push(Action::Activate { command_points, tactical_bonus: true });
            }
        }
        if self.room_in_group(main).is_ok() {
            let untried =
                self.next_to(at, side).filter(|&unit| self.piece(unit).readiness == Readiness::Untried);
            out.extend(untried.map(|unit| Action::Join { unit }));
        }
    }

    fn list_deeds(&self, stride: Stride, out: &mut Options<'_, Self>) {
        // With all its move spent, nothing but a crossing that is already paid for can follow.
        let may_march = stride.march.spent <= self.profile(stride.unit).ratings.march;
        out.each(&DEEDS, |out, deed| match deed {
            Deed::Attack => self.list_attacks(stride, out),
            Deed::Step(way) if may_march => {
                let to = stride.at.neighbours()[way];
                out.extend(self.step(stride, to, &mut NoLog).map(|_| Action::Move { to }));
            }
            Deed::Pivot if may_march => self.list_pivots(stride, out),
            Deed::Step(_) | Deed::Pivot => {}
            Deed::Stay => self.stays(stride).for_each(|action| out.push(action)),
        });
    }

    /// What a unit may do where it stands, short of attacking or turning.
    #[inline]
    pub(crate) fn stays(&self, stride: Stride) -> impl Iterator<Item = Action> {
        let crossing = self.crossing(stride, &mut NoLog).map(|_| Action::Cross);
        crossing.into_iter().chain(self.digging(stride).map(|_| Action::DigIn)).chain([Action::Done])
    }

    fn list_attacks(&self, stride: Stride, out: &mut Vec<Action>) {
        let (unit, profile) = (stride.unit, self.profile(stride.unit));
        if self.has_time_to_attack(stride, &mut NoLog).is_ok() {
            if profile.weapon.is_some() {
                let near = self.within(profile.range, stride.at, !self.side(unit));
                let targets = near.iter().filter(|&&target| self.aim(unit, target).is_ok());
                out.extend(targets.map(|&target| Action::Fire { target }));
            }
            self.list_assaults(unit, out);
        }
    }

    /// Toward each of the nearest enemies, and about turn.
    fn list_pivots(&self, stride: Stride, out: &mut Vec<Action>) {
        let now = self.piece(stride.unit).facing;
        if self.pivot(stride, now.turned(6), &mut NoLog).is_ok() {
            let enemies = self.nearest_enemies(self.side, stride.at);
            let toward = enemies.iter().map(|&enemy| Facing::toward(stride.at, enemy));
            let first = out.len();
            for facing in toward.filter(|&facing| facing != now).chain([now.turned(6)]) {
                if !out[first..].contains(&Action::Pivot { facing }) {
                    out.push(Action::Pivot { facing });
                }
            }
        }
    }

    /// Each assault alone, with each support, and with both.
    fn list_assaults(&self, unit: PieceId, out: &mut Vec<Action>) {
        let (side, at) = (self.side(unit), self.at(unit));
        if self.enemies_beside(side, at) == 0 {
            return;
        }
        for target in self.assailable(unit) {
            let can_support = |&friend: &PieceId| self.can_support(friend, unit, target).is_ok();
            let supports = Vec::from_iter(self.next_to(at, side).filter(can_support));
            out.push(Action::Charge { target, supports: Vec::new() });
            out.extend(supports.iter().map(|&friend| Action::Charge { target, supports: [friend].into() }));
            if supports.len() > 1 {
                out.push(Action::Charge { target, supports });
            }
        }
    }
}
