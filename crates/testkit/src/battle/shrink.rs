//! The search for a shorter game that breaks the same law.

use std::ops::Range;

use mitraille_battle::Battle;

use super::moves::Finding;
use super::position::Position;
use super::{Incident, actions, examine};
use crate::breach::without_panic;
use crate::{Breach, Law, Laws};

/// How many shorter games are tried. Each is replayed from the start.
const MOST_TRIALS: usize = 2000;

pub(super) fn shrink<B: Battle>(
    laws: Laws,
    position: Position<B>,
    finding: Finding<B::Action>,
) -> Breach<Incident<B>> {
    // No shorter game is too long.
    let is_endless = position.moves.len() >= laws.longest_game;
    let position = position.led_on(&finding);
    let mut search =
        Search { position, finding, seed: laws.seed, trials: if is_endless { 0 } else { MOST_TRIALS } };
    while search.cut_tail() || search.cut_stretches() {}
    Incident::breach(search.position, search.finding, laws.seed)
}

struct Search<B: Battle> {
    position: Position<B>,
    finding: Finding<B::Action>,
    seed: u64,
    trials: usize,
}

impl<B: Battle> Search<B> {
    /// The law may have been broken long before the decision that happened to be examined.
    fn cut_tail(&mut self) -> bool {
        let length = self.position.moves.len();
        let kept = std::iter::successors(Some(0), |kept| Some(kept + 1 + kept / 16));
        kept.take_while(|&kept| kept < length).any(|kept| self.cut(kept..length))
    }

    fn cut_stretches(&mut self) -> bool {
        let length = self.position.moves.len();
        let sizes = std::iter::successors(Some(length / 2), |&size| Some(size * 2 / 3));
        for size in sizes.take_while(|&size| size > 0) {
            let mut first = 0;
            while first + size <= self.position.moves.len() {
                if !self.cut(first..first + size) {
                    first += size.div_ceil(2);
                }
            }
        }
        self.position.moves.len() < length
    }

    /// Drops these moves, and any that are then refused, if the law still breaks.
    fn cut(&mut self, dropped: Range<usize>) -> bool {
        let Some(trials) = self.trials.checked_sub(1) else { return false };
        self.trials = trials;
        let moves = &self.position.moves;
        let shorter = without_panic(|| {
            let shorter = self.position.restarted(moves[..dropped.start].iter().chain(&moves[dropped.end..]));
            // Or its save would not open.
            actions::validate(&shorter.battle, Law::ValidStates).map(|()| shorter)
        });
        let Ok(shorter) = shorter else { return false };
        let Err(finding) = examine::thoroughly(&shorter, self.finding.culprit.as_deref(), self.seed) else {
            return false;
        };
        let is_better = finding.problem.law() == self.finding.problem.law()
            && (finding.culprit.is_some() || self.finding.culprit.is_none())
            && shorter.moves.len() + finding.lead.len() < moves.len();
        if is_better {
            (self.position, self.finding) = (shorter.led_on(&finding), finding);
        }
        is_better
    }
}
