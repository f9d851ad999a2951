//! What losses lead to: morale tests, disorder and panic.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use mitraille_battle::{PieceId, Rolling, Sink};
use mitraille_core::Rule;
use mitraille_table::Angle;
use mitraille_table::ud::Rect;

use super::retreat::Run;
use super::{EmpireBattle, Event, Flag};
use crate::disorder::Cause;
use crate::fire::makes_a_loss;
use crate::{Condition, FireOutcome, Morale, Nerve, Troop, rule};

/// A disorder that spreads from friend to friend.
#[derive(Default)]
struct Panic {
    /// The units that it has yet to upset, each with its cause and the way that it would run.
    waiting: VecDeque<(PieceId, Cause, Option<Angle>)>,
    /// Those that have run. They run no further, or two friends would leapfrog until both were destroyed.
    fled: Vec<PieceId>,
}

impl EmpireBattle {
    /// The heading that takes `unit` straight away from `foe`.
    pub(crate) fn away_from(&self, foe: PieceId, unit: PieceId) -> Angle {
        let centre = |unit| self.base(unit).map(Rect::centre).unwrap_or_default();
        centre(foe).bearing_to(centre(unit))
    }

    /// Gives `unit` more `attritions`, and says whether it is still there with a new loss.
    pub(crate) fn suffer(
        &mut self,
        unit: PieceId,
        attritions: u8,
        rule: Rule,
        events: &mut impl Rolling<Self>,
    ) -> bool {
        let before = self.lost(unit);
        let is_left = self.wear(unit, attritions, rule, events) > 0;
        if !is_left {
            self.destroy(unit, if rule == rule::RETREAT_GUNS { rule } else { rule::UNITS_COHESION }, events);
        }
        is_left && makes_a_loss(before, attritions)
    }

    pub(crate) fn destroy(&mut self, unit: PieceId, rule: Rule, events: &mut impl Rolling<Self>) {
        let Some(&base) = self.base(unit) else { return };
        self.piece_mut(unit).charging = None;
        self.remove(unit, rule, events);
        self.unhorse(unit, &base, events);
    }

    /// Carries out the `outcome` of fire at `unit`, which would give way by going `away`.
    pub(crate) fn bear(
        &mut self,
        unit: PieceId,
        outcome: FireOutcome,
        away: Angle,
        events: &mut impl Rolling<Self>,
    ) {
        let has_new_loss = self.suffer(unit, outcome.attritions, rule::FIRE_CHART, events);
        let cause = if has_new_loss { rule::MORALE_TEST_TRIGGER } else { rule::FIRE_CHART };
        if outcome.result == Nerve::Disordered {
            self.shake(unit, Cause::Fire, events);
        }
        if !outcome.tests_morale || self.test_morale(unit, (away, cause), events) {
            self.flinch(unit, outcome.result, away, events);
        }
    }

    /// Has `unit` retreat, flee or fall silent, if that is the `result`, and says whether it was.
    fn flinch(&mut self, unit: PieceId, result: Nerve, away: Angle, events: &mut impl Rolling<Self>) -> bool {
        match result {
            Nerve::Holds | Nerve::Disordered => return false,
            Nerve::Retreats => self.retreat(unit, away, events),
            Nerve::Silenced | Nerve::Flees => self.flee(unit, away, Cause::Flight, events),
        }
        true
    }

    /// Tests the morale of `unit` for this `cause`, and says whether it stands. If not, it goes `away`, or falls silent.
    pub(crate) fn test_morale(
        &mut self,
        unit: PieceId,
        (away, cause): (Angle, Rule),
        events: &mut impl Rolling<Self>,
    ) -> bool {
        if self.base(unit).is_none() {
            return false;
        }
        let test = Morale::new(self.fighter(unit, events)).attacking(self.side(unit) == self.side);
        let test = test.prepare(self.settings(), events);
        let outcome = events.resolve(&test);
        events.announce(cause, || Event::MoraleTested { unit, outcome });
        if outcome.result == Nerve::Disordered {
            self.shake(unit, Cause::MoraleTest, events);
        }
        !self.flinch(unit, outcome.result, away, events)
    }

    pub(crate) fn flee(&mut self, unit: PieceId, away: Angle, cause: Cause, events: &mut impl Rolling<Self>) {
        let mut panic = Panic::default();
        if self.troop(unit) != Troop::OttomanArtillery {
            self.shake(unit, cause, events);
        }
        self.run(unit, away, &mut panic, events);
        self.spread(panic, events);
    }

    /// Disorders `unit` for this `cause`; and if that is its second disorder, puts it to flight, straight back.
    pub(crate) fn upset(&mut self, unit: PieceId, cause: Cause, events: &mut impl Rolling<Self>) {
        self.spread(Panic { waiting: [(unit, cause, None)].into(), fled: Vec::new() }, events);
    }

    fn spread(&mut self, mut panic: Panic, events: &mut impl Rolling<Self>) {
        while let Some((unit, cause, away)) = panic.waiting.pop_front() {
            let Some(front) = self.base(unit).map(Rect::front).filter(|_| !panic.fled.contains(&unit)) else {
                continue;
            };
            if self.shake(unit, cause, events) == Condition::Fleeing {
                self.suffer(unit, 2, rule::DISORDER_SECOND, events);
                self.run(unit, away.unwrap_or(front.facing.turned(180)), &mut panic, events);
            }
        }
    }

    /// Runs the morale machine on `unit`, and gives the state that it comes to.
    pub(crate) fn shake(&mut self, unit: PieceId, cause: Cause, events: &mut impl Sink<Self>) -> Condition {
        let before = Condition::of(self.is(unit, Flag::Disordered));
        let change = before.after(cause, self.troop(unit)).filter(|_| self.base(unit).is_some());
        let Some((after, rule)) = change else { return before };
        if after == before {
            events.announce(rule, || Event::Unshaken { unit });
        } else if after != Condition::Fleeing {
            self.flag(unit, Flag::Disordered, after == Condition::Disordered, rule, events);
        }
        after
    }

    fn run(&mut self, unit: PieceId, away: Angle, panic: &mut Panic, events: &mut impl Rolling<Self>) {
        let Some(&base) = self.base(unit) else { return };
        if self.troop(unit) == Troop::OttomanArtillery {
            return self.flag(unit, Flag::Silenced, true, rule::OTTOMAN_GUNS, events);
        }
        let (end, crossed) = self.flight(Run { unit, base, away }, self.rules().flight.into(), events);
        panic.fled.push(unit);
        let jostled = self.give_way(unit, end, crossed, events);
        panic.waiting.extend(jostled.into_iter().map(|friend| (friend, Cause::FleeingFriend, Some(away))));
    }
}
