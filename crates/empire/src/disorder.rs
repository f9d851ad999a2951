//! Disorder, on the core's morale machine.

use mitraille_core::{Log, MoraleMachine, Rule, say, vocabulary};

use crate::fighter::UNIT;
use crate::{Troop, rule};

vocabulary! {
    /// What state a unit's ranks are in.
    pub enum Condition {
        Steady = "steady", "in good order", "en bon ordre";
        Disordered = "disordered", "in disorder", "en désordre";
        /// It loses 1 cohesion and runs, and is then still in disorder.
        Fleeing = "fleeing", "in flight", "en fuite";
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    FailedManoeuvre,
    Passage,
    FleeingFriend,
    RetreatingFriend,
    Flight,
    Defeat,
    Pursuit,
    Fire,
    Victory,
    MoraleTest,
}

#[rustfmt::skip]
const MACHINE: MoraleMachine<Condition, Cause> = {
    use {Cause::*, Condition::*};
    MoraleMachine::new(&[
        (Steady,     FailedManoeuvre,  Disordered, rule::DISORDER_CAUSES),
        (Steady,     Pursuit,          Disordered, rule::DISORDER_CAUSES),
        (Steady,     Passage,          Disordered, rule::MOVE_PASSAGE_OF_LINES),
        (Steady,     FleeingFriend,    Disordered, rule::RETREAT_DISORDERS),
        (Steady,     RetreatingFriend, Disordered, rule::RETREAT_DISORDERS),
        (Steady,     Flight,           Disordered, rule::RETREAT_DISTANCES),
        (Steady,     Defeat,           Disordered, rule::RETREAT_DISTANCES),
        (Steady,     Fire,             Disordered, rule::FIRE_CHART),
        (Steady,     Victory,          Disordered, rule::SHOCK_CHART),
        (Steady,     MoraleTest,       Disordered, rule::MORALE_TEST),
        (Disordered, FailedManoeuvre,  Fleeing,    rule::DISORDER_SECOND),
        (Disordered, FleeingFriend,    Fleeing,    rule::DISORDER_SECOND),
    ])
};

impl Condition {
    #[inline]
    pub(crate) fn of(disordered: bool) -> Self {
        if disordered { Self::Disordered } else { Self::Steady }
    }

    /// What `cause` makes of such a `troop`, and the rule that says so; none if it changes nothing.
    pub(crate) fn after(self, cause: Cause, troop: Troop) -> Option<(Self, Rule)> {
        let (next, rule) = MACHINE.transition(self, cause)?;
        Some(if troop == Troop::Cossacks { (self, rule::COSSACKS_DISORDER) } else { (next, rule) })
    }

    pub(crate) fn after_failed_manoeuvre(self, troop: Troop, log: &mut impl Log) -> Self {
        if troop == Troop::Cossacks {
            log.ruling(rule::COSSACKS_DISORDER, UNIT, has_no_ranks());
            return self;
        }
        MACHINE.run(self, Cause::FailedManoeuvre, UNIT, log)
    }
}

pub(crate) fn has_no_ranks() -> mitraille_core::Message {
    say!("has no ranks to upset", "n'a pas de rangs à rompre")
}
