//! The part of any ruleset's settings that holds the owner's book.

use alloc::string::String;
use alloc::vec::Vec;
use core::cell::LazyCell;

use mitraille_core::{
    Basis, Fault, Faults, Glossary, Modifier, Muster, Situation, Tags, Term, same_name, same_word, term,
    wording,
};
use schemars::generate::SchemaSettings;
use schemars::{Schema, SchemaGenerator};

use crate::{Advice, Board, Field, FootprintOf, Parts, Rules, Ruleset, SettingsOf};

const MOST_MODIFIERS: usize = 500;

/// Settings that take modifiers of the user's own. [`settings!`](crate::settings) implements it.
pub trait Book {
    /// Those modifiers.
    fn modifiers(&self) -> &[Modifier];
}

impl<R: Rules> Field<R>
where
    SettingsOf<R>: Book,
{
    /// The `ground` of a unit on `footprint`, for a situation. Only modifiers read it, so with none it is left empty.
    #[inline]
    pub fn ground_under(&self, footprint: Option<&FootprintOf<R>>) -> Tags {
        let footprint = footprint.filter(|_| !self.settings().modifiers().is_empty());
        footprint.map(|footprint| self.board().kinds_under(footprint)).unwrap_or_default()
    }
}

/// A procedure, as a modifier names it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Amendable {
    /// Its name.
    pub procedure: &'static str,
    /// Each `who` and `quantity` that a modifier may change.
    pub tallies: &'static [(Term, Term)],
    schema: fn(&mut SchemaGenerator) -> Schema,
}

impl<R: Ruleset> Parts<R> for Vec<Amendable> {
    fn procedure<S: Situation<Settings = R::Settings>>(&mut self) {
        let amendable = Amendable { procedure: S::NAME, tallies: S::TALLIES, schema: S::json_schema };
        self.extend((!S::TALLIES.is_empty()).then_some(amendable));
    }

    fn battle<B: Advice<Ruleset = R>>(&mut self) {}

    fn army<A: Muster<Settings = R::Settings>>(&mut self) {}
}

impl Amendable {
    /// Those of `R`.
    pub fn all<R: Ruleset>() -> Vec<Self> {
        let mut all = Vec::new();
        R::declare(&mut all);
        all
    }

    fn schema(&self) -> Schema {
        let inlined = SchemaSettings::draft2020_12().with(|settings| settings.inline_subschemas = true);
        (self.schema)(&mut inlined.into_generator())
    }

    fn faults(&self, modifier: &Modifier, schema: &Schema, glossary: Glossary<'_>) -> Faults {
        let mut faults = modifier.when.faults(schema, glossary);
        let own = self.tallies.iter().filter(|(who, _)| same_word(&modifier.who, who.id()));
        let quantities = Vec::from_iter(own.map(|(_, quantity)| quantity.id()));
        if quantities.is_empty() {
            let mut all = Vec::from_iter(self.tallies.iter().map(|(who, _)| who.id()));
            all.sort_unstable();
            all.dedup();
            faults.note(Err(Fault::unknown("who", term!("role", "role", "rôle"), &modifier.who, all)));
        } else if !self.tallies.iter().any(|&tally| modifier.changes(tally)) {
            let kind = term!("quantity", "quantity", "total");
            faults.note(Err(Fault::unknown("quantity", kind, &modifier.quantity, quantities)));
        }
        faults
    }
}

/// What is wrong with the `modifiers` of settings for `R`, and with the ids that they switch `off`.
#[doc(hidden)]
pub fn book_faults<R: Ruleset>(
    modifiers: &[Modifier],
    off: &[String],
    troops: &[&str],
    ground: &[&str],
) -> Faults {
    let (mut faults, glossary) = (Faults::default(), Glossary { troops, ground, unit: R::UNIT });
    faults.note(Fault::unless_as_many("modifiers", modifiers.len(), 0..=MOST_MODIFIERS));
    let all = Amendable::all::<R>();
    let schemas = Vec::from_iter(all.iter().map(|own| LazyCell::new(|| own.schema())));
    for (index, modifier) in modifiers.iter().enumerate().take(MOST_MODIFIERS) {
        let mut own =
            match all.iter().zip(&schemas).find(|(own, _)| same_word(&modifier.procedure, own.procedure)) {
                Some((procedure, schema)) => procedure.faults(modifier, schema, glossary),
                None => {
                    let (kind, names) =
                        (term!("procedure", "procedure", "procédure"), all.iter().map(|own| own.procedure));
                    Fault::unknown("procedure", kind, &modifier.procedure, names).into()
                }
            };
        let unnamed = wording!(
            "expected a few words, for explanations",
            "il faut quelques mots, pour les explications"
        );
        own.note(Fault::unless(!modifier.label.trim().is_empty(), "label", unnamed));
        faults.append(own.inside(format_args!("modifiers[{index}]")));
    }
    for (index, id) in
        off.iter().enumerate().filter(|(_, id)| !R::SWITCHES.iter().any(|rule| same_name(id, rule.id())))
    {
        let field = format_args!("off[{index}]");
        match R::rules().find(|rule| same_name(id, rule.id()) && rule.basis() != Basis::House) {
            Some(rule) => faults.add(field, wording!(
                "`{rule}` is the source's own rule, and cannot be switched off: add a modifier that undoes it, which will show",
                "`{rule}` vient de la source, et ne se désactive pas : ajoutez un modificateur qui l'annule, et qui se verra"
            )),
            None => {
                let kind = term!("switch", "house modifier", "modificateur maison");
                faults.note(Err(Fault::unknown(field, kind, id, R::SWITCHES.iter().map(|rule| rule.id()))));
            }
        }
    }
    faults
}

/// Declares a ruleset's settings as [`figures!`](mitraille_core::figures) does, with the keys that hold the owner's book.
///
/// They must have a table `ground`, and the crate's `rule` the [`book_rules!`](crate::book_rules). They get `amendments`,
/// for a procedure's tallies, and `book_faults`, for their `validate`.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "the rules are the caller's")]
macro_rules! settings {
    ($(#[$doc:meta])* pub struct Settings of $ruleset:ty, with $troop:ty { $($own:tt)* }) => {
        $crate::__private::figures! {
            $(#[$doc])*
            pub struct Settings {
                $($own)*
                /// The ids of the house modifiers that do not count.
                /// fr: Les identifiants des modificateurs maison qui ne comptent pas.
                #[serde(skip_serializing_if = "is_usual")]
                off: $crate::__private::Vec<$crate::__private::String> = Default::default();
                /// Modifiers of your own.
                /// fr: Vos propres modificateurs.
                #[serde(skip_serializing_if = "is_usual")]
                modifiers: $crate::__private::Vec<$crate::__private::Modifier> = Default::default();
                /// Troop types of your own, by name, each `like` a built-in one.
                /// fr: Vos propres types de troupe, par leur nom, chacun calqué (`like`) sur un type existant.
                #[serde(skip_serializing_if = "is_usual")]
                troops: $crate::__private::Troops<$troop> = Default::default();
                /// The book that each of these paths is taken from. A file's `source` fills it in.
                /// fr: Le livre d'où vient chacun de ces réglages. La clé `source` d'un fichier le remplit.
                #[serde(skip_serializing_if = "is_usual")]
                credits: $crate::__private::BTreeMap<$crate::__private::String, $crate::__private::String> = Default::default();
            }
        }

        fn is_usual<T: Default + PartialEq>(part: &T) -> bool {
            *part == T::default()
        }

        impl $crate::Book for Settings {
            #[inline]
            fn modifiers(&self) -> &[$crate::__private::Modifier] {
                &self.modifiers
            }
        }

        impl Settings {
            /// What they change in `situation`.
            #[inline]
            pub(crate) fn amendments<S>(&self, situation: &S) -> $crate::__private::Amendments<'_>
            where
                S: $crate::__private::Situation<Settings = Self>,
            {
                let (modifiers, off) = ((crate::rule::OWN_MODIFIER, &*self.modifiers), (crate::rule::SWITCHED_OFF, &*self.off));
                $crate::__private::Amendments::new(situation, self, modifiers, off)
            }

            fn book_faults(&self) -> $crate::__private::Faults {
                let mut faults = self.troops.faults();
                if !(self.modifiers.is_empty() && self.off.is_empty()) {
                    let troops = $crate::__private::Vec::from_iter(self.troops.iter().map(|(name, _)| name));
                    let ground = $crate::__private::Vec::from_iter(self.ground.iter().map(|(name, _)| name));
                    faults.append($crate::__private::book_faults::<$ruleset>(&self.modifiers, &self.off, &troops, &ground));
                }
                faults
            }
        }
    };
}

/// Declares the chapter `BOOK`: the rules by which the owner's own modifiers and troop types count.
#[macro_export]
macro_rules! book_rules {
    ($ruleset:expr) => {
        $crate::__private::catalogue! {
            pub(crate) BOOK of $ruleset;

            OWN_MODIFIER = "settings.modifier", House,
                "your own modifier": "A modifier in the settings counts wherever its condition holds, and shows under its own label.",
                "votre modificateur": "Un modificateur des réglages compte partout où sa condition est remplie, et apparaît sous son propre nom.";
            SWITCHED_OFF = "settings.off", House,
                "switched off": "A house modifier that the settings switch off does not count. One that the source gives always does.",
                "désactivé": "Un modificateur maison que désactivent les réglages ne compte pas. Ceux que donne la source comptent toujours.";
            OWN_TROOP = "settings.troop", House,
                "your own troop type": "A troop type in the settings follows the rules of the type that it is like, with the figures that it changes.",
                "votre type de troupe": "Un type de troupe des réglages suit les règles du type sur lequel il est calqué, avec les valeurs qu'il change.";
        }
    };
}
