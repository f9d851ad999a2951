//! A battle with its dice, its history and its events.

use alloc::vec::Vec;

use mitraille_core::{
    __private::EitherDice, Dice, Faults, Given, GivenError, Recorded, Refusal, Seeded, Side, Viewer, say,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{
    Amendment, Battle, Chronicle, Cost, Event, Forecast, Mismatch, Report, SettingsOf, State, Status, View,
    WithDice,
    battle::{is_over, out_of_turn},
    roller, umpire,
};

/// What a side did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Deed<A> {
    /// It took an action.
    Act(A),
    /// It gave up.
    Concede,
    /// The umpire made a change, while this side was to decide.
    Amend(Amendment),
}

/// One line of a game's history. Its number is its index there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Entry<A> {
    /// Who did it.
    pub side: Side,
    /// What it did.
    pub deed: Deed<A>,
    /// The faces that were rolled.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub faces: Vec<u8>,
}

/// Why an action with real dice was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum PlayError {
    /// The rules forbid it.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The faces do not fit its rolls.
    #[error(transparent)]
    Dice(#[from] GivenError),
}

mitraille_core::vocabulary! {
    /// Why there is nothing to undo.
    pub enum UndoError {
        NothingDone = "nothing-done", "nothing has been done yet", "rien n'a encore été joué";
        NotYours = "not-yours", "the last action was the other side's", "la dernière action est celle de l'autre camp";
        Final = "final", "dice were rolled, or a secret may have shown", "des dés ont été lancés, ou un secret a pu paraître";
    }
}

impl core::error::Error for UndoError {}

/// A [`Battle`] with dice, a numbered history, events, concession and undo.
#[derive(Clone, Debug)]
pub struct Game<B: Battle> {
    /// A fork has none, since it would tell the secrets.
    pub(crate) scenario: Option<B::Scenario>,
    /// The position that it began from, if that is not the scenario's own start.
    pub(crate) opening: Option<State<B>>,
    /// The earliest entry that it can go back to, and the battle before it.
    pub(crate) origin: (usize, B),
    pub(crate) battle: B,
    pub(crate) dice: Seeded,
    pub(crate) history: Vec<Entry<B::Action>>,
    /// For each entry, the number of events before it.
    pub(crate) first_events: Vec<usize>,
    pub(crate) mismatch: Option<Mismatch>,
    chronicle: Chronicle<B>,
    /// The first of the latest entries that can be undone, and the battle before it.
    ///
    /// Undoing plays the others again. A battle kept for each would cost the units times the history in memory.
    undoable: Option<(usize, B)>,
}

impl<B: Battle> Game<B> {
    /// Starts a scenario, with dice from `seed`.
    pub fn new(scenario: B::Scenario, settings: &SettingsOf<B>, seed: u64) -> Result<Self, Faults> {
        Self::at(scenario, None, settings, seed)
    }

    /// The same from a [`position`](Self::position), if one is given.
    pub fn at(
        scenario: B::Scenario,
        position: Option<State<B>>,
        settings: &SettingsOf<B>,
        seed: u64,
    ) -> Result<Self, Faults> {
        let mut battle = B::start(&scenario, settings)?;
        if let Some(state) = position.clone() {
            battle = battle.with_state(state).map_err(|faults| faults.inside("position"))?;
        }
        Ok(Self::of(Some(scenario), position, battle, Seeded::new(seed)))
    }

    fn of(scenario: Option<B::Scenario>, opening: Option<State<B>>, battle: B, dice: Seeded) -> Self {
        let (history, first_events, mismatch, chronicle, undoable) = Default::default();
        let origin = (0, battle.clone());
        Self { scenario, opening, origin, battle, dice, history, first_events, mismatch, chronicle, undoable }
    }

    /// A new game that looks like this one to `viewer`, with the secrets guessed and dice of its own, from `seed`.
    ///
    /// It has neither the scenario nor the history, so its save does not open.
    pub fn fork(&self, viewer: Viewer, seed: u64) -> Self {
        let mut view = self.battle.view(viewer);
        if let Status::Over(report) = self.status() {
            view.known.report = Some(report);
        }
        Self::imagined(view, seed)
    }

    /// The same, for one who has only a `view`.
    pub fn imagined(view: View<B>, seed: u64) -> Self {
        let mut dice = Seeded::new(seed);
        Self::of(None, None, view.into_imagined(&mut dice), dice)
    }

    /// Its own dice, which tell every roll to come.
    pub fn dice(&self) -> &Seeded {
        &self.dice
    }

    /// Takes its dice from `seed` from now on. Its history keeps faces, and so still replays.
    pub fn reseed(&mut self, seed: u64) {
        self.dice = Seeded::new(seed);
    }

    /// The scenario, as it was at the start, unless this is a [`fork`](Self::fork).
    pub fn scenario(&self) -> Option<&B::Scenario> {
        self.scenario.as_ref()
    }

    /// The table as it stands, secrets included, for another game of the same scenario to start [`at`](Self::at).
    pub fn position(&self) -> State<B> {
        let mut state = self.battle.state();
        state.amended = false;
        for (piece, entry) in self.battle.all_pieces().zip(&mut state.pieces) {
            entry.id = Some(self.battle.name(piece).into());
        }
        state
    }

    /// The battle as the umpire sees it: ask it for options, views and previews.
    pub fn battle(&self) -> &B {
        &self.battle
    }

    /// Who must decide what, or how the game ended.
    pub fn status(&self) -> Status {
        let status = self.battle.status();
        match self.history.last() {
            Some(&Entry { side, deed: Deed::Concede, .. }) => Status::Over(Report {
                amended: self.battle.amended,
                ..Report::conceded_by(side, status.turn())
            }),
            _ => status,
        }
    }

    /// Whether the umpire has changed something on the way.
    pub fn is_amended(&self) -> bool {
        self.battle.amended
    }

    /// Everything done so far, secret actions included.
    pub fn history(&self) -> &[Entry<B::Action>] {
        &self.history
    }

    /// What `viewer` saw happen, from the history's entry `since` onwards.
    pub fn events(&self, viewer: Viewer, since: usize) -> impl Iterator<Item = &Event<B>> {
        let events = self.first_events.get(since).map_or(&[][..], |&first| &self.chronicle.events[first..]);
        events.iter().filter(move |event| event.is_seen_by(viewer))
    }

    /// Whether `side` may take `action`, and at what cost.
    pub fn check(&self, side: Side, action: &B::Action) -> Result<Cost, Refusal> {
        self.goes_on()?;
        self.battle.check(side, action)
    }

    /// The same, with the moves that it would make and the fights that it would bring.
    pub fn forecast(&self, side: Side, action: &B::Action) -> Result<Forecast<B::Attack>, Refusal> {
        self.goes_on()?;
        self.battle.forecast(side, action)
    }

    /// Refuses a `side` that is not the one to decide.
    pub fn waits_for(&self, side: Side) -> Result<(), Refusal> {
        let deciding = self.status().side().ok_or_else(is_over::<B>)?;
        B::SEQUENCE.requires(deciding == side, || out_of_turn(deciding))
    }

    /// Takes an action with the game's own dice. If it is refused, nothing changes.
    pub fn apply(&mut self, side: Side, action: &B::Action) -> Result<(), Refusal> {
        self.goes_on()?;
        let (mut next, mut faces, first_event) =
            (self.battle.clone(), Vec::new(), self.chronicle.events.len());
        let mut dice = EitherDice::Own(Recorded::new(&mut self.dice, &mut faces));
        next.apply(side, action, &mut dice, &mut self.chronicle)?;
        self.commit(next, side, action, faces, first_event);
        Ok(())
    }

    /// Takes an action with faces from a real table. If they do not fit, nothing changes, and the error says what to roll.
    pub fn apply_with(&mut self, side: Side, action: &B::Action, faces: &[u8]) -> Result<(), PlayError> {
        self.goes_on()?;
        let (mut next, mut dice, first_event) =
            (self.battle.clone(), Given::new(faces), self.chronicle.events.len());
        next.apply(side, action, &mut EitherDice::Real(&mut dice), &mut self.chronicle)?;
        if let Err(error) = dice.finish() {
            let events = self.chronicle.events.split_off(first_event);
            return Err(roller::named(error, faces.len(), &events, &self.battle).into());
        }
        self.commit(next, side, action, faces.into(), first_event);
        Ok(())
    }

    /// Makes a change as the umpire, if the position stays a possible one. If it is refused, nothing changes.
    pub fn amend(&mut self, amendment: Amendment) -> Result<(), Refusal> {
        let (mut dice, mut faces) = (self.dice.clone(), Vec::new());
        let (next, told) =
            self.amended(&amendment, &mut EitherDice::Own(Recorded::new(&mut dice, &mut faces)))?;
        self.dice = dice;
        self.commit_amendment(next, told, amendment, faces);
        Ok(())
    }

    fn amended(&self, amendment: &Amendment, dice: &mut impl Dice) -> Result<(B, Chronicle<B>), Refusal> {
        self.goes_on()?;
        let mut told = Chronicle::default();
        umpire::amended(&self.battle, amendment, &mut WithDice { dice, events: &mut told })
            .map(|next| (next, told))
    }

    fn commit_amendment(&mut self, next: B, told: Chronicle<B>, amendment: Amendment, faces: Vec<u8>) {
        let side = self.status().side().unwrap_or_default();
        self.history.push(Entry { side, deed: Deed::Amend(amendment), faces });
        self.first_events.push(self.chronicle.events.len());
        self.chronicle.events.extend(told.events);
        (self.battle, self.undoable) = (next, None);
    }

    /// Does again what `entry` did, with its faces.
    pub(crate) fn repeat(&mut self, entry: &Entry<B::Action>) -> Result<(), PlayError> {
        match &entry.deed {
            Deed::Act(action) => self.apply_with(entry.side, action, &entry.faces),
            Deed::Concede => Ok(self.concede(entry.side)?),
            Deed::Amend(amendment) => {
                let mut dice = Given::new(&entry.faces);
                let (next, told) = self.amended(amendment, &mut EitherDice::Real(&mut dice))?;
                dice.finish()?;
                self.commit_amendment(next, told, amendment.clone(), entry.faces.clone());
                Ok(())
            }
        }
    }

    /// Goes back `to` when the history had so many entries, past dice and secrets. The game's own dice roll on.
    ///
    /// A save that no longer replays goes back only as far as where it was opened.
    pub fn rewind(&mut self, to: usize) -> Result<(), Refusal> {
        let (first, last) = (self.origin.0, self.history.len());
        B::UMPIRE.requires((first..=last).contains(&to), || {
            say!(
                "the game goes back to an action from {first} to {last}",
                "la partie revient à une action de {first} à {last}"
            )
        })?;
        let again = self.history.split_off(first);
        self.first_events.truncate(first);
        (self.battle, self.chronicle, self.undoable) = (self.origin.1.clone(), Chronicle::default(), None);
        // Each has been made once from the same state, and so cannot fail.
        again[..to - first].iter().for_each(|entry| _ = self.repeat(entry));
        Ok(())
    }

    /// Gives the game to the other side, for good.
    pub fn concede(&mut self, side: Side) -> Result<(), Refusal> {
        self.goes_on()?;
        self.history.push(Entry { side, deed: Deed::Concede, faces: Vec::new() });
        self.first_events.push(self.chronicle.events.len());
        self.undoable = None;
        Ok(())
    }

    /// Takes back the last action, if it was `side`'s own, rolled no dice, and could show neither side a secret.
    pub fn undo(&mut self, side: Side) -> Result<(), UndoError> {
        if self.history.last().ok_or(UndoError::NothingDone)?.side != side {
            return Err(UndoError::NotYours);
        }
        let last = self.history.len() - 1;
        let (first, start) =
            self.undoable.as_ref().filter(|(first, _)| *first <= last).ok_or(UndoError::Final)?;
        let mut battle = start.clone();
        for entry in &self.history[*first..last] {
            let Deed::Act(action) = &entry.deed else { continue };
            let (mut no_dice, mut unheard) = (Given::new(&[]), Chronicle::default());
            let replayed =
                battle.apply(entry.side, action, &mut EitherDice::Real(&mut no_dice), &mut unheard);
            replayed.map_err(|_| UndoError::Final)?;
        }
        self.battle = battle;
        self.history.pop();
        self.chronicle.events.truncate(self.first_events.pop().unwrap_or(0));
        Ok(())
    }

    fn goes_on(&self) -> Result<(), Refusal> {
        self.status().side().map(drop).ok_or_else(is_over::<B>)
    }

    fn commit(&mut self, next: B, side: Side, action: &B::Action, faces: Vec<u8>, first_event: usize) {
        let before = core::mem::replace(&mut self.battle, next);
        if faces.is_empty() && before.may_take_back(side, action, &self.chronicle.events[first_event..]) {
            self.undoable.get_or_insert((self.history.len(), before));
        } else {
            self.undoable = None;
        }
        self.history.push(Entry { side, deed: Deed::Act(action.clone()), faces });
        self.first_events.push(first_event);
    }
}
