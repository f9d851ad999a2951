//! The battle on its table. Positions give the same situations that files do.
//!
//! The order of the file settles no tie:
//!
//! | tie | who settles it |
//! |---|---|
//! | two attack one enemy, as on both flanks | the player in play names the one that leads in `fight`. If he names the enemy, it is the one nearer the middle of the table |
//! | a shooter has two targets equally near | it supports whichever is shot at first |
//! | a charger strikes the seam between two enemies | it lines up toward the middle of the table. A `wheel` of a degree picks the other |
//! | a general's unit routs with two others equally near, or a unit could turn to either of two that it has not fought | a die |

mod action;
mod arrival;
pub(crate) mod charge;
mod combat;
mod command;
mod event;
mod generals;
mod going;
mod handling;
pub(crate) mod heading;
mod lining_up;
pub(crate) mod movement;
mod options;
mod orders;
pub(crate) mod plan;
mod portrait;
mod prospects;
mod rout;
mod scenario;
mod start;
mod state;
mod turn;
mod umpire;
mod units;
mod view;
mod volleys;
mod ways;
mod zones;

use mitraille_battle::{PieceId, battle};
use mitraille_core::{Refusal, UnitId};
use mitraille_table::Tabletop;

pub use action::Action;
pub use event::Event;
pub use plan::Attack;
pub use scenario::{Scenario, Start};

pub use state::{Corps, Play, Profile, Stage, Unit, Work};

use crate::{Melee, Shooting, Terrain, rule};

battle! {
    /// A battle of the Thirty Years' War. Most of its methods are those of [`Battle`](mitraille_battle::Battle).
    pub struct ThirtyYearsBattle;
}

impl ThirtyYearsBattle {
    /// The melee that `unit` rolls in, as things stand, whatever the stage.
    pub fn melee(&self, unit: impl Into<UnitId>) -> Result<Melee, Refusal> {
        self.engagement(PieceId(unit.into().0)).map(|(melee, _)| melee)
    }

    /// The shot of `unit` at `target`, with its supports, as things stand, whatever the stage.
    pub fn shot(&self, unit: impl Into<UnitId>, target: impl Into<UnitId>) -> Result<Shooting, Refusal> {
        self.volley(PieceId(unit.into().0), PieceId(target.into().0)).map(|volley| volley.shooting)
    }

    /// Whether `units` are one group, as things stand.
    pub fn check_group(&self, units: &[PieceId]) -> Result<(), Refusal> {
        let side = units.first().map_or(self.side, |&unit| self.owner(unit));
        self.is_legal_group(&self.body_of(units, rule::GROUP_SHAPE, |unit| self.own(side, unit))?)
    }
}
