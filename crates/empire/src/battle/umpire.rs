//! What the umpire may change.

use mitraille_battle::Umpiring;

use super::EmpireBattle;

impl Umpiring for EmpireBattle {}
