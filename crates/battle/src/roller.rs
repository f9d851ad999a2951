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
    let mut faces = events.iter().flat_map(|event| {
        event.steps.iter().flat_map(move |step| {
            let count = if let Detail::Roll { faces, .. } = &step.detail { faces.len() } else { 0 };
            core::iter::repeat_n((event, step), count)
        })
    });
    // A roll that brings nothing about is left with the next event, which is about something else.
    let chapter = |rule: Rule| rule.id().split('.').next();
    let Some((event, _)) = faces.nth(given).filter(|(event, step)| {
        (step.rule, step.who) == (needed.rule, needed.who)
            && chapter(event.rule) == chapter(needed.rule)
            && event.audience == Audience::Everyone
    }) else {
        return error;
    };
    let is_in_sight = |&number: &UnitId| match battle.member(number) {
        Some(Member::Piece(piece)) => battle.base(piece).is_some(),
        Some(Member::Command(command)) => battle.members(command).any(|unit| battle.base(unit).is_some()),
        _ => false,
    };
    let pieces = event.pieces(battle);
    if pieces.iter().all(is_in_sight) {
        needed.piece = pieces.first().copied();
        needed.side = needed.piece.map(|piece| battle.side(piece));
        needed.against = pieces.into_iter().find(|&other| Some(battle.side(other)) != needed.side);
    }
    GivenError::Missing(needed)
}
