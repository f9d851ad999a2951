//! Cohesion, and the disorder and rout that follow from losing it.

use mitraille_core::{Log, MoraleMachine, Term, vocabulary};

use crate::{Settings, rule};

vocabulary! {
    /// How well a unit is holding together.
    pub enum Condition {
        Steady = "steady", "steady", "en bon ordre";
        Disordered = "disordered", "in disorder", "en désordre";
        Routed = "routed", "routed", "en déroute";
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Trigger {
    Worn,
    Spent,
}

use Condition::{Disordered, Routed, Steady};

#[rustfmt::skip]
const MORALE: MoraleMachine<Condition, Trigger> = MoraleMachine::new(&[
    (Steady,     Trigger::Worn,  Disordered, rule::DISORDERED),
    (Steady,     Trigger::Spent, Routed,     rule::ROUT),
    (Disordered, Trigger::Spent, Routed,     rule::ROUT),
]);

/// How far a unit is from disorder and from rout.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cohesion {
    pub(crate) left: u8,
    until_disorder: u8,
    pub(crate) condition: Condition,
}

impl Cohesion {
    /// That of a unit that has `lost` so much of its `full` cohesion.
    #[inline]
    pub(crate) fn of(full: u8, lost: u8, settings: &Settings, who: Term, log: &mut impl Log) -> Self {
        Self { left: full, until_disorder: settings.disordered_after, condition: Steady }.lose(lost, who, log)
    }

    #[inline]
    pub(crate) fn lose(self, loss: u8, who: Term, log: &mut impl Log) -> Self {
        let (left, until_disorder) =
            (self.left.saturating_sub(loss), self.until_disorder.saturating_sub(loss));
        let condition = match (left, until_disorder) {
            (0, _) => MORALE.run(self.condition, Trigger::Spent, who, log),
            (_, 0) => MORALE.run(self.condition, Trigger::Worn, who, log),
            _ => self.condition,
        };
        Self { left, until_disorder, condition }
    }

    #[inline]
    pub(crate) fn is_disordered(self) -> bool {
        self.condition == Disordered
    }

    #[inline]
    pub(crate) fn is_spent(self) -> bool {
        self.left == 0
    }
}
