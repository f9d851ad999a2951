//! The skirmish on its table, figure by figure, with the secrets that would need an umpire.

mod action;
mod aim;
mod ambush;
mod arrivals;
mod book;
mod combat;
mod consistency;
mod crossing;
mod drill;
mod entries;
mod event;
mod foresight;
mod formation;
mod going;
mod handling;
mod hiding;
mod knock_on;
mod leaders;
mod line_of_fire;
mod morale;
mod movement;
mod options;
mod plan;
mod portrait;
mod scenario;
mod spotting;
mod start;
mod state;
mod terrain;
mod travel;
mod turn;
mod umpire;
mod units;
mod view;
mod volleys;
mod ways;

use mitraille_battle::battle;

use crate::Terrain;
pub use action::{Action, Pivot, Place};
pub use event::Event;
pub use options::Attack;
pub(crate) use plan::Plan;
pub use scenario::{Army, Cause, FigureEntry, GroupEntry, Role, Scenario, Start};
pub use state::{Concealment, Figure, Flag, GroupState, Guise, Marker, Play, Profile, Stage};
pub(crate) use volleys::Discharge;

battle! {
    /// A skirmish, whose pieces are figures and whose commands are groups. Its methods are those of [`Battle`](mitraille_battle::Battle).
    pub struct ChouannerieBattle;
}
