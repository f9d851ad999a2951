//! A file with one value changed, to see what that change is worth.

use mitraille_core::{Fault, Wording, wording};

use super::syntax::{Format, parse};
use super::tree::{Table, Tree};
use super::{Document, InputError, Problem, limits};

impl Document {
    /// The same file, with `value` at `key`. Reading it then says whether that makes sense.
    ///
    /// The key is a path such as `sides[0].units[2].morale` or `settings.table.retreat`. An item of a list may go by its `id`,
    /// `name` or `label`, and a path may start at one: `3rd Foot.morale`. The value is TOML, or else text.
    pub fn with(&self, key: &str, value: &str) -> Result<Self, InputError> {
        let typed =
            parse(&format!("value = {value}"), Format::Toml).ok().and_then(|mut all| all.take("value"));
        let steps = Vec::from_iter(key.split(['.', '[', ']']).map(str::trim).filter(|step| !step.is_empty()));
        let mut root = Tree::Table(self.clone().into_table());
        let place =
            place_of(&mut root, &steps).map_err(|problem| InputError::of(self.name(), vec![*problem]))?;
        *place = typed.unwrap_or_else(|| Tree::Text(value.trim().into()));
        Ok(Self::from_table(&format!("{} ({key}={value})", self.name()), root.into_table()))
    }
}

fn place_of<'t>(root: &'t mut Tree, steps: &[&str]) -> Result<&'t mut Tree, Box<Problem>> {
    let refuse = |problem: Wording| Box::new(Problem::new(steps.join("."), problem));
    let [first, rest @ ..] = steps else {
        return Err(refuse(wording!("expected a key to vary", "il faut une clé à faire varier")));
    };
    if steps.len() > limits::DEEPEST {
        return Err(refuse(limits::too_deep()));
    }
    let mut ways = Vec::new();
    if root.get(first).is_none() && !rest.is_empty() {
        find(root, first, &mut Vec::new(), &mut ways);
    }
    let start = match ways.len() {
        0 => vec![first.to_string()],
        1 => ways.remove(0),
        _ => {
            return Err(refuse(wording!(
                "several things are called `{first}`: give the whole path",
                "plusieurs éléments s'appellent `{first}` : donnez le chemin entier"
            )));
        }
    };
    start.iter().map(String::as_str).chain(rest.iter().copied()).try_fold(root, |tree, step| {
        if *tree == Tree::Null {
            *tree = Tree::Table(Table::new());
        }
        match tree {
            Tree::Table(keys) => Ok(keys.entry(step.into()).or_default()),
            Tree::List(items) => {
                let numbered = step.parse().ok().filter(|&index| index < items.len());
                let index = numbered.or(items.iter().position(|item| name_of(item) == Some(step)));
                let names = Vec::from_iter(
                    items
                        .iter()
                        .enumerate()
                        .map(|(index, item)| name_of(item).map_or(index.to_string(), String::from)),
                );
                let unknown = || {
                    Fault::unknown(
                        steps.join("."),
                        wording!("item", "élément"),
                        step,
                        names.iter().map(String::as_str),
                    )
                };
                index.map(|index| &mut items[index]).ok_or_else(|| Problem::from(&unknown()).into())
            }
            _ => Err(refuse(wording!(
                "there is nothing under `{step}`: what stands above it is no table",
                "il n'y a rien sous `{step}` : ce qui le précède n'est pas une table"
            ))),
        }
    })
}

fn name_of(item: &Tree) -> Option<&str> {
    ["id", "name", "label"].into_iter().find_map(|key| item.get(key)?.as_str())
}

/// Adds to `ways` the way to each table that is called `name`.
fn find(tree: &Tree, name: &str, way: &mut Vec<String>, ways: &mut Vec<Vec<String>>) {
    if !way.is_empty() && name_of(tree) == Some(name) {
        ways.push(way.clone());
    }
    let mut go = |step: String, inner| {
        way.push(step);
        find(inner, name, way, ways);
        way.pop();
    };
    match tree {
        Tree::Table(keys) => keys.iter().for_each(|(key, inner)| go(key.clone(), inner)),
        Tree::List(items) => items.iter().enumerate().for_each(|(index, inner)| go(index.to_string(), inner)),
        _ => {}
    }
}
