//! What the greedy bot makes of each option. Ending a unit's action is worth 0.

mod goals;

use mitraille_battle::{Advice, PieceId, Rules};
use mitraille_core::{NoLog, Procedure, Side, Situation};

use self::goals::CROSSING;
use crate::battle::movement::Stride;
use crate::battle::plan::Plan;
use crate::battle::state::{March, Stage};
use crate::{Action, Attack, Cell, Facing, Fate, HexBattle, Readiness, Troop};

/// What an enemy element is worth.
const ELEMENT: f64 = 1000.0;
/// What coming a hex nearer to the goal is worth.
const HEX: i32 = 100;

impl Advice for HexBattle {
    fn appeal(&self, action: &Action, plan: &Plan) -> Option<i32> {
        let side = self.side;
        Some(match (self.play.stage, action) {
            (_, &Action::Deploy { at, .. }) => -self.remoteness(side, at),
            (_, &Action::Attach { unit }) => HEX * i32::from(self.strength(unit)),
            (_, Action::MoveLeader { .. }) => 100 * HEX,
            (_, &Action::Select { unit }) => -self.gap(side, self.at(unit)),
            // A shared roll is only worth its risk where a support might follow.
            (Stage::Grouping(main), &Action::Join { unit }) => {
                let is_useful = self.gap(side, self.at(main)).max(self.gap(side, self.at(unit))) <= 2;
                let is_safe = self
                    .activation(main, 1, self.play.command_points[side])
                    .prepare(self.settings(), &mut NoLog);
                if is_useful && is_safe.is_ok_and(|roll| roll.needed() >= 6) { 100 * HEX } else { -HEX }
            }
            (Stage::Grouping(main), &Action::Activate { command_points, tactical_bonus }) => {
                let gap = self.gap(side, self.at(main));
                let bonus = if gap == 1 { HEX / 2 } else { -HEX };
                i32::from(command_points) * HEX + i32::from(tactical_bonus) * bonus
            }
            (Stage::Reaction(_), _) => -self.expected_gain(plan),
            (_, &(Action::Fire { target } | Action::Charge { target, .. })) => {
                self.expected_gain(plan) * if self.is_place_of_a_task(self.at(target)) { 2 } else { 1 }
            }
            (Stage::Acting(unit, march), &Action::Move { to }) => self.weigh_step(unit, march, to),
            (Stage::Acting(unit, _), &Action::Pivot { facing }) => self.weigh_pivot(unit, facing),
            (Stage::Acting(unit, _), Action::Cross) => {
                let from = self.standing(unit);
                let (goal, over) = (self.goal(unit).at, Stride { bank: from.bank.opposite(), ..from });
                let leads_on = self.way_to(over, goal) + CROSSING <= self.way_to(from, goal);
                if leads_on { HEX + HEX / 2 } else { -HEX }
            }
            (Stage::Advance(charge, _), Action::Advance) if self.is_at_its_post(charge.attacker) => -HEX,
            (_, Action::DigIn | Action::Advance) => 1,
            _ => 0,
        })
    }
}

impl HexBattle {
    /// The elements that the attack should cost the enemy, less those that it should cost the attacker.
    fn expected_gain(&self, plan: &Plan) -> i32 {
        let harm = |fate: Fate| {
            f64::from(fate.elements_lost + u8::from(fate.leader_killed)) + 0.1 * f64::from(fate.retreat)
        };
        let settings = self.settings();
        let gain = || match self.attack(plan)? {
            Attack::Fire(fire) => {
                Some(fire.check(settings, &mut NoLog).ok()?.odds().ok()?.mean(|end| harm(end.target)))
            }
            Attack::Assault(assault) => Some(
                assault
                    .check(settings, &mut NoLog)
                    .ok()?
                    .odds()
                    .ok()?
                    .mean(|end| harm(end.defender) - harm(end.attacker)),
            ),
            Attack::Activation(_) => None,
        };
        (gain().unwrap_or(0.0) * ELEMENT) as i32
    }

    fn weigh_step(&self, unit: PieceId, march: March, to: Cell) -> i32 {
        let (side, from) = (self.side(unit), self.at(unit));
        let Ok(after) = self.step(self.stride(unit, march), to, &mut NoLog) else { return -HEX };
        let goal = self.goal(unit);
        let progress = (self.way_to(self.standing(unit), goal.at) - self.way_to(after, goal.at)).min(1) * HEX;
        let can_attack = self.has_time_to_attack(after, &mut NoLog).is_ok();
        let is_infantry = self.profile(unit).troop.is_infantry();
        match self.gap(side, to) {
            _ if goal.is_errand && from == goal.at => -HEX,
            _ if to == goal.at => HEX * if goal.is_errand { 30 } else { 10 },
            // Marching up to the enemy gives it the first blow.
            1 if !can_attack => -HEX,
            // With a task to do, it presses on for as long as it can still attack.
            _ if goal.is_errand && can_attack && progress > 0 => progress + 20 * HEX,
            1 if self.profile(unit).troop == Troop::Cavalry => progress + 2 * HEX,
            // A step that leaves time to fire from nearer is better than firing now.
            1 | 2 if can_attack && is_infantry && self.gap(side, from) > 2 => progress + 10 * HEX,
            _ if progress == 0 && march.spent == 0 => HEX / 10,
            _ => progress - i32::from(after.march.spent - march.spent),
        }
    }

    fn weigh_pivot(&self, unit: PieceId, facing: Facing) -> i32 {
        let (side, stance) = (self.side(unit), self.piece(unit));
        let near = self.nearest_enemy(side, self.at(unit)).filter(|enemy| enemy.distance(self.at(unit)) <= 3);
        let target = near.unwrap_or_else(|| self.goal(unit).at);
        if facing.has_ahead(self.at(unit), target) && !stance.facing.has_ahead(self.at(unit), target) {
            3 * HEX
        } else {
            -HEX
        }
    }

    fn nearest_enemy(&self, side: Side, from: Cell) -> Option<Cell> {
        self.nearest_enemies(side, from).first().copied()
    }

    /// How far the nearest enemy is.
    fn gap(&self, side: Side, from: Cell) -> i32 {
        self.nearest_enemy(side, from).map_or(0, |enemy| from.distance(enemy) as i32)
    }

    /// Deploys in the place of a task, or else well forward, and near the middle.
    fn remoteness(&self, side: Side, at: Cell) -> i32 {
        if self.is_place_of_a_task(at) {
            return -1;
        }
        let grid = self.grid();
        let is_hemmed_in = self
            .next_to(at, side)
            .filter(|&friend| self.piece(friend).readiness == Readiness::Untried)
            .count()
            > 2;
        let (row, column) =
            (i32::from(at.row()) - grid.rows as i32 / 2, i32::from(at.column()) - grid.columns as i32 / 2);
        4 * row.abs() + column.abs() + i32::from(is_hemmed_in)
    }
}
