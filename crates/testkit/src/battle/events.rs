//! What an action tells the players.

use std::fmt::Debug;

use mitraille_core::{Describe, Event};
use serde::Serialize;

use crate::breach::Problem;
use crate::{Coverage, Law, tallies, wording};

pub(super) fn add_up<E>(events: &[Event<E>], coverage: &mut Coverage) -> Result<(), Problem> {
    events.iter().try_for_each(|event| {
        coverage.cite(event.rule);
        event.steps.iter().for_each(|step| coverage.note(step));
        tallies::check(&event.steps)
    })
}

pub(super) fn read<E: Describe + Debug + Serialize>(events: &[Event<E>]) -> Result<(), Problem> {
    events.iter().try_for_each(|event| {
        wording::check(&event.what)?;
        event.steps.iter().try_for_each(wording::check_step)?;
        // An event is flattened, which serde only finds to be impossible when it tries.
        let json = serde_json::to_string(event);
        json.map(drop).map_err(|error| Law::Wording.broken(format!("{:?} has no JSON: {error}", event.what)))
    })
}
