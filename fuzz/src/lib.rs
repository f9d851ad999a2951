//! What the fuzz targets share. `fuzz/run` says how to run them.

mod edit;
pub mod laws;
mod mutate;
pub mod seeds;

use std::sync::LazyLock;

use fastrand::Rng;
use mitraille::{Document, Registry};

pub use edit::Editor;
pub use mutate::{mutate_file, mutate_requests};

/// Every ruleset.
pub static REGISTRY: LazyLock<Registry> = LazyLock::new(Registry::standard);

/// Choices that follow from `input` alone, so that a find can be run again.
pub fn luck_of(input: &[u8]) -> Rng {
    Rng::with_seed(input.iter().fold(0, |hash: u64, &byte| hash.wrapping_mul(257).wrapping_add(byte.into())))
}

/// The file that `input` holds, if it parses.
pub fn parse(input: &[u8]) -> Option<Document> {
    laws::told(Document::parse("input", input).map_err(Into::into))
}
