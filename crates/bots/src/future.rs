//! One way that a battle may go on, with both sides greedy.

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};

use mitraille_battle::{Advice, Status, WithDice};
use mitraille_core::{NoLog, Seeded, Side};
use xxhash_rust::xxh64::Xxh64;

use crate::greedy::scales;

/// The luck of a future belongs to each action and turn, and not to its place in the sequence.
///
/// So two lines of play in one future differ only where their actions do, and a few futures tell which is the better.
pub(crate) struct Future<B: Advice> {
    pub(crate) battle: B,
    luck: u64,
    /// The dice that an option is tried out with, where the ruleset gives no advice.
    trials: Seeded,
    /// What has been done in this turn, so that an action that is done again has other dice.
    done: Vec<u64>,
    options: Vec<B::Action>,
}

impl<B: Advice> Future<B> {
    pub(crate) fn new(battle: B, luck: u64) -> Self {
        Self { battle, luck, trials: Seeded::new(luck), done: Vec::new(), options: Vec::new() }
    }

    fn key(&self, action: &B::Action) -> u64 {
        let mut hasher = Portable(Xxh64::new(self.luck));
        (self.battle.turn, self.battle.side.index(), action).hash(&mut hasher);
        hasher.finish()
    }

    /// Takes `action`, unless it is refused.
    pub(crate) fn take(&mut self, action: &B::Action) -> Option<()> {
        let plan = self.battle.plan(self.battle.status().side()?, action, &mut NoLog);
        plan.ok().map(|plan| self.carry_out(action, plan))
    }

    fn carry_out(&mut self, action: &B::Action, plan: B::Plan) {
        let (turn, key) = (self.battle.turn, self.key(action));
        let times = self.done.iter().filter(|&&done| done == key).count();
        let dice = &mut Seeded::new(Seeded::nth_seed(key, times as u64));
        self.battle.carry_out(plan, &mut WithDice { dice, events: &mut NoLog });
        self.done.push(key);
        if self.battle.turn != turn {
            self.done.clear();
        }
    }

    /// The greedy choice, with its plan. A tie goes the same way in every line of play.
    fn best_of<'a>(&self, options: &'a [B::Action], side: Side) -> Option<(&'a B::Action, B::Plan)> {
        let plan = |action| self.battle.plan(side, action, &mut NoLog).ok();
        if let [only] = options {
            return Some((only, plan(only)?));
        }
        let (mut weigh, mut best) = (scales(&self.battle, side), None);
        for action in options {
            let Some(plan) = plan(action) else { continue };
            let weight = weigh(action, &plan, &mut self.trials.clone());
            let is_beaten = |&(most, rival, _): &(i64, _, _)| {
                weight.cmp(&most).then_with(|| self.key(action).cmp(&self.key(rival))).is_ge()
            };
            if best.as_ref().is_none_or(is_beaten) {
                best = Some((weight, action, plan));
            }
        }
        best.map(|(_, action, plan)| (action, plan))
    }

    /// Plays on to the end of `last_turn`, or for the `most` actions, and says how many it took.
    pub(crate) fn play_on(&mut self, last_turn: u16, most: u32) -> u32 {
        let mut options = core::mem::take(&mut self.options);
        let taken = (0..most).take_while(|_| {
            let Status::Deciding(decision) = self.battle.status() else { return false };
            if decision.turn > last_turn {
                return false;
            }
            self.battle.shortlist(&mut options);
            self.best_of(&options, decision.side).map(|(action, plan)| self.carry_out(action, plan)).is_some()
        });
        let taken = taken.count() as u32;
        self.options = options;
        taken
    }
}

/// Hashes lengths and variants alike whatever the width of a word, so that a seed gives one game everywhere.
struct Portable(Xxh64);

impl Hasher for Portable {
    fn finish(&self) -> u64 {
        self.0.digest()
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn write_usize(&mut self, number: usize) {
        self.write(&(number as u64).to_le_bytes());
    }

    fn write_isize(&mut self, number: isize) {
        self.write(&(number as i64).to_le_bytes());
    }
}
