//! Whose roll it is, when real dice run out.

use mitraille_core::{Detail, GivenError, Rule, UnitId};

use crate::{Audience, Battle, Event, Member};

/// `error`, with the pieces that a missing roll is about, if everyone sees them in `battle`.
///
/// The `events` come from the so many faces `given`, and then from stand-ins. The one that holds the next face tells.
pub(crate) fn named<B: Battle>(
    error: GivenError,
    given: usize,
    events: &[Event<B>],
    battle: &B,
) -> GivenError {
    let GivenError::Missing(mut needed) = error else { return error };
    let mut faces = events.iter().enumerate().flat_map(|(index, event)| {
        event.steps.iter().flat_map(move |step| {
            let count = if let Detail::Roll { faces, .. } = &step.detail { faces.len() } else { 0 };
            core::iter::repeat_n((index, event, step), count)
        })
    });
    let Some((index, event, step)) = faces.nth(given) else { return error };
    let pieces = event.pieces(battle);
    let side = pieces.first().map(|&piece| battle.side(piece));
    let against = pieces.iter().copied().find(|&other| Some(battle.side(other)) != side);

    // A roll that brings nothing about is left with a later event, which may be about something else.
    let chapter = |rule: Rule| rule.id().split('.').next();
    let is_about_it = (step.rule, step.who) == (needed.rule, needed.who)
        && (index == 0 || against.is_some() || chapter(event.rule) == chapter(needed.rule));
    let is_public = event.audience == Audience::Everyone && pieces.iter().all(|&it| is_in_sight(battle, it));
    if is_about_it && is_public {
        (needed.piece, needed.side, needed.against) = (pieces.first().copied(), side, against);
    }
    GivenError::Missing(needed)
}

/// A command is, unless it has units and none of them is.
fn is_in_sight<B: Battle>(battle: &B, number: UnitId) -> bool {
    match battle.member(number) {
        Some(Member::Piece(piece)) => battle.base(piece).is_some(),
        Some(Member::Command(command)) => {
            let mut units = battle.members(command);
            units.len() == 0 || units.any(|unit| battle.base(unit).is_some())
        }
        _ => false,
    }
}
