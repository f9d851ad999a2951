//! Places, named by the terrain. North is the top of the table.

use alloc::format;
use alloc::string::String;

use crate::{Describe, Language, Names, Spot, Term, Value, term};

/// A feature that has a name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Landmark {
    /// The scenario's name for it.
    pub name: String,
    /// Its middle.
    pub at: Spot,
    /// A place that is no further than this from there is at it.
    pub radius: i32,
    /// The unit that lengths are in.
    pub unit: Term,
}

/// How far it is between two places, rounded down.
pub fn distance(from: Spot, to: Spot) -> i32 {
    let [x, y] = [0, 1].map(|axis| u128::from(to[axis].abs_diff(from[axis])));
    (x * x + y * y).isqrt().min(i32::MAX as u128) as i32
}

fn compass([x, y]: [i64; 2]) -> Term {
    // 12 to 5 is within a fifth of a degree of half an eighth of a turn.
    let along = |own: i64, other: i64| if 12 * own.abs() < 5 * other.abs() { 0 } else { own.signum() };
    match (along(x, y), along(y, x)) {
        (0, 1) => term!("south", "south", "sud"),
        (0, _) => term!("north", "north", "nord"),
        (1, 0) => term!("east", "east", "est"),
        (_, 0) => term!("west", "west", "ouest"),
        (1, 1) => term!("south-east", "south-east", "sud-est"),
        (1, _) => term!("north-east", "north-east", "nord-est"),
        (_, 1) => term!("south-west", "south-west", "sud-ouest"),
        _ => term!("north-west", "north-west", "nord-ouest"),
    }
}

/// The length of the way between two places, to a tenth of a unit, and its direction after the French word that suits it.
fn bearing([from, to]: [Spot; 2], unit: Term, french: [&str; 2], language: Language) -> String {
    let length = Value::Length { thousandths: distance(from, to).saturating_add(50) / 100 * 100, unit };
    let point = compass([0, 1].map(|axis| i64::from(to[axis]) - i64::from(from[axis]))).name(language);
    format!(
        "{} {}{point}",
        length.text(language),
        language.pick("", french[usize::from(point.starts_with(['e', 'o']))])
    )
}

pub(crate) fn describe_step(step: Spot, unit: Term, language: Language) -> String {
    bearing([[0, 0], step], unit, ["vers le ", "vers l'"], language)
}

impl Names {
    /// `spot`, from the nearest feature that has a name, if any has.
    pub(crate) fn place(&self, spot: Spot, language: Language) -> Option<String> {
        let nearest = self.landmarks.iter().min_by_key(|landmark| distance(landmark.at, spot))?;
        let Landmark { ref name, at, radius, unit } = *nearest;
        let way = bearing([at, spot], unit, ["au ", "à l'"], language);
        Some(if distance(at, spot) <= radius {
            name.clone()
        } else {
            format!("{way} {} {name}", language.pick("of", "de"))
        })
    }

    /// The nearest feature with a name that a move `from` one place `to` another heads for, to within 20°.
    pub fn toward(&self, from: Spot, to: Spot) -> Option<&str> {
        let step = |to: Spot| [0, 1].map(|axis| i128::from(to[axis]) - i128::from(from[axis]));
        let is_ahead = |landmark: &&Landmark| {
            let ([x, y], [own_x, own_y]) = (step(to), step(landmark.at));
            11 * (x * own_y - y * own_x).abs() < 4 * (x * own_x + y * own_y)
                && distance(to, landmark.at) < distance(from, landmark.at)
        };
        let nearest = self.landmarks.iter().filter(is_ahead).min_by_key(|landmark| distance(landmark.at, to));
        nearest.map(|landmark| &*landmark.name)
    }
}
