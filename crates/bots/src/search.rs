//! The bot that looks ahead.

use alloc::vec::Vec;
use core::cmp::Reverse;

use mitraille_battle::{Advice, Status};
use mitraille_core::{RandomDice, Seeded};

use crate::future::Future;
use crate::greedy::weigh;
use crate::outlook::outlook;
use crate::{Bot, Seat};

/// How many options are looked into.
const CANDIDATES: usize = 6;
/// How many turns after this one are played.
const HORIZON: u16 = 1;
/// Each candidate is tried in so many futures, at least, before any is preferred.
const FEWEST_FUTURES: i64 = 3;
const MOST_FUTURES: i64 = 1000;
/// A gain smaller than this, in thousandths of an army's breaking point, is not worth finding.
const WORTHWHILE: i64 = 4;
/// How many games advice plays for each candidate: one for so much effort, and no fewer than the second.
const EFFORT_FOR_A_GAME: u32 = 200;
const FEWEST_GAMES: u32 = 8;

/// Tries the options that look best in futures that it imagines, with both sides greedy from there on.
///
/// It leaves the greedy choice only for one that does clearly better in the same futures.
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

/// A candidate, and by how much it has done better than the greedy choice.
struct Rival {
    index: usize,
    futures: i64,
    sum: i64,
    sum_of_squares: i64,
}

impl Rival {
    fn note(&mut self, gain: i64) {
        (self.futures, self.sum, self.sum_of_squares) =
            (self.futures + 1, self.sum + gain, self.sum_of_squares + gain * gain);
    }

    /// Its mean gain, and so many standard errors.
    fn bound(&self, errors: i64) -> i64 {
        let futures = self.futures.max(1);
        let variance = (self.sum_of_squares - self.sum * self.sum / futures) / (futures - 1).max(1);
        self.sum / futures + errors * (variance / futures).max(0).isqrt()
    }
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
        let (&usual, others) = candidates.split_first()?;
        let mut rivals = Vec::from_iter(others.iter().map(|&index| Rival {
            index,
            futures: 0,
            sum: 0,
            sum_of_squares: 0,
        }));
        let (view, mut spent) = (seat.view(), 0u32);
        let longest = self.effort / (FEWEST_FUTURES as u32 * candidates.len() as u32);
        for futures in 1..=MOST_FUTURES {
            if rivals.is_empty() || spent >= self.effort || is_out_of_time() {
                break;
            }
            let (imagined, luck) = (view.imagine(&mut self.dice), self.luck());
            let mut try_out = |index: usize| {
                let mut future = Future::new(imagined.clone(), luck);
                // A guess at the secrets may forbid what the truth allows.
                future.take(&seat.options()[index])?;
                spent = spent.saturating_add(1 + future.play_on(view.turn.saturating_add(HORIZON), longest));
                Some(outlook(&future.battle, seat.side()))
            };
            let Some(to_beat) = try_out(usual) else { continue };
            for rival in &mut rivals {
                try_out(rival.index).inspect(|outlook| rival.note(outlook - to_beat));
            }
            // What is left of the effort goes to those that may yet prove better.
            let best = rivals.iter().map(|rival| rival.bound(-1)).max().filter(|_| futures >= FEWEST_FUTURES);
            rivals.retain(|rival| futures < 2 || rival.bound(1) >= best.unwrap_or(0).max(WORTHWHILE));
            if matches!(&rivals[..], [only] if futures > FEWEST_FUTURES && only.bound(-2) > 0) {
                break;
            }
        }
        let proven = rivals.iter().filter(|rival| rival.futures >= FEWEST_FUTURES && rival.bound(-1) > 0);
        Some(proven.max_by_key(|rival| rival.bound(-1)).map_or(usual, |rival| rival.index))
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
        let mut indices = Vec::from_iter(0..seat.options().len());
        if indices.len() > 1 {
            let imagined = seat.imagine(&mut self.dice);
            indices.sort_by_cached_key(|&index| {
                Reverse((
                    weigh(&imagined, seat.side(), &seat.options()[index], &mut self.dice),
                    self.dice.pick(1 << 16),
                ))
            });
        }
        indices.truncate(CANDIDATES);
        indices
    }
}

impl<B: Advice> Bot<B> for Search {
    fn choose(&mut self, seat: &Seat<'_, B>) -> Option<usize> {
        self.choose_until(seat, &mut || false)
    }
}
