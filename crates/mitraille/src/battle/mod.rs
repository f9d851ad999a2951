//! Battles of any ruleset, with their types erased behind JSON.

mod bot;
#[cfg(feature = "simulation")]
mod chart;
mod erased;
mod game;
mod listing;
mod reports;
mod saving;
#[cfg(feature = "simulation")]
mod simulation;
#[cfg(feature = "simulation")]
mod totals;
mod watching;

use mitraille_battle::{Advice, Game, ReplayError};
use mitraille_core::wording;

pub use bot::{AnyBot, BotKind};
pub use game::AnyGame;
pub use listing::OptionList;
pub use reports::{AdviceReport, Choice, CostReport, DragReport, EventReport, FightReport, SituationReport};
#[cfg(feature = "simulation")]
pub use simulation::{GameReport, Simulation};
#[cfg(feature = "simulation")]
pub use totals::{Totals, UnitTotals, paired_difference, wilson};

use crate::{Document, Error, InputError};

/// What a file can be made into.
type Read<T> = Result<T, InputError>;

/// A ruleset's battle in a registry.
#[derive(Clone, Debug)]
pub(crate) struct AnyBattle {
    pub(crate) game: fn(&Document, Option<&Document>, u64) -> Read<AnyGame>,
    pub(crate) replay: fn(&Document) -> Result<AnyGame, Error>,
    pub(crate) is_scenario: fn(&Document) -> bool,
}

impl AnyBattle {
    pub(crate) fn of<B: Advice>() -> Self {
        Self { game: game::<B>, replay: replay::<B>, is_scenario: Document::looks_like::<B::Scenario> }
    }
}

fn game<B: Advice>(file: &Document, overrides: Option<&Document>, seed: u64) -> Read<AnyGame> {
    let game = match (file.is_save(), overrides) {
        (true, Some(overrides)) => {
            let problem = wording!(
                "a save keeps the settings that it began with",
                "une sauvegarde garde les réglages de son début"
            );
            return Err(InputError::new(overrides.name(), problem));
        }
        (true, None) => file.save::<B>()?.open().map_err(|faults| file.place(&faults))?,
        (false, _) => started(file, overrides, seed)?,
    };
    Ok(game.into())
}

fn replay<B: Advice>(file: &Document) -> Result<AnyGame, Error> {
    file.save::<B>()?.replay().map(AnyGame::from).map_err(|error| match error {
        ReplayError::Invalid(faults) => file.place(&faults).into(),
        ReplayError::Differs(mismatch) => mismatch.into(),
    })
}

fn started<B: Advice>(file: &Document, overrides: Option<&Document>, seed: u64) -> Read<Game<B>> {
    let position = file.position::<B>();
    let start = position.as_ref().ok().cloned().flatten();
    let game = file.checked::<B::Ruleset, _, _>(overrides, |scenario, settings| {
        Game::at(scenario, start, settings, seed)
    })?;
    position.map(|_| game)
}
