//! Many games, played without the interpreter's lock.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use mitraille::{AnyBot, AnyGame, BySide, Error, Json, Language, Simulation};
use pyo3::prelude::*;

use crate::table::{Table, viewer_of};
use crate::{REGISTRY, raise, written};

/// A bot's name; or a function from a `Table` and a seed to an action in JSON.
#[derive(FromPyObject)]
enum Player {
    Named(String),
    Function(Py<PyAny>),
}

#[derive(Default)]
struct Halt {
    is_asked: AtomicBool,
    /// What a player's function raised.
    cause: Mutex<Option<PyErr>>,
}

#[pyclass(frozen, module = "mitraille._native")]
pub(crate) struct Series {
    simulation: Simulation,
    halt: Arc<Halt>,
}

#[pymethods]
impl Series {
    #[new]
    fn new(table: &mut Table, viewer: &str, players: [Player; 2], seed: u64) -> PyResult<Self> {
        let (language, game, halt) = (table.language, table.game()?, Arc::<Halt>::default());
        let [first, second] = players.map(|player| match player {
            Player::Named(name) => {
                REGISTRY.bot(game.ruleset(), &name).map_err(Error::from).map_err(raise(language))
            }
            Player::Function(function) => Ok(bot(function, language, halt.clone())),
        });
        Ok(Self { simulation: game.simulation(viewer_of(viewer)?, BySide([first?, second?]), seed), halt })
    }

    /// The totals of the games from `start` to `stop`; and if wanted, the report of `each`.
    fn run(&self, py: Python<'_>, start: u64, stop: u64, each: bool) -> PyResult<String> {
        let (games, mut reports) =
            ((start..stop).take_while(|_| !self.halt.is_asked.load(Relaxed)), Vec::new());
        let totals = py.detach(|| match each {
            true => self.simulation.run_each(games, |report| reports.push(report)),
            false => self.simulation.run(games),
        });
        match self.halt.cause.lock().unwrap_or_else(PoisonError::into_inner).take() {
            Some(cause) => Err(cause),
            None => written(&(totals, reports)),
        }
    }

    /// Has every run stop after its present game. What they then give is no use.
    fn halt(&self) {
        self.halt.is_asked.store(true, Relaxed);
    }
}

fn bot(function: Py<PyAny>, language: Language, halt: Arc<Halt>) -> AnyBot {
    let ask = move |game: AnyGame, seed: u64| {
        Python::attach(|py| {
            let action: String = function.call1(py, (Table::of(game, language)?, seed))?.extract(py)?;
            action.parse::<Json>().map_err(Error::from).map_err(raise(language))
        })
    };
    AnyBot::from_fn("python", move |game, seed| {
        if halt.is_asked.load(Relaxed) {
            return None;
        }
        let asked = ask(game, seed).map_err(|cause| {
            halt.cause.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(cause);
            halt.is_asked.store(true, Relaxed);
        });
        asked.ok()
    })
}
