//! One game. Listing options and taking one go past the protocol, as they are done a million times.

use std::sync::Arc;

use mitraille::{AnyGame, Error, Language, OptionList, Server, Side, UnitId, Viewer};
use pyo3::exceptions::{PyKeyError, PyValueError};
use pyo3::prelude::*;
use serde::Serialize;

use crate::{Files, REGISTRY, language_of, raise, raised, written};

/// The number by which requests name the game.
const GAME: u32 = 1;

#[pyclass(module = "mitraille._native")]
pub(crate) struct Table {
    server: Server,
    pub(crate) language: Language,
}

/// A number, or else a name.
fn piece_of(game: &AnyGame, piece: &Bound<'_, PyAny>) -> Result<UnitId, Error> {
    piece.extract().map(UnitId).or_else(|_| Ok(game.piece_named(&piece.to_string())?))
}

/// A side, `spectator` or `umpire`, in JSON.
pub(crate) fn viewer_of(json: &str) -> PyResult<Viewer> {
    let unknown =
        |_| PyValueError::new_err(format!("expected 0, 1, \"spectator\" or \"umpire\", found {json}"));
    serde_json::from_str(json).map_err(unknown)
}

fn side_of(index: i64) -> PyResult<Side> {
    let side = u8::try_from(index).ok().and_then(|index| index.try_into().ok());
    side.ok_or_else(|| PyValueError::new_err(format!("expected side 0 or 1, found {index}")))
}

impl Table {
    pub(crate) fn of(game: AnyGame, language: Language) -> PyResult<Self> {
        let mut server = Server::new(REGISTRY.clone()).language(language);
        server.open(game).map_err(Error::from).map_err(raise(language))?;
        Ok(Self { server, language })
    }

    pub(crate) fn game(&mut self) -> PyResult<&mut AnyGame> {
        self.server.game(GAME).map_err(Error::from).map_err(raise(self.language))
    }
}

#[pymethods]
impl Table {
    /// With a `change`, the file has that value at that key.
    #[new]
    fn new(files: Files, seed: u64, language: &str, change: Option<(String, String)>) -> PyResult<Self> {
        let language = language_of(language)?;
        let game = files.open().and_then(|(file, settings)| match &change {
            Some((key, value)) => REGISTRY.variant((&file, settings.as_ref()), (key, value), seed),
            None => REGISTRY.game(&file, settings.as_ref(), seed),
        });
        Self::of(game.map_err(raise(language))?, language)
    }

    fn handle(&mut self, py: Python<'_>, request: &str) -> String {
        py.detach(|| self.server.handle(request))
    }

    fn handle_at_seat(&mut self, py: Python<'_>, side: Option<i64>, request: &[u8]) -> PyResult<String> {
        let chair = self.server.chair(GAME, side.map(side_of).transpose()?);
        let mut chair = chair.map_err(Error::from).map_err(raise(self.language))?;
        Ok(py.detach(|| chair.handle(request)))
    }

    fn copy(&mut self) -> PyResult<Self> {
        Self::of(self.game()?.clone(), self.language)
    }

    fn reseed(&mut self, seed: u64) -> PyResult<()> {
        self.game().map(|game| game.reseed(seed))
    }

    fn fork(&mut self, viewer: &str, seed: u64) -> PyResult<Self> {
        Self::of(self.game()?.fork(viewer_of(viewer)?, seed), self.language)
    }

    /// What the protocol's `start` gives, less the status.
    fn about(&mut self) -> PyResult<String> {
        let (language, game) = (self.language, &*self.game()?);
        written(&serde_json::json!({
            "ruleset": game.ruleset(),
            "title": game.title(language),
            "briefing": game.briefing(language),
            "names": game.names(),
            "warnings": game.warnings(language),
        }))
    }

    fn side(&mut self) -> PyResult<Option<usize>> {
        Ok(self.game()?.status().side().map(Side::index))
    }

    fn actions(&mut self) -> PyResult<usize> {
        Ok(self.game()?.actions())
    }

    /// Those of the side that must decide, or of its `shortlist`; with a `piece`, only those that it takes.
    fn options(&mut self, shortlist: bool, piece: Option<Bound<'_, PyAny>>) -> PyResult<Vec<Choice>> {
        let (language, game) = (self.language, self.game()?);
        let Some(side) = game.status().side() else { return Ok(Vec::new()) };
        let list = if shortlist { game.shortlist(side) } else { game.list(side) };
        let list = Arc::new(match piece {
            None => list,
            Some(piece) => list.of(piece_of(game, &piece).map_err(raise(language))?),
        });
        Ok((0..list.len()).map(|index| Choice { list: list.clone(), index, language }).collect())
    }

    fn take(&mut self, option: &Choice) -> PyResult<()> {
        let (language, game) = (self.language, self.game()?);
        let taken = game.take(&option.list, option.index);
        taken.map_err(|error| raised(error.to_json_under(game.names().voice(language), game.credits())))
    }
}

/// A legal action. It is put into words only if it is asked for them.
#[pyclass(frozen, name = "Option", module = "mitraille")]
pub(crate) struct Choice {
    list: Arc<OptionList>,
    index: usize,
    language: Language,
}

fn loaded<'py>(py: Python<'py>, value: &impl Serialize) -> PyResult<Bound<'py, PyAny>> {
    py.import("mitraille._records")?.call_method1("loads", (written(value)?,))
}

#[pymethods]
impl Choice {
    /// The action, as the protocol has it.
    #[getter]
    fn action<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        loaded(py, &self.list.action(self.index))
    }

    /// What kind of action it is, such as `move`.
    #[getter]
    fn verb(&self) -> Option<String> {
        self.list.action(self.index)?.verb().map(String::from)
    }

    /// It, for a player to read.
    #[getter]
    fn text(&self) -> Option<String> {
        self.list.choice(self.index, self.language).map(|choice| choice.text)
    }

    /// It, as a player would type it.
    #[getter]
    fn order(&self) -> Option<String> {
        self.list.choice(self.index, self.language).map(|choice| choice.order)
    }

    /// Those who take it, and then the others that it names.
    #[getter]
    fn pieces(&self) -> Vec<u16> {
        self.list.pieces(self.index).into_iter().flatten().map(|piece| piece.0).collect()
    }

    /// The moves that it makes, unless dice or a secret step in.
    #[getter]
    fn tracks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        loaded(py, &self.list.tracks(self.index))
    }

    fn __getitem__<'py>(this: &Bound<'py, Self>, key: &str) -> PyResult<Bound<'py, PyAny>> {
        this.getattr(key).map_err(|_| PyKeyError::new_err(key.to_owned()))
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.list.action(self.index) == other.list.action(other.index)
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        written(&self.list.action(self.index))?.into_pyobject(py)?.hash()
    }

    fn __repr__(&self) -> String {
        format!("<Option: {}>", self.order().unwrap_or_default())
    }
}
