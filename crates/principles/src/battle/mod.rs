//! The battle on its table. Positions give the same situations that files do.

mod action;
mod arrival;
mod charge;
mod combat;
mod command;
mod deeds;
mod drags;
mod enrolment;
mod event;
mod flanks;
mod handling;
mod hiding;
mod movement;
mod obedience;
mod options;
mod orders;
pub(crate) mod plan;
mod portraits;
mod position;
mod scenario;
mod soundness;
mod start;
mod state;
mod steering;
mod terrain;
mod turn;
mod umpire;
mod units;
mod view;
mod volleys;
mod way;

use mitraille_battle::battle;

pub use action::{Action, Reaction};
pub(crate) use charge::Onset;
pub(crate) use deeds::LARGEST_OFFERED;
pub use event::Event;
pub use options::Attack;
pub use scenario::{Scenario, Start};
pub use state::{Division, Flag, Piece, Play, Post, Profile, Stage};
pub(crate) use volleys::Volley;
pub(crate) use way::Walk;

use crate::Terrain;

battle! {
    /// A Napoleonic battle of written orders. Its methods are those of [`Battle`](mitraille_battle::Battle).
    pub struct PrinciplesBattle;
}
