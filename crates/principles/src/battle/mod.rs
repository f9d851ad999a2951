//! The battle on its table. Positions give the same situations that files do.

mod action;
mod arrival;
mod charge;
mod combat;
mod command;
mod event;
mod hiding;
mod intent;
mod movement;
mod options;
mod orders;
pub(crate) mod plan;
mod scenario;
mod start;
mod state;
mod turn;
mod units;
mod view;
mod volleys;
mod way;

use mitraille_battle::battle;

pub use action::{Action, Reaction};
pub use event::Event;
pub use options::Attack;
pub use scenario::{Scenario, Start};

use crate::Terrain;
pub use state::{Division, Flag, Piece, Play, Post, Profile, Stage};

battle! {
    /// A Napoleonic battle of written orders. Its methods are those of [`Battle`](mitraille_battle::Battle).
    pub struct PrinciplesBattle;
}
