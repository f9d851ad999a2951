//! One game: cheap checks at every decision, and costly ones at a few.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

use mitraille_battle::Advice;
use mitraille_battle::{Decision, Report, Status};
use mitraille_bots::{Bot, Greedy, Random, Seat};
use mitraille_core::{BySide, RandomDice, Seeded, Side, Term};

use super::moves::{Finding, Move, new_seed};
use super::mutate::Mutator;
use super::position::Position;
use super::{Incident, Played, actions, events, examine, saves, shrink};
use crate::breach::without_panic;
use crate::{Breach, Law, Laws, wording};

/// Opening a save replays its history. So that this costs about so many actions a sample, long ones are rarer.
const ACTIONS_REPLAYED: usize = 16;
/// How seldom a player looks for an action that no list offered, and at how many mutants of his choice.
const STRAYS_ONE_IN: usize = 3;
const MUTANTS: usize = 3;

pub(super) fn play<B: Advice>(
    laws: Laws,
    start: Position<B>,
    is_greedy: bool,
    played: &mut Played,
) -> Result<(), Breach<Incident<B>>> {
    let mut luck = Seeded::new(laws.seed);
    let mut playout = Playout {
        laws,
        position: start,
        bots: bots(is_greedy, &mut luck),
        options: Vec::new(),
        kinds_examined: HashSet::new(),
        played,
        seed: new_seed(&mut luck),
        luck,
    };
    match without_panic(|| playout.run()) {
        Ok(report) => {
            let start = playout.position.origin().battle();
            playout.played.count(report, playout.position.moves.len(), start.all_units().len());
            Ok(())
        }
        Err(finding) => Err(shrink::shrink(laws.seed(playout.seed), playout.position, finding)),
    }
}

fn bots<B: Advice>(is_greedy: bool, luck: &mut Seeded) -> BySide<Box<dyn Bot<B>>> {
    // Past the two sides, neither is random.
    let random_side = luck.pick(3);
    BySide::from_fn(|side: Side| -> Box<dyn Bot<B>> {
        if is_greedy && random_side != Some(side.index()) {
            Box::new(Greedy::new(new_seed(luck)))
        } else {
            Box::new(Random::new(new_seed(luck)))
        }
    })
}

struct Playout<'a, B: Advice> {
    laws: Laws,
    position: Position<B>,
    bots: BySide<Box<dyn Bot<B>>>,
    options: Vec<B::Action>,
    kinds_examined: HashSet<(Term, Discriminant<B::Action>)>,
    played: &'a mut Played,
    luck: Seeded,
    /// The seed of the latest examination.
    seed: u64,
}

impl<B: Advice> Playout<'_, B> {
    fn run(&mut self) -> Result<Report, Finding<B::Action>> {
        for warning in self.position.battle.warnings() {
            wording::check_step(&warning)?;
            self.played.coverage.note(&warning);
        }
        loop {
            let decision = match self.position.battle.status() {
                Status::Deciding(decision) => decision,
                Status::Over(report) => return self.examine(None).map(|()| report),
            };
            let next = self.choose(decision)?;
            // A rare kind of action would otherwise slip through the sample.
            let is_new = self.kinds_examined.insert((decision.stage, discriminant(&next.action)));
            if is_new || self.luck.pick(self.laws.examine_one_in) == Some(0) {
                self.examine(Some(&next))?;
            }
            self.make(next)?;
        }
    }

    fn choose(&mut self, decision: Decision) -> Result<Move<B::Action>, Finding<B::Action>> {
        let longest = self.laws.longest_game;
        Law::Progress.requires(self.position.moves.len() < longest, || {
            format!("it is still in turn {} after {longest} actions", decision.turn)
        })?;
        let seat = Seat::new(&self.position.battle, &mut self.options);
        let choice = seat.and_then(|seat| seat.options().get(self.bots[decision.side].choose(&seat)?));
        let option = choice.ok_or_else(|| actions::dead_end(decision))?.clone();
        let stray = self.stray_from(decision.side, &option)?;
        self.played.unlisted += u64::from(stray.is_some());
        Ok(stray.unwrap_or_else(|| Move::new(decision.side, option, &mut self.luck)))
    }

    /// Now and then, a legal action that is like `option` and that no list offered.
    fn stray_from(
        &mut self,
        side: Side,
        option: &B::Action,
    ) -> Result<Option<Move<B::Action>>, Finding<B::Action>> {
        let (battle, luck) = (&self.position.battle, &mut self.luck);
        for _ in 0..if luck.pick(STRAYS_ONE_IN) == Some(0) { MUTANTS } else { 0 } {
            let Some(mutant) = Mutator::of(battle).mutate(option, luck) else { continue };
            let stray = Move::new(side, mutant.value, luck);
            if !self.options.contains(&stray.action)
                && stray.answers_for(|| Ok(battle.check(side, &stray.action).is_ok()))?
            {
                return Ok(Some(stray));
            }
        }
        Ok(None)
    }

    fn examine(&mut self, next: Option<&Move<B::Action>>) -> Result<(), Finding<B::Action>> {
        self.seed = new_seed(&mut self.luck);
        examine::decision(&self.position, next, self.seed, &mut self.played.coverage)?;
        if next.is_none() || self.luck.pick(1 + self.position.moves.len() / ACTIONS_REPLAYED) == Some(0) {
            saves::reopen(&self.position, self.seed)?;
        }
        Ok(())
    }

    fn make(&mut self, next: Move<B::Action>) -> Result<(), Finding<B::Action>> {
        let (position, coverage) = (&self.position, &mut self.played.coverage);
        let (made, twins) = next.answers_for(|| {
            let made = position.try_out(&next).map_err(actions::option_refused)?;
            actions::validate(&made.after, Law::ValidStates)?;
            let cited = coverage.len();
            events::add_up(made.told.events(), coverage)?;
            // Putting into words is slow, and a rule's first use is the likeliest to bring new ones.
            if coverage.len() > cited {
                events::read(made.told.events())?;
            }
            examine::aftermath(position, &next, &made).map(|twins| (made, twins))
        })?;
        for twin in &position.twins {
            *self.played.followed.entry(twin.name()).or_default() += 1;
        }
        self.position.record(next, made, twins);
        Ok(())
    }
}
