use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::sync::Arc;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Data, Fault, Faults, Vocabulary, same_word, term, wording};

const MOST_TYPES: usize = 200;

/// A troop type of the user's own: a built-in one, with some figures changed.
///
/// Where it has a key that a unit has too, such as `tags`, a file's units of this type take its value by default.
pub trait TroopType: Data + PartialEq {
    /// The built-in types.
    type Like: Vocabulary;

    /// The one whose rules it follows.
    fn like(&self) -> Self::Like;

    /// What makes no sense in its figures.
    fn faults(&self) -> Faults;
}

/// The user's own troop types, by name. A clone shares them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
#[schemars(inline)]
pub struct Troops<T>(#[schemars(with = "BTreeMap<String, T>")] Option<Arc<BTreeMap<String, T>>>);

impl<T> Default for Troops<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: TroopType> Troops<T> {
    /// These types, with `troop` added, or in place of the one of that `name`.
    #[must_use]
    pub fn with(mut self, name: &str, troop: T) -> Self {
        Arc::make_mut(self.0.get_or_insert_default()).insert(name.into(), troop);
        self
    }

    /// Each name, with its type.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &T)> {
        self.0.iter().flat_map(|troops| troops.iter()).map(|(name, troop)| (name.as_str(), troop))
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.iter().next().is_none()
    }

    /// The type that a unit's `own_troop` names, if it names one.
    #[inline]
    pub fn get(&self, own_troop: &Option<Arc<str>>) -> Option<&T> {
        self.find(own_troop.as_deref()?)
    }

    /// One of that type's figures after its name, if it changes that figure.
    #[inline]
    pub fn figure<'a, F>(
        &self,
        own_troop: &'a Option<Arc<str>>,
        of: impl Fn(&T) -> Option<F>,
    ) -> Option<(&'a str, F)> {
        own_troop.as_deref().zip(self.get(own_troop).and_then(of))
    }

    #[cold]
    fn find(&self, typed: &str) -> Option<&T> {
        self.iter().find(|(name, _)| same_word(typed, name)).map(|(_, troop)| troop)
    }

    /// A fault in a unit's `own_troop`, unless that is none, or one of these types that is like its `troop`.
    #[inline]
    pub fn check(&self, troop: T::Like, own_troop: &Option<Arc<str>>) -> Result<(), Fault> {
        match own_troop {
            Some(name) => self.is_like(name, troop),
            None => Ok(()),
        }
    }

    #[cold]
    fn is_like(&self, name: &str, troop: T::Like) -> Result<(), Fault> {
        let names = self.iter().map(|(name, _)| name);
        let kind = term!("troop", "troop type", "type de troupe");
        let like = self.find(name).ok_or_else(|| Fault::unknown("own_troop", kind, name, names))?.like();
        let problem = wording!(
            "`{name}` is like `{}`, and not like `{}`",
            "`{name}` suit les règles de `{}`, et non celles de `{}`",
            like.term().id(),
            troop.term().id()
        );
        Fault::unless(like == troop, "own_troop", problem)
    }

    /// What is wrong with them, under `troops`.
    pub fn faults(&self) -> Faults {
        let mut faults = Faults::default();
        faults.note(Fault::unless_as_many("troops", self.iter().count(), 0..=MOST_TYPES));
        for (index, (name, troop)) in self.iter().enumerate().take(MOST_TYPES) {
            let field = format_args!("troops.{name}");
            if let Some(built_in) = T::Like::IDS.iter().find(|id| same_word(name, id)) {
                let problem = wording!(
                    "`{built_in}` is built in, and is not changed in silence: give your type a name of its own",
                    "`{built_in}` existe déjà, et ne se change pas en silence : donnez un autre nom à votre type"
                );
                faults.add(field, problem);
            } else if let Some((other, _)) = self.iter().take(index).find(|(other, _)| same_word(name, other))
            {
                faults.add(
                    field,
                    wording!(
                        "a file could not tell it from `{other}`",
                        "un fichier le confondrait avec `{other}`"
                    ),
                );
            } else if name.trim().is_empty() || name.len() > 100 {
                faults.add(
                    field,
                    wording!("expected a name of 1 to 100 bytes", "il faut un nom de 1 à 100 octets"),
                );
            }
            faults.append(troop.faults().inside(field));
        }
        faults
    }
}
