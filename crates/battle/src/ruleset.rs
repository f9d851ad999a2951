//! What a ruleset declares, so that tools can serve it without knowing it.

use mitraille_core::{Muster, Rule, RulesetSettings, Situation, Term};

use crate::Advice;

/// A game's rules.
pub trait Ruleset: Sized + 'static {
    /// Its name: the id is the `ruleset` that files give.
    const NAME: Term;
    /// Its catalogue, chapter by chapter.
    const RULES: &'static [&'static [Rule]];
    /// The files that come with it.
    const SAMPLES: &'static [Sample];
    /// What a form calls its procedures, and the fields of its situations, by their ids.
    const GLOSSARY: &'static [Term] = &[];
    /// The symbol of the unit that its points are in, if it has any, so that a coordinate may be typed as `"25 cm"`.
    const UNIT: Option<Term> = None;
    /// The house modifiers that settings may switch off.
    const SWITCHES: &'static [Rule] = &[];
    /// Its optional rules and house tables.
    type Settings: RulesetSettings;

    /// Names each of its procedures, its battle and its army to `parts`.
    fn declare(parts: &mut impl Parts<Self>);

    /// Every rule in its catalogue.
    fn rules() -> impl Iterator<Item = Rule> {
        Self::RULES.iter().copied().flatten().copied()
    }
}

/// Is told, with their types, what a ruleset is made of.
pub trait Parts<R: Ruleset> {
    /// The ruleset resolves situations of type `S`.
    fn procedure<S: Situation<Settings = R::Settings>>(&mut self);

    /// The ruleset's game is `B`.
    fn battle<B: Advice<Ruleset = R>>(&mut self);

    /// The ruleset's armies are of type `A`.
    fn army<A: Muster<Settings = R::Settings>>(&mut self);
}

mitraille_core::vocabulary! {
    /// What a [`Sample`] holds.
    pub enum SampleKind {
        Situation = "situation", "situation", "situation";
        Scenario = "scenario", "scenario", "scénario";
        Army = "army", "army", "armée";
    }
}

/// A file that comes with a ruleset.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sample {
    /// The name that it is asked for by.
    pub name: &'static str,
    /// What it holds.
    pub kind: SampleKind,
    /// The file, as TOML.
    pub text: &'static str,
}

impl Sample {
    /// A sample with this name, kind and text.
    pub const fn new(name: &'static str, kind: SampleKind, text: &'static str) -> Self {
        Self { name, kind, text }
    }
}

/// Lists [`Sample`]s by kind and name. Each is read from `samples/NAME.toml` in the calling crate.
#[macro_export]
macro_rules! samples {
    ($($kind:ident $name:literal),* $(,)?) => {
        &[$($crate::Sample::new(
            $name,
            $crate::SampleKind::$kind,
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/samples/", $name, ".toml")),
        )),*]
    };
}
