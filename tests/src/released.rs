//! The files that the first release came with, for the tests that open them and the benchmarks that play them.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// Where they are kept.
pub fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("files/0.1.0")
}

/// The text of the sample of this name, as it was released.
pub fn sample(name: &str) -> io::Result<String> {
    fs::read_to_string(folder().join(format!("samples/{name}.toml")))
}
