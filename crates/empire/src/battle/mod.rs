//! The battle on its table. Positions give the same situations that files do.

mod action;
mod arrival;
pub(crate) mod charge;
mod combat;
mod command;
mod deployment;
mod duty;
pub(crate) mod errands;
mod event;
mod ground;
mod handling;
mod morale;
pub(crate) mod movement;
mod obedience;
mod opportunity;
mod options;
mod paths;
pub(crate) mod plan;
mod portrait;
mod retreat;
mod scenario;
pub(crate) mod sight;
mod start;
mod state;
mod trial;
mod turn;
mod umpire;
mod units;
mod view;
pub(crate) mod volleys;
pub(crate) mod walk;
mod ways;

use mitraille_battle::battle;

pub use action::{Action, Harm, Part};
pub use event::Event;
pub use options::Attack;
pub use scenario::{Scenario, Start};

use crate::Terrain;
pub use state::{Approach, Division, Flag, Play, Profile, Stage, Unit};

battle! {
    /// A Napoleonic battle of divisions under orders. Its methods are those of [`Battle`](mitraille_battle::Battle).
    pub struct EmpireBattle;
}
