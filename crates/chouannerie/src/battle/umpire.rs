//! What the umpire may change.

use mitraille_battle::Umpiring;

use super::ChouannerieBattle;

impl Umpiring for ChouannerieBattle {}
