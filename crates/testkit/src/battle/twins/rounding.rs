//! Telling a fault from a figure that was rounded the other way.
//!
//! An answer that changes when the pieces are nudged by a hair lies on the edge of a rule, and says nothing of it.

use mitraille_battle::{Battle, Footprint, PlaceOf};
use mitraille_core::{RandomDice, Seeded};
use serde::Deserialize;
use serde_json::Value;

use super::likeness::Change;

/// How far a twin's pieces may drift, in thousandths. A nudge goes further, and not so far as to break a contact.
pub(super) const DRIFT: i32 = 3;
const NUDGE: i32 = 5;
/// A base that stands askew has corners that round alike wherever it is, so in a mirror it is also turned by some degrees.
const TWIST: i32 = 3;
/// An answer on an edge changes at about every other nudge.
const NUDGES: usize = 24;

/// Whether `is_changed` holds of `battle` for some nudge of its pieces, if `change` brings rounding with it at all.
pub(super) fn is_on_an_edge<B: Battle>(
    change: &Change<B>,
    battle: &B,
    is_changed: impl Fn(&B) -> bool,
) -> bool {
    let luck = &mut Seeded::new(0);
    let mut is_changed = |degrees| (0..NUDGES).any(|_| is_changed(&nudged(battle, degrees, luck)));
    match change {
        Change::Reordered => false,
        Change::Recut => is_changed(0),
        Change::Mirrored(_) => is_changed(0) || is_changed(TWIST),
    }
}

fn nudged<B: Battle>(battle: &B, degrees: i32, luck: &mut Seeded) -> B {
    let mut nudged = battle.clone();
    for piece in battle.all_pieces() {
        let mut json =
            serde_json::to_value(battle.footprint(piece).map(Footprint::place)).unwrap_or_default();
        // A place that is one number, or that takes no fractions, is on a grid and has no rounding to excuse.
        if json.is_number() {
            continue;
        }
        nudge(&mut json, degrees, luck);

        if let Ok(Some(place)) = Option::<PlaceOf<B>>::deserialize(json) {
            nudged.put(piece, battle.presence(piece), Some(B::footprint_at(battle, piece, place)));
        }
    }
    nudged
}

/// Moves each point, which is a list of numbers, and turns each facing that is not square by up to so many `degrees`.
fn nudge(json: &mut Value, degrees: i32, luck: &mut Seeded) {
    let mut up_to = |most: i32| luck.pick(2 * most as usize + 1).unwrap_or(0) as i32 - most;
    match json {
        Value::Object(fields) => fields.values_mut().for_each(|field| nudge(field, degrees, luck)),
        Value::Array(items) => items.iter_mut().for_each(|item| {
            let nudged = |at: f64| ((at * 1000.).round() + f64::from(up_to(NUDGE))) / 1000.;
            *item = item.as_f64().map(nudged).map_or(item.clone(), Value::from);
        }),
        _ => {
            if let Some(facing) = json.as_i64().filter(|facing| facing % 90 != 0) {
                *json = (facing + i64::from(up_to(degrees))).rem_euclid(360).into();
            }
        }
    }
}

/// Whether two places differ by no more than so many `thousandths`, across or down.
pub(super) fn are_near<B: Battle>(
    one: Option<PlaceOf<B>>,
    other: Option<PlaceOf<B>>,
    thousandths: i32,
) -> bool {
    let json = |place| serde_json::to_value(place).unwrap_or_default();
    one == other || have_near_numbers(&json(one), &json(other), (f64::from(thousandths) + 0.5) / 1000.)
}

fn have_near_numbers(one: &Value, other: &Value, margin: f64) -> bool {
    let are_near = |(one, other)| have_near_numbers(one, other, margin);
    match (one, other) {
        (Value::Array(one), Value::Array(other)) => {
            one.len() == other.len() && one.iter().zip(other).all(are_near)
        }
        (Value::Object(one), Value::Object(other)) => {
            one.keys().eq(other.keys()) && one.values().zip(other.values()).all(are_near)
        }
        _ => {
            one.as_f64().zip(other.as_f64()).map_or(one == other, |(one, other)| (one - other).abs() < margin)
        }
    }
}
