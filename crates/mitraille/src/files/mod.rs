//! Reading TOML and JSON as people save and type them, with errors that say where.

mod complaint;
mod decode;
mod document;
mod kind;
mod limits;
mod locate;
mod migration;
mod path;
mod presets;
mod problem;
mod save;
mod settings;
mod shape;
mod spelling;
mod syntax;
mod system;
mod template;
mod toml_bounds;
mod tree;
mod value;
mod variant;

pub use document::Document;
pub use kind::FileKind;
pub(crate) use limits::check_copied;
pub(crate) use locate::json_member;
pub use problem::{InputError, Problem};
pub(crate) use save::Room;
pub(crate) use settings::{describe_in, settings_schema};
pub(crate) use shape::is_an_id;
pub(crate) use spelling::{Context, number_of};
pub(crate) use syntax::parse_json;
pub use system::system_reason;
pub(crate) use template::commented_toml;
pub(crate) use tree::{Table, Tree};
pub(crate) use value::read;
