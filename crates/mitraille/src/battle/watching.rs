//! What seats need to know of a game of any ruleset: who saw what, and what there is to keep.

use std::any::Any;

use mitraille_battle::{Battle, Deed, Game};
use mitraille_core::{NoLog, Side, Viewer};

use crate::Json;

pub(crate) trait Watched: Any {
    /// The length of its history, in which a concession counts.
    fn entries(&self) -> usize;
    /// The side that made that entry, unless the umpire did.
    fn actor(&self, entry: usize) -> Option<Side>;
    /// Whether `viewer` was told of anything from that entry on.
    fn has_told(&self, viewer: Viewer, since: usize) -> bool;
    fn looks_like(&self, other: &dyn Watched, viewer: Viewer) -> bool;
    /// Takes the deciding side's only answer, if its enemy can tell that it has no other, and says whether it did.
    fn take_forced_action(&mut self) -> bool;
    /// Its save, however long.
    fn whole(&self) -> Json;
    fn history_since(&self, since: usize) -> Json;
    /// What a save has under `dice` and `state`, in JSON.
    fn dice_and_state(&self) -> [String; 2];
}

impl<B: Battle> Watched for Game<B> {
    fn entries(&self) -> usize {
        self.history().len()
    }

    fn actor(&self, entry: usize) -> Option<Side> {
        self.history().get(entry).filter(|it| !matches!(it.deed, Deed::Amend(_))).map(|it| it.side)
    }

    fn has_told(&self, viewer: Viewer, since: usize) -> bool {
        self.events(viewer, since).next().is_some()
    }

    fn looks_like(&self, other: &dyn Watched, viewer: Viewer) -> bool {
        (other as &dyn Any).downcast_ref::<Self>().is_some_and(|other| {
            self.status() == other.status() && self.battle().view(viewer) == other.battle().view(viewer)
        })
    }

    fn take_forced_action(&mut self) -> bool {
        let Some(side) = self.status().side().filter(|_| self.battle().are_options_open()) else {
            return false;
        };
        only_answer(self.battle(), side).is_some_and(|action| self.apply(side, &action).is_ok())
    }

    fn whole(&self) -> Json {
        Json::of(&self.save())
    }

    fn history_since(&self, since: usize) -> Json {
        Json::of(&self.history().get(since..).unwrap_or_default())
    }

    fn dice_and_state(&self) -> [String; 2] {
        [serde_json::to_string(self.dice()), serde_json::to_string(&self.battle().state())]
            .map(Result::unwrap_or_default)
    }
}

fn only_answer<B: Battle>(battle: &B, side: Side) -> Option<B::Action> {
    let mut options = Vec::new();
    battle.shortlist(&mut options);
    if options.len() == 1 {
        battle.options(&mut options);
    }
    let [action] = <[_; 1]>::try_from(options).ok()?;
    // A list cannot hold every distance and angle, so the one move that it has may not be the only one.
    battle.intended(&battle.plan(side, &action, &mut NoLog).ok()?).is_empty().then_some(action)
}
