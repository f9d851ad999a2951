//! The game on its map, from deployment to victory.

mod action;
mod arrivals;
mod board;
mod combat;
mod command;
mod deployment;
mod drag;
mod event;
mod going;
mod grid;
mod handling;
pub(crate) mod leaders;
mod legend;
mod map;
pub(crate) mod movement;
mod options;
pub(crate) mod plan;
mod portrait;
mod profile;
mod retreat;
mod route;
mod scenario;
mod setup;
mod start;
pub(crate) mod state;
mod turn;
mod umpire;
mod units;
mod view;
mod volleys;
mod warnings;

use mitraille_core::{Refusal, Rule, say};

pub use action::Action;
pub use board::HexBoard;
pub use event::Event;
pub use grid::{Cell, Facing};
pub use map::{Bank, Map};
pub use options::Attack;
pub use profile::Profile;
pub use scenario::{Army, Leader, Scenario, Start, UnitEntry};
pub use state::{Play, Post, Readiness, Unit};
pub use units::HexBattle;

/// Refuses under `rule` what only an optional rule allows.
#[inline]
fn switched_on(is_on: bool, rule: Rule) -> Result<(), Refusal> {
    rule.requires(is_on, || {
        say!("this optional rule is switched off", "cette règle optionnelle est désactivée")
    })
}
