//! What each seat has seen. Its count of actions follows that alone, and never falls.

use std::ops::RangeInclusive;

use mitraille_core::{BySide, Side, Viewer};
use serde::{Deserialize, Serialize};

use super::proposal::{Motion, Outcome, Proposal};
use crate::AnyGame;

/// The two sides, and then the spectator.
const SEATS: [Option<Side>; 3] = [Some(Side::First), Some(Side::Second), None];

fn index(seat: Option<Side>) -> usize {
    seat.map_or(2, Side::index)
}

pub(super) fn viewer(seat: Option<Side>) -> Viewer {
    seat.map_or(Viewer::Spectator, Viewer::Side)
}

/// An entry of the history, as the seats met it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Mark {
    /// The count that each had before it, if it saw anything of it.
    seen_at: [Option<usize>; 3],
    /// The side that chose it, unless it was forced or the umpire's.
    chosen_by: Option<Side>,
}

/// What changes in a [`Ledger`], besides its marks.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Standing {
    counts: [usize; 3],
    /// Each count as it was when that seat last saw the game change. Proposals have raised it since.
    changed: [usize; 3],
    pub(super) proposal: Option<Proposal>,
}

#[derive(Clone, Debug)]
pub(crate) struct Ledger {
    pub(super) standing: Standing,
    pub(super) marks: Vec<Mark>,
    /// How many entries have been handed over to be kept; none if those no longer hold.
    pub(super) recorded: Option<usize>,
    /// For each seat, a game that was made from what it knows. Its questions are put to that, which has no secret to tell.
    known: [AnyGame; 3],
}

impl Ledger {
    /// All that a seat has seen of the past of `game` counts as one action.
    pub(crate) fn of(game: &AnyGame) -> Self {
        let past = game.watched();
        let counts = SEATS.map(|seat| past.has_told(viewer(seat), 0).into());
        let mark = Mark { seen_at: counts.map(|count: usize| count.checked_sub(1)), chosen_by: None };
        Self::resumed(game, Standing { counts, changed: counts, proposal: None }, vec![mark; past.entries()])
    }

    /// There must be a mark for each entry.
    pub(super) fn resumed(game: &AnyGame, standing: Standing, marks: Vec<Mark>) -> Self {
        Self { standing, marks, recorded: None, known: SEATS.map(|seat| game.fork(viewer(seat), 0)) }
    }

    pub(super) fn count(&self, seat: Option<Side>) -> usize {
        self.standing.counts[index(seat)]
    }

    /// The counts that `seat` has had while the game has looked as it now does.
    pub(super) fn latest_counts(&self, seat: Option<Side>) -> RangeInclusive<u64> {
        self.standing.changed[index(seat)] as u64..=self.count(seat) as u64
    }

    pub(super) fn known(&self, seat: Option<Side>) -> &AnyGame {
        &self.known[index(seat)]
    }

    /// The first entry that `seat` saw once its count was `since`.
    pub(super) fn entry_at(&self, seat: Option<Side>, since: usize) -> usize {
        let is_later = |mark: &Mark| mark.seen_at[index(seat)].is_some_and(|count| count >= since);
        self.marks.iter().position(is_later).unwrap_or(self.marks.len())
    }

    /// The count that `seat` had before it saw anything from that `entry` on.
    pub(super) fn count_at(&self, seat: Option<Side>, entry: usize) -> usize {
        self.marks.iter().skip(entry).find_map(|mark| mark.seen_at[index(seat)]).unwrap_or(self.count(seat))
    }

    /// The entry of the last action that `side` chose.
    pub(super) fn last_choice(&self, side: Side) -> Option<usize> {
        self.marks.iter().rposition(|mark| mark.chosen_by == Some(side))
    }

    pub(super) fn choices(&self, side: Side) -> usize {
        self.marks.iter().filter(|mark| mark.chosen_by == Some(side)).count()
    }

    /// Takes note of one change to `game`, if there has been one: an entry more, or some fewer.
    pub(crate) fn follow(&mut self, game: &AnyGame) {
        self.note(game, game.watched().actor(self.marks.len()));
    }

    fn note(&mut self, game: &AnyGame, chosen_by: Option<Side>) {
        let (game_now, entry) = (game.watched(), self.marks.len());
        if game_now.entries() == entry {
            return;
        }
        let taken_back = self.marks.split_off(entry.min(game_now.entries()));
        let (actor, mut seen_at) = (game_now.actor(entry), [None; 3]);
        for (index, seat) in SEATS.into_iter().enumerate() {
            let has_changed = !game_now.looks_like(self.known[index].watched(), viewer(seat));
            if has_changed {
                self.known[index] = game.fork(viewer(seat), 0);
            }
            if has_changed
                || (seat.is_some() && seat == actor)
                || game_now.has_told(viewer(seat), entry)
                || taken_back.iter().any(|mark| mark.seen_at[index].is_some())
            {
                seen_at[index] = Some(self.standing.counts[index]);
                self.standing.counts[index] = self.standing.counts[index].saturating_add(1);
                self.standing.changed[index] = self.standing.counts[index];
            }
        }
        if taken_back.is_empty() {
            self.marks.resize(game_now.entries(), Mark { seen_at, chosen_by });
        } else {
            self.recorded = None;
        }
        // Were it to lapse with a secret action, it would tell of one. An answer stays until whoever asked has acted.
        if let [Some(_), Some(_), _] = seen_at {
            self.standing.proposal.take_if(|it| it.outcome == Outcome::Awaited || Some(it.by) == chosen_by);
        }
    }

    pub(super) fn take_forced_actions(&mut self, game: &mut AnyGame) {
        while game.watched_mut().take_forced_action() {
            self.note(game, None);
        }
    }

    /// The proposal that waits for an answer.
    pub(super) fn awaited(&self) -> Option<&Proposal> {
        self.standing.proposal.as_ref().filter(|proposal| proposal.outcome == Outcome::Awaited)
    }

    /// Puts a `motion` to the other side, in place of any earlier one. Nothing is checked.
    pub(super) fn propose(&mut self, by: Side, motion: Motion) {
        self.tell_players(Proposal { by, motion, outcome: Outcome::Awaited });
    }

    pub(super) fn take_back(&self, entry: usize) -> Motion {
        Motion::TakeBack { entry, since: BySide::from_fn(|side| self.count_at(Some(side), entry)) }
    }

    /// Settles the proposal that is awaited. The side that made it can only withdraw it.
    pub(super) fn answer(&mut self, game: &mut AnyGame, side: Side, agrees: bool) {
        let Some(proposal) = self.awaited().cloned() else { return };
        let outcome = match agrees {
            _ if side == proposal.by => Outcome::Withdrawn,
            false => Outcome::Declined,
            // The reason is for an umpire: it may name a hidden piece.
            true => proposal.motion.carry_out(game).map_or(Outcome::Impossible, |()| Outcome::Agreed),
        };
        self.follow(game);
        self.tell_players(Proposal { outcome, ..proposal });
    }

    fn tell_players(&mut self, proposal: Proposal) {
        self.standing.proposal = Some(proposal);
        self.standing.counts[..2].iter_mut().for_each(|count| *count = count.saturating_add(1));
    }
}
