//! Reading TOML and JSON as people save and type them, with errors that say where.

mod decode;
mod document;
mod kind;
mod limits;
mod locate;
mod migration;
mod problem;
mod save;
mod settings;
mod spelling;
mod syntax;
mod toml_bounds;
mod tree;
mod value;

pub use document::Document;
pub(crate) use kind::Kind;
pub(crate) use limits::check_copied;
pub(crate) use locate::json_member;
pub(crate) use problem::unknown_name;
pub use problem::{InputError, Problem};
pub(crate) use save::Room;
pub(crate) use settings::{commented_toml, settings_schema};
pub(crate) use spelling::{is_an_id, number_of};
pub(crate) use syntax::parse_json;
pub(crate) use tree::{Table, Tree};
pub(crate) use value::{read, read_naming};
