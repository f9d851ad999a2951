//! Which rules the settings in force take from the owner's book.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use mitraille_battle::Ruleset;
use mitraille_core::{Basis, Detail, Rule, Step, same_name};
use serde_json::Value;

use crate::Explained;
use crate::files::{Tree, settings_schema};

/// What is credited to the books that settings name as their `source`. By default, nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Credits(Option<Arc<Titles>>);

#[derive(Debug, PartialEq, Eq)]
struct Titles {
    of_rules: BTreeMap<Rule, String>,
    of_paths: BTreeMap<String, String>,
}

impl Credits {
    /// Those of these `settings`.
    pub fn of<R: Ruleset>(settings: &R::Settings) -> Self {
        let mut all = Tree::of(settings).unwrap_or_default();
        let Some(credits) = all.take("credits") else { return Self(None) };
        let usual = Tree::of(&R::Settings::default()).unwrap_or_default();
        Self::from_paths(credits, [&all, &usual], &settings_schema::<R>(), &Vec::from_iter(R::rules()))
    }

    fn from_paths(credits: Tree, [settings, usual]: [&Tree; 2], schema: &Value, rules: &[Rule]) -> Self {
        let titled = credits
            .into_table()
            .into_iter()
            .filter_map(|(path, title)| Some((path, title.as_str()?.to_owned())));
        let (of_paths, mut of_rules) = (BTreeMap::from_iter(titled), BTreeMap::new());
        // What is added, such as a kind of ground, replaces nothing of ours.
        for (path, title) in
            of_paths.iter().filter(|(path, _)| path.split('.').try_fold(usual, Tree::get).is_some())
        {
            let house = rules_of(path, schema, rules).into_iter().filter(|rule| rule.basis() == Basis::House);
            of_rules.extend(house.map(|rule| (rule, title.clone())));
        }
        // A rule of the book's own is credited too, if all that it stands for comes from one book.
        for (table, id) in
            [("modifiers", "settings.modifier"), ("off", "settings.off"), ("troops", "settings.troop")]
        {
            let names: Vec<&str> = match settings.get(table) {
                Some(Tree::Table(types)) => types.keys().map(String::as_str).collect(),
                Some(Tree::List(items)) => {
                    items.iter().filter_map(|item| item.get("label").unwrap_or(item).as_str()).collect()
                }
                _ => continue,
            };
            let titles =
                BTreeSet::from_iter(names.into_iter().map(|name| of_paths.get(&format!("{table}.{name}"))));
            if let (Some(&rule), [Some(title)]) =
                (rules.iter().find(|rule| rule.id() == id), &Vec::from_iter(titles)[..])
            {
                of_rules.insert(rule, (*title).clone());
            }
        }
        Self(Some(Arc::new(Titles { of_rules, of_paths })))
    }

    /// The title of the book whose figures `rule` now has, if any.
    pub fn source_of(&self, rule: Rule) -> Option<&str> {
        self.0.as_ref()?.of_rules.get(&rule).map(String::as_str)
    }

    /// The same for the rule that cancelled `step`: a switch is credited to the book that throws it.
    pub fn source_of_cancelling(&self, step: &Explained<Step>) -> Option<&str> {
        match step.cancelled_by()? {
            by if by.id() == "settings.off" => self.of_own("off", step.item.rule.id()),
            by => self.source_of(by),
        }
    }

    /// Where `rule` now comes from, and that title.
    pub(crate) fn basis_of(&self, rule: Rule) -> (Basis, Option<String>) {
        cited(rule, self.source_of(rule))
    }

    pub(crate) fn basis_of_step(&self, step: &Step) -> (Basis, Option<String>) {
        let own = match (&step.detail, step.rule.id()) {
            (Detail::Modifier { label: Some(label), .. }, "settings.modifier") => {
                self.of_own("modifiers", label)
            }
            (
                Detail::Modifier { label: Some(name), .. } | Detail::Troop { label: name, .. },
                "settings.troop",
            ) => self.of_own("troops", name),
            _ => None,
        };
        cited(step.rule, own.or(self.source_of(step.rule)))
    }

    /// The title for what the user has called `name` in one `table` of the settings.
    fn of_own(&self, table: &str, name: &str) -> Option<&str> {
        let mut paths = self.0.as_ref()?.of_paths.iter();
        let is_it = |path: &str| {
            path.split_once('.').is_some_and(|(own, rest)| own == table && same_name(rest, name))
        };
        paths.find(|(path, _)| is_it(path)).map(|(_, title)| title.as_str())
    }

    /// The house rules that `steps` rest on, and the books.
    pub(crate) fn behind(&self, steps: &[Explained<Step>]) -> (BTreeSet<Rule>, BTreeSet<String>) {
        let (mut house_rules, mut sources) = (BTreeSet::new(), BTreeSet::new());
        for step in steps {
            let (rule, (basis, source)) = match step.cancelled_by() {
                Some(by) => (by, cited(by, self.source_of_cancelling(step))),
                None => (step.item.rule, (step.basis, step.source.clone())),
            };
            house_rules.extend((basis == Basis::House).then_some(rule));
            sources.extend(source);
        }
        (house_rules, sources)
    }
}

fn cited(rule: Rule, source: Option<&str>) -> (Basis, Option<String>) {
    (source.map_or(rule.basis(), |_| Basis::Book), source.map(String::from))
}

/// The rules whose texts quote the setting at `path`; or else those that its description names, or the nearest above it.
fn rules_of(path: &str, schema: &Value, rules: &[Rule]) -> Vec<Rule> {
    let is_within = |inner: &str, outer: &str| {
        inner.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    };
    let quotes_it =
        |rule: &&Rule| rule.quotes().any(|quoted| is_within(quoted, path) || is_within(path, quoted));
    let tables = path.split('.').scan(schema, |table, key| {
        *table = table["properties"].get(key).unwrap_or(&table["additionalProperties"]);
        Some(*table)
    });
    let named_in = |table: &Value| {
        let ids =
            Vec::from_iter(table["description"].as_str().unwrap_or_default().split('`').skip(1).step_by(2));
        Vec::from_iter(rules.iter().copied().filter(|rule| ids.contains(&rule.id())))
    };
    let candidates = tables.map(named_in).chain([rules.iter().filter(quotes_it).copied().collect()]);
    candidates.filter(|found| !found.is_empty()).last().unwrap_or_default()
}
