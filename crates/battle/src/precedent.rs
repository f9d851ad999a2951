//! A ruling that is kept from the choice of an action to its being taken.

use mitraille_core::{Log, Refusal, Side};

use crate::Rules;

/// The plan of the option that is likeliest to be taken. It holds for one decision.
pub struct Precedent<R: Rules>(Option<(R::Action, R::Plan)>);

impl<R: Rules> Default for Precedent<R> {
    #[inline]
    fn default() -> Self {
        Self(None)
    }
}

impl<R: Rules> core::fmt::Debug for Precedent<R> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_tuple("Precedent").field(&self.0.as_ref().map(|(action, _)| action)).finish()
    }
}

impl<R: Rules> Precedent<R> {
    /// Keeps the `plan` of `action`, in place of any other.
    #[inline]
    pub fn keep(&mut self, action: &R::Action, plan: R::Plan) {
        self.0 = Some((action.clone(), plan));
    }

    /// As [`Rules::plan`], but with the plan that was kept, if that is of this `action` and no steps are wanted.
    #[inline]
    pub fn plan<L: Log>(
        &mut self,
        battle: &R,
        side: Side,
        action: &R::Action,
        log: &mut L,
    ) -> Result<R::Plan, Refusal> {
        match self.0.take_if(|(kept, _)| !L::KEEPS_STEPS && kept == action) {
            Some((_, plan)) => Ok(plan),
            None => battle.plan(side, action, log),
        }
    }
}
