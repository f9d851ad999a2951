//! What the package `mitraille` is written on. Results cross as JSON, and `python/mitraille` makes Python of them.

mod series;
mod table;

use std::sync::LazyLock;

use mitraille::{Document, Error, Json, Language, Registry, Server, Throw, Vocabulary, Voice};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use serde::Serialize;

static REGISTRY: LazyLock<Registry> = LazyLock::new(Registry::standard);

/// A file's name and bytes; or else JSON, as the protocol takes it.
#[derive(FromPyObject)]
enum File {
    Given(String),
    Read(String, Vec<u8>),
}

/// A file, and the settings that go over its own.
#[derive(FromPyObject)]
struct Files(File, Option<File>);

impl Files {
    fn open(self) -> Result<(Document, Option<Document>), Error> {
        let file = match self.0 {
            File::Given(json) => REGISTRY.file(json.parse()?),
            File::Read(name, bytes) => Document::parse(&name, bytes),
        };
        let settings = self.1.map(|settings| match settings {
            File::Given(json) => Document::from_json("settings", json.parse()?),
            File::Read(name, bytes) => Document::parse(&name, bytes),
        });
        Ok((file?, settings.transpose()?))
    }
}

fn language_of(code: &str) -> PyResult<Language> {
    Language::parse(code)
        .ok_or_else(|| PyValueError::new_err(format!("expected the language en or fr, found {code}")))
}

fn written(value: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(|error| PyValueError::new_err(error.to_string()))
}

/// The package's exception for a `rejection` of the protocol.
fn raised(rejection: Json) -> PyErr {
    Python::attach(|py| {
        let errors = py.import("mitraille._errors");
        let error = errors.and_then(|errors| errors.call_method1("of_json", (rejection.to_string(),)));
        error.map_or_else(|failure| failure, PyErr::from_value)
    })
}

fn raise<'a>(voice: impl Into<Voice<'a>>) -> impl FnOnce(Error) -> PyErr {
    move |error| raised(error.to_json(voice))
}

/// The response to a request that needs no game.
#[pyfunction]
fn handle(py: Python<'_>, request: &str) -> String {
    py.detach(|| Server::new(REGISTRY.clone()).handle(request))
}

#[pyfunction]
fn odds(py: Python<'_>, files: Files, language: &str) -> PyResult<String> {
    let language = language_of(language)?;
    let odds = || {
        files.open().and_then(|(file, settings)| REGISTRY.situation(&file, settings.as_ref())?.odds(language))
    };
    written(&py.detach(odds).map_err(raise(language))?)
}

#[derive(FromPyObject)]
enum Luck {
    Seed(u64),
    Faces(Vec<u8>),
}

#[pyfunction]
fn roll(files: Files, luck: Luck, language: &str) -> PyResult<String> {
    let language = language_of(language)?;
    let throw = match &luck {
        Luck::Seed(seed) => Throw::Seed(*seed),
        Luck::Faces(faces) => Throw::Faces(faces),
    };
    let roll = files
        .open()
        .and_then(|(file, settings)| REGISTRY.situation(&file, settings.as_ref())?.roll(throw, language));
    written(&roll.map_err(raise(language))?)
}

#[pyfunction]
fn army(files: Files, language: &str) -> PyResult<String> {
    let language = language_of(language)?;
    let army = files.open().and_then(|(file, settings)| REGISTRY.army(&file, settings.as_ref(), language));
    written(&army.map_err(raise(language))?)
}

#[pyfunction]
fn wilson(successes: u64, trials: u64) -> (f64, f64) {
    mitraille::wilson(successes, trials).into()
}

#[pyfunction]
fn paired_difference(gained: u64, lost: u64, pairs: u64) -> (f64, f64) {
    mitraille::paired_difference(gained, lost, pairs).into()
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::series::Series;
    #[pymodule_export]
    use super::table::{Choice, Table};
    #[pymodule_export]
    use super::{army, handle, odds, paired_difference, roll, wilson};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}
