//! The one pass from what people type to what serde takes.
//!
//! Serde matches names to the letter, and a coordinate is read without its unit. The type's schema says which texts are
//! names, which are numbers, and which are the user's own and stay as they are.

use mitraille_core::{Names, Term, UnitId, Wording, same_name, same_word, wording};
use serde_json::{Map, Value};

use super::limits::{LONGEST_TEXT, check_text};
use super::path::Path;
use super::presets::Presets;
use super::problem::{Problem, nearest_name};
use super::shape::Shape;
use super::tree::{Table, Tree};

/// What is known of a file besides its type.
#[derive(Clone, Copy, Default)]
pub(crate) struct Context<'a> {
    /// That of its points.
    pub(super) unit: Option<Term>,
    /// Those of its pieces.
    pub(super) names: Option<&'a Names>,
    /// What the settings' own names stand for.
    pub(super) presets: Option<&'a Presets>,
}

impl<'a> Context<'a> {
    /// That of an action in a battle whose pieces have these `names`.
    pub(crate) fn of_a_battle(unit: Option<Term>, names: &'a Names) -> Self {
        Self { unit, names: Some(names), presets: None }
    }
}

pub(super) struct Spelling<'a> {
    context: Context<'a>,
    path: Path,
    /// What no spelling mends. Each leaves null in its place.
    pub(super) misfits: Vec<(Path, Problem)>,
}

impl<'a> Spelling<'a> {
    pub(super) fn new(context: Context<'a>) -> Self {
        Self { context, path: Path::default(), misfits: Vec::new() }
    }

    pub(super) fn value(&mut self, tree: &Tree, shape: Shape<'_>) -> Value {
        let shape = shape.unfolded(&|key| tree.get(key)?.as_str());
        let spelt = match tree {
            Tree::Null => Ok(Value::Null),
            Tree::Truth(truth) => Ok((*truth).into()),
            Tree::Negative(number) => Ok((*number).into()),
            Tree::Decimal(number) => Ok((*number).into()),
            // A regiment's number makes a good id.
            Tree::Whole(number) if shape.takes_any_text() && !takes_numbers(&shape) => {
                Ok(number.to_string().into())
            }
            Tree::Whole(number) => Ok((*number).into()),
            Tree::Text(_) if is_a_list_of(&shape, "string") => self.list(std::slice::from_ref(tree), &shape),
            Tree::Table(_) if is_a_list_of(&shape, "object") => self.list(std::slice::from_ref(tree), &shape),
            Tree::Text(text) => self.text(text, &shape),
            Tree::List(items) => self.list(items, &shape),
            Tree::Table(table) => Ok(self.table(table, &shape).into()),
        };
        spelt.unwrap_or_else(|problem| {
            self.misfits.push((self.path.clone(), Problem::new("", problem)));
            Value::Null
        })
    }

    fn text(&self, typed: &str, shape: &Shape<'_>) -> Result<Value, Wording> {
        check_text(
            typed,
            shape.get("maxLength").and_then(Value::as_u64).map_or(LONGEST_TEXT, |most| most as usize),
        )?;
        if let Some(names) = self.context.names.filter(|_| shape.is_an_id()) {
            return Ok(number_of(typed, names)?.0.into());
        }
        if shape.takes("number") {
            return Ok(self.context.unit.and_then(|unit| without_unit(typed, unit)).unwrap_or(typed).into());
        }
        if shape.takes_any_text() {
            return Ok(typed.into());
        }
        let whole = || typed.trim().replace('−', "-").parse::<i64>().ok().filter(|_| shape.takes("integer"));
        let truth = || typed.trim().to_lowercase().parse::<bool>().ok().filter(|_| shape.takes("boolean"));
        Ok(whole()
            .map(Value::from)
            .or_else(|| truth().map(Value::from))
            .unwrap_or_else(|| spelt(typed, shape.names()).into()))
    }

    fn list(&mut self, items: &[Tree], shape: &Shape<'_>) -> Result<Value, Wording> {
        // Serde would fill a table's fields from a list, in an order that nobody is told.
        if shape.takes("object") && !shape.takes("array") {
            return Err(wording!("expected a table, found a list", "il faut une table, et non une liste"));
        }
        let item = |(index, item)| {
            self.path.push(index);
            let value = self.value(item, shape.item(index));
            self.path.pop();
            value
        };
        Ok(items.iter().enumerate().map(item).collect())
    }

    fn table(&mut self, table: &Table, shape: &Shape<'_>) -> Map<String, Value> {
        let presets = self.context.presets.filter(|_| shape.has_key("own_troop"));
        let filled = presets.map(|presets| {
            presets.fill(table, shape, |key, problem| self.misfits.push((self.path.with(key), problem)))
        });
        let mut normal = Map::new();
        for (typed, inner) in filled.as_ref().unwrap_or(table) {
            let key = if table.len() == 1 { spelt(typed, shape.names_as_keys()) } else { typed };
            self.path.push(key);
            normal.insert(key.into(), self.value(inner, shape.field(key)));
            self.path.pop();
        }
        // A table that may be left out whole may leave out a part, such as the size of the ground.
        if let Some(usual) = shape.get("default") {
            for (key, value) in shape.required().filter_map(|key| Some((key, usual.get(key)?))) {
                normal.entry(key).or_insert_with(|| value.clone());
            }
        }
        // So that faults are met in the same order, whatever the features of `serde_json`.
        normal.sort_keys();
        normal
    }
}

fn takes_numbers(shape: &Shape<'_>) -> bool {
    shape.takes("integer") || shape.takes("number")
}

/// Whether one value of that `kind` can only be meant as a list of one.
fn is_a_list_of(shape: &Shape<'_>, kind: &str) -> bool {
    let may_have_one = || shape.get("minItems").and_then(Value::as_u64).is_none_or(|least| least <= 1);
    shape.takes("array") && !shape.takes(kind) && may_have_one() && shape.item(0).plain().takes(kind)
}

/// The one of `names` that `typed` stands for, or else itself.
fn spelt<'a>(typed: &'a str, names: impl Iterator<Item = &'a str> + Clone) -> &'a str {
    let ways: [fn(&str, &str) -> bool; 3] = [|typed, name| typed == name, same_name, same_word];
    ways.into_iter().find_map(|is_same| names.clone().find(|name| is_same(typed, name))).unwrap_or(typed)
}

fn without_unit(typed: &str, unit: Term) -> Option<&str> {
    let typed = typed.trim();
    let (number, ending) = typed.split_at_checked(typed.len().checked_sub(unit.id().len())?)?;
    let number = number.trim_end();
    (ending.eq_ignore_ascii_case(unit.id()) && number.ends_with(|last: char| last.is_ascii_digit()))
        .then_some(number)
}

/// The number of the piece that was `typed`, or why there is none.
pub(crate) fn number_of(typed: &str, names: &Names) -> Result<UnitId, Wording> {
    names.recognise(typed).ok_or_else(|| {
        match nearest_name(typed, names.all().map(|(_, name)| (name, name))) {
            Some(nearest) => wording!(
                "`{typed:.100}` is not the name of one piece: did you mean `{nearest}`?",
                "`{typed:.100}` n'est pas le nom d'une pièce et d'une seule : vouliez-vous dire `{nearest}` ?"
            ),
            None => wording!(
                "`{typed:.100}` is not the name of one piece",
                "`{typed:.100}` n'est pas le nom d'une pièce et d'une seule"
            ),
        }
    })
}
