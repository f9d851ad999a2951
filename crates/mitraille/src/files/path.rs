//! The way from the top of a file to one of its values.

use serde_json::Value;
use serde_path_to_error::Segment;

use super::locate::join;
use super::shape::Shape;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Key(String),
    Index(usize),
}

impl From<&str> for Step {
    fn from(key: &str) -> Self {
        Self::Key(key.into())
    }
}

impl From<usize> for Step {
    fn from(index: usize) -> Self {
        Self::Index(index)
    }
}

impl Step {
    fn of<'v>(&self, value: &'v Value) -> Option<&'v Value> {
        match self {
            Self::Key(key) => value.get(key),
            Self::Index(index) => value.get(index),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Path(pub(super) Vec<Step>);

impl Path {
    /// As much of the way that serde `went` as is in `value`.
    pub(super) fn within(went: &serde_path_to_error::Path, mut value: &Value) -> Self {
        let steps = went.iter().map_while(|segment| {
            let step = match segment {
                Segment::Seq { index } => Step::Index(*index),
                Segment::Map { key } | Segment::Enum { variant: key } => Step::Key(key.clone()),
                Segment::Unknown => return None,
            };
            value = step.of(value)?;
            Some(step)
        });
        Self(steps.collect())
    }

    pub(super) fn push(&mut self, step: impl Into<Step>) {
        self.0.push(step.into());
    }

    pub(super) fn pop(&mut self) -> Option<Step> {
        self.0.pop()
    }

    pub(super) fn with(&self, step: impl Into<Step>) -> Self {
        Self([&self.0[..], &[step.into()]].concat())
    }

    pub(super) fn get<'v>(&self, value: &'v Value) -> &'v Value {
        self.0.iter().try_fold(value, |value, step| step.of(value)).unwrap_or(&Value::Null)
    }

    pub(super) fn get_mut<'v>(&self, value: &'v mut Value) -> Option<&'v mut Value> {
        self.0.iter().try_fold(value, |value, step| match step {
            Step::Key(key) => value.get_mut(key),
            Step::Index(index) => value.get_mut(index),
        })
    }

    /// The shape of what it leads to in `value`, whose own `schema` is given.
    pub(super) fn shape<'s>(&self, schema: &'s Value, mut value: &Value) -> Shape<'s> {
        let mut shape = Shape::of(schema).unfolded(&|key| value[key].as_str());
        for step in &self.0 {
            value = step.of(value).unwrap_or(&Value::Null);
            shape = match step {
                Step::Key(key) => shape.field(key),
                Step::Index(index) => shape.item(*index),
            };
            shape = shape.unfolded(&|key| value[key].as_str());
        }
        shape
    }

    /// As errors give it, such as `sides[1].name`, when it starts at `table`.
    pub(super) fn under(&self, table: &str) -> String {
        self.0.iter().fold(table.into(), |field, step| match step {
            Step::Key(key) => join(&field, key),
            Step::Index(index) => format!("{field}[{index}]"),
        })
    }
}
