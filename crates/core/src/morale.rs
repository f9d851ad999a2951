//! The morale and disorder machine: each ruleset declares a table, and this runs it.

use crate::{Log, Rule, Term, Vocabulary, say};

/// One row of a [`MoraleMachine`]: in this state, on this trigger, go to that state, by this rule.
pub type Transition<State, Trigger> = (State, Trigger, State, Rule);

/// A table of states, triggers and transitions. A trigger with no row leaves the state as it is.
#[derive(Clone, Copy, Debug)]
pub struct MoraleMachine<State: 'static, Trigger: 'static>(&'static [Transition<State, Trigger>]);

impl<State: Vocabulary, Trigger: Copy + Eq> MoraleMachine<State, Trigger> {
    /// A machine with these rows. Where two match, the first is followed.
    pub const fn new(transitions: &'static [Transition<State, Trigger>]) -> Self {
        Self(transitions)
    }

    /// The state that `trigger` leads to, and the rule that says so.
    #[inline]
    pub fn transition(&self, state: State, trigger: Trigger) -> Option<(State, Rule)> {
        self.0.iter().find(|row| row.0 == state && row.1 == trigger).map(|row| (row.2, row.3))
    }

    /// Moves `who` on from `state`, and logs the rule that did it.
    #[inline]
    pub fn run(&self, state: State, trigger: Trigger, who: Term, log: &mut impl Log) -> State {
        let Some((next, rule)) = self.transition(state, trigger) else { return state };
        let message = if next == state {
            say!("stays {state}", "reste {state}")
        } else {
            say!("is {state}", "est {state}", state = next)
        };
        log.ruling(rule, who, message);
        next
    }
}
