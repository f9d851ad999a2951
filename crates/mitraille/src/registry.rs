//! Rulesets by name, with their types erased.

use mitraille_battle::{Advice, Battle, Parts, Ruleset, Sample};
use mitraille_bots::Bot;
use mitraille_core::{Language, Muster, Rule, Situation, Term, same_name, wording};

use crate::army::AnyArmy;
use crate::battle::AnyBattle;
use crate::files::{Tree, commented_toml, settings_schema};
use crate::schema::Part;
use crate::{
    AnyBot, AnyGame, AnySituation, ArmyReport, Credits, Document, Error, FileKind, InputError, Problem,
    RuleEntry, SampleEntry,
};
#[cfg(feature = "simulation")]
use crate::{BySide, Simulation, Viewer};

/// The rulesets that a program serves. Tools take one, and know no ruleset by name.
#[derive(Clone, Debug, Default)]
pub struct Registry {
    rulesets: Vec<AnyRuleset>,
    /// The user's own bots, each after the ruleset that it plays.
    bots: Vec<(&'static str, AnyBot)>,
}

impl Registry {
    /// The rulesets whose Cargo features are on. [`Registry::default`] has none.
    pub fn standard() -> Self {
        let registry = Self::default();
        #[cfg(feature = "thirty-years")]
        let registry = registry.register::<crate::thirty_years::ThirtyYears>();
        #[cfg(feature = "hex")]
        let registry = registry.register::<crate::hex::Hex>();
        #[cfg(feature = "chouannerie")]
        let registry = registry.register::<crate::chouannerie::Chouannerie>();
        #[cfg(feature = "empire")]
        let registry = registry.register::<crate::empire::Empire>();
        #[cfg(feature = "principles")]
        let registry = registry.register::<crate::principles::Principles>();
        registry
    }

    /// Adds a ruleset, in place of any of the same name.
    #[must_use]
    pub fn register<R: Ruleset>(mut self) -> Self {
        let mut ruleset = AnyRuleset {
            name: R::NAME,
            rules: R::RULES,
            samples: R::SAMPLES,
            glossary: R::GLOSSARY,
            settings_toml: commented_toml::<R>,
            settings_schema: settings_schema::<R>,
            figures: |file, overrides| Ok(Tree::of(&file.settings::<R>(overrides)?).unwrap_or_default()),
            catalogue: |file, overrides, language| {
                Ok(RuleEntry::all::<R>(&file.settings::<R>(overrides)?, language))
            },
            credits: |file, overrides| Ok(Credits::of::<R>(&file.settings::<R>(overrides)?)),
            parts: vec![Part::of_settings::<R>()],
            procedures: Vec::new(),
            battle: None,
            army: None,
        };
        R::declare(&mut Declaring(&mut ruleset));
        self.rulesets.retain(|other| other.name.id() != R::NAME.id());
        self.rulesets.push(ruleset);
        self
    }

    /// Adds a bot for the battle `B`, in place of any of that `name`. It is made afresh for each action, from a seed.
    #[must_use]
    pub fn register_bot<B: Battle, T: Bot<B> + 'static>(
        mut self,
        name: &str,
        make: impl Fn(u64) -> T + Send + Sync + 'static,
    ) -> Self {
        self.bots.insert(0, (<B::Ruleset as Ruleset>::NAME.id(), AnyBot::own(name, make)));
        self
    }

    /// The bot of that `name` that plays `ruleset`: one that was registered, `random`, `greedy`, `search` or `search:EFFORT`.
    pub fn bot(&self, ruleset: &str, name: &str) -> Result<AnyBot, InputError> {
        let own = self.bots.iter().filter(|(plays, _)| same_name(ruleset, plays));
        AnyBot::named(name, &Vec::from_iter(own.map(|(_, bot)| bot.clone())))
    }

    /// Its rulesets, in the order registered.
    pub fn rulesets(&self) -> &[AnyRuleset] {
        &self.rulesets
    }

    /// The ruleset of that name.
    pub fn ruleset(&self, name: &str) -> Result<&AnyRuleset, InputError> {
        let found = self.rulesets.iter().find(|ruleset| same_name(name, ruleset.name.id()));
        found.ok_or_else(|| {
            InputError::unknown(
                wording!("ruleset", "jeu de règles"),
                name,
                self.rulesets.iter().map(|ruleset| ruleset.name.id()),
            )
        })
    }

    /// Every ruleset's samples.
    pub fn samples(&self) -> impl Iterator<Item = SampleEntry> {
        self.rulesets.iter().flat_map(|ruleset| {
            ruleset.samples.iter().map(|sample| SampleEntry::new(ruleset.name.id(), sample))
        })
    }

    /// The sample of that name, from any ruleset.
    pub fn sample(&self, name: &str) -> Result<&'static Sample, InputError> {
        let samples = || self.rulesets.iter().flat_map(|ruleset| ruleset.samples);
        let found = samples().find(|sample| same_name(name, sample.name));
        found.ok_or_else(|| {
            InputError::unknown(wording!("sample", "exemple"), name, samples().map(|sample| sample.name))
        })
    }

    /// Reads and checks the situation in `file`, under its own settings and then those in `settings`.
    pub fn situation(&self, file: &Document, settings: Option<&Document>) -> Result<AnySituation, Error> {
        let ruleset = self.ruleset_for(file, &[FileKind::Situation])?;
        let procedure = file.choose("procedure", &ruleset.procedures, |procedure| procedure.name)?;
        (procedure.read)(file, settings)
    }

    /// Starts the scenario in `file` with dice from `seed`, under its own settings and then those in `settings`.
    ///
    /// If `file` is a save, it opens that instead, with the dice and settings saved.
    pub fn game(&self, file: &Document, settings: Option<&Document>, seed: u64) -> Result<AnyGame, Error> {
        Ok((self.battle_of(file)?.game)(file, settings, seed)?)
    }

    /// The same game [with](Document::with) `value` at `key`. A setting is changed in the last file that has a say.
    pub fn variant(
        &self,
        (file, settings): (&Document, Option<&Document>),
        (key, value): (&str, &str),
        seed: u64,
    ) -> Result<AnyGame, Error> {
        match settings.filter(|_| key.starts_with("settings.")) {
            Some(settings) => self.game(file, Some(&settings.with(key, value)?), seed),
            None => self.game(&file.with(key, value)?, settings, seed),
        }
    }

    /// Plays the save in `file` again from its faces, and checks that it ends in the state saved.
    pub fn replay(&self, file: &Document) -> Result<AnyGame, Error> {
        (self.battle_of(file)?.replay)(file)
    }

    /// The series of games between `bots` that comes from the scenario or the save in `file` and from `seed`.
    #[cfg(feature = "simulation")]
    pub fn simulation(
        &self,
        file: &Document,
        settings: Option<&Document>,
        bots: BySide<impl Into<AnyBot>>,
        seed: u64,
    ) -> Result<Simulation, Error> {
        Ok(self.game(file, settings, 0)?.simulation(Viewer::Umpire, bots, seed))
    }

    /// Totals the army in `file`, under its own settings and then those in `settings`, and lists every rule that it breaks.
    pub fn army(
        &self,
        file: &Document,
        settings: Option<&Document>,
        language: Language,
    ) -> Result<ArmyReport, Error> {
        let ruleset = self.ruleset_for(file, &[FileKind::Army])?;
        let army = ruleset.army.as_ref().ok_or_else(|| {
            file.error([Problem::new(
                "ruleset",
                wording!("`{}` has no army lists", "`{}` n'a pas de listes d'armée", ruleset.name.id()),
            )])
        })?;
        Ok(ArmyReport::new((army.audit)(file, settings)?, language))
    }

    fn battle_of(&self, file: &Document) -> Result<&AnyBattle, InputError> {
        let ruleset = self.ruleset_for(file, &[FileKind::Scenario, FileKind::Save])?;
        ruleset.battle.as_ref().ok_or_else(|| {
            let message = wording!(
                "`{}` has no battle: it only resolves situations",
                "`{}` n'a pas de bataille : il ne résout que des situations",
                ruleset.name.id()
            );
            file.error([Problem::new("ruleset", message)])
        })
    }

    /// The ruleset of `file`, unless the file is plainly of a kind that is not `expected`.
    fn ruleset_for(&self, file: &Document, expected: &[FileKind]) -> Result<&AnyRuleset, InputError> {
        let ruleset = self.ruleset_of(file)?;
        match ruleset.other_kind(file, expected) {
            Some(found) => Err(file.wrong_kind(expected, found)),
            None => Ok(ruleset),
        }
    }

    /// The ruleset that `file` names.
    pub fn ruleset_of(&self, file: &Document) -> Result<&AnyRuleset, InputError> {
        file.choose("ruleset", &self.rulesets, |ruleset| ruleset.name.id())
    }
}

/// A ruleset in a [`Registry`].
#[derive(Clone, Debug)]
pub struct AnyRuleset {
    name: Term,
    rules: &'static [&'static [Rule]],
    samples: &'static [Sample],
    pub(crate) glossary: &'static [Term],
    settings_toml: fn(Language) -> String,
    pub(crate) settings_schema: fn() -> serde_json::Value,
    figures: fn(&Document, Option<&Document>) -> Read<Tree>,
    catalogue: fn(&Document, Option<&Document>, Language) -> Read<Vec<RuleEntry>>,
    credits: fn(&Document, Option<&Document>) -> Read<Credits>,
    pub(crate) parts: Vec<Part>,
    procedures: Vec<AnyProcedure>,
    battle: Option<AnyBattle>,
    army: Option<AnyArmy>,
}

type Read<T> = Result<T, InputError>;

#[derive(Clone, Debug)]
struct AnyProcedure {
    name: &'static str,
    read: fn(&Document, Option<&Document>) -> Result<AnySituation, Error>,
}

impl AnyRuleset {
    /// Its id and title.
    pub fn name(&self) -> Term {
        self.name
    }

    /// Its catalogue.
    pub fn rules(&self) -> impl Iterator<Item = Rule> + use<> {
        self.rules.iter().copied().flatten().copied()
    }

    /// Its catalogue, with the figures in force under the settings of `file`, and then those in `settings`.
    pub fn rules_under(
        &self,
        file: Option<&Document>,
        settings: Option<&Document>,
        language: Language,
    ) -> Result<Vec<RuleEntry>, InputError> {
        (self.catalogue)(file.unwrap_or(&Document::blank()), settings, language)
    }

    /// What those same settings credit to a book.
    pub fn credits(
        &self,
        file: Option<&Document>,
        settings: Option<&Document>,
    ) -> Result<Credits, InputError> {
        (self.credits)(file.unwrap_or(&Document::blank()), settings)
    }

    /// Those same settings, in full.
    pub fn settings(
        &self,
        file: Option<&Document>,
        settings: Option<&Document>,
    ) -> Result<crate::Json, InputError> {
        (self.figures)(file.unwrap_or(&Document::blank()), settings).map(crate::Json)
    }

    /// What `file` holds, or was most likely meant to.
    pub fn kind_of(&self, file: &Document) -> FileKind {
        let has_settings = || {
            let keys = (self.settings_schema)()["properties"].take();
            file.keys().next().is_none() || file.keys().any(|key| keys.get(key).is_some())
        };
        match self.other_kind(file, &[]) {
            Some(kind) => kind,
            None if file.has("sides") || file.has("turn_limit") => FileKind::Scenario,
            None if self.army.is_none() || has_settings() => FileKind::Settings,
            None => FileKind::Army,
        }
    }

    /// The names of its procedures.
    pub fn procedures(&self) -> impl Iterator<Item = &'static str> {
        self.procedures.iter().map(|procedure| procedure.name)
    }

    /// Whether it plays whole battles.
    pub(crate) fn has_battle(&self) -> bool {
        self.battle.is_some()
    }

    /// The files that come with it.
    pub fn samples(&self) -> &'static [Sample] {
        self.samples
    }

    /// Its optional rules and house tables, as commented TOML that is ready to edit.
    pub fn settings_toml(&self) -> String {
        self.settings_toml_in(Language::English)
    }

    /// The same, with comments in `language`.
    pub fn settings_toml_in(&self, language: Language) -> String {
        (self.settings_toml)(language)
    }

    /// The kind of `file`, if it looks like none of those `expected` and like some other.
    fn other_kind(&self, file: &Document, expected: &[FileKind]) -> Option<FileKind> {
        let is_army = || self.army.as_ref().is_some_and(|army| (army.is_army)(file));
        let is_scenario = || self.battle.as_ref().is_some_and(|battle| (battle.is_scenario)(file));
        let found = match (file.has("procedure"), file.is_save()) {
            (true, _) => FileKind::Situation,
            (_, true) => FileKind::Save,
            _ if is_army() && !is_scenario() => FileKind::Army,
            // Asking costs a schema, which a scenario that is about to be played is spared.
            _ if !expected.contains(&FileKind::Scenario) && is_scenario() && !is_army() => FileKind::Scenario,
            _ => return None,
        };
        (!expected.contains(&found)).then_some(found)
    }
}

struct Declaring<'a>(&'a mut AnyRuleset);

impl<R: Ruleset> Parts<R> for Declaring<'_> {
    fn procedure<S: Situation<Settings = R::Settings>>(&mut self) {
        self.0.procedures.push(AnyProcedure { name: S::NAME, read: AnySituation::read::<R, S> });
        self.0.parts.extend(Part::of_procedure::<S>());
    }

    fn battle<B: Advice<Ruleset = R>>(&mut self) {
        self.0.battle = Some(AnyBattle::of::<B>());
        self.0.parts.extend(Part::of_battle::<B>());
    }

    fn army<A: Muster<Settings = R::Settings>>(&mut self) {
        self.0.army = Some(AnyArmy::of::<R, A>());
        self.0.parts.push(Part::of_army::<A>());
    }
}
