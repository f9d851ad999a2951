//! What the umpire may change.

use mitraille_battle::Umpiring;

use super::HexBattle;

impl Umpiring for HexBattle {}
