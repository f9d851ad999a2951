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
    scenario: B::Scenario,
    /// The position that the game began from, if that is not the scenario's own start.
    #[serde(default = "Option::<State<B>>::default", skip_serializing_if = "Option::is_none")]
    position: Option<State<B>>,
    /// The settings, in full.
    settings: SettingsOf<B>,
    /// Each action, with its faces.
    history: Vec<Entry<B::Action>>,
    /// The state of the game's own dice.
    dice: Seeded,
    /// The state of the battle.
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
    /// If its history no longer replays, the state saved is taken, and past events and undo are lost.
    /// [`Game::mismatch`] then says why.
    pub fn open(&self) -> Result<Game<B>, Faults> {
        match self.replay() {
            Ok(game) => Ok(game),
            Err(ReplayError::Invalid(faults)) => Err(faults),
            Err(ReplayError::Differs(mismatch)) => {
                let (mut game, battle) = self.validate()?;
                game.origin = (self.history.len(), battle.clone());
                (game.battle, game.history) = (battle, self.history.clone());
                game.first_events = alloc::vec![0; self.history.len()];
                game.mismatch = Some(mismatch);
                Ok(game)
            }
        }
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
        let mut game = Game::<B>::at(self.scenario.clone(), self.position.clone(), &self.settings, 0)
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
        self.save_with(&self.history)
    }

    /// A save with only the last entry of the history, which opens from its state and does not replay.
    pub fn save_position(&self) -> Save<B> {
        // That entry may be a concession, which the state does not hold.
        self.save_with(&self.history[self.history.len().saturating_sub(1)..])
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
            dice: self.dice.clone(),
            state: self.battle.state(),
        }
    }
}
