//! Saves from files.

use mitraille_battle::{Battle, Ruleset, Save};
use mitraille_core::{Wording, wording};

use super::limits::{MOST_VALUES, count};
use super::tree::Tree;
use super::{Document, InputError};

impl Document {
    /// Whether it is a save, which is the only kind of file with a `format`.
    pub fn is_save(&self) -> bool {
        self.has("format")
    }

    pub(crate) fn expect_save(&self) -> Result<(), InputError> {
        if !self.is_save() {
            return Err(InputError::new(
                self.name(),
                wording!(
                    "expected a save, but there is no `format` key",
                    "il faut une sauvegarde, mais ce fichier n'a pas de clé `format`"
                ),
            ));
        }
        Ok(())
    }

    /// The save that it holds. [`Save::open`] and [`Save::replay`] check that it makes sense.
    pub fn save<B: Battle>(&self) -> Result<Save<B>, InputError> {
        self.expect_save()?;
        self.is_for(B::Ruleset::NAME)?;
        // A newer layout may differ in any other way, so its number is the only fault worth telling.
        let number = |key| self.get(key).map_or(Ok(1), |value| self.read_from(value, key));
        let supports =
            |format, version| Save::<B>::supports(format, version).map_err(|fault| self.place(&fault.into()));
        let format = number("format")?;
        supports(format, 1)?;
        supports(1, number("version")?)?;
        if format == Save::<B>::FORMAT {
            return self.read_in(B::Ruleset::UNIT);
        }
        self.read_part(&self.migrated::<B>()?, "", B::Ruleset::UNIT)
    }
}

/// How many more values a save may hold, and still be opened again.
pub(crate) struct Room(usize);

impl Room {
    pub(crate) fn of_a_save() -> Self {
        // The request that loads it has a few values of its own.
        Self(MOST_VALUES - 100)
    }

    pub(crate) fn take(&mut self, part: &Tree) -> Result<(), Wording> {
        let left = self.0.checked_sub(count(part));
        self.0 = left.ok_or_else(|| {
            wording!(
                "its history takes it past the limit of {MOST_VALUES} values",
                "son historique dépasse la limite de {MOST_VALUES} valeurs"
            )
        })?;
        Ok(())
    }
}
