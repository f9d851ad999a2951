//! One figure's morale: its value, its test, and the states that it goes through.

use core::cmp::Ordering;

use mitraille_core::{Amendments, Log, MoraleMachine, NoLog, Tally, Term, say, vocabulary};

use super::{GROUP, MORALE};
use crate::rule;

vocabulary! {
    /// The state of a figure's morale, best first.
    #[derive(Default)]
    pub enum Condition {
        #[default]
        Steady = "steady", "steady", "en bon ordre";
        /// For want of a leader.
        Disordered = "disordered", "disordered", "en désordre";
        /// In disorder from a failed test.
        Shaken = "shaken", "shaken", "sous le choc";
        Fleeing = "fleeing", "fleeing", "en fuite";
    }
}

impl Condition {
    /// Whether it is anything but steady.
    pub(crate) const fn is_in_disorder(self) -> bool {
        !matches!(self, Self::Steady)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Trigger {
    Passes,
    Fails,
    Rallies,
    FailsToRally,
    LosesLeader,
    LeaderReturns,
}

#[rustfmt::skip]
static MACHINE: MoraleMachine<Condition, Trigger> = {
    use Condition::{Disordered, Fleeing, Shaken, Steady};
    use Trigger::{Fails, FailsToRally, LeaderReturns, LosesLeader, Passes, Rallies};
    MoraleMachine::new(&[
        (Steady,     LosesLeader,   Disordered, rule::DISORDER_LEADERLESS),
        (Steady,     Fails,         Shaken,     rule::MORALE_FAIL),
        (Disordered, Passes,        Disordered, rule::MORALE_FAIL),
        (Disordered, Fails,         Shaken,     rule::MORALE_FAIL),
        (Disordered, Rallies,       Steady,     rule::MORALE_RALLY),
        (Disordered, FailsToRally,  Disordered, rule::MORALE_RALLY),
        (Disordered, LeaderReturns, Steady,     rule::DISORDER_NO_MORALE),
        (Shaken,     Passes,        Shaken,     rule::MORALE_FAIL),
        (Shaken,     Fails,         Fleeing,    rule::MORALE_FLIGHT),
        (Shaken,     Rallies,       Steady,     rule::MORALE_RALLY),
        (Shaken,     FailsToRally,  Shaken,     rule::MORALE_RALLY),
        (Shaken,     LeaderReturns, Steady,     rule::DISORDER_NO_MORALE),
        (Fleeing,    Passes,        Shaken,     rule::MORALE_FLEEING),
        (Fleeing,    Fails,         Fleeing,    rule::MORALE_FLEEING),
    ])
};

/// A figure's morale, and what bears on it. Each flag is set only for a figure that may claim it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Standing {
    pub(crate) morale: u8,
    pub(crate) priest: bool,
    pub(crate) solid_cover: bool,
    pub(crate) close_order: bool,
    pub(crate) flag: bool,
    pub(crate) musician: bool,
    pub(crate) enemy_musician: bool,
    pub(crate) watched: bool,
}

impl Standing {
    /// What the rank and file test against.
    #[inline]
    pub(crate) fn value(&self, book: &Amendments<'_>, log: &mut impl Log) -> i32 {
        self.tally(GROUP, log).amended(book).total(rule::MORALE_TEST)
    }

    /// What a leader tests against. He has the group's modifiers, and so those of the `book` too.
    #[inline]
    pub(crate) fn leaders_value(&self, who: Term, book: &Amendments<'_>, log: &mut impl Log) -> i32 {
        let own = Tally::new(GROUP, MORALE, &mut NoLog).amended(book).total(rule::MORALE_TEST);
        let mut morale = self.tally(who, log);
        morale.add_value(rule::OWN_MODIFIER, own);
        morale.total(rule::MORALE_TEST)
    }

    #[inline]
    fn tally<'l, L: Log>(&self, who: Term, log: &'l mut L) -> Tally<'l, L> {
        let mut morale = Tally::new(who, MORALE, log);
        morale.add_value(rule::TROOPS_TABLE, self.morale);
        morale.add(rule::MORALE_PRIEST, 1, self.priest);
        morale.add(rule::MORALE_PROTECTION, 1, self.solid_cover || self.close_order);
        morale.add(rule::MORALE_COLOURS, 1, self.flag || self.musician);
        morale.add(rule::MORALE_ENEMY_MUSIC, -1, self.enemy_musician);
        morale.add(rule::MORALE_WATCHED, 1, self.watched);
        morale
    }
}

#[inline]
pub(crate) fn passes(face: u8, value: i32, leader_passed: bool, who: Term, log: &mut impl Log) -> bool {
    let (passed, rule, message) = match value.cmp(&face.into()) {
        Ordering::Greater => (true, rule::MORALE_TEST, say!("passes", "réussit")),
        Ordering::Equal if leader_passed => (
            true,
            rule::MORALE_LEADERS,
            say!("passes, by a leader's example", "réussit, à l'exemple d'un chef"),
        ),
        _ => (false, rule::MORALE_TEST, say!("fails", "échoue")),
    };
    log.ruling(rule, who, message);
    passed
}

/// The state that a test leaves, and the morale lost. For the fleeing, a rally is an ordinary test.
#[inline]
pub(crate) fn after_test(
    state: Condition,
    passed: bool,
    rally: bool,
    who: Term,
    log: &mut impl Log,
) -> (Condition, u8) {
    let trigger = match (rally && state != Condition::Fleeing, passed) {
        (false, true) => Trigger::Passes,
        (false, false) => Trigger::Fails,
        (true, true) => Trigger::Rallies,
        (true, false) => Trigger::FailsToRally,
    };
    let next = MACHINE.run(state, trigger, who, log);
    let takes_flight = next == Condition::Fleeing && state != Condition::Fleeing;
    if takes_flight {
        log.ruling(rule::MORALE_FLIGHT_ONCE, who, say!("loses 1 morale", "perd 1 de moral"));
    }
    (next, takes_flight.into())
}

/// The state of a figure that needs a leader, and has none in voice range.
#[inline]
pub(crate) fn without_leader(state: Condition, who: Term, log: &mut impl Log) -> Condition {
    MACHINE.run(state, Trigger::LosesLeader, who, log)
}

/// The state of a figure with a leader in voice range, when morale is switched off.
#[inline]
pub(crate) fn leader_returns(state: Condition, who: Term, log: &mut impl Log) -> Condition {
    MACHINE.run(state, Trigger::LeaderReturns, who, log)
}
