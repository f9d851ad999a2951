//! Exact odds for a contest that repeats.
//!
//! States only grow, so the least one waiting has received all the weight that it ever will.
//! It hands that weight on to the states that a round leads to, with the draws divided out.

use super::ways::Ways;
use super::weights::Weights;
use crate::Stalemate;

pub(super) type End<State> = Result<State, Stalemate<State>>;

/// `round` gives the states that one round leads to, or none where the contest is over.
pub(super) fn solve<State: Ord>(
    start: State,
    mut round: impl FnMut(&State) -> Option<Weights<State>>,
) -> Weights<End<State>> {
    let (mut waiting, mut ends) = (Weights::new(), Weights::new());
    waiting.add(start, &Ways::ONE);
    while !waiting.rows.is_empty() {
        let (state, weight) = waiting.rows.remove(0);
        let Some(Weights { rows: mut next, .. }) = round(&state) else {
            ends.add(Ok(state), &weight);
            continue;
        };
        next.retain(|(next, _)| *next != state);
        if next.is_empty() {
            ends.add(Err(Stalemate(state)), &weight);
            continue;
        }
        let decisive: Ways = next.iter().map(|(_, ways)| ways).sum();
        let [share, factor] = weight.cancel(&decisive);
        waiting.scale(&factor);
        ends.scale(&factor);
        for (next, ways) in next {
            if next < state {
                ends.add(Err(Stalemate(next)), &(&ways * &share));
            } else {
                waiting.add(next, &(&ways * &share));
            }
        }
    }
    ends
}
