//! Small changes to any value, made through its JSON.

use mitraille_battle::Battle;
use mitraille_core::{Data, RandomDice, Seeded};
use serde_json::Value;

use super::moves::choose;

/// The ends of the integer types, and of what a distance in thousandths can hold.
const EXTREMES: [i64; 12] = [
    -1,
    127,
    -128,
    255,
    32_767,
    -32_768,
    65_535,
    2_147_483,
    -2_147_483,
    2_147_483_647,
    -2_147_483_648,
    4_294_967_295,
];

/// How many changes are tried, since most extremes do not fit their type.
const ATTEMPTS: usize = 4;

pub(super) struct Mutant<T> {
    pub(super) value: T,
    /// What was changed, in words.
    pub(super) change: String,
}

pub(super) struct Mutator {
    units: usize,
}

impl Mutator {
    pub(super) fn of(battle: &impl Battle) -> Self {
        Self { units: members(battle) }
    }

    /// Changes one number, flag or list's length, unless it finds no change that still parses.
    pub(super) fn mutate<T: Data>(&self, original: &T, luck: &mut Seeded) -> Option<Mutant<T>> {
        let mut json = serde_json::to_value(original).ok()?;
        // So that a seed picks the same place, whatever the features of `serde_json`.
        json.sort_all_objects();
        let places = count_places(&json);
        (0..ATTEMPTS).find_map(|_| {
            let pointer = find_place(&json, &mut luck.pick(places)?)?;
            let place = json.pointer_mut(&pointer)?;
            let changed = self.change(place, luck).filter(|changed| changed != place)?;
            let change = format!("setting {pointer} to {changed}");
            let before = std::mem::replace(place, changed);
            let value = T::deserialize(&json).ok();
            *json.pointer_mut(&pointer)? = before;
            Some(Mutant { value: value?, change })
        })
    }

    fn change(&self, value: &Value, luck: &mut Seeded) -> Option<Value> {
        Some(match value {
            Value::Bool(flag) => (!flag).into(),
            Value::Array(items) => match luck.pick(3)? {
                0 => Value::Array(Vec::new()),
                1 => items.split_last()?.1.into(),
                _ => items.iter().chain(choose(items, luck)).cloned().collect(),
            },
            _ => match (luck.pick(8)?, value.as_i64()) {
                (0 | 1, _) => (*choose(&EXTREMES, luck)?).into(),
                (2, _) => luck.pick(self.units + 1)?.into(),
                (3, _) => (*choose(&[0, self.units], luck)?).into(),
                // Any fraction up to half as much again, which a count refuses and a distance takes.
                (4 | 5, _) => ((value.as_f64()? * luck.pick(1500)? as f64).round() / 1000.).into(),
                (_, Some(whole)) => whole.saturating_add(*choose(&[-2, -1, 1, 2], luck)?).into(),
                (_, None) => {
                    let step = choose(&[-1000., -250., -1., 1., 250., 1000.], luck)?;
                    (((value.as_f64()? * 1000.).round() + step) / 1000.).into()
                }
            },
        })
    }
}

/// How many numbers stand for a piece or a command.
pub(super) fn members(battle: &impl Battle) -> usize {
    battle.all_pieces().len() + battle.all_commands().len()
}

fn is_place(value: &Value) -> bool {
    matches!(value, Value::Number(_) | Value::Bool(_) | Value::Array(_))
}

fn count_places(value: &Value) -> usize {
    let inside = match value {
        Value::Array(items) => items.iter().map(count_places).sum(),
        Value::Object(fields) => fields.values().map(count_places).sum(),
        _ => 0,
    };
    usize::from(is_place(value)) + inside
}

/// The JSON pointer of the place that comes after `skip` others.
fn find_place(value: &Value, skip: &mut usize) -> Option<String> {
    if is_place(value) {
        let Some(left) = skip.checked_sub(1) else { return Some(String::new()) };
        *skip = left;
    }
    match value {
        Value::Array(items) => items
            .iter()
            .enumerate()
            .find_map(|(index, item)| find_place(item, skip).map(|rest| format!("/{index}{rest}"))),
        Value::Object(fields) => fields.iter().find_map(|(key, field)| {
            find_place(field, skip)
                .map(|rest| format!("/{}{rest}", key.replace('~', "~0").replace('/', "~1")))
        }),
        _ => None,
    }
}
