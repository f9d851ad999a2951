//! Telling one kind of file from another, to say so when a command is given the wrong one.

use schemars::JsonSchema;

use super::{Document, InputError, Problem};

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Situation,
    Scenario,
    Save,
    Army,
}

impl Kind {
    fn name(self) -> &'static str {
        match self {
            Self::Situation => "a situation",
            Self::Scenario => "a scenario",
            Self::Save => "a save",
            Self::Army => "an army",
        }
    }
}

impl Document {
    /// Whether it has every key that a `T` needs. No key in the header tells a scenario from an army.
    pub(crate) fn looks_like<T: JsonSchema>(&self) -> bool {
        let schema = schemars::schema_for!(T);
        let required = schema.get("required").and_then(|keys| keys.as_array());
        required.is_some_and(|keys| keys.iter().all(|key| key.as_str().is_some_and(|key| self.has(key))))
    }

    /// The error for a file that is of the kind `found`, and of none `expected`.
    pub(crate) fn wrong_kind(&self, expected: &[Kind], found: Kind) -> InputError {
        let field = match found {
            Kind::Situation => "procedure",
            Kind::Save => "format",
            Kind::Scenario | Kind::Army => "",
        };
        let expected = expected.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(" or ");
        self.error([Problem::new(field, format!("expected {expected}, found {}", found.name()))])
    }
}
