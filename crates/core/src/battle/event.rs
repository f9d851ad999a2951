//! What happened, why, and who may know.

use alloc::vec::Vec;
use core::mem;

use serde::Serialize;

use super::{Side, Viewer};
use crate::{Log, NoLog, Rule, RulesUsed, Step};

/// Who may know of an event, besides the umpire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Audience {
    /// Both sides, and spectators.
    Everyone,
    /// This side alone.
    Only(Side),
}

/// Something that happened in a battle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Event<E> {
    /// What it was, in the ruleset's own terms.
    #[serde(flatten)]
    pub what: E,
    /// The rule under which it happened.
    pub rule: Rule,
    /// The costs, modifiers and dice that led to it.
    pub steps: Vec<Step>,
    /// Who could see it when it happened.
    #[serde(skip)]
    pub audience: Audience,
}

impl<E> Event<E> {
    /// Whether `viewer` could see it when it happened.
    pub fn is_seen_by(&self, viewer: Viewer) -> bool {
        match self.audience {
            Audience::Everyone => true,
            Audience::Only(side) => viewer.is_privy_to(side),
        }
    }
}

/// Where events go: nowhere ([`NoLog`]), into a [`Chronicle`], or into a count ([`RulesUsed`]).
///
/// It is also the [`Log`]: the steps logged before an event are its explanation.
pub trait Sink<E>: Log {
    /// Tells `audience` of the event that `what` makes, which is not called if events are thrown away.
    fn tell(&mut self, audience: Audience, rule: Rule, what: impl FnOnce() -> E);

    /// Tells everyone.
    #[inline]
    fn announce(&mut self, rule: Rule, what: impl FnOnce() -> E) {
        self.tell(Audience::Everyone, rule, what);
    }

    /// Marks the end of an action, so that its steps are never taken for another's.
    #[inline]
    fn end_action(&mut self) {}
}

impl<E> Sink<E> for NoLog {
    #[inline]
    fn tell(&mut self, _: Audience, _: Rule, _: impl FnOnce() -> E) {}
}

impl<E> Sink<E> for RulesUsed {
    fn tell(&mut self, _: Audience, rule: Rule, _: impl FnOnce() -> E) {
        self.cite(rule);
    }
}

/// Keeps every event, with its steps.
#[derive(Clone, Debug)]
pub struct Chronicle<E> {
    pub(super) events: Vec<Event<E>>,
    pub(super) steps: Vec<Step>,
}

impl<E> Chronicle<E> {
    /// The events so far, in order, secret ones included.
    pub fn events(&self) -> &[Event<E>] {
        &self.events
    }
}

impl<E> Default for Chronicle<E> {
    fn default() -> Self {
        Self { events: Vec::new(), steps: Vec::new() }
    }
}

impl<E> Log for Chronicle<E> {
    fn push(&mut self, step: Step) {
        self.steps.push(step);
    }
}

impl<E> Sink<E> for Chronicle<E> {
    fn tell(&mut self, audience: Audience, rule: Rule, what: impl FnOnce() -> E) {
        self.events.push(Event { what: what(), rule, steps: mem::take(&mut self.steps), audience });
    }

    fn end_action(&mut self) {
        self.steps.clear();
    }
}
