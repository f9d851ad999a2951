//! Reading TOML and JSON as people save and type them, with errors that say where.

mod decode;
mod document;
mod kind;
mod limits;
mod locate;
mod problem;
mod reader;
mod save;
mod settings;
mod spelling;
mod tree;
mod value;

pub use document::Document;
pub(crate) use kind::Kind;
pub(crate) use limits::check_copied;
pub(crate) use problem::unknown_name;
pub use problem::{InputError, Problem};
pub(crate) use save::Room;
pub(crate) use settings::{commented_toml, settings_schema};
