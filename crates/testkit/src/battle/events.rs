//! What an action tells the players.

use mitraille_battle::{Battle, Event};

use crate::breach::Problem;
use crate::{Coverage, Law, tallies, wording};

pub(super) fn add_up<B: Battle>(events: &[Event<B>], coverage: &mut Coverage) -> Result<(), Problem> {
    events.iter().try_for_each(|event| {
        coverage.cite(event.rule);
        event.steps.iter().for_each(|step| coverage.note(step));
        tallies::check(&event.steps)
    })
}

pub(super) fn read<B: Battle>(events: &[Event<B>]) -> Result<(), Problem> {
    events.iter().try_for_each(|event| {
        wording::check(event)?;
        event.steps.iter().try_for_each(wording::check_step)?;
        // An event is flattened, which serde only finds to be impossible when it tries.
        let json = serde_json::to_string(&event.told());
        json.map(drop).map_err(|error| Law::Wording.broken(format!("{:?} has no JSON: {error}", event.what)))
    })
}
