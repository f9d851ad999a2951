//! What fire, a charge and a melee promise.

use mitraille_battle::PieceId;
use mitraille_core::NoLog;
use mitraille_table::cm::Length;

use super::ground::ON_IT;
use crate::battle::{Flag, Onset, PrinciplesBattle, Volley};
use crate::{CheckedFire, CombatResult, Condition, Formation, Morale, Troop};

const STRENGTH: f64 = 100.0;
/// What a charge must promise; and how much more, if it gives up cover, a place, or a divisional square.
const CAUTION: i32 = 40;
const ON_GUARD: i32 = 150;
/// What it is worth to drive an enemy from a task's place.
const STORMING: i32 = 100;
/// What a volley must promise, to be worth most of a line's march.
const DELAY: i32 = 40;
/// The loser of a melee also tests his morale, so a lead counts for more than its losses.
const MOMENTUM: f64 = 1.5;

/// What being left in this `state` does to a unit of this `strength`, in points of strength.
fn setback(state: Condition, strength: u8) -> f64 {
    match state {
        Condition::InOrder => 0.0,
        Condition::Shaken => 1.5,
        Condition::Retires => 2.5,
        Condition::Routs => strength.into(),
    }
}

/// The same for a `result`, but for any test.
fn harm(result: CombatResult, strength: u8) -> f64 {
    f64::from(result.losses.min(strength)) + setback(result.state, strength.saturating_sub(result.losses))
}

impl PrinciplesBattle {
    /// The average `value` of the state that a `test` calls for.
    fn mean_of(&self, test: &Morale, value: impl Fn(Condition) -> f64) -> f64 {
        test.prepare(self.settings(), &mut NoLog)
            .mean(|result| value(result.state) + f64::from(result.losses))
    }

    /// What `fire` does to `target` on average, with the tests that it brings.
    fn toll_of(&self, fire: &CheckedFire, firer: PieceId, target: PieceId) -> f64 {
        let strength = self.strength(target);
        let test = self.mean_of(&self.morale_of(target, Some(firer)), |state| setback(state, strength));
        fire.mean(|result| harm(result, strength) + if self.is_put_to_the_test(result) { test } else { 0.0 })
    }

    pub(super) fn weigh_fire(&self, volley: &Volley) -> i32 {
        let firer = volley.units[0];
        let is_held_up = self.formation(firer) == Formation::Line && self.goal(firer).is_some();
        let toll = self.toll_of(&volley.checked, firer, volley.targets[0]);
        1 + (toll * STRENGTH) as i32 - DELAY * i32::from(is_held_up)
    }

    /// How much better `unit` comes out of a round of melee than its `foe` does.
    fn lead(&self, unit: PieceId, foe: PieceId) -> f64 {
        let pair = self.pairing(unit, foe);
        let [first, second] = self.melee_of(pair).prepare(self.settings(), &mut NoLog).means(harm);
        MOMENTUM * if pair[0] == unit { second - first } else { first - second }
    }

    /// The target tests its morale, and if that holds it forms square, counter-charges or fires, before any blow is struck.
    pub(super) fn weigh_charge(&self, onset: &Onset) -> i32 {
        let (unit, target) = (onset.unit, onset.target);
        let mut struck = self.struck_by(onset);
        let (test, is_met) = (struck.test_for_charge(target), struck.is_in_front(target, unit));
        match [unit, target].map(|piece| self.troop(piece)) {
            _ if !is_met || self.is(target, Flag::Shaken) => {}
            [_, Troop::Cavalry] => struck.set(target, Flag::Charging, true),
            [Troop::Cavalry, Troop::Infantry] => struck.draw_up(target, Formation::Square),
            _ => {}
        }
        let volley = (is_met || self.is_square(target))
            .then(|| struck.fire_of(&[target], unit, Length::ZERO).prepare(self.settings(), &mut NoLog));
        let toll = volley.and_then(Result::ok).map_or(0.0, |fire| struck.toll_of(&fire, target, unit));
        let lead = struck.lead(unit, target) - toll;
        let gain = self.mean_of(&test, |state| match state {
            Condition::InOrder => lead,
            Condition::Shaken => lead + setback(state, 0),
            _ => setback(state, self.strength(target)),
        });
        let is_at_a_place = |piece| {
            self.base(piece).is_some_and(|base| self.places().any(|at| base.distance_to(at) <= ON_IT))
        };
        let guards = [is_at_a_place(unit), self.is_sheltered(unit), self.divisional_square(unit).is_some()];
        (gain * STRENGTH) as i32 - CAUTION + STORMING * i32::from(is_at_a_place(target))
            - ON_GUARD * guards.into_iter().map(i32::from).sum::<i32>()
    }

    /// A unit leaves a melee that it is losing.
    pub(super) fn weigh_escape(&self, unit: PieceId) -> i32 {
        let lead: f64 = self.opponents(unit).map(|foe| self.lead(unit, foe)).sum();
        -(lead * STRENGTH) as i32 - CAUTION - ON_GUARD * i32::from(self.is_sheltered(unit))
    }
}
