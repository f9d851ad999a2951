//! Saves, and replaying them.

use alloc::string::String;
use alloc::vec::Vec;

use mitraille_core::wording;
use mitraille_core::{Fault, Faults, RulesetSettings, Seeded, same_name};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Battle, Entry, Game, Mismatch, ReplayError, Ruleset, SettingsOf, State};

/// A whole game, to be written as JSON.
///
/// It holds the state as well as the history, so that it still opens after a rule has been corrected.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, bound = "")]
#[schemars(bound = "B: Battle", rename = "Save")]
pub struct Save<B: Battle> {
    /// The version of this layout.
    #[schemars(range(min = 1, max = Save::<B>::FORMAT))]
    format: u32,
    /// The ruleset's name.
    ruleset: String,
    /// The version of the ruleset's state and actions.
    #[schemars(range(min = 1, max = B::VERSION))]
    version: u32,
    /// The scenario, as it was at the start.
    #[schemars(with = "B::Scenario")]
    scenario: Option<B::Scenario>,
    /// The position that the game began from, if that is not the scenario's own start.
    #[serde(default = "Option::<State<B>>::default", skip_serializing_if = "Option::is_none")]
    position: Option<State<B>>,
    /// The settings, in full.
    settings: SettingsOf<B>,
    /// Each action, with its faces.
    history: Vec<Entry<B::Action>>,
    /// Where play went on from a state, because the history before it no longer replayed.
    #[serde(default = "Option::<Resumption<B>>::default", skip_serializing_if = "Option::is_none")]
    resumed: Option<Resumption<B>>,
    /// The state of the game's own dice.
    dice: Seeded,
    /// The state of the battle.
    state: State<B>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, bound = "")]
#[schemars(bound = "B: Battle", rename = "Resumption")]
struct Resumption<B: Battle> {
    /// How many entries the history had.
    entries: u32,
    /// The state of the battle after them.
    state: State<B>,
}

impl<B: Battle> Save<B> {
    /// The newest layout, which is the one written.
    pub const FORMAT: u32 = 2;

    /// Whether this release reads a save of this `format` and `version`. Ask before parsing the rest.
    pub fn supports(format: u32, version: u32) -> Result<(), Fault> {
        for (field, found, newest) in [("format", format, Self::FORMAT), ("version", version, B::VERSION)] {
            if found > newest {
                let problem = wording!(
                    "written by a newer mitraille: its {field} is {found}, and this one reads up to {newest}",
                    "écrit par un mitraille plus récent : son `{field}` est {found}, et celui-ci lit jusqu'à {newest}"
                );
                return Err(Fault::new(field, problem));
            }
            Fault::unless_within(field, found, 1..=newest)?;
        }
        Ok(())
    }

    /// Opens the game, to play on.
    ///
    /// If its history no longer replays, the state saved is taken, and events and undo start from there.
    /// [`Game::mismatch`] then says why.
    pub fn open(&self) -> Result<Game<B>, Faults> {
        match self.replay() {
            Ok(game) => Ok(game),
            Err(ReplayError::Invalid(faults)) => Err(faults),
            Err(ReplayError::Differs(mismatch)) => {
                let (start, saved) = self.validate()?;
                let earlier = self.replay_since_resumed(&start).filter(|game| game.battle == saved);
                let mut game = earlier.unwrap_or_else(|| start.resumed(&self.history, saved));
                game.mismatch = Some(mismatch);
                Ok(game)
            }
        }
    }

    fn replay_since_resumed(&self, start: &Game<B>) -> Option<Game<B>> {
        let Resumption { entries, state } = self.resumed.clone()?;
        let (before, since) = self.history.split_at_checked(entries as usize)?;
        let mut game = start.clone().resumed(before, start.battle.with_state(state).ok()?);
        since.iter().try_for_each(|entry| game.repeat(entry)).ok().map(|()| game)
    }

    /// Plays the history again from its faces, and checks that it ends in the state saved.
    pub fn replay(&self) -> Result<Game<B>, ReplayError> {
        let (mut game, saved) = self.validate()?;
        for (number, entry) in self.history.iter().enumerate() {
            game.repeat(entry).map_err(|error| Mismatch::at::<B>(number, error))?;
        }
        if game.battle == saved { Ok(game) } else { Err(Mismatch::at_end::<B>().into()) }
    }

    /// The game at its start, with the dice saved, and the battle saved.
    fn validate(&self) -> Result<(Game<B>, B), Faults> {
        let name = <B::Ruleset as Ruleset>::NAME.id();
        if !same_name(&self.ruleset, name) {
            return Err(Fault::new(
                "ruleset",
                wording!("expected {name}, found {}", "il faut {name}, et non {}", self.ruleset),
            )
            .into());
        }
        Self::supports(self.format, self.version)?;
        // `Document::save` brings an older one up to date as it reads it.
        Fault::unless_within("format", self.format, Self::FORMAT..=Self::FORMAT)?;
        self.settings.validate().map_err(|faults| faults.inside("settings"))?;
        let missing = wording!(
            "expected the scenario, which a fork does not keep",
            "il faut le scénario, qu'une partie dérivée ne garde pas"
        );
        let scenario = self.scenario.clone().ok_or_else(|| Fault::new("scenario", missing))?;
        let mut game = Game::<B>::at(scenario, self.position.clone(), &self.settings, 0)
            .map_err(|faults| faults.inside("scenario"))?;
        game.dice = self.dice.clone();
        let saved = game.battle.with_state(self.state.clone()).map_err(|faults| faults.inside("state"))?;
        Ok((game, saved))
    }
}

impl<B: Battle> Game<B> {
    /// Why the save that it was opened from no longer replays, if so.
    pub fn mismatch(&self) -> Option<Mismatch> {
        self.mismatch
    }

    /// The whole game, secrets included.
    pub fn save(&self) -> Save<B> {
        let (entries, ref battle) = self.origin;
        let resumed = self.mismatch.map(|_| Resumption { entries: entries as u32, state: battle.state() });
        Save { resumed, ..self.save_with(&self.history) }
    }

    /// A save with only the last entry of the history, which opens from its state and does not replay.
    pub fn save_position(&self) -> Save<B> {
        // That entry may be a concession, which the state does not hold.
        self.save_with(&self.history[self.history.len().saturating_sub(1)..])
    }

    /// Goes on from `battle`, to which `history` once led.
    fn resumed(mut self, history: &[Entry<B::Action>], battle: B) -> Self {
        self.origin = (history.len(), battle.clone());
        (self.battle, self.history) = (battle, history.into());
        self.first_events = alloc::vec![0; history.len()];
        self
    }

    fn save_with(&self, history: &[Entry<B::Action>]) -> Save<B> {
        Save {
            format: Save::<B>::FORMAT,
            ruleset: <B::Ruleset as Ruleset>::NAME.id().into(),
            version: B::VERSION,
            scenario: self.scenario.clone(),
            position: self.opening.clone(),
            settings: self.battle.settings().clone(),
            history: history.into(),
            resumed: None,
            dice: self.dice.clone(),
            state: self.battle.state(),
        }
    }
}
