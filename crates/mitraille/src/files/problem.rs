use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;

/// The most characters of a user's own text that an error repeats.
const LONGEST_QUOTE: usize = 80;

/// One thing wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Problem {
    /// Its line, from 1, if it has a place in the file.
    pub line: Option<usize>,
    /// Its column, in characters from 1.
    pub column: Option<usize>,
    /// The path to the field, such as `attacker.troop`; empty for the file as a whole.
    pub field: String,
    /// What was expected, and what was found.
    pub message: String,
    /// The valid name nearest to the one typed.
    pub nearest: Option<String>,
    /// The text of its line, if that is short enough to show.
    #[serde(skip)]
    pub excerpt: Option<String>,
}

impl Problem {
    pub(crate) fn new(field: impl Into<String>, message: impl Into<String>) -> Self {
        Self {
            line: None,
            column: None,
            field: field.into(),
            message: message.into(),
            nearest: None,
            excerpt: None,
        }
    }

    /// Rewords what serde found for someone who writes files and not Rust.
    pub(super) fn from_serde(field: String, message: &str) -> Self {
        if let Some(key) =
            message.strip_prefix("unknown field ").and_then(|rest| rest.strip_suffix(", there are no fields"))
        {
            return Self::new(shorten(&field), format!("unknown key {}: expected none", shorten(key)));
        }
        for (opening, kind) in [("unknown field `", "key"), ("unknown variant `", "name")] {
            if let Some((typed, valid)) =
                message.strip_prefix(opening).and_then(|rest| rest.rsplit_once("`, expected "))
            {
                return unknown_name(&field, kind, typed, valid.split('`').skip(1).step_by(2));
            }
        }
        if let Some(key) = message.strip_prefix("missing field ") {
            return Self::new(field, format!("missing key {key}"));
        }
        let mismatch = message.strip_prefix("invalid type: ").or(message.strip_prefix("invalid value: "));
        let Some((found, expected)) = mismatch.and_then(|rest| rest.rsplit_once(", expected ")) else {
            return Self::new(field, message);
        };
        Self::new(field, format!("expected {}, found {}", plain(expected), shorten(plain(found))))
    }
}

fn plain(rust: &str) -> &str {
    match rust {
        "u8" => "a whole number from 0 to 255",
        "i8" => "a whole number from -128 to 127",
        "u16" => "a whole number from 0 to 65535",
        "i16" => "a whole number from -32768 to 32767",
        "u32" | "u64" | "usize" => "a whole number, 0 or more",
        "i32" | "i64" => "a whole number",
        "variant identifier" => "a name",
        "string or map" => "a name or a table",
        "a boolean" => "true or false",
        "a sequence" | "sequence" => "a list",
        "a map" | "map" => "a table",
        "map with a single key" => "a table of one key",
        _ if rust.starts_with("struct ") || rust.starts_with("internally tagged ") => "a table",
        _ => rust,
    }
}

fn shorten(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

/// `typed` is not among the `valid` names for this `kind` of thing.
pub(crate) fn unknown_name<'a>(
    field: &str,
    kind: &str,
    typed: &str,
    valid: impl IntoIterator<Item = &'a str>,
) -> Problem {
    let (typed, valid) = (shorten(typed), Vec::from_iter(valid));
    let message = format!("unknown {kind} `{typed}`: expected one of {}", valid.join(", "));
    Problem { nearest: nearest_name(&typed, &valid), ..Problem::new(shorten(field), message) }
}

/// The one of the `valid` names that is most like what was `typed`.
pub(super) fn nearest_name(typed: &str, valid: &[impl AsRef<str>]) -> Option<String> {
    let plain = typed.to_lowercase().replace([' ', '_'], "-");
    let likeness = |name: &str| {
        let name = name.replace('_', "-");
        strsim::jaro_winkler(&plain, &name) + strsim::sorensen_dice(&plain, &name)
    };
    valid.iter().map(AsRef::as_ref).max_by(|a, b| likeness(a).total_cmp(&likeness(b))).map(String::from)
}

/// Everything found wrong with one file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct InputError {
    /// The name that the file was read under; empty if the input was not a file.
    pub file: String,
    /// At least one problem.
    pub problems: Vec<Problem>,
}

impl InputError {
    /// A problem with `file` as a whole.
    pub fn new(file: impl Into<String>, message: impl Into<String>) -> Self {
        Self { file: file.into(), problems: vec![Problem::new("", message)] }
    }

    /// `typed` is not among the `valid` names for this `kind` of thing.
    pub(crate) fn unknown<'a>(kind: &str, typed: &str, valid: impl IntoIterator<Item = &'a str>) -> Self {
        unknown_name("", kind, typed, valid).into()
    }

    /// One of its problems as `file:line: field: message`.
    pub fn headline(&self, problem: &Problem) -> String {
        let place = problem.line.map_or_else(|| self.file.clone(), |line| format!("{}:{line}", self.file));
        let parts = [place.as_str(), &problem.field, &problem.message];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": ")
    }
}

impl From<Problem> for InputError {
    fn from(problem: Problem) -> Self {
        Self { file: String::new(), problems: vec![problem] }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, problem) in self.problems.iter().enumerate() {
            write!(f, "{}{}", if index == 0 { "" } else { "\n" }, self.headline(problem))?;
            if let Some(nearest) = &problem.nearest {
                write!(f, " (did you mean `{nearest}`?)")?;
            }
        }
        Ok(())
    }
}

impl std::error::Error for InputError {}
