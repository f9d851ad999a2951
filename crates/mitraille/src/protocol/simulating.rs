//! The method that plays many games.

use mitraille_core::{BySide, Fault, Language, Viewer, wording};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::params::{File, Files, Seed};
use super::rejection::Answer;
use super::server::Server;
use crate::{InputError, Problem, Totals};

/// A request is answered before the next is read, so a longer series is asked for in shares.
const MOST_GAMES: u32 = 100_000;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Series {
    /// A scenario or a save.
    #[serde(rename = "file")]
    _file: Option<File>,
    /// Changes to the ruleset's settings, after the file's own.
    #[serde(rename = "settings")]
    _settings: Option<File>,
    /// Or an open game.
    game: Option<u32>,
    /// Each game is a fork for this viewer, who must be given with a `game`.
    viewer: Option<Viewer>,
    #[schemars(range(min = 1, max = MOST_GAMES))]
    games: u32,
    /// By default, `greedy` for both.
    players: Option<[String; 2]>,
    /// By default 0.
    #[serde(default)]
    seed: Seed,
    /// The index of the first game, to play a share of a series.
    #[serde(default)]
    first: u32,
}

/// What the games add up to.
#[derive(Serialize, JsonSchema)]
pub(super) struct Simulated {
    #[serde(flatten)]
    totals: Totals,
    /// The 95% interval of each side's rate of wins.
    intervals: BySide<[f64; 2]>,
    /// The seed of the series.
    seed: String,
}

pub(super) fn simulate(server: &mut Server, series: Series, files: Files, _: Language) -> Answer<Simulated> {
    Fault::unless_within("params.games", series.games, 1..=MOST_GAMES)
        .map_err(|fault| InputError::from(Problem::from(&fault)))?;
    let game = match (series.game, files.given()) {
        (Some(game), [false, false]) if series.viewer.is_some() => server.game(game)?.clone(),
        (None, [true, _]) => {
            let (file, settings) = files.open(&server.registry)?;
            server.registry.game(&file, settings.as_ref(), 0)?
        }
        _ => {
            let problem = wording!(
                "expected a `file`, or else a `game` and a `viewer`",
                "il faut `file`, ou bien `game` et `viewer`"
            );
            return Err(InputError::from(Problem::new("params", problem)).into());
        }
    };
    let players = series.players.unwrap_or_else(|| ["greedy"; 2].map(String::from));
    let [first, second] = players.map(|name| server.bot(game.ruleset(), &name, "players"));
    let simulation =
        game.simulation(series.viewer.unwrap_or(Viewer::Umpire), BySide([first?, second?]), series.seed.0);
    let totals = simulation.run((series.first.into()..).take(series.games as usize));
    Ok(Simulated { intervals: totals.intervals(), totals, seed: series.seed.0.to_string() })
}
