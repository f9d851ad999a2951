//! Telling one kind of file from another, to say so when a command is given the wrong one.

use mitraille_core::{Describe, Wording, vocabulary};
use schemars::JsonSchema;

use super::{Document, InputError, Problem};

vocabulary! {
    /// What a file holds.
    pub enum FileKind {
        Situation = "situation", "a situation", "une situation";
        Scenario = "scenario", "a scenario", "un scénario";
        Save = "save", "a save", "une sauvegarde";
        Army = "army", "an army", "une armée";
        Settings = "settings", "settings", "des réglages";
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
    pub(crate) fn wrong_kind(&self, expected: &[FileKind], found: FileKind) -> InputError {
        let field = match found {
            FileKind::Situation => "procedure",
            FileKind::Save => "format",
            _ => "",
        };
        let problem = Wording::by(|language| {
            let (opening, or, but) =
                language.pick(("expected", " or ", "found"), ("il faut", " ou ", "et non"));
            let expected = Vec::from_iter(expected.iter().map(|kind| kind.text(language))).join(or);
            format!("{opening} {expected}, {but} {}", found.text(language))
        });
        self.error([Problem::new(field, problem)])
    }
}
