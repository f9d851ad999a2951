//! Giving a type to a tree: a part of a file, or JSON on its own.
//!
//! Serde stops at its first error. So each is noted, the value at fault is mended or set aside, and reading starts again.

use mitraille_core::Fault;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Problem;
use super::complaint::Complaint;
use super::limits::{MOST_PROBLEMS, MOST_REREAD, count};
use super::path::{Path, Step};
use super::shape::schema_of;
use super::spelling::{Context, Spelling};
use super::tree::Tree;

type Error = serde_path_to_error::Error<serde_json::Error>;

/// Reads the `part` that stands under `table`.
pub(crate) fn read<T: DeserializeOwned + JsonSchema + 'static>(
    part: &Tree,
    table: &str,
    context: Context<'_>,
) -> Result<T, Vec<Problem>> {
    match draft(part, table, context) {
        (Some(value), findings) if findings.problems.is_empty() => Ok(value),
        (_, findings) => Err(findings.problems),
    }
}

/// The same, giving what could be made of it despite its problems, so that it can be checked further.
pub(super) fn draft<T: DeserializeOwned + JsonSchema + 'static>(
    part: &Tree,
    table: &str,
    context: Context<'_>,
) -> (Option<T>, Findings) {
    let mut typed = None;
    let mut attempt =
        |value: &Value| serde_path_to_error::deserialize(value).map(|value| typed = Some(value)).err();
    let findings = mend(part, table, context, &schema_of::<T>(), &mut attempt);
    (typed, findings)
}

/// What was wrong with the shape of a file.
#[derive(Default)]
pub(super) struct Findings {
    pub(super) problems: Vec<Problem>,
    /// The tables that are not as their writer meant them; `""` for the whole.
    damaged: Vec<String>,
    /// The ids and names in those, between backticks.
    ids: Vec<String>,
}

impl Findings {
    /// Whether `fault` may come only of what was set aside.
    pub(super) fn explain(&self, fault: &Fault) -> bool {
        let is_in = |table: &String| {
            table.is_empty()
                || fault
                    .field
                    .strip_prefix(table)
                    .is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
        };
        // A fault of what holds a damaged table, such as a count, may come of it too.
        let holds = |table: &String| {
            table.strip_prefix(&fault.field).is_some_and(|rest| rest.starts_with(['.', '[']))
        };
        self.damaged.iter().any(|table| is_in(table) || holds(table))
            || self.ids.iter().any(|id| fault.problem.contains(id))
    }

    /// The same for settings that stand under `table`, whose tables each stand alone.
    pub(super) fn explain_under(&self, table: &str, fault: &Fault) -> bool {
        // A fault in `fire_columns` may come of one in `fire`.
        let is_near = |problem: &Problem| {
            let own = problem.field.strip_prefix(table).unwrap_or(&problem.field).trim_start_matches('.');
            let is_named = ["troops.", "ground."].iter().any(|table| own.starts_with(table));
            let top = String::from_iter(own.split_inclusive(['.', ']']).take(1 + usize::from(is_named)));
            fault.field.starts_with(top.trim_end_matches('.'))
        };
        self.problems.iter().any(is_near)
    }
}

struct Mending<'a> {
    value: Value,
    schema: &'a Value,
    table: &'a str,
    context: Context<'a>,
    findings: Findings,
    /// Where a problem has been told, so that what stands in there is never complained of.
    told: Vec<Path>,
    /// Each misspelt key that was put right, and how it was typed.
    respelt: Vec<(Path, String)>,
}

fn mend(
    part: &Tree,
    table: &str,
    context: Context<'_>,
    schema: &Value,
    attempt: &mut dyn FnMut(&Value) -> Option<Error>,
) -> Findings {
    let mut spelling = Spelling::new(context);
    let value = spelling.value(part, super::shape::Shape::of(schema));
    let (findings, told, respelt) = Default::default();
    let mut mending = Mending { value, schema, table, context, findings, told, respelt };
    for (path, problem) in spelling.misfits.into_iter().take(MOST_PROBLEMS) {
        mending.tell(&path, problem);
        mending.set_aside(&path);
    }
    let mut left = None;
    while let Some(error) = attempt(mending.sorted()) {
        let left = left.get_or_insert_with(|| (MOST_REREAD / count(part)).min(2 * MOST_PROBLEMS));
        if !mending.answer(&error) || *left == 0 {
            break;
        }
        *left -= 1;
    }
    mending.findings
}

impl Mending<'_> {
    /// Mending moves keys about if another crate has switched on `preserve_order`, and problems come in their order.
    fn sorted(&mut self) -> &Value {
        self.value.sort_all_objects();
        &self.value
    }

    /// Notes `error` and mends its cause, unless nothing is left to read.
    fn answer(&mut self, error: &Error) -> bool {
        let mut path = Path::within(error.path(), &self.value);
        let message = error.inner().to_string();
        match Complaint::of(&message) {
            Complaint::UnknownKey(key, valid) => {
                if path.0.last() == Some(&key.into()) && path.get(&self.value).get(key).is_none() {
                    path.pop();
                }
                if path.get(&self.value).get(key).is_none() {
                    self.tell(&path, Complaint::unknown_key(key, &valid, &[]));
                    return self.set_aside(&path);
                }
                self.unknown_key(&path, key, &valid);
                true
            }
            Complaint::MissingKey(key)
                if path.get(&self.value).as_object().is_some_and(|table| !table.contains_key(key)) =>
            {
                let (field, shape) = (path.with(key), path.with(key).shape(self.schema, &self.value));
                if !self.was_told(&field) {
                    self.findings
                        .problems
                        .push(Problem { field: self.field(&path), ..Complaint::missing_key(key, &shape) });
                }
                self.told.push(field);
                self.damage(&path);
                path.get_mut(&mut self.value).map(|table| table[key] = shape.stand_in()).is_some()
            }
            complaint => {
                let own = match (path.0.last(), self.context.presets) {
                    (Some(Step::Key(key)), Some(presets)) => presets.names(key),
                    _ => Vec::new(),
                };
                let shape = path.shape(self.schema, &self.value);
                self.tell(&path, complaint.about(path.get(&self.value), &shape, &own));
                self.set_aside(&path)
            }
        }
    }

    fn unknown_key(&mut self, table: &Path, key: &str, valid: &[&str]) {
        let given = Vec::from_iter(
            table.get(&self.value).as_object().into_iter().flatten().map(|(key, _)| key.as_str()),
        );
        let problem = Complaint::unknown_key(key, valid, &given);
        let meant = problem.nearest.clone();
        if !self.was_told(table) {
            self.findings.problems.push(Problem { field: self.field(&table.with(key)), ..problem });
        }
        let Some(Value::Object(keys)) = table.get_mut(&mut self.value) else { return };
        let value = keys.remove(key).unwrap_or_default();
        match meant {
            // One that is only a part of the other may well mean something else.
            Some(meant) if strsim::damerau_levenshtein(&key.to_lowercase(), &meant) > 3 => {
                self.told.push(table.with(&*meant));
                self.damage(table);
            }
            Some(meant) => {
                // It has not been spelt, since its shape was not known.
                let shape = table.shape(self.schema, &self.value).field(&meant);
                let value = Spelling::new(self.context).value(&Tree::of(&value).unwrap_or_default(), shape);
                self.respelt.push((table.with(&*meant), key.into()));
                table.get_mut(&mut self.value).into_iter().for_each(|table| table[&meant] = value.clone());
            }
            None if table.0.is_empty() && !value.is_object() && !value.is_array() => {}
            None => self.damage(table),
        }
    }

    fn was_told(&self, path: &Path) -> bool {
        self.told.iter().any(|told| path.0.starts_with(&told.0))
    }

    fn tell(&mut self, path: &Path, problem: Problem) {
        if !self.was_told(path) {
            self.findings.problems.push(Problem { field: self.field(path), ..problem });
        }
        self.told.push(path.clone());
    }

    /// `path` as it was typed.
    fn field(&self, path: &Path) -> String {
        let mut typed = path.clone();
        for (meant, key) in self.respelt.iter().filter(|(meant, _)| path.0.starts_with(&meant.0)) {
            typed.0[meant.0.len() - 1] = Step::Key(key.clone());
        }
        super::problem::shorten(&typed.under(self.table))
    }

    /// Leaves out the value at `path`, or has another stand in for it. If that has failed before, its table goes.
    fn set_aside(&mut self, path: &Path) -> bool {
        let mut holder = path.clone();
        let Some(step) = holder.pop() else { return false };
        if self.told.iter().filter(|&told| told == path).count() > 2 {
            self.told.push(holder.clone());
            return self.set_aside(&holder);
        }
        self.damage(&holder);
        let stand_in = path.shape(self.schema, &self.value).stand_in();
        match (holder.get_mut(&mut self.value), step) {
            // If it is needed, serde says so next, and one stands in then.
            (Some(Value::Object(keys)), Step::Key(key)) => keys.remove(&key).is_some(),
            (Some(Value::Array(items)), Step::Index(index)) => {
                items.get_mut(index).map(|item| *item = stand_in).is_some()
            }
            _ => false,
        }
    }

    /// Notes that the table at `path`, or the nearest above it, is not as it was meant.
    fn damage(&mut self, path: &Path) {
        let mut table = path.clone();
        while !table.get(&self.value).is_object() && table.pop().is_some() {}
        // All else rests on what stands at the top, such as the size of the ground.
        let field = if table.0.len() > 1 { table.under(self.table) } else { String::new() };
        if !self.findings.damaged.contains(&field) {
            if !field.is_empty() {
                list_ids(table.get(&self.value), &mut self.findings.ids);
            }
            self.findings.damaged.push(field);
        }
    }
}

fn list_ids(value: &Value, ids: &mut Vec<String>) {
    match value {
        Value::Object(keys) => {
            ids.extend(
                ["id", "name"].into_iter().filter_map(|key| value[key].as_str()).map(|id| format!("`{id}`")),
            );
            keys.values().for_each(|inner| list_ids(inner, ids));
        }
        Value::Array(items) => items.iter().for_each(|item| list_ids(item, ids)),
        _ => {}
    }
}
