//! Exact odds against brute force, which shares none of their shortcuts.

use std::collections::{BTreeMap, VecDeque};
use std::fmt::Debug;

use mitraille_core::{Given, GivenError, NoLog, Odds, Probability, Procedure};

use crate::Law;
use crate::breach::Problem;

pub(super) fn check<P: Procedure<Outcome: Debug>>(
    procedure: &P,
    sequences: usize,
) -> Result<Odds<P::Outcome>, Problem> {
    let odds = procedure.odds().map_err(|error| Law::ExactOdds.broken(error))?;
    let sum: Probability = odds.iter().map(|(_, chance)| chance).sum();
    Law::ExactOdds.requires(sum == Probability::ONE, || format!("they sum to {sum}"))?;

    // A complete count sums to 1 as well, so if it exceeds the odds nowhere it equals them everywhere.
    for (outcome, counted) in count(procedure, sequences)? {
        let claimed = odds.chance(|other| *other == outcome);
        Law::ExactOdds.requires(counted <= claimed, || {
            format!("{outcome:?} has odds of {claimed}, and its sequences of faces come to {counted} or more")
        })?;
    }
    Ok(odds)
}

/// The chance of each outcome over the `most` shortest sequences of faces.
fn count<P: Procedure>(procedure: &P, most: usize) -> Result<BTreeMap<P::Outcome, Probability>, Problem> {
    let mut counted = BTreeMap::new();
    let mut waiting = VecDeque::from([(Vec::new(), Probability::ONE)]);
    let mut room = most.saturating_sub(1);
    while let Some((faces, chance)) = waiting.pop_front() {
        let mut dice = Given::new(&faces);
        let outcome = procedure.resolve(&mut dice, &mut NoLog);
        match dice.finish() {
            Ok(()) => {
                let sum = counted.entry(outcome).or_insert(Probability::ZERO);
                *sum = sum.clone() + chance;
            }
            Err(GivenError::Missing(needed)) => {
                // A draw does not say what is in the bowl, so nothing past it can be weighed.
                let Some(die) = needed.die.filter(|_| room > 0) else { continue };
                let sides = die.faces().count() as u64;
                let each = chance * Probability::new(1, sides).expect("a die has sides");
                for face in die.faces().take(room) {
                    waiting.push_back(([faces.as_slice(), &[face]].concat(), each.clone()));
                    room -= 1;
                }
            }
            Err(error) => {
                return Err(Law::Replay.broken(format!("it asked for {faces:?}, and then: {error}")));
            }
        }
    }
    Ok(counted)
}
