//! A battle under test, and what its pieces are called.

use mitraille_battle::{Battle, CommandId, Cost, PieceId, Presence};
use mitraille_core::{Refusal, Side};
use mitraille_empire::{Action, EmpireBattle, Flag, Unit};
use mitraille_table::ud::Pose;

use crate::cited;

pub(crate) trait Playing {
    fn battle(&self) -> &EmpireBattle;

    #[track_caller]
    fn id(&self, name: &str) -> PieceId {
        self.battle().find_piece(name).unwrap()
    }

    #[track_caller]
    fn command(&self, name: &str) -> CommandId {
        self.battle().find_command(name).unwrap()
    }

    #[track_caller]
    fn side(&self) -> Side {
        self.battle().status().side().unwrap()
    }

    /// Whether `side` may take `action`, and at what cost.
    fn check(&self, side: Side, action: &Action) -> Result<Cost, Refusal> {
        let checked = self.battle().check(side, action);
        checked.inspect(|cost| cited::steps(&cost.steps)).inspect_err(|refusal| _ = cited::rule(refusal.rule))
    }

    #[track_caller]
    fn unit(&self, name: &str) -> Unit {
        *self.battle().piece(self.id(name))
    }

    #[track_caller]
    fn front(&self, name: &str) -> Pose {
        self.battle().base(self.id(name)).unwrap().front()
    }

    fn presence(&self, name: &str) -> Presence {
        self.battle().presence(self.id(name))
    }

    fn worn(&self, name: &str) -> u8 {
        self.battle().lost(self.id(name))
    }

    fn is(&self, name: &str, flag: Flag) -> bool {
        self.battle().is(self.id(name), flag)
    }
}
