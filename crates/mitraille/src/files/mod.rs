//! Reading TOML and JSON as people save and type them, with errors that say where.

mod decode;
mod document;
mod locate;
mod problem;
mod settings;
mod tree;

pub use document::Document;
pub use problem::{InputError, Problem};
pub(crate) use settings::commented_toml;
