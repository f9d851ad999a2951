//! Battles of any ruleset, with their types erased behind JSON.

mod bot;
mod erased;
mod game;
mod reports;
mod saving;
#[cfg(feature = "simulation")]
mod simulation;

use mitraille_battle::{Advice, Game, ReplayError, Ruleset, SettingsOf};
#[cfg(feature = "simulation")]
use mitraille_core::BySide;

pub use bot::BotKind;
pub use game::AnyGame;
pub use reports::{Choice, CostReport, DragReport, EventReport, FightReport, SituationReport};
#[cfg(feature = "simulation")]
pub use simulation::{GameReport, Simulation, Totals};

#[cfg(feature = "simulation")]
use crate::files::Kind;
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
            return Err(InputError::new(overrides.name(), "a save keeps the settings that it began with"));
        }
        (true, None) => file.save::<B>()?.open(),
        (false, _) => {
            let (scenario, settings) = scenario::<B>(file, overrides)?;
            Game::at(scenario, file.position()?, &settings, seed)
        }
    };
    game.map(AnyGame::from).map_err(|faults| file.place(&faults))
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
        return Err(file.wrong_kind(&[Kind::Scenario], Kind::Save));
    }
    let (scenario, settings) = scenario::<B>(file, overrides)?;
    let game =
        Game::<B>::at(scenario, file.position()?, &settings, 0).map_err(|faults| file.place(&faults))?;
    Ok(Simulation::of(&game, bots, seed))
}

fn scenario<B: Advice>(file: &Document, overrides: Option<&Document>) -> Read<(B::Scenario, SettingsOf<B>)> {
    Ok((file.read_in(B::Ruleset::UNIT)?, file.settings::<B::Ruleset>(overrides)?))
}
