//! Saves from files.

use mitraille_core::{Battle, Ruleset, Save};
use serde_json::Value;

use super::limits::{MOST_VALUES, count};
use super::{Document, InputError};

impl Document {
    /// Whether it is a save, which is the only kind of file with a `format`.
    pub fn is_save(&self) -> bool {
        self.has("format")
    }

    /// The save that it holds. [`Save::open`] and [`Save::replay`] check that it makes sense.
    pub fn save<B: Battle>(&self) -> Result<Save<B>, InputError> {
        if !self.is_save() {
            return Err(InputError::new(self.name(), "expected a save, but there is no `format` key"));
        }
        self.choose("ruleset", &[B::Ruleset::NAME], |name| name.id())?;
        // A newer layout may differ in any other way, so its number is the only fault worth telling.
        let number = |key| self.get(key).map_or(Ok(1), |value| self.read_from(value, key));
        let supports =
            |format, version| Save::<B>::supports(format, version).map_err(|fault| self.place(&fault.into()));
        supports(number("format")?, 1)?;
        supports(1, number("version")?)?;
        self.read_in(B::Ruleset::UNIT)
    }
}

/// Leaves out all but the last entry of a history that would keep its `save` from being opened.
///
/// The save then opens from its state. The last entry may be a concession, which the state does not hold.
pub(crate) fn fit_save(mut save: Value) -> Value {
    // The request that loads it has a few values of its own.
    let is_too_long = count(&save) + 100 > MOST_VALUES;
    if let Some(Value::Array(history)) = save.get_mut("history").filter(|_| is_too_long) {
        *history = Vec::from_iter(history.pop());
    }
    save
}
