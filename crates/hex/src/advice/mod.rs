//! What the greedy bot makes of each option. Ending a unit's action is worth 0.
//!
//! It makes for the places of its tasks, and otherwise for the nearest enemy or objective. It attacks when the odds
//! cost the enemy more than itself. A side that time favours keeps to the place that it defends and to cover, and lets
//! the enemy come. Horse waits for its foot, and guns halt once they have a target. The leader stays with a strong unit,
//! and detaches to ride from a weak one. A hidden deployment varies from game to game.

mod goals;
mod leaders;

use mitraille_battle::{Advice, PieceId, Site};
use mitraille_core::{NoLog, Side};

use self::goals::CROSSING;
use crate::battle::movement::Stride;
use crate::battle::plan::Plan;
use crate::battle::state::{Charge, March, Stage};
use crate::{Action, Cell, CheckedAssault, Cover, Facing, Fate, HexBattle, Readiness, Troop};

/// What an enemy element is worth.
const ELEMENT: f64 = 1000.0;
/// What coming a hex nearer to the goal is worth.
const HEX: i32 = 100;
/// What it is worth, in elements, to make a leader roll for his life.
const RISK: f64 = 0.2;
/// Horse waits for foot that is no further from it than so many hexes.
const ESCORT: u32 = 4;

/// What a `fate` is worth, in elements.
fn harm(fate: Fate) -> f64 {
    f64::from(fate.elements_lost + u8::from(fate.leader_killed)) + 0.1 * f64::from(fate.retreat)
}

impl Advice for HexBattle {
    fn adviser(&self) -> impl FnMut(&Action, &Plan) -> Option<i32> {
        |action, plan| self.weigh(action, plan)
    }
}

impl HexBattle {
    fn weigh(&self, action: &Action, plan: &Plan) -> Option<i32> {
        let side = self.side;
        Some(match (self.play.stage, action) {
            (_, &Action::Deploy { at, .. }) => -self.remoteness(side, at),
            (_, &Action::Attach { unit }) => self.weigh_escort(unit),
            (_, Action::Detach) => self.weigh_detaching(side),
            (_, &Action::MoveLeader { to }) => self.weigh_ride(side, to).unwrap_or(-100 * HEX),
            (_, &Action::Select { unit }) => self.urgency(unit),
            // A shared roll is only worth its risk where a support might follow.
            (Stage::Grouping(main), &Action::Join { unit }) => {
                let is_useful = self.gap(side, self.at(main)).max(self.gap(side, self.at(unit))) <= 2;
                let roll = || {
                    self.activation(main, 1, self.play.command_points[side])
                        .prepare(self.settings(), &mut NoLog)
                };
                if is_useful && roll().is_ok_and(|roll| roll.needed() >= 6) { 100 * HEX } else { -HEX }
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
        let assault = |charge: Charge, counter_charge| {
            CheckedAssault::new(&self.assault(charge, counter_charge), self.settings(), &mut NoLog).mean(
                |[ours, theirs]| {
                    self.harm_in_assault(charge.defender, theirs)
                        - self.harm_in_assault(charge.attacker, ours)
                },
            )
        };
        let gain = match *plan {
            Plan::Fire(_, _, fire) => fire.mean(harm),
            Plan::Charge(charge) => assault(charge, false),
            Plan::Fight(charge, counter_charge) => assault(charge, counter_charge),
            _ => 0.0,
        };
        (gain * ELEMENT) as i32
    }

    /// Each element that a unit loses in an assault is a risk to a leader who is with it.
    fn harm_in_assault(&self, unit: PieceId, fate: Fate) -> f64 {
        let is_at_risk = self.has_leader(unit) && !fate.destroyed;
        harm(fate) + if is_at_risk { RISK * f64::from(fate.elements_lost) } else { 0.0 }
    }

    /// Those nearest to the enemy act first, and then the foremost, to clear the way for the others.
    fn urgency(&self, unit: PieceId) -> i32 {
        let (side, at) = (self.side(unit), self.at(unit));
        let forward = self.scenario().usual_facing(side).unit_vector()[1].signum();
        forward * i32::from(at.row()) - 10 * HEX * self.gap(side, at)
    }

    /// Whether `unit` is a battery with an enemy in range and in sight.
    fn is_in_action(&self, unit: PieceId) -> bool {
        let profile = self.profile(unit);
        let near = || self.within(profile.range, self.at(unit), !self.side(unit));
        profile.troop.is_battery() && near().iter().any(|&target| self.aim(unit, target).is_ok())
    }

    fn weigh_step(&self, unit: PieceId, march: March, to: Cell) -> i32 {
        let (side, from) = (self.side(unit), self.at(unit));
        let Ok(after) = self.step(self.stride(unit, march), to, &mut NoLog) else { return -HEX };
        let goal = self.goal(unit);
        if from == goal.at || (to != goal.at && self.is_in_action(unit)) {
            return -HEX;
        }
        let progress = (self.way_to(self.standing(unit), goal.at) - self.way_to(after, goal.at)).min(1) * HEX;
        let can_attack = self.has_time_to_attack(after, &mut NoLog).is_ok();
        let is_infantry = self.profile(unit).troop.is_infantry();
        match self.gap(side, to) {
            _ if to == goal.at => HEX * if goal.is_errand { 30 } else { 10 },
            // Marching up to the enemy gives it the first blow.
            1 if !can_attack => -HEX,
            2 if !goal.is_errand && self.gap(side, from) > 2 && self.waits_for_the_foot(unit, goal.at) => {
                -HEX
            }
            // With a task to do, it presses on for as long as it can still attack.
            _ if goal.is_errand && can_attack && progress > 0 => progress + 20 * HEX,
            1 if self.profile(unit).troop == Troop::Cavalry => progress + 2 * HEX,
            // A step that leaves time to fire from nearer is better than firing now.
            1 | 2 if can_attack && is_infantry && self.gap(side, from) > 2 => progress + 10 * HEX,
            _ if progress == 0 && march.spent == 0 => HEX / 10,
            _ => progress - i32::from(after.march.spent - march.spent),
        }
    }

    /// Whether `unit` is horse that would be alone under the fire of those at its `goal`, with foot on the way.
    fn waits_for_the_foot(&self, unit: PieceId, goal: Cell) -> bool {
        let has_foot = |hexes, at| {
            self.within(hexes, at, self.side(unit))
                .iter()
                .any(|&friend| self.profile(friend).troop.is_infantry())
        };
        self.profile(unit).troop == Troop::Cavalry && !has_foot(2, goal) && has_foot(ESCORT, self.at(unit))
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

    /// How far the nearest enemy is, counting 3 for any more than 2, which the map tells with no search.
    fn gap(&self, side: Side, from: Cell) -> i32 {
        let is_in_contact = |hex| self.enemies_beside(side, hex) > 0;
        if is_in_contact(from) {
            1
        } else if from.neighbours().into_iter().any(is_in_contact) {
            2
        } else {
            3
        }
    }

    /// Deploys in the place of a task, or else well forward, in cover, and near such a place or the middle.
    fn remoteness(&self, side: Side, at: Cell) -> i32 {
        let grid = self.grid();
        let (row, column) =
            (i32::from(at.row()) - grid.rows as i32 / 2, i32::from(at.column()) - grid.columns as i32 / 2);
        let places = self.tasks().flat_map(|task| task.sites()).filter_map(|site| match site {
            Site::At(place) => Some(place.distance(at) as i32),
            Site::Named(_) => None,
        });
        let aside = match places.min() {
            Some(0) => return -HEX,
            nearest => nearest.map_or(column.abs(), |hexes| 3 * hexes),
        };
        let is_hemmed_in = self
            .next_to(at, side)
            .filter(|&friend| self.piece(friend).readiness == Readiness::Untried)
            .count()
            > 2;
        let is_exposed = grid.ground(at).terrain.fire == Cover::Open;
        let remoteness = 4 * row.abs() + aside + i32::from(is_hemmed_in) + i32::from(is_exposed);
        // In secret, hexes that are nearly as good tie, so that the enemy cannot tell which it will take.
        if self.terms().hidden_deployment { remoteness / 8 } else { remoteness }
    }
}
