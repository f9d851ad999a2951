//! The bot that looks ahead.
//!
//! - The score counts strength lost, nearness to the breaking point, tasks done, the way still to go to a place that
//!   must be taken or denied, and the clock. Its weights are the same for every ruleset, and rounded from a logistic
//!   fit to greedy games of the samples.
//! - In one future, an action has the same dice in every line of play. Two candidates then differ only where their
//!   actions do, so a few futures tell them apart.
//! - A candidate is dropped as soon as it is unlikely to prove the best, so plain decisions cost little.
//! - It leaves the greedy choice only after three futures, and for a gain of more than 0.7 standard errors.

use alloc::vec::Vec;

use mitraille_battle::{Advice, Status};
use mitraille_core::{RandomDice, Seeded};

use crate::contest::{Contest, TO_PREFER};
use crate::future::Future;
use crate::greedy::rank;
use crate::outlook::{CERTAIN, outlook};
use crate::{Bot, Seat};

/// How many options are looked into.
const CANDIDATES: usize = 6;
/// How many turns after this one are played.
const HORIZON: u16 = 1;
const MOST_FUTURES: usize = 1000;
/// How many games advice plays for each candidate: one for so much effort, and no fewer than the second.
const EFFORT_FOR_A_GAME: u32 = 200;
const FEWEST_GAMES: u32 = 8;

/// Tries the options that look best in futures that it imagines, with both sides greedy from there on.
///
/// It leaves the greedy choice only for one that does better in the same futures.
#[derive(Clone, Debug)]
pub struct Search {
    dice: Seeded,
    effort: u32,
}

/// An action, and how it went.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Counsel<A> {
    /// The action.
    pub action: A,
    /// The share of games that were then won, a draw counting half.
    pub win: f64,
    /// How many were played.
    pub games: u32,
}

impl Search {
    /// The effort that a search has unless it is given another.
    pub const EFFORT: u32 = 3000;

    /// A bot with dice of its own, from `seed`.
    pub fn new(seed: u64) -> Self {
        Self { dice: Seeded::new(seed), effort: Self::EFFORT }
    }

    /// The same, playing about so many actions in its head for each decision, at most.
    #[must_use]
    pub fn effort(self, effort: u32) -> Self {
        Self { effort, ..self }
    }

    /// The index of its choice, or of its best so far as soon as it `is_out_of_time`.
    pub fn choose_until<B: Advice>(
        &mut self,
        seat: &Seat<'_, B>,
        is_out_of_time: &mut dyn FnMut() -> bool,
    ) -> Option<usize> {
        let candidates = self.candidates(seat);
        let mut contest = Contest::new(&candidates);
        let (view, mut spent) = (seat.view(), 0u32);
        // In a great battle a line of play is cut short, so that the effort pays for enough of them.
        let longest = self.effort / (TO_PREFER * candidates.len().max(1)) as u32;
        for _ in 0..MOST_FUTURES {
            if !contest.is_open() || spent >= self.effort || is_out_of_time() {
                break;
            }
            let (imagined, luck) = (view.imagine(&mut self.dice), self.luck());
            contest.try_each(|index| {
                let mut future = Future::new(imagined.clone(), luck);
                spent = spent.saturating_add(1);
                // A guess at the secrets may forbid what the truth allows.
                future.take(&seat.options()[index]).map_or(-CERTAIN, |()| {
                    spent = spent.saturating_add(future.play_on(view.turn.saturating_add(HORIZON), longest));
                    outlook(&future.battle, seat.side())
                })
            });
        }
        contest.choice()
    }

    /// The options that look best, each with how often it wins when both sides then play greedily to the end. The best is first.
    pub fn advise<B: Advice>(&mut self, seat: &Seat<'_, B>) -> Vec<Counsel<B::Action>> {
        let (view, games) = (seat.view(), (self.effort / EFFORT_FOR_A_GAME).max(FEWEST_GAMES));
        let mut tried = Vec::from_iter(
            self.candidates(seat).into_iter().map(|index| (&seat.options()[index], 0u32, 0u32)),
        );
        for _ in 0..games {
            let (imagined, luck) = (view.imagine(&mut self.dice), self.luck());
            for (action, played, halves) in &mut tried {
                let mut future = Future::new(imagined.clone(), luck);
                future.take(action).map(|()| future.play_on(u16::MAX, u32::MAX));
                if let Status::Over(report) = future.battle.status() {
                    *played += 1;
                    *halves += report.winner.map_or(1, |winner| 2 * u32::from(winner == seat.side()));
                }
            }
        }
        let counsel = |(action, games, halves): (&B::Action, u32, u32)| Counsel {
            action: action.clone(),
            win: f64::from(halves) / f64::from(2 * games.max(1)),
            games,
        };
        let mut advice = Vec::from_iter(tried.into_iter().map(counsel));
        advice.sort_by(|one, other| other.win.total_cmp(&one.win));
        advice
    }

    fn luck(&mut self) -> u64 {
        self.dice.pick(1 << 30).unwrap_or(0) as u64
    }

    /// The indices of the options that look best, the greedy choice first.
    fn candidates<B: Advice>(&mut self, seat: &Seat<'_, B>) -> Vec<usize> {
        let mut ranked = Vec::new();
        rank(seat, &mut self.dice, |option| ranked.push(option));
        ranked.sort_unstable();
        ranked.iter().rev().take(CANDIDATES).map(|option| option.index).collect()
    }
}

impl<B: Advice> Bot<B> for Search {
    fn choose(&mut self, seat: &Seat<'_, B>) -> Option<usize> {
        self.choose_until(seat, &mut || false)
    }
}
