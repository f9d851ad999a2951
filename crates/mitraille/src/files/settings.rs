//! Settings from files, of which each may replace any part.

use mitraille_battle::{Amendable, Ruleset};
use mitraille_core::{Faults, Language, RulesetSettings, wording};
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

use super::locate::join;
use super::migration::renamed_settings;
use super::tree::{Table, Tree};
use super::{Document, FileKind, InputError, Problem, check_copied};

/// One file's changes to the settings, and the `table` that they stand under.
struct Layer<'a> {
    file: &'a Document,
    changes: &'a Tree,
    table: &'static str,
}

impl Document {
    /// `R`'s default settings, changed by this file's `[settings]` table and then by the file `overrides`.
    pub fn settings<R: Ruleset>(&self, overrides: Option<&Document>) -> Result<R::Settings, InputError> {
        let mut layers = Vec::from_iter(self.get("settings").map(|changes| Layer {
            file: self,
            changes,
            table: "settings",
        }));
        if let Some(file) = overrides {
            if file.has("ruleset") {
                file.is_for(R::NAME)?;
            }
            if file.has("procedure") {
                return Err(file.wrong_kind(&[FileKind::Settings], FileKind::Situation));
            }
            // A settings file may hold its keys bare, or under `[settings]` as any other file does.
            layers.push(Layer { file, changes: &file.body, table: "" });
            layers.extend(file.get("settings").map(|changes| Layer { file, changes, table: "settings" }));
        }
        let (mut settings, mut stages) = (R::Settings::default(), Vec::new());
        for layer in &layers {
            let faults;
            (settings, faults) = layer.over::<R>(&settings)?;
            stages.push(faults);
        }
        // A later file may supply what an earlier one names, so only the faults that last count, against the first that has one.
        let lasting = stages.last().cloned().unwrap_or_default();
        for (layer, faults) in layers.iter().zip(&stages) {
            let own = faults.iter().filter(|fault| lasting.iter().any(|last| last.problem == fault.problem));
            Faults::from_iter(own.cloned())
                .into_result()
                .map_err(|faults| layer.file.place_under(layer.table, &faults))?;
        }
        Ok(settings)
    }
}

impl Layer<'_> {
    /// The `settings` with these changes, and what is then wrong with them.
    fn over<R: Ruleset>(&self, settings: &R::Settings) -> Result<(R::Settings, Faults), InputError> {
        let tree = self.merged(Tree::of(settings).unwrap_or_default(), R::NAME.id())?;
        let (draft, findings) = super::value::draft::<R::Settings>(&tree, self.table, Default::default());
        let faults = Faults::from(draft.as_ref().map_or(Ok(()), RulesetSettings::validate));
        match draft {
            Some(settings) if findings.problems.is_empty() => Ok((settings, faults)),
            _ => {
                let faults =
                    Vec::from_iter(faults.iter().filter(|fault| !findings.explain_under(self.table, fault)));
                let faults = faults
                    .into_iter()
                    .map(|fault| Problem { field: join(self.table, &fault.field), ..fault.into() });
                Err(self.file.error(Vec::from_iter(faults).into_iter().chain(findings.problems)))
            }
        }
    }

    fn merged(&self, before: Tree, ruleset: &str) -> Result<Tree, InputError> {
        let refuse = |key, problem| self.file.error([Problem::new(join(self.table, key), problem)]);
        check_copied(self.changes).map_err(|problem| refuse("", problem))?;
        let Tree::Table(mut changes) = renamed_settings(ruleset, self.changes.clone()) else {
            return Err(refuse("", wording!("expected a table", "il faut une table")));
        };
        let source = match changes.shift_remove("source") {
            Some(Tree::Text(title)) if (1..=200).contains(&title.trim().len()) => {
                Some(Tree::Text(title.trim().into()))
            }
            Some(_) => {
                let problem = wording!(
                    "expected the title of a book, in quotes and of 200 bytes at most",
                    "il faut le titre d'un livre, entre guillemets et de 200 octets au plus"
                );
                return Err(refuse("source", problem));
            }
            None => None,
        };
        let mut settings = before.into_table();
        let mut credits = settings.shift_remove("credits").unwrap_or_default().into_table();
        let given = changes.shift_remove("credits");
        let mut credit = |path: String| match &source {
            Some(title) => drop(credits.insert(path, title.clone())),
            None => drop(credits.shift_remove(&path)),
        };
        for key in ["modifiers", "off"] {
            if let Some(added) = changes.shift_remove(key) {
                add_up(settings.entry(key.into()).or_insert(Tree::List(Vec::new())), added, &mut |name| {
                    credit(join(key, name))
                });
            }
        }
        let mut settings = Tree::Table(settings);
        merge(&mut settings, Tree::Table(changes), "", &mut credit);
        let mut credits = Tree::Table(credits);
        given.into_iter().for_each(|given| merge(&mut credits, given, "", &mut drop));
        let mut settings = settings.into_table();
        settings.extend((credits != Tree::Table(Table::new())).then(|| ("credits".into(), credits)));
        Ok(Tree::Table(settings))
    }
}

/// Puts a file's modifiers, or the ids that it switches off, before the `earlier` files', so that errors number them as it does.
///
/// Each takes the place of those of its name, and that name is told to `changed`.
fn add_up(earlier: &mut Tree, added: Tree, changed: &mut dyn FnMut(&str)) {
    fn name(item: &Tree) -> Option<&str> {
        item.get("label").unwrap_or(item).as_str()
    }
    let (added, mut kept) = (added.into_list(), std::mem::take(earlier).into_list());
    kept.retain(|item| added.iter().all(|new| name(new) != name(item)));
    added.iter().filter_map(name).for_each(changed);
    *earlier = Tree::List([added, kept].concat());
}

/// Tables merge key by key. Anything else, a list included, is replaced whole, and its path told to `changed` if it differs.
fn merge(tree: &mut Tree, changes: Tree, path: &str, changed: &mut dyn FnMut(String)) {
    if *tree == Tree::Null && changes.as_table().is_some() && path == "troops" {
        *tree = Tree::Table(Table::new());
    }
    match (tree, changes) {
        (Tree::Table(tree), Tree::Table(changes)) => {
            for (key, change) in changes {
                let path = join(path, &key);
                merge(tree.entry(key).or_default(), change, &path, changed);
            }
        }
        (tree, changes) if *tree == changes => {}
        (tree, changes) => {
            *tree = changes;
            changed(path.into());
        }
    }
}

/// The schema of changes to `R`'s settings, in one piece, with its descriptions in both languages.
pub(crate) fn settings_schema<R: Ruleset>() -> Value {
    let inlined = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    let mut schema = inlined.into_generator().subschema_for::<R::Settings>().to_value();
    require_nothing(&mut schema);
    if schema["properties"].get("credits").is_none() {
        return schema;
    }
    let source = wording!(
        "The book that these settings are taken from. What they change is then credited to it.",
        "Le livre d'où viennent ces réglages. Ce qu'ils changent lui est alors attribué."
    );
    schema["properties"]["source"] = json!({ "description": source.both(), "type": "string" });
    schema["properties"]["off"]["items"]["enum"] = Value::from_iter(R::SWITCHES.iter().map(|rule| rule.id()));
    let all = Amendable::all::<R>();
    let tallies = || all.iter().flat_map(|own| own.tallies);
    let keys = &mut schema["properties"]["modifiers"]["items"]["properties"];
    for (key, names) in [
        ("procedure", std::collections::BTreeSet::from_iter(all.iter().map(|own| own.procedure))),
        ("who", tallies().map(|(who, _)| who.id()).collect()),
        ("quantity", tallies().map(|(_, quantity)| quantity.id()).collect()),
    ] {
        keys[key]["enum"] = Value::from_iter(names);
    }
    schema
}

/// What merges key by key may leave any key out.
fn require_nothing(schema: &mut Value) {
    let Some(schema) = schema.as_object_mut() else { return };
    schema.remove("required");
    let properties = schema.get_mut("properties").and_then(Value::as_object_mut);
    properties.into_iter().flat_map(Map::values_mut).for_each(require_nothing);
}

/// Keeps one `language` of each description in `schema`.
pub(crate) fn describe_in(schema: &mut Value, language: Language) {
    match schema {
        Value::Array(schemas) => schemas.iter_mut().for_each(|inner| describe_in(inner, language)),
        Value::Object(keywords) => {
            if let Some(Value::String(both)) = keywords.get_mut("description")
                && let Some(wording) = mitraille_core::Wording::parse(both)
            {
                *both = wording.in_language(language).into();
            }
            keywords.values_mut().for_each(|inner| describe_in(inner, language));
        }
        _ => {}
    }
}
