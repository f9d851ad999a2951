//! Battles of any ruleset, with their types erased behind JSON.

mod bot;
mod erased;
mod game;
mod reports;
mod saving;
#[cfg(feature = "simulation")]
mod simulation;

use mitraille_battle::{Advice, Game, ReplayError};
#[cfg(feature = "simulation")]
use mitraille_core::BySide;
use mitraille_core::wording;

pub use bot::BotKind;
pub use game::AnyGame;
pub use reports::{Choice, CostReport, DragReport, EventReport, FightReport, SituationReport};
#[cfg(feature = "simulation")]
pub use simulation::{GameReport, Simulation, Totals};

#[cfg(feature = "simulation")]
use crate::FileKind;
use crate::{Document, Error, InputError};

/// What a file can be made into.
type Read<T> = Result<T, InputError>;

/// A ruleset's battle in a registry.
#[derive(Clone, Debug)]
pub(crate) struct AnyBattle {
    pub(crate) game: fn(&Document, Option<&Document>, u64) -> Read<AnyGame>,
    pub(crate) replay: fn(&Document) -> Result<AnyGame, Error>,
    #[cfg(feature = "simulation")]
    pub(crate) simulation: fn(&Document, Option<&Document>, BySide<BotKind>, u64) -> Read<Simulation>,
    pub(crate) is_scenario: fn(&Document) -> bool,
}

impl AnyBattle {
    pub(crate) fn of<B: Advice>() -> Self {
        Self {
            game: game::<B>,
            replay: replay::<B>,
            #[cfg(feature = "simulation")]
            simulation: simulation::<B>,
            is_scenario: Document::looks_like::<B::Scenario>,
        }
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

#[cfg(feature = "simulation")]
fn simulation<B: Advice>(
    file: &Document,
    overrides: Option<&Document>,
    bots: BySide<BotKind>,
    seed: u64,
) -> Read<Simulation> {
    if file.is_save() {
        return Err(file.wrong_kind(&[FileKind::Scenario], FileKind::Save));
    }
    Ok(Simulation::of(&started::<B>(file, overrides, 0)?, bots, seed))
}

fn started<B: Advice>(file: &Document, overrides: Option<&Document>, seed: u64) -> Read<Game<B>> {
    let position = file.position::<B>();
    let start = position.as_ref().ok().cloned().flatten();
    let game = file.checked::<B::Ruleset, _, _>(overrides, |scenario, settings| {
        Game::at(scenario, start, settings, seed)
    })?;
    position.map(|_| game)
}
