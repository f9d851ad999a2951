//! The search for a shorter game that breaks the same law.

use std::ops::Range;

use mitraille_battle::Battle;
use mitraille_core::{Side, UnitId};

use super::ids::Ids;
use super::moves::{Finding, Move};
use super::mutate::members;
use super::position::Position;
use super::{Incident, actions, examine};
use crate::breach::without_panic;
use crate::{Breach, Coverage, Law, Laws, Sketch};

/// How many shorter games are tried. Each is replayed from the start.
const MOST_TRIALS: usize = 1000;

pub(super) fn shrink<B: Battle>(
    laws: Laws,
    mut position: Position<B>,
    finding: Finding<B::Action>,
) -> Breach<Incident<B>> {
    // No shorter game is too long.
    let is_endless = position.moves.len() >= laws.longest_game;
    let law = finding.problem.law();
    position.keep_twins_for(law);
    let position = position.led_on(&finding);
    let alone = finding
        .culprit
        .as_deref()
        .and_then(|culprit| examine::suspect(&position, culprit, &mut Coverage::default()).err());
    let is_plain = alone.is_some_and(|alone| alone.problem.law() == law);
    let mut search = Search {
        position,
        finding,
        is_plain,
        seed: laws.seed,
        trials: if is_endless { 0 } else { MOST_TRIALS },
    };
    while search.cut_tail() || search.cut_stretches() || search.cut_sketch() {}
    Incident::breach(search.position, search.finding, laws.seed)
}

struct Search<B: Battle> {
    position: Position<B>,
    finding: Finding<B::Action>,
    /// The action at fault breaks the law by itself, so nothing else need be examined.
    is_plain: bool,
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

    /// Leaves each patch of terrain and each unit out of a generated scenario, if the law still breaks.
    fn cut_sketch(&mut self) -> bool {
        let Some(source) = self.position.source.clone() else { return false };
        let (mut sketch, ids) = (source.1.clone(), Ids::new());
        for index in (0..sketch.patches.len()).rev() {
            let mut barer = sketch.clone();
            barer.patches.remove(index);
            sketch = if self.redraw(&barer, &ids) { barer } else { sketch };
        }
        for (side, id) in
            Side::BOTH.into_iter().flat_map(|side| source.1.ids_of(side).map(move |id| (side, id)))
        {
            let barer = sketch.with_units(|other| other != id);
            sketch = if !barer.sides[side].is_empty() && self.redraw(&barer, &ids) { barer } else { sketch };
        }
        sketch != source.1
    }

    /// Moves the game onto the scenario of another `sketch`, if the law still breaks.
    fn redraw(&mut self, sketch: &Sketch, ids: &Ids<B::Action>) -> bool {
        let Some(source) = self.position.source.clone().filter(|source| source.0.start(sketch).is_ok())
        else {
            return false;
        };
        let mut start = Position::sketched(&source.0, sketch.clone());
        start.keep_twins_for(self.finding.problem.law());
        // One that is gone gets a number that stands for nothing, and its actions are refused.
        let number = |old| {
            start.battle.names().find(self.position.battle.name(UnitId(old))).map_or(u16::MAX, |new| new.0)
        };
        let numbers: Vec<_> = (0..members(&self.position.battle) as u16).map(number).collect();
        let renumbered =
            |made: &Move<B::Action>| Move { action: ids.renumbered(&made.action, &numbers), ..made.clone() };
        let moves: Vec<_> = self.position.moves.iter().map(renumbered).collect();
        let culprit = self.finding.culprit.as_deref().map(renumbered);
        self.try_instead(&start, &moves, culprit.as_ref(), moves.len())
    }

    /// Drops these moves, if the law still breaks.
    fn cut(&mut self, dropped: Range<usize>) -> bool {
        let (start, culprit) = (self.position.clone(), self.finding.culprit.clone());
        let moves = [&start.moves[..dropped.start], &start.moves[dropped.end..]].concat();
        self.try_instead(&start, &moves, culprit.as_deref(), start.moves.len() - 1)
    }

    /// Takes the game of these `moves`, less any that are refused, if it breaks the law within `longest` of them.
    fn try_instead(
        &mut self,
        start: &Position<B>,
        moves: &[Move<B::Action>],
        culprit: Option<&Move<B::Action>>,
        longest: usize,
    ) -> bool {
        let Some(trials) = self.trials.checked_sub(1) else { return false };
        self.trials = trials;
        let shorter = without_panic(|| {
            let shorter = start.restarted(moves);
            // Or its save would not open.
            actions::validate(&shorter.battle, Law::ValidStates).map(|()| shorter)
        });
        let Ok(shorter) = shorter else { return false };
        let examined = match culprit.filter(|_| self.is_plain) {
            Some(culprit) => examine::suspect(&shorter, culprit, &mut Coverage::default()),
            None => examine::thoroughly(&shorter, culprit, self.seed).map(drop),
        };
        let Err(finding) = examined else { return false };
        let is_better = finding.problem.law() == self.finding.problem.law()
            && (finding.culprit.is_some() || culprit.is_none())
            && shorter.moves.len() + finding.lead.len() <= longest;
        if is_better {
            (self.position, self.finding) = (shorter.led_on(&finding), finding);
        }
        is_better
    }
}
