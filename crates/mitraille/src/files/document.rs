use std::io::Read;

use mitraille_battle::{Battle, Ruleset, Sample, State};
use mitraille_core::{Fault, Faults, Term, same_name, wording};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;

use super::limits::MOST_PROBLEMS;
use super::presets::Presets;
use super::problem::{InputError, Problem, in_order, nearest_name};
use super::spelling::Context;
use super::syntax::{self, Format};
use super::tree::{Table, Tree};
use super::{locate, value};

/// The keys that say what a file is, and are not part of what it describes.
const HEADER: [&str; 5] = ["$schema", "ruleset", "procedure", "settings", "position"];

/// A TOML or JSON file, parsed but not yet understood.
#[derive(Clone, Debug)]
pub struct Document {
    name: String,
    /// What it was parsed from, if it came as text.
    source: Option<(String, Format)>,
    header: Table,
    /// The table of its other keys.
    pub(super) body: Tree,
}

impl Document {
    /// The size of the largest file that is read, in bytes.
    pub const LARGEST: usize = 64 * 1024 * 1024;

    /// Parses a file's bytes, in any encoding that [`decode`](Self::decode) takes. Errors call it `name`.
    pub fn parse(name: &str, bytes: impl AsRef<[u8]>) -> Result<Self, InputError> {
        let text = Self::decode(name, bytes)?;
        let is_json = text.trim_start().starts_with('{') || name.to_ascii_lowercase().ends_with(".json");
        let format = if is_json { Format::Json } else { Format::Toml };
        match syntax::parse(&text, format) {
            Ok(Tree::Table(root)) => {
                Ok(Self { source: Some((text, format)), ..Self::from_table(name, root) })
            }
            Ok(_) => Err(InputError::new(
                name,
                wording!("expected a table of keys and values", "il faut une table de clés et de valeurs"),
            )),
            Err(errors) => {
                let offsets = Vec::from_iter(errors.iter().map_while(|&(_, offset)| offset));
                let mut problems = Vec::from_iter(errors.into_iter().map(|(message, offset)| {
                    Problem::new(
                        "",
                        offset.and_then(|offset| syntax::pasted_in(&text, offset)).unwrap_or(message),
                    )
                }));
                locate::place(&text, &mut problems, &offsets);
                // What follows a mistake on its line is most likely the same one.
                problems.dedup_by_key(|problem| problem.line);
                Err(InputError::of(name, in_order(problems)))
            }
        }
    }

    /// Reads and parses a file, and stops reading once it is past the limit.
    pub fn from_reader(name: &str, reader: impl Read) -> Result<Self, InputError> {
        let mut bytes = Vec::new();
        let read = reader.take(Self::LARGEST as u64 + 1).read_to_end(&mut bytes);
        read.map_err(|error| InputError::unreadable(name, &error))?;
        Self::parse(name, bytes)
    }

    /// Parses a file that comes with a ruleset.
    pub fn from_sample(sample: &Sample) -> Result<Self, InputError> {
        Self::parse(sample.name, sample.text)
    }

    /// Parses the sample of this name that comes with the ruleset `R`.
    pub fn sample<R: Ruleset>(name: &str) -> Result<Self, InputError> {
        let found = R::SAMPLES.iter().find(|sample| same_name(name, sample.name));
        let names = R::SAMPLES.iter().map(|sample| sample.name);
        Self::from_sample(
            found.ok_or_else(|| InputError::unknown(wording!("sample", "exemple"), name, names))?,
        )
    }

    /// A file that came as part of a message, and so has no lines.
    pub(crate) fn from_table(name: &str, mut root: Table) -> Self {
        // A save's ruleset and settings are part of what it describes.
        let keys = if root.contains_key("format") && !root.contains_key("procedure") {
            &HEADER[..1]
        } else {
            &HEADER
        };
        // Only a scenario has a position, and in any other file the key is an error.
        let is_scenario = root.contains_key("turn_limit");
        let keys = keys.iter().filter(|&&key| key != "position" || is_scenario);
        let header = keys.filter_map(|&key| root.shift_remove_entry(key)).collect();
        Self { name: name.into(), source: None, header, body: Tree::Table(root) }
    }

    pub(crate) fn blank() -> Self {
        Self::from_table("", Table::new())
    }

    /// Its keys, less those of its header.
    pub(crate) fn keys(&self) -> impl Iterator<Item = &String> {
        self.body.as_table().into_iter().flat_map(Table::keys)
    }

    pub(crate) fn into_table(mut self) -> Table {
        if let Tree::Table(body) = self.body {
            self.header.extend(body);
        }
        self.header
    }

    /// The name that it was read under.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    pub(super) fn get(&self, key: &str) -> Option<&Tree> {
        self.header.get(key).or_else(|| self.body.get(key))
    }

    /// What it describes, such as a situation: all but its `ruleset`, `procedure` and `settings`.
    pub fn read<T: DeserializeOwned + JsonSchema + 'static>(&self) -> Result<T, InputError> {
        self.read_in(None)
    }

    /// The same, where units may name the troop types and the kinds of ground of these `settings`.
    pub fn read_under<R: Ruleset, T: DeserializeOwned + JsonSchema + 'static>(
        &self,
        settings: &R::Settings,
    ) -> Result<T, InputError> {
        let context = Context { unit: R::UNIT, names: None, presets: Some(&Presets::of(settings)) };
        value::read(&self.body, "", context).map_err(|problems| self.error(problems))
    }

    /// What `check` makes of it, under its own settings and then the `overrides`; or every problem that can be told.
    pub(crate) fn checked<R: Ruleset, T: DeserializeOwned + JsonSchema + 'static, U>(
        &self,
        overrides: Option<&Document>,
        check: impl FnOnce(T, &R::Settings) -> Result<U, Faults>,
    ) -> Result<U, InputError> {
        let settings = self.settings::<R>(overrides);
        let presets = Presets::of(settings.as_ref().unwrap_or(&R::Settings::default()));
        let (draft, findings) =
            value::draft(&self.body, "", Context { unit: R::UNIT, names: None, presets: Some(&presets) });
        let settings = settings.map_err(|error| self.beside_its_settings(error, &findings.problems))?;
        let faults = match draft.map(|draft| check(draft, &settings)) {
            Some(Ok(checked)) if findings.problems.is_empty() => return Ok(checked),
            Some(Err(faults)) => faults,
            _ => Faults::default(),
        };
        let others =
            Vec::from_iter(faults.iter().filter(|fault| !findings.explain(fault)).map(Problem::from));
        Err(self.error(findings.problems.into_iter().chain(others)))
    }

    /// The `error` in its settings, with those of its `others` that do not depend on them.
    fn beside_its_settings(&self, error: InputError, others: &[Problem]) -> InputError {
        let has_own_names = |settings: &Tree| settings.get("troops").or(settings.get("ground")).is_some();
        if error.file != self.name || self.get("settings").is_none_or(has_own_names) {
            return error;
        }
        self.error(error.problems.into_iter().chain(others.iter().cloned()))
    }

    /// The same, where the coordinates of a point may name their `unit`.
    pub(crate) fn read_in<T: DeserializeOwned + JsonSchema + 'static>(
        &self,
        unit: Option<Term>,
    ) -> Result<T, InputError> {
        self.read_part(&self.body, "", unit)
    }

    /// The position that a scenario starts from, if it has one, for [`Game::at`](crate::Game::at).
    pub fn position<B: Battle>(&self) -> Result<Option<State<B>>, InputError> {
        self.header
            .get("position")
            .map(|state| self.read_part(state, "position", B::Ruleset::UNIT))
            .transpose()
    }

    /// Places faults, such as those that a check found in what was read, in this file.
    pub fn place(&self, faults: &Faults) -> InputError {
        self.place_under("", faults)
    }

    pub(crate) fn place_under(&self, table: &str, faults: &Faults) -> InputError {
        let under = |fault: &Fault| Problem { field: locate::join(table, &fault.field), ..fault.into() };
        self.error(faults.iter().map(under))
    }

    /// Reads the part of this file that stands under `table`.
    pub(crate) fn read_from<T: DeserializeOwned + JsonSchema + 'static>(
        &self,
        part: &Tree,
        table: &str,
    ) -> Result<T, InputError> {
        self.read_part(part, table, None)
    }

    pub(super) fn read_part<T: DeserializeOwned + JsonSchema + 'static>(
        &self,
        part: &Tree,
        table: &str,
        unit: Option<Term>,
    ) -> Result<T, InputError> {
        value::read(part, table, Context { unit, ..Context::default() })
            .map_err(|problems| self.error(problems))
    }

    /// Which of `choices` the header's `key` names.
    pub(crate) fn choose<'a, T>(
        &self,
        key: &str,
        choices: &'a [T],
        name: impl Fn(&T) -> &str,
    ) -> Result<&'a T, InputError> {
        let names = || choices.iter().map(&name);
        let all = || names().collect::<Vec<_>>().join(", ");
        let problem = match self.get(key) {
            Some(Tree::Text(typed)) => match choices.iter().find(|choice| same_name(typed, name(choice))) {
                Some(choice) => return Ok(choice),
                None => (&Fault::unknown(key, wording!("{key}", "`{key}` ="), typed, names())).into(),
            },
            Some(_) => Problem::new(
                key,
                wording!(
                    "expected one of {}, in quotes",
                    "il faut, entre guillemets, un nom parmi {}",
                    all()
                ),
            ),
            None => {
                let misspelt = self
                    .keys()
                    .take(MOST_PROBLEMS)
                    .find(|own| nearest_name(own, [(key, key)].into_iter()).is_some());
                let missing = wording!(
                    "missing key `{key}`: expected one of {}",
                    "la clé `{key}` manque : il faut un nom parmi {}",
                    all()
                );
                Problem {
                    nearest: misspelt.map(|_| key.into()),
                    ..Problem::new(misspelt.cloned().unwrap_or_default(), missing)
                }
            }
        };
        Err(self.error([problem]))
    }

    /// Refuses a file that does not name this `ruleset`. The one that it names may well exist.
    pub(super) fn is_for(&self, ruleset: Term) -> Result<(), InputError> {
        match self.get("ruleset").and_then(Tree::as_str) {
            Some(typed) if !same_name(typed, ruleset.id()) => {
                let message = wording!(
                    "expected a file for `{}`, found one for `{typed:.50}`",
                    "il faut un fichier pour `{}`, et celui-ci est pour `{typed:.50}`",
                    ruleset.id()
                );
                Err(self.error([Problem::new("ruleset", message)]))
            }
            _ => self.choose("ruleset", &[ruleset], |name| name.id()).map(drop),
        }
    }

    pub(crate) fn error(&self, problems: impl IntoIterator<Item = Problem>) -> InputError {
        let mut all = problems.into_iter();
        let mut problems: Vec<Problem> = all.by_ref().take(MOST_PROBLEMS).collect();
        if let Some((text, format)) = &self.source {
            let fields: Vec<&str> = problems.iter().map(|problem| problem.field.as_str()).collect();
            let offsets = locate::offsets(text, *format, &fields);
            locate::place(text, &mut problems, &offsets);
            problems = in_order(problems);
        }
        if let more @ 1.. = all.count() {
            problems.push(Problem::new("", wording!("and {more} more", "et {more} de plus")));
        }
        InputError::of(&self.name, problems)
    }
}
