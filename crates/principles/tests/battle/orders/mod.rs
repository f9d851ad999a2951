//! Setting up, generals and orders. Expected values come from the rulings, or from working by hand.
//!
//! The table is 180 by 120 cm. Blue faces up it, so a line `at` (90, 80) covers 85.5 to 94.5 across and 80 to 83 down.
//! Red faces down, so its line `at` (90, 60) covers 57 to 60, and is 20 cm away.

mod advice;
mod apps;
mod command;
mod drafts;
mod edges;
mod follow_me;
mod initiative;
mod input;
mod laws;
mod obedience;
mod play;
mod position;
mod rivers;
mod setting_up;
mod spanish;
mod spotting;
mod terms;
mod umpire;
mod victory;

use mitraille_battle::{Audience, Battle, CommandId, Happening, Member, PieceId, Presence};
use mitraille_core::{Cm, Distance, Given, NoLog, Rule, Side, Viewer};
use mitraille_principles::Formation::*;
use mitraille_principles::Troop::*;
use mitraille_principles::*;
use mitraille_table::cm::{Manoeuvre, Point, Pose};
use mitraille_table::{Angle, Face};

use play::Play;
use position::{Position, position, unplanned};

const BLUE: Side = Side::First;
const RED: Side = Side::Second;

fn cm(length: impl Into<f64>) -> Distance<Cm> {
    Distance::from_thousandths((length.into() * 1000.0).round() as i32)
}

fn point(x: impl Into<f64>, y: impl Into<f64>) -> Point {
    Point::new(cm(x), cm(y))
}

fn pose(x: impl Into<f64>, y: impl Into<f64>, facing: i32) -> Pose {
    Pose::new(point(x, y), Angle::degrees(facing))
}

fn advance(length: impl Into<f64>) -> Manoeuvre {
    Manoeuvre::Advance(cm(length))
}

fn retire(length: impl Into<f64>) -> Manoeuvre {
    Manoeuvre::Retire(cm(length))
}

/// A unit of strength 10 that has no place of its own.
fn recruit(id: &str, troop: Troop) -> UnitEntry {
    UnitEntry::new(id, troop, 10)
}

fn unit(id: &str, troop: Troop, x: impl Into<f64>, y: impl Into<f64>) -> UnitEntry {
    recruit(id, troop).at(point(x, y))
}

/// The unit `a`, at (90, 80).
fn lone(troop: Troop) -> UnitEntry {
    unit("a", troop, 90, 80)
}

/// Enemy infantry in line, so far straight ahead of `a`.
fn foe(gap: impl Into<f64>) -> UnitEntry {
    unit("foe", Infantry, 90, 80.0 - gap.into())
}

/// A formed base over these `divisions`.
fn formed(x: impl Into<f64>, y: impl Into<f64>, divisions: &[&str]) -> BaseEntry {
    BaseEntry::new(point(x, y)).formed(true).divisions(divisions.iter().map(|&id| id.to_owned()).collect())
}

fn options(play: &Play) -> Vec<Action> {
    let mut options = Vec::new();
    play.battle.shortlist(&mut options);
    options
}

fn ride(x: impl Into<f64>, y: impl Into<f64>) -> Action {
    Action::Ride { to: Post::Detached(point(x, y)) }
}
